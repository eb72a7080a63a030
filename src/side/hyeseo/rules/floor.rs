//! A floor as it is drawn in its file: what never changes while she is on it.

use std::sync::OnceLock;

use super::grid::{Dir, HEIGHT, Pos, Squares, WIDTH, is_clear};
use super::scene::{SceneId, optional_text};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;

/// How far a flame shines, a spell carries, and she can see in the dark.
pub const REACH: i32 = 3;
/// How far the ruin shows round a flame.
const GLIMMER: i32 = 6;
pub const MOST_MIRRORS: usize = 4;
const OUTSIDE: char = '-';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Rubble,
    Hole,
    BarredDoor,
    Fixture(Fixture),
    /// A ledge in a wall. The candle can be set on it from one side, and taken from the other.
    Sill,
    NightLight,
    Sluice,
    /// Has a vine while the sluice is turned this way.
    Trellis(bool),
    /// Which of the floor's mirrors.
    Mirror(usize),
    /// Which of the floor's things.
    Thing(usize),
}

/// In the way in any light, and of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Window,
    Water,
    Bed,
    Shelf,
    Herbs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Furniture,
    Person,
    Stairs,
    /// Each of these three changes once its scene is told.
    Door(SceneId),
    Vine(SceneId),
    Bramble(SceneId),
}

/// What a letter of the map stands for.
#[derive(Debug, PartialEq, Eq)]
pub struct Thing {
    pub letter: char,
    pub at: Pos,
    pub kind: Kind,
    /// What it takes to hear this person.
    pub karma: u32,
    /// Its entry in `looks.txt`, and another for after a scene.
    pub look: &'static str,
    pub later: Option<(SceneId, &'static str)>,
    pub name: Option<Text>,
    pub past: Option<Text>,
    pub ruin: Option<Text>,
}

pub struct Floor {
    pub name: Text,
    /// The opening is all in the past.
    pub is_all_lit: bool,
    /// Earth, stone or boards: the entry in `looks.txt` for its bare floor.
    pub paving: &'static str,
    pub start: Pos,
    /// Where she is after time has passed, or if she comes with the candle.
    pub second_start: Pos,
    pub things: Vec<Thing>,
    pub mirrors: Vec<(Pos, Dir)>,
    /// Its mirrors, night lights, sluices and sills.
    pub devices: Vec<Pos>,
    /// The rooms and their walls.
    pub building: Squares,
    pub walls: Squares,
    /// Floor in any light.
    pub plain: Squares,
    /// An illness belongs to neither time, so holes, rubble and water do not stop it.
    pub hauntable: Squares,
    /// What the light may make a difference to.
    pub changing: Squares,
    marks: Vec<char>,
    tiles: Vec<Tile>,
    glows: Vec<OnceLock<Squares>>,
    views: Vec<OnceLock<Squares>>,
}

impl Floor {
    pub fn read(header: &Entry, things: &[&Entry], scene: impl Fn(&str) -> SceneId) -> Floor {
        let (name, map) = (header.value("name"), header.art("map"));
        let fits = map.lines().all(|row| row.len() == WIDTH as usize);
        assert!(fits && map.lines().count() <= HEIGHT as usize, "{name}: the map is a wrong size");
        let drawn = map.lines().flat_map(str::chars).chain(std::iter::repeat(OUTSIDE));
        let marks: Vec<char> = drawn.take(Pos::all().count()).collect();
        let things: Vec<_> = things.iter().map(|it| Thing::read(it, &marks, &scene)).collect();
        let facing = |at: Pos| Some((at, Dir::ALL["^>v<".find(marks[at.index()])?]));
        let mirrors: Vec<_> = Pos::all().filter_map(facing).collect();
        assert!(mirrors.len() <= MOST_MIRRORS, "{name}: too many mirrors");
        let tile = |at: Pos| match marks[at.index()] {
            '#' | OUTSIDE => Tile::Wall,
            '.' | '@' | '*' | '1'..='9' => Tile::Floor,
            '%' => Tile::Rubble,
            ':' => Tile::Hole,
            '+' => Tile::BarredDoor,
            '=' => Tile::Fixture(Fixture::Window),
            '~' => Tile::Fixture(Fixture::Water),
            '_' => Tile::Fixture(Fixture::Bed),
            '&' => Tile::Fixture(Fixture::Shelf),
            ';' => Tile::Fixture(Fixture::Herbs),
            '"' => Tile::Sill,
            '!' => Tile::NightLight,
            '$' => Tile::Sluice,
            '(' => Tile::Trellis(false),
            ')' => Tile::Trellis(true),
            mark => (mirrors.iter().position(|&(mirror, _)| mirror == at).map(Tile::Mirror))
                .or(things.iter().position(|thing| thing.letter == mark).map(Tile::Thing))
                .unwrap_or_else(|| panic!("{name}: `{mark}` has no entry")),
        };
        let tiles: Vec<Tile> = Pos::all().map(tile).collect();
        let all = |is_it: fn(Tile) -> bool| -> Squares {
            Pos::all().filter(|at| is_it(tiles[at.index()])).collect()
        };
        Floor {
            name: header.text("name"),
            is_all_lit: header.get("lit").is_some(),
            paving: header.get("paving").unwrap_or("boards"),
            start: place(&marks, '@'),
            second_start: place(&marks, if marks.contains(&'*') { '*' } else { '@' }),
            devices: all(|it| {
                matches!(it, Tile::Mirror(_) | Tile::NightLight | Tile::Sluice | Tile::Sill)
            })
            .iter()
            .collect(),
            building: Pos::all().filter(|at| marks[at.index()] != OUTSIDE).collect(),
            walls: all(|it| it == Tile::Wall),
            plain: all(|it| it == Tile::Floor),
            hauntable: all(|it| {
                matches!(
                    it,
                    Tile::Floor | Tile::Rubble | Tile::Hole | Tile::Fixture(Fixture::Water)
                )
            }),
            changing: all(|it| {
                !matches!(
                    it,
                    Tile::Wall | Tile::Floor | Tile::Fixture(_) | Tile::Sill | Tile::NightLight
                )
            }),
            glows: vec![OnceLock::new(); tiles.len()],
            views: vec![OnceLock::new(); tiles.len()],
            things,
            mirrors,
            marks,
            tiles,
        }
    }

    pub fn tile(&self, at: Pos) -> Tile {
        if at.is_inside() { self.tiles[at.index()] } else { Tile::Wall }
    }

    /// Where this character is on the map.
    pub fn place(&self, mark: char) -> Pos {
        place(&self.marks, mark)
    }

    /// What a flame here shines on. Only walls stop it.
    pub fn glow(&self, flame: Pos) -> Squares {
        *self.glows[flame.index()].get_or_init(|| self.in_sight(flame, REACH))
    }

    /// What can be made out from here, given some light.
    pub fn view(&self, from: Pos) -> Squares {
        *self.views[from.index()].get_or_init(|| self.in_sight(from, GLIMMER))
    }

    fn in_sight(&self, from: Pos, radius: i32) -> Squares {
        let corner = |by: i8| Pos { x: from.x + by, y: from.y + by };
        let near = Squares::between(corner(-radius as i8), corner(radius as i8)).iter();
        let is_wall = |at| self.walls.has(at);
        near.filter(|&at| from.is_within(radius, at) && is_clear(from, at, is_wall)).collect()
    }
}

fn place(marks: &[char], mark: char) -> Pos {
    let found = Pos::all().find(|at| marks[at.index()] == mark);
    found.unwrap_or_else(|| panic!("there is no `{mark}` on the map"))
}

impl Thing {
    fn read(entry: &Entry, marks: &[char], scene: impl Fn(&str) -> SceneId) -> Thing {
        let letter = entry.id.chars().next().unwrap_or_default();
        let kind = match entry.get("kind") {
            None => Kind::Furniture,
            Some("person") => Kind::Person,
            Some("stairs") => Kind::Stairs,
            Some("door") => Kind::Door(scene(entry.value("by"))),
            Some("vine") => Kind::Vine(scene(entry.value("by"))),
            Some("bramble") => Kind::Bramble(scene(entry.value("by"))),
            Some(other) => panic!("[{letter}]: `{other}` is no kind of thing"),
        };
        let [name, past, ruin] = ["name", "past", "ruin"].map(|key| optional_text(entry, key));
        let later = entry.get("after").and_then(|words| words.split_once(' '));
        Thing {
            letter,
            at: place(marks, letter),
            kind,
            karma: entry.get("karma").map_or(0, |_| entry.number("karma")),
            look: entry.get("look").unwrap_or_else(|| entry.value("kind")),
            later: later.map(|(after, look)| (scene(after), look)),
            name,
            past,
            ruin: ruin.or(past),
        }
    }
}
