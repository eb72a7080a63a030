//! Places and directions on a board, and how they turn.

/// A column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Pos {
    pub fn new(x: usize, y: usize) -> Pos {
        Pos { x: x as u8, y: y as u8 }
    }

    /// Every board has a wall round it, so nothing that moves can step off.
    pub fn ahead(self, heading: Heading, cells: u8) -> Pos {
        match heading {
            Heading::Up => Pos { y: self.y - cells, ..self },
            Heading::Right => Pos { x: self.x + cells, ..self },
            Heading::Down => Pos { y: self.y + cells, ..self },
            Heading::Left => Pos { x: self.x - cells, ..self },
        }
    }

    pub fn neighbours(self) -> [Pos; 4] {
        Heading::CLOCKWISE.map(|heading| self.ahead(heading, 1))
    }

    /// Columns and rows apart, added up.
    pub fn distance(self, other: Pos) -> u8 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// Where this cell is once its `width` × `height` board has turned clockwise by `quarters`.
    pub fn turned(self, width: u8, height: u8, quarters: u8) -> Pos {
        let (from_right, from_bottom) = (width - 1 - self.x, height - 1 - self.y);
        match quarters % 4 {
            0 => self,
            1 => Pos { x: from_bottom, y: self.x },
            2 => Pos { x: from_right, y: from_bottom },
            _ => Pos { x: self.y, y: from_right },
        }
    }
}

impl Heading {
    pub const CLOCKWISE: [Heading; 4] = [Heading::Up, Heading::Right, Heading::Down, Heading::Left];

    pub fn turned(self, quarters: u8) -> Heading {
        Heading::CLOCKWISE[(self as usize + usize::from(quarters)) % 4]
    }
}
