//! The games that stand beside the maze. Each imports `common` and nothing else.

pub mod hyeseo;
pub mod laboratory;
pub mod twelve;

use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::text::lang::Text;
use crate::common::ui::picture::Picture;

/// A game as MORE GAMES shows it.
pub struct Card {
    pub name: Text,
    /// A sentence or two.
    pub about: Text,
    pub subcommand: &'static str,
    /// Up to 40 pixels wide and 24 high.
    pub art: fn() -> Picture,
    pub open: fn(&mut Host) -> Box<dyn Screen>,
}

pub const GAMES: &[Card] = &[laboratory::CARD, twelve::CARD, hyeseo::CARD];
