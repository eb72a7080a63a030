use std::fs;

use super::{open, saved, start};
use crate::common::console::Console;
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::text::lang::Lang;
use crate::side::twelve::cast::{self, CAST, people};
use crate::side::twelve::rivals::Difficulty;
use crate::side::twelve::screens::places;
use crate::side::twelve::screens::widgets::PAGE;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::SCENES;
use crate::side::twelve::text::bout::LESSON;
use crate::side::twelve::text::names::names;
use crate::side::twelve::transcript::Transcript;
use crate::workbench::rig::Rig;

fn run_at(step: Step, chapter: usize) -> Run {
    let mut run = Run::default();
    while (run.step, run.chapter) != (step, chapter) {
        run.cheat();
    }
    run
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
    rig.choose("Story").keys("⏎⏎").wait_for("debtor").keys("←").see("one gate").see("1/10");
    rig.key(Key::Tab).ticks(30).choose("Natasha").wait_for("your pencil");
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
        let (mut rig, _home) = start(|progress| progress.story = Some(run.clone()));
        rig.choose("Story").see("Roselia has no laurel").choose(answer).ticks(99).see(next);
    }
}

#[test]
fn a_fighter_drawn_before_a_match_is_in_it_and_a_cheat_draws_nobody() {
    let (mut rig, home) = start(|progress| {
        progress.story = Some(run_at(Step::Challenge, 0));
        progress.collection.tickets = 2;
    });
    rig.choose("Story").see("tickets: 2").keys("g⏎").ticks(120).keys("⏎⎋").see_no("tickets");
    rig.key(Key::Tab).choose("Begin").see("< Katrina");
    let owned = &saved(&home).story_match.unwrap().table().unwrap().owned[0];
    assert!(
        owned.len() > 6 && owned.iter().map(|her| her - 16).eq(saved(&home).collection.owned())
    );
    rig.keys("0").key(Key::Tab).key(Key::Tab).key(Key::Tab).ticks(30).keys("g").see("stand by");
}

#[test]
fn a_wrong_accusation_costs_an_ending_and_the_right_one_leads_to_the_gallery() {
    let (mut rig, home) = start(|progress| progress.story = Some(run_at(Step::Accusing, 6)));
    let mark = |rig: &mut Rig, names| {
        for her in people(names) {
            rig.keys(&"↓".repeat(her)).keys("  ").keys(&"↑".repeat(her));
        }
    };
    mark(rig.choose("Story"), "Roselia Angelica Sophia");
    rig.keys("⏎").see("3 of 4").see_no("Name them");
    mark(&mut rig, "Camilla");
    rig.keys("⏎").choose("Name them").wait_for("Roselia? Oh, dear.").key(Key::Tab);
    mark(rig.see("3 of 4").see_no("Roselia Warrior"), "Seraphina");
    rig.keys("⏎").choose("Name them").keys("⏎⏎⏎").see("Someone").see("Anyone but those");

    let mut run = saved(&home).story.unwrap();
    while run.step != Step::ChoosingSurvivor {
        run.cheat();
    }
    let (mut rig, home) = start(|progress| progress.story = Some(run));
    rig.choose("Story").ticks(30).see_no("Roselia").choose("Sylvia").key(Key::Tab).key(Key::Tab);
    rig.keys("⏎").see("there: Roselia.");
    rig.keys("⏎").see("THE END · Sylvia").keys("⏎").choose("Endings (1/12)").choose("Sylvia");
    rig.wait_for("could not go up on a rope");
    assert_eq!(saved(&home).endings, people("Sylvia"));
}

#[test]
fn going_back_to_a_chapter_asks_before_giving_up_a_match() {
    let run = run_at(Step::Match, 3);
    let begun = Transcript::of(&Difficulty::default().deal(3, &Default::default(), &[], 0));
    let (mut rig, home) =
        start(|progress| (progress.story, progress.story_match) = (Some(run), Some(begun)));
    rig.choose("Chapters").choose("Chapter 5: ???").see_no("in progress");
    rig.choose("The Drain").see("in progress").keys("↓⏎").wait_for("On feast days");
    let run = saved(&home).story.unwrap();
    assert_eq!((run.chapter, run.reached, run.records.len()), (1, 3, 3));
}

#[test]
fn every_line_fits_its_box_and_has_its_picture() {
    let mut console = Console::new();
    console.clear(PAGE);
    for lang in [Lang::English, Lang::Korean] {
        let fits = |words: &str, columns, rows| {
            assert!(Glyphs::Wide.wrap(words, columns).len() <= rows, "{words}");
        };
        let longest = names(lang, &people("Artemisia Christina Eleanora"));
        for line in SCENES.iter().flat_map(|scene| &scene.lines) {
            fits(&lang.fill(line.words, &[&longest]), 72, 4);
            places::place(&mut console, PAGE, line.place);
        }
        LESSON.into_iter().for_each(|advice| fits(lang.say(advice), 51, 6));
        CAST.iter()
            .flat_map(|her| [her.about, her.secret])
            .for_each(|words| fits(lang.say(words), 45, 3));
    }
}
