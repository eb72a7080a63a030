//! What a newcomer is shown, and is spared.

use tempfile::tempdir;

use super::{English, Rig, catalog, playing, returning_player, winning_line};
use crate::common::console::key::Key;
use crate::common::settings::Guides;
use crate::maze::rules::run::Run;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::screens::place::Place;

/// The rows that the pointer passes on its way round.
fn rows(rig: &mut Rig) -> usize {
    let first = super::pointed_at(rig);
    (1..).find(|_| super::pointed_at(rig.keys("↓")) == first).unwrap()
}

#[test]
fn the_title_has_eight_rows_however_many_runs_are_waiting() {
    let home = tempdir().unwrap();
    assert_eq!(rows(Rig::title(home.path(), English).see("▶ ● GAME START")), 7);
    let (_home, mut rig) = returning_player();
    for mode in ["CLASSIC", "ENDLESS"] {
        rig.choose(mode).go_to_round().keys("⎋").choose("Title");
    }
    assert_eq!(rows(rig.see("▶ ♥ CONTINUE").see("3 runs")), 8);
    rig.see("TUTORIAL").see("PUZZLES").see("MORE GAMES").see_no("EDITOR");
}

#[test]
fn the_mouse_reaches_the_second_level_and_the_way_back_leads_there() {
    let (_home, mut rig) = returning_player();
    for (words, then) in [("EXTRAS", "EDITOR"), ("RECORDS", "best grade A")] {
        let click = rig.click_on(words);
        rig.key(click).see(then);
    }
    rig.keys("⎋").see("▶ ★ RECORDS").keys("⎋").see("▶ + EXTRAS");
}

#[test]
fn round_1_opens_after_one_page_which_is_typed_out_only_once() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    rig.choose("GAME START").see_no("Turn the building").ticks(400).see("Turn the building");
    rig.keys("⎋").choose("GAME START").see("Turn the building").keys("⏎").see("READY");
    let mut later = Rig::title(home.path(), English);
    later.choose("GAME START").see("Turn the building").keys("⏎0").keys("⎋").choose("Title");
    later.choose("CONTINUE").see("ROUND 2").see_no("Mrs. Bae");
}

/// Whether the board ever shows where the turns lead, and whether it ever warns, as the round is won.
fn guides_in(round: u16, lives: u8, guides: Guides) -> (bool, bool) {
    let (home, mut session) = (tempdir().unwrap(), Session::new(Mode::Campaign, 0).without_story());
    session.run = Run { lives, ..Run::starting_at(round - 1) };
    let mut rig = Rig::at(home.path(), English, vec![Place::Round(session)]);
    rig.app.host.settings.guides = guides;
    let name = catalog::shelf("campaign").nth(usize::from(round) - 1).unwrap().name;
    let mut seen = String::new();
    rig.keys("⏎").perform(&winning_line(name), |rig| seen += &rig.text());
    (seen.contains(['«', '»']), seen.contains("Wait while"))
}

#[test]
fn guides_are_put_away_by_stages_and_the_cues_return_with_a_lost_life() {
    assert_eq!(guides_in(1, 3, Guides::Early), (true, true));
    assert_eq!(guides_in(6, 3, Guides::Early), (false, true));
    assert_eq!(guides_in(10, 3, Guides::Early), (false, false));
    assert_eq!(guides_in(10, 2, Guides::Early), (false, true));
    assert_eq!(guides_in(10, 3, Guides::Always), (true, true));
    assert_eq!(guides_in(1, 2, Guides::Never), (false, false));
}

#[test]
fn a_board_names_only_what_it_has_and_the_goal_once() {
    let home = tempdir().unwrap();
    let mut rig = playing("par: 1\n#######\n#B...E#\n#######\n", &home);
    rig.see_no("bomb").see_no("freeze").see_no("NPC").keys("⏎").ticks(4).see("get ● to the ★");
    assert_eq!(rig.text().matches("to the").count(), 1);
}

#[test]
fn a_defeat_offers_the_round_again_and_mashing_does_not_choose_it() {
    let (home, mut rig) = returning_player();
    rig.choose("CONTINUE").go_to_round().keys("⏎").ticks(90 * 40).keys("⏎");
    (0..5).for_each(|_| _ = rig.ticks(4).mash(Key::Enter));
    rig.see("TIME OVER").see("▶ Try again (round 3, grade D)");
    rig.keys("⏎").see("READY").see("ROUND 3 /").see("♥ ♥ ♥");
    Rig::title(home.path(), English).see("Round 3, with ♥ ♥ ♥, for grade D");
    rig.keys("⏎").ticks(90 * 40).keys("⏎").choose("New run").see("ROUND 1 /").see("READY");
}
