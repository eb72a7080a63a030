//! The words themselves.

use std::collections::HashSet;

use crate::common::text::lang::Lang;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::is_honest;
use crate::side::twelve::story::scenes::{SCENES, Speaker, scene_of};
use crate::side::twelve::story::suspects::SUSPECTS;

#[test]
fn each_of_the_sixteen_can_be_stood_by_and_questioned_in_scenes_of_her_own() {
    assert!(SUSPECTS.iter().map(|suspect| suspect.her).eq(0..SIXTEEN));
    for her in 0..SIXTEEN {
        assert_eq!(CHAPTERS.iter().filter(|chapter| chapter.friends.contains(&her)).count(), 1);
        let kinds = ["with", "won", "ask", "secret", "farewell", "ending"];
        for kind in &kinds[..if is_honest(her) { 6 } else { 4 }] {
            let lines = &scene_of(kind, her).unwrap().lines;
            assert!(lines.iter().any(|line| line.speaker == Speaker::Woman(her)), "{kind} {her}");
        }
        let story = scene_of("ask", her).unwrap().lines.last().unwrap();
        assert_eq!(story.speaker, Speaker::Woman(her));
    }
}

#[test]
fn each_ending_has_a_title_and_a_picture_of_its_own() {
    for her in (0..SIXTEEN).filter(|&her| is_honest(her)) {
        let ending = scene_of("ending", her).unwrap();
        assert!(ending.title.is_some());
        assert_eq!(ending.lines.last().unwrap().place, &*CAST[her].fighter.name);
    }
}

#[test]
fn the_story_is_over_eleven_thousand_words_and_no_scene_is_named_twice() {
    let lines = SCENES.iter().flat_map(|scene| &scene.lines);
    let spoken = lines.filter(|line| !matches!(line.speaker, Speaker::Clue(_)));
    let words = spoken.flat_map(|line| Lang::English.say(line.words).split_whitespace());
    assert!(words.count() > 11_000);
    assert_eq!(SCENES.iter().map(|scene| scene.id).collect::<HashSet<_>>().len(), SCENES.len());
}

#[test]
fn the_korean_keeps_clear_of_words_that_are_misread() {
    for line in SCENES.iter().flat_map(|scene| &scene.lines) {
        let korean = Lang::Korean.say(line.words);
        let misread = ["이 년", "화덕", "사제", "바른"];
        assert!(!misread.iter().any(|word| korean.contains(word)), "{korean}");
    }
}
