//! `gravity-maze solve STAGE [--pace steady|quick|any|rest]`

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::Serialize;

use super::input::{self, Given};
use super::output::{BAD_INPUT, Exit, complain, offer_json, print_json};
use super::progress;
use crate::common::text::lang::Lang;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{self, Pace, Solution, Verdict};
use crate::maze::text::solver::OUT_OF_MEMORY;

/// Find a way to win a stage, or prove that there is none, and print the verdict as JSON
/// ko: 깨는 법을 찾거나 깰 수 없음을 증명해 JSON으로 출력
#[derive(clap::Args)]
pub struct Args {
    /// A stage file, a built-in stage's name, PACK#N, or a whole pack
    /// ko: 스테이지 파일, 내장 스테이지 이름, 묶음#N, 또는 묶음 전체
    stage: PathBuf,
    /// How soon one key may follow another: after three steps (quick), also only while the blue
    /// pill lies still (steady) or both pills do, as in a puzzle (rest), or whenever the rules
    /// allow (any)
    /// ko: 키를 이어 누르는 간격: 세 걸음 이상(quick), 거기에 파란약이 멈춰 있을 때만(steady),
    /// 퍼즐처럼 두 약이 다 멈춰 있을 때만(rest), 규칙이 허락하면 언제든(any)
    #[arg(long, value_enum, default_value_t = Pace::Quick, ignore_case = true)]
    pace: Pace,
}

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
        &[Pace::Steady, Pace::Quick, Pace::Any, Pace::Rest]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Pace::Steady => "steady",
            Pace::Quick => "quick",
            Pace::Any => "any",
            Pace::Rest => "rest",
        }))
    }
}

pub fn run(&Args { stage: ref path, pace }: &Args, lang: Lang) -> Exit {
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
        if !offer_json(&OfStage { stage: pack.address(index), report })? {
            break;
        }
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
