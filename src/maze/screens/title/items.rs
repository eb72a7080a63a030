//! The rows of the title's menus.

use crate::common::console::Color::{self, *};
use crate::common::text::lang::Text;
use crate::maze::screens::place::TitleItem::{self, *};
use crate::maze::text::menus::*;

#[derive(Clone, Copy)]
pub struct Row {
    pub item: TitleItem,
    pub icon: &'static str,
    pub color: Color,
    pub name: Text,
    pub about: Text,
}

const fn row(item: TitleItem, icon: &'static str, color: Color, name: Text, about: Text) -> Row {
    Row { item, icon, color, name, about }
}

#[rustfmt::skip]
pub const FIRST_LEVEL: [Row; 8] = [
    row(Continue,  "♥", Red,     CONTINUE,   ABOUT_SEVERAL_RUNS),
    row(Tutorial,  "?", Green,   TUTORIAL,   ABOUT_TUTORIAL),
    row(Start,     "●", Blue,    GAME_START, ABOUT_GAME_START),
    row(Classic,   "■", Grey,    CLASSIC,    ABOUT_CLASSIC),
    row(Puzzles,   "▦", Orange,  PUZZLES,    ABOUT_PUZZLES),
    row(MoreGames, "◆", Magenta, MORE_GAMES, ABOUT_MORE_GAMES),
    row(Extras,    "+", Cyan,    EXTRAS,     ABOUT_EXTRAS),
    row(End,       "x", Red,     END_GAME,   ABOUT_END_GAME),
];

#[rustfmt::skip]
pub const EXTRA_ROWS: [Row; 6] = [
    row(Stages,   "■", Orange,  STAGES,   ABOUT_STAGES),
    row(Endless,  "↓", Magenta, ENDLESS,  ABOUT_ENDLESS),
    row(Daily,    "⊙", Cyan,    DAILY,    ABOUT_DAILY),
    row(Records,  "★", Yellow,  RECORDS,  ABOUT_RECORDS),
    row(Editor,   "+", Green,   EDITOR,   ABOUT_EDITOR),
    row(Settings, "=", Cyan,    SETTINGS, ABOUT_SETTINGS),
];
