//! `gravity-maze solve STAGE [--pace steady|quick|any]`

use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Serialize;

use super::input::{self, Given};
use super::{BAD_INPUT, Exit, complain, print_json, progress};
use crate::common::text::lang::Lang;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{self, Pace, Solution, Verdict};
use crate::maze::text::solver::OUT_OF_MEMORY;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Report {
    Winnable {
        moves: String,
        steps: u16,
        rotations: u32,
        fewest_turns: bool,
    },
    Unwinnable {
        reason: String,
    },
    Unknown {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
    },
    Invalid {
        error: String,
    },
}

/// One line of a pack's report.
#[derive(Serialize)]
struct OfStage {
    stage: String,
    #[serde(flatten)]
    report: Report,
}

/// A pack exits with the first of these that any of its stages had.
const WORST_FIRST: [u8; 4] = [BAD_INPUT, 3, 1, 0];

impl ValueEnum for Pace {
    fn value_variants<'a>() -> &'a [Pace] {
        &[Pace::Steady, Pace::Quick, Pace::Any]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Pace::Steady => ("steady", "As quick, and only while the blue pill lies still"),
            Pace::Quick => ("quick", "Three steps or more between keys, as a person can play"),
            Pace::Any => ("any", "Whenever the rules allow"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

pub fn solve(lang: Lang, path: &Path, pace: Pace) -> Exit {
    let pack = match input::stage_or_pack(lang, path)? {
        Given::Stage(stage) => {
            let (report, status) = judge(lang, &stage, pace);
            return print_json(&report).map(|()| status);
        }
        Given::Pack(pack) => pack,
    };
    let mut statuses = Vec::new();
    for (index, entry) in pack.entries.iter().enumerate() {
        let (report, status) = match input::read(lang, entry) {
            Ok(stage) => judge(lang, &stage, pace),
            Err(error) => {
                complain(&error);
                (Report::Invalid { error }, BAD_INPUT)
            }
        };
        print_json(&OfStage { stage: pack.address(index), report })?;
        statuses.push(status);
    }
    Ok(WORST_FIRST.into_iter().find(|status| statuses.contains(status)).unwrap_or_default())
}

fn judge(lang: Lang, stage: &Stage, pace: Pace) -> (Report, u8) {
    let (verdict, is_out_of_memory) = progress::solve(lang, stage, pace);
    match verdict {
        Verdict::Winnable(Solution { moves, steps, rotations, fewest_turns }) => {
            (Report::Winnable { moves: moves.to_string(), steps, rotations, fewest_turns }, 0)
        }
        Verdict::Unwinnable(reason) => {
            (Report::Unwinnable { reason: solver::reason(Lang::English, &reason) }, 1)
        }
        Verdict::Unknown => (
            Report::Unknown { reason: is_out_of_memory.then(|| Lang::English.say(OUT_OF_MEMORY)) },
            3,
        ),
    }
}
