mod mystery;
mod paths;
mod script;

use super::notebook::Mark;
use super::run::{Run, Step};
use super::traitors;

/// Goes on to the step, winning every match and doing everything rightly. It chooses `favourite`
/// whenever she is offered.
fn play_to(run: &mut Run, goal: Step, favourite: usize) {
    while run.step != goal {
        assert!(run.is_possible() && run.step != Step::TheEnd, "{run:?}");
        match run.step {
            _ if run.candidates().contains(&favourite) => run.choose(favourite),
            Step::Accusing => accuse(run, &traitors()),
            _ => run.cheat(),
        }
    }
}

fn run_at(goal: Step) -> Run {
    let mut run = Run::default();
    play_to(&mut run, goal, 0);
    run
}

fn accuse(run: &mut Run, four: &[usize]) {
    run.notebook.marks = Default::default();
    four.iter().for_each(|&her| run.mark(her, Mark::Traitor));
    assert!(run.can_accuse());
    run.accuse();
}
