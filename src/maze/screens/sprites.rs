//! How each thing looks. Each has a glyph of its own as well as a colour, so that the game can be
//! played with no colour at all.

use crate::common::console::{Color, Console, Ink};
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::header::{Header, WALL_COLORS};
use crate::maze::rules::lane::Npc;

/// One cell of a maze: two columns, which looks square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub glyph: char,
    pub ink: Ink,
}

const fn sprite(glyph: char, fore: Color, back: Color) -> Sprite {
    Sprite { glyph, ink: fore.on(back) }
}

pub const FLOOR: Sprite = sprite(' ', Color::Grey, Color::Black);
pub const BLUE: Sprite = sprite('●', Color::White, Color::Blue);
pub const RED: Sprite = sprite('◆', Color::White, Color::Red);
pub const EXIT: Sprite = sprite('★', Color::Black, Color::White);
pub const BOMB: Sprite = sprite('δ', Color::Yellow, Color::Black);
pub const CRACKED: Sprite = sprite('▒', Color::Yellow, Color::DarkYellow);
pub const BLUE_LANDING: Sprite = sprite('◦', Color::Cyan, Color::Black);
pub const RED_LANDING: Sprite = sprite('◦', Color::Red, Color::Black);
pub const GHOST: Sprite = sprite('○', Color::White, Color::Black);
pub const TARGET: Sprite = sprite('◎', Color::Green, Color::Black);
pub const CRASH: Sprite = sprite('※', Color::Black, Color::Yellow);
pub const SPARK: Sprite = sprite('!', Color::Red, Color::Yellow);

pub fn wall(scenery: Scenery, header: &Header) -> Sprite {
    const PAINTS: [Color; WALL_COLORS.len()] = {
        use Color::*;
        [Grey, DarkBlue, DarkGreen, DarkCyan, DarkMagenta, DarkYellow, DarkRed]
    };
    let color = match scenery {
        Scenery::Plain => PAINTS[header.walls],
        Scenery::Green => Color::Green,
        Scenery::Grey => Color::DarkGrey,
        Scenery::Cyan => Color::Cyan,
        Scenery::Yellow => Color::Yellow,
    };
    sprite('█', color, color)
}

pub fn arrow(heading: Heading) -> char {
    ['↑', '→', '↓', '←'][heading as usize]
}

/// Magenta is the one bright colour that no wall can have.
pub fn npc(npc: Npc, heading: Heading, is_frozen: bool) -> Sprite {
    match npc {
        Npc::Special => sprite('⊙', Color::Black, Color::Magenta),
        Npc::Arrow if is_frozen => {
            sprite(['△', '▷', '▽', '◁'][heading as usize], Color::Cyan, Color::Black)
        }
        Npc::Arrow => sprite(arrow(heading), Color::Black, Color::Magenta),
    }
}

pub fn lane(npc: Npc) -> Sprite {
    sprite('·', if npc == Npc::Special { Color::Magenta } else { Color::Grey }, Color::Black)
}

/// On the wall that things fall towards, when the board is fixed.
pub fn gravity(down: Heading) -> Sprite {
    sprite(['▲', '▶', '▼', '◀'][down as usize], Color::Black, Color::Yellow)
}

pub fn tile(tile: Tile, header: &Header) -> Sprite {
    match tile {
        Tile::Floor => FLOOR,
        Tile::Wall(scenery) => wall(scenery, header),
        Tile::Cracked => CRACKED,
        Tile::Blue => BLUE,
        Tile::Red => RED,
        Tile::Exit => EXIT,
        Tile::Bomb => BOMB,
        Tile::Npc(kind, heading) => npc(kind, heading, false),
    }
}

impl Sprite {
    pub fn is_wall(self) -> bool {
        matches!(self.glyph, '█' | '▒')
    }

    /// Bare, or with only a faint mark on it.
    pub fn is_floor(self) -> bool {
        matches!(self.glyph, ' ' | '·' | '◦')
    }

    pub fn draw(self, console: &mut Console, x: i32, y: i32) {
        console.square(x, y, self.ink, self.glyph);
    }
}
