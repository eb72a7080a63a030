//! The mystery is fair, and takes six chapters.

use super::{play_to, run_at};
use crate::side::twelve::cast::SIXTEEN;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::clues::{About, CLUES, Clue};
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::Speaker;
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::story::traitors;
use crate::workbench::twelve::{Player, story_match};

/// Some of the sixteen, a bit for each.
fn set(people: impl IntoIterator<Item = usize>) -> u32 {
    people.into_iter().map(|her| 1 << her).sum()
}

/// Every set of the sixteen that these clues allow, going by what the notebook shows.
fn answers<'a>(run: &Run, clues: impl IntoIterator<Item = &'a Clue>) -> Vec<u32> {
    let concerned = |clue| set((0..SIXTEEN).filter(|&her| run.is_about(clue, her)));
    let sets = Vec::from_iter(clues.into_iter().map(|clue| (concerned(clue), clue.traitors)));
    let fits = |guess: &u32| {
        sets.iter().all(|&(set, traitors)| {
            let count = (guess & set).count_ones() as usize;
            traitors.map_or(count > 0, |traitors| count == traitors)
        })
    };
    (0..1 << SIXTEEN).filter(fits).collect()
}

#[test]
fn without_one_lead_the_clues_allow_one_answer_and_none_is_idle() {
    let run = run_at(Step::Accusing);
    let is_public = |clue: &&Clue| !clue.is_lead() && clue.about != About::Nobody;
    let public = Vec::from_iter(run.notebook.found().filter(is_public));
    assert_eq!(answers(&run, public.clone()), [set(traitors())]);
    for idle in &public {
        let rest = public.iter().copied().filter(|clue| clue.id != idle.id);
        assert!(answers(&run, rest).len() > 1, "`{}` is not needed", idle.id);
    }
}

#[test]
fn every_lead_is_true_and_every_clue_can_be_found() {
    let run = run_at(Step::Accusing);
    assert_eq!(run.notebook.found().count(), CLUES.len());
    assert_eq!(answers(&run, run.notebook.found()), [set(traitors())]);
}

#[test]
fn with_every_lead_nobody_is_proved_a_traitor_before_the_sixth_night() {
    let mut run = Run::default();
    while (run.chapter, run.step) != (5, Step::Night) {
        run.cheat();
    }
    assert_eq!(run.notebook.found().filter(|clue| clue.is_lead()).count(), 5);
    let answers = answers(&run, run.notebook.found());
    assert_eq!(answers.len(), 8);
    assert_eq!(answers.iter().fold(u32::MAX, |in_all, answer| in_all & answer), 0);
    run.skip_scene();
    assert_eq!(self::answers(&run, run.notebook.found()), [set(traitors())]);
}

#[test]
fn in_real_matches_the_rivals_do_what_the_notebook_says() {
    let mut run = run_at(Step::Accusing);
    for (number, chapter) in CHAPTERS.iter().enumerate() {
        let (difficulty, collection) = Default::default();
        let table = story_match(number, Player::Plain, difficulty, &collection, 0);
        let deeds = table.deeds[Side::O as usize];
        let Speaker::Woman(her) = chapter.rival else { continue };
        run.records[number].rival = deeds;
        for clue in CLUES.iter().filter(|clue| clue.about == About::SeenCharging) {
            assert_eq!(run.is_about(clue, her), deeds.charges > 0, "chapter {number}");
        }
        for clue in CLUES.iter().filter(|clue| clue.about == About::SeenAtGate) {
            assert_eq!(run.is_about(clue, her), deeds.at_gate > 0, "chapter {number}");
        }
    }
    assert_eq!(answers(&run, run.notebook.found()), [set(traitors())]);
}

#[test]
fn each_story_is_disproved_by_one_page_that_the_player_already_has() {
    for (her, suspect) in SUSPECTS.iter().enumerate() {
        let mut run = Run::default();
        while run.suspect != Some(her) {
            run.cheat();
            play_to(&mut run, Step::Checking, her);
        }
        run.notebook.secrets.clear();
        let tells_secret = |page: &&Clue| {
            let mut run = run.clone();
            run.cite(page);
            run.step == Step::Secret && run.notebook.secrets.contains(&her)
        };
        let pages = Vec::from_iter(run.notebook.found().filter(tells_secret).map(|page| page.id));
        assert_eq!(pages, [suspect.disproof.id]);
        assert!(run.notebook.found().count() >= 5 && !suspect.disproof.is_lead());
    }
}

#[test]
fn two_wrong_pages_end_the_night_with_no_secret_and_no_lead() {
    let mut run = run_at(Step::Checking);
    let found = run.notebook.clone();
    let wrong = CLUES.iter().find(|clue| clue.id == "four").unwrap();
    for step in [Step::Miss, Step::Silence] {
        run.cite(wrong);
        assert_eq!(run.step, step);
        run.skip_scene();
    }
    assert_eq!((run.chapter, run.step, run.notebook), (1, Step::Opening, found));
}
