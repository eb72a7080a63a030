//! How each thing looks. Each has a glyph of its own as well as a colour, so that the game can be
//! played with no colour at all. Walls take only dark colours, and pieces only bright ones.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Color, Console, Ink, gotoxy_c};
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::header::{Header, WALL_COLORS};
use crate::maze::rules::lane::Npc;

/// One cell of a maze: two columns, which looks square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub glyph: char,
    pub ink: Ink,
    pub shape: Shape,
}

/// How a sprite fills a cell that has been enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wall,
    /// The glyph, over and over.
    Pattern,
    Disc,
    Pointer(Heading),
    /// The glyph once, on a cell that is still floor.
    Mark,
}

const fn sprite(shape: Shape, glyph: char, fore: Color, back: Color) -> Sprite {
    Sprite { glyph, ink: fore.on(back), shape }
}

const fn mark(glyph: char, color: Color) -> Sprite {
    sprite(Shape::Mark, glyph, color, Color::Black)
}

pub const FLOOR: Sprite = mark(' ', Color::Grey);
pub const BLUE: Sprite = sprite(Shape::Disc, '●', Color::White, Color::Blue);
pub const RED: Sprite = sprite(Shape::Disc, '◐', Color::White, Color::Red);
pub const EXIT: Sprite = sprite(Shape::Pattern, '★', Color::Black, Color::White);
pub const BOMB: Sprite = sprite(Shape::Disc, 'δ', Color::Black, Color::Yellow);
pub const CRACKED: Sprite = sprite(Shape::Pattern, '▦', Color::Black, Color::Orange);
pub const BLUE_LANDING: Sprite = mark('◦', Color::Cyan);
pub const RED_LANDING: Sprite = mark('◦', Color::Red);
pub const GHOST: Sprite = sprite(Shape::Disc, '○', Color::White, Color::Navy);
pub const TARGET: Sprite = sprite(Shape::Pattern, '◎', Color::Green, Color::Black);
pub const CRASH: Sprite = sprite(Shape::Pattern, '※', Color::Red, Color::Yellow);
pub const WARNING: Sprite = sprite(Shape::Pattern, '×', Color::Yellow, Color::DarkRed);
pub const DARK_LAMP: Sprite = sprite(Shape::Pattern, '=', Color::Green, Color::Forest);
pub const LIT_LAMP: Sprite = sprite(Shape::Pattern, '!', Color::Black, Color::Green);

/// A blast, from its first flash to its last embers.
pub const FIRE: [Sprite; 4] = [
    sprite(Shape::Pattern, '░', Color::Yellow, Color::White),
    sprite(Shape::Pattern, '░', Color::Orange, Color::Yellow),
    sprite(Shape::Pattern, '░', Color::Red, Color::Orange),
    sprite(Shape::Pattern, '+', Color::Orange, Color::Maroon),
];

/// A tile, on a dark ground of its own hue.
pub fn wall(scenery: Scenery, header: &Header) -> Sprite {
    use Color::*;
    const PAINTS: [Ink; WALL_COLORS.len()] = [
        Ash.on(Slate),
        DarkBlue.on(Navy),
        DarkGreen.on(Forest),
        DarkCyan.on(DeepTeal),
        DarkMagenta.on(Plum),
        Umber.on(Charcoal),
        DarkRed.on(Maroon),
    ];
    let ink = match scenery {
        Scenery::Plain => PAINTS[header.walls],
        Scenery::Green => DarkGreen.on(Forest),
        Scenery::Grey => Pewter.on(Charcoal),
        Scenery::Cyan => DarkCyan.on(DeepTeal),
        Scenery::Yellow => Moss.on(Olive),
    };
    Sprite { glyph: '■', ink, shape: Shape::Wall }
}

pub fn arrow(heading: Heading) -> char {
    ['↑', '→', '↓', '←'][heading as usize]
}

pub fn npc(npc: Npc, heading: Heading, is_frozen: bool) -> Sprite {
    let (pointer, ice) = (Shape::Pointer(heading), ['△', '▷', '▽', '◁'][heading as usize]);
    match npc {
        Npc::Special => sprite(Shape::Disc, '⊙', Color::Black, Color::Green),
        Npc::Arrow if is_frozen => sprite(pointer, ice, Color::Cyan, Color::Navy),
        Npc::Arrow => sprite(pointer, arrow(heading), Color::Black, Color::Magenta),
    }
}

pub fn lane(npc: Npc) -> Sprite {
    mark('·', if npc == Npc::Special { Color::Green } else { Color::Magenta })
}

/// On the wall that things fall towards, when the board is fixed.
pub fn gravity(down: Heading) -> Sprite {
    sprite(Shape::Pattern, ['▲', '▶', '▼', '◀'][down as usize], Color::White, Color::DarkGrey)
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
    /// Bare, or with only a faint mark on it.
    pub fn is_floor(self) -> bool {
        self.shape == Shape::Mark
    }

    /// The sprite in the player's look. A solid wall is all the colour of its tile. With no colour
    /// there is no ground to join tiles up, and they would not read as a wall.
    pub fn as_shown(self, console: &Console) -> Sprite {
        match self.shape {
            Shape::Wall if !console.has_tiles || !console.has_color => {
                sprite(Shape::Pattern, '█', self.ink.fore, self.ink.fore)
            }
            // No two of so few colours are close enough for a tile to be quiet on its ground.
            Shape::Wall if console.has_few_colors => {
                sprite(Shape::Pattern, '█', self.ink.back, self.ink.back)
            }
            _ => self,
        }
    }

    pub fn draw(self, console: &mut Console, x: i32, y: i32) {
        let Sprite { glyph, ink, .. } = self.as_shown(console);
        let is_bare = !console.has_color || console.glyphs == Glyphs::Ascii;
        let is_doubled = matches!(glyph, '█' | '░') || (matches!(glyph, '■' | '▦') && is_bare);
        let mut bytes = [0; 4];
        let glyph = glyph.encode_utf8(&mut bytes);
        gotoxy_c(console, x, y, ink, glyph);
        if console.glyphs.width(glyph) < 2 {
            console.print(if is_doubled { glyph } else { " " });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::console::Area;

    #[test]
    fn every_tile_has_a_look_of_its_own_with_no_colour_in_every_set_of_glyphs() {
        for glyphs in [Glyphs::Narrow, Glyphs::Wide, Glyphs::Ascii] {
            let mut console = Console::new();
            (console.glyphs, console.has_color) = (glyphs, false);
            let looks = "#.%*BRE^>v<8".chars().filter_map(Tile::from_symbol).map(|kind| {
                console.clear(Area::sized(3, 1));
                gotoxy_c(&mut console, 2, 0, Color::Grey, "|");
                tile(kind, &Header::default()).draw(&mut console, 0, 0);
                assert!(console.text().ends_with("|\n"), "{kind:?} spills over");
                console.text()
            });
            assert_eq!(looks.collect::<std::collections::HashSet<_>>().len(), 12);
        }
    }

    #[test]
    fn no_wall_shares_a_colour_with_a_piece_and_no_two_pieces_share_one() {
        let pieces = "%*BRE^8".chars().filter_map(Tile::from_symbol);
        let pieces: Vec<_> = pieces.map(|kind| tile(kind, &Header::default()).ink.back).collect();
        assert!((1..pieces.len()).all(|next| !pieces[..next].contains(&pieces[next])));
        for walls in 0..WALL_COLORS.len() {
            for kind in "#+=~&".chars().filter_map(Tile::from_symbol) {
                let ink = tile(kind, &Header { walls, ..Header::default() }).ink;
                assert!(!pieces.contains(&ink.fore) && !pieces.contains(&ink.back), "{kind:?}");
            }
        }
    }
}
