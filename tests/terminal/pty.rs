//! A program in a pseudo-terminal, and the screen that it has drawn there.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Generous, because it is only ever spent by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    /// `None` once the terminal has been closed.
    ends: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Everything that the program has written since this was last cleared.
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
                Err(_) => _ = self.read(Duration::from_millis(1)),
            }
        }
        self
    }

    /// Takes in one piece of output, and gives the moment that it could first be read.
    pub fn read(&mut self, patience: Duration) -> Option<Instant> {
        let (_, file) = self.ends.as_mut()?;
        let mut wanted = libc::pollfd { fd: file.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: `poll` is given one `pollfd` and told so.
        let is_ready = unsafe { libc::poll(&raw mut wanted, 1, patience.as_millis() as i32) } > 0;
        let (arrived, mut bytes) = (Instant::now(), [0; 8192]);
        let count = is_ready.then(|| file.read(&mut bytes))?.ok().filter(|&count| count > 0)?;
        self.parser.process(&bytes[..count]);
        self.written.extend(&bytes[..count]);
        Some(arrived)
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

    /// Whether the condition came true in time. Half-drawn frames are not looked at.
    pub fn comes_true(&mut self, patience: Duration, condition: impl Fn(&mut Pty) -> bool) -> bool {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline {
            let last_switch = self.written.windows(7).rposition(|code| code == b"\x1b[?2026");
            let is_mid_frame =
                last_switch.is_some_and(|at| self.written.get(at + 7) != Some(&b'l'));
            if !is_mid_frame && condition(self) {
                return true;
            }
            self.read(Duration::from_millis(10));
        }
        false
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&mut Pty) -> bool) -> &mut Pty {
        assert!(
            self.comes_true(PATIENCE, condition),
            "waited in vain for {what}:\n{}",
            self.text()
        );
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
        let left_behind =
            [self.is_raw(), screen.alternate_screen(), screen.hide_cursor(), has_mouse, is_colored];
        assert_eq!(
            left_behind, [false; 5],
            "raw mode, alternate screen, hidden cursor, mouse, colour"
        );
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
