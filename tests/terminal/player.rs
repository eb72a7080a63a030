//! A player's computer, and their hands on its keyboard.

use std::fs;
use std::path::PathBuf;

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::pty::Pty;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gravity-maze");
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";

/// An empty folder to play from, with the game's data in `data` and nothing on PATH but `bin`.
pub struct Computer {
    folder: TempDir,
    pub env: Vec<(&'static str, &'static str)>,
}

impl Computer {
    pub fn new() -> Computer {
        Computer { folder: tempfile::tempdir().unwrap(), env: Vec::new() }
    }

    /// One that holds this stage as `stage.txt`.
    pub fn with_stage(stage: &str) -> Computer {
        let computer = Computer::new();
        computer.write("stage.txt", stage);
        computer
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect()
    }

    pub fn command(&self, program: &str, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.folder.path());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("PATH", self.path("bin"));
        command.env("TMPDIR", self.folder.path());
        command.env("GRAVITY_MAZE_HOME", self.path("data"));
        self.env.iter().for_each(|(name, value)| command.env(name, value));
        command
    }

    pub fn start(&self, args: &[&str]) -> Pty {
        Pty::spawn(self.command(BINARY, args), (80, 24))
    }

    /// Starts `stage.txt`, and waits for READY.
    pub fn play(&self, flags: &[&str]) -> Pty {
        let mut game = self.start(&[&["play", "stage.txt"], flags].concat());
        game.see("READY");
        game
    }

    /// Types a line into a shell that has job control.
    pub fn shell(&self, line: &str) -> Pty {
        let mut shell = Pty::spawn(self.command("/bin/sh", &["-i"]), (80, 24));
        shell.send(format!("{line}\r"));
        shell
    }

    /// Starts the game from a shell that has first run `setup`.
    pub fn start_after(&self, setup: &str, args: &str) -> Pty {
        Pty::spawn(
            self.command("/bin/sh", &["-c", &format!("{setup}; exec '{BINARY}' {args}")]),
            (80, 24),
        )
    }
}

/// What the title keeps one level down.
const EXTRAS: [&str; 6] = ["STAGES", "ENDLESS", "DAILY", "RECORDS", "EDITOR", "SETTINGS"];

impl Pty {
    /// Moves the pointer down to a menu item and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, item: &str) -> &mut Pty {
        let pointed_at = |pty: &Pty| {
            // A picture beyond the menu's frame may move by itself.
            let text = pty.text();
            let row = text.lines().find_map(|line| line.split_once('▶')?.1.split('│').next());
            row.unwrap_or_default().to_string()
        };
        if EXTRAS.contains(&item) {
            self.see("END GAME").send(LEFT).see("M sound").choose("EXTRAS");
        } else if item == "END GAME" {
            self.see(item).send(LEFT).see("M sound");
        }
        self.see(item).see("▶");
        for _ in 0..40 {
            let before = pointed_at(self);
            if before.contains(item) {
                // Ctrl+G does nothing, but makes it a fresh press however soon it follows the last.
                return self.send(format!("\x07{ENTER}"));
            }
            self.send(DOWN).until("the pointer to move", |pty| pointed_at(pty) != before);
        }
        panic!("{item} cannot be chosen:\n{}", self.text());
    }

    /// Presses a key through the opening and the story. It is one that a round has no use for.
    #[track_caller]
    pub fn read_stories(&mut self) -> &mut Pty {
        const STORY: &str = "Esc leave";
        self.see(STORY).until("the stories to end", |game| !game.send("x").shows(STORY))
    }

    /// The column and row of the first such glyph in the maze.
    pub fn find(&self, glyph: &str) -> Option<(u16, u16)> {
        let mut cells = (1..23).flat_map(|y| (0..52).map(move |x| (x, y)));
        cells.find(|&(x, y)| self.screen().cell(y, x).is_some_and(|cell| cell.contents() == glyph))
    }
}
