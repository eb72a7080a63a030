//! A program in a pseudo-terminal, and the screen that it has drawn there.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Generous, because it is only ever spent by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(30);

const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Pty {
    /// `None` once the terminal has been closed.
    ends: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Output that has been read but is not on the screen yet.
    unshown: Vec<u8>,
    /// Everything that has been shown since this was last cleared.
    pub written: Vec<u8>,
}

impl Pty {
    pub fn spawn(command: CommandBuilder, size: (u16, u16)) -> Pty {
        let pair = native_pty_system()
            .openpty(PtySize { cols: size.0, rows: size.1, ..PtySize::default() })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: the master is open for as long as it is borrowed here.
        let master = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) };
        let file = File::from(master.try_clone_to_owned().unwrap());
        // SAFETY: this sets a flag on a descriptor that is open.
        unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
        let mut pty = Pty {
            ends: Some((pair.master, file)),
            child,
            parser: vt100::Parser::default(),
            unshown: Vec::new(),
            written: Vec::new(),
        };
        pty.resize(size);
        pty
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Pty {
        let [columns_shown, rows_shown] =
            if (cols, rows) == (0, 0) { [80, 24] } else { [cols.max(2), rows.max(2)] };
        self.parser
            .screen_mut()
            .set_size(rows_shown.try_into().unwrap(), columns_shown.try_into().unwrap());
        self.ends.as_ref().unwrap().0.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Pty {
        let (mut rest, deadline) = (keys.as_ref(), Instant::now() + PATIENCE);
        while !rest.is_empty() {
            assert!(Instant::now() < deadline, "it stopped reading keys:\n{}", self.text());
            match self.ends.as_mut().unwrap().1.write(rest) {
                Ok(count) => rest = &rest[count..],
                // It may be waiting for its own output to be read.
                Err(_) => _ = self.fetch(Duration::from_millis(1)),
            }
        }
        self
    }

    /// Takes in one piece of output and shows all there is. Gives the moment that it came.
    pub fn read(&mut self, patience: Duration) -> Option<Instant> {
        let arrived = self.fetch(patience);
        while self.show_next_frame() {}
        arrived
    }

    fn fetch(&mut self, patience: Duration) -> Option<Instant> {
        let (_, file) = self.ends.as_mut()?;
        let mut wanted = libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: `poll` is given one `pollfd` and told so.
        let is_ready = unsafe { libc::poll(&raw mut wanted, 1, patience.as_millis() as i32) } > 0;
        let (arrived, mut bytes) = (Instant::now(), [0; 8192]);
        let count = is_ready.then(|| file.read(&mut bytes))?.ok().filter(|&count| count > 0)?;
        self.unshown.extend(&bytes[..count]);
        Some(arrived)
    }

    /// Shows one whole frame, or what comes before the next. Says whether there was anything.
    fn show_next_frame(&mut self) -> bool {
        let find = |code: &[u8]| self.unshown.windows(code.len()).position(|bytes| bytes == code);
        let may_start = |&at: &usize| FRAME_START.starts_with(&self.unshown[at..]);
        let all = self.unshown.len();
        let end = match find(FRAME_START) {
            Some(0) => find(FRAME_END).map_or(0, |at| at + FRAME_END.len()),
            Some(start) => start,
            None => (0..all).find(may_start).unwrap_or(all),
        };
        self.parser.process(&self.unshown[..end]);
        self.written.extend(self.unshown.drain(..end));
        end > 0
    }

    pub fn run_until(&mut self, deadline: Instant) -> &mut Pty {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            self.read(left.max(Duration::from_millis(1)));
        }
        self
    }

    pub fn run_for(&mut self, milliseconds: u64) -> &mut Pty {
        self.run_until(Instant::now() + Duration::from_millis(milliseconds))
    }

    /// Looks at each whole frame in turn, so none is missed however slowly the test runs.
    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&mut Pty) -> bool) -> &mut Pty {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            if !self.show_next_frame() {
                self.fetch(Duration::from_millis(5));
                self.show_next_frame();
            }
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Pty {
        self.until(words, |pty| pty.shows(words))
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) -> &mut Pty {
        self.until(&format!("no {words}"), |pty| !pty.shows(words))
    }

    /// Any run of spaces matches any other.
    pub fn shows(&self, words: &str) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        squeezed(&self.text()).contains(&squeezed(words))
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1.get()).collect::<Vec<_>>().join("\n")
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.written).into()
    }

    pub fn pid(&self) -> i32 {
        self.child.process_id().unwrap() as i32
    }

    pub fn signal(&mut self, signal: i32) -> &mut Pty {
        // SAFETY: `kill` takes no pointers, and the process is this test's own child.
        assert_eq!(unsafe { libc::kill(self.pid(), signal) }, 0);
        self
    }

    pub fn close_terminal(&mut self) -> &mut Pty {
        self.ends = None;
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(Duration::from_millis(10)).is_some() || !self.has_exited() {
            assert!(Instant::now() < deadline, "it did not exit:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(1));
        }
        while self.read(Duration::ZERO).is_some() {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_raw(&self) -> bool {
        // SAFETY: `termios` is plain numbers, which `tcgetattr` fills in.
        let modes = unsafe {
            let mut modes: libc::termios = std::mem::zeroed();
            assert_eq!(
                libc::tcgetattr(self.ends.as_ref().unwrap().1.as_raw_fd(), &raw mut modes),
                0
            );
            modes
        };
        let cooked = libc::ICANON | libc::ECHO | libc::ISIG;
        modes.c_lflag & cooked != cooked
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let is_colored = (screen.fgcolor(), screen.bgcolor()) != Default::default();
        let last = |code| self.output().rfind(code);
        let modes = [
            ("raw mode", self.is_raw()),
            ("the alternate screen", screen.alternate_screen()),
            ("a hidden cursor", screen.hide_cursor()),
            ("the mouse", has_mouse),
            ("a colour", is_colored),
            ("bracketed paste", screen.bracketed_paste()),
            ("a silent wheel", last("\x1b[?1007l") > last("\x1b[?1007r")),
        ];
        modes.iter().for_each(|(mode, is_on)| assert!(!is_on, "{mode} is left behind"));
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if !self.has_exited() {
            self.signal(libc::SIGKILL);
            _ = self.child.wait();
        }
    }
}
