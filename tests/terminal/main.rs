//! The real binary, played in a pseudo-terminal.
#![cfg(unix)]

mod editor;
mod hard_terminals;
mod pictures;
mod player;
mod practice;
mod pty;
mod records;
mod runs;
mod saved_runs;
mod settings;
mod sharing;
mod sound;
mod two_windows;

/// One press of → wins it, in three steps.
const ONE_TURN: &str = "name: One Turn\n######\n#B..E#\n######\n";
/// Never ends by itself; → turns it from wide to tall.
const WAITING_ROOM: &str = "time: 3600\nfreezes: 3\n#########\n#B....#E#\n#########\n";
/// → runs the pill into an arrow, and a freeze gets it past.
const AMBUSH: &str = "freezes: 1\n########\n#B..^.E#\n########\n";
