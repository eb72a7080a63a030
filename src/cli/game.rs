//! Takes over the terminal for a command, which says what screens the game starts on.

use std::io;

use super::globals::Globals;
use super::output::Exit;
use crate::app::App;
use crate::common::dice::Dice;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::storage::home::{self, Home};
use crate::common::terminal::{self, locale};
use crate::main_loop::{Farewell, main_loop};
use crate::maze::controls::CONTROLS;
use crate::maze::screens::place::Place;

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

pub type Places = Result<Vec<Place>, String>;

pub fn start(globals: &Globals, first_places: impl FnOnce(&mut Host) -> Places) -> Exit {
    // With no terminal the arguments are still checked, but the player's data is not touched.
    let unfit = terminal::unfit();
    let home = Home::new(home::usual_folder().filter(|_| unfit.is_none()));
    let mut host = Host::new(home, CONTROLS, locale::language(), Dice::unseeded().roll());
    globals.overrides.apply(&mut host.settings);
    host.is_ascii_only = !locale::charset().has_hangul();
    let places = first_places(&mut host)?;
    let refusal = match places.last() {
        Some(Place::Arrival(offer)) => offer.refusal().map(String::from),
        _ => None,
    };
    if let Some(unfit) = unfit {
        let advice = host.lang().say(unfit.advice());
        return Err(refusal.unwrap_or(advice.into()));
    }
    let mut app = App::new(host, places, globals.seed);
    app.refusal = refusal;
    let farewell = main_loop(&mut app);
    let unsaved = app.autosave();
    app.exit_messages
        .iter()
        .chain(&unsaved)
        .for_each(|words| terminal::write_lines(io::stdout(), words));
    match farewell {
        Ok(Farewell::Quit) => app.refusal.map_or(Ok(0), Err),
        Ok(Farewell::Interrupted) => Ok(INTERRUPTED),
        Err(error) => Err(format!("terminal: {error}")),
    }
}

pub fn over_title(place: Place) -> Places {
    Ok(vec![Place::Title(None), place])
}

/// A side game, opened directly. Leaving it ends the program.
pub fn guest(open: impl FnOnce(&mut Host) -> Box<dyn Screen> + 'static) -> Places {
    Ok(vec![Place::Guest(Box::new(open))])
}
