//! What is seen in the top box: each line of the log, acted out as it ages.

mod events;
mod scenes;

use super::sprite::{self, Figure, TALLEST, figure};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::catalog::Class;
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::{Phase, Run};

/// The age, in ticks, at which a blow lands.
pub const IMPACT: i32 = 10;
/// How long the walk to the next monster takes.
pub const WALK: i32 = 40;

// Places are in columns from the middle of the stage.
const HERO: i32 = -24;
const PROP: i32 = -5;
const MONSTER: i32 = 20;
/// From one room's furniture to the next's.
const ROOM: i32 = 70;
/// The first room's furniture stands further back, to leave the floor to the pistol.
const WAKING_ROOM: i32 = 16;
const PROPS: [&str; 4] = ["tank", "shelves", "broken-tank", "desk"];

/// Everything on the stage at one moment, from back to front.
pub struct Tableau {
    props: Vec<Figure>,
    hero: Figure,
    monster: Option<Figure>,
    /// A place, a height in lines, a colour and the words.
    words: Vec<(i32, i32, Color, String)>,
}

/// How many ticks a line lasts.
pub fn length(line: Line) -> i32 {
    match line {
        Line::Story(..) => 120,
        Line::Event(Event::Monster { .. }, _) => WALK + 50,
        Line::Event(Event::Reward { .. } | Event::Level { .. } | Event::End { .. }, _) => 48,
        Line::Event(Event::Skill { .. } | Event::Item { .. } | Event::WindUp, _) => 40,
        Line::Note(_) | Line::Shop | Line::Skipped => 20,
        Line::Event(..) => 32,
    }
}

/// `run` is the run as it should now appear: before the line's event, until that lands.
pub fn draw(console: &mut Console, area: Area, journey: &Journey, run: &Run, age: i32) {
    let mut tableau = at_rest(run, age);
    match journey.line() {
        Line::Story(scene, index) => scenes::act(&mut tableau, run, (scene, index), age),
        Line::Event(event, _) => events::act(&mut tableau, console.lang, run, event, age),
        Line::Shop if journey.note_in_hand().is_none() => tableau.monster = Some(machine(age)),
        Line::Shop | Line::Note(_) | Line::Skipped => {
            (tableau.props, tableau.monster) = (vec![], None)
        }
    }
    let Tableau { props, hero, monster, words } = tableau;
    for figure in props.into_iter().chain([hero]).chain(monster) {
        figure.draw(console, area);
    }
    let zoom = sprite::zoom(console, area);
    for (x, up, color, words) in words {
        let x = sprite::column(console, area, x) - console.glyphs.width(&words) / 2;
        gotoxy_c(console, x, (area.last_row() - up * zoom).max(area.y), color, &words);
    }
}

/// Where the gauges over the hero and the monster go: the middle of each, and the row.
pub fn gauge_places(console: &Console, area: Area) -> ([i32; 2], i32) {
    let zoom = sprite::zoom(console, area);
    let middles = [HERO, MONSTER].map(|x| sprite::column(console, area, x));
    (middles, (area.last_row() - TALLEST * zoom).max(area.y))
}

fn at_rest(run: &Run, age: i32) -> Tableau {
    let room = run.wins + u32::from(matches!(run.phase, Phase::Fight(_)) || run.is_over());
    let mut monster = figure(run.monster.kind.species().id, MONSTER);
    if run.monster.hp == 0 {
        (monster.height, monster.tint) = (25, Some(b'k'));
    } else if run.monster.is_wound_up() {
        monster.x += 4;
    } else if age / 16 % 2 == 1 {
        // It breathes.
        monster.height = 90;
    }
    let pose = if run.hero.hp == 0 { "hero-lying" } else { "hero" };
    let hero = sprite::hero(pose, run.hero.class, HERO);
    Tableau { props: vec![prop(room, 0)], hero, monster: Some(monster), words: Vec::new() }
}

fn prop(room: u32, shift: i32) -> Figure {
    figure(PROPS[room as usize % PROPS.len()], PROP + shift)
}

fn machine(age: i32) -> Figure {
    figure("machine", MONSTER + 2 * (16 - age).max(0))
}

/// From `from` to `to` over so many ticks, and no further.
fn glide(from: i32, to: i32, age: i32, ticks: i32) -> i32 {
    from + (to - from) * age.clamp(0, ticks) / ticks
}

fn walking(class: Class, x: i32, age: i32) -> Figure {
    sprite::hero(if age / 6 % 2 == 0 { "hero" } else { "hero-walking" }, class, x)
}

fn snore(tableau: &mut Tableau, age: i32) {
    let rising = age / 12 % 3;
    tableau.words.push((
        MONSTER + 2 * rising,
        3 + rising,
        Color::Cyan,
        "z".repeat(1 + rising as usize),
    ));
}
