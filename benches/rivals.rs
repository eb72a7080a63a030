//! The release binary in a pseudo-terminal, beside vitetris and tetro-tui, all in live play.
//! `scripts/bench-rivals` installs those two and runs this.

mod common;

#[cfg(unix)]
fn main() {
    race::run();
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs Linux.");
}

#[cfg(unix)]
mod race {
    use std::path::{Path, PathBuf};
    use std::time::{Duration, Instant};
    use std::{env, fs};

    use crate::common::pty::Pty;
    use crate::common::{BINARY, STAGE, median, processor_time, resident_kib, spawn};

    const STARTS: usize = 101;
    const KEYS: usize = 151;
    const WATCH_SECONDS: u64 = 20;

    struct Game {
        name: &'static str,
        program: PathBuf,
        args: &'static [&'static str],
        /// Words to wait for, each followed by Enter, on the way into play.
        menus: &'static [&'static str],
        pause: &'static str,
    }

    fn on_path(name: &str) -> PathBuf {
        let path = env::var_os("PATH").unwrap_or_default();
        let found =
            env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file());
        found.unwrap_or_else(|| panic!("{name} is not on PATH; run scripts/bench-rivals"))
    }

    fn in_play(game: &Game, home: &Path) -> Pty {
        let mut pty = spawn(&game.program, game.args, home);
        game.menus.iter().for_each(|words| _ = pty.see(words).send("\r"));
        pty.run_for(1000);
        pty
    }

    fn wait_for_output(pty: &mut Pty, since: Instant) -> Duration {
        pty.read(Duration::from_secs(5)).expect("it answers") - since
    }

    /// The games take turns, so that a busy moment on the machine falls on all alike.
    fn medians<const N: usize>(
        rounds: usize,
        mut time: impl FnMut(usize, usize) -> Duration,
    ) -> [Duration; N] {
        let mut times = [(); N].map(|()| Vec::new());
        for round in 0..rounds {
            (0..N).for_each(|game| times[game].push(time(game, round)));
        }
        times.map(median)
    }

    pub fn run() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        fs::write(home.join("stage.txt"), STAGE).unwrap();
        let games = [
            Game {
                name: "gravity-maze",
                program: BINARY.into(),
                args: &["play", "stage.txt"],
                menus: &["READY"],
                pause: "p",
            },
            Game {
                name: "vitetris",
                program: on_path("vitetris"),
                args: &[],
                menus: &["1-Player", "Height", "PRESS KEY"],
                pause: "p",
            },
            Game {
                name: "tetro-tui",
                program: on_path("tetro-tui"),
                args: &[],
                menus: &["New Game", "Regular"],
                pause: "\x1b",
            },
        ];

        let echo = on_path("echo");
        let starts: [_; 4] = medians(STARTS, |game, _| {
            let (program, args) =
                games.get(game).map_or((&echo, &[][..]), |game| (&game.program, game.args));
            let began = Instant::now();
            wait_for_output(&mut spawn(program, args, home), began)
        });

        let mut players = games.each_ref().map(|game| in_play(game, home));
        let keys: [_; 3] = medians(KEYS, |game, round| {
            // Uneven gaps keep the keys from falling in step with a game's own clock.
            let pty = players[game].run_for(40 + round as u64 % 17);
            while pty.read(Duration::from_millis(2)).is_some() {}
            let pressed = Instant::now();
            wait_for_output(pty.send(["\x1b[D", "\x1b[C"][round % 2]), pressed)
        });
        drop(players);

        println!(
            "| | Key to output | Start to output | CPU in play | Resident | Output, no key | Output, paused |"
        );
        println!("|---|---|---|---|---|---|---|");
        for (index, game) in games.iter().enumerate() {
            let mut pty = in_play(game, home);
            pty.written.clear();
            let before = processor_time(pty.pid());
            let playing = pty.run_for(WATCH_SECONDS * 1000).written.len() as u64 / WATCH_SECONDS;
            let busy = (processor_time(pty.pid()) - before).as_secs_f64() / WATCH_SECONDS as f64;
            let resident = resident_kib(pty.pid()) as f64 / 1024.0;
            assert!(playing > 0, "{} is not in play:\n{}", game.name, pty.text());
            pty.send(game.pause).run_for(1000).written.clear();
            let paused = pty.run_for(3000).written.len() / 3;
            let (name, key, start) = (game.name, keys[index], starts[index]);
            println!(
                "| {name} | {key:.0?} | {start:.2?} | {:.3}% | {resident:.1} MiB | {playing} B/s | {paused} B/s |",
                busy * 100.0
            );
        }
        println!(
            "\nEach start includes making the terminal and the process: `echo` takes {:.2?}.",
            starts[3]
        );
    }
}
