//! What the benchmarks of the running game share. They read `/proc`, so they need Linux.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod heap;
#[cfg(unix)]
#[path = "../../tests/terminal/pty.rs"]
pub mod pty;

use std::fs;
use std::path::Path;
use std::time::Duration;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gravity-maze");

/// 21×21, with five NPCs that move on every step. However it is turned, the round goes on.
pub const STAGE: &str = include_str!("stage.txt");

#[cfg(unix)]
pub fn spawn(program: &Path, args: &[&str], home: &Path) -> pty::Pty {
    let mut command = portable_pty::CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.env("HOME", home);
    command.env("PATH", home);
    pty::Pty::spawn(command, (80, 24))
}

pub fn resident_kib(pid: impl std::fmt::Display) -> u64 {
    memory_kib(pid, "VmRSS:")
}

/// Without the pages of the binary and its libraries, which the system shares and can drop.
pub fn private_kib(pid: i32) -> u64 {
    memory_kib(pid, "RssAnon:")
}

fn memory_kib(pid: impl std::fmt::Display, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}

/// Over all the process's threads, to the nanosecond.
pub fn processor_time(pid: i32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).expect("this needs Linux").flatten();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    Duration::from_nanos(stats.filter_map(|stat| stat.split(' ').next()?.parse::<u64>().ok()).sum())
}

pub fn median<T: Ord + Copy>(mut figures: Vec<T>) -> T {
    figures.sort();
    figures[figures.len() / 2]
}
