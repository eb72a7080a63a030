//! The settings file: `key: value` lines that a person may edit.

use super::keys::{self, Controls, NAMED_KEYS};
use super::listed::Listed;
use super::name::Name;
use super::{CHOICES, Choice, Settings, Switch};
use crate::common::text::encoding;
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::key_value::{self, Pair};
use crate::common::text::lang::text;

pub const FORMAT_VERSION: u32 = 1;
pub const SETTINGS_BYTES: Limit = Limit::kib(64, text("a settings file", "설정 파일"));

#[derive(Clone, Copy)]
enum Setting {
    Version,
    Choice(Choice),
    Key(usize, &'static str),
    Player,
    ColorsChosen,
}

#[derive(Debug)]
pub struct SettingsFile {
    pub settings: Settings,
    /// Lines that were passed over. They stay in the file, for the player to mend.
    pub warnings: Vec<Problem>,
    /// Part of it is not text, and cannot be written back.
    pub is_damaged: bool,
    lines: Vec<String>,
}

impl Setting {
    fn all(controls: Controls) -> impl Iterator<Item = Setting> {
        let choices = CHOICES.iter().copied().map(Setting::Choice);
        let keys = controls.iter().enumerate().map(|(index, of)| Setting::Key(index, of.setting));
        [Setting::Version]
            .into_iter()
            .chain(choices)
            .chain(keys)
            .chain([Setting::Player, Setting::ColorsChosen])
    }

    fn key(self) -> &'static str {
        match self {
            Setting::Version => "version",
            Setting::Choice(choice) => choice.key,
            Setting::Key(_, setting) => setting,
            Setting::Player => "player",
            Setting::ColorsChosen => "colors.chosen",
        }
    }

    fn named(key: &str, controls: Controls) -> Option<Setting> {
        let key = key_value::bare(key).replace("colour", "color");
        let spellings = [format!("key{key}"), format!("{key}s"), format!("{key}uage"), key];
        Setting::all(controls).find(|setting| spellings.contains(&key_value::bare(setting.key())))
    }

    fn value(self, settings: &Settings) -> String {
        match self {
            Setting::Version => FORMAT_VERSION.to_string(),
            Setting::Player => settings.player.to_string(),
            Setting::ColorsChosen => if settings.has_chosen_colors { "yes" } else { "no" }.into(),
            Setting::Choice(choice) => choice.word(*settings).into(),
            Setting::Key(command, _) => {
                keys::name_of(settings.keys.key(command)).unwrap_or_default()
            }
        }
    }

    fn set(self, settings: &mut Settings, value: &str) -> Result<(), Fault> {
        let refusal = |allowed| Fault::BadValue { key: self.key(), value: value.into(), allowed };
        match self {
            Setting::Version => key_value::check_version(value, FORMAT_VERSION),
            Setting::Choice(choice) => {
                let dial = (choice.dial)(settings);
                dial.set(value).then_some(()).ok_or_else(|| refusal(dial.all_words().join(", ")))
            }
            Setting::Player => Name::new(value).map(|name| settings.player = name),
            Setting::ColorsChosen => {
                let switch = Switch::understand(value).ok_or_else(|| refusal("yes, no".into()));
                switch.map(|switch| settings.has_chosen_colors = switch == Switch::On)
            }
            Setting::Key(command, _) => match keys::key_named(value) {
                Some(key) if settings.keys.bind(command, key) => Ok(()),
                _ => Err(refusal(format!(
                    "a-l, n-z, 1-9, {}",
                    NAMED_KEYS.map(|(name, _)| name).join(", ")
                ))),
            },
        }
    }
}

/// A `key: value` line, with its setting if the key is known.
fn setting(line: &str, controls: Controls) -> Option<(Pair<'_>, Option<Setting>)> {
    let forgot_colon = || {
        key_value::pair_without_colon(line)
            .filter(|pair| Setting::named(pair.key, controls).is_some())
    };
    key_value::pair(line)
        .or_else(forgot_colon)
        .map(|pair| (pair, Setting::named(pair.key, controls)))
}

impl SettingsFile {
    pub fn empty(controls: Controls) -> SettingsFile {
        let settings = Settings::new(controls);
        SettingsFile { settings, warnings: Vec::new(), is_damaged: false, lines: Vec::new() }
    }

    /// Fails only if the file is too large or from a later version.
    pub fn read(file: &[u8], controls: Controls) -> Result<SettingsFile, Problem> {
        let text = encoding::decode(file, SETTINGS_BYTES)?;
        let mut read = SettingsFile::empty(controls);
        read.warnings.extend(encoding::warning(file));
        let mut is_above_settings = true;
        for (line, number) in text.lines().zip(1..) {
            if line.contains(|c: char| c.is_control() && c != '\t') {
                read.is_damaged = true;
                continue;
            }
            read.lines.push(line.into());
            let is_remark =
                key_value::split_comment(line).0.is_empty() || key_value::is_comment(line);
            let problem = match setting(line, controls) {
                None if is_remark || is_above_settings => continue,
                None => Some(Fault::NotAPair.at(number, 1)),
                Some((pair, None)) => {
                    let known =
                        Setting::all(controls).map(Setting::key).collect::<Vec<_>>().join(", ");
                    Some(
                        Fault::UnknownKey { key: pair.key.into(), known }
                            .at(number, pair.key_column),
                    )
                }
                Some((pair, Some(setting))) => {
                    is_above_settings = false;
                    let set =
                        setting.set(&mut read.settings, key_value::split_comment(pair.value).0);
                    set.err().map(|fault| fault.at(number, pair.value_column))
                }
            };
            match problem {
                Some(later @ Problem { fault: Fault::LaterVersion { .. }, .. }) => {
                    return Err(later);
                }
                problem => read.warnings.extend(problem),
            }
        }
        Ok(read)
    }

    /// The file with these settings in it. Only the lines that change are touched, and any
    /// setting that it lacked is added, so that there is something to edit.
    pub fn with(&self, settings: &Settings) -> String {
        let (mut lines, controls) = (self.lines.clone(), settings.keys.controls);
        for wanted in Setting::all(controls) {
            let value = wanted.value(settings);
            let mut is_there = false;
            for line in &mut lines {
                let Some((pair, _)) = setting(line, controls)
                    .filter(|&(_, found)| found.map(Setting::key) == Some(wanted.key()))
                else {
                    continue;
                };
                is_there = true;
                // One key's line can move another command's key, so they are written as a set.
                let is_stale = match wanted {
                    Setting::Key(..) => settings.keys != self.settings.keys,
                    _ => value != wanted.value(&self.settings),
                };
                if is_stale {
                    let comment = key_value::split_comment(pair.value).1;
                    *line = format!("{}: {value} {comment}", wanted.key()).trim_end().into();
                }
            }
            let is_idle = match wanted {
                Setting::Player => settings.player.is_empty(),
                Setting::ColorsChosen => !settings.has_chosen_colors,
                _ => false,
            };
            if !is_there && !is_idle {
                lines.push(format!("{}: {value}", wanted.key()));
            }
        }
        lines.join("\n") + "\n"
    }
}
