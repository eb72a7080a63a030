//! A floor as it is drawn in its file: what never changes while she is on it.

use std::sync::OnceLock;

use super::grid::{Dir, HEIGHT, Pos, Squares, WIDTH};
use super::story::{SceneId, optional_text};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;

/// How far a flame shines, and a spell carries.
pub const REACH: i32 = 3;
pub const MOST_MIRRORS: usize = 4;
const OUTSIDE: char = '-';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Rubble,
    Hole,
    BarredDoor,
    Window,
    Water,
    Bed,
    NightLight,
    /// Which of the floor's mirrors.
    Mirror(usize),
    /// Which of the floor's things.
    Thing(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Furniture,
    Flame,
    Plant,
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
    pub name: Option<Text>,
    pub past: Option<Text>,
    pub ruin: Option<Text>,
}

pub struct Floor {
    pub name: Text,
    /// The opening is all in the past.
    pub is_all_lit: bool,
    pub start: Pos,
    /// Where she comes to after a fall.
    pub rest: Pos,
    pub things: Vec<Thing>,
    pub mirrors: Vec<(Pos, Dir)>,
    pub night_lights: Vec<Pos>,
    /// Each illness's place and mark.
    pub haunts: Vec<(Pos, char)>,
    /// The rooms and their walls.
    pub building: Squares,
    /// Floor in any light.
    pub plain: Squares,
    /// What may or may not be walked on.
    pub changing: Vec<Pos>,
    tiles: Vec<Tile>,
    glows: Vec<OnceLock<Squares>>,
}

impl Floor {
    pub fn read(header: &Entry, things: &[&Entry], scene: impl Fn(&str) -> SceneId) -> Floor {
        let map = header.art("map");
        let is_whole = map.lines().map(str::len).eq([WIDTH as usize; HEIGHT as usize]);
        assert!(is_whole, "{}: the map is not {WIDTH} by {HEIGHT}", header.value("name"));
        let marks: Vec<(Pos, char)> = Pos::all().zip(map.lines().flat_map(str::chars)).collect();
        let marked = |wanted: &dyn Fn(char) -> bool| -> Vec<(Pos, char)> {
            marks.iter().copied().filter(|&(_, mark)| wanted(mark)).collect()
        };
        let place = |wanted: char| {
            let found = marks.iter().find(|&&(_, mark)| mark == wanted);
            found.unwrap_or_else(|| panic!("{}: no `{wanted}` on the map", header.value("name"))).0
        };
        let things: Vec<_> = things.iter().map(|entry| Thing::read(entry, place, &scene)).collect();
        let facing = |mark| "^>v<".find(mark).map(|dir| Dir::ALL[dir]);
        let mirrors: Vec<_> =
            marks.iter().filter_map(|&(at, mark)| Some((at, facing(mark)?))).collect();
        assert!(mirrors.len() <= MOST_MIRRORS, "{}: too many mirrors", header.value("name"));
        let tile = |&(at, mark): &(Pos, char)| match mark {
            '#' | OUTSIDE => Tile::Wall,
            '.' | '@' | '*' | '1'..='9' => Tile::Floor,
            '%' => Tile::Rubble,
            ':' => Tile::Hole,
            '+' => Tile::BarredDoor,
            '=' => Tile::Window,
            '~' => Tile::Water,
            '_' => Tile::Bed,
            '!' => Tile::NightLight,
            _ => (mirrors.iter().position(|&(mirror, _)| mirror == at).map(Tile::Mirror))
                .or(things.iter().position(|thing| thing.letter == mark).map(Tile::Thing))
                .unwrap_or_else(|| panic!("{}: `{mark}` has no entry", header.value("name"))),
        };
        let tiles: Vec<Tile> = marks.iter().map(tile).collect();
        let is_changing = |at: &Pos| {
            matches!(
                tiles[at.index()],
                Tile::Rubble | Tile::Hole | Tile::BarredDoor | Tile::Thing(_)
            )
        };
        Floor {
            name: header.text("name"),
            is_all_lit: header.get("lit").is_some(),
            start: place('@'),
            rest: place('*'),
            night_lights: marked(&|mark| mark == '!').iter().map(|&(at, _)| at).collect(),
            haunts: marked(&|mark| mark.is_ascii_digit()),
            building: marked(&|mark| mark != OUTSIDE).iter().map(|&(at, _)| at).collect(),
            plain: Pos::all().filter(|at| tiles[at.index()] == Tile::Floor).collect(),
            changing: Pos::all().filter(is_changing).collect(),
            glows: vec![OnceLock::new(); tiles.len()],
            things,
            mirrors,
            tiles,
        }
    }

    pub fn tile(&self, at: Pos) -> Tile {
        if at.is_inside() { self.tiles[at.index()] } else { Tile::Wall }
    }

    /// Only walls stop light and sight. Where the line runs between two squares, either will do,
    /// so that it is the same from both ends.
    pub fn is_in_sight(&self, from: Pos, to: Pos) -> bool {
        let (across, down) = from.offset_to(to);
        let steps = across.abs().max(down.abs());
        [0, 1].into_iter().any(|lean| {
            (1..steps).all(|step| {
                let along = |start: i8, span: i32| {
                    start + (2 * span * step + steps - lean).div_euclid(2 * steps) as i8
                };
                self.tile(Pos { x: along(from.x, across), y: along(from.y, down) }) != Tile::Wall
            })
        })
    }

    pub fn in_sight(&self, from: Pos, radius: i32) -> Squares {
        Pos::all().filter(|&at| from.is_within(radius, at) && self.is_in_sight(from, at)).collect()
    }

    /// What a flame here shines on.
    pub fn glow(&self, flame: Pos) -> Squares {
        *self.glows[flame.index()].get_or_init(|| self.in_sight(flame, REACH))
    }
}

impl Thing {
    fn read(entry: &Entry, place: impl Fn(char) -> Pos, scene: impl Fn(&str) -> SceneId) -> Thing {
        let letter = entry.id.chars().next().unwrap_or_default();
        let kind = match entry.get("kind") {
            None => Kind::Furniture,
            Some("flame") => Kind::Flame,
            Some("plant") => Kind::Plant,
            Some("person") => Kind::Person,
            Some("stairs") => Kind::Stairs,
            Some("door") => Kind::Door(scene(entry.value("by"))),
            Some("vine") => Kind::Vine(scene(entry.value("by"))),
            Some("bramble") => Kind::Bramble(scene(entry.value("by"))),
            Some(other) => panic!("[{letter}]: `{other}` is no kind of thing"),
        };
        let karma = entry.get("karma").map_or(0, |_| entry.number("karma"));
        let [name, past, ruin] = ["name", "past", "ruin"].map(|key| optional_text(entry, key));
        Thing { letter, at: place(letter), kind, karma, name, past, ruin: ruin.or(past) }
    }
}
