//! Scenes as lines for the reader, and the page on which they are read.

use super::art::{PICTURES, PORTRAITS, look};
use crate::common::console::{Area, Color, Console};
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::reader::{Line, Reader};
use crate::side::hyeseo::rules::floor::Kind;
use crate::side::hyeseo::rules::scene::{Encounter, Scene, Then};
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::text;

/// What is behind a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Map,
    /// The line belongs to where she was, so where she now is stays hidden.
    Black,
    Picture(&'static str),
}

pub fn scene(scene: &Scene, lang: Lang) -> impl Iterator<Item = Line<Backdrop>> {
    let plain = if scene.then == Then::Stay { Backdrop::Map } else { Backdrop::Black };
    let lines = scene.lines.iter();
    lines.map(move |&(words, picture)| {
        line(lang.say(words), picture.map_or(plain, Backdrop::Picture), lang)
    })
}

/// What is not spoken stands under the fight's name, beside the picture of an illness.
pub fn meeting(encounter: &Encounter, lang: Lang) -> impl Iterator<Item = Line<Backdrop>> {
    let key = encounter.illnesses[0].1.illness().key;
    encounter.opening.iter().map(move |&words| match line(lang.say(words), Backdrop::Map, lang) {
        spoken @ Line { speaker: Some(_), .. } => spoken,
        told => introduced(told, lang.say(encounter.name), key),
    })
}

pub fn line(words: &str, cue: Backdrop, lang: Lang) -> Line<Backdrop> {
    let told = |words: &str| Line { speaker: None, words: words.into(), portrait: None, cue };
    match speaker(words, lang) {
        Some((name, key, words)) => introduced(told(words), name, key),
        None => told(words),
    }
}

fn introduced(line: Line<Backdrop>, name: &str, key: &str) -> Line<Backdrop> {
    let color = look(key).back.unwrap_or(Color::Yellow);
    Line {
        speaker: Some((name.into(), color)),
        portrait: Some(PORTRAITS.picture(key).clone()),
        ..line
    }
}

/// A line that starts with someone's name and a colon is spoken. Gives the name, that person's
/// look, and the words.
pub fn speaker(line: &str, lang: Lang) -> Option<(&str, &'static str, &str)> {
    let (name, words) = line.split_once(": ")?;
    let things = STORY.floors.iter().flat_map(|floor| &floor.things);
    let people =
        things.filter(|it| it.kind == Kind::Person).filter_map(|it| Some((it.name?, it.look)));
    let mut people = people.chain([(text::HER_NAME, "hyeseo")]);
    let (_, key) = people.find(|&(known, _): &(Text, _)| lang.say(known) == name)?;
    Some((name, key, words))
}

/// The rows of a box with a portrait.
pub const TALLEST: i32 = 10;

pub fn height(reader: &Reader<Backdrop>) -> i32 {
    if reader.line().is_some_and(|line| line.portrait.is_some()) { TALLEST } else { 6 }
}

/// The box lies at the bottom of the area, and the line's picture above it.
pub fn draw(console: &mut Console, area: Area, reader: &Reader<Backdrop>) {
    const WIDEST: i32 = 100;
    let Some(line) = reader.line() else { return };
    let height = height(reader);
    let mut words = Area { y: area.last_row() + 1 - height, height, ..area.middle(WIDEST, height) };
    if let Backdrop::Picture(name) = line.cue {
        let picture = PICTURES.picture(name);
        let whole = area.middle(WIDEST, picture.rows() + TALLEST);
        let above = Area { height: (whole.height - height).min(picture.rows()), ..whole };
        let (left, top) = (above.x + (above.width - picture.width()) / 2, 2 * above.y);
        picture.draw_within(console, above, left, top + above.height - picture.rows());
        words.y = above.last_row() + 1;
    }
    reader.draw(console, words);
}
