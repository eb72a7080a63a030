//! Where the light falls, and what is there because of it. This is the whole of a floor's puzzle.

use serde::{Deserialize, Serialize};

use super::floor::{Fixture, Floor, Kind, MOST_MIRRORS, Thing, Tile};
use super::grid::{Dir, Pos, Squares};
use super::scene::{Gift, Scene, Then};
use super::story::{STORY, Told};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Candle {
    NotFound,
    Held,
    At(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Layout {
    pub floor: usize,
    pub her: Pos,
    pub candle: Candle,
    /// An illness has put the candle out.
    pub is_snuffed: bool,
    /// The two that burn, the older first.
    pub night_lights: [Option<Pos>; 2],
    /// Each mirror's quarter turns from how it is drawn.
    pub turns: [u8; MOST_MIRRORS],
    /// Which trellises the sluices send the water to.
    pub is_diverted: bool,
    pub told: Told,
}

/// What is on a square now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Floor,
    Rubble,
    Hole,
    BarredDoor,
    RottedDoor,
    OpenDoor,
    Fixture(Fixture),
    Sill,
    Vine,
    /// With no vine on it: a seedling in the light if it is watered, and otherwise nothing.
    Trellis {
        is_watered: bool,
    },
    Bramble,
    NightLight,
    Sluice,
    Mirror(Dir),
    Thing(&'static Thing),
}

impl Ground {
    pub fn is_open(self) -> bool {
        matches!(self, Ground::Floor | Ground::RottedDoor | Ground::OpenDoor | Ground::Vine)
    }
}

impl Layout {
    /// As she arrives. The candle comes with her once she has found it.
    pub fn arriving(floor: usize, told: Told) -> Layout {
        let mut givers = STORY.scenes.iter().filter(|scene| scene.gifts.contains(&Gift::Candle));
        let has_candle = givers.any(|scene| scene.floor < floor || told.has(scene.id));
        let plan = &STORY.floors[floor];
        Layout {
            floor,
            her: if has_candle { plan.second_start } else { plan.start },
            candle: if has_candle { Candle::Held } else { Candle::NotFound },
            is_snuffed: false,
            night_lights: [None; 2],
            turns: [0; MOST_MIRRORS],
            is_diverted: false,
            told,
        }
    }

    pub fn with_her_at(self, her: Pos) -> Layout {
        Layout { her, ..self }
    }

    pub fn plan(&self) -> &'static Floor {
        &STORY.floors[self.floor]
    }

    /// Where the candle is, burning or not.
    pub fn candle_place(&self) -> Option<Pos> {
        match self.candle {
            Candle::NotFound => None,
            Candle::Held => Some(self.her),
            Candle::At(at) => Some(at),
        }
    }

    /// The candle first, and then the night lights.
    pub fn flames(&self) -> impl Iterator<Item = Pos> + use<> {
        let candle = self.candle_place().filter(|_| !self.is_snuffed);
        [candle].into_iter().chain(self.night_lights).flatten()
    }

    /// Every square on which it is still that night.
    pub fn light(&self) -> Squares {
        let plan = self.plan();
        if plan.is_all_lit {
            return plan.building;
        }
        let mut light = self.flames().fold(Squares::default(), |all, at| all | plan.glow(at));
        let mut has_shone = [false; MOST_MIRRORS];
        while let Some(mirror) =
            (0..plan.mirrors.len()).find(|&it| !has_shone[it] && light.has(plan.mirrors[it].0))
        {
            has_shone[mirror] = true;
            let mut at = plan.mirrors[mirror].0;
            loop {
                at = at.next(self.facing(mirror));
                light.add(at);
                if matches!(plan.tile(at), Tile::Wall | Tile::Mirror(_)) {
                    break;
                }
            }
        }
        light
    }

    /// What she sees: all that is lit, the ruin round a flame, and a little way into the dark.
    /// Where all is lit, it is all that is not behind a shut door.
    pub fn sight(&self) -> Squares {
        let (plan, view) = (self.plan(), self.plan().view(self.her));
        let glimmer = self.flames().fold(Squares::default(), |all, at| all | plan.view(at));
        let seen = match plan.is_all_lit {
            true => self.range().surrounded(),
            false => self.light() | plan.glow(self.her) | view & glimmer,
        };
        // A wall that is seen at a slant would be full of gaps.
        (seen | (seen - plan.walls).surrounded() & plan.walls) & plan.building
    }

    fn facing(&self, mirror: usize) -> Dir {
        Dir::ALL[(self.plan().mirrors[mirror].1 as usize + self.turns[mirror] as usize) % 4]
    }

    pub fn ground(&self, at: Pos, is_lit: bool) -> Ground {
        let plan = self.plan();
        let trellis = |is_watered| match is_watered && !is_lit {
            true => Ground::Vine,
            false => Ground::Trellis { is_watered },
        };
        match plan.tile(at) {
            Tile::Wall => Ground::Wall,
            Tile::Floor => Ground::Floor,
            Tile::Rubble | Tile::Hole if is_lit => Ground::Floor,
            Tile::Rubble => Ground::Rubble,
            Tile::Hole => Ground::Hole,
            Tile::BarredDoor if is_lit => Ground::BarredDoor,
            Tile::BarredDoor => Ground::RottedDoor,
            Tile::Fixture(fixture) => Ground::Fixture(fixture),
            Tile::Sill => Ground::Sill,
            Tile::NightLight => Ground::NightLight,
            Tile::Sluice => Ground::Sluice,
            Tile::Trellis(side) => trellis(side == self.is_diverted),
            Tile::Mirror(mirror) => Ground::Mirror(self.facing(mirror)),
            Tile::Thing(thing) => match plan.things[thing].kind {
                Kind::Door(_) if !is_lit => Ground::RottedDoor,
                Kind::Door(key) if self.told.has(key) => Ground::OpenDoor,
                Kind::Vine(watered) => trellis(self.told.has(watered)),
                Kind::Bramble(weeded) if is_lit || self.told.has(weeded) => Ground::Floor,
                Kind::Bramble(_) => Ground::Bramble,
                _ => Ground::Thing(&plan.things[thing]),
            },
        }
    }

    /// With the candle burning in her hand, every square is lit as she comes to it.
    fn bears_her(&self, at: Pos, light: &Squares) -> bool {
        let is_lit = self.candle == Candle::Held && !self.is_snuffed || light.has(at);
        self.ground(at, is_lit).is_open()
    }

    pub fn can_step_on(&self, at: Pos) -> bool {
        self.plan().plain.has(at) || self.bears_her(at, &self.light())
    }

    pub fn walkable(&self) -> Squares {
        let (plan, light) = (self.plan(), self.light());
        plan.plain | plan.changing.iter().filter(|&at| self.bears_her(at, &light)).collect()
    }

    /// Everywhere that she can walk to.
    pub fn range(&self) -> Squares {
        Squares::from(self.her).flooded(self.walkable())
    }

    /// Sets the candle at her feet, or takes it up from there or beside her. One that is out she
    /// lights again. Says whether she could.
    pub fn shift_candle(&mut self) -> bool {
        self.candle = match self.candle {
            Candle::Held if self.is_snuffed => Candle::Held,
            Candle::Held => Candle::At(self.her),
            Candle::At(at) if self.her.gap(at) <= 1 => Candle::Held,
            _ => return false,
        };
        self.is_snuffed = false;
        true
    }

    /// Lights a night light or makes it the newer, turns a mirror or a lit sluice, or sets the
    /// candle on a sill or takes it off. Says whether it did: she never takes away her own footing.
    pub fn work(&mut self, at: Pos) -> bool {
        let mut after = *self;
        match (self.plan().tile(at), self.candle) {
            (Tile::NightLight, _) if self.night_lights[1] != Some(at) => {
                after.night_lights = [self.night_lights[1], Some(at)]
            }
            (Tile::Mirror(mirror), _) => after.turns[mirror] = (self.turns[mirror] + 1) % 4,
            (Tile::Sluice, _) if self.light().has(at) => after.is_diverted ^= true,
            (Tile::Sill, Candle::Held) => after.candle = Candle::At(at),
            (Tile::Sill, Candle::At(sill)) if sill == at => after.candle = Candle::Held,
            _ => return false,
        }
        let is_safe = after.can_step_on(after.her);
        if is_safe {
            *self = after;
        }
        is_safe
    }

    /// Puts out every flame on these squares. Says whether there was one.
    pub fn snuff(&mut self, is_struck: impl Fn(Pos) -> bool) -> bool {
        let before = *self;
        self.is_snuffed |= self.candle_place().is_some_and(&is_struck);
        self.night_lights = self.night_lights.map(|light| light.filter(|&at| !is_struck(at)));
        self.night_lights.sort_by_key(Option::is_some);
        *self != before
    }

    pub fn tell(&mut self, scene: &Scene) {
        self.told.add(scene.id);
        if scene.gifts.contains(&Gift::Candle) {
            self.candle = Candle::Held;
        }
        if scene.then == Then::Rest {
            self.her = self.plan().second_start;
        }
    }

    /// Whether one from a file is one that the rules can go on with.
    pub fn is_possible(&self) -> bool {
        let Some(plan) = STORY.floors.get(self.floor) else { return false };
        [self.her].into_iter().chain(self.candle_place()).all(|at| plan.tile(at) != Tile::Wall)
            && self.night_lights.iter().flatten().all(|&at| plan.tile(at) == Tile::NightLight)
            && self.turns.iter().all(|&turns| turns < 4)
    }
}
