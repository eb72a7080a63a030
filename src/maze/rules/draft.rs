//! A stage as it is written: perhaps unfinished, and with its author's comments. The editor and
//! the generator make drafts, and printing one gives a clean stage file.

use std::fmt;

use super::geometry::{Heading, Pos};
use super::header::{Field, Header};
use super::lane::{Lane, Npc};
use crate::common::fnv::fnv;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Plain,
    Green,
    Grey,
    Cyan,
    Yellow,
}

/// One character of a stage file's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall(Scenery),
    Cracked,
    Blue,
    Red,
    Exit,
    Bomb,
    Npc(Npc, Heading),
}

impl Tile {
    pub const WALL: Tile = Tile::Wall(Scenery::Plain);

    pub const SYMBOLS: [(char, Tile); 19] = [
        ('#', Tile::WALL),
        ('.', Tile::Floor),
        ('%', Tile::Cracked),
        ('*', Tile::Bomb),
        ('B', Tile::Blue),
        ('R', Tile::Red),
        ('E', Tile::Exit),
        ('+', Tile::Wall(Scenery::Green)),
        ('=', Tile::Wall(Scenery::Grey)),
        ('~', Tile::Wall(Scenery::Cyan)),
        ('&', Tile::Wall(Scenery::Yellow)),
        ('^', Tile::Npc(Npc::Arrow, Heading::Up)),
        ('>', Tile::Npc(Npc::Arrow, Heading::Right)),
        ('v', Tile::Npc(Npc::Arrow, Heading::Down)),
        ('<', Tile::Npc(Npc::Arrow, Heading::Left)),
        ('8', Tile::Npc(Npc::Special, Heading::Up)),
        ('6', Tile::Npc(Npc::Special, Heading::Right)),
        ('2', Tile::Npc(Npc::Special, Heading::Down)),
        ('4', Tile::Npc(Npc::Special, Heading::Left)),
    ];

    pub fn from_symbol(symbol: char) -> Option<Tile> {
        let symbol = if symbol == ' ' { '.' } else { symbol };
        let found = Tile::SYMBOLS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol));
        found.map(|&(_, tile)| tile)
    }

    pub fn symbol(self) -> char {
        Tile::SYMBOLS.iter().find(|&&(_, tile)| tile == self).map_or('.', |&(symbol, _)| symbol)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Tile::Wall(_) | Tile::Cracked)
    }
}

/// What stood at one place in the file, so that saving puts it back there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A comment, a title or an unknown key.
    Kept(String),
    Field(Field),
    Grid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub header: Header,
    /// A rectangle of at least one cell, and at most 100×100.
    pub rows: Vec<Vec<Tile>>,
    pub layout: Vec<Slot>,
}

impl Draft {
    pub fn new(header: Header, rows: Vec<Vec<Tile>>) -> Draft {
        Draft { header, rows, layout: vec![Slot::Grid] }
    }

    /// A walled room with the pill and the exit in it, so that a new stage can be played at once.
    pub fn blank(name: &str, (width, height): (usize, usize)) -> Draft {
        let mut rows = vec![vec![Tile::WALL; width]; height];
        rows[1..height - 1].iter_mut().for_each(|row| row[1..width - 1].fill(Tile::Floor));
        (rows[height - 2][width - 2], rows[1][1]) = (Tile::Exit, Tile::Blue);
        Draft::new(Header { name: name.into(), ..Header::default() }, rows)
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn tile(&self, at: Pos) -> Tile {
        self.rows[usize::from(at.y)][usize::from(at.x)]
    }

    pub fn set(&mut self, at: Pos, tile: Tile) {
        self.rows[usize::from(at.y)][usize::from(at.x)] = tile;
    }

    /// Every cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().map(move |(x, &tile)| (Pos::new(x, y), tile))
        })
    }

    pub fn on_border(&self, at: Pos) -> bool {
        let (x, y) = (usize::from(at.x), usize::from(at.y));
        x == 0 || y == 0 || x + 1 == self.width() || y + 1 == self.height()
    }

    /// Each NPC's own cell and those ahead of it, up to the first wall or cracked wall.
    pub fn lanes(&self) -> Vec<Lane> {
        let is_open = |at| !self.on_border(at) && !self.tile(at).is_solid();
        let lane = |(start, tile): (Pos, Tile)| {
            let Tile::Npc(npc, heading) = tile else { return None };
            let length = (0..=u8::MAX).find(|&cells| !is_open(start.ahead(heading, cells)))?;
            (length > 0).then_some(Lane { npc, start, heading, length })
        };
        self.tiles().filter_map(lane).collect()
    }

    /// Identifies the stage by all that affects play and nothing else, so that its records
    /// survive a new name, path or coat of paint. Records store it: it must never change.
    pub fn fingerprint(&self) -> String {
        let Header { time, freezes, npc_every, .. } = &self.header;
        let mut content = format!("{time} {freezes} {npc_every} {} ", self.width());
        content.extend(self.tiles().map(|(_, tile)| match tile {
            Tile::Wall(_) => '#',
            _ => tile.symbol(),
        }));
        fnv(content.as_bytes())
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<String> = Vec::new();
        for slot in &self.layout {
            match slot {
                Slot::Kept(line) => lines.push(line.clone()),
                Slot::Field(field) => lines.extend(self.header.lines(*field)),
                Slot::Grid => {
                    let is_new = |&field: &Field| {
                        !self.layout.contains(&Slot::Field(field)) && !self.header.is_default(field)
                    };
                    let new_fields = Field::ALL.into_iter().filter(is_new);
                    lines.extend(new_fields.flat_map(|field| self.header.lines(field)));
                    // Blank lines keep a comment's row of #s from joining the maze.
                    if !lines.is_empty() {
                        lines.push(String::new());
                    }
                    let spell = |row: &Vec<Tile>| row.iter().map(|tile| tile.symbol()).collect();
                    lines.extend(self.rows.iter().map(spell));
                    if self.layout.last() != Some(slot) {
                        lines.push(String::new());
                    }
                }
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
