//! What fighters, classes and speakers are called.

use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::{Lang, Text, text};
use crate::side::twelve::cast::{self, CAST};
use crate::side::twelve::rules::fighter::{Class, Fighter, Figures};
use crate::side::twelve::story::scenes::Speaker;

/// In the order of `Class`.
pub const CLASSES: [Text; 8] = [
    text("Warrior", "전사"),
    text("Knight", "기사"),
    text("Wizard", "마법사"),
    text("Priest", "성직자"),
    text("Rogue", "도적"),
    text("Sage", "현자"),
    text("Archer", "궁수"),
    text("Gunner", "총사"),
];

/// A player's own fighter has the one name in both languages.
pub fn name(lang: Lang, fighter: &Fighter) -> &str {
    cast::find(&fighter.name).map_or(&fighter.name, |her| lang.say(CAST[her].name))
}

/// In so many columns. A player's long names keep their ends, where they are likely to differ.
pub fn short_name(lang: Lang, glyphs: Glyphs, fighter: &Fighter, columns: i32) -> String {
    let whole = name(lang, fighter);
    match cast::find(&fighter.name) {
        _ if glyphs.width(whole) <= columns => whole.into(),
        Some(her) => lang.say(CAST[her].short).into(),
        None => format!("{}~{}", glyphs.fitting(whole, columns - 3), glyphs.tail(whole, 2)),
    }
}

/// One of the sixteen, or of the two men.
pub fn person_name(who: usize) -> Text {
    match who {
        cast::STEWARD => text("The Steward", "집사"),
        cast::DUKE => text("The Duke", "공작"),
        her => CAST[her].name,
    }
}

/// Several of the sixteen.
pub fn names(lang: Lang, people: &[usize]) -> String {
    people.iter().map(|&her| lang.say(CAST[her].name)).collect::<Vec<_>>().join(", ")
}

pub fn speaker_name(speaker: Speaker) -> Option<Text> {
    match speaker {
        Speaker::Narrator => None,
        Speaker::Caller => Some(text("You", "나")),
        Speaker::Steward => Some(person_name(cast::STEWARD)),
        Speaker::Duke => Some(person_name(cast::DUKE)),
        Speaker::Woman(her) => Some(CAST[her].name),
        Speaker::Clue(_) => Some(text("Into the notebook", "수첩에 적었다")),
    }
}

/// Three short lines.
pub fn figures(lang: Lang, class: Class) -> String {
    const FIGURES: Text = text(
        "HP {0}  Speed {1}\nAttack {2}  Magic {3}\nDefence {4}  Crit {5}%",
        "HP {0}  속도 {1}\n공격 {2}  마법 {3}\n방어 {4}  치명타 {5}%",
    );
    let Figures { hp, speed, attack, magic, defence, .. } = class.figures();
    lang.fill(FIGURES, &[hp, speed, attack, magic, defence, &class.critical_chance()])
}
