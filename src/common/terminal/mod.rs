//! The real terminal: taking it over, and giving it back however the game ends.

pub mod frame;
pub mod input;
pub mod locale;
#[cfg(unix)]
mod sieve;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix_keyboard;

use std::io::{self, IsTerminal, Write};
use std::panic;

use crossterm::cursor::{self, Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{execute, queue};

use super::console::{Area, Console};
use super::settings::Colors;
use frame::Painter;
use system::JobControl;

pub struct Terminal {
    painter: Painter,
    job_control: JobControl,
    has_mouse: bool,
}

pub fn is_present() -> bool {
    io::stdin().is_terminal() && system::can_draw()
}

impl Terminal {
    pub fn enter() -> io::Result<Terminal> {
        // Without this a panic's message would be printed on the screen that is then discarded.
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let painter = Painter::new(system::speaks_ansi());
        let terminal = Terminal { painter, job_control: JobControl::new()?, has_mouse: false };
        take_over()?;
        Ok(terminal)
    }

    /// Fails once the terminal has been closed.
    pub fn window(&self) -> io::Result<Area> {
        // A frame for a size that no screen has would only exhaust memory.
        const LARGEST: u16 = 1000;
        Ok(match system::size()? {
            // Serial lines and some containers never set a size.
            (0, 0) => Area::sized(80, 24),
            (width, height) => Area::sized(width.min(LARGEST).into(), height.min(LARGEST).into()),
        })
    }

    /// Asks the terminal how wide it draws `●`. The answer would be sifted out once keys are read.
    pub fn draws_symbols_wide(&self) -> bool {
        execute!(io::stdout(), MoveTo(0, 0), Print('●')).is_ok()
            && system::tells_cursor_position()
            && matches!(cursor::position(), Ok((2, _)))
    }

    pub fn show(&mut self, console: &Console, colors: Colors) -> io::Result<()> {
        self.painter.paint(console, colors, &mut system::Screen::default())
    }

    /// The next frame is written whole, because the terminal's picture cannot be trusted.
    pub fn forget_picture(&mut self) {
        self.painter.forget();
    }

    /// While the game has the mouse the player cannot select text, so only the editor asks.
    pub fn want_mouse(&mut self, wanted: bool) {
        _ = match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }

    /// Stops the process if `asked` or a signal asks, and takes the terminal over again after any
    /// stop. Says whether there was one.
    pub fn stop_if(&mut self, asked: bool, prepare: impl FnOnce()) -> io::Result<bool> {
        let stopping = self.job_control.should_stop(asked);
        if stopping {
            prepare();
            restore();
            self.job_control.stop();
        }
        if !self.job_control.was_continued() && !stopping {
            return Ok(false);
        }

        take_over()?;
        self.has_mouse = false;
        self.forget_picture();
        Ok(true)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    let mut out = io::stdout().lock();
    // After a stop the shell has reset the modes behind crossterm's back, which thinks them raw.
    disable_raw_mode()?;
    enable_raw_mode()?;
    queue!(out, EnterAlternateScreen)?;
    // With wrapping on, the bottom right cell would scroll the screen.
    _ = queue!(out, DisableLineWrap);
    remove_cursor(&mut out)?;
    out.flush()
}

fn remove_cursor(out: &mut impl Write) -> io::Result<()> {
    queue!(out, Hide)
}

/// Each part is tried even if another fails: the terminal may be half gone.
fn restore() {
    // A panic comes here twice, and leaving the alternate screen again would move the cursor.
    if !crossterm::terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    let mut out = io::stdout().lock();
    // On Windows this brings back the raw modes that capture began in, so it goes first.
    _ = queue!(out, DisableMouseCapture);
    _ = queue!(out, ResetColor);
    _ = queue!(out, EnableLineWrap);
    _ = queue!(out, Show);
    _ = queue!(out, LeaveAlternateScreen);
    _ = out.flush();
    _ = disable_raw_mode();
}
