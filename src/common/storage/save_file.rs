//! A game's own save: one versioned JSON file in the data folder.

use std::io;
use std::ops::Deref;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files;
use super::home::Home;
use crate::common::text::encoding;
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::lang::text;

const SAVE_BYTES: Limit = Limit::kib(4096, text("a save", "저장 파일"));

pub trait Save: Clone + Default + Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: u32;

    /// Whether the game could have written it. What it could not is treated as damaged.
    fn is_possible(&self) -> bool;
}

/// Reads as the save itself.
pub struct SaveFile<T> {
    save: T,
    /// The file as this copy of the game last read or wrote it.
    on_disk: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    save: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// `None` if it is damaged. Fails only if it is too large or from a later version.
pub fn read<T: Save>(file: &[u8]) -> Result<Option<T>, Problem> {
    let text = encoding::decode(file, SAVE_BYTES)?;
    match serde_json::from_str(&text) {
        Ok(Version { version: found }) if found > T::VERSION => {
            Err(Fault::LaterVersion { found, known: T::VERSION }.at(1, 1))
        }
        _ => Ok(serde_json::from_str(&text)
            .ok()
            .map(|read: Envelope<T>| read.save)
            .filter(T::is_possible)),
    }
}

impl<T: Save> SaveFile<T> {
    /// Writes nothing, unless the file is damaged and has to be set aside.
    pub fn open(home: &mut Home) -> SaveFile<T> {
        let mut opened = SaveFile { save: T::default(), on_disk: None };
        let file =
            home.attempt(|_, folder| files::read_if_there(&folder.join(T::FILE), SAVE_BYTES));
        let Some(file) = file.flatten() else { return opened };
        match home.unless_left_alone(T::FILE, read(&file)) {
            Some(Some(save)) => return SaveFile { save, on_disk: Some(file) },
            Some(None) => opened.change(home, |_| ()),
            None => {}
        }
        opened
    }

    /// Has the change on disk before it returns. If another copy of the game has saved meanwhile,
    /// the change is made to what that saved. With nowhere to save it still holds for this sitting.
    pub fn change(&mut self, home: &mut Home, change: impl FnOnce(&mut T)) {
        let turn = home.attempt(|home, folder| {
            let lock = files::lock(folder)?;
            Ok(self.catch_up(home, folder)?.then_some(lock))
        });
        change(&mut self.save);
        if let Some(Some(_lock)) = turn {
            home.attempt(|_, folder| self.write(folder));
        }
    }

    /// Says whether the file may be written.
    fn catch_up(&mut self, home: &mut Home, folder: &Path) -> io::Result<bool> {
        let file = files::read_if_there(&folder.join(T::FILE), SAVE_BYTES)?;
        if let Some(file) = file.filter(|file| Some(file) != self.on_disk.as_ref()) {
            match home.unless_left_alone(T::FILE, read(&file)) {
                Some(Some(save)) => self.save = save,
                Some(None) => home.back_up(folder, T::FILE, &file)?,
                None => return Ok(false),
            }
            self.on_disk = Some(file);
        }
        Ok(true)
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let mut file = serde_json::to_vec(&Envelope { version: T::VERSION, save: &self.save })?;
        file.push(b'\n');
        if self.on_disk.as_ref() != Some(&file) || !folder.join(T::FILE).exists() {
            files::replace(&folder.join(T::FILE), &file)?;
        }
        self.on_disk = Some(file);
        Ok(())
    }
}

impl<T> Deref for SaveFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.save
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::common::storage::home::Notice;

    impl Save for Vec<u8> {
        const FILE: &'static str = "wins.json";
        const VERSION: u32 = 1;

        fn is_possible(&self) -> bool {
            !self.contains(&0)
        }
    }

    fn open(folder: &Path) -> (SaveFile<Vec<u8>>, Home) {
        let mut home = Home::new(Some(folder.into()));
        (SaveFile::open(&mut home), home)
    }

    #[test]
    fn two_copies_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let mut copies = [open(folder.path()), open(folder.path())];
        for win in 1..=4 {
            let (save, home) = &mut copies[usize::from(win % 2)];
            save.change(home, |wins| wins.push(win));
        }
        assert_eq!(*open(folder.path()).0, [1, 2, 3, 4]);
    }

    #[test]
    fn a_damaged_or_impossible_save_is_set_aside_once() {
        for damaged in [r#"{"version":1,"save":[1,"#, r#"{"version":1,"save":[0]}"#, ""] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("wins.json"), damaged).unwrap();
            let (_, home) = open(folder.path());
            let [Notice::Damaged { kept_as, .. }] = &home.notices[..] else { panic!("{damaged}") };
            assert_eq!(fs::read_to_string(kept_as).unwrap(), damaged);
            assert_eq!(open(folder.path()).1.notices, []);
        }
    }

    #[test]
    fn a_later_save_is_left_alone_and_the_game_plays_on() {
        let (folder, later) = (tempfile::tempdir().unwrap(), r#"{"version":2,"save":"new"}"#);
        fs::write(folder.path().join("wins.json"), later).unwrap();
        let (mut save, mut home) = open(folder.path());
        save.change(&mut home, |wins| wins.push(1));
        assert!(*save == [1] && matches!(home.notices[..], [Notice::LeftAlone { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join("wins.json")).unwrap(), later);
    }

    #[test]
    fn what_could_not_be_saved_is_saved_with_the_next_change() {
        let folder = tempfile::tempdir().unwrap();
        let blocked = folder.path().join("home");
        fs::write(&blocked, "in the way").unwrap();
        let (mut save, mut home) = open(&blocked);
        save.change(&mut home, |wins| wins.push(1));
        fs::remove_file(&blocked).unwrap();
        save.change(&mut home, |wins| wins.push(2));
        assert_eq!(*open(&blocked).0, [1, 2]);
    }
}
