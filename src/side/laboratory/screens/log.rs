//! The log in words.

use crate::common::console::{Color, Console};
use crate::common::text::lang::Lang;
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::catalog::{Item, Kind};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::{story, text};

/// A line's colour and words. A line with nothing to say has none.
pub fn word(lang: Lang, journey: &Journey, line: Line) -> (Color, String) {
    match line {
        Line::Event(event, kind) => (color(event), word_event(lang, journey, event, kind)),
        Line::Story(scene, index) => {
            (Color::Cyan, lang.fill(scene.says()[index], &[&journey.name]))
        }
        Line::Note(level) => {
            let title = story::note(level).map_or("", |note| lang.say(note.title));
            (Color::Cyan, lang.fill(text::LOG_NOTE, &[&title]))
        }
        Line::Shop => (Color::Grey, lang.say(text::LOG_SHOP).into()),
        Line::Skipped => (Color::Magenta, lang.say(text::LOG_SKIPPED).into()),
    }
}

/// The first `typed` characters of the words, in rows behind a `>`.
pub fn rows(console: &Console, words: &str, width: i32, mut typed: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for row in console.glyphs.wrap(words, width - 2).into_iter().filter(|row| !row.is_empty()) {
        let start = if rows.is_empty() { "> " } else { "  " };
        rows.push(String::from_iter(start.chars().chain(row.chars().take(typed))));
        typed = typed.saturating_sub(row.chars().count());
        if typed == 0 {
            break;
        }
    }
    rows
}

/// Every row of the log, with the notes in full.
pub fn whole(console: &Console, journey: &Journey, width: i32) -> Vec<(Color, String)> {
    let rows_of = |&line: &Line| {
        let (color, mut words) = word(console.lang, journey, line);
        if let Line::Note(level) = line {
            words.extend(story::note(level).iter().flat_map(|note| ["\n", console.say(note.says)]));
        }
        rows(console, &words, width, usize::MAX).into_iter().map(move |row| (color, row))
    };
    journey.log().iter().flat_map(rows_of).collect()
}

fn color(event: Event) -> Color {
    match event {
        Event::Blow { by: Side::Monster, .. } | Event::WindUp | Event::End { won: false } => {
            Color::Red
        }
        Event::Reward { .. } | Event::Level { .. } | Event::End { won: true } => Color::Yellow,
        Event::Item { .. } | Event::Buy { .. } | Event::Sell { .. } | Event::Foiled => Color::Green,
        Event::Skill { .. } | Event::Venom { .. } | Event::Poison { .. } => Color::Magenta,
        Event::Monster { .. } => Color::White,
        _ => Color::Grey,
    }
}

fn word_event(lang: Lang, journey: &Journey, event: Event, kind: Kind) -> String {
    let (hero, run, species) = (&journey.name, &journey.run, kind.species());
    let monster = &lang.say(species.name);
    let name = |item: Item| lang.say(item.ware().name);
    let trick = species.trick.map(|trick| text::trick(trick).map(|words| lang.say(words)));
    match event {
        Event::Start => String::new(),
        Event::Monster { hp, att, .. } => {
            let numbers = format!("{}\n{monster}: HP {hp}, ATT {att}.", lang.say(species.enters));
            match trick.filter(|_| run.mode == Mode::Breach) {
                Some([trick, _]) => format!("{numbers} {trick}."),
                None => numbers,
            }
        }
        Event::Blow { by: Side::Hero, damage, monster_hp } => {
            lang.fill(text::LOG_SHOT, &[hero, monster, &damage, &monster_hp])
        }
        Event::Blow { damage, .. } => lang.fill(text::LOG_STRUCK, &[hero, monster, &damage]),
        Event::Skill { damage, monster_hp } => {
            let skill = run.hero.class.skill().map_or("", |skill| lang.say(skill.name));
            lang.fill(text::LOG_SKILL, &[hero, monster, &damage, &monster_hp, &skill])
        }
        Event::Item { name: item, amount, .. } => {
            lang.fill(text::used(item), &[&name(item), &amount])
        }
        Event::Reward { exp, gold, item, left } => {
            let find = [(item, text::LOG_FIND), (left, text::LOG_LEFT)]
                .map(|(item, words)| item.map(|item| lang.fill(words, &[&name(item)])));
            let gains = lang.fill(text::LOG_REWARD, &[monster, &exp, &gold]);
            find.into_iter().flatten().fold(gains, |gains, find| format!("{gains} {find}"))
        }
        Event::Level { level } => {
            let growth = run.mode.growth(level);
            lang.fill(text::LOG_LEVEL, &[&level, &growth.max_hp, &growth.att])
        }
        Event::Buy { name: item, gold, .. } => lang.fill(text::LOG_BUY, &[&name(item), &gold]),
        Event::Sell { name: item, gold, .. } => lang.fill(text::LOG_SELL, &[&name(item), &gold]),
        Event::End { won: true } => lang.fill(text::LOG_FALLS, &[monster]),
        Event::End { won: false } => lang.fill(text::LOG_FALLS, &[hero]),
        Event::Miss => lang.fill(text::LOG_MISS, &[hero, monster]),
        Event::Foiled => lang.fill(text::LOG_FOILED, &[monster, &trick.unwrap_or_default()[0]]),
        Event::Dazed => lang.fill(text::LOG_DAZED, &[monster]),
        Event::WindUp => lang.fill(text::LOG_WIND_UP, &[monster]),
        Event::Regrow { amount, monster_hp } => {
            lang.fill(text::LOG_REGROW, &[monster, &amount, &monster_hp])
        }
        Event::Grow { att } => lang.fill(text::LOG_GROW, &[monster, &att]),
        Event::Drain { mp } => lang.fill(text::LOG_DRAIN, &[monster, &mp]),
        Event::Venom { poison } => lang.fill(text::LOG_VENOM, &[&poison]),
        Event::Poison { damage } => lang.fill(text::LOG_POISON, &[&damage]),
    }
}
