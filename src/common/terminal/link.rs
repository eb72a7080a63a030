//! Tells when the terminal has fallen behind, so that frames are dropped and not queued.
//!
//! A write returns as soon as the system has the bytes, and ssh will hold minutes of them. So the
//! terminal is asked a question after each sizable frame, and its answer shows how far it has got.
//! With one that never answers, all there is to go by is a write that blocks.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// "Are you there?" Terminals have answered it since the VT100.
pub const QUESTION: &[u8] = b"\x1b[5n";
const BYTES_BETWEEN_QUESTIONS: usize = 1024;
/// Beyond the round trip: an answer is prompt, or late, or not coming.
#[cfg(any(unix, test))]
const PROMPT: Duration = Duration::from_millis(30);
const LATE: Duration = Duration::from_millis(100);
const LOST: Duration = Duration::from_secs(10);
/// A write that takes this long has waited for about so many bytes to drain from the system's
/// buffer. That gives the link's speed, which is believed for a minute.
const BLOCKED: Duration = Duration::from_millis(250);
const BUFFERED_BYTES: u32 = 16 << 10;
const BELIEVED_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Link {
    /// When each question that awaits its answer was asked, oldest first.
    asked: VecDeque<Instant>,
    unasked_bytes: usize,
    /// The quickest answer so far. `None` for a terminal that has never answered.
    round_trip: Option<Duration>,
    is_slow: bool,
    guess: Option<Guess>,
}

struct Guess {
    made_at: Instant,
    time_a_byte: Duration,
    /// When all that has been written should have arrived.
    clear_at: Instant,
}

impl Link {
    /// Notes that these bytes are being sent, and says whether to send [`QUESTION`] after them.
    /// The first call, with none, finds out whether the terminal answers and how far off it is.
    pub fn should_ask(&mut self, bytes: usize, now: Instant) -> bool {
        self.unasked_bytes += bytes;
        let is_due = match self.round_trip {
            None => self.asked.is_empty(),
            Some(_) => self.unasked_bytes >= BYTES_BETWEEN_QUESTIONS,
        };
        if is_due {
            self.asked.push_back(now);
            self.unasked_bytes = 0;
        }
        is_due
    }

    #[cfg(any(unix, test))]
    pub fn answered(&mut self, now: Instant) {
        let Some(took) = self.asked.pop_front().map(|asked| now - asked) else { return };
        let round_trip =
            *self.round_trip.insert(self.round_trip.map_or(took, |best| best.min(took)));
        self.guess = None;
        self.is_slow = took > round_trip + if self.is_slow { PROMPT } else { LATE };
    }

    /// Notes how long a write took.
    pub fn wrote(&mut self, bytes: usize, began: Instant, now: Instant) {
        if self.round_trip.is_none() && now - began > BLOCKED {
            let time_a_byte = (now - began).min(LOST) / BUFFERED_BYTES.max(bytes as u32);
            self.guess = Some(Guess { made_at: now, time_a_byte, clear_at: now });
        }
        if let Some(guess) = &mut self.guess {
            guess.clear_at = guess.clear_at.max(now) + guess.time_a_byte * bytes as u32;
        }
    }

    /// Whether the next frame should be dropped.
    pub fn is_behind(&mut self, now: Instant) -> bool {
        self.guess.take_if(|guess| now > guess.made_at + BELIEVED_FOR);
        let Some((round_trip, &oldest)) = self.round_trip.zip(self.asked.front()) else {
            return self.guess.as_ref().is_some_and(|guess| now < guess.clear_at);
        };
        let overdue = now.saturating_duration_since(oldest + round_trip);
        if overdue > LOST {
            self.asked.clear();
        }
        self.is_slow |= overdue > LATE;
        self.is_slow && !overdue.is_zero()
    }

    /// Whether to leave out frames that only decorate.
    pub fn is_slow(&self) -> bool {
        self.is_slow || self.guess.is_some()
    }

    /// An answer that came after the game had gone would be typed into the shell.
    pub fn expects_answer(&self) -> bool {
        self.round_trip.is_some() && !self.asked.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Turns a 3 KB maze five times a second for a minute, with two frames of swing unless the
    /// link is slow. Gives the worst lag in the last half, and the frames sent, of at most 900.
    fn play(bytes_per_second: f64, round_trip: Duration) -> (Duration, usize) {
        let (start, mut link) = (Instant::now(), Link::default());
        assert!(link.should_ask(0, start));
        let mut answers = VecDeque::from([start + round_trip]);
        let (mut line_free, mut worst, mut frames, mut is_owed) = (start, Duration::ZERO, 0, false);
        for tick in 0..2400 {
            let now = start + Duration::from_millis(25) * tick;
            while let Some(&answer) = answers.front().filter(|&&answer| answer <= now) {
                link.answered(answer);
                answers.pop_front();
            }
            is_owed |= tick % 8 < if link.is_slow() { 1 } else { 3 };
            if is_owed && !link.is_behind(now) {
                line_free = line_free.max(now) + Duration::from_secs_f64(3000.0 / bytes_per_second);
                answers.extend(link.should_ask(3000, now).then_some(line_free + round_trip));
                worst = if tick < 1200 { Duration::ZERO } else { worst.max(line_free - now) };
                (frames, is_owed) = (frames + 1, false);
            }
        }
        (worst, frames)
    }

    #[test]
    fn a_slow_link_is_never_more_than_a_frame_behind() {
        assert_eq!(play(2000.0, Duration::from_millis(20)).0, Duration::from_millis(1500));
    }

    #[test]
    fn a_link_that_can_carry_the_turns_loses_only_the_swing() {
        assert!((300..310).contains(&play(20_000.0, Duration::from_millis(20)).1));
    }

    #[test]
    fn a_fast_link_loses_nothing_however_far_off_it_is() {
        assert_eq!(play(1e6, Duration::from_millis(400)).1, 900);
    }

    #[test]
    fn a_terminal_that_does_not_answer_is_asked_once_and_never_waited_for() {
        let (start, mut link) = (Instant::now(), Link::default());
        assert!(link.should_ask(0, start) && !link.should_ask(9000, start));
        assert!(!link.is_behind(start + LOST / 2) && !link.is_slow());
    }

    #[test]
    fn once_a_write_to_it_has_blocked_it_is_sent_no_more_than_it_seemed_to_carry() {
        let (start, mut link) = (Instant::now(), Link::default());
        let at = |seconds| start + Duration::from_secs_f32(seconds);
        link.wrote(4096, at(0.0), at(8.0));
        assert_eq!([9.9, 10.1].map(|now| link.is_behind(at(now))), [true, false]);
        link.wrote(1024, at(11.0), at(11.0));
        assert_eq!([11.4, 11.6].map(|now| link.is_behind(at(now))), [true, false]);
        assert!(link.is_slow() && !link.is_behind(at(70.0)) && !link.is_slow());
    }

    #[test]
    fn an_answer_that_is_lost_is_given_up_and_a_prompt_one_brings_the_swing_back() {
        let (start, mut link) = (Instant::now(), Link::default());
        link.should_ask(0, start);
        link.answered(start);
        link.should_ask(9000, start);
        let later = start + LOST * 2;
        assert_eq!([(); 2].map(|()| link.is_behind(later)), [true, false]);
        assert!(link.is_slow() && link.should_ask(9000, later));
        link.answered(later + PROMPT);
        assert!(!link.is_slow());
    }
}
