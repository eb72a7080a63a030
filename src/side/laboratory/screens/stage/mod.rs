//! What is seen in the top box: each line of the log, acted out as it ages.

mod events;
mod gauges;
mod scenes;

use super::figure::{self, Figure, Pose, TALLEST, figure};
use super::game::Game;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::side::laboratory::journey::Line;
use crate::side::laboratory::rules::catalog::{Class, Wing};
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::{Phase, Run};

/// The age, in ticks, at which a blow lands.
pub const IMPACT: i32 = 10;
/// The same for the last shot of Classic.
const SLOW_IMPACT: i32 = 110;
/// How long the walk to the next monster takes.
pub const WALK: i32 = 40;

// Places are in columns from the middle of the stage.
const HERO: i32 = -20;
/// The hero's picture has room for a weapon, so the head is left of its middle.
const HEAD: i32 = HERO - 5;
const MONSTER: i32 = 19;
/// From one fight to the next.
pub const ROOM: i32 = 70;

/// Everything on the stage at one moment, from back to front.
pub struct Tableau {
    backdrop: Backdrop,
    hero: Figure,
    monster: Option<Figure>,
    prop: Option<Figure>,
    /// A place, a height in lines, a colour and the words.
    words: Vec<(i32, i32, Color, String)>,
}

enum Backdrop {
    Dark,
    /// Scrolled so many places.
    Wing(Wing, i32),
    Dawn,
}

/// How many ticks a line lasts.
pub fn length(line: Line, is_last_shot: bool) -> i32 {
    match line {
        Line::Story(..) | Line::Weapon | Line::Wing(_) => 120,
        Line::Overkill(_) => 280,
        Line::Event(..) if is_last_shot => SLOW_IMPACT + 30,
        Line::Event(event, _) => match event {
            Event::Monster { .. } => WALK + 50,
            Event::Reward { .. } | Event::Level { .. } | Event::End { .. } => 48,
            Event::Prize { .. } | Event::Relapse { .. } => 48,
            Event::Skill { .. } | Event::Item { .. } | Event::WindUp => 40,
            Event::PerkActs { .. } | Event::Door { .. } => 20,
            _ => 32,
        },
        Line::Note(_) | Line::Shop | Line::Skipped => 20,
    }
}

/// The age at which the log starts to type a line. It must not give the last shot away.
pub fn words_wait(line: Line, is_last_shot: bool) -> i32 {
    match line {
        Line::Overkill(_) => 90,
        Line::Event(..) if is_last_shot => SLOW_IMPACT,
        _ => 0,
    }
}

/// How many monsters the hero has come to.
pub fn room(run: &Run) -> u32 {
    run.wins + u32::from(matches!(run.phase, Phase::Fight(_)) || run.is_over())
}

pub fn draw(console: &mut Console, area: Area, game: &Game) {
    let (run, line, last_shot) = (game.run_in_view(), game.line(), game.journey.last_shot());
    // A slow terminal is sent only each line's last pose.
    let age = if console.is_lagging { game.length() } else { game.age };
    let mut tableau = at_rest(&run, age);
    match line {
        _ if game.journey.note_in_hand().is_some() => tableau.monster = None,
        Line::Story(scene, index) => scenes::act(&mut tableau, &run, (scene, index), age),
        Line::Weapon => scenes::arm(&mut tableau, run.hero.class, age),
        Line::Wing(_) => scenes::enter_wing(&mut tableau, &run, age),
        Line::Overkill(_) => scenes::overkill(&mut tableau, console.lang, age),
        Line::Shop => tableau.monster = Some(figure("machine", MONSTER + 2 * (16 - age).max(0))),
        _ if game.choice() == Some(Phase::Shop) => {
            tableau.monster = Some(figure("machine", MONSTER))
        }
        Line::Event(event, _) => {
            let impact = if last_shot.is_some() { SLOW_IMPACT } else { IMPACT };
            events::act(&mut tableau, console.lang, &run, event, age, impact);
        }
        Line::Note(_) | Line::Skipped => tableau.monster = None,
    }

    let Tableau { backdrop, hero, monster, prop, words } = tableau;
    match backdrop {
        Backdrop::Dark => {}
        Backdrop::Wing(wing, scrolled) => figure::backdrop(console, area, wing, scrolled),
        Backdrop::Dawn => figure::dawn(console, area),
    }
    if matches!(game.choice(), Some(Phase::Perks(_) | Phase::Fork)) {
        // The cards of a choice take the figures' place.
        return;
    }
    // Where there is room, a strip of floor shows in front of the figures.
    let has_floor = area.height > TALLEST + 1 && figure::has_pixels(console);
    let area = Area { height: area.height - i32::from(has_floor), ..area };
    for figure in [hero].into_iter().chain(monster).chain(prop) {
        figure.draw(console, area);
    }
    let is_fighting = matches!(run.phase, Phase::Fight(_) | Phase::Lost);
    match line {
        Line::Overkill(shot) => gauges::overkill(console, area, &run, shot, age),
        Line::Event(Event::Monster { .. }, _) if age < WALK => {}
        Line::Event(..) if is_fighting => gauges::draw(console, area, &run),
        _ => {}
    }
    let zoom = figure::zoom(console, area);
    for (x, up, color, words) in words {
        let x = figure::column(console, area, x) - console.glyphs.width(&words) / 2;
        gotoxy_c(console, x.max(area.x), (area.last_row() - up * zoom).max(area.y), color, &words);
    }
}

fn at_rest(run: &Run, age: i32) -> Tableau {
    let mut monster = figure(run.monster.kind.id, MONSTER);
    if run.monster.hp == 0 {
        (monster.height, monster.tint) = (25, Some(Color::DarkGrey));
    } else if run.monster.is_wound_up() {
        monster.x += 4;
    } else if age / 16 % 2 == 1 {
        // It breathes.
        monster.height = 95;
    }
    let pose = if run.hero.hp == 0 { Pose::Lying } else { Pose::Aiming };
    let has_decoy = run.fight.has_decoy && matches!(run.phase, Phase::Fight(_));
    Tableau {
        backdrop: wing_at(run, 0),
        hero: figure::hero(run.hero.class, pose, HERO),
        monster: Some(monster),
        prop: has_decoy.then(|| figure("decoy", -3)),
        words: Vec::new(),
    }
}

/// The hero's wing, with so many places still to go to the monster.
fn wing_at(run: &Run, to_go: i32) -> Backdrop {
    let room = room(run);
    Backdrop::Wing(Wing::of(room.saturating_sub(1)), room as i32 * ROOM - to_go)
}

/// From `from` to `to` over so many ticks, and no further.
fn glide(from: i32, to: i32, age: i32, ticks: i32) -> i32 {
    from + (to - from) * age.clamp(0, ticks) / ticks
}

fn walking(class: Class, x: i32, age: i32) -> Figure {
    figure::hero(class, if age / 6 % 2 == 0 { Pose::Aiming } else { Pose::Walking }, x)
}

fn snore(tableau: &mut Tableau, age: i32) {
    let rising = age / 12 % 3;
    let words = "z".repeat(1 + rising as usize);
    tableau.words.push((MONSTER + 2 * rising, 3 + rising, Color::Cyan, words));
}
