//! A game's own save: one versioned JSON file in the data folder, which several windows may share.
//!
//! | To save | Call | If another window has saved meanwhile |
//! |---|---|---|
//! | A run, a match or a position | [`SaveFile::keep`] | the player is asked which stands |
//! | A best, a count or a choice | [`SaveFile::change`] | the change is made to what that saved |
//! | A prize | [`SaveFile::pay_once`] | only the first to ask is paid |

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Deref;
use std::path::Path;
use std::{io, mem};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::files;
use super::home::{Home, Rescued};
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::lang::text;

const SAVE_BYTES: Limit = Limit::kib(4096, text("a save", "저장 파일"));
/// A window would have to sit out this many prizes to be paid again for an old one.
const MOST_RECEIPTS: usize = 256;

pub trait Save: Clone + Default + Serialize + DeserializeOwned + 'static {
    const FILE: &'static str;
    const VERSION: u32;

    /// Whether the game could have written it. What it could not is treated as damaged.
    fn is_possible(&self) -> bool;

    /// Reads what an earlier version stored. A field that has a default needs nothing here.
    fn migrate(_version: u32, save: Value) -> Option<Self> {
        serde_json::from_value(save).ok()
    }
}

/// Reads as the save itself.
#[derive(Clone)]
pub struct SaveFile<T> {
    now: Envelope<T>,
    /// What the player was last shown, with the runs that this window has kept since.
    seen: T,
    /// The file as this window last read or wrote it.
    on_disk: Option<Vec<u8>>,
    is_saved: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    save: T,
    /// What the latest prizes were for.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    paid: VecDeque<u64>,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// `None` if it is damaged. Fails only if it is too large or from a later version.
#[cfg(test)]
pub fn read<T: Save>(file: &[u8]) -> Result<Option<T>, Problem> {
    Ok(read_envelope(file)?.map(|envelope| envelope.save))
}

fn read_envelope<T: Save>(file: &[u8]) -> Result<Option<Envelope<T>>, Problem> {
    let text = own_text(file, SAVE_BYTES)?;
    if let Ok(Version { version: found }) = serde_json::from_str(&text)
        && found > T::VERSION
    {
        return Err(Fault::LaterVersion { found, known: T::VERSION }.at(1, 1));
    }
    // Every version is read by way of a `Value`, so that a save's reader is compiled once.
    let read = serde_json::from_str(&text).ok().and_then(|Envelope { version, save, paid }| {
        let save = match version < T::VERSION {
            true => T::migrate(version, save),
            false => serde_json::from_value(save).ok(),
        };
        Some(Envelope { version: T::VERSION, save: save?, paid })
    });
    Ok(read.filter(|envelope| envelope.save.is_possible()))
}

/// The text of a file that the game wrote. That is UTF-8, so one torn character is no reason to
/// guess at a code page for all the rest.
pub fn own_text(file: &[u8], limit: Limit) -> Result<Cow<'_, str>, Problem> {
    match file.len() > limit.most {
        true => Err(Fault::Past(limit).at(1, 1)),
        false => Ok(encoding_rs::UTF_8.decode(file).0),
    }
}

/// Whether two things would be stored alike.
fn is_same<P: Serialize>(one: &P, other: &P) -> bool {
    serde_json::to_vec(one).is_ok_and(|one| serde_json::to_vec(other).ok() == Some(one))
}

impl<T: Save> SaveFile<T> {
    /// Writes nothing, unless the file is damaged and has to be set aside.
    pub fn open(home: &mut Home) -> SaveFile<T> {
        let now = Envelope { version: T::VERSION, save: T::default(), paid: VecDeque::new() };
        let mut opened = SaveFile { now, seen: T::default(), on_disk: None, is_saved: true };
        opened.refresh(home);
        opened
    }

    /// Takes in what other windows have saved, and counts it as seen. It is for a title that is
    /// about to show it, and never for the middle of a run.
    pub fn refresh(&mut self, home: &mut Home) {
        let file =
            home.attempt(|_, folder| files::read_if_there(&folder.join(T::FILE), SAVE_BYTES));
        if file.flatten().is_some_and(|file| self.take_in(home, &file) == Some(false)) {
            self.change(home, |_| ());
        }
        self.seen = self.now.save.clone();
    }

    /// Whether all that this window was asked to save is on disk. Say "saved" only if it is.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Puts a run in its `slot`. One that has not moved writes nothing. If the slot holds progress
    /// that this window has not seen, the file stays as it is and the app asks the player.
    pub fn keep<R: Clone + Serialize + 'static>(
        &mut self,
        home: &mut Home,
        slot: impl Fn(&mut T) -> &mut R + 'static,
        run: R,
    ) {
        self.keep_parts(home, move |save, run| mem::replace(slot(save), run), run);
    }

    /// As [`keep`](Self::keep), for a run that is stored in several fields. `replace` puts the new
    /// parts in and gives the old ones back.
    pub fn keep_parts<R: Clone + Serialize + 'static>(
        &mut self,
        home: &mut Home,
        replace: impl Fn(&mut T, R) -> R + 'static,
        run: R,
    ) {
        let seen = replace(&mut self.seen, run.clone());
        if is_same(&seen, &run) && self.is_saved {
            return;
        }
        let mut is_unseen = false;
        self.change(home, |save| {
            let held = replace(save, run.clone());
            is_unseen = !is_same(&held, &seen) && !is_same(&held, &run);
            if is_unseen {
                replace(save, held);
            }
        });
        if is_unseen {
            // This window shows its own run meanwhile, and reads the file again before it writes.
            replace(&mut self.now.save, run.clone());
            (self.on_disk, self.is_saved) = (None, false);
            home.ask_before_replacing(T::FILE, move |home| {
                SaveFile::<T>::open(home).change(home, |save| _ = replace(save, run));
            });
        }
    }

    /// Gives the prize for a match or a run, unless some window has had it, and says whether it did.
    /// `id` is a number that was rolled when that began, and saved with it.
    pub fn pay_once(&mut self, home: &mut Home, id: u64, prize: impl FnOnce(&mut T)) -> bool {
        self.rewrite(home, |Envelope { save, paid, .. }| {
            let is_due = !paid.contains(&id);
            if is_due {
                prize(save);
                paid.push_front(id);
                paid.truncate(MOST_RECEIPTS);
            }
            is_due
        })
    }

    /// Makes a change that adds to whatever is there, and has it on disk before it returns. With
    /// nowhere to save it still holds until the game ends. A run is for [`keep`](Self::keep).
    pub fn change(&mut self, home: &mut Home, change: impl FnOnce(&mut T)) {
        self.rewrite(home, |envelope| change(&mut envelope.save));
    }

    fn rewrite<R>(&mut self, home: &mut Home, change: impl FnOnce(&mut Envelope<T>) -> R) -> R {
        let lock = home.attempt(|home, folder| {
            let lock = files::lock(folder)?;
            Ok(self.catch_up(home, folder)?.then_some(lock))
        });
        let before = self.now.clone();
        let result = change(&mut self.now);
        self.is_saved &= is_same(&before, &self.now);
        if let Some(Some(_lock)) = lock
            && !self.is_saved
        {
            self.is_saved = home.attempt(|_, folder| self.write(folder)).is_some();
        }
        result
    }

    /// Says whether the file may be written.
    fn catch_up(&mut self, home: &mut Home, folder: &Path) -> io::Result<bool> {
        let Some(file) = files::read_if_there(&folder.join(T::FILE), SAVE_BYTES)? else {
            self.is_saved &= self.on_disk.take().is_none();
            return Ok(true);
        };
        let Some(is_sound) = self.take_in(home, &file) else { return Ok(false) };
        if !is_sound {
            let is_blank = is_same(&self.now.save, &T::default());
            let rescued = if is_blank { Rescued::Nothing } else { Rescued::WhatThisWindowHolds };
            home.back_up(folder, T::FILE, &file, rescued)?;
            (self.on_disk, self.is_saved) = (Some(file), false);
        }
        Ok(true)
    }

    /// Says whether the file is sound, or nothing if it is one to be left alone.
    fn take_in(&mut self, home: &mut Home, file: &[u8]) -> Option<bool> {
        if self.on_disk.as_deref() != Some(file) {
            let Some(now) = home.unless_left_alone(T::FILE, read_envelope(file))? else {
                return Some(false);
            };
            (self.now, self.on_disk, self.is_saved) = (now, Some(file.into()), true);
        }
        Some(true)
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let mut file = serde_json::to_vec(&self.now)?;
        file.push(b'\n');
        files::replace(&folder.join(T::FILE), &file)?;
        self.on_disk = Some(file);
        Ok(())
    }
}

impl<T> Deref for SaveFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.now.save
    }
}
