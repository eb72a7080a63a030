//! The fixed tick.

use std::time::{Duration, Instant};

pub const TICK: Duration = Duration::from_millis(25);
/// Waking this many ticks late is ordinary. Any later is a stall.
const SLACK: u32 = 3;

pub struct Clock {
    /// When the last tick was due, not when it ran, so that lateness never adds up.
    last_tick: Instant,
}

impl Clock {
    pub fn starting(now: Instant) -> Clock {
        Clock { last_tick: now }
    }

    /// When the loop must wake if it means to rest for so many ticks.
    pub fn after(&self, rest: u8) -> Instant {
        self.last_tick + TICK * rest.into()
    }

    /// How many ticks to run now. After a stall the game carries on; it does not race to catch up.
    pub fn take_ticks(&mut self, now: Instant, rest: u8) -> u32 {
        let due =
            (now.saturating_duration_since(self.last_tick).as_nanos() / TICK.as_nanos()) as u32;
        if due > u32::from(rest) + SLACK {
            self.last_tick = now;
            return rest.into();
        }
        self.last_tick += TICK * due;
        due
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::workbench::samples::seeded;

    #[test]
    fn late_and_early_wakings_do_not_add_up() {
        let (start, mut rng) = (Instant::now(), seeded(4));
        let (mut clock, mut now, mut ticks) = (Clock::starting(start), start, 0);
        while now < start + Duration::from_secs(600) {
            let woken_by_key = now + Duration::from_micros(rng.random_range(0..300_000));
            now = woken_by_key
                .min(clock.after(4) + Duration::from_micros(rng.random_range(0..60_000)));
            ticks += clock.take_ticks(now, 4);
        }
        assert_eq!(u128::from(ticks), (now - start).as_millis() / 25);
    }

    #[test]
    fn a_stall_is_not_made_up() {
        let start = Instant::now();
        let (mut clock, woken) = (Clock::starting(start), start + Duration::from_secs(5));
        assert_eq!(clock.take_ticks(woken, 4), 4);
        assert_eq!(clock.after(1), woken + TICK);
    }
}
