use std::fs;

use super::{open, saved, start};
use crate::common::console::key::Key;
use crate::common::text::lang::Lang;
use crate::side::twelve::cast::{self, SIXTEEN, people};
use crate::side::twelve::rivals::Difficulty;
use crate::side::twelve::story::notebook::Mark;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::traitors;
use crate::side::twelve::transcript::Transcript;
use crate::workbench::rig::Rig;

pub fn run_at(step: Step, chapter: usize) -> Run {
    let mut run = Run::default();
    while (run.step, run.chapter) != (step, chapter) {
        run.cheat();
    }
    run
}

fn resume(run: Run) -> (Rig, tempfile::TempDir) {
    let (mut rig, home) = start(|progress| progress.story = Some(run));
    rig.choose("Story");
    (rig, home)
}

#[test]
fn zeros_alone_reach_the_end_and_change_nothing() {
    for lang in [Lang::English, Lang::Korean] {
        let (_, home) = start(|progress| progress.story = Some(run_at(Step::Night, 2)));
        let file = || fs::read(home.path().join("twelve.json")).unwrap();
        let before = file();
        Rig::guest(home.path(), lang, super::super::open).keys(&"0".repeat(15)).see("THE END");
        open(home.path()).choose("Story").keys("0⏎⏎⏎⏎").see("CHEAT").keys("000000").see("THE END");
        assert_eq!(file(), before);
    }
}

#[test]
fn a_chapter_is_played_by_keys_and_its_rival_goes_into_the_notebook() {
    let (mut rig, home) = start(|progress| progress.has_had_lesson = true);
    rig.see("deals with captivity and death");
    rig.choose("Story").keys("⏎⏎").wait_for("debtor").keys("←").see("one gate").see("1/14");
    rig.key(Key::Tab).choose("Natasha").wait_for("your pencil");
    rig.key(Key::Tab).key(Key::Tab).choose("Begin").see("< Katrina").keys("ff");
    for turn in 1..=20 {
        rig.wait_for(&format!("Turn {turn} of 20")).wait_for("Your move").keys("1⏎");
    }
    rig.wait_for("Enter go on").keys("⏎");
    let record = saved(&home).story.unwrap().records[0];
    assert!(record.friend == cast::find("Natasha") && record.rival.charges > 0, "{record:?}");
}

#[test]
fn a_match_that_is_not_won_can_be_played_again_or_left_to_stand() {
    let mut run = run_at(Step::Match, 0);
    run.finish_match(false, Default::default());
    for (answer, next) in [("again", "v. Katrina"), ("stand", "The count goes up")] {
        let (mut rig, _home) = resume(run.clone());
        rig.see("Roselia has no laurel").choose(answer).ticks(99).see(next);
    }
}

#[test]
fn a_story_is_checked_against_the_notebook_and_a_secret_brings_a_lead() {
    let (mut rig, home) = resume(run_at(Step::ChoosingSuspect, 0));
    rig.point_at("Natasha").see("red wax under her nails").keys("⏎").key(Key::Tab);
    rig.see("off a cheese").see("listen to two").choose("Lock").wait_for("once more").key(Key::Tab);
    rig.see("one more").choose("Supper").wait_for("so much as a rind").key(Key::Tab);
    rig.wait_for("Natasha gives you something").key(Key::Tab).see("Chapter 2");
    rig.keys("n").point_at("Natasha").see("list of arrests").see("[ ] Victoria · #");
    assert!(saved(&home).story.unwrap().notebook.secrets.into_iter().eq(people("Natasha")));
}

#[test]
fn enter_or_space_mashed_through_a_scene_chooses_and_accuses_nobody() {
    let mut marked = run_at(Step::Opening, 6);
    traitors().into_iter().for_each(|her| marked.mark(her, Mark::Traitor));
    for (run, stop) in [
        (run_at(Step::Opening, 0), Step::ChoosingFriend),
        (run_at(Step::Night, 0), Step::ChoosingSuspect),
        (run_at(Step::Asking, 0), Step::Checking),
        (marked, Step::Accusing),
        (run_at(Step::Verdict, 6), Step::ChoosingSurvivor),
    ] {
        for (key, gap) in [(Key::Enter, 4), (Key::Enter, 40), (Key::Char(' '), 4)] {
            let (mut rig, home) = resume(run.clone());
            (0..60).for_each(|_| _ = rig.ticks(gap).mash(key));
            let now = saved(&home).story.unwrap();
            assert_eq!((now.step, now.notebook.marks), (stop, run.notebook.marks));
        }
    }
}

#[test]
fn the_notebook_marks_only_what_was_seen_and_takes_the_mouse() {
    let (mut rig, home) = resume(run_at(Step::Accusing, 6));
    rig.see("Key Drain Rush Boot Straw Tower Magic Gate Frost Leads");
    rig.see("Katrina · # # · # · · · · ·").see("Seraphina # · · · · · · · · ·");
    rig.see("Traitors among # 1+ 1+ none 1+ none 1+ 2 none none none");
    for words in ["Frost", "Roselia"] {
        let click = rig.click_on(words);
        rig.ticks(40).key(click);
    }
    rig.see("stood in the yard").see("[X] Roselia").key(Key::Tab).see("Notebook 1/28");
    assert_eq!(saved(&home).story.unwrap().notebook.accused(), [0]);
}

#[test]
fn a_wrong_accusation_costs_an_ending_and_the_right_one_leads_to_the_gallery() {
    let (mut rig, home) = resume(run_at(Step::Accusing, 6));
    let mark = |rig: &mut Rig, names: &str| {
        names.split(' ').for_each(|name| _ = rig.point_at(name).keys(" "));
    };
    mark(&mut rig, "Roselia Angelica Sophia");
    rig.keys("⏎").see("You have marked 3").see_no("Name them");
    mark(&mut rig, "Camilla");
    rig.keys("⏎").choose("Name them").wait_for("Roselia? Oh, dear.").key(Key::Tab);
    mark(rig.see("3 of 4").see_no("] Roselia"), "Seraphina");
    rig.keys("⏎").choose("Name them").key(Key::Tab).keys("⏎⏎⏎").see("Nobody is sitting");
    rig.key(Key::Tab).key(Key::Tab).choose("Begin");
    let dealt = &saved(&home).story_match.unwrap().table().unwrap().owned[0];
    let dealt = Vec::from_iter(dealt.iter().map(|her| her % SIXTEEN));
    assert_eq!(dealt, people("Valeria Eleanora Luciana Natasha Artemisia"));

    let mut run = saved(&home).story.unwrap();
    while run.step != Step::ChoosingSurvivor {
        run.cheat();
    }
    let (mut rig, home) = resume(run);
    rig.see_no("Roselia").choose("Sylvia").key(Key::Tab).key(Key::Tab).key(Key::Tab);
    rig.keys("⏎").see("there: Roselia.").keys("⏎").see("THE END · Sylvia");
    rig.choose("Katrina").wait_for("The ferryman goes last").key(Key::Tab).see("1/3").key(Key::Tab);
    rig.key(Key::Tab).key(Key::Tab).see("THE END · Katrina").see("Sylvia (seen)").choose("Leave");
    rig.choose("Endings (2/12)").choose("Sylvia").key(Key::Tab).key(Key::Tab);
    rig.wait_for("could not go up on a rope")
        .key(Key::Tab)
        .see("The Far End of the Rope")
        .see("???");
    assert_eq!(saved(&home).endings, people("Sylvia Katrina"));
}

#[test]
fn going_back_to_a_chapter_asks_before_giving_up_a_match() {
    let run = run_at(Step::Match, 3);
    let begun = Transcript::of(&Difficulty::default().deal(3, &Default::default(), &[], 0));
    let (mut rig, home) =
        start(|progress| (progress.story, progress.story_match) = (Some(run), Some(begun)));
    rig.choose("Chapters").choose("Chapter 5: ???").see_no("lose your place");
    rig.choose("The Drain").see("lose your place").keys("↓⏎").wait_for("On feast days");
    let progress = saved(&home);
    let run = progress.story.unwrap();
    assert_eq!((run.chapter, run.reached, run.records.len()), (1, 3, 3));
    assert_eq!(progress.story_match, None);
}
