//! Hands WAV files to a player found on PATH.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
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
/// A player that is still running this long after its sound should have ended has hung.
const GRACE: Duration = Duration::from_secs(2);
/// Once each player has failed so often in a row, as with no sound card, they are tried seldom.
const TRIES: usize = 3;
const REST: Duration = Duration::from_secs(10);

pub struct Device {
    players: Vec<(PathBuf, &'static [&'static str])>,
    rota: Rota,
    playing: Vec<Playing>,
    /// Not every player reads standard input.
    folder: Option<TempDir>,
}

struct Playing {
    process: Child,
    player: usize,
    hung_at: Instant,
}

/// Whose turn it is. A player that fails gives way to the next, and its turn comes round again.
struct Rota {
    players: usize,
    in_use: usize,
    failures_in_a_row: usize,
    rests_until: Option<Instant>,
}

impl Rota {
    fn of(players: usize) -> Rota {
        Rota { players, in_use: 0, failures_in_a_row: 0, rests_until: None }
    }

    fn player(&self, now: Instant) -> Option<usize> {
        self.rests_until.is_none_or(|then| then <= now).then_some(self.in_use)
    }

    fn worked(&mut self, player: usize) {
        *self = Rota { in_use: player, ..Rota::of(self.players) };
    }

    fn failed(&mut self, player: usize, now: Instant) {
        if player == self.in_use {
            self.in_use = (player + 1) % self.players;
            self.failures_in_a_row += 1;
            let is_hopeless = self.failures_in_a_row >= TRIES * self.players;
            self.rests_until = (is_hopeless && self.in_use == 0).then_some(now + REST);
        }
    }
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
        let rota = Rota::of(players.len());
        (!players.is_empty()).then_some(Device { players, rota, playing: Vec::new(), folder: None })
    }

    /// Also reaps the players that have finished, and ends those that have hung.
    pub fn is_busy(&mut self) -> bool {
        let (now, mut failed) = (Instant::now(), None);
        self.playing.retain_mut(|playing| {
            match playing.process.try_wait() {
                Ok(None) if now < playing.hung_at => return true,
                Ok(Some(status)) if status.success() => self.rota.worked(playing.player),
                _ => failed = Some(playing.player),
            }
            false
        });
        if let Some(player) = failed {
            // Its other sounds would only fail too, and be counted again.
            self.playing.retain(|playing| playing.player != player);
            self.rota.failed(player, now);
        }
        !self.playing.is_empty()
    }

    pub fn play(&mut self, sound: Sound) {
        let has_room = self.playing.len() < MOST_AT_ONCE;
        if let Some(player) = self.rota.player(Instant::now()).filter(|_| has_room) {
            match self.start(player, sound) {
                Ok(playing) => self.playing.push(playing),
                Err(_) => self.rota.failed(player, Instant::now()),
            }
        }
    }

    pub fn hush(&mut self) {
        self.playing.clear();
    }

    fn start(&mut self, player: usize, sound: Sound) -> io::Result<Playing> {
        // Over a long sitting the system may clean the folder away.
        let folder = match &self.folder {
            Some(folder) if folder.path().exists() => folder,
            _ => self.folder.insert(TempDir::with_prefix("gravity-maze-")?),
        };
        let file = folder.path().join(format!("{}.wav", sound.name));
        if !file.exists() {
            fs::write(&file, synth::wav(sound)).inspect_err(|_| _ = fs::remove_file(&file))?;
        }
        let hung_at = Instant::now() + synth::length_of_wav(fs::metadata(&file)?.len()) + GRACE;
        let (program, arguments) = &self.players[player];
        let process = Command::new(program)
            .args(*arguments)
            .arg(file)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Playing { process, player, hung_at })
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn is_program(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_that_keep_failing_take_turns_and_are_then_tried_seldom() {
        let (now, mut rota) = (Instant::now(), Rota::of(2));
        let mut fail_all = |now| {
            let fail = || rota.player(now).inspect(|&player| rota.failed(player, now));
            std::iter::from_fn(fail).collect::<Vec<_>>()
        };
        assert_eq!(fail_all(now), [0, 1, 0, 1, 0, 1]);
        assert_eq!(fail_all(now + REST / 2), [0; 0]);
        assert_eq!(fail_all(now + REST), [0, 1]);

        rota.worked(1);
        rota.failed(1, now);
        assert_eq!(rota.player(now), Some(0), "one success wipes the slate");
    }
}
