//! `gravity-maze play STAGE|PACK|REPLAY`, and the offer to import what is none of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::game::{self, Places, over_title};
use super::globals::Globals;
use super::input::{self, Given};
use super::output::{Exit, complain};
use super::values;
use crate::common::host::Host;
use crate::common::storage::document::full_path;
use crate::common::storage::files;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults::{NOT_A_REPLAY, REPLAY_BYTES, STAGE_BYTES};
use crate::maze::rules::run::Run;
use crate::maze::rules::stage::Stage;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::saves::Saves;
use crate::maze::saves::pack::{Pack, name_after_file};
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::replay::Replay;
use crate::maze::screens::arrival::{Arrival, Use};
use crate::maze::screens::place::Place;
use crate::maze::text::phrases::stage_name;
use crate::maze::text::{notices, packs, sharing};

/// Play a stage or a pack with three lives, or race a replay's ghost
/// ko: 스테이지나 묶음을 목숨 셋으로 하거나, 리플레이의 고스트와 겨루기
#[derive(clap::Args)]
pub struct Args {
    /// A stage file, a built-in stage's name, a pack, PACK#N, or a replay to race
    /// ko: 스테이지 파일, 내장 스테이지 이름, 묶음, 묶음#N, 또는 겨룰 리플레이
    stage: PathBuf,
    /// Lose no lives, and allow rewinding, hints and the ghost
    /// ko: 목숨 걱정 없이 되감기, 힌트, 고스트를 쓰며 연습
    #[arg(long, alias = "practise")]
    practice: bool,
    /// Race the ghost of a replay of this stage
    /// ko: 이 스테이지의 리플레이를 고스트로 띄워 겨루기
    #[arg(long, value_name = "REPLAY")]
    ghost: Option<PathBuf>,
    /// Start a pack at this round, which counts as a cheat
    /// ko: 묶음을 이 라운드부터 시작(치트로 침)
    #[arg(long, value_name = "N", value_parser = values::round, allow_negative_numbers = true)]
    round: Option<i64>,
}

pub fn run(args: &Args, globals: &Globals) -> Exit {
    game::start(globals, |host| play(args, args.round.or(globals.round), host))
}

fn play(args: &Args, round: Option<i64>, host: &mut Host) -> Places {
    let (path, lang) = (args.stage.as_path(), host.lang());
    let own_ghost = replay_in(path, lang)?;
    let given = match &own_ghost {
        Some(replay) => Ok(Given::Stage(Box::new(Stage::clone(&replay.stage)))),
        None => input::stage_or_pack(lang, path),
    };
    let stage = match given {
        Ok(Given::Stage(_)) if round.is_some() => {
            return Err(lang.say(notices::ROUND_WITH_COMMAND).into());
        }
        Ok(Given::Stage(stage)) => *stage,
        Ok(Given::Pack(pack)) if args.ghost.is_none() && !args.practice => {
            return play_pack(&pack, round, host);
        }
        Ok(Given::Pack(pack)) => match round {
            Some(round) => input::read(lang, &pack.entries[index_of(round, &pack, lang)?])?,
            None => {
                return Err(
                    lang.fill(packs::NEEDS_ONE_STAGE, &[&path.display(), &pack.entries.len()])
                );
            }
        },
        Err(error) if args.ghost.is_some() => return Err(error),
        Err(error) => {
            return offer_import(
                path,
                if args.practice { Use::Practise } else { Use::Play },
                error,
            );
        }
    };
    let ghost = args.ghost.as_deref().map(|ghost| ghost_on(&stage, ghost, lang)).transpose()?;
    let mode = |in_earnest| if args.practice { Mode::Practice } else { in_earnest };
    over_title(match ghost.or(own_ghost) {
        Some(replay) => Place::race(mode(Mode::Shared), Arc::new(stage), &replay),
        None => Place::stage(mode(Mode::Single), Arc::new(stage)),
    })
}

/// `error` is why the file is no stage. It stands if the file is no maze either, or the player
/// declines.
pub fn offer_import(path: &Path, wish: Use, error: String) -> Places {
    let file = path.is_file().then(|| files::read(path, STAGE_BYTES).ok());
    let Some(mut parcel) = file.flatten().and_then(|file| Parcel::imported(&file)) else {
        return Err(error);
    };
    if let Parcel::Import(import) = &mut parcel {
        name_after_file(&mut Arc::make_mut(&mut import.stage).draft.header, path, None);
    }
    Ok(vec![Place::Arrival(Box::new(Arrival::offer(parcel, files::name(path), wish, error)))])
}

/// A pipe is left alone, since it can be read only once.
fn replay_in(path: &Path, lang: Lang) -> Result<Option<Replay>, String> {
    match path.is_file().then(|| input::replay(lang, path)).transpose() {
        Err(problem) if !is_about_a_replay(&problem) => Ok(None),
        read => read.map_err(|problem| fault_words::problem(lang, &path.display(), &problem)),
    }
}

fn is_about_a_replay(problem: &Problem) -> bool {
    problem.fault != NOT_A_REPLAY && problem.fault != Fault::Past(REPLAY_BYTES)
}

fn ghost_on(stage: &Stage, path: &Path, lang: Lang) -> Result<Replay, String> {
    let replay = input::replay(lang, path)
        .map_err(|problem| fault_words::problem(lang, &path.display(), &problem))?;
    if replay.stage.draft.fingerprint() != stage.draft.fingerprint() {
        let name = stage_name(lang, replay.stage.header());
        return Err(lang.fill(sharing::OTHER_STAGE, &[&path.display(), &name]));
    }
    Ok(replay)
}

fn index_of(round: i64, pack: &Pack, lang: Lang) -> Result<usize, String> {
    let index = usize::try_from(round).ok().and_then(|round| round.checked_sub(1));
    let index = index.filter(|&index| index < pack.entries.len());
    index.ok_or_else(|| lang.fill(notices::NO_SUCH_ROUND, &[&round, &pack.entries.len()]))
}

/// Broken stages are left out of the run. If a run was left unfinished, the pack's shelf offers it.
fn play_pack(pack: &Pack, round: Option<i64>, host: &mut Host) -> Places {
    let lang = host.lang();
    let first = round.map(|round| index_of(round, pack, lang)).transpose()?;
    let (mut drafts, mut errors, mut first_round) = (Vec::new(), Vec::new(), 0);
    for (index, entry) in pack.entries.iter().enumerate() {
        first_round = if first == Some(index) { drafts.len() } else { first_round };
        match input::read(lang, entry) {
            Ok(stage) => drafts.push(stage.draft),
            Err(error) if first == Some(index) => return Err(error),
            Err(error) => errors.push(error),
        }
    }
    errors.iter().for_each(|error| complain(error));
    if drafts.is_empty() {
        let error = lang.fill(packs::NONE_TO_PLAY, &[&pack.path.display()]);
        return offer_import(&pack.path, Use::Play, error);
    }
    let announced = |place| match errors.first() {
        Some(error) => {
            Place::Announced(lang.fill(packs::LEFT_OUT, &[&errors.len(), error]), Box::new(place))
        }
        None => place,
    };

    let path = full_path(&pack.path);
    let mode = Mode::pack(&path, drafts);
    if first.is_none() && Session::resume_honest(&mode, &Saves::open(&mut host.home)).is_some() {
        return over_title(announced(Place::Shelf(path)));
    }
    let mut session = Session::new(mode, 0);
    session.run = Run { cheated: first.is_some(), ..Run::starting_at(first_round as u16) };
    over_title(announced(Place::Round(session)))
}
