//! Beside the map: how she is, what she can do, and the illness before her or what to try next.

use super::play::{Overlay, Play};
use crate::common::console::{Area, Color, Console, gotoxy_c, speak_c};
use crate::side::hyeseo::rules::curing;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::hero::{BEAT, Item};
use crate::side::hyeseo::rules::illness::{Haunt, Mood, Shape, Spell};
use crate::side::hyeseo::text;

pub fn draw(console: &mut Console, area: Area, play: &Play) {
    let (Area { x, y, .. }, game) = (area, &play.game);
    let (hero, stats) = (&game.hero, game.hero.stats());
    gotoxy_c(console, x, y, Color::Cyan, &console.fill(text::LEVEL, &[&hero.level]));
    if hero.unspent > 0 {
        console.print_c(
            Color::Yellow,
            &format!("  {}", console.fill(text::POINTS_WAIT, &[&hero.unspent])),
        );
    }
    let health = if hero.hp * 3 <= stats.max_hp { Color::Red } else { Color::Green };
    gauge(console, x, y + 1, console.say(text::HP), health, [hero.hp, stats.max_hp]);
    gauge(
        console,
        x,
        y + 2,
        console.say(text::STAMINA),
        Color::Blue,
        [hero.stamina, stats.max_stamina],
    );

    let looked_at = match &play.overlay {
        Overlay::Look(look) => game.haunt_at(look.at),
        _ => None,
    };
    let haunt = looked_at.map(|haunt| &game.haunts[haunt]).or(play.target());
    let answer = haunt.map(Haunt::sign).filter(|sign| game.known.contains(sign.name));
    for (spell, row) in Spell::ALL.into_iter().zip(0..) {
        let is_it = answer.is_some_and(|sign| sign.answer == Some(spell));
        gotoxy_c(console, x, y + 4 + row, Color::Yellow, &format!("{} ", row + 1));
        console.print_c(
            if is_it { Color::Green } else { Color::Grey },
            console.say(text::spell(spell)),
        );
    }
    for (item, row) in Item::ALL.into_iter().zip(0..) {
        let count = hero.bag[item as usize];
        let [key, name] =
            if count > 0 { [Color::Yellow, Color::Grey] } else { [Color::DarkGrey; 2] };
        gotoxy_c(console, x + 11, y + 4 + row, key, &format!("{} ", row + 5));
        console.print_c(name, &format!("{} {count}", console.say(text::item(item))));
    }
    let threads = game.layout.told.threads();
    if threads > 0 {
        gotoxy_c(
            console,
            x + 13,
            y + 7,
            Color::DarkCyan,
            &console.fill(text::THREADS, &[&threads]),
        );
    }

    let lower = Area { y: y + 9, height: area.height - 9, ..area };
    match haunt {
        Some(haunt) => illness(console, lower, game, haunt),
        None if play.talk.is_open() => {}
        None => aim(console, lower, game),
    }
}

fn gauge(console: &mut Console, x: i32, y: i32, name: &str, color: Color, [part, whole]: [u32; 2]) {
    gotoxy_c(console, x, y, Color::Grey, name);
    gotoxy_c(console, x + 9, y, color, "");
    console.bar(color, part, whole, 6);
    console.print_c(Color::White, &format!(" {part}/{whole}"));
}

/// Only the aim. How to reach it would spoil the puzzle, and is left to the journal.
fn aim(console: &mut Console, area: Area, game: &Game) {
    let within_her = game.due().filter(|scene| scene.karma <= game.hero.karma());
    let Some((aim, how)) = within_her.filter_map(|scene| Some((scene.aim?, scene.how))).next()
    else {
        return;
    };
    gotoxy_c(console, area.x, area.y, Color::DarkCyan, console.say(text::NEXT));
    if how.is_some() {
        console.print_c(Color::DarkGrey, console.say(text::HOW_IN_JOURNAL));
    }
    let below = Area { y: area.y + 1, height: area.height - 1, ..area };
    speak_c(console, below, Color::Grey, console.say(aim), usize::MAX);
}

fn illness(console: &mut Console, area: Area, game: &Game, haunt: &Haunt) {
    let (sign, hero) = (haunt.sign(), &game.hero);
    gotoxy_c(console, area.x, area.y, Color::Magenta, console.say(haunt.illness().name));
    gotoxy_c(console, area.x, area.y + 1, Color::Magenta, "");
    console.bar(Color::Magenta, haunt.health, haunt.full_health, 14);
    console.print_c(Color::White, &format!(" {}/{}", haunt.health, haunt.full_health));
    let said = |color, words| (color, console.say(words).to_string());
    let answer = match sign.answer {
        _ if !game.known.contains(sign.name) => said(Color::Yellow, text::ANSWER_UNKNOWN),
        Some(spell) => {
            let key = format!("{} {}", spell as usize + 1, console.say(text::spell(spell)));
            (Color::Green, console.fill(text::ANSWER, &[&key]))
        }
        None => (Color::Green, console.fill(text::ANSWER, &[&console.say(text::ANSWER_WAIT)])),
    };
    let timing = match haunt.mood {
        Mood::Asleep => text::ASLEEP,
        Mood::Coming => text::COMING,
        Mood::Drowsy => text::DROWSY,
        Mood::Showing { .. } if sign.shape == Shape::Nowhere => text::ACTS_IN,
        Mood::Showing { .. } => text::STRIKES_IN,
    };
    let timing = console.fill(timing, &[&beats(haunt.wait), &curing::harm(game, haunt)]);
    let threat = haunt.threat(game.layout.plan());
    let advice = match haunt.left_to_break(game.layout.floor) {
        Some(left) => (Color::Yellow, console.fill(text::BREAK_IT, &[&left])),
        None if !matches!(haunt.mood, Mood::Showing { .. }) || sign.shape == Shape::Nowhere => {
            (Color::Grey, String::new())
        }
        None if !threat.has(game.layout.her) => said(Color::Green, text::CLEAR),
        None => match curing::time_to_dodge(game, threat).map(|needed| haunt.wait - needed) {
            Some(spare) if spare > hero.spell_time() => said(Color::Yellow, text::TIME_FOR_A_SPELL),
            Some(1..) => said(Color::Red, text::MOVE_NOW),
            _ => said(Color::Red, text::NO_ESCAPE),
        },
    };
    let times = console.fill(text::TIMES, &[&beats(hero.spell_time()), &beats(hero.step_time())]);
    let lines = [
        said(Color::White, sign.tell),
        answer,
        (Color::Grey, String::new()),
        (Color::White, timing),
        advice,
        (Color::DarkGrey, times),
    ];
    for ((color, line), y) in lines.iter().zip(area.y + 2..) {
        gotoxy_c(console, area.x, y, *color, line);
    }
}

fn beats(time: i32) -> String {
    format!("{:.2}", f64::from(time) / f64::from(BEAT))
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}
