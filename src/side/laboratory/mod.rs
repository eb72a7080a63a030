//! Laboratory, a text auto-RPG: fight, shop, fight, and a boss at level 10.

mod journey;
pub mod rules;
mod saves;
pub mod screens;
pub mod shopper;
mod story;
mod text;

use crate::side::Card;

pub const CARD: Card = Card {
    name: text::NAME,
    about: text::ABOUT,
    subcommand: "laboratory",
    art: screens::poster,
    open: |host| screens::open(host, None),
};
