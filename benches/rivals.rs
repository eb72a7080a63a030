//! The release binary in a pseudo-terminal, beside vitetris and tetro-tui, all in live play.
//! `scripts/bench-rivals` installs those two and runs this. If EARLIER_BUILD names another build of
//! this game, that runs beside them too.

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
    use std::env;
    use std::os::unix::fs::symlink;
    use std::path::{Path, PathBuf};
    use std::time::{Duration, Instant};

    use crate::common::pty::Pty;
    use crate::common::{BINARY, median, private_kib, processor_time, resident_kib, spawn};

    const STARTS: usize = 101;
    const KEYS: usize = 151;
    const TURNS: usize = 41;
    const WATCH_SECONDS: u64 = 20;

    struct Game {
        name: &'static str,
        program: PathBuf,
        args: &'static [&'static str],
        /// Words on the last screen before play. Enter leads to it, and on from it.
        prompt: &'static str,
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
        // A story takes one Enter or two, since one that has been read is not typed out again.
        for _ in 0..5 {
            if !pty.run_for(300).shows(game.prompt) {
                pty.send("\r");
            }
        }
        pty.see(game.prompt).send("\r").run_for(1000);
        pty
    }

    fn wait_for_output(pty: &mut Pty, since: Instant) -> Duration {
        pty.read(Duration::from_secs(5)).expect("it answers") - since
    }

    /// The games take turns, so that a busy moment on the machine falls on all alike.
    fn medians<T: Ord + Copy>(
        games: usize,
        rounds: usize,
        mut measure: impl FnMut(usize, usize) -> T,
    ) -> Vec<T> {
        let mut figures = vec![Vec::new(); games];
        for round in 0..rounds {
            (0..games).for_each(|game| figures[game].push(measure(game, round)));
        }
        figures.into_iter().map(median).collect()
    }

    /// Presses ← or → at a quiet moment, and gives when. A round that has been lost starts afresh.
    fn press(pty: &mut Pty, game: &Game, home: &Path, round: usize) -> Instant {
        // Uneven gaps keep the keys from falling in step with a game's own clock.
        if pty.run_for(100 + round as u64 % 17).shows("※") || pty.shows("READY") {
            *pty = in_play(game, home);
        }
        while pty.read(Duration::from_millis(2)).is_some() {}
        pty.written.clear();
        let pressed = Instant::now();
        pty.send(["\x1b[D", "\x1b[C"][round % 2]);
        pressed
    }

    fn games() -> Vec<Game> {
        let ours = |name, program| Game {
            name,
            program,
            args: &["--round", "10"],
            prompt: "READY",
            pause: "p",
        };
        let rivals = [
            Game {
                name: "vitetris",
                program: on_path("vitetris"),
                args: &[],
                prompt: "PRESS KEY",
                pause: "p",
            },
            Game {
                name: "tetro-tui",
                program: on_path("tetro-tui"),
                args: &[],
                prompt: "Regular",
                pause: "\x1b",
            },
        ];
        let earlier =
            env::var_os("EARLIER_BUILD").map(|program| ours("earlier build", program.into()));
        [ours("gravity-maze", BINARY.into())].into_iter().chain(earlier).chain(rivals).collect()
    }

    pub fn run() {
        let (folder, games, echo) = (tempfile::tempdir().unwrap(), games(), on_path("echo"));
        let home = folder.path();
        // A player that needs no sound card. The game makes each sound and starts it as any other.
        symlink(on_path("true"), home.join("aplay")).unwrap();

        let starts = medians(games.len() + 1, STARTS, |game, _| {
            let (program, args) =
                games.get(game).map_or((&echo, &[][..]), |game| (&game.program, game.args));
            let began = Instant::now();
            wait_for_output(&mut spawn(program, args, home), began)
        });

        let mut players: Vec<Pty> = games.iter().map(|game| in_play(game, home)).collect();
        let keys = medians(games.len(), KEYS, |game, round| {
            let pressed = press(&mut players[game], &games[game], home, round);
            wait_for_output(&mut players[game], pressed)
        });
        let turns = medians(games.len(), TURNS, |game, round| {
            press(&mut players[game], &games[game], home, round);
            players[game].run_for(90).written.len()
        });
        drop(players);

        println!(
            "| | Key to output | Output, a key | Start to output | CPU in play | Resident (private) | Output, no key | Output, paused |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|--:|");
        for (index, game) in games.iter().enumerate() {
            let mut pty = in_play(game, home);
            pty.written.clear();
            let before = processor_time(pty.pid());
            let playing = pty.run_for(WATCH_SECONDS * 1000).written.len() as u64 / WATCH_SECONDS;
            let busy = (processor_time(pty.pid()) - before).as_secs_f64() / WATCH_SECONDS as f64;
            assert!(playing > 0, "{} is not in play:\n{}", game.name, pty.text());
            // A turn, so that a sound has been made.
            press(&mut pty, game, home, 0);
            pty.send(game.pause).run_for(1000).written.clear();
            let resident = resident_kib(pty.pid()) as f64 / 1024.0;
            let private = private_kib(pty.pid()) as f64 / 1024.0;
            let paused = pty.run_for(3000).written.len() / 3;
            let (name, key, turn, start) = (game.name, keys[index], turns[index], starts[index]);
            println!(
                "| {name} | {key:.2?} | {turn} B | {start:.2?} | {:.3}% | {resident:.1} ({private:.2}) MiB | {playing} B/s | {paused} B/s |",
                busy * 100.0
            );
        }
        println!(
            "\nEach start includes making the terminal and the process: `echo` takes {:.2?}.",
            starts[games.len()]
        );
    }
}
