//! The settings file, with the maze's controls in it.

use crate::common::console::key::Key;
use crate::common::settings::file::SettingsFile;
use crate::common::settings::keys::{Bindings, CHEAT, MUTE};
use crate::common::settings::{Colors, Language, Speed};
use crate::common::text::fault::Fault;
use crate::maze::controls::CONTROLS;
use crate::maze::controls::Command;

fn read(text: &str) -> SettingsFile {
    SettingsFile::read(text.as_bytes(), CONTROLS).unwrap()
}

#[test]
fn a_hand_edited_file_is_understood() {
    let text = "\u{feff}My settings\r\n# mine\r\n  LANG = Korean\r\nColours: Colour Blind ; easier\r\nspeed \"fast\"\r\nsound: no\r\nKey Left = A\r\nbomb: Down Arrow";
    let SettingsFile { settings, warnings, .. } = read(text);
    assert_eq!(warnings, []);
    assert_eq!((settings.language, settings.colors), (Language::Korean, Colors::ColorBlind));
    assert_eq!((settings.speed, settings.has_sound()), (Speed::Fast, false));
    assert_eq!(
        [Command::Left, Command::Bomb].map(|command| settings.keys.key(command)),
        [Key::Char('a'), Key::Down]
    );
}

#[test]
fn a_wrong_line_costs_only_itself() {
    let file = read("speed: ludicrous\nvolume: 11\nkey.left: 0\nsound: off\n");
    let places: Vec<_> =
        file.warnings.iter().map(|warning| (warning.line, warning.column)).collect();
    assert_eq!(places, [(1, 8), (2, 1), (3, 11)]);
    assert!(!file.settings.has_sound());
}

#[test]
fn a_later_version_is_refused_as_such() {
    let fault = SettingsFile::read(b"speed: warp\nversion: 2", CONTROLS).unwrap_err().fault;
    assert_eq!(fault, Fault::LaterVersion { found: 2, known: 1 });
}

#[test]
fn saving_changes_one_line_and_keeps_the_rest() {
    let file = read("; mine\nSPEED = slow ; for now\nvolume: 11\nSound = No\n");
    let mut settings = file.settings;
    settings.speed = Speed::Fast;
    let saved = file.with(&settings);
    assert!(
        saved.starts_with("; mine\nspeed: fast ; for now\nvolume: 11\nSound = No\nversion: 1\n"),
        "{saved}"
    );
    assert_eq!(read(&saved).settings, settings);
}

#[test]
fn every_key_that_can_be_bound_survives_the_file() {
    let mut file = read("");
    let keys =
        (' '..='~').chain(['é', 'ß']).map(Key::Char).chain([Key::Left, Key::PageUp, Key::Tab]);
    for (key, command) in keys.zip(Command::ALL.into_iter().cycle()) {
        let mut settings = file.settings;
        assert_eq!(settings.keys.bind(command, key), ![CHEAT, MUTE].contains(&key.struck()));
        file = read(&file.with(&settings));
        assert_eq!((&file.settings, &file.warnings[..]), (&settings, &[][..]), "{key:?}");
    }
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut keys = Bindings::new(CONTROLS);
    keys.bind(Command::Left, Key::Right);
    assert_eq!(
        [Key::Right, Key::Left].map(|key| keys.command(key)),
        [Some(Command::Left), Some(Command::Right)]
    );
}
