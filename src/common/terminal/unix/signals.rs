//! Signals: those that end the game, and job control.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, mem};

use libc::{SIGABRT, SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU};
use libc::{SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, STDIN_FILENO, STDOUT_FILENO};
use signal_hook::{flag, low_level};

/// With SIGINT, which is ctrlc's, these would end the process where it stood.
const ENDING: [i32; 7] = [SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2];

pub struct Signals {
    told_to_stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl Signals {
    /// From here on a signal that would end the game sets `interrupted` instead.
    pub fn catch(interrupted: &Arc<AtomicBool>) -> io::Result<Signals> {
        let signals = Signals { told_to_stop: Arc::default(), continued: Arc::default() };
        flag::register(SIGTSTP, Arc::clone(&signals.told_to_stop))?;
        flag::register(SIGCONT, Arc::clone(&signals.continued))?;
        for signal in ENDING {
            flag::register(signal, Arc::clone(interrupted))?;
        }
        // Once this is caught, a file that outgrows `ulimit -f` fails to save like any other.
        flag::register(SIGXFSZ, Arc::default())?;
        Ok(signals)
    }

    /// Whether the game has been told to stop, or has been stopped without being told.
    pub fn is_suspended(&self) -> bool {
        self.told_to_stop.load(Ordering::Relaxed) || self.continued.load(Ordering::Relaxed)
    }

    /// Stops the whole job, as the terminal would have, unless it has just been stopped. Returns
    /// after `fg`. SIGSTOP would be simpler, but it stops even a process with no shell above it.
    pub fn stop(&self) {
        if !self.continued.load(Ordering::Relaxed) {
            // SAFETY: `kill` takes no pointers.
            unguarded(|| _ = unsafe { libc::kill(0, SIGTSTP) });
        }
        self.wait_for_foreground();
    }

    /// After `bg` or `&` the terminal is the shell's.
    pub fn wait_for_foreground(&self) {
        if is_in_background() {
            // SAFETY: `tcdrain` takes no pointers. It stops a job that is in the background.
            unguarded(|| _ = unsafe { libc::tcdrain(STDIN_FILENO) });
        }
        self.told_to_stop.store(false, Ordering::Relaxed);
        self.continued.store(false, Ordering::Relaxed);
    }
}

/// Running out of memory or stack aborts the process, with no panic and no `Drop`. Call this
/// before raw mode is entered. `goodbye` undoes the other modes.
pub fn restore_on_abort(goodbye: Vec<u8>) -> io::Result<()> {
    let Some(cooked) = line_modes() else { return Ok(()) };
    // SAFETY: `tcgetattr`, `write` and `tcsetattr` may be called in a signal handler.
    let restore = move || unsafe {
        if line_modes().is_some_and(|modes| modes.c_lflag & libc::ICANON == 0) {
            libc::write(STDOUT_FILENO, goodbye.as_ptr().cast(), goodbye.len());
            libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &raw const cooked);
        }
    };
    // SAFETY: as above.
    unsafe { low_level::register(SIGABRT, restore) }.map(drop)
}

fn line_modes() -> Option<libc::termios> {
    // SAFETY: `termios` is plain numbers, which `tcgetattr` fills in.
    unsafe {
        let mut modes = mem::zeroed();
        (libc::tcgetattr(STDIN_FILENO, &raw mut modes) == 0).then_some(modes)
    }
}

/// A job that changes the terminal's modes from the background is stopped, even on its way out.
pub fn without_being_stopped(change_modes: impl FnOnce()) {
    with_action(&[SIGTTOU], libc::SIG_IGN, change_modes);
}

pub fn is_in_background() -> bool {
    // SAFETY: neither call takes a pointer.
    unsafe { ![-1, libc::getpgrp()].contains(&libc::tcgetpgrp(STDIN_FILENO)) }
}

/// While the game does not have the terminal, `kill` may simply end it.
fn unguarded(wait: impl FnOnce()) {
    with_action(&[&ENDING[..], &[SIGINT, SIGTSTP]].concat(), libc::SIG_DFL, wait);
}

fn with_action(signals: &[i32], action: libc::sighandler_t, work: impl FnOnce()) {
    // SAFETY: a `sigaction` is plain numbers, and each that is put back came from the system.
    unsafe {
        let mut new: libc::sigaction = mem::zeroed();
        new.sa_sigaction = action;
        let mut before = vec![new; signals.len()];
        for (&signal, old) in signals.iter().zip(&mut before) {
            libc::sigaction(signal, &raw const new, old);
        }
        work();
        for (&signal, old) in signals.iter().zip(&before) {
            libc::sigaction(signal, old, std::ptr::null_mut());
        }
    }
}
