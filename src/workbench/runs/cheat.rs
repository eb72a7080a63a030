//! What somebody sees who presses nothing but `0`.

use tempfile::tempdir;

use super::{English, Rig, catalog, returning_player};
use crate::common::console::Area;
use crate::common::text::lang::Lang::Korean;
use crate::maze::patients::Patient;

#[test]
fn the_cheat_alone_shows_every_maze_with_its_patient_and_its_npcs() {
    for (lang, ready, npcs) in [(English, "READY", "# NPC"), (Korean, "준비!", "NPC #개")] {
        for (window, (shelf, to_row)) in [(80, 24), (120, 30)]
            .into_iter()
            .flat_map(|window| [("campaign", ""), ("classic", "↓")].map(|run| (window, run)))
        {
            let home = tempdir().unwrap();
            let mut rig = Rig::title(home.path(), lang);
            rig.app.resize(Area::sized(window.0, window.1));
            rig.keys(to_row);
            for stage in catalog::shelf(shelf).map(|built_in| built_in.stage()) {
                let count = stage.grids[0].lanes.len().to_string();
                rig.keys("0").see(ready).see(lang.say(Patient::of(&stage).name));
                rig.see(&npcs.replace('#', &count));
            }
            rig.keys("0").see("GAME CLEAR").keys("000").see("GAME CLEAR");
        }
    }
}

#[test]
fn on_a_story_or_a_summary_it_goes_to_the_board_and_skips_nothing() {
    let home = tempdir().unwrap();
    let mut rig = Rig::title(home.path(), English);
    rig.choose("GAME START").keys("0").see("READY").see("ROUND 1 /").see_no("no grade");
    rig.play("3R4L4L3R4R3L4R4B4").wait_for("ROUND CLEAR");
    rig.keys("0").see("READY").see("ROUND 2 /").see_no("no grade");
}

#[test]
fn it_is_named_only_in_graded_runs_and_works_in_the_others() {
    let (_home, mut rig) = returning_player();
    rig.choose("CLASSIC").go_to_round().see("(cheat)").keys("⎋").choose("Title");
    rig.choose("CONTINUE")
        .choose("CAMPAIGN")
        .go_to_round()
        .see("(cheat)")
        .keys("⎋")
        .choose("Title");
    for (mode, next) in [("TUTORIAL", "TUTORIAL 2 / 2"), ("ENDLESS", "ENDLESS 2")] {
        rig.choose(mode).see_no("cheat").go_to_round().see_no("cheat").keys("?").see_no("cheat");
        rig.keys("⎋0").wait_for(next).go_to_round().keys("⎋").choose("Title");
    }
    rig.choose("STAGES").go_to_round().see_no("cheat").keys("0").see("[CAMPAIGN]");
}
