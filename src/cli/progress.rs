//! Runs the solver for someone who is waiting at a prompt.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::output::{complain, is_pipe_closed};
use crate::common::terminal::locale;
use crate::common::text::lang::Lang;
use crate::maze::rules::stage::Stage;
use crate::maze::solver::{Budget, Pace, Verdict, Watch, solve_watched};
use crate::maze::text::solver::{OUT_OF_MEMORY, SOLVING};

/// Wide enough to cover the line of progress in either language.
const LINE: usize = 56;

/// The verdict, and whether memory ran out, which it also says on standard error. After a second
/// it shows its progress there, if that is a terminal. It gives up once nobody can read the answer.
pub fn solve(lang: Lang, stage: &Stage, pace: Pace) -> (Verdict, bool) {
    let (start, is_watched, shown) = (Instant::now(), io::stderr().is_terminal(), Cell::new(0));
    let cancel = AtomicBool::new(false);
    let report = |states: u32| {
        cancel.store(is_pipe_closed(), Ordering::Relaxed);
        let seconds = start.elapsed().as_secs();
        if is_watched && shown.replace(seconds) != seconds {
            let line = lang.fill(SOLVING, &[&seconds, &Budget::FULL.percent(states)]);
            _ = io::stderr().write_all(&locale::charset().encode_text(&format!("\r{line}")));
        }
    };
    let watch = Watch::new(&cancel, &report);
    let verdict = solve_watched(stage, pace, Budget::FULL, &watch);
    if shown.get() > 0 {
        _ = write!(io::stderr(), "\r{:LINE$}\r", "");
    }
    if watch.is_out_of_memory() {
        complain(lang.say(OUT_OF_MEMORY));
    }
    (verdict, watch.is_out_of_memory())
}
