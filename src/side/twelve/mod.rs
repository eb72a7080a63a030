//! Twelve: a duel of placement on two boards, and the story of the sixteen who fight it.

pub mod banter;
pub mod cast;
pub mod collection;
pub mod draft;
pub mod hint;
mod json;
pub mod match_file;
pub mod opponent;
pub mod rivals;
pub mod roster_file;
pub mod rules;
pub mod save;
pub mod screens;
pub mod story;
mod text;
pub mod transcript;

use crate::side::Card;

pub const CARD: Card = Card {
    name: text::menus::TWELVE,
    about: text::menus::ABOUT,
    subcommand: "twelve",
    art: screens::card_art,
    open: screens::open,
};
