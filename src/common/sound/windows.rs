//! Hands WAV files in memory to winmm, which plays one at a time.

use std::ffi::c_void;
use std::ptr;

use super::{Sound, synth};

const SND_ASYNC: u32 = 0x1;
const SND_NODEFAULT: u32 = 0x2;
const SND_MEMORY: u32 = 0x4;

#[link(name = "winmm")]
unsafe extern "system" {
    fn PlaySoundW(sound: *const c_void, module: *mut c_void, flags: u32) -> i32;
}

#[derive(Default)]
pub struct Device {
    /// winmm reads from this for as long as it plays.
    playing: Vec<u8>,
}

impl Device {
    /// There is never a process to reap.
    pub fn is_busy(&mut self) -> bool {
        false
    }

    pub fn play(&mut self, sound: Sound) {
        self.hush();
        self.playing = synth::wav(sound);
        let flags = SND_MEMORY | SND_ASYNC | SND_NODEFAULT;
        // SAFETY: this is a whole WAV file, and `hush` is called before it is replaced or dropped.
        unsafe { PlaySoundW(self.playing.as_ptr().cast(), ptr::null_mut(), flags) };
    }

    pub fn hush(&mut self) {
        // SAFETY: a null sound means "stop".
        unsafe { PlaySoundW(ptr::null(), ptr::null_mut(), 0) };
    }
}
