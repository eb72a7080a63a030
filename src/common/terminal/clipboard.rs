//! Copying: to the system's clipboard where there is one, and otherwise by asking the terminal.

use std::{env, io};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use super::palette::Palette;
use super::system;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    /// The terminal was asked, and does not say whether it obeyed.
    Unknown,
    Impossible,
}

pub fn copy(text: &str, palette: Palette) -> Delivery {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // Over SSH this system's clipboard is not the player's.
    if !is_set("SSH_CONNECTION") && system::copy(text) {
        return Delivery::Done;
    }
    // GNU screen prints the tail of a long OSC 52 as text. tmux also calls itself `screen`.
    let term = env::var("TERM").unwrap_or_default();
    let is_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
    if is_gnu_screen || matches!(palette, Palette::Legacy | Palette::Eight) {
        return Delivery::Impossible;
    }
    let asked = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    asked.map_or(Delivery::Impossible, |()| Delivery::Unknown)
}
