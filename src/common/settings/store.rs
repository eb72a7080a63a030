//! Keeps the settings in the data folder.

use super::Settings;
use super::file::{SETTINGS_BYTES, SettingsFile};
use super::keys::Controls;
use crate::common::storage::files;
use crate::common::storage::home::{Home, Notice, Rescued};
use crate::common::text::encoding;

pub const FILE: &str = "settings.txt";
const MOST_WARNINGS: usize = 3;

/// Writes nothing, unless the file is damaged.
pub fn load(home: &mut Home, controls: Controls) -> Settings {
    let file = home.attempt(|_, folder| files::read_if_there(&folder.join(FILE), SETTINGS_BYTES));
    let read = SettingsFile::read(&file.flatten().unwrap_or_default(), controls);
    let read = home.unless_left_alone(FILE, read).unwrap_or(SettingsFile::empty(controls));
    if read.is_damaged {
        save(home, controls, |_| ());
    } else {
        let warning = |problem| Notice::Warning { file: FILE, problem };
        home.notices.extend(read.warnings.into_iter().take(MOST_WARNINGS).map(warning));
    }
    read.settings
}

/// Makes the change to the file as it now is, which another copy of the game may have changed.
pub fn save(home: &mut Home, controls: Controls, change: impl Fn(&mut Settings)) {
    home.attempt(|home, folder| {
        let (_lock, path) = (files::lock(folder)?, folder.join(FILE));
        let file = files::read_if_there(&path, SETTINGS_BYTES)?.unwrap_or_default();
        let Some(read) = home.unless_left_alone(FILE, SettingsFile::read(&file, controls)) else {
            return Ok(());
        };
        if read.is_damaged {
            let is_blank = read.settings == Settings::new(controls);
            let rescued = if is_blank { Rescued::Nothing } else { Rescued::WhatCouldBeRead };
            home.back_up(folder, FILE, &file, rescued)?;
        } else if encoding::is_guessed(&file) {
            files::back_up(&path, "original", &file)?;
        }
        let mut settings = read.settings;
        change(&mut settings);
        files::replace(&path, read.with(&settings).as_bytes())
    });
}
