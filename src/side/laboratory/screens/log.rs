//! The log in words.

use super::words;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Lang;
use crate::common::ui::typewriter::Typewriter;
use crate::side::laboratory::journey::{Journey, LastShot, Line};
use crate::side::laboratory::rules::catalog::{Item, Kind, Trick};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::route::Door;
use crate::side::laboratory::{story, text};

/// The room for the `>` that starts a line.
const INDENT: i32 = 2;

pub fn words(lang: Lang, journey: &Journey, line: Line) -> String {
    match line {
        Line::Event(event, kind) => event_words(lang, journey, event, kind),
        Line::Story(scene, index) => lang.fill(scene.says()[index], &[&journey.name]),
        Line::Weapon => lang.say(journey.run.hero.class.arms).into(),
        Line::Wing(wing) => lang.say(wing.says).into(),
        Line::Note(level) => {
            let title = story::note(level).map_or("", |note| lang.say(note.title));
            lang.fill(text::LOG_NOTE, &[&title])
        }
        Line::Shop => lang.say(text::LOG_SHOP).into(),
        Line::Skipped => lang.say(text::LOG_SKIPPED).into(),
        Line::Overkill(LastShot { hp, damage }) => {
            lang.fill(text::LOG_OVERKILL, &[&hp, &damage, &(damage - hp)])
        }
    }
}

/// The newest lines that fit. The last is being typed, and pushes the others up.
pub fn recent(console: &mut Console, area: Area, journey: &Journey, typewriter: Typewriter) {
    let Some((&newest, older)) = journey.log().split_last() else { return };
    let typed = words(console.lang, journey, newest);
    let height = (console.glyphs.wrap(&typed, area.width - INDENT).len() as i32).min(area.height);
    let rows_of = |&line: &Line| rows(console, line, &words(console.lang, journey, line), area);
    let above = older.iter().rev().flat_map(|line| rows_of(line).into_iter().rev());
    let above = Vec::from_iter(above.take((area.height - height).max(0) as usize));
    for ((color, row), y) in above.iter().rev().zip(area.y..) {
        gotoxy_c(console, area.x, y, *color, row);
    }
    let (x, y) = (area.x + INDENT, area.y + above.len() as i32);
    gotoxy_c(console, area.x, y, color(newest), ">");
    let room = Area { x, y, width: area.width - INDENT, height };
    typewriter.draw(console, room, color(newest), &typed);
}

/// Every row of the log, with the notes in full.
pub fn whole(console: &Console, journey: &Journey, area: Area) -> Vec<(Color, String)> {
    let rows_of = |&line: &Line| {
        let mut words = words(console.lang, journey, line);
        if let Line::Note(level) = line {
            words.extend(story::note(level).iter().flat_map(|note| ["\n", console.say(note.says)]));
        }
        rows(console, line, &words, area)
    };
    journey.log().iter().flat_map(rows_of).collect()
}

fn rows(console: &Console, line: Line, words: &str, area: Area) -> Vec<(Color, String)> {
    let starts = ["> "].into_iter().chain(std::iter::repeat("  "));
    let rows = console.glyphs.wrap(words, area.width - INDENT);
    starts.zip(rows).map(|(start, row)| (color(line), format!("{start}{row}"))).collect()
}

fn color(line: Line) -> Color {
    use Event::*;
    match line {
        Line::Event(event, _) => match event {
            Blow { by: Side::Monster, .. } | WindUp | Shock { .. } | Relapse { .. } => Color::Red,
            Theft { .. } | Shred { .. } | End { won: false } => Color::Red,
            Reward { .. } | Prize { .. } | Level { .. } | Perk { .. } | End { .. } => Color::Yellow,
            Item { .. } | Buy { .. } | Sell { .. } | Foiled | Decoyed => Color::Green,
            Skill { .. } | Venom { .. } | Poison { .. } | Slime { .. } => Color::Magenta,
            PerkActs { .. } => Color::Orange,
            Monster { .. } | Door { .. } => Color::White,
            _ => Color::Grey,
        },
        Line::Shop => Color::Grey,
        Line::Skipped => Color::Magenta,
        _ => Color::Cyan,
    }
}

fn event_words(lang: Lang, journey: &Journey, event: Event, kind: Kind) -> String {
    let (hero, run, monster) = (&journey.name, &journey.run, &lang.say(kind.name));
    let name = |item: Item| lang.say(item.name);
    match event {
        Event::Start => String::new(),
        Event::Monster { hp, att, .. } => {
            let numbers = format!("{}\n{monster}: HP {hp}, ATT {att}.", lang.say(kind.enters));
            match run.mode {
                Mode::Classic => numbers,
                Mode::Breach => format!("{numbers} {}.", words::trick(lang, kind.trick)),
            }
        }
        Event::Blow { by: Side::Hero, damage, monster_hp } => {
            lang.fill(text::LOG_SHOT, &[hero, monster, &damage, &monster_hp])
        }
        Event::Blow { damage, .. } => lang.fill(text::LOG_STRUCK, &[hero, monster, &damage]),
        Event::Skill { damage, monster_hp } => {
            let skill = run.hero.class.skill.map_or("", |skill| lang.say(skill.name));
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
            let growth = run.mode.growth(run.depth, level);
            lang.fill(text::LOG_LEVEL, &[&level, &growth.max_hp, &growth.att])
        }
        Event::Buy { name: item, gold, .. } => lang.fill(text::LOG_BUY, &[&name(item), &gold]),
        Event::Sell { name: item, gold, .. } => lang.fill(text::LOG_SELL, &[&name(item), &gold]),
        Event::End { won: true } => lang.fill(text::LOG_FALLS, &[monster]),
        Event::End { won: false } => lang.fill(text::LOG_FALLS, &[hero]),
        Event::Door { door, prize, .. } => {
            let words = if door == Door::Left { text::LOG_LEFT_DOOR } else { text::LOG_RIGHT_DOOR };
            lang.fill(words, &[&prize.map_or("", |prize| lang.say(prize.name))])
        }
        Event::Prize { name } => format!("{}: {}.", lang.say(name.name), words::prize(lang, name)),
        Event::Perk { name, .. } => lang.fill(text::LOG_PERK, &[&lang.say(name.name)]),
        Event::PerkActs { name, amount, .. } => {
            format!(
                "{}: {}.",
                lang.say(name.name),
                lang.fill(text::done(name.gives[0].0), &[&amount])
            )
        }
        Event::Miss => lang.fill(text::LOG_MISS, &[hero, monster]),
        Event::Foiled => lang.fill(text::LOG_FOILED, &[monster, &lang.say(kind.trick.name)]),
        Event::Dazed => lang.fill(text::LOG_DAZED, &[monster]),
        Event::WindUp if kind.trick == Trick::Fuse => lang.fill(text::LOG_SWELL, &[monster]),
        Event::WindUp => lang.fill(text::LOG_WIND_UP, &[monster]),
        Event::Regrow { amount, monster_hp } => {
            lang.fill(text::LOG_REGROW, &[monster, &amount, &monster_hp])
        }
        Event::Grow { att } => lang.fill(text::LOG_GROW, &[monster, &att]),
        Event::Drain { mp } => lang.fill(text::LOG_DRAIN, &[monster, &mp]),
        Event::Venom { poison } => lang.fill(text::LOG_VENOM, &[&poison]),
        Event::Poison { damage } => lang.fill(text::LOG_POISON, &[&damage]),
        Event::Decoyed => lang.fill(text::LOG_DECOYED, &[monster]),
        Event::Yawn => lang.fill(text::LOG_YAWN, &[hero, monster]),
        Event::Shock { damage } => lang.fill(text::LOG_SHOCK, &[&damage]),
        Event::Slime { percent } => lang.fill(text::LOG_SLIME, &[&percent]),
        Event::Theft { name: item } => lang.fill(text::LOG_THEFT, &[monster, &name(item)]),
        Event::Shred { armor } => lang.fill(text::LOG_SHRED, &[monster, &armor]),
        Event::Relapse { monster_hp } => lang.fill(text::LOG_RELAPSE, &[monster, &monster_hp]),
    }
}
