//! The sounds themselves: a few plucked notes and slides each.
//!
//! Nothing here calls `sin` or `exp`, which would load the C maths library into every run.

use super::Sound;

const RATE: u32 = 22_050;
/// The ratio of two pitches a hundredth of a semitone apart.
const CENT: f32 = 1.000_577_8;

#[derive(Clone, Copy)]
enum Voice {
    /// A sine with a little of its octave, like a music box.
    Bell,
    Buzz,
    Noise,
}

/// Times are in seconds. Pitches are MIDI numbers, where 69 is the A at 440 Hz.
struct Note {
    voice: Voice,
    start: f32,
    length: f32,
    from: f32,
    to: f32,
    loudness: f32,
}

fn slide(voice: Voice, from: f32, to: f32, length: f32, loudness: f32) -> Note {
    Note { voice, start: 0.0, length, from, to, loudness }
}

/// A bell on each beat; 0 is a rest.
fn phrase(pitches: &[u8], beat: f32, ring: f32, loudness: f32) -> Vec<Note> {
    let sounded = pitches.iter().enumerate().filter(|&(_, &pitch)| pitch != 0);
    let note = |(index, &pitch): (usize, &u8)| Note {
        start: index as f32 * beat,
        ..slide(Voice::Bell, pitch.into(), pitch.into(), ring, loudness)
    };
    sounded.map(note).collect()
}

/// A waltz that keeps tumbling downstairs and climbing back.
fn tune() -> Vec<Note> {
    #[rustfmt::skip]
    const MELODY: [u8; 48] = [
        81, 0, 77, 74, 69, 0,   70, 74, 77, 82, 0, 0,   79, 0, 76, 72, 67, 0,   69, 72, 77, 81, 0, 0,
        82, 81, 79, 74, 70, 0,  81, 79, 77, 74, 69, 0,  76, 77, 79, 73, 76, 0,  74, 0, 0, 86, 0, 0,
    ];
    #[rustfmt::skip]
    const BASS: [u8; 24] = [
        50, 57, 62,  46, 53, 58,  48, 55, 60,  41, 53, 57,
        43, 55, 58,  50, 57, 62,  45, 55, 61,  50, 57, 0,
    ];
    let mut notes = phrase(&MELODY, 0.16, 0.5, 0.22);
    notes.extend(phrase(&BASS, 0.32, 0.6, 0.15));
    notes
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Turn => vec![slide(Voice::Bell, 62.0, 74.0, 0.08, 0.25)],
        Sound::Land => vec![slide(Voice::Bell, 52.0, 40.0, 0.07, 0.35)],
        Sound::PickUp => phrase(&[79, 86], 0.06, 0.15, 0.25),
        Sound::Bomb => vec![
            slide(Voice::Noise, 105.0, 60.0, 0.4, 0.35),
            slide(Voice::Bell, 45.0, 26.0, 0.35, 0.4),
        ],
        Sound::Freeze => phrase(&[100, 95, 98, 93, 88], 0.05, 0.22, 0.15),
        Sound::Hit => vec![
            slide(Voice::Buzz, 62.0, 36.0, 0.45, 0.2),
            slide(Voice::Noise, 110.0, 90.0, 0.1, 0.25),
        ],
        Sound::Clear => phrase(&[74, 78, 81, 86, 0, 81, 90], 0.08, 0.35, 0.22),
        Sound::Tune => tune(),
    }
}

fn samples(sound: Sound) -> Vec<i16> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut mix: Vec<i16> = Vec::new();
    for note in notes(sound) {
        let (first, length) = (count(note.start), count(note.length));
        mix.resize(mix.len().max(first + length), 0);
        let mut cycles = 0.0;
        for (index, sample) in mix[first..first + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            let pitch = note.from + (note.to - note.from) * progress;
            cycles += 440.0 * CENT.powi(((pitch - 69.0) * 100.0) as i32) / RATE as f32;
            // Rising for a moment and dying right away keeps both ends from clicking.
            let envelope = (index as f32 / count(0.004) as f32).min(1.0) * (1.0 - progress).powi(2);
            let level = wave(note.voice, cycles) * envelope * note.loudness;
            *sample = sample.saturating_add((level * f32::from(i16::MAX)) as i16);
        }
    }
    mix
}

/// Rises from -1 to 1 in each cycle.
fn saw(cycles: f32) -> f32 {
    (cycles - cycles as u32 as f32) * 2.0 - 1.0
}

/// Two arcs of a parabola, which the ear can hardly tell from the real thing.
fn sine(cycles: f32) -> f32 {
    -4.0 * saw(cycles) * (1.0 - saw(cycles).abs())
}

fn wave(voice: Voice, cycles: f32) -> f32 {
    match voice {
        Voice::Bell => 0.8 * sine(cycles) + 0.2 * sine(cycles * 2.0),
        Voice::Buzz => saw(cycles),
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

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    const ALL: [Sound; 8] = [Turn, Land, PickUp, Bomb, Freeze, Hit, Clear, Tune];

    #[test]
    fn every_sound_is_audible_unclipped_and_without_a_click() {
        for sound in ALL {
            let samples = samples(sound);
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((4000..30_000).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!([samples[0], samples[samples.len() - 1]], [0, 0], "{sound:?}");
            assert!(sound == Tune || samples.len() < RATE as usize, "{sound:?} is not short");
        }
    }

    #[test]
    fn the_pick_up_starts_on_its_note() {
        // G5 is 784 Hz, which is 39 cycles in a twentieth of a second.
        let samples = &samples(PickUp)[..RATE as usize / 20];
        assert_eq!(samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count(), 39);
    }

    #[test]
    fn the_wav_header_describes_its_samples() {
        let wav = wav(Turn);
        let number = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!([&wav[..4], &wav[8..16], &wav[36..40]], [&b"RIFF"[..], b"WAVEfmt ", b"data"]);
        assert_eq!([number(4), number(24), number(40)], [wav.len() - 8, 22_050, wav.len() - 44]);
    }
}
