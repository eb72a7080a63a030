//! Hands WAV files to the first player on PATH that works.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io};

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

#[derive(Default)]
pub struct Device {
    /// An index into [`PLAYERS`], or past its end once all have failed.
    player: usize,
    /// A player that has worked is kept, though it may fail now and then.
    has_worked: bool,
    playing: Vec<Playing>,
    /// Not every player reads standard input.
    folder: Option<TempDir>,
}

struct Playing {
    sound: Sound,
    process: Child,
    hung_at: Instant,
}

impl Device {
    /// Also reaps the players that have finished, and ends those that have hung.
    pub fn is_busy(&mut self) -> bool {
        let mut failed = None;
        self.playing.retain_mut(|playing| {
            match playing.process.try_wait() {
                Ok(None) if Instant::now() < playing.hung_at => return true,
                Ok(Some(status)) if status.success() => self.has_worked = true,
                _ => failed = Some(playing.sound),
            }
            false
        });
        if let Some(sound) = failed.filter(|_| !self.has_worked) {
            self.player += 1;
            self.hush();
            self.play(sound);
        }
        !self.playing.is_empty()
    }

    pub fn play(&mut self, sound: Sound) {
        while self.player < PLAYERS.len() && self.playing.len() < MOST_AT_ONCE {
            match self.start(sound) {
                Ok(playing) => return self.playing.push(playing),
                Err(_) if self.has_worked => return,
                Err(_) => self.player += 1,
            }
        }
    }

    pub fn hush(&mut self) {
        self.playing.clear();
    }

    fn start(&mut self, sound: Sound) -> io::Result<Playing> {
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
        let (program, arguments) = PLAYERS[self.player];
        let process = Command::new(program)
            .args(arguments)
            .arg(file)
            // With `.` on PATH, a file named `play` where the game was started must not be run.
            .current_dir(folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Playing { sound, process, hung_at })
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
