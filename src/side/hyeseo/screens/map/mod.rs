//! The floor from above: what she sees and, dimly, what she has seen. It is drawn in sprites where
//! the window has room and colour for them, and otherwise in two columns to a square.

pub mod glyphs;
mod tiles;

use super::art::{Look, Shade, look};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::side::hyeseo::rules::floor::{Fixture, Kind, Thing};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{Pos, Squares};
use crate::side::hyeseo::rules::haunt::Haunt;
use crate::side::hyeseo::rules::layout::{Candle, Ground, Layout};

/// All that is worked out once for a frame.
pub struct Map<'a> {
    pub game: &'a Game,
    /// The game's, or one in which the light is being tried somewhere else.
    layout: Layout,
    light: Squares,
    sight: Squares,
    ready: Squares,
    /// What will be struck, and what may be after her next move.
    later: Squares,
    soon: Squares,
    /// Awake, or asleep in her sight.
    haunts: Vec<Haunt>,
    pub is_flame_low: bool,
    /// Squares to put a frame round, each with the look of its frame.
    pub frames: Vec<(Pos, &'static Look)>,
}

/// Which squares are on the screen, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub area: Area,
    pub has_tiles: bool,
    /// The square in its top left corner.
    corner: (i32, i32),
}

/// Something that the panel can name.
pub struct Sighting {
    pub at: Pos,
    pub look: &'static Look,
    pub shade: Shade,
    pub name: Text,
    pub is_ready: bool,
}

impl Viewport {
    /// It moves from where it was only as far as it must: to show all that she has seen, if there
    /// is room, and otherwise to keep a margin round what is wanted and waste none on the unseen.
    pub fn following(
        area: Area,
        has_tiles: bool,
        was: Option<Viewport>,
        wanted: Squares,
        seen: Squares,
    ) -> Viewport {
        let mut view = Viewport { area, has_tiles, corner: (0, 0) };
        let was = was.filter(|was| (was.area, was.has_tiles) == (area, has_tiles));
        let (columns, rows) = view.squares();
        let scroll = |was: Option<i32>, room: i32, along: fn(Pos) -> i8| {
            let span = |squares: Squares| {
                let all = || squares.iter().map(along).map(i32::from);
                (all().min().unwrap_or(0), all().max().unwrap_or(0) + 1)
            };
            let ((first, end), (first_seen, end_seen)) = (span(wanted), span(seen | wanted));
            let spare = room - (end_seen - first_seen);
            if spare >= 0 {
                // Left to itself, it would be pushed to one side as she explores the other.
                let middle = first_seen - spare / 2;
                let slack = spare / 4;
                return was.unwrap_or(middle).clamp(middle - slack, middle + slack);
            }
            let margin = ((room - (end - first)) / 2).min(room / 3 + 1);
            let corner = was.unwrap_or((first + end - room) / 2);
            corner.max(end + margin - room).min(first - margin).clamp(first_seen, end_seen - room)
        };
        view.corner = (
            scroll(was.map(|was| was.corner.0), columns, |at| at.x),
            scroll(was.map(|was| was.corner.1), rows, |at| at.y),
        );
        view
    }

    /// The columns and rows of one square.
    fn square_size(self) -> (i32, i32) {
        if self.has_tiles { (tiles::SIZE, tiles::SIZE / 2) } else { (2, 1) }
    }

    fn squares(self) -> (i32, i32) {
        (self.area.width / self.square_size().0, self.area.height / self.square_size().1)
    }

    /// The square's top left cell, even if that is off the screen.
    fn place(self, at: Pos) -> (i32, i32) {
        let (width, height) = self.square_size();
        let (x, y) = (i32::from(at.x) - self.corner.0, i32::from(at.y) - self.corner.1);
        (self.area.x + x * width, self.area.y + y * height)
    }

    pub fn cell_of(self, at: Pos) -> Option<(i32, i32)> {
        Some(self.place(at)).filter(|&(x, y)| self.area.contains(x, y))
    }

    pub fn square_at(self, x: i32, y: i32) -> Option<Pos> {
        let (width, height) = self.square_size();
        let at = Pos {
            x: ((x - self.area.x) / width + self.corner.0) as i8,
            y: ((y - self.area.y) / height + self.corner.1) as i8,
        };
        Some(at).filter(|at| self.area.contains(x, y) && at.is_inside())
    }
}

impl<'a> Map<'a> {
    pub fn new(game: &'a Game, layout: Layout) -> Map<'a> {
        let (light, sight) = (layout.light(), game.layout.sight());
        let (mut later, mut soon) = (Squares::default(), Squares::default());
        let arena = game.fight.as_ref().map_or(Squares::default(), |fight| fight.arena());
        for haunt in game.haunts() {
            let open = ((arena & layout.walkable()) - haunt.body()).iter();
            let struck = open.filter(|&at| haunt.strikes(at, &layout, &light)).collect();
            let when = if haunt.wait <= game.hero.move_time() { &mut soon } else { &mut later };
            *when = *when | struck;
        }
        let mut haunts = game.haunts().to_vec();
        haunts.extend(game.sleepers().filter(|haunt| haunt.body().meets(sight)));
        Map {
            game,
            layout,
            light,
            sight,
            ready: game.ready().filter_map(|scene| scene.at()).collect(),
            later,
            soon,
            haunts,
            is_flame_low: false,
            frames: Vec::new(),
        }
    }

    /// `flashes` are figures that show for a moment over whoever was eased or hurt.
    pub fn draw(&self, console: &mut Console, view: Viewport, flashes: &[(Pos, Color, u32)]) {
        if view.has_tiles {
            tiles::draw(console, view, self)
        } else {
            glyphs::draw(console, view, self)
        }
        for &(at, color, figure) in flashes {
            if let Some((x, y)) = view.cell_of(at) {
                let figure = format!("{:>2}", figure.min(99));
                gotoxy_c(
                    console,
                    x + i32::from(view.has_tiles),
                    y,
                    Color::Black.on(color),
                    &figure,
                );
            }
        }
    }

    fn shade(&self, at: Pos) -> Option<Shade> {
        match (self.game.seen.has(at), self.light.has(at), self.sight.has(at)) {
            (false, ..) => None,
            (_, true, _) => Some(Shade::Lit),
            (_, _, true) => Some(Shade::Dark),
            _ => Some(Shade::Remembered),
        }
    }

    /// The look of what is on a square, unless that is bare floor.
    fn ground(&self, at: Pos) -> Option<&'static Look> {
        let (layout, is_lit) = (&self.layout, self.light.has(at));
        Some(look(match layout.ground(at, is_lit) {
            Ground::Floor if layout.ground(at, false).is_open() => return None,
            Ground::Floor => "mended",
            Ground::Wall => "wall",
            Ground::Rubble => "rubble",
            Ground::Hole => "hole",
            Ground::BarredDoor => "barred-door",
            Ground::RottedDoor => "rotted-door",
            Ground::OpenDoor => "open-door",
            Ground::Fixture(Fixture::Window) => "window",
            Ground::Fixture(Fixture::Water) => "water",
            Ground::Fixture(Fixture::Bed) => "bed",
            Ground::Fixture(Fixture::Shelf) => "shelf",
            Ground::Fixture(Fixture::Herbs) => "herbs",
            Ground::Sill => "sill",
            Ground::Vine => "vine",
            Ground::Trellis { is_watered: true } => "shoot",
            Ground::Trellis { is_watered: false } => "trellis",
            Ground::Bramble => "bramble",
            Ground::Sluice => "sluice",
            Ground::NightLight => match layout.night_lights.map(|light| light == Some(at)) {
                [true, _] => "older-light",
                [_, true] => "newer-light",
                _ => "night-light",
            },
            Ground::Mirror(dir) => {
                ["mirror-north", "mirror-east", "mirror-south", "mirror-west"][dir as usize]
            }
            Ground::Thing(Thing { kind: Kind::Person, .. }) if !is_lit => "trace",
            Ground::Thing(Thing { kind: Kind::Stairs, .. }) if !is_lit => "fallen-stairs",
            Ground::Thing(thing) => match thing.later {
                Some((scene, later)) if layout.told.has(scene) => later,
                _ => thing.look,
            },
        }))
    }

    fn mark(&self, at: Pos) -> Option<&'static Look> {
        let marks = [(&self.soon, "soon"), (&self.later, "later")];
        marks.into_iter().find(|(squares, _)| squares.has(at)).map(|(_, key)| look(key))
    }

    /// The candle, if it has been set down.
    fn candle(&self) -> Option<(Pos, &'static Look)> {
        let Candle::At(at) = self.layout.candle else { return None };
        Some((at, look(if self.layout.is_snuffed { "candle-out" } else { "candle" })))
    }

    /// One of each kind of thing in her sight: illnesses, then what is worth a look, then what she
    /// can work, then the nearest, with mere scenery last.
    pub fn sightings(&self) -> Vec<Sighting> {
        let sighting = |at, look, name| {
            let shade = if self.light.has(at) { Shade::Lit } else { Shade::Dark };
            Sighting { at, look, shade, name, is_ready: self.ready.has(at) }
        };
        let on_the_ground = |at: Pos| {
            let look = self.ground(at)?;
            let own_name = match self.layout.ground(at, self.light.has(at)) {
                Ground::Thing(thing) => thing.name,
                _ => None,
            };
            Some(sighting(at, look, look.name.or(own_name)?))
        };
        let candle = self.candle().and_then(|(at, look)| Some(sighting(at, look, look.name?)));
        let mut all: Vec<_> = self.sight.iter().filter_map(on_the_ground).chain(candle).collect();
        let is_scenery = |at| matches!(self.layout.ground(at, true), Ground::Fixture(it) if it != Fixture::Window);
        let is_device = |at| self.layout.plan().devices.contains(&at);
        all.sort_by_key(|it| {
            (!it.is_ready, !is_device(it.at), is_scenery(it.at), it.at.gap(self.layout.her))
        });
        let illnesses = self.haunts.iter().map(|haunt| (haunt.at, haunt.illness()));
        let illnesses =
            illnesses.map(|(at, illness)| sighting(at, look(illness.key), illness.name));
        let mut kinds: Vec<Sighting> = Vec::new();
        for sighting in illnesses.chain(all) {
            if kinds.iter().all(|kind| kind.name != sighting.name) {
                kinds.push(sighting);
            }
        }
        kinds
    }
}
