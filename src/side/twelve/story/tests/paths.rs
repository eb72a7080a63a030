//! Wherever the player's choices lead, the story goes on to an end.

use super::{accuse, play_to, run_at};
use crate::common::dice::Dice;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::{Speaker, Subject};
use crate::side::twelve::story::{is_honest, people, traitors};

fn twelve() -> impl Iterator<Item = usize> {
    (0..SIXTEEN).filter(|&her| is_honest(her))
}

#[test]
fn a_player_can_reach_each_of_the_twelve_endings() {
    assert_eq!(twelve().count(), 12);
    for her in twelve() {
        let mut run = Run::default();
        play_to(&mut run, Step::Ending, her);
        assert_eq!(run.scene().unwrap().id, format!("ending-{}", CAST[her].fighter.name));
    }
}

#[test]
fn a_laurel_or_a_secret_is_a_claim_and_one_chapter_played_again_can_give_it() {
    let [natasha, christina] = people("Natasha Christina")[..] else { panic!("two") };
    let mut run = run_at(Step::ChoosingSurvivor);
    assert!(!run.candidates().contains(&natasha) && !run.candidates().contains(&christina));
    run.open_chapter(0);
    play_to(&mut run, Step::Night, natasha);
    play_to(&mut run, Step::Lead, christina);
    run.open_chapter(run.reached);
    play_to(&mut run, Step::ChoosingSurvivor, natasha);
    assert!(run.candidates().contains(&natasha) && run.candidates().contains(&christina));
    assert!(!run.has_laurel(christina) && !run.notebook.secrets.contains(&natasha));
}

#[test]
fn each_wrong_accusation_loses_a_woman_until_the_four_step_forward() {
    let mut run = run_at(Step::Accusing);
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
fn a_woman_who_is_burned_is_mourned_once_and_neither_speaks_nor_fights() {
    for her in twelve() {
        let mut run = run_at(Step::Accusing);
        accuse(&mut run, &[&[her], &traitors()[1..]].concat());
        run.skip_scene();
        let mut lines = Vec::new();
        while run.step != Step::TheEnd {
            assert!(run.absent().contains(&her) && !run.candidates().contains(&her));
            lines.extend(run.lines());
            run.cheat();
        }
        let mourned = lines.iter().filter(|line| matches!(line.subject, Subject::Lost(_)));
        assert!(mourned.map(|line| line.subject).eq([Subject::Lost(her)]));
        assert!(lines.iter().all(|line| line.speaker != Speaker::Woman(her)));
        assert!(lines.iter().all(|line| line.subject != Subject::AmongTheRest(her)));
    }
}

#[test]
fn at_the_gate_each_of_the_other_eleven_has_her_part() {
    for survivor in twelve() {
        let mut run = Run { survivor: Some(survivor), ..run_at(Step::Farewell) };
        run.skip_scene();
        let is_there =
            |her| run.lines().iter().any(|line| line.subject == Subject::AmongTheRest(her));
        assert!(twelve().all(|her| is_there(her) == (her != survivor)));
    }
}

#[test]
fn however_it_is_played_it_ends_and_a_last_match_won_leaves_another_ending_one_choice_away() {
    let mut last_matches = [0; 2];
    for seed in 0..200 {
        let (mut dice, mut run) = (Dice::seeded(seed), Run::default());
        while run.step != Step::TheEnd {
            match run.step {
                _ if !run.candidates().is_empty() => run.choose(dice.pick(&run.candidates())),
                Step::Match => run.finish_match(dice.below(3) == 0, Default::default()),
                Step::Setback if dice.below(4) == 0 => run.play_again(),
                Step::Setback => run.let_result_stand(),
                Step::Checking | Step::CheckingAgain => {
                    run.cite(dice.pick(&Vec::from_iter(run.notebook.found())));
                }
                Step::Accusing => {
                    let left = (0..SIXTEEN).filter(|her| !run.wrongly_named.contains(her));
                    let four = dice.shuffled(left);
                    accuse(&mut run, &four[..4]);
                }
                _ => run.read_to(run.line + 1),
            }
            assert!(run.is_possible(), "{run:?}");
        }
        last_matches[usize::from(run.has_won())] += 1;
        assert_eq!(run.candidates().is_empty(), !run.has_won());
        if let Some(&other) = run.candidates().first() {
            assert_ne!(run.survivor, Some(other));
            run.choose(other);
            (0..2).for_each(|_| run.skip_scene());
            assert_eq!((run.step, run.survivor), (Step::Ending, Some(other)));
        }
    }
    assert!(last_matches.iter().all(|&runs| runs > 20), "{last_matches:?}");
}
