//! A cleared round as a file: a few `key: value` lines, then its whole stage.

use std::fmt;
use std::sync::Arc;

use crate::common::settings::Speed;
use crate::common::settings::listed::{Dial, Listed};
use crate::common::settings::name::Name;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::key_value::{self, Pair};
use crate::common::text::{encoding, quoting};
use crate::maze::catalog::revisions::revision_of;
use crate::maze::rules::faults;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::round::Outcome;
use crate::maze::rules::stage::Stage;

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub struct Replay {
    pub stage: Arc<Stage>,
    pub moves: Moves,
    pub speed: Speed,
    pub player: Name,
}

/// The lines above the stage, with their numbers.
struct Preamble<'a>(Vec<(Pair<'a>, usize)>);

impl<'a> Preamble<'a> {
    /// Reads one key's value, and places any fault in it.
    fn read<T>(
        &self,
        key: &'static str,
        read: impl Fn(&'a str) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let found = self.0.iter().find(|(pair, _)| key_value::bare(pair.key) == key);
        let &(pair, line) = found.ok_or(Fault::MissingKey(key).at(1, 1))?;
        read(key_value::split_comment(pair.value).0)
            .map_err(|problem| problem.fault.at(line, pair.value_column + problem.column - 1))
    }
}

impl Replay {
    pub fn read(file: &[u8]) -> Result<Replay, Problem> {
        let text = quoting::blanked(&encoding::decode(file, faults::REPLAY_BYTES)?);
        let mut lines = text.split_inclusive('\n').zip(1..);
        let pairs =
            lines.by_ref().filter_map(|(line, number)| Some((key_value::pair(line)?, number)));
        let (mut preamble, mut stage_line) = (Preamble(Vec::new()), None);
        for (pair, number) in pairs {
            if key_value::bare(pair.key) == "stage" {
                stage_line = Some(number);
                break;
            }
            preamble.0.push((pair, number));
        }

        let at_start = |fault: Fault| fault.at(1, 1);
        match preamble.read("replay", |version| {
            key_value::check_version(version, FORMAT_VERSION).map_err(at_start)
        }) {
            Err(Problem { fault: Fault::MissingKey(_), .. }) => {
                return Err(at_start(faults::NOT_A_REPLAY));
            }
            checked => checked?,
        }
        let moves = preamble.read("moves", |moves| Moves::read(moves.as_bytes()))?;
        let speed = preamble.read("speed", |speed| {
            key_value::choice("speed", speed, &Speed::DEFAULT.all_words()).map_err(at_start)
        })?;
        let player = match preamble.read("player", |name| Name::new(name).map_err(at_start)) {
            Err(Problem { fault: Fault::MissingKey(_), .. }) => Name::default(),
            read => read?,
        };
        let stage_line = stage_line.ok_or(at_start(Fault::MissingKey("stage")))?;
        let (stage, _) = Stage::read(lines.map(|(line, _)| line).collect::<String>().as_bytes())
            .map_err(|problem| Problem { line: problem.line + stage_line, ..problem })?;

        // A changed character seldom leaves moves that still clear the stage on the same step.
        let round = moves.play(&stage);
        preamble.read("steps", |steps| {
            let agrees = round.outcome == Outcome::Cleared
                && key_value::number(steps) == Some(round.steps.into());
            agrees.then_some(()).ok_or(at_start(faults::REPLAY_DIFFERS))
        })?;
        let (stage, moves) = match revision_of(&stage.draft.fingerprint()) {
            Some(revision) => (revision.new_stage(), revision.carry_over(&moves)),
            None => (stage, moves),
        };
        Ok(Replay { stage: Arc::new(stage), moves, speed: Speed::VALUES[speed].0, player })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "replay: {FORMAT_VERSION}")?;
        if !self.player.is_empty() {
            writeln!(out, "player: {}", self.player)?;
        }
        writeln!(out, "speed: {}", self.speed.word())?;
        writeln!(out, "steps: {}", self.moves.play(&self.stage).steps)?;
        writeln!(out, "moves: {}", self.moves)?;
        write!(out, "stage:\n{}", self.stage.draft)
    }
}
