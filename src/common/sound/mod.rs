//! Sound: made in code, and played by the system's own means on a thread beside the loop.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod device;
mod synth;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use device::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Turn,
    Land,
    PickUp,
    Bomb,
    Freeze,
    Hit,
    Clear,
    Tune,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Play(Sound),
    Hush,
}

/// Dropping it stops whatever is playing.
pub struct Speaker {
    /// `None` on a system with nothing to play sound with.
    line: Option<(SyncSender<Cue>, JoinHandle<()>)>,
}

impl Speaker {
    pub fn new() -> Speaker {
        let start = |device| {
            let (sender, cues) = mpsc::sync_channel(8);
            Some((sender, thread::Builder::new().spawn(move || serve(device, &cues)).ok()?))
        };
        Speaker { line: Device::find().and_then(start) }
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
        let patience = if device.is_busy() { Duration::from_millis(100) } else { Duration::MAX };
        match cues.recv_timeout(patience) {
            Ok(Cue::Play(sound)) => device.play(sound),
            Ok(Cue::Hush) => device.hush(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return device.hush(),
        }
    }
}
