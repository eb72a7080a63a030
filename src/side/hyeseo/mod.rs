//! Hyeseo: a healer, a candle and an empty clinic. `docs/hyeseo.md` is its manual.

pub mod bot;
mod guide;
pub mod rules;
mod saves;
mod screens;
#[cfg(test)]
mod tests;
mod text;

use crate::side::Card;

pub const CARD: Card = Card {
    name: text::NAME,
    about: text::ABOUT,
    subcommand: "hyeseo",
    art: || screens::art::PICTURES.picture("title").cropped(22, 24, 46, 28),
    open: |host| Box::new(screens::Title::open(host)),
};
