use super::chapters::CHAPTERS;
use super::clues::{CLUES, Clue};
use super::run::{Mark, Run, Step};
use super::scenes::{SCENES, Speaker, scene};
use super::{is_honest, people, traitors};
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::verdict::Verdict;
use crate::workbench::twelve::{Player, story_match};

/// Plays on until the step, with real matches, standing by `friend` when that is offered. Only her
/// match and the last are played again until they are won.
fn play_to(run: &mut Run, goal: Step, friend: usize) {
    for seed in 0..1000 {
        assert!(run.is_possible(), "{run:?}");
        match run.step {
            step if step == goal => return,
            Step::ChoosingFriend | Step::ChoosingSurvivor => {
                let offered = run.candidates();
                run.choose(if offered.contains(&friend) { friend } else { offered[0] });
            }
            Step::Match => {
                let (difficulty, collection) = Default::default();
                let table = story_match(run.chapter, Player::Plain, difficulty, &collection, seed);
                let has_won = Verdict::of(&table.duel.field).winner() == Some(Side::X);
                run.finish_match(has_won, table.deeds[Side::O as usize]);
            }
            Step::Setback => {
                run.answer_setback(run.is_last_chapter() || run.chapter().friends.contains(&friend))
            }
            Step::Accusing => accuse(run, &traitors()),
            _ => run.skip_scene(),
        }
    }
    panic!("{goal:?} is never reached from {run:?}");
}

fn accuse(run: &mut Run, four: &[usize]) {
    run.marks =
        std::array::from_fn(|her| if four.contains(&her) { Mark::Traitor } else { Mark::Unsure });
    assert!(run.can_accuse());
    run.accuse();
}

fn at_the_accusation() -> Run {
    let mut run = Run::default();
    play_to(&mut run, Step::Accusing, 0);
    run
}

/// Every set of the sixteen that these clues allow, going by what the notebook shows.
fn answers(run: &Run, clues: &[&Clue]) -> Vec<u32> {
    let set = |clue: &&Clue| {
        let concerned = (0..SIXTEEN).filter(|&her| run.evidence(clue, her) > Some(0));
        (concerned.map(|her| 1 << her).sum(), clue.traitors)
    };
    let sets: Vec<(u32, _)> = clues.iter().map(set).collect();
    let fits = |guess: &u32| {
        sets.iter().all(|&(set, traitors)| {
            let count = (guess & set).count_ones() as usize;
            traitors.map_or(count > 0, |traitors| count == traitors)
        })
    };
    (0..1 << SIXTEEN).filter(fits).collect()
}

#[test]
fn the_clues_allow_one_answer_and_none_is_idle() {
    let run = at_the_accusation();
    let found: Vec<&Clue> = CLUES[..run.clues_found].iter().collect();
    assert_eq!(answers(&run, &found), [traitors().iter().map(|her| 1 << her).sum::<u32>()]);
    for idle in 0..CLUES.len() {
        let mut rest = found.clone();
        rest.remove(idle);
        assert!(answers(&run, &rest).len() > 1, "`{}` is not needed", CLUES[idle].id);
    }
}

#[test]
fn a_player_can_reach_each_of_the_twelve_endings() {
    let twelve: Vec<usize> = (0..SIXTEEN).filter(|&her| is_honest(her)).collect();
    assert_eq!(twelve.len(), 12);
    for her in twelve {
        let mut run = Run::default();
        play_to(&mut run, Step::Ending, her);
        assert_eq!(run.scene().unwrap().id, format!("ending-{}", CAST[her].fighter.name));
    }
}

#[test]
fn one_chapter_played_again_changes_who_may_leave() {
    let (mut run, natasha) = (at_the_accusation(), people("Natasha")[0]);
    run.open_chapter(0);
    play_to(&mut run, Step::Night, natasha);
    run.open_chapter(run.reached);
    play_to(&mut run, Step::ChoosingSurvivor, natasha);
    assert!(run.candidates().contains(&natasha) && !run.candidates().contains(&0));
    assert!(run.candidates().iter().all(|&her| run.record_with(her).unwrap().has_won));
}

#[test]
fn each_wrong_accusation_loses_a_woman_until_the_four_step_forward() {
    let mut run = at_the_accusation();
    let wronged = people("Roselia Luciana Minerva");
    for &her in &wronged {
        assert_eq!(run.step, Step::Accusing);
        accuse(&mut run, &[&[her], &traitors()[1..]].concat());
        assert_eq!((run.step, run.concerned()), (Step::Wrong, vec![her]));
        run.skip_scene();
    }
    assert_eq!(run.step, Step::Truth);
    play_to(&mut run, Step::StruckOut, wronged[0]);
    assert!(!wronged.contains(&run.survivor.unwrap()) && run.concerned() == wronged);
}

#[test]
fn somebody_leaves_even_if_no_match_is_won() {
    let mut run = Run::default();
    while run.step != Step::Ending {
        match run.step {
            Step::Match => run.finish_match(false, Default::default()),
            Step::Setback => run.answer_setback(false),
            _ => run.cheat(),
        }
        assert!(run.is_possible() && run.step != Step::ChoosingSurvivor);
    }
    assert!(run.record_with(run.survivor.unwrap()).is_some());
}

#[test]
fn each_of_the_sixteen_can_be_stood_by_and_has_her_say() {
    for her in 0..SIXTEEN {
        assert_eq!(CHAPTERS.iter().filter(|chapter| chapter.friends.contains(&her)).count(), 1);
        assert!(scene(&format!("won-{}", CAST[her].fighter.name)).is_some());
        let speaks_in = SCENES
            .iter()
            .filter(|scene| scene.lines.iter().any(|line| line.speaker == Speaker::Woman(her)));
        assert!(speaks_in.count() >= 5, "{}", CAST[her].fighter.name);
    }
}
