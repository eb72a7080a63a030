//! Where the light falls, and what is there because of it. This is the whole of a floor's puzzle.

use serde::{Deserialize, Serialize};

use super::floor::{Floor, Kind, MOST_MIRRORS, Thing, Tile};
use super::grid::{Dir, Pos, Squares};
use super::story::{Gift, STORY, Scene, Then, Told};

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
    /// The two that burn, the older first.
    pub night_lights: [Option<Pos>; 2],
    /// Each mirror's quarter turns from how it is drawn.
    pub turns: [u8; MOST_MIRRORS],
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
    Window,
    Water,
    Vine,
    Bramble,
    Bed,
    NightLight,
    Mirror(Dir),
    Thing(&'static Thing),
}

impl Ground {
    pub fn is_open(self) -> bool {
        matches!(self, Ground::Floor | Ground::RottedDoor | Ground::OpenDoor | Ground::Vine)
    }
}

impl Layout {
    /// As she arrives. The candle comes with her once she has been to the floor where it is.
    pub fn arriving(floor: usize, told: Told) -> Layout {
        let has_candle = (STORY.scenes.iter())
            .any(|scene| scene.floor < floor && scene.gifts.contains(&Gift::Candle));
        Layout {
            floor,
            her: STORY.floors[floor].start,
            candle: if has_candle { Candle::Held } else { Candle::NotFound },
            night_lights: [None; 2],
            turns: [0; MOST_MIRRORS],
            told,
        }
    }

    pub fn with_her_at(self, her: Pos) -> Layout {
        Layout { her, ..self }
    }

    pub fn plan(&self) -> &'static Floor {
        &STORY.floors[self.floor]
    }

    pub fn flame(&self) -> Option<Pos> {
        match self.candle {
            Candle::NotFound => None,
            Candle::Held => Some(self.her),
            Candle::At(at) => Some(at),
        }
    }

    /// Every square on which it is still that night.
    pub fn light(&self) -> Squares {
        let plan = self.plan();
        if plan.is_all_lit {
            return Pos::all().collect();
        }
        let flames = self.night_lights.into_iter().chain([self.flame()]).flatten();
        let mut light = flames.fold(Squares::default(), |light, flame| light | plan.glow(flame));
        let mut dull: Vec<usize> = (0..plan.mirrors.len()).collect();
        while let Some(lit) = dull.iter().position(|&mirror| light.has(plan.mirrors[mirror].0)) {
            let mirror = dull.swap_remove(lit);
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

    fn facing(&self, mirror: usize) -> Dir {
        Dir::ALL[(self.plan().mirrors[mirror].1 as usize + self.turns[mirror] as usize) % 4]
    }

    pub fn ground(&self, at: Pos, is_lit: bool) -> Ground {
        let plan = self.plan();
        match plan.tile(at) {
            Tile::Wall => Ground::Wall,
            Tile::Floor => Ground::Floor,
            Tile::Rubble | Tile::Hole if is_lit => Ground::Floor,
            Tile::Rubble => Ground::Rubble,
            Tile::Hole => Ground::Hole,
            Tile::BarredDoor if is_lit => Ground::BarredDoor,
            Tile::BarredDoor => Ground::RottedDoor,
            Tile::Window => Ground::Window,
            Tile::Water => Ground::Water,
            Tile::Bed => Ground::Bed,
            Tile::NightLight => Ground::NightLight,
            Tile::Mirror(mirror) => Ground::Mirror(self.facing(mirror)),
            Tile::Thing(thing) => match plan.things[thing].kind {
                Kind::Door(_) if !is_lit => Ground::RottedDoor,
                Kind::Door(key) if self.told.has(key) => Ground::OpenDoor,
                Kind::Vine(watered) if !is_lit && self.told.has(watered) => Ground::Vine,
                Kind::Vine(_) => Ground::Water,
                Kind::Bramble(weeded) if is_lit || self.told.has(weeded) => Ground::Floor,
                Kind::Bramble(_) => Ground::Bramble,
                _ => Ground::Thing(&plan.things[thing]),
            },
        }
    }

    /// What can be stood on in this light.
    pub fn open_in(&self, is_lit: impl Fn(Pos) -> bool) -> Squares {
        let changing = self.plan().changing.iter().copied();
        self.plan().plain | changing.filter(|&at| self.ground(at, is_lit(at)).is_open()).collect()
    }

    /// What she can step on. With the candle in her hand, every square is lit as she comes to it.
    pub fn walkable(&self) -> Squares {
        let light = self.light();
        self.open_in(|at| self.candle == Candle::Held || light.has(at))
    }

    /// Everywhere that she can walk to.
    pub fn range(&self) -> Squares {
        Squares::from(self.her).ripples(self.walkable()).last().unwrap_or_default()
    }

    /// Sets the candle at her feet, or takes it up from there or beside her. Says whether she could.
    pub fn shift_candle(&mut self) -> bool {
        self.candle = match self.candle {
            Candle::Held => Candle::At(self.her),
            Candle::At(at) if self.her.gap(at) <= 1 => Candle::Held,
            _ => return false,
        };
        true
    }

    /// Lights a night light, or makes the older one the newer, or turns a mirror. Says whether it did.
    pub fn work(&mut self, at: Pos) -> bool {
        match self.plan().tile(at) {
            Tile::NightLight if self.night_lights[1] != Some(at) => {
                self.night_lights = [self.night_lights[1], Some(at)]
            }
            Tile::Mirror(mirror) => self.turns[mirror] = (self.turns[mirror] + 1) % 4,
            _ => return false,
        }
        true
    }

    pub fn tell(&mut self, scene: &Scene) {
        self.told.add(scene.id);
        if scene.gifts.contains(&Gift::Candle) {
            self.candle = Candle::Held;
        }
        if scene.then == Then::Rest {
            self.come_to();
        }
    }

    /// Puts her at the resting place, with the candle if she has found it.
    pub fn come_to(&mut self) {
        self.her = self.plan().rest;
        if self.candle != Candle::NotFound {
            self.candle = Candle::Held;
        }
    }
}
