//! Sound: made in code, and played by the system's own means on a thread beside the loop.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod device;
pub mod synth;

use std::fmt;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use device::Device;
use synth::{Note, phrase};

/// Each game keeps its own, as constants.
#[derive(Clone, Copy)]
pub struct Sound {
    /// Names its file, so no two may share one.
    pub name: &'static str,
    pub notes: fn() -> Vec<Note>,
}

pub const CHIME: Sound = Sound { name: "chime", notes: || phrase(&[79, 86], 0.06, 0.15, 0.25) };

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Play(Sound),
    Hush,
}

/// What has been asked for since the loop last looked.
#[derive(Default)]
pub struct Sounds(pub Vec<Cue>);

impl Sounds {
    pub fn play(&mut self, sound: Sound) {
        self.0.push(Cue::Play(sound));
    }

    pub fn hush(&mut self) {
        self.0.push(Cue::Hush);
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// Dropping it stops whatever is playing.
pub struct Speaker {
    /// `None` if the system refused a thread.
    line: Option<(SyncSender<Cue>, JoinHandle<()>)>,
}

impl Speaker {
    pub fn new() -> Speaker {
        let (sender, cues) = mpsc::sync_channel(8);
        let thread = thread::Builder::new().spawn(move || serve(Device::default(), &cues));
        Speaker { line: thread.ok().map(|thread| (sender, thread)) }
    }

    /// Never waits: a sound that would be late is dropped.
    pub fn cue(&self, cue: Cue) {
        if let Some((sender, _)) = &self.line {
            _ = sender.try_send(cue);
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.line.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

fn serve(mut device: Device, cues: &Receiver<Cue>) {
    loop {
        let timeout = if device.is_busy() { Duration::from_millis(100) } else { Duration::MAX };
        match cues.recv_timeout(timeout) {
            Ok(Cue::Play(sound)) => device.play(sound),
            Ok(Cue::Hush) => device.hush(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return device.hush(),
        }
    }
}
