//! Mazes come in by a paste, and go out by the clipboard.

use super::arrival::Arrival;
use super::place::Place;
use crate::common::console::key::Key;
use crate::common::screen::{Effect, Next};
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::rules::faults::NO_MAZE;
use crate::maze::saves::parcel::Parcel;
use crate::maze::text::sharing;

pub const COPY: Key = Key::Char('c');
pub const RACE: Key = Key::Char('r');

pub fn copy(parcel: &Parcel) -> Next<Place> {
    let name = if matches!(parcel, Parcel::Replay(_)) { "replay" } else { "stage" };
    Next::Stay.with(Effect::Copy { name: name.into(), text: parcel.text() })
}

/// Opens what has just been pasted, or says why it cannot. `back` is the screen that took it.
pub fn open_paste(text: &str, lang: Lang, back: Place) -> Next<Place> {
    match Parcel::open(text) {
        Ok(parcel) => Next::Visit { to: Place::Arrival(Box::new(Arrival::pasted(parcel))), back },
        Err(problem) if problem.fault == NO_MAZE => Next::toast(lang.say(sharing::NOTHING_PASTED)),
        Err(problem) => {
            let cause = fault_words::fault(lang, &problem.fault);
            Next::toast(lang.fill(sharing::BAD_PASTE, &[&problem.line, &cause]))
        }
    }
}
