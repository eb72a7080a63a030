//! One illness in a fight: where it goes, and what it strikes.

use serde::{Deserialize, Serialize};

use super::floor::{REACH, Tile};
use super::grid::{Pos, Squares, is_clear};
use super::hero::BEAT;
use super::illness::{Habit, Illness, IllnessId, Shape, Sign};
use super::layout::Layout;

/// Floor by floor, as percentages: an illness's health and breaking points, and its blows.
const TOUGHNESS: [u32; 8] = [60, 100, 110, 128, 148, 160, 160, 180];
const FORCE: [u32; 8] = [50, 110, 130, 150, 165, 180, 195, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    Coming,
    /// It has begun its sign, at this square, and has been cured so much since.
    Showing {
        aim: Pos,
        cured: u32,
    },
    Drowsy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haunt {
    pub kind: IllnessId,
    pub at: Pos,
    pub health: u32,
    pub mood: Mood,
    /// Which of its signs it is showing, or will show next.
    pub turn: usize,
    /// The time until it strikes, moves or stirs.
    pub wait: i32,
    /// Its last blow missed her, and she has cast nothing at it since.
    pub is_exposed: bool,
}

pub fn force(floor: usize, harm: u32) -> u32 {
    harm * FORCE[floor] / 100
}

impl Haunt {
    pub fn new(kind: IllnessId, at: Pos, floor: usize) -> Haunt {
        let mood = Mood::Coming;
        let haunt = Haunt { kind, at, health: 0, mood, turn: 0, wait: 0, is_exposed: false };
        Haunt { health: haunt.full_health(floor), ..haunt }
    }

    pub fn illness(&self) -> &'static Illness {
        self.kind.illness()
    }

    pub fn full_health(&self, floor: usize) -> u32 {
        self.illness().health * TOUGHNESS[floor] / 100
    }

    /// What it is doing, or will do next.
    pub fn sign(&self) -> &'static Sign {
        &self.illness().signs[self.turn]
    }

    pub fn next_sign(&self) -> &'static Sign {
        &self.illness().signs[(self.turn + 1) % self.illness().signs.len()]
    }

    pub fn body(&self) -> Squares {
        let middle = Squares::from(self.at);
        if self.illness().is_huge { middle.surrounded() } else { middle }
    }

    /// Whether the light is as it must be for a spell to take.
    pub fn is_curable(&self, light: Squares) -> bool {
        self.illness().in_light.is_none_or(|in_light| in_light == light.meets(self.body()))
    }

    /// How much more curing would stop the sign that it shows, if any can. A whole cure does.
    pub fn left_to_break(&self, floor: usize) -> Option<u32> {
        let Mood::Showing { cured, .. } = self.mood else { return None };
        let needed = self.sign().breaks_at? * TOUGHNESS[floor] / 100;
        Some(needed.saturating_sub(cured).min(self.health))
    }

    pub fn finish_sign(&mut self) {
        (self.mood, self.wait) = (Mood::Coming, 0);
        self.turn = (self.turn + 1) % self.illness().signs.len();
    }

    /// Whether the sign that it shows would strike this square, as the light is now.
    pub fn strikes(&self, at: Pos, layout: &Layout, light: &Squares) -> bool {
        let Mood::Showing { aim, .. } = self.mood else { return false };
        let ((aim_x, aim_y), (x, y)) = (self.at.offset_to(aim), self.at.offset_to(at));
        let (along, aside) = (x * aim_x + y * aim_y, (x * aim_y - y * aim_x).abs());
        let is_within = |radius| self.at.is_within(radius + i32::from(self.illness().is_huge), at);
        let is_in_shape = match self.sign().shape {
            Shape::Nowhere => false,
            Shape::Spot => return at == aim,
            Shape::Cross => return at.gap(aim) <= 1,
            Shape::Rows => return at.x == aim.x || at.y == aim.y,
            Shape::Light => return light.has(at),
            Shape::Dark => return !light.has(at),
            Shape::Line => along > 0 && 2 * aside <= aim_x.abs().max(aim_y.abs()),
            Shape::Cone => along > 0 && 2 * aside <= along && is_within(REACH + 1),
            Shape::Ring => is_within(1),
            Shape::Blast => is_within(2),
            Shape::Wave => true,
        };
        let is_cover = |at| match layout.plan().tile(at) {
            Tile::Rubble => !light.has(at),
            tile => tile == Tile::Wall,
        };
        is_in_shape && is_clear(self.at, at, is_cover)
    }

    /// Makes its stride over these squares, and begins its sign if that brings it near enough.
    pub fn advance(&mut self, layout: &Layout, open: Squares, companion: Option<Pos>) {
        let (illness, sign) = (self.illness(), self.sign());
        let flame = layout.flames().min_by_key(|flame| flame.gap(self.at));
        let aim = flame.filter(|_| illness.habit == Habit::Moth).unwrap_or(layout.her);
        let is_near = |at: Pos| at.is_within(sign.reach(), aim) && layout.plan().glow(at).has(aim);
        let is_ready = match (illness.habit, companion) {
            (Habit::Rooted, _) => true,
            (Habit::Clings, Some(companion)) => {
                self.walk(companion, open, |at| at.gap(companion) <= 1);
                true
            }
            (Habit::Shy, _) => {
                self.shrink(layout, open);
                true
            }
            _ => self.walk(aim, open, is_near),
        };
        (self.mood, self.wait) = match is_ready {
            true => (Mood::Showing { aim, cured: 0 }, sign.time),
            false => (Mood::Coming, BEAT),
        };
    }

    /// Says whether it is as near as it wants to be, or as it can get.
    fn walk(&mut self, goal: Pos, open: Squares, is_near: impl Fn(Pos) -> bool) -> bool {
        let beside = Squares::from(goal).surrounded() - goal.into();
        for _ in 0..self.illness().stride {
            let way = (!is_near(self.at)).then(|| beside.way_from(self.at, open));
            let Some(dir) = way.flatten() else { return true };
            self.at = self.at.next(dir);
        }
        is_near(self.at)
    }

    /// To the dark square that is nearest to her, or else as far from her as it can get.
    fn shrink(&mut self, layout: &Layout, open: Squares) {
        let light = layout.light();
        let range = Squares::from(self.at).ripples(open).take(self.illness().stride + 1).last();
        let rank = |at: &Pos| match light.has(*at) {
            true => (1, -at.gap(layout.her)),
            false => (0, at.gap(layout.her)),
        };
        self.at = range.and_then(|range| range.iter().min_by_key(rank)).unwrap_or(self.at);
    }
}
