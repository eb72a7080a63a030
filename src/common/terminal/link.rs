//! Tells when the terminal has fallen behind, so that frames are dropped and not queued.
//!
//! A write returns as soon as the system has the bytes, and ssh will hold minutes of them. So the
//! terminal is asked a question after each sizable frame, and its answer shows how far it has got.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// "Are you there?" Terminals have answered it since the VT100.
pub const QUESTION: &[u8] = b"\x1b[5n";
const BYTES_BETWEEN_QUESTIONS: usize = 1024;
/// Beyond the round trip: an answer is prompt, or late, or not coming.
const PROMPT: Duration = Duration::from_millis(30);
const LATE: Duration = Duration::from_millis(100);
const LOST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Link {
    /// When each question that awaits its answer was asked, oldest first.
    asked: VecDeque<Instant>,
    unasked_bytes: usize,
    /// The quickest answer so far. `None` for a terminal that has never answered.
    round_trip: Option<Duration>,
    is_slow: bool,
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
        self.is_slow = took > round_trip + if self.is_slow { PROMPT } else { LATE };
    }

    /// Whether the next frame should be dropped. `is_full` is the system's word on its own buffer,
    /// which is all there is to go by with a terminal that does not answer.
    pub fn is_behind(&mut self, is_full: bool, now: Instant) -> bool {
        let Some((round_trip, &oldest)) = self.round_trip.zip(self.asked.front()) else {
            self.is_slow |= is_full;
            return is_full;
        };
        let overdue = now.saturating_duration_since(oldest + round_trip);
        if overdue > LOST {
            self.asked.clear();
        }
        let is_behind = is_full || overdue > if self.is_slow { Duration::ZERO } else { LATE };
        self.is_slow |= is_full || overdue > LATE;
        is_behind
    }

    /// Whether to leave out frames that only decorate.
    pub fn is_slow(&self) -> bool {
        self.is_slow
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
            if is_owed && !link.is_behind(false, now) {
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
        assert!(!link.is_behind(false, start + LOST / 2) && !link.is_slow());
        assert!(link.is_behind(true, start + LOST / 2) && link.is_slow());
    }

    #[test]
    fn an_answer_that_is_lost_is_given_up_and_a_prompt_one_brings_the_swing_back() {
        let (start, mut link) = (Instant::now(), Link::default());
        link.should_ask(0, start);
        link.answered(start);
        link.should_ask(9000, start);
        let later = start + LOST * 2;
        assert_eq!([(); 2].map(|()| link.is_behind(false, later)), [true, false]);
        assert!(link.is_slow() && link.should_ask(9000, later));
        link.answered(later + PROMPT);
        assert!(!link.is_slow());
    }
}
