//! Turns a few plucked notes and slides into a WAV file.

use std::f32::consts::TAU;

use super::Sound;

const RATE: u32 = 22_050;

#[derive(Clone, Copy)]
pub enum Voice {
    /// A sine with a little of its octave, like a music box.
    Bell,
    Buzz,
    Noise,
}

/// Times are in seconds. Pitches are MIDI numbers, where 69 is the A at 440 Hz.
pub struct Note {
    voice: Voice,
    pub start: f32,
    length: f32,
    from: f32,
    to: f32,
    loudness: f32,
}

pub fn slide(voice: Voice, from: f32, to: f32, length: f32, loudness: f32) -> Note {
    Note { voice, start: 0.0, length, from, to, loudness }
}

/// A bell on each beat; 0 is a rest.
pub fn phrase(pitches: &[u8], beat: f32, ring: f32, loudness: f32) -> Vec<Note> {
    let sounded = pitches.iter().enumerate().filter(|&(_, &pitch)| pitch != 0);
    let note = |(index, &pitch): (usize, &u8)| Note {
        start: index as f32 * beat,
        ..slide(Voice::Bell, pitch.into(), pitch.into(), ring, loudness)
    };
    sounded.map(note).collect()
}

fn samples(sound: Sound) -> Vec<i16> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut mix: Vec<i16> = Vec::new();
    for note in (sound.notes)() {
        let (first, length) = (count(note.start), count(note.length));
        mix.resize(mix.len().max(first + length), 0);
        let mut cycles = 0.0;
        for (index, sample) in mix[first..first + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            let pitch = note.from + (note.to - note.from) * progress;
            cycles += 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f32;
            // Rising for a moment and dying right away keeps both ends from clicking.
            let envelope = (index as f32 / count(0.004) as f32).min(1.0) * (1.0 - progress).powi(2);
            let level = wave(note.voice, cycles) * envelope * note.loudness;
            *sample = sample.saturating_add((level * f32::from(i16::MAX)) as i16);
        }
    }
    mix
}

fn wave(voice: Voice, cycles: f32) -> f32 {
    match voice {
        Voice::Bell => 0.8 * (cycles * TAU).sin() + 0.2 * (cycles * 2.0 * TAU).sin(),
        Voice::Buzz => cycles.fract() * 2.0 - 1.0,
        // A new level each cycle, from a hash, so that falling pitch turns a hiss into a rumble.
        Voice::Noise => {
            let scrambled = (cycles as u32).wrapping_mul(0x9e37_79b9);
            (scrambled ^ scrambled >> 15).wrapping_mul(0x85eb_ca6b) as i32 as f32 / i32::MAX as f32
        }
    }
}

/// A whole WAV file: one channel of 16-bit samples.
pub fn wav(sound: Sound) -> Vec<u8> {
    let data: Vec<u8> = samples(sound).into_iter().flat_map(i16::to_le_bytes).collect();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let (pcm_mono, two_bytes_of_16_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let format = [pcm_mono, RATE.to_le_bytes(), (RATE * 2).to_le_bytes(), two_bytes_of_16_bits];
    let body = [b"WAVE".to_vec(), chunk(b"fmt ", format.as_flattened()), chunk(b"data", &data)];
    chunk(b"RIFF", &body.concat())
}

/// How long a file of so many bytes from [`wav`] plays.
#[cfg(unix)]
pub fn length_of_wav(bytes: u64) -> std::time::Duration {
    std::time::Duration::from_secs(bytes) / (RATE * 2)
}

/// Panics unless the sound is audible, unclipped and without a click. Gives its length in seconds.
#[cfg(test)]
pub fn assert_clean(sound: Sound) -> f32 {
    let samples = samples(sound);
    let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
    assert!((4000..30_000).contains(&peak), "{sound:?} peaks at {peak}");
    assert_eq!([samples[0], samples[samples.len() - 1]], [0, 0], "{sound:?}");
    samples.len() as f32 / RATE as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::sound::CHIME;

    #[test]
    fn the_chime_starts_on_its_note() {
        // G5 is 784 Hz, which is 39 cycles in a twentieth of a second.
        let samples = &samples(CHIME)[..RATE as usize / 20];
        assert_eq!(samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count(), 39);
    }

    #[test]
    fn the_wav_header_describes_its_samples() {
        let wav = wav(CHIME);
        let number = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!([&wav[..4], &wav[8..16], &wav[36..40]], [&b"RIFF"[..], b"WAVEfmt ", b"data"]);
        assert_eq!([number(4), number(24), number(40)], [wav.len() - 8, 22_050, wav.len() - 44]);
    }
}
