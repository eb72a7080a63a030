//! A scene: something that is said, found or cured, and what must be so before it can be.

use serde::{Deserialize, Serialize};

use super::floor::{Floor, Kind};
use super::grid::{Pos, Squares};
use super::hero::Item;
use super::illness::IllnessId;
use super::story::Told;
use super::{choice, in_light, meaning};
use crate::common::text::lang::Text;
use crate::common::text::sheet::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct SceneId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Candle,
    Thread,
    Karma,
    Point,
    Item(Item),
    Aid(Aid),
}

/// What a friend does for her in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Gives back half of her HP, and her stamina.
    Heal,
    /// Holds every illness still, as incense does.
    Hold,
    /// Cures a third of it.
    Ease,
    /// Lights the night light that is nearest to her.
    Light,
    /// Tells her the answer to every sign.
    Teach,
}

/// What brings a scene on.
#[derive(Debug, PartialEq, Eq)]
pub enum Cue {
    /// Nothing: it is told as soon as it is ready.
    Ready,
    /// She walks into the thing that is here.
    At(Pos),
    /// She wins this fight.
    Cured(Box<Encounter>),
    /// Something happens in a fight.
    When(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Appears(IllnessId),
    /// She is down to half of her HP, or to none.
    Hurt,
    Falling,
}

/// A fight, as it lies in wait.
#[derive(Debug, PartialEq, Eq)]
pub struct Encounter {
    pub name: Text,
    /// It begins when she steps in here. The illnesses never leave.
    pub room: Squares,
    pub illnesses: Vec<(Pos, IllnessId)>,
    /// What is said when she first meets it.
    pub opening: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    /// Time passes, and she is at the `*` of the map.
    Rest,
    Onward,
    /// With the ending's title.
    End(Text),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Scene {
    pub id: SceneId,
    pub name: &'static str,
    pub floor: usize,
    pub cue: Cue,
    /// Whether its thing must be lit or dark, if it matters.
    pub in_light: Option<bool>,
    pub needs: Vec<SceneId>,
    pub until: Option<SceneId>,
    pub karma: u32,
    pub threads: u32,
    pub needs_all_cured: bool,
    /// The candle must be in her hand. For a fight, that is only advice.
    pub needs_candle: bool,
    /// What she must agree to first.
    pub ask: Option<Text>,
    /// Each with the picture that is shown above it, if one is.
    pub lines: Vec<(Text, Option<&'static str>)>,
    /// What is said when she comes back.
    pub again: Option<Text>,
    /// What there is to do, once she has seen the place or has `heard` of it.
    pub aim: Option<Text>,
    pub is_heard_of: bool,
    /// The first two hints.
    pub nudge: Option<Text>,
    pub idea: Option<Text>,
    /// For the journal, once it is told; and for the last page, if it never was.
    pub note: Option<Text>,
    pub missed: Option<Text>,
    pub gifts: Vec<Gift>,
    pub then: Then,
}

const GIFTS: [(&str, Gift); 12] = [
    ("candle", Gift::Candle),
    ("thread", Gift::Thread),
    ("karma", Gift::Karma),
    ("point", Gift::Point),
    ("tonic", Gift::Item(Item::Tonic)),
    ("tea", Gift::Item(Item::Tea)),
    ("incense", Gift::Item(Item::Incense)),
    ("heal", Gift::Aid(Aid::Heal)),
    ("hold", Gift::Aid(Aid::Hold)),
    ("ease", Gift::Aid(Aid::Ease)),
    ("light", Gift::Aid(Aid::Light)),
    ("teach", Gift::Aid(Aid::Teach)),
];

impl Scene {
    pub fn read(
        entry: &Entry,
        number: usize,
        floor: &Floor,
        named: impl Fn(&str) -> SceneId,
    ) -> Scene {
        let words = |key| entry.get(key).unwrap_or_default().split_whitespace();
        let thing = entry.get("at").map(|letter| {
            let thing = floor.things.iter().find(|thing| letter.starts_with(thing.letter));
            thing.unwrap_or_else(|| panic!("[{}]: there is no thing [{letter}]", entry.id))
        });
        let is = |kind| thing.is_some_and(|thing| thing.kind == kind);
        let ending = optional_text(entry, "ending").map(Then::End);
        let then = choice(entry, "then", &[("rest", Then::Rest), ("onward", Then::Onward)]);
        Scene {
            id: named(entry.id),
            name: entry.id,
            floor: number,
            cue: match (thing, entry.get("when")) {
                (Some(thing), _) => Cue::At(thing.at),
                (_, Some("hurt")) => Cue::When(Moment::Hurt),
                (_, Some("falling")) => Cue::When(Moment::Falling),
                (_, Some(illness)) => Cue::When(Moment::Appears(IllnessId::named(illness))),
                _ if entry.get("fight").is_none() => Cue::Ready,
                _ => Cue::Cured(Box::new(Encounter::read(entry, floor))),
            },
            in_light: in_light(entry).or((is(Kind::Person) || is(Kind::Stairs)).then_some(true)),
            needs: words("needs").map(&named).collect(),
            until: entry.get("until").map(&named),
            karma: thing.map_or(0, |thing| thing.karma),
            threads: entry.get("threads").map_or(0, |_| entry.number("threads")),
            needs_all_cured: is(Kind::Stairs) || entry.get("cured").is_some(),
            needs_candle: is(Kind::Stairs) || entry.get("with").is_some(),
            ask: optional_text(entry, "ask"),
            lines: entry.texts("say").into_iter().zip(pictures(entry)).collect(),
            again: optional_text(entry, "again"),
            aim: optional_text(entry, "aim"),
            is_heard_of: entry.get("heard").is_some(),
            nudge: optional_text(entry, "nudge"),
            idea: optional_text(entry, "idea"),
            note: optional_text(entry, "note"),
            missed: optional_text(entry, "missed"),
            gifts: words("gives").map(|word| meaning(entry, word, &GIFTS)).collect(),
            then: then.or(ending).unwrap_or(Then::Stay),
        }
    }

    /// What she walks into for it.
    pub fn at(&self) -> Option<Pos> {
        if let Cue::At(at) = self.cue { Some(at) } else { None }
    }

    pub fn encounter(&self) -> Option<&Encounter> {
        if let Cue::Cured(encounter) = &self.cue { Some(encounter) } else { None }
    }

    /// Its thing, or its first illness.
    pub fn place(&self) -> Option<Pos> {
        self.at().or(self.encounter().map(|encounter| encounter.illnesses[0].0))
    }

    /// Whether the story has come to it, whatever else it asks of her.
    pub fn is_due(&self, told: Told) -> bool {
        !told.has(self.id)
            && self.needs.iter().all(|&need| told.has(need))
            && !self.until.is_some_and(|until| told.has(until))
    }

    pub fn suits(&self, is_lit: bool) -> bool {
        self.in_light.is_none_or(|in_light| in_light == is_lit)
    }

    pub fn leaves_the_floor(&self) -> bool {
        matches!(self.then, Then::Onward | Then::End(_))
    }
}

impl Encounter {
    /// `fight: 1=fever 2=chill` puts those on the map's `1` and `2`. `room` has two corners
    /// for each of its parts.
    fn read(entry: &Entry, floor: &Floor) -> Encounter {
        let corners = entry.value("room").split([' ', ',']).filter_map(|it| it.parse().ok());
        let corners: Vec<i8> = corners.collect();
        let parts = corners.chunks(4).map(|part| match *part {
            [left, top, x, y] => Squares::between(Pos { x: left, y: top }, Pos { x, y }),
            _ => panic!("[{}]: a room is written like 1,2 5,6", entry.id),
        });
        let illness = |words: &str| match words.split_once('=') {
            Some((mark, name)) => {
                (floor.place(mark.parse().unwrap_or_default()), IllnessId::named(name))
            }
            None => panic!("[{}]: a fight is written like 1=fever", entry.id),
        };
        Encounter {
            name: entry.text("name"),
            room: parts.flat_map(Squares::iter).collect(),
            illnesses: entry.value("fight").split_whitespace().map(illness).collect(),
            opening: entry.texts("meet"),
        }
    }
}

/// For each `say`, the last `show` above it. An empty one takes the picture away.
fn pictures(entry: &Entry) -> impl Iterator<Item = Option<&'static str>> {
    let mut shown = None;
    entry.pairs().filter_map(move |(key, value)| {
        if key == "show" {
            shown = Some(value).filter(|name| !name.is_empty());
        }
        (key == "say").then_some(shown)
    })
}

pub fn optional_text(entry: &Entry, key: &str) -> Option<Text> {
    entry.texts(key).pop()
}
