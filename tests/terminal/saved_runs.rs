//! What holds for a run in every game: beside a second window, and on a bad disk.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::player::{CTRL_C, Computer, ENTER, LEFT, RIGHT};
use crate::pty::Pty;

const QUESTION: &str = "Another window";
const PUZZLE: &str = "kind: puzzle\n########\n#B.....#\n#......#\n#..E...#\n#......#\n########\n";

struct Game {
    command: &'static str,
    file: &'static str,
    /// What the file holds to begin with, if the run is not a new one.
    save: Option<&'static str>,
    /// From the first screen into the run.
    enter: fn(&mut Pty) -> &mut Pty,
    /// Two ways to play on, which end in different places.
    play_far: fn(&mut Pty) -> &mut Pty,
    play_a_little: fn(&mut Pty) -> &mut Pty,
}

fn retry(game: &mut Pty) -> &mut Pty {
    game.send("p").choose("Retry")
}

const CAMPAIGN: Game = Game {
    command: "",
    file: "data/records.jsonl",
    save: None,
    enter: |game| game.choose("GAME START").read_stories().see("♥ ♥ ♥"),
    play_far: |game| retry(retry(game).see("♥ ♥ ♡")).see("♥ ♡ ♡"),
    play_a_little: retry,
};

const CLASSIC: Game = Game {
    file: "data/journal.json",
    enter: |game| game.choose("CLASSIC").read_stories().see("♥ ♥ ♥"),
    ..CAMPAIGN
};

const PUZZLES: Game = Game {
    command: "play stage.txt",
    file: "data/puzzles.json",
    save: Some(include_str!("../fixtures/v1.2/puzzles.json")),
    enter: |game| game.see("TURNS 0"),
    play_far: |game| game.send(RIGHT).see("TURNS 1"),
    play_a_little: |game| game.send(LEFT),
};

const LABORATORY: Game = Game {
    command: "laboratory",
    file: "data/laboratory.json",
    save: Some(include_str!("../fixtures/v1.1/played/laboratory-breach-shop.json")),
    enter: |game| game.choose("Continue").see("Walk on"),
    play_far: |game| game.choose("Walk on").see("strikes"),
    play_a_little: |game| game.choose("Walk on"),
};

const TWELVE: Game = Game {
    command: "twelve",
    file: "data/twelve.json",
    save: Some(include_str!("../fixtures/v1.1/played/twelve-night.json")),
    enter: |game| game.choose("Story").see("Tab skip"),
    play_far: |game| game.send("\t").see("Whom do you"),
    // The first press may only finish the line.
    play_a_little: |game| game.send(RIGHT).send(RIGHT),
};

const HYESEO: Game = Game {
    command: "hyeseo",
    file: "data/hyeseo.json",
    save: Some(include_str!("../fixtures/v1.1/hyeseo.json")),
    enter: |game| game.choose("Continue").see_no("New game"),
    play_far: |game| game.send(".."),
    play_a_little: |game| game.send("."),
};

const GAMES: [Game; 6] = [CAMPAIGN, CLASSIC, PUZZLES, LABORATORY, TWELVE, HYESEO];

impl Game {
    fn computer(&self) -> Computer {
        let computer = Computer::with_stage(PUZZLE);
        computer.write("data/settings.txt", "text-speed: instant\n");
        self.save.into_iter().for_each(|save| computer.write(self.file, save));
        computer
    }

    fn open(&self, computer: &Computer, setup: &str) -> Pty {
        let mut window = computer.start_after(setup, self.command);
        (self.enter)(&mut window);
        window
    }

    /// Another window plays on and is killed. Gives what it has saved.
    fn overtake(&self, computer: &Computer) -> String {
        let mut window = self.open(computer, ":");
        let before = computer.read(self.file);
        // A game saves before it shows its help.
        (self.play_far)(&mut window).send("?").see("HELP").signal(libc::SIGKILL).exit_status();
        assert_ne!(computer.read(self.file), before, "{} did not move", self.file);
        computer.read(self.file)
    }
}

#[test]
fn an_idle_window_writes_nothing_whatever_befalls_it() {
    for game in GAMES {
        let computer = game.computer();
        let mut idle = game.open(&computer, ":");
        let newer = game.overtake(&computer);
        idle.send("?").see("HELP").resize((40, 10)).see("too small").send(CTRL_C).exit_status();
        assert_eq!(computer.read(game.file), newer);
        assert!(!idle.output().contains(QUESTION), "{}", game.file);
    }
}

#[test]
fn a_window_that_is_behind_asks_and_does_as_it_is_told() {
    for game in GAMES {
        let computer = game.computer();
        let mut windows = [(); 2].map(|()| game.open(&computer, ":"));
        let newer = game.overtake(&computer);
        let aside = format!("{}.other-1", game.file);
        for (late, answer) in windows.iter_mut().zip(["Go on from", "Replace it"]) {
            (game.play_a_little)(late).send("?").see(QUESTION);
            assert_eq!(
                (computer.read(game.file), computer.read(&aside)),
                (newer.clone(), "".into())
            );
            late.choose(answer).see_no(QUESTION).send(CTRL_C).exit_status();
        }
        assert_ne!(computer.read(game.file), newer);
        assert_eq!(computer.read(&aside), newer);
    }
}

#[test]
fn a_full_disk_and_a_read_only_file_are_told_of_and_cost_nothing_that_was_saved() {
    for game in GAMES {
        // With that signal ignored, every write to a file fails as it does on a full disk.
        for (setup, mode) in [("trap '' XFSZ; ulimit -f 0", 0o644), (":", 0o444)] {
            let (computer, path) = (game.computer(), game.file);
            game.open(&computer, ":").send(CTRL_C).exit_status();
            let before = computer.read(path);
            fs::set_permissions(computer.path(path), PermissionsExt::from_mode(mode)).unwrap();
            let mut window = game.open(&computer, setup);
            (game.play_a_little)(&mut window).send("?").see("HELP").send("\x1b");
            window.see("Cannot save").send(CTRL_C).exit_status();
            assert_eq!(computer.read(path), before);
        }
    }
}

#[test]
fn three_windows_that_finish_one_match_are_paid_once() {
    let computer = Computer::new();
    computer.write(TWELVE.file, include_str!("../cases/twelve-won.json"));
    let mut windows = [(); 3].map(|()| computer.start(&["twelve"]));
    windows.iter_mut().for_each(|game| _ = game.choose("Free match").choose("Go on").see("WIN"));
    windows.iter_mut().for_each(|game| _ = game.send("x").send(ENTER));
    windows.iter_mut().for_each(|game| _ = game.see("Opponent"));
    computer.start(&["twelve"]).see("Gacha (4)");
}
