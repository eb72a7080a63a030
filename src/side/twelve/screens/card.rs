//! What the collection, the urn and the line-up all show of a fighter.

use super::portraits::Portrait;
use super::sprites::{self, HEIGHT};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::collection::{MOST_STARS, starred_force};
use crate::side::twelve::rules::fighter::{AHEAD, DOWN, Fighter};
use crate::side::twelve::text::menus as words;
use crate::side::twelve::text::names::{CLASSES, figures};

/// The rows between the heading and the remark of the smallest page.
const ROWS: i32 = 19;

/// Where a page's list and card go. A taller window has a [`parade`] under them.
pub fn area(console: &Console) -> Area {
    let body = page::body(console);
    let width = body.width.min(100);
    Area { x: body.x + (body.width - width) / 2, y: body.y, width, height: ROWS }
}

/// Says whether there was room for it.
pub fn parade(console: &mut Console, sides: [&[usize]; 2], clock: u32) -> bool {
    let body = page::body(console);
    let strip = Area { y: body.y + ROWS + 1, height: HEIGHT + 1, ..body };
    let has_room = strip.last_row() <= body.last_row();
    if has_room {
        sprites::parade(console, strip, sides, clock);
    }
    has_room
}

/// Sixteen columns wide.
pub fn name_and_stars(console: &mut Console, x: i32, y: i32, color: Color, her: usize, stars: u8) {
    gotoxy_c(console, x, y, color, console.say(CAST[her].name));
    gotoxy_c(console, x + 13, y, Color::Yellow, &"*".repeat(stars.into()));
    console.print_c(Color::DarkGrey, &"·".repeat((MOST_STARS - stars).into()));
}

/// A row of a list in which the line-up is ticked.
pub fn line_up_row(
    console: &mut Console,
    row: Area,
    color: Color,
    her: usize,
    stars: u8,
    is_in: bool,
) {
    let (tick_color, tick) = if is_in { (Color::Green, "[x]") } else { (Color::DarkGrey, "[ ]") };
    gotoxy_c(console, row.x + 2, row.y, tick_color, if stars > 0 { tick } else { "" });
    let color = if is_in || color != Color::Grey { color } else { Color::DarkGrey };
    name_and_stars(console, row.x + 6, row.y, color, her, stars);
}

pub fn frame_color(stars: u8) -> Color {
    if stars == MOST_STARS { Color::Yellow } else { Color::DarkGrey }
}

/// Her portrait, figures and pattern, in 53 columns and 12 rows.
pub fn draw(console: &mut Console, x: i32, y: i32, portrait: Portrait, stars: u8) {
    let (person, beside) = (&CAST[portrait.who], x + 27);
    Portrait { is_silhouette: stars == 0, ..portrait }.draw_framed(
        console,
        x,
        y,
        frame_color(stars),
    );
    gotoxy_c(console, beside, y, Color::Yellow, console.say(person.name));
    let class = console.say(CLASSES[person.fighter.class as usize]);
    console.print_c(Color::Grey, &format!(" {class}"));
    let force = if stars > 1 { words::STARRED_FORCE } else { words::FORCE };
    let force = console.fill(force, &[&person.fighter.force, &starred_force(portrait.who, stars)]);
    let lines = [(Color::Grey, figures(console.lang, person.fighter.class)), (Color::White, force)];
    page::paragraphs(console, Area { x: beside, y: y + 1, width: 27, height: 4 }, &lines);
    patterns(console, beside, y + 6, &person.fighter);
}

fn patterns(console: &mut Console, left: i32, top: i32, fighter: &Fighter) {
    let grids =
        [(fighter.near, left, words::NEAR, ">"), (fighter.across, left + 14, words::ACROSS, "o")];
    for (pattern, x, label, herself) in grids {
        gotoxy_c(console, x, top, Color::Grey, console.say(label));
        for (down, ahead) in DOWN.flat_map(|down| AHEAD.map(move |ahead| (down, ahead))) {
            let (color, sign) = match pattern.has([ahead, down]) {
                true => (Color::Green, "#"),
                false if [ahead, down] == [0, 0] => (Color::Cyan, herself),
                false => (Color::DarkGrey, "·"),
            };
            let (x, y) = (x + ahead - AHEAD.start(), top + 1 + down - DOWN.start());
            gotoxy_c(console, x, y, color, sign);
        }
    }
}
