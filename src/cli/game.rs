//! The commands that take over the terminal. Each says which screens the game starts on.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

use super::args::Args;
use super::{Exit, input};
use crate::app::App;
use crate::common::fault_words;
use crate::common::terminal::{self, locale};
use crate::main_loop::{self, Farewell};
use crate::maze::editor::Editor;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::{self, Store};
use crate::maze::screens::context::Context;
use crate::maze::screens::playback::Playback;
use crate::maze::screens::session::{Mode, campaign_rounds};
use crate::maze::screens::title::Title;
use crate::maze::screens::{Screen, flow};
use crate::maze::text::{notices, rounds};

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

type Screens = Result<Vec<Screen>, String>;

pub fn start(args: &Args, first_screens: impl FnOnce(&mut Context) -> Screens) -> Exit {
    // With no terminal the arguments are still checked, but the player's data is not touched.
    let has_terminal = terminal::is_present();
    let mut store = Store::open(saves::usual_home().filter(|_| has_terminal));
    args.overrides.apply(&mut store.settings);
    let mut context = Context::new(store, locale::language(), RandomState::new().hash_one(()));
    context.endless_seed = args.seed;
    let screens = first_screens(&mut context)?;
    if !has_terminal {
        return Err(context.say(notices::NEEDS_TERMINAL).into());
    }
    match main_loop::run(App::new(context, screens)) {
        Ok(Farewell::Quit) => Ok(0),
        Ok(Farewell::Interrupted) => Ok(INTERRUPTED),
        Err(error) => Err(format!("terminal: {error}")),
    }
}

fn over_title(screen: Screen) -> Screens {
    Ok(vec![Screen::Title(Title::new()), screen])
}

pub fn title(round: Option<i64>, context: &mut Context) -> Screens {
    match round {
        None => Ok(vec![Screen::Title(Title::new())]),
        Some(round @ 1..) if round <= campaign_rounds().into() => {
            over_title(flow::begin_at(round as u16 - 1, context))
        }
        Some(round) => Err(context.fill(notices::NO_SUCH_ROUND, &[&round, &campaign_rounds()])),
    }
}

pub fn play(stage: &Path, is_practice: bool, context: &mut Context) -> Screens {
    let stage = Arc::new(input::stage(context.lang(), stage)?);
    over_title(flow::begin_stage(
        if is_practice { Mode::Practice } else { Mode::Single },
        stage,
        context,
    ))
}

pub fn edit(file: &Path, context: &Context) -> Screens {
    let editor = Editor::open(file, context)
        .map_err(|problem| fault_words::problem(context.lang(), &file.display(), &problem))?;
    Ok(vec![editor])
}

pub fn replay(file: &Path, context: &Context) -> Screens {
    let replay = open_replay(file)
        .map_err(|problem| fault_words::problem(context.lang(), &file.display(), &problem))?;
    over_title(Screen::Playback(Playback::new(replay, rounds::REPLAY)))
}
