//! Hands WAV files to a player found on PATH.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, io};

use tempfile::TempDir;

use super::{Sound, synth};

/// In order of preference, each with the arguments that go before the file.
const PLAYERS: [(&str, &[&str]); 6] = [
    ("afplay", &[]),
    ("pw-play", &[]),
    ("paplay", &[]),
    ("aplay", &["-q"]),
    ("play", &["-q"]),
    ("ffplay", &["-nodisp", "-autoexit", "-loglevel", "quiet"]),
];
const MOST_AT_ONCE: usize = 4;

pub struct Device {
    /// The first is in use. One that fails, as it does with no sound card, is struck off.
    players: Vec<(PathBuf, &'static [&'static str])>,
    playing: Vec<Child>,
    /// Not every player reads standard input.
    folder: Option<TempDir>,
}

impl Device {
    pub fn find() -> Option<Device> {
        // A relative entry would run whatever lies in the folder that the game was started from.
        let folders: Vec<PathBuf> =
            env::split_paths(&env::var_os("PATH")?).filter(|folder| folder.is_absolute()).collect();
        let locate = |(name, arguments)| {
            Some((
                folders.iter().map(|folder| folder.join(name)).find(|path| is_program(path))?,
                arguments,
            ))
        };
        let players: Vec<_> = PLAYERS.into_iter().filter_map(locate).collect();
        (!players.is_empty()).then_some(Device { players, playing: Vec::new(), folder: None })
    }

    /// Also reaps the players that have finished.
    pub fn is_busy(&mut self) -> bool {
        let mut has_failed = false;
        self.playing.retain_mut(|child| {
            let status = child.try_wait().ok().flatten();
            has_failed |= status.is_some_and(|status| status.code().is_some_and(|code| code != 0));
            status.is_none()
        });
        if has_failed {
            self.strike_off();
        }
        !self.playing.is_empty()
    }

    pub fn play(&mut self, sound: Sound) {
        if self.playing.len() < MOST_AT_ONCE && !self.players.is_empty() {
            match self.start(sound) {
                Ok(child) => self.playing.push(child),
                Err(_) => self.strike_off(),
            }
        }
    }

    pub fn hush(&mut self) {
        for mut child in self.playing.drain(..) {
            _ = child.kill();
            _ = child.wait();
        }
    }

    fn strike_off(&mut self) {
        self.hush();
        self.players.remove(0);
    }

    fn start(&mut self, sound: Sound) -> io::Result<Child> {
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(TempDir::with_prefix("gravity-maze-")?),
        };
        let file = folder.path().join(format!("{sound:?}.wav").to_lowercase());
        if !file.exists() {
            fs::write(&file, synth::wav(sound))?;
        }
        let (player, arguments) = &self.players[0];
        let mut command = Command::new(player);
        command
            .args(*arguments)
            .arg(file)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    }
}

fn is_program(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}
