//! What only the Windows console needs.

mod burst;
mod keyboard;
pub mod screen_buffer;

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use crossterm::ansi_support::supports_ansi;
use crossterm::cursor::{self, MoveTo};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
pub use crossterm::terminal::size;
use crossterm::{Command, queue};

use super::Unfit;
use super::input::{Input, Report};
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::screen::Pointing;
pub use keyboard::Keyboard;

const WINE_CONSOLE: &str = "WineConsoleClass";

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetConsoleOutputCP() -> u32;
    safe fn GetConsoleWindow() -> RawHandle;
    safe fn GetFileType(file: RawHandle) -> u32;
    safe fn GetNumberOfConsoleInputEvents(console: RawHandle, count: &mut u32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn GetClassNameA(window: RawHandle, name: *mut u8, room: i32) -> i32;
}

fn is_pipe(file: &impl AsRawHandle) -> bool {
    const FILE_TYPE_PIPE: u32 = 3;
    GetFileType(file.as_raw_handle()) == FILE_TYPE_PIPE
}

pub fn unfit() -> Option<Unfit> {
    let (keys, screen) = (io::stdin(), io::stdout());
    // While there is a console, output may also go down a pipe to something that shows it, as it
    // does under Wine. A file shows nothing.
    let is_relayed = || is_pipe(&screen) && env::var_os("TERM").is_some() && size().is_ok();
    if !keys.is_terminal() {
        Some(Unfit::Absent)
    } else if is_pipe(&keys) {
        // Rust counts the pipe of an MSYS terminal as a terminal, but no key event comes down it.
        Some(Unfit::NoConsole)
    } else {
        (!screen.is_terminal() && !is_relayed()).then_some(Unfit::Absent)
    }
}

fn has_events() -> bool {
    let mut count = 0;
    GetNumberOfConsoleInputEvents(io::stdin().as_raw_handle(), &mut count) != 0 && count > 0
}

pub fn language() -> Option<String> {
    sys_locale::get_locale().map(|locale| locale.to_lowercase())
}

/// Japanese, Simplified Chinese, Korean or Traditional Chinese.
pub fn has_east_asian_code_page() -> bool {
    matches!(GetConsoleOutputCP(), 932 | 936 | 949 | 950)
}

/// The console's own window has one font and no fallback. Windows Terminal and the like stand
/// behind a window of another class, and the East Asian fonts have all our symbols.
pub fn has_plain_font() -> bool {
    matches!(&window_class()[..], "ConsoleWindowClass" | WINE_CONSOLE)
        && !has_east_asian_code_page()
}

fn window_class() -> String {
    let mut class = [0; 32];
    // SAFETY: it writes no more than the room that it is told of.
    let length =
        unsafe { GetClassNameA(GetConsoleWindow(), class.as_mut_ptr(), class.len() as i32) };
    String::from_utf8_lossy(&class[..length.max(0) as usize]).into()
}

/// Wine's console says that it does, and then prints the codes as text.
pub fn speaks_ansi() -> bool {
    static SPEAKS_ANSI: LazyLock<bool> = LazyLock::new(|| {
        supports_ansi() && (window_class() != WINE_CONSOLE || is_pipe(&io::stdout()))
    });
    *SPEAKS_ANSI
}

/// Without ANSI a command is a system call, which must not overtake the text before it.
pub fn queue(out: &mut impl Write, command: impl Command) -> io::Result<()> {
    match speaks_ansi() {
        true => queue!(out, command),
        false => out.flush().and_then(|()| command.execute_winapi()),
    }
}

pub fn copy(text: &str) -> bool {
    clipboard_win::set_clipboard_string(&text.replace('\n', "\r\n")).is_ok()
}

fn paste() -> Option<Report> {
    clipboard_win::get_clipboard_string().ok().map(|text| Report::paste(&text))
}

/// The console would paste on a right click, if the game did not have the mouse.
pub fn paste_on_right_click(input: &mut Input) {
    if let Input::Key(Key::Mouse(Mouse { is_right_button: true, act: MouseAct::Press, .. })) = input
        && let Some(Report::Input(pasted)) = paste()
    {
        *input = pasted;
    }
}

/// Prints each glyph at the start of a row, and gives the columns that it took.
pub fn measure(glyphs: &[Vec<u8>], _: &mut Keyboard, _: &mut Vec<Report>) -> io::Result<Vec<u16>> {
    let mut out = Output::default();
    let columns = |glyph: &Vec<u8>| {
        queue(&mut out, MoveTo(0, 0))?;
        out.write_all(glyph)?;
        out.flush()?;
        Ok(cursor::position()?.0)
    };
    glyphs.iter().map(columns).collect()
}

/// The console reports all that the mouse does, or nothing.
pub fn report_mouse(out: &mut impl Write, pointing: Pointing) -> io::Result<()> {
    match pointing {
        Pointing::No => queue(out, DisableMouseCapture),
        Pointing::Clicks | Pointing::Hover => queue(out, EnableMouseCapture),
    }
}

/// Gathers a frame for one write. On the legacy console [`queue`] flushes it on the way.
pub struct Output(BufWriter<Stdout>);

impl Default for Output {
    fn default() -> Output {
        Output(BufWriter::with_capacity(1 << 16, io::stdout()))
    }
}

impl Output {
    pub fn gathered(&self) -> usize {
        self.0.buffer().len()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Windows has no job control, and no signal but those that ctrlc catches.
pub struct Signals;

impl Signals {
    pub fn catch(_interrupted: &Arc<AtomicBool>) -> io::Result<Signals> {
        Ok(Signals)
    }

    pub fn is_suspended(&self) -> bool {
        false
    }

    pub fn stop(&self) {}

    pub fn wait_for_foreground(&self) {}
}

pub fn is_in_background() -> bool {
    false
}

pub fn without_being_stopped(change_modes: impl FnOnce()) {
    change_modes();
}
