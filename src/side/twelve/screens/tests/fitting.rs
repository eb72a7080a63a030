//! No word is cut off in the smallest window, even where symbols are two columns wide.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Console};
use crate::common::text::lang::Lang;
use crate::side::twelve::cast::{CAST, people};
use crate::side::twelve::screens::story::{Layout, Shot};
use crate::side::twelve::story::clues::CLUES;
use crate::side::twelve::story::scenes::{SCENES, scene_of};
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::text::bout::LESSON;
use crate::side::twelve::text::names::names;
use crate::side::twelve::text::story as words;

#[track_caller]
fn fits(words: &str, columns: i32, rows: usize) {
    assert!(Glyphs::Wide.wrap(words, columns).len() <= rows, "{words}");
}

#[test]
fn every_line_fits_its_box_and_has_its_picture() {
    let mut console = Console::new();
    console.clear(Area::sized(80, 24));
    let Layout { stage, speech, .. } = Layout::of(&console);
    let (room, lines) = (speech.inset(2, 1), || SCENES.iter().flat_map(|scene| &scene.lines));
    for place in std::collections::BTreeSet::from_iter(lines().map(|line| line.place)) {
        Shot { place, survivor: Some(0), ..Shot::default() }.draw(&mut console, stage, 0, 0);
    }
    for lang in [Lang::English, Lang::Korean] {
        let longest = names(lang, &people("Artemisia Christina Eleanora"));
        for line in lines() {
            fits(&lang.fill(line.words, &[&longest]), room.width, room.height as usize);
        }
        LESSON.into_iter().for_each(|advice| fits(lang.say(advice), 51, 6));
        CAST.iter()
            .flat_map(|her| [her.about, her.secret])
            .for_each(|words| fits(lang.say(words), 45, 3));
    }
}

#[test]
fn the_notebook_has_room_for_every_clue_and_note() {
    for lang in [Lang::English, Lang::Korean] {
        CLUES.iter().for_each(|clue| fits(lang.say(clue.says), 76, 2));
        for suspect in SUSPECTS.iter() {
            fits(lang.say(suspect.looks), 76, 1);
            fits(lang.say(suspect.secret), 76, 1);
            let story = scene_of("ask", suspect.her).unwrap().lines.last().unwrap();
            fits(lang.say(story.words), 50, 6);
        }
    }
}

#[test]
fn each_question_leaves_room_for_its_note_and_each_row_of_keys_fits() {
    use words::*;
    for lang in [Lang::English, Lang::Korean] {
        for question in [WHO_IS_THE_FRIEND, WHO_IS_QUESTIONED, WHO_RUNS, ANOTHER_ENDING] {
            fits(lang.say(question), 76, 3);
        }
        fits(lang.say(GOING_BACK), 76, 2);
        for keys in [CHOICE_KEYS, CHECKING_KEYS, NOTEBOOK_KEYS, ACCUSING_KEYS] {
            fits(lang.say(keys), 80, 1);
        }
    }
}
