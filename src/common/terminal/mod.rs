//! The real terminal: taking it over, and giving it back however the game ends.

pub mod charset;
pub mod clipboard;
pub mod frame;
pub mod input;
mod link;
pub mod locale;
mod modes;
pub mod palette;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
pub mod system;
#[cfg(all(test, unix))]
mod tests;
// It is plain logic, so it is tested on every system.
#[cfg(all(test, unix))]
#[path = "windows/burst.rs"]
mod windows_burst;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, mem, panic};

use super::console::glyphs::{self, Glyphs};
use super::console::{Area, Console};
use super::screen::Pointing;
use super::settings::Colors;
use super::text::key_value::is_invisible;
use super::text::lang::{Text, text};
use charset::Charset;
use clipboard::Delivery;
use frame::Painter;
use input::{Input, Queue, Report};
use link::Link;
use palette::Palette;
use system::{Keyboard, Output, Signals};

/// Why the game cannot be played where it was started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Absent,
    #[cfg(unix)]
    Dumb,
    #[cfg(windows)]
    NoConsole,
}

pub use system::unfit;

impl Unfit {
    pub fn advice(self) -> Text {
        match self {
            Unfit::Absent => text(
                "gravity-maze needs a terminal: run it in one, without redirecting its input or output",
                "gravity-maze는 터미널이 필요합니다. 입출력을 리디렉션하지 말고 터미널(terminal)에서 실행하세요",
            ),
            #[cfg(unix)]
            Unfit::Dumb => text(
                "TERM is \"dumb\": this terminal cannot move its cursor, and the game has to. Use another, or if it can, set TERM=xterm.",
                "TERM이 \"dumb\"입니다. 커서를 옮길 수 없는 터미널에서는 게임을 그릴 수 없습니다. 다른 터미널을 쓰거나 TERM=xterm으로 바꿔 보세요.",
            ),
            #[cfg(windows)]
            Unfit::NoConsole => text(
                "This window does not pass keys to Windows programs. Run \"winpty gravity-maze\", or use Windows Terminal.",
                "이 창은 Windows 프로그램에 키 입력을 전달하지 않습니다. \"winpty gravity-maze\"로 실행하거나 Windows 터미널을 쓰세요.",
            ),
        }
    }
}

pub struct Terminal {
    charset: Charset,
    palette: Palette,
    painter: Painter,
    link: Link,
    pointing: Pointing,
    keyboard: Keyboard,
    queue: Queue,
    signals: Signals,
    interrupted: Arc<AtomicBool>,
}

impl Terminal {
    /// From here on a signal asks the game to end, and does not end it.
    pub fn enter() -> io::Result<Terminal> {
        let charset = locale::charset();
        let palette = match system::speaks_ansi() {
            true => Palette::for_term(&env::var("TERM").unwrap_or_default()),
            false => Palette::Legacy,
        };
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        let signals = Signals::catch(&interrupted)?;
        signals.wait_for_foreground();
        restore_on_crash(palette)?;

        let mut terminal = Terminal {
            charset,
            palette,
            painter: Painter::new(palette, charset),
            link: Link::default(),
            pointing: Pointing::No,
            keyboard: Keyboard::open(charset)?,
            queue: Queue::default(),
            signals,
            interrupted,
        };
        modes::take_over(palette)?;
        terminal.send(Output::default())?;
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

    /// Asks the terminal how wide it draws each symbol.
    pub fn measure_glyphs(&mut self) -> io::Result<Glyphs> {
        let (mut symbols, mut others) = (glyphs::symbols(), Vec::new());
        // A stand-in would measure narrow, but is no half of a cell.
        symbols.retain(|&symbol| !"▀▄".contains(symbol) || self.charset.encode(symbol).is_some());
        let sent: Vec<_> =
            symbols.iter().map(|&symbol| self.charset.encode_cell(symbol, 1)).collect();
        let widths = system::measure(&sent, &mut self.keyboard, &mut others)?;
        self.take(others);
        // A symbol is two bytes in CP949, and such terminals give each byte a column.
        let unasked = if self.charset == Charset::Korean { Glyphs::Wide } else { Glyphs::Narrow };
        Ok(Glyphs::measured(&symbols, &widths).unwrap_or(unasked))
    }

    /// Drops the frame if the terminal has not caught up with the earlier ones.
    pub fn show(&mut self, console: &Console, colors: Colors) -> io::Result<()> {
        if self.link.is_behind(Instant::now()) {
            return Ok(());
        }
        let mut out = Output::default();
        self.painter.paint(console, colors, &mut out)?;
        self.send(out)
    }

    pub fn has_few_colors(&self) -> bool {
        self.palette != Palette::Fixed
    }

    /// Whether the terminal has been falling behind, so that frames that only decorate should go.
    pub fn is_slow(&self) -> bool {
        self.link.is_slow()
    }

    fn send(&mut self, mut out: Output) -> io::Result<()> {
        let (bytes, began) = (out.gathered(), Instant::now());
        // The Windows console keeps the answer to itself.
        if cfg!(unix) && self.link.should_ask(bytes, began) {
            out.write_all(link::QUESTION)?;
        }
        out.flush()?;
        self.link.wrote(bytes, began, Instant::now());
        Ok(())
    }

    pub fn want_mouse(&mut self, pointing: Pointing) {
        // Left to the Windows console, a click would start a selection and freeze the picture.
        let pointing = if cfg!(windows) { pointing.max(Pointing::Clicks) } else { pointing };
        if mem::replace(&mut self.pointing, pointing) != pointing {
            let mut out = Output::default();
            _ = system::report_mouse(&mut out, pointing).and_then(|()| out.flush());
        }
    }

    pub fn copy(&self, text: &str) -> Delivery {
        clipboard::copy(text, self.palette)
    }

    /// Whatever arrives first, or nothing at the deadline. Fails once the terminal is gone.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Vec<Input>> {
        if !self.queue.is_full() {
            self.listen(if self.queue.is_empty() { deadline } else { Instant::now() })?;
        }
        if self.interrupted.load(Ordering::Relaxed) {
            self.queue.push(Input::Interrupt);
        } else if self.signals.is_suspended() {
            return Ok(vec![Input::Suspend]);
        }
        Ok(self.queue.handful())
    }

    fn listen(&mut self, deadline: Instant) -> io::Result<()> {
        self.keyboard.wait(deadline).map(|reports| self.take(reports))
    }

    fn take(&mut self, reports: Vec<Report>) {
        for report in reports {
            match report {
                Report::Input(input) => self.queue.push(input),
                Report::Redraw => self.painter.forget(),
                #[cfg(unix)]
                Report::Ready => self.link.answered(Instant::now()),
                #[cfg(unix)]
                Report::Column(_) => {}
            }
        }
    }

    /// Gives the terminal back and stops the process. Takes it over again after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        self.signals.stop();
        (self.link, self.pointing) = (Link::default(), Pointing::No);
        self.painter.forget();
        modes::take_over(self.palette)?;
        self.send(Output::default())
    }

    fn give_back(&mut self) {
        const PATIENCE: Duration = Duration::from_secs(3);
        let deadline = Instant::now() + PATIENCE;
        while self.link.expects_answer()
            && !system::is_in_background()
            && Instant::now() < deadline
            && self.listen(deadline).is_ok()
        {}
        modes::restore(self.palette);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn restore_on_crash(palette: Palette) -> io::Result<()> {
    // Without this a panic's message would be printed on the screen that is then discarded.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        modes::restore(palette);
        report_panic(panic);
    }));
    #[cfg(unix)]
    {
        let mut goodbye = Vec::new();
        modes::undo(&mut goodbye, palette);
        system::restore_on_abort(goodbye)?;
    }
    Ok(())
}

/// Writes lines for a person to read, outside the game: in the terminal's character set, and with
/// no control code. Unlike `println!`, this does not panic when the terminal is gone.
pub fn write_lines(mut out: impl Write, lines: &str) {
    let is_plain = |&c: &char| matches!(c, '\n' | '\t') || !(c.is_control() || is_invisible(c));
    let plain: String = lines.chars().filter(is_plain).collect();
    _ = out.write_all(&locale::charset().encode_text(&format!("{}\n", plain.trim_end())));
}
