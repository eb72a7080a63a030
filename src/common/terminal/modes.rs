//! The modes that the game puts the terminal in, and how each is put back.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode, is_raw_mode_enabled,
};

use super::palette::Palette;
use super::system::{self, queue};
use crate::common::screen::Pointing;

/// Mode 2004 marks a paste. The Windows console would drop the marks.
const MARK_PASTES: [&str; 2] = if cfg!(unix) { ["\x1b[?2004h", "\x1b[?2004l"] } else { ["", ""] };
/// Mode 1007 sends the wheel as ↑ and ↓. It is saved, and afterwards restored; a terminal that
/// cannot save a mode is left with this one on, which is how those begin.
const QUIET_WHEEL: [&str; 2] = ["\x1b[?1007s\x1b[?1007l", "\x1b[?1007h\x1b[?1007r"];

pub fn take_over(palette: Palette) -> io::Result<()> {
    let mut out = io::stdout().lock();
    enable_raw_mode()?;
    match palette {
        #[cfg(windows)]
        Palette::Legacy => system::screen_buffer::enter()?,
        _ => queue(&mut out, EnterAlternateScreen)?,
    }
    // With wrapping on, the bottom right cell would scroll the screen.
    _ = queue(&mut out, DisableLineWrap);
    remove_cursor(&mut out)?;
    if palette != Palette::Legacy {
        write!(out, "{}{}", MARK_PASTES[0], QUIET_WHEEL[0])?;
    }
    out.flush()
}

fn remove_cursor(out: &mut impl Write) -> io::Result<()> {
    queue(out, Hide)
}

pub fn restore(palette: Palette) {
    // A panic comes here twice, and leaving the alternate screen again would move the cursor.
    if !is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    system::without_being_stopped(|| {
        let mut out = io::stdout().lock();
        undo(&mut out, palette);
        _ = out.flush();
        _ = disable_raw_mode();
    });
}

/// All but raw mode. Each part is tried even if another fails: the terminal may be half gone.
pub fn undo(out: &mut impl Write, palette: Palette) {
    // On Windows this brings back the raw modes that capture began in, so it goes first.
    _ = system::report_mouse(out, Pointing::No);
    if palette != Palette::Legacy {
        _ = write!(out, "{}{}", MARK_PASTES[1], QUIET_WHEEL[1]);
    }
    _ = queue(out, ResetColor);
    if palette == Palette::Eight {
        // Such a terminal may have no alternate screen to leave.
        _ = queue(out, Clear(ClearType::All)).and_then(|()| queue(out, MoveTo(0, 0)));
    }
    _ = queue(out, EnableLineWrap);
    _ = queue(out, Show);
    _ = match palette {
        #[cfg(windows)]
        Palette::Legacy => system::screen_buffer::leave(),
        _ => queue(out, LeaveAlternateScreen),
    };
}
