//! How each thing looks. Each has a glyph of its own as well as a colour, so that the game can be
//! played with no colour at all. Walls take only dull colours, and pieces only bright ones.

#[cfg(test)]
mod tests;

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Color, Console, Ink, gotoxy_c};
use crate::common::settings::Look;
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::header::{Header, WALL_COLORS};
use crate::maze::rules::lane::Npc;
use Color::*;

/// One cell of a maze: two columns, which looks square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub glyph: char,
    pub ink: Ink,
    /// With sixteen colours or eight, walls are green and cues cyan, which no piece is.
    basic_ink: Ink,
    pub shape: Shape,
}

/// How a sprite fills a cell that has been enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wall,
    /// The glyph, over and over.
    Pattern,
    /// The glyph once, on its ground.
    Sign,
    Art(Art),
    /// Faint, on a cell that is still floor.
    Mark(Option<Art>),
}

/// A picture in `pictures/pieces.txt`, and the way that it faces.
pub type Art = (&'static str, Heading);

const fn sprite(shape: Shape, glyph: char, ink: Ink) -> Sprite {
    Sprite { glyph, ink, basic_ink: ink, shape }
}

const fn piece(art: &'static str, glyph: char, ink: Ink) -> Sprite {
    sprite(Shape::Art((art, Heading::Right)), glyph, ink)
}

const fn mark(art: &'static str, glyph: char, color: Color) -> Sprite {
    sprite(Shape::Mark(Some((art, Heading::Right))), glyph, color.on(Black))
}

const LEMON: Color = Color::numbered(227);
const LILAC: Color = Color::numbered(135);
const ICE: Color = Color::numbered(153);

pub const FLOOR: Sprite = sprite(Shape::Mark(None), ' ', Grey.on(Black));
pub const BLUE: Sprite = piece("blue", '●', White.on(Blue));
pub const RED: Sprite = piece("red", '◐', White.on(Red));
pub const EXIT: Sprite = piece("exit", '★', Black.on(White));
pub const BOMB: Sprite = piece("bomb", 'δ', Black.on(LEMON)).or(Black.on(Yellow));
pub const CRACKED: Sprite = piece("cracked", '▦', Black.on(Orange));
pub const BLUE_LANDING: Sprite = mark("ring", '◦', Cyan);
pub const RED_LANDING: Sprite = mark("ring", '◦', Red);
pub const GHOST: Sprite = piece("ring", '○', White.on(DarkBlue));
pub const TARGET: Sprite = piece("ring", '◎', Green.on(Black));
pub const CRASH: Sprite = piece("crash", '※', Red.on(Yellow));
pub const WARNING: Sprite = piece("wait", '×', White.on(Maroon)).or(Cyan.on(Black));
pub const DARK_LAMP: Sprite = piece("lamp", '=', Green.on(Forest)).or(Cyan.on(Black));
pub const LIT_LAMP: Sprite = piece("lit-lamp", '!', Black.on(Green)).or(Black.on(Cyan));

/// A blast, from its first flash to its last embers.
pub const FIRE: [Sprite; 4] = [
    sprite(Shape::Pattern, '░', Yellow.on(White)),
    sprite(Shape::Pattern, '░', Orange.on(Yellow)),
    sprite(Shape::Pattern, '░', Red.on(Orange)),
    sprite(Shape::Pattern, '+', Orange.on(Maroon)),
];

/// A tile, on a darker ground.
pub fn wall(scenery: Scenery, header: &Header) -> Sprite {
    const fn paint(tile: u8, ground: u8) -> Ink {
        Color::numbered(tile).on(Color::numbered(ground))
    }
    const PAINTS: [Ink; WALL_COLORS.len()] = [
        paint(242, 238),
        paint(24, 17),
        paint(28, 22),
        paint(30, 23),
        paint(60, 237),
        paint(95, 237),
        paint(95, 52),
    ];
    let (ink, basic_tile) = match scenery {
        Scenery::Plain => (PAINTS[header.walls], Black),
        Scenery::Green => (paint(28, 22), Green),
        Scenery::Grey => (paint(239, 236), DarkGreen),
        Scenery::Cyan => (paint(30, 23), DarkCyan),
        Scenery::Yellow => (paint(100, 58), Cyan),
    };
    Sprite { glyph: '■', ink, basic_ink: basic_tile.on(DarkGreen), shape: Shape::Wall }
}

pub fn arrow(heading: Heading) -> char {
    ['↑', '→', '↓', '←'][heading as usize]
}

pub fn npc(npc: Npc, heading: Heading, is_frozen: bool) -> Sprite {
    let (art, hollow) = (Shape::Art(("arrow", heading)), ['△', '▷', '▽', '◁'][heading as usize]);
    match npc {
        Npc::Special => piece("special", '⊙', White.on(Violet)),
        Npc::Arrow if is_frozen => sprite(art, hollow, ICE.on(Black)).or(White.on(Black)),
        Npc::Arrow => sprite(art, arrow(heading), Black.on(Magenta)),
    }
}

pub fn lane(npc: Npc) -> Sprite {
    mark("dot", '·', if npc == Npc::Special { LILAC } else { Magenta })
}

/// Where the key for this side would leave the pill.
pub fn destination(side: Heading) -> Sprite {
    let glyph = if side == Heading::Left { '«' } else { '»' };
    sprite(Shape::Mark(Some(("chevron", side))), glyph, Blue.on(Black))
}

/// In a warning's place, where only a freeze opens the way. `key` is the name of its key.
pub fn freeze_sign(key: &str) -> Sprite {
    let shape = if key == "N" { Shape::Art(("freeze", Heading::Right)) } else { Shape::Sign };
    Sprite { glyph: key.parse().unwrap_or('↑'), shape, ..WARNING }
}

/// On the wall that things fall towards, when the board is fixed.
pub fn gravity(down: Heading) -> Sprite {
    sprite(Shape::Pattern, ['▲', '▶', '▼', '◀'][down as usize], White.on(DarkGrey))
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
    const fn or(self, basic_ink: Ink) -> Sprite {
        Sprite { basic_ink, ..self }
    }

    /// Bare, or with only a faint mark on it.
    pub fn is_floor(self) -> bool {
        matches!(self.shape, Shape::Mark(_))
    }

    /// The colour that it is known by: its ground, or its glyph's if it has none.
    pub fn color(self) -> Color {
        if self.ink.back == Black { self.ink.fore } else { self.ink.back }
    }

    /// A solid wall is all the colour of its tile.
    pub fn in_look(self, look: Look) -> Sprite {
        let (tile, ground) = (self.ink.fore, self.basic_ink.back);
        match (self.shape, look) {
            (Shape::Wall, Look::Solid) => {
                sprite(Shape::Pattern, '█', tile.on(tile)).or(ground.on(ground))
            }
            _ => self,
        }
    }

    /// The sprite as this console can show it. With no colour there is no ground to join tiles up,
    /// and they would not read as a wall.
    pub fn as_shown(self, console: &Console) -> Sprite {
        let sprite = if console.has_color { self } else { self.in_look(Look::Solid) };
        if console.has_few_colors { Sprite { ink: sprite.basic_ink, ..sprite } } else { sprite }
    }

    pub fn draw(self, console: &mut Console, x: i32, y: i32) {
        let Sprite { glyph, ink, .. } = self.as_shown(console);
        let is_bare = !console.has_color || console.glyphs == Glyphs::Ascii;
        let is_doubled = match glyph {
            '■' => is_bare,
            '▦' => is_bare || console.glyphs == Glyphs::Basic,
            _ => matches!(glyph, '█' | '░'),
        };
        let mut bytes = [0; 4];
        let glyph = glyph.encode_utf8(&mut bytes);
        gotoxy_c(console, x, y, ink, glyph);
        if console.glyphs.width(glyph) < 2 {
            console.print(if is_doubled { glyph } else { " " });
        }
    }
}
