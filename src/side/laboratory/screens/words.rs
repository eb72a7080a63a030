//! Things from the data files in words, with their numbers filled in.

use std::fmt::Display;

use crate::common::text::lang::Lang;
use crate::side::laboratory::rules::catalog::{Depth, Effect, Item, Order, Perk, Prize, Trick};
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::{Run, items};
use crate::side::laboratory::text;

fn amounts(effects: &[(Effect, u32)]) -> [&dyn Display; 2] {
    [0, 1].map(|index| effects.get(index).map_or(&"" as &dyn Display, |(_, amount)| amount))
}

pub fn perk(lang: Lang, perk: Perk) -> String {
    let [first, second] = amounts(&perk.gives);
    lang.fill(perk.about, &[first, second, &perk.chance])
}

pub fn prize(lang: Lang, prize: Prize) -> String {
    lang.fill(prize.about, &amounts(&prize.gives))
}

pub fn trick(lang: Lang, trick: Trick) -> String {
    format!("{}: {}", lang.say(trick.name), lang.fill(trick.does, &[&trick.power]))
}

pub fn rule(lang: Lang, depth: Depth) -> String {
    lang.fill(depth.rule, &[&depth.figure])
}

/// The mode, and in Breach the depth.
pub fn mode(lang: Lang, mode: Mode, depth: Depth) -> String {
    let name = lang.say(text::mode(mode));
    match mode {
        Mode::Classic => name.into(),
        Mode::Breach => format!("{name} {}", depth.number()),
    }
}

fn list(lang: Lang, tricks: impl Iterator<Item = Trick>) -> String {
    Vec::from_iter(tricks.map(|trick| lang.say(trick.name))).join(", ")
}

/// What the item does for this hero, and in Breach the tricks that it answers.
pub fn item(lang: Lang, run: &Run, item: Item) -> String {
    let about = lang.fill(item.about, &[&items::power(run, item)]);
    let answered = list(lang, Trick::ALL.into_iter().filter(|trick| trick.answer == item));
    match run.mode == Mode::Classic || answered.is_empty() {
        true => about,
        false => format!("{about} {}", lang.fill(text::ANSWERS, &[&answered])),
    }
}

/// An item's order, between arrows if it is the one that they would change.
pub fn order(lang: Lang, run: &Run, item: Item, is_selected: bool) -> String {
    let order = lang.say(text::order(item, run.hero.orders[item]));
    match (run.mode.has_orders(), is_selected) {
        (false, _) => format!("  {}", lang.say(text::BY_CHANCE)),
        (true, false) => format!("  {order}"),
        (true, true) => format!("< {order} >"),
    }
}

/// The hero's skill as it stands, and the tricks that it stops in Breach.
pub fn skill(lang: Lang, hero: &Hero, mode: Mode) -> Option<String> {
    let (skill, damage) = (hero.class.skill?, hero.skill_damage()?);
    let words = lang.fill(text::SKILL, &[&lang.say(skill.name), &damage, &skill.cost]);
    let stops = lang.fill(text::STOPS, &[&list(lang, skill.beats.iter())]);
    Some(if mode == Mode::Classic { words } else { format!("{words}. {stops}") })
}

/// What answers a trick, and whether the hero has it ready.
pub fn answer(lang: Lang, hero: &Hero, trick: Trick) -> (String, bool) {
    let (name, is_carried) = (lang.say(trick.answer.name), hero.bag[trick.answer] > 0);
    let skill = hero.class.skill.filter(|skill| skill.beats.contains(trick));
    let is_forbidden = is_carried && hero.orders[trick.answer] == Order::Never;
    let answer = match skill {
        _ if is_forbidden => lang.fill(text::NOT_TO_BE_USED, &[&name]),
        _ if is_carried => lang.fill(text::IN_THE_BAG, &[&name]),
        Some(skill) => lang.fill(text::EITHER, &[&name, &lang.say(skill.name)]),
        None => name.into(),
    };
    let is_ready = (is_carried && !is_forbidden) || (skill.is_some() && !hero.is_out_of_mp());
    (lang.fill(text::ANSWER, &[&answer]), is_ready)
}
