use tempfile::TempDir;

use super::{click, mouse, open, saved, start};
use crate::common::console::Area;
use crate::common::console::key::Key;
use crate::common::console::key::MouseAct::{Drag, Press, Release};
use crate::side::twelve::cast;
use crate::side::twelve::opponent::Level;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::field::unheard;
use crate::side::twelve::rules::fighter::Fighter;
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::screens::bout::Layout;
use crate::side::twelve::transcript::{FreeMatch, Transcript};
use crate::workbench::rig::Rig;
use crate::workbench::twelve::Player;

const SMALLEST: Area = Area { x: 0, y: 0, width: 80, height: 24 };

fn at(cell: &str) -> (i32, i32) {
    let area = Layout::of(SMALLEST).cell(Cell::named(cell).unwrap());
    (area.x + 3, area.y + 1)
}

fn card(slot: usize) -> (i32, i32) {
    let area = Layout::of(SMALLEST).card(slot);
    (area.x, area.y)
}

/// Between two newcomers, after so many moves.
pub fn played(seed: u64, moves: usize) -> Table {
    let owned = Side::BOTH.map(|_| (0..cast::SIXTEEN).collect());
    let mut table = Table::deal(Duel::new(seed, TURNS), cast::roster(), owned);
    for _ in 0..moves {
        table.play(Player::Newcomer.choose(&table.view().unwrap()), &mut unheard).unwrap();
    }
    table
}

fn ending_in(verdict: Verdict) -> Table {
    let mut matches = (0..100).map(|seed| played(seed, 2 * TURNS));
    matches.find(|table| Verdict::of(&table.duel.field) == verdict).unwrap()
}

fn at_the_players_move(moves: usize) -> Table {
    (0..).map(|seed| played(seed, moves)).find(|table| table.duel.mover() == Some(Side::X)).unwrap()
}

pub fn resume(table: &Table, level: Option<Level>) -> (Rig, TempDir) {
    let free = FreeMatch { level, transcript: Transcript::of(table) };
    let (mut rig, home) = start(|progress| progress.free_match = Some(free));
    rig.choose("Free match").choose("Go on");
    (rig, home)
}

fn moves_saved(home: &TempDir) -> usize {
    saved(home).free_match.map_or(0, |free| free.transcript.table().unwrap().moves.len())
}

/// In the lesson, with a wounded wizard on A11 and a rogue in hand.
fn before_the_charge(rig: &mut Rig) {
    click(rig.choose("Lesson").wait_for("New, are you?"), at("A7"));
    click(click(rig.wait_for("Everyone strikes"), card(1)), at("B11"));
    click(rig.wait_for("The wizard's hurt").see("< Chris").see("36"), card(2));
}

#[test]
fn the_lesson_can_be_won_by_keys_and_leads_to_the_story() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Story").wait_for("New, are you?").keys("⏎").see("First take a");
    rig.keys("1⏎").see("Not that one");
    rig.keys("↓").see("-17").see("Theirs -17 HP").keys("⏎").wait_for("A7 Artemis enters");
    rig.wait_for("Everyone strikes").keys("→→2").see("Threats: B10").keys("→→⏎");
    rig.wait_for("The wizard's hurt").keys("→←1").see("She takes the cell").keys("⏎");
    rig.wait_for("Last turn").keys("↑4⏎").wait_for("YOU WIN!").see("B: HP ");
    rig.keys("⏎").see("Chapter 1");
    assert!(saved(&home).has_had_lesson);
}

#[test]
fn pressing_on_an_enemy_previews_dragging_away_cancels_and_releasing_commits() {
    let ((mut rig, _home), enemy) = (start(|_| ()), at("A11"));
    before_the_charge(&mut rig);
    mouse(&mut rig, Press, enemy).see("→ 0");
    mouse(&mut rig, Drag, at("A7")).see_no("→ 0");
    mouse(mouse(&mut rig, Drag, enemy), Release, enemy).ticks(9).see("The wizard's hurt");
    let nearby = (enemy.0 + 1, enemy.1 + 1);
    mouse(mouse(&mut rig, Press, enemy), Drag, nearby);
    mouse(&mut rig, Release, nearby).see("Natasha charges A11!").wait_for("Natasha>");
}

#[test]
fn the_last_clash_can_be_gone_through_strike_by_strike() {
    let (mut rig, _home) = start(|_| ());
    before_the_charge(&mut rig);
    rig.keys("r").ticks(200).see("A7 Artemis strikes").see("Step 1 of 2").see("Power 100 × 30%");
    rig.see("defence 70").keys("→").see("B10 Katrina 120 > 112");
    rig.keys("←").see("A7 Artemis strikes").keys("⏎").see("The wizard's hurt");
}

#[test]
fn two_people_see_only_their_own_hands_and_can_go_on_another_day() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Free match").keys("↓←").see_no("omputer").keys("↑⏎").see("to place").see_no("[1]");
    rig.keys("⏎").see("[1]").see_no("hint").keys("1⏎").see_no("[1]").keys("u").wait_for("to place");
    let position = rig.keys("⏎").text();
    let again = open(home.path()).choose("Free match").choose("Go on").keys("⏎").text();
    // The portrait's breathing and the marks of the cursor and the last move aside, they are the same.
    let left = |screen: &str| {
        let boards = screen.lines().flat_map(|row| row.chars().take(54));
        boards.filter(char::is_ascii_alphanumeric).collect::<String>()
    };
    assert_eq!((left(&again), moves_saved(&home)), (left(&position), 1));
}

#[test]
fn a_friend_wins_by_name() {
    let (mut rig, home) = resume(&ending_in(Verdict::BothBoards(Side::O)), None);
    rig.see("Player 2 WINS!").keys("⏎");
    assert_eq!(saved(&home).collection.tickets, 1);
    let (mut rig, _home) = resume(&ending_in(Verdict::OnPoints(Side::X)), None);
    rig.see("A DRAW. Player 1 leads on points.");
}

#[test]
fn an_enter_too_many_makes_no_move() {
    let (mut rig, home) = start(|_| ());
    rig.choose("Free match").keys("↓←↑⏎⏎⏎⏎").see("Your move");
    assert_eq!(moves_saved(&home), 0);
    // The cursor is left on the other player's fighter, where Enter would be a charge.
    rig.keys("1⏎⏎⏎⏎⏎").see("Your move").see_no("A charge!");
    rig.keys("2").see("In the clash").see_no("A charge!");
    assert_eq!(moves_saved(&home), 1);
}

#[test]
fn a_placing_can_be_taken_back_until_the_reply_is_shown() {
    let (mut rig, home) = resume(&at_the_players_move(6), Some(Level::Easy));
    let aimed = rig.keys("2").text();
    rig.keys("⏎").ticks(30).see("takes your move back");
    assert_eq!(moves_saved(&home), 7);
    let words =
        |screen: &str| String::from_iter(screen.chars().filter(char::is_ascii_alphanumeric));
    assert_eq!((words(&rig.keys("u").text()), moves_saved(&home)), (words(&aimed), 6));
    rig.keys("⏎").wait_for("Your move").keys("u").see("only until the");
    assert_eq!(moves_saved(&home), 7);
}

#[test]
fn a_hint_aims_a_move_and_says_why_three_times_a_match() {
    let (mut rig, home) = resume(&at_the_players_move(6), Some(Level::Easy));
    for left in (0..3).rev() {
        rig.keys("h→h")
            .see("Hint: ")
            .see(&format!("hint ({left})"))
            .keys("⏎")
            .wait_for("Your move");
    }
    let mut rig = open(home.path());
    rig.choose("Free match").choose("Go on").wait_for("Your move").keys("h").see("You have used");
}

#[test]
fn giving_up_asks_first_and_is_not_done_by_mashing() {
    let (mut rig, home) = resume(&at_the_players_move(6), Some(Level::Easy));
    rig.keys("⎋").choose("Give up").mash(Key::Enter).see("Give this match up?").keys("⎋");
    assert_eq!(moves_saved(&home), 6);
    rig.keys("⎋").choose("Give up").choose("Yes").see("Turn 1 of");
    assert_eq!(moves_saved(&home), 0);
}

#[test]
fn the_rival_speaks_at_the_start_and_the_end() {
    resume(&played(0, 0), Some(Level::Normal)).0.see("Valeria: This is a drill.");
    let (mut rig, _home) = resume(&ending_in(Verdict::OnPoints(Side::O)), Some(Level::Easy));
    rig.see("YOU LOSE ON POINTS").see("Sylvana: I won! Is there a cheese?");
}

#[test]
fn only_an_honest_win_with_the_built_in_fighters_earns_tickets() {
    let [won, on_points, lost] =
        [Verdict::BothBoards(Side::X), Verdict::OnPoints(Side::X), Verdict::OnPoints(Side::O)]
            .map(ending_in);
    let mut renamed = won.clone();
    let rename = |her: &Fighter| Fighter { name: her.name.to_uppercase(), ..her.clone() };
    renamed.roster = cast::roster().iter().map(rename).collect();
    for (table, keys, tickets, is_kept) in [
        (&won, "⏎", 4, false),
        (&on_points, "⏎", 3, false),
        (&lost, "⏎", 1, false),
        (&renamed, "⏎", 1, false),
        (&won, "0⏎", 1, true),
    ] {
        let (mut rig, home) = resume(table, Some(Level::Easy));
        rig.keys(keys).see("Opponent");
        let progress = saved(&home);
        assert_eq!(
            (progress.collection.tickets, progress.free_match.is_some()),
            (tickets, is_kept)
        );
    }
}

#[test]
fn a_match_that_is_finished_in_three_windows_pays_once() {
    let (first, home) = resume(&ending_in(Verdict::BothBoards(Side::X)), Some(Level::Easy));
    let mut windows = [first, open(home.path()), open(home.path())];
    windows[1..].iter_mut().for_each(|rig| _ = rig.choose("Free match").choose("Go on"));
    windows.iter_mut().for_each(|rig| _ = rig.see("YOU WIN!").keys("⏎").see("Opponent"));
    assert_eq!(saved(&home).collection.tickets, 4);
}
