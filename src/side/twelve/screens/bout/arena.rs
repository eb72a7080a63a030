//! The score, the two boards of sand, and what a move that is being aimed would do on them.

use super::cell::{self, Look};
use super::layout::PLATE;
use super::{Aim, Bout, Layout, Phase, blows};
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::side::twelve::rules::board::{Cell, Cells, Side};
use crate::side::twelve::rules::field::{Field, Piece};
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::screens::FRAME;
use crate::side::twelve::screens::sprites::{self, DARK_SAND, GROUNDS, INKS, SAND, Stance};
use crate::side::twelve::text::bout as words;

/// What the ground of a cell can say.
#[derive(Clone, Copy)]
enum Ground {
    Plain,
    UnderGate,
    InReach,
    Wanted,
    PointedAt,
}

/// In that order. Heads are too small to be seen against sand, so a small window has it dark.
const SANDS: [Color; 5] =
    [SAND, Color::numbered(173), Color::numbered(107), Color::numbered(176), Color::numbered(186)];
const DARK_TILES: [Color; 5] = [
    Color::numbered(235),
    Color::numbered(58),
    Color::numbered(22),
    Color::numbered(90),
    Color::numbered(240),
];
const STONE: Color = Color::numbered(238);
const BRONZE: Color = Color::numbered(94);

pub fn draw(bout: &Bout, console: &mut Console, layout: Layout, forecast: Option<&Forecast>) {
    let (field, show) = match &bout.phase {
        Phase::Showing(show) => (show.field(), Some(show)),
        _ => (&bout.table.duel.field, None),
    };
    let is_placing = matches!(bout.phase, Phase::Placing);
    // On one of her own side the cursor asks about that one instead.
    let studied = match (show, forecast) {
        (Some(show), _) => show.held().and_then(|(beat, ..)| beat.actor()).map(|(_, her)| her),
        (None, Some(forecast)) => Some(forecast.newcomer),
        (None, None) => {
            field.at(bout.cursor).copied().filter(|_| is_placing && bout.aim != Aim::Resting)
        }
    };
    let reach = studied.map_or(Cells::NONE, |her| her.reach);
    score(bout, console, layout, field);
    let newcomer = forecast.filter(|forecast| forecast.charge.is_none()).map(|_| bout.cursor);
    for cell in Cells::ALL {
        let is_empty = field.at(cell).is_none() && newcomer != Some(cell);
        ground(bout, console, layout, cell, reach.has(cell), is_empty);
    }
    let standing =
        if newcomer.is_some() { forecast.map_or(field, |ahead| &ahead.placed) } else { field };
    for (cell, her) in standing.within(Cells::ALL) {
        let mut look = Look::idle(cell, if console.is_lagging { 0 } else { bout.clock });
        look.is_target = reach.has(cell);
        look.is_latest = is_placing && bout.recent.placings.1.has(cell);
        match (&bout.phase, forecast) {
            (Phase::Showing(show), _) => blows::dress(&mut look, show, cell, console.lang),
            (Phase::Over(verdict), _) if verdict.winner() == Some(her.side) => {
                let is_cheering = (bout.clock / FRAME + cell.number() as u32).is_multiple_of(2);
                look.stance = if is_cheering { Stance::Striking } else { Stance::Standing };
            }
            (_, Some(forecast)) => foresee(&mut look, bout, forecast, cell, her),
            _ => {}
        }
        cell::draw(console, layout, cell, &bout.table.roster[her.fighter], her, &look);
    }
    if let Some(show) = show {
        blows::draw(console, layout, show, &bout.table.roster, bout.clock);
    }
    if is_placing {
        bout.wanted.into_iter().for_each(|(_, cell)| brackets(console, layout, cell, "()"));
        brackets(console, layout, bout.cursor, "[]");
        let cursor = layout.cell(bout.cursor);
        console.focus = Some((cursor.x, cursor.y));
    }
}

fn foresee(look: &mut Look, bout: &Bout, forecast: &Forecast, cell: Cell, her: &Piece) {
    look.is_threat = forecast.threats.has(cell);
    let later = match forecast.charge {
        Some(_) if cell == bout.cursor && bout.aim == Aim::Hover => return,
        Some(damage) if cell == bout.cursor => {
            look.is_charged = true;
            (her.hp - damage).max(0)
        }
        _ => forecast.after.at(cell).map_or(0, |later| later.hp),
    };
    look.is_lit = cell == bout.cursor;
    look.foreseen = Some(later).filter(|&later| later != her.hp);
}

fn ground(
    bout: &Bout,
    console: &mut Console,
    layout: Layout,
    cell: Cell,
    is_in_reach: bool,
    is_empty: bool,
) {
    let (area, is_placing) = (layout.tile(cell), matches!(bout.phase, Phase::Placing));
    let is_wanted = is_placing && bout.wanted.is_some_and(|(_, wanted)| wanted == cell);
    let ground = match cell {
        _ if is_placing && cell == bout.cursor => Ground::PointedAt,
        _ if is_wanted => Ground::Wanted,
        _ if is_in_reach => Ground::InReach,
        _ if bout.stakes.is_story && Cells::GATE.has(cell) => Ground::UnderGate,
        _ => Ground::Plain,
    };
    let lettering = match ground {
        _ if is_in_reach => Color::Green,
        Ground::Wanted | Ground::PointedAt => Color::White,
        _ => Color::numbered(245),
    };
    let ink = match (sprites::has_sand(console), layout.zoom) {
        (false, _) => lettering.into(),
        (true, 0) => {
            let ink = lettering.on(DARK_TILES[ground as usize]);
            let rows = ["        ", "        ", "________"];
            for (row, y) in rows.into_iter().zip(area.y..) {
                gotoxy_c(console, area.x, y, Color::Black.on(ink.back), row);
            }
            ink
        }
        (true, _) => {
            raked(console, area, SANDS[ground as usize]);
            Color::numbered(237).on(SANDS[ground as usize])
        }
    };
    if is_empty {
        let middle = area.y + (area.height - 2) / 2;
        console.centered(area, middle, ink, &format!(" {cell} "));
        let mark = match (is_wanted, is_in_reach) {
            (true, _) => console.say(words::HERE),
            (false, true) => "* * *",
            (false, false) => "",
        };
        console.centered(area, middle + 1, ink, mark);
    }
}

/// Sand, with a furrow along its foot and a kerb of stone in the gutter.
fn raked(console: &mut Console, area: Area, sand: Color) {
    sprites::sand(console, Area { height: area.height - 1, ..area }, sand);
    gotoxy_c(
        console,
        area.x,
        area.last_row(),
        DARK_SAND.on(sand),
        &"_".repeat(area.width as usize),
    );
    for y in area.y..=area.last_row() {
        gotoxy_c(console, area.x - 1, y, STONE.on(STONE), " ");
    }
}

/// Where no plate is: in the upper corners of a large cell, and on either side of a small one.
fn brackets(console: &mut Console, layout: Layout, cell: Cell, pair: &str) {
    let tile = layout.tile(cell);
    let (ink, around) = match layout.zoom > 0 && sprites::can_be_drawn(console) {
        true => (Color::Black.on(Color::White), Area { height: 1, ..tile }),
        false => {
            let chip = tile.middle(PLATE + 1, 3);
            (Color::White.into(), Area { x: chip.x - 1, width: chip.width + 2, ..chip })
        }
    };
    for y in around.y..=around.last_row() {
        gotoxy_c(console, around.x, y, ink, &pair[..1]);
        gotoxy_c(console, around.x + around.width - 1, y, ink, &pair[1..]);
    }
}

fn score(bout: &Bout, console: &mut Console, layout: Layout, field: &Field) {
    let (arena, y) = (layout.arena(), layout.page.y);
    let [x_name, o_name] = Side::BOTH.map(|side| console.say(bout.side_name(side)));
    gotoxy_c(console, arena.x, y, Color::White.on(GROUNDS[0]), &format!(" {x_name} > "));
    let right = arena.x + arena.width;
    console.right_aligned(right, y, Color::White.on(GROUNDS[1]), &format!(" < {o_name} "));
    let points = console.fill(words::SCORE, &[&field.points(Side::X), &field.points(Side::O)]);
    console.centered(arena, y, Color::White, &points);
    for board in 0..2 {
        let top = layout.board(board);
        wall(bout, console, Area::row(top.x, top.y - 1, top.width), field, board);
    }
}

/// Above a board: what each side has on it, in brackets and in colour for the side that holds it.
fn wall(bout: &Bout, console: &mut Console, row: Area, field: &Field, board: usize) {
    let (stone, filler) =
        if sprites::has_sand(console) { (STONE, " ") } else { (Color::Black, "─") };
    set_current_cursor_pos(console, row.x, row.y);
    console.repeat(Color::DarkGrey.on(stone), filler, row.width);
    if bout.stakes.is_story && board == 0 {
        let gate = row.middle(row.width / 3, 1);
        gotoxy_c(
            console,
            gate.x,
            row.y,
            Color::Yellow.on(BRONZE),
            &"|".repeat(gate.width as usize),
        );
        console.centered(gate, row.y, Color::Yellow.on(BRONZE), console.say(words::GATE));
    } else {
        let name = console.fill(words::BOARD, &[&["A", "B"][board]]);
        console.centered(row, row.y, Color::Grey.on(stone), &name);
    }
    for side in Side::BOTH {
        let strength = field.strength(side, board);
        let count = words::STRENGTHS[strength.fighters.min(2) as usize];
        let count = console.fill(count, &[&strength.fighters, &strength.hp.max(0)]);
        let (ink, count) = match field.holder(board) == Some(side) {
            true => (Color::White.on(GROUNDS[side as usize]), format!("[{count}]")),
            false => (INKS[side as usize].on(stone), format!(" {count} ")),
        };
        match side {
            Side::X => gotoxy_c(console, row.x, row.y, ink, &count),
            Side::O => console.right_aligned(row.x + row.width, row.y, ink, &count),
        }
    }
}
