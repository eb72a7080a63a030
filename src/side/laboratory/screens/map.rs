//! The map line: a mark for each fight, and at each fork the door that was taken.

use super::game::Game;
use super::stage;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Lang;
use crate::side::laboratory::rules::catalog::Wing;
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::rules::route::{Door, Room, boss_of, is_fork};
use crate::side::laboratory::rules::{Phase, Run};
use crate::side::laboratory::text;

pub const HEIGHT: i32 = 3;

/// At the top of the area: in a box of its own, or on the area's edge.
pub fn draw(console: &mut Console, top: Area, has_frame: bool, game: &Game) {
    let run = &game.journey.run;
    let places = FIGHTS as i32 + 1;
    let stride = ((top.width - 16) / places).max(2);
    let area = Area { y: top.y + 1, height: HEIGHT, ..top.middle(stride * places + 6, HEIGHT) };
    if has_frame {
        frame(console, area, run);
    }
    let (x, y) = (area.x + 2, if has_frame { area.y + 1 } else { top.y });
    gotoxy_c(console, x - 1, y, Color::Grey, &" ".repeat(area.width as usize - 2));
    let mut here = stage::room(run) as i32 * stride;
    if let Some(Event::Monster { .. }) = game.line().event() {
        here -= stride * (stage::WALK - game.age).max(0) / stage::WALK;
    }
    let doors = game.journey.doors_taken();
    gotoxy_c(console, x, y, Color::DarkGrey, "·");
    for fight in 0..=FIGHTS {
        let place = (fight as i32 + 1) * stride;
        let taken = doors.iter().find(|taken| taken.0 == fight);
        let (color, mark) =
            match taken.map(|&(_, door, prize)| (door, prize.map_or("", |it| it.mark))) {
                Some((Door::Left, prize)) => (Color::Green, format!("<{prize}")),
                Some((Door::Right, prize)) => (Color::Green, format!("{prize}>")),
                None if place <= here => (Color::DarkGrey, "·".into()),
                None if boss_of(run.mode, fight).is_some() => (Color::Red, "▲".into()),
                None if is_fork(run.mode, fight) => (Color::White, "<>".into()),
                None => (Color::Grey, "-".into()),
            };
        gotoxy_c(console, x + place, y, color, &mark);
    }
    let star = if console.glyphs.stand_in('★').is_some() { "@" } else { "★" };
    // It stands just past a door, so as not to hide it.
    let is_on_a_door = doors.iter().any(|taken| (taken.0 as i32 + 1) * stride == here);
    gotoxy_c(console, x + here + 2 * i32::from(is_on_a_door), y, Color::Yellow, star);
}

fn frame(console: &mut Console, area: Area, run: &Run) {
    let lang = console.lang;
    if run.mode == Mode::Classic {
        return super::view::titled_frame(console, area, Color::DarkGrey, lang.say(text::MAP));
    }
    let wing = lang.say(Wing::of(stage::room(run).saturating_sub(1)).name);
    let depth = lang.fill(text::DEPTH, &[&run.depth.number()]);
    super::view::titled_frame(console, area, Color::DarkGrey, &format!("{wing} · {depth}"));
    if !(run.monster.kind.is_last_boss() && run.phase != Phase::Shop) {
        let names = Vec::from_iter(run.announced().iter().map(|room| names(lang, room)));
        let ahead = lang.fill(text::AHEAD, &[&names.join(lang.say(text::AND_THEN))]);
        console.centered(area.inset(1, 0), area.last_row(), Color::Grey, &format!(" {ahead} "));
    }
}

fn names(lang: Lang, room: &Room) -> String {
    let left = lang.say(room.left.kind.name);
    let either = |right: &str| lang.fill(text::EITHER, &[&left, &right]);
    room.right.map_or(left.into(), |right| either(lang.say(right.kind.name)))
}
