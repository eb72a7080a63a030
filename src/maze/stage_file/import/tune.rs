//! Has the solver make sure of a sketch, and set its time and par.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Note, Sketch, stretch};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::stage::{STEPS_PER_SECOND, Stage};
use crate::maze::solver::{Budget, Pace, Reason, Solution, Verdict, solve};

/// In seconds: the most that a stage may have, and what one gets that the solver cannot win.
const LONGEST: u16 = 3600;
const UNTIMED: u16 = 600;

#[derive(Clone, Debug)]
pub struct Import {
    pub stage: Arc<Stage>,
    pub notes: Vec<Note>,
    /// At quick pace.
    pub verdict: Verdict,
}

pub fn tune(Sketch { mut stage, mut notes, .. }: Sketch, cancel: &AtomicBool) -> Import {
    let judge = |stage: &Stage| solve(stage, Pace::Quick, Budget::FULL, cancel);
    if notes == [Note::AlreadyAStage] {
        let verdict = judge(&stage);
        if let Verdict::Winnable(line) = &verdict {
            stage.draft.header.par.get_or_insert(line.rotations);
        }
        return Import { stage: Arc::new(stage), notes, verdict };
    }

    stage.draft.header.time = LONGEST;
    let mut verdict = judge(&stage);
    if matches!(verdict, Verdict::Unwinnable(Reason::CannotSteer { .. })) {
        let winnable = |draft: Option<Draft>| {
            let longer = Stage::build(draft?).ok()?;
            let verdict = judge(&longer);
            matches!(verdict, Verdict::Winnable(_)).then_some((longer, verdict))
        };
        let stretched = winnable(stretch::thick_walls(&stage.draft))
            .or_else(|| winnable(stretch::along_a_route(&stage)));
        if let Some((longer, its_verdict)) = stretched {
            let size = |stage: &Stage| (stage.draft.width(), stage.draft.height());
            notes.push(Note::Stretched { from: size(&stage), to: size(&longer) });
            (stage, verdict) = (longer, its_verdict);
        }
    }
    let header = &mut stage.draft.header;
    (header.time, header.par) = match &verdict {
        Verdict::Winnable(line) => (time_limit(line), Some(line.rotations)),
        _ => (UNTIMED, None),
    };
    Import { stage: Arc::new(stage), notes, verdict }
}

/// Seconds to read the maze, to go three times as far as the solver, and to think at each turn.
fn time_limit(line: &Solution) -> u16 {
    let seconds = 20 + 3 * u32::from(line.steps / STEPS_PER_SECOND) + 3 * line.rotations;
    seconds.next_multiple_of(10).min(LONGEST.into()) as u16
}
