//! The HP bars over the hero and the monster.

use super::{HEAD, MONSTER, glide};
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::side::laboratory::journey::LastShot;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::screens::figure::{self, TALLEST};
use crate::side::laboratory::screens::view::health;
use crate::side::laboratory::text;

const GAUGE: i32 = 10;

fn row(console: &Console, area: Area) -> i32 {
    let above_heads = area.last_row() - TALLEST * figure::zoom(console, area);
    (above_heads - 1).max(area.y)
}

pub fn draw(console: &mut Console, area: Area, run: &Run) {
    let (Run { hero, monster, .. }, y) = (run, row(console, area));
    let x = figure::column(console, area, HEAD) - GAUGE / 2;
    set_current_cursor_pos(console, x.max(area.x + 1), y);
    console.bar(health(hero), hero.hp, hero.max_hp, GAUGE);
    if hero.poison > 0 {
        console
            .print_c(Color::Magenta, &format!(" {} {} ", console.say(text::POISON), hero.poison));
    }
    let (name, hp) = (format!(" {} ", console.say(monster.kind.name)), format!(" {} ", monster.hp));
    let before_bar = console.glyphs.width(&name);
    let x = figure::column(console, area, MONSTER) - GAUGE / 2 - before_bar;
    gotoxy_c(console, x.min(area.x + area.width - before_bar - GAUGE - 6), y, Color::White, &name);
    console.bar(Color::Red, monster.hp, monster.max_hp, GAUGE);
    console.print_c(Color::White, &hp);
}

/// The boss's bar runs down to nothing, and goes on out of its other end.
pub fn overkill(console: &mut Console, area: Area, run: &Run, shot: LastShot, age: i32) {
    let (y, zero) = (row(console, area), figure::column(console, area, MONSTER) - GAUGE / 2);
    let hp = glide(shot.hp as i32, shot.hp as i32 - shot.damage as i32, age - 20, 80);
    set_current_cursor_pos(console, zero, y);
    console.bar(Color::Red, hp.max(0) as u32, run.monster.max_hp, GAUGE);
    console.print_c(if hp < 0 { Color::Yellow } else { Color::White }, &format!(" {hp} "));
    if hp < 0 {
        let label = format!(" {} ", console.say(text::OVERKILL));
        let room = zero - area.x - console.glyphs.width(&label);
        let spill = (2 - hp / 4).min(room);
        gotoxy_c(console, area.x + room - spill, y, Color::Yellow, &label);
        console.repeat(Color::Yellow, "█", spill);
    }
}
