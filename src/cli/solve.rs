//! `gravity-maze solve STAGE [--pace steady|quick|any]`

use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Serialize;

use super::{Exit, input, print_json, progress};
use crate::common::lang::Lang;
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
}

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

pub fn solve(lang: Lang, stage: &Path, pace: Pace) -> Exit {
    let stage = input::stage(lang, stage)?;
    let (verdict, is_out_of_memory) = progress::solve(lang, &stage, pace);
    let (report, status) = match verdict {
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
    };
    print_json(&report)?;
    Ok(status)
}
