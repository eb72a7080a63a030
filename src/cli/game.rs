//! The commands that take over the terminal. Each says which screens the game starts on.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;

use super::args::Args;
use super::{Exit, input};
use crate::app::App;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::storage::home::{self, Home};
use crate::common::terminal::{self, locale};
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::common::utc::Date;
use crate::main_loop::{Farewell, main_loop};
use crate::maze::catalog;
use crate::maze::rules::run::Run;
use crate::maze::run::mode::{Mode, campaign_rounds};
use crate::maze::run::session::Session;
use crate::maze::saves::open::open_replay;
use crate::maze::saves::pack::{self, Found};
use crate::maze::saves::{Saves, authored};
use crate::maze::screens::arrival::Use;
use crate::maze::screens::place::Place;
use crate::maze::text::{notices, rounds};

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

pub type Places = Result<Vec<Place>, String>;

pub fn start(args: &Args, first_places: impl FnOnce(&mut Host) -> Places) -> Exit {
    // With no terminal the arguments are still checked, but the player's data is not touched.
    let unfit = terminal::unfit();
    let home = Home::new(home::usual_folder().filter(|_| unfit.is_none()));
    let mut host = Host::new(home, locale::language(), RandomState::new().hash_one(()));
    args.overrides.apply(&mut host.settings);
    host.is_ascii_only = !locale::charset().has_hangul();
    let places = first_places(&mut host)?;
    if let Some(unfit) = unfit {
        let advice = host.lang().say(unfit.advice());
        return Err(host.refusal.unwrap_or(advice.into()));
    }
    let mut app = App::new(host, places, args.seed);
    let farewell = main_loop(&mut app);
    app.autosave();
    app.host.parting_words.iter().for_each(|words| terminal::write_lines(io::stdout(), words));
    match farewell {
        Ok(Farewell::Quit) => app.host.refusal.map_or(Ok(0), Err),
        Ok(Farewell::Interrupted) => Ok(INTERRUPTED),
        Err(error) => Err(format!("terminal: {error}")),
    }
}

pub fn over_title(place: Place) -> Places {
    Ok(vec![Place::Title(None), place])
}

/// `--round` counts as a cheat.
pub fn title(round: Option<i64>, lang: Lang) -> Places {
    match round {
        None => Ok(vec![Place::Title(None)]),
        Some(round @ 1..) if round <= campaign_rounds().into() => {
            let mut session = Session::new(Mode::Campaign, 0);
            session.run = Run { cheated: true, ..Run::starting_at(round as u16 - 1) };
            over_title(Place::Round(session))
        }
        Some(round) => Err(lang.fill(notices::NO_SUCH_ROUND, &[&round, &campaign_rounds()])),
    }
}

pub fn date(typed: &str) -> Result<Date, String> {
    typed.parse().map_err(|_| "a date is a day from 1970 to 9999, written as 2026-12-25".into())
}

/// Goes straight to the maze, unless that day is done.
pub fn daily(date: Option<Date>, host: &mut Host) -> Places {
    let date = date.unwrap_or((host.now)().date);
    let is_done = Saves::open(&mut host.home).days_won().contains(&date);
    let maze = (!is_done).then_some(Place::Begin(Mode::Daily(date)));
    Ok([Place::Title(None), Place::Daily(date)].into_iter().chain(maze).collect())
}

/// A built-in stage's name opens a copy of it. With `.txt`, it names a new file.
pub fn edit(file: &Path, host: &mut Host) -> Places {
    let is_a_name = !file.is_file() && file.extension().is_none();
    let opened = match file.to_str().and_then(catalog::find).filter(|_| is_a_name) {
        Some(built_in) => authored::start_from(&host.home, built_in.stage().draft),
        None => authored::open(file),
    };
    match opened {
        Ok(opened) => Ok(vec![Place::Editor(Box::new(opened))]),
        Err(problem) => {
            let is_foreign =
                matches!(pack::open(file), Ok(Found::Stage(entry)) if entry.is_foreign());
            let error = input::describe(host.lang(), file, &problem, is_foreign);
            super::play::offer_import(file, Use::Edit, error, host)
        }
    }
}

pub fn replay(file: &Path, lang: Lang) -> Places {
    let replay = open_replay(file)
        .map_err(|problem| fault_words::problem(lang, &file.display(), &problem))?;
    over_title(Place::Playback(replay, rounds::REPLAY))
}

/// A side game, opened directly. Leaving it ends the program.
pub fn guest(open: impl FnOnce(&mut Host) -> Box<dyn Screen> + 'static) -> Places {
    Ok(vec![Place::Guest(Box::new(open))])
}
