//! The two choices that make a build: three perks, and two doors.

use super::figure::{self, Figure, TALLEST, figure};
use super::game::Game;
use super::{map, view, words};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::journey::Line;
use crate::side::laboratory::rules::catalog::{Perk, Prize, Wing};
use crate::side::laboratory::text;

/// A name and numbers, a trick, and its answer.
const DOOR_WORDS: i32 = 3;
const PERK_WORDS: i32 = 4;
const PERK_HEIGHT: i32 = 10;

/// Boxes of one size, side by side in the middle of the area.
fn side_by_side(area: Area, count: usize, widest: i32, height: i32) -> impl Iterator<Item = Area> {
    let width = (area.width / count as i32).min(widest);
    let all = area.middle(width * count as i32, height);
    (0..count as i32).map(move |index| Area { x: all.x + index * width, width, ..all })
}

/// Draws a choice's box, which takes the mouse, and gives the room inside it.
fn card(console: &mut Console, area: Area, title: &str, menu: Menu, item: usize) -> Area {
    let is_chosen = menu.selected == item;
    console.frame(area, if is_chosen { Color::Yellow } else { Color::DarkGrey });
    let title = format!("    {} ", console.glyphs.cut(title, area.width - 7));
    let x = area.x + (area.width - console.glyphs.width(&title)) / 2;
    console.centered(area, area.y, if is_chosen { Color::Yellow } else { Color::White }, &title);
    menu.mark(console, Area::row(x + 1, area.y, 0), item);
    console.hotspot(area, Key::Item(item));
    area.inset(2, 1)
}

pub fn perks(console: &mut Console, offered: &[Perk], menu: Menu) {
    let (stage, lang) = (view::boxes(console.window()).stage, console.lang);
    let has_icons = stage.height >= PERK_HEIGHT && stage.width >= 70;
    let cards = side_by_side(stage, offered.len(), 32, PERK_HEIGHT + i32::from(stage.height > 12));
    for ((item, &perk), area) in offered.iter().enumerate().zip(cards) {
        let mut inside = card(console, area, lang.say(perk.name), menu, item);
        if has_icons {
            let height = inside.height - PERK_WORDS;
            Figure { lift: 1, ..figure(perk.icon, 0) }.draw(console, Area { height, ..inside });
            inside = Area { y: inside.y + height, height: PERK_WORDS, ..inside };
        }
        let color = if item == menu.selected { Color::White } else { Color::Grey };
        let about = words::perk(lang, perk);
        let rows = console.glyphs.wrap(&about, inside.width);
        for (row, y) in rows.into_iter().zip(inside.y..=inside.last_row()) {
            console.centered(inside, y, color, row);
        }
    }
}

pub fn doors(console: &mut Console, game: &Game, menu: Menu) {
    let (top, lang, run) = (view::boxes(console.window()).top, console.lang, &game.journey.run);
    let has_frame = top.height >= TALLEST + DOOR_WORDS + 3 + map::HEIGHT;
    console.frame(top, Color::DarkGrey);
    map::draw(console, top, has_frame, game);
    let above = if has_frame { 1 + map::HEIGHT } else { 1 };
    let room = Area { y: above, height: top.height - above, ..top };
    let cards = side_by_side(room, 2, top.width, room.height);
    for ((item, monster), area) in run.announced()[0].monsters().enumerate().zip(cards) {
        let prize =
            |prize: Prize| format!("{}: {}", lang.say(prize.name), words::prize(lang, prize));
        let inside = card(console, area, &monster.prize.map(prize).unwrap_or_default(), menu, item);
        // The shop's forecast still holds for a hero who has not traded since.
        let verdict = game.journey.forecast.get(item).filter(|_| game.journey.line() == Line::Shop);
        if let Some(&verdict) = verdict {
            let words = format!(" {} ", lang.say(text::verdict(verdict)));
            console.centered(area, area.last_row(), view::verdict_color(verdict), &words);
        }
        let view = Area { height: inside.height - DOOR_WORDS, ..area.inset(1, 1) };
        if view.height >= TALLEST {
            if item == menu.selected && figure::has_pixels(console) {
                figure::backdrop(console, view, Wing::of(run.wins), 20 * item as i32);
            }
            figure(monster.kind.id, 0).draw(console, view);
        }
        let name = lang.say(monster.kind.name);
        let mut rows =
            vec![(Color::White, format!("{name}  HP {}  ATT {}", monster.hp, monster.att))];
        if let Some(trick) = monster.trick {
            let (answer, is_at_hand) = words::answer(lang, &run.hero, trick);
            let color = if is_at_hand { Color::Green } else { Color::Grey };
            rows.extend([(Color::Grey, words::trick(lang, trick)), (color, answer)]);
        }
        if view.height < TALLEST {
            rows.extend(monster.prize.map(|prize| (Color::Orange, words::prize(lang, prize))));
            page::paragraphs(console, inside, &rows);
            continue;
        }
        for ((color, row), y) in rows.iter().zip(view.last_row() + 1..) {
            console.centered(inside, y, *color, row);
        }
    }
}
