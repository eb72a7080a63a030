//! Mazes come in by a paste, and go out by the clipboard.

use super::arrival::Arrival;
use super::place::Place;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::Next;
use crate::common::text::fault_words;
use crate::maze::rules::faults::NO_MAZE;
use crate::maze::saves::parcel::Parcel;
use crate::maze::text::sharing;

pub const COPY: Key = Key::Char('c');
pub const RACE: Key = Key::Char('r');

pub fn copy(host: &mut Host, parcel: &Parcel) -> Next<Place> {
    let words = if matches!(parcel, Parcel::Replay(_)) {
        sharing::COPIED_REPLAY
    } else {
        sharing::COPIED_STAGE
    };
    host.copied = Some(parcel.text());
    host.tell(host.lang().say(words).into());
    Next::Stay
}

/// Opens what has just been pasted, or says why it cannot. `back` is the screen that took it.
pub fn open_paste(host: &mut Host, back: Place) -> Next<Place> {
    let lang = host.lang();
    match Parcel::open(&std::mem::take(&mut host.pasted)) {
        Ok(parcel) => {
            return Next::Visit { to: Place::Arrival(Box::new(Arrival::pasted(parcel))), back };
        }
        Err(problem) if problem.fault == NO_MAZE => {
            host.tell(lang.say(sharing::NOTHING_PASTED).into())
        }
        Err(problem) => {
            let cause = fault_words::fault(lang, &problem.fault);
            host.tell(lang.fill(sharing::BAD_PASTE, &[&problem.line, &cause]));
        }
    }
    Next::Stay
}
