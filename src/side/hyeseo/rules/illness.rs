//! The kinds of illness, the signs that they show, and one that haunts a floor.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::floor::{Floor, REACH};
use super::grid::{Pos, Squares};
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

const POX: char = '7';

pub static ILLNESSES: LazyLock<Vec<Illness>> = LazyLock::new(|| {
    let entries = sheet::read(include_str!("../data/illnesses.txt"));
    let kinds = entries.iter().filter(|entry| entry.get("mark").is_some());
    kinds.map(|entry| Illness::read(entry, &entries)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spell {
    Cool,
    Warm,
    Soothe,
    Cleanse,
}

/// Where a sign strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Nowhere,
    /// Her square, or that and the four beside it.
    Spot,
    Cross,
    /// From the illness through her.
    Line,
    Cone,
    /// Round the illness, one square deep or two.
    Ring,
    Blast,
    /// All that it can see, twice as far as a spell. It is better stopped than dodged.
    Wave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Slow,
    Drain,
    Mend,
    Spread,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sign {
    pub name: &'static str,
    pub tell: Text,
    /// With none, every spell is wrong.
    pub answer: Option<Spell>,
    pub shape: Shape,
    pub time: i32,
    pub harm: u32,
    /// So much curing stops it before it strikes.
    pub breaks_at: Option<u32>,
    pub effect: Option<Effect>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Illness {
    pub mark: char,
    pub name: Text,
    /// Two columns, for the map.
    pub badge: Text,
    pub about: Text,
    pub health: u32,
    pub worth: u32,
    /// The time that a step takes it.
    pub pace: i32,
    pub signs: Vec<Sign>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    Asleep,
    Coming,
    /// It has begun its sign, at where she then stood, and has been cured so much since.
    Showing {
        aim: Pos,
        cured: u32,
    },
    Drowsy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haunt {
    pub mark: char,
    pub home: Pos,
    pub at: Pos,
    pub health: u32,
    pub full_health: u32,
    /// A bud teaches nothing, leaves nothing and does not bud.
    pub is_bud: bool,
    pub mood: Mood,
    /// How many signs it has finished.
    pub turn: usize,
    /// The time until it strikes, steps or stirs.
    pub wait: i32,
}

impl Spell {
    pub const ALL: [Spell; 4] = [Spell::Cool, Spell::Warm, Spell::Soothe, Spell::Cleanse];
}

impl Illness {
    pub fn marked(mark: char) -> Option<&'static Illness> {
        ILLNESSES.iter().find(|illness| illness.mark == mark)
    }

    fn read(entry: &Entry, entries: &[Entry]) -> Illness {
        let sign = |name| {
            let found = entries.iter().find(|entry| entry.id == name);
            Sign::read(found.unwrap_or_else(|| panic!("[{}]: there is no sign [{name}]", entry.id)))
        };
        Illness {
            mark: entry.number("mark"),
            name: entry.text("name"),
            badge: entry.text("badge"),
            about: entry.text("about"),
            health: entry.number("health"),
            worth: entry.number("worth"),
            pace: entry.number("pace"),
            signs: entry.value("signs").split_whitespace().map(sign).collect(),
        }
    }
}

impl Sign {
    fn read(entry: &Entry) -> Sign {
        let unknown = |word: &str| -> ! { panic!("[{}]: `{word}` is not known", entry.id) };
        let number = |key| entry.get(key).map(|_| entry.number(key));
        Sign {
            name: entry.id,
            tell: entry.text("tell"),
            answer: match entry.value("answer") {
                "cool" => Some(Spell::Cool),
                "warm" => Some(Spell::Warm),
                "soothe" => Some(Spell::Soothe),
                "cleanse" => Some(Spell::Cleanse),
                "wait" => None,
                other => unknown(other),
            },
            shape: match entry.value("shape") {
                "none" => Shape::Nowhere,
                "spot" => Shape::Spot,
                "cross" => Shape::Cross,
                "line" => Shape::Line,
                "cone" => Shape::Cone,
                "ring" => Shape::Ring,
                "blast" => Shape::Blast,
                "wave" => Shape::Wave,
                other => unknown(other),
            },
            time: entry.number("time"),
            harm: number("harm").unwrap_or(0),
            breaks_at: number("break"),
            effect: entry.get("also").map(|effect| match effect {
                "slow" => Effect::Slow,
                "drain" => Effect::Drain,
                "mend" => Effect::Mend,
                "spread" => Effect::Spread,
                other => unknown(other),
            }),
        }
    }

    /// How near she must be for it to begin.
    pub fn reach(&self) -> i32 {
        match self.shape {
            Shape::Ring => 1,
            Shape::Blast => 2,
            _ => REACH,
        }
    }
}

/// An illness's health and breaking points grow floor by floor.
fn on_floor(floor: usize, figure: u32) -> u32 {
    figure * (100 + 10 * floor as u32) / 100
}

impl Haunt {
    pub fn asleep(mark: char, home: Pos, floor: usize) -> Haunt {
        let illness =
            Illness::marked(mark).unwrap_or_else(|| panic!("no illness is marked {mark}"));
        let health = on_floor(floor, illness.health);
        let (mood, is_bud) = (Mood::Asleep, false);
        Haunt { mark, home, at: home, health, full_health: health, is_bud, mood, turn: 0, wait: 0 }
    }

    /// Whatever it came from, a bud is a small Pox.
    pub fn bud(at: Pos, floor: usize) -> Haunt {
        let whole = Haunt::asleep(POX, at, floor);
        let health = whole.health / 3;
        Haunt { health, full_health: health, is_bud: true, mood: Mood::Coming, ..whole }
    }

    pub fn illness(&self) -> &'static Illness {
        Illness::marked(self.mark).expect("a save's marks are checked as it is opened")
    }

    /// What it is doing, or will do next.
    pub fn sign(&self) -> &'static Sign {
        let signs = &self.illness().signs;
        &signs[self.turn % signs.len()]
    }

    pub fn is_awake(&self) -> bool {
        self.mood != Mood::Asleep
    }

    /// How much more curing would stop the sign that it shows, if any can.
    pub fn left_to_break(&self, floor: usize) -> Option<u32> {
        let Mood::Showing { cured, .. } = self.mood else { return None };
        Some(on_floor(floor, self.sign().breaks_at?).saturating_sub(cured))
    }

    pub fn finish_sign(&mut self) {
        (self.mood, self.wait) = (Mood::Coming, 0);
        self.turn = (self.turn + 1) % self.illness().signs.len();
    }

    /// The squares that it is about to strike.
    pub fn threat(&self, floor: &Floor) -> Squares {
        let Mood::Showing { aim, .. } = self.mood else { return Squares::default() };
        let (aim_x, aim_y) = self.at.offset_to(aim);
        let is_struck = |&at: &Pos| {
            let (x, y) = self.at.offset_to(at);
            let (along, aside) = (x * aim_x + y * aim_y, (x * aim_y - y * aim_x).abs());
            match self.sign().shape {
                Shape::Nowhere => false,
                Shape::Spot => at == aim,
                Shape::Cross => at.gap(aim) <= 1,
                Shape::Line => along > 0 && 2 * aside <= aim_x.abs().max(aim_y.abs()),
                Shape::Cone => along > 0 && 2 * aside <= along && self.at.is_within(REACH + 1, at),
                Shape::Ring | Shape::Blast => self.at.is_within(self.sign().reach(), at),
                Shape::Wave => true,
            }
        };
        floor.in_sight(self.at, 2 * REACH).iter().filter(is_struck).collect()
    }
}
