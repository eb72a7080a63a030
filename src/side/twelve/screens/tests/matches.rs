use super::{click, mouse, open, saved, start};
use crate::common::console::key::MouseAct::{Drag, Press, Release};
use crate::side::twelve::cast;
use crate::side::twelve::opponent::Level;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::duel::Outcome;
use crate::side::twelve::rules::fighter::Fighter;
use crate::side::twelve::transcript::{FreeMatch, Transcript};
use crate::workbench::rig::Rig;
use crate::workbench::twelve::{Player, story_match};

const A7: (i32, i32) = (4, 5);
const A11: (i32, i32) = (40, 5);
const B11: (i32, i32) = (40, 15);
const BUTTONS: [(i32, i32); 4] = [(5, 21), (19, 21), (33, 21), (47, 21)];

/// In the lesson, with a wounded wizard on A11 and a rogue in hand.
fn before_the_charge(rig: &mut Rig) {
    click(rig.choose("Lesson").wait_for("New, are you?"), A7);
    click(click(rig.wait_for("Everyone strikes"), BUTTONS[1]), B11);
    click(rig.wait_for("The wizard's hurt").see("Chri 36"), BUTTONS[2]);
}

#[test]
fn the_lesson_can_be_won_by_keys_and_leads_to_the_story() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Story").wait_for("New, are you?").keys("1⏎").see("Not that one");
    rig.keys("↓").see("=53").see("Theirs -17 HP").keys("⏎").wait_for("Power 100 × 30%");
    rig.wait_for("A11 Chri 70 > 53").see("defence 70").wait_for("Everyone strikes");
    rig.see("[┌ B7 ┐]").keys("→→2").see("Threats: B10").keys("→→⏎").wait_for("The wizard's hurt");
    rig.keys("→←1").see("She takes the cell").keys("⏎").wait_for("Last turn");
    rig.keys("↑4⏎").wait_for("YOU WIN!").see("B: X, by HP").keys("⏎").see("Chapter 1");
    assert!(saved(&home).has_had_lesson);
}

#[test]
fn pressing_on_an_enemy_previews_dragging_away_cancels_and_releasing_commits() {
    let (mut rig, _home) = start(|_| ());
    before_the_charge(&mut rig);
    mouse(&mut rig, Press, A11).see("[Chri 0]").see("36 -49");
    mouse(&mut rig, Drag, A7).see_no("[Chri 0]");
    mouse(mouse(&mut rig, Drag, A11), Release, A11).ticks(9).see("The wizard's hurt");
    mouse(mouse(&mut rig, Press, A11), Drag, (41, 6));
    mouse(&mut rig, Release, (41, 6)).wait_for("(@@@@@@)").wait_for("Nata 85");
}

#[test]
fn the_last_clash_can_be_gone_through_strike_by_strike() {
    let (mut rig, _home) = start(|_| ());
    before_the_charge(&mut rig);
    rig.keys("r").ticks(200).see("A7 strikes").see("1/2").keys("→").see("B10 Katr 120 > 112");
    rig.keys("←").see("A7 strikes").keys("⏎").see("The wizard's hurt");
}

#[test]
fn two_people_see_only_their_own_hands_and_can_go_on_another_day() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Free match").keys("↓←↑⏎").see("to place").see_no("[1]");
    rig.keys("⏎").see("[1]").keys("1⏎").see_no("[1]").wait_for("to place");
    let position = rig.keys("⏎").text();
    let again = open(home.path()).choose("Free match").choose("Go on").keys("⏎").text();
    // The portraits' breathing and the mark of the last move aside, the boards and hand are the same.
    let left = |screen: &str| {
        screen
            .lines()
            .flat_map(|row| row.chars().take(55))
            .filter(|c| !" ^".contains(*c))
            .collect::<String>()
    };
    assert_eq!(left(&again), left(&position));
}

#[test]
fn an_enter_too_many_makes_no_move() {
    let (mut rig, home) = start(|_| ());
    let moves =
        || saved(&home).free_match.map_or(0, |free| free.transcript.table().unwrap().moves.len());
    rig.choose("Free match").keys("↓←↑⏎⏎⏎⏎").see("Your move");
    assert_eq!(moves(), 0);
    // The cursor is left on the other player's fighter, where Enter would be a charge.
    rig.keys("1⏎⏎⏎⏎⏎").see("Your move").see_no("A charge!");
    rig.keys("2").see("In the clash").see_no("A charge!");
    assert_eq!(moves(), 1);
}

#[test]
fn only_an_honest_win_with_the_built_in_fighters_earns_tickets() {
    let matches = (0..)
        .map(|seed| story_match(0, Player::Plain, Default::default(), &Default::default(), seed));
    let mut won =
        matches.take(20).find(|table| table.duel.outcome() == Some(Outcome::Won(Side::X))).unwrap();
    won.owned[0].iter_mut().for_each(|her| *her -= cast::SIXTEEN);
    won.roster = cast::roster();
    let mut renamed = won.clone();
    let rename = |her: &Fighter| Fighter { name: her.name.to_uppercase(), ..her.clone() };
    renamed.roster = cast::roster().iter().map(rename).collect();
    for (table, keys, tickets, is_kept) in
        [(&won, "⏎", 4, false), (&renamed, "⏎", 1, false), (&won, "0⏎", 1, true)]
    {
        let free = FreeMatch { level: Some(Level::Easy), transcript: Transcript::of(table) };
        let (mut rig, home) = start(|progress| progress.free_match = Some(free));
        rig.choose("Free match").choose("Go on").see("YOU WIN!").keys(keys).see("Opponent");
        assert_eq!(
            (saved(&home).collection.tickets, saved(&home).free_match.is_some()),
            (tickets, is_kept)
        );
    }
}
