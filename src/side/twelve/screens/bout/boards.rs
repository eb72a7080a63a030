//! The left of a match's screen: the score, both boards, and the hand.

use super::show::Show;
use super::{Aim, Bout, Phase, Rival};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console, Ink};
use crate::side::twelve::rules::board::{Cell, Cells, ROWS, Side};
use crate::side::twelve::rules::duel::Outcome;
use crate::side::twelve::rules::field::{Event, Field, Piece};
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::rules::table::HAND;
use crate::side::twelve::screens::widgets::{area, padded, put, put_before, put_centered};
use crate::side::twelve::text::bout as words;
use crate::side::twelve::text::names::{CLASSES, name};

const BOARDS: Area = area(1, 0, 53, 21);
const CELL_WIDTH: i32 = 8;
/// For X and for O.
pub const GROUNDS: [Color; 2] = [Color::DarkBlue, Color::DarkYellow];
pub const INKS: [Color; 2] = [Color::Cyan, Color::Yellow];
const SMOKE: [[&str; 2]; 4] = [
    [" (@@@@) ", "(@@@@@@)"],
    ["(@ @@ @)", " ( @@ ) "],
    ["( o  o )", "  '  .  "],
    [" '  . ' ", "        "],
];

/// Two rows for whoever stands there, and one for a note.
fn cell_area(cell: Cell) -> Area {
    let top = 2 + cell.board() as i32 * (3 * ROWS + 1);
    area(BOARDS.x + cell.column() * (CELL_WIDTH + 1), top + 3 * cell.row(), CELL_WIDTH, 3)
}

fn button_area(slot: usize) -> Area {
    area(BOARDS.x + 14 * slot as i32, 21, 12, 2)
}

pub fn cell_under(x: i32, y: i32) -> Option<Cell> {
    let mut cells = Cells::ALL;
    cells.find(|&cell| cell_area(cell).contains(x, y))
}

pub fn button_under(x: i32, y: i32) -> Option<usize> {
    (0..HAND).find(|&slot| button_area(slot).contains(x, y))
}

pub fn draw(bout: &Bout, console: &mut Console) {
    let field = match &bout.phase {
        Phase::Showing(show) => show.field(),
        _ => &bout.table.duel.field,
    };
    score(bout, console, field);
    for cell in Cells::ALL {
        match field.at(cell) {
            Some(her) => piece(bout, console, cell, her, None),
            None => empty(console, cell, Color::DarkGrey, ' '),
        }
    }
    match &bout.phase {
        Phase::Placing => aiming(bout, console),
        Phase::Showing(show) => showing(bout, console, show),
        Phase::Over(outcome) => return banner(bout, console, *outcome),
        Phase::Handover | Phase::Thinking(_) => {}
    }
    hand(bout, console);
}

fn score(bout: &Bout, console: &mut Console, field: &Field) {
    let player = if matches!(bout.rival, Rival::Person) { words::FIRST_PLAYER } else { words::YOU };
    let right = BOARDS.x + BOARDS.width;
    put(console, BOARDS.x, 0, INKS[0], &format!("X > {}", console.say(player)));
    put_before(console, right, 0, INKS[1], &format!("{} < O", console.say(bout.rival_name)));
    let points = console.fill(words::SCORE, &[&field.points(Side::X), &field.points(Side::O)]);
    put_centered(console, BOARDS, 0, Color::White, &points);

    for (board, y) in [(0, 1), (1, 2 + 3 * ROWS)] {
        put(console, BOARDS.x, y, Color::DarkGrey, &"─".repeat(BOARDS.width as usize));
        let [x, o] = Side::BOTH.map(|side| {
            let strength = field.strength(side, board);
            let point = if field.holder(board) == Some(side) { "+1 " } else { "" };
            let hp = strength.hp.max(0);
            format!(" {} {point}", console.fill(words::STRENGTH, &[&strength.fighters, &hp]))
        });
        put(console, BOARDS.x, y, Color::White, ["A", "B"][board]);
        console.print_c(INKS[0], &x);
        put_before(console, right, y, INKS[1], &o);
    }
    if bout.has_gate {
        let gate = Color::Yellow.on(Color::DarkRed);
        put_centered(console, BOARDS, 1, gate, console.say(words::GATE));
    }
}

fn empty(console: &mut Console, cell: Cell, color: Color, fill: char) {
    let Area { x, y, .. } = cell_area(cell);
    // Corners that cannot be dim and thin would drown the fighters.
    let is_fine = console.has_color && console.glyphs == Glyphs::Narrow;
    let [top_left, top_right, left, right] =
        if is_fine { ['┌', '┐', '└', '┘'] } else { [' '; 4] };
    put(console, x, y, color, &format!("{top_left}{:^6}{top_right}", cell.to_string()));
    put(console, x, y + 1, color, &format!("{left} {} {right}", fill.to_string().repeat(4)));
}

/// In an ink of its own, or else in her side's, with the ground of her HP draining as she loses it.
fn piece(bout: &Bout, console: &mut Console, cell: Cell, her: &Piece, ink: Option<Ink>) {
    let Area { x, y, .. } = cell_area(cell);
    let (class, hp) = (console.say(CLASSES[her.class as usize]), her.hp.max(0));
    // With no colour to tell the sides apart, X is in capitals and has a shaft to her arrow.
    let is_loud = !console.has_color && her.side == Side::X;
    let spoken = |words: &str| if is_loud { words.to_ascii_uppercase() } else { words.into() };
    let (class, filler) = (spoken(class), if is_loud { "=" } else { " " });
    let room = filler.repeat((CELL_WIDTH - 1 - console.glyphs.width(&class)) as usize);
    let upper =
        if her.side == Side::X { format!("{class}{room}>") } else { format!("<{room}{class}") };
    let full = ink.unwrap_or(Color::White.on(GROUNDS[her.side as usize]));
    put(console, x, y, full, &upper);

    let called = spoken(name(console.lang, &bout.table.roster[her.fighter]));
    let (lower, mut column) = (format!("{}{hp:>4}", padded(console, &called, 4)), 0);
    for glyph in lower.chars().map(String::from) {
        let is_drained = ink.is_none() && column * her.full_hp() >= hp * CELL_WIDTH;
        put(
            console,
            x + column,
            y + 1,
            if is_drained { Color::White.into() } else { full },
            &glyph,
        );
        column += console.glyphs.width(&glyph);
    }
}

fn brackets(console: &mut Console, cell: Cell, color: Color) {
    let Area { x, y, .. } = cell_area(cell);
    for y in [y, y + 1] {
        put(console, x - 1, y, color, "[");
        put(console, x + CELL_WIDTH, y, color, "]");
    }
}

/// At the right of the row below the cell.
fn note(console: &mut Console, cell: Cell, color: Color, words: &str) {
    let Area { x, y, .. } = cell_area(cell);
    put_before(console, x + CELL_WIDTH, y + 2, color, words);
}

fn aiming(bout: &Bout, console: &mut Console) {
    let (field, cursor) = (&bout.table.duel.field, bout.cursor);
    let forecast = bout.forecast();
    // On one of her own side the cursor asks about that one instead.
    let standing = forecast.as_ref().map_or(field, |ahead| &ahead.placed).at(cursor);
    let standing = standing
        .filter(|her| Some(her.side) == bout.table.duel.mover() && bout.aim != Aim::Resting);
    let reach = standing.map_or(Cells::NONE, |her| her.reach);
    let threats = forecast.as_ref().map_or(Cells::NONE, |ahead| ahead.threats);
    for cell in reach & !field.occupied() {
        empty(console, cell, Color::Green, '*');
    }
    for cell in field.occupied() {
        let Area { x, y, .. } = cell_area(cell);
        put(console, x, y + 2, Color::Green, if reach.has(cell) { "*" } else { "" });
        console.print_c(Color::Red, if threats.has(cell) { "!" } else { "" });
        console.print_c(Color::White, if bout.latest.1.has(cell) { "^" } else { "" });
    }
    if let Some(forecast) = &forecast {
        foreseen(bout, console, forecast);
    }
    if let Some((_, cell)) = bout.wanted.filter(|&(_, cell)| cell != cursor) {
        brackets(console, cell, Color::Magenta);
        note(console, cell, Color::Magenta, console.say(words::HERE));
    }
    brackets(console, cursor, Color::White);
}

fn foreseen(bout: &Bout, console: &mut Console, forecast: &Forecast) {
    for (cell, her) in forecast.placed.within(Cells::ALL) {
        let is_good = |is_loss| is_loss != (her.side == forecast.newcomer.side);
        let color = |is_loss| if is_good(is_loss) { Color::Green } else { Color::Red };
        match forecast.after.at(cell).map(|later| later.hp) {
            None => note(console, cell, color(true), console.say(words::FALLS)),
            Some(hp) if hp != her.hp => note(console, cell, color(hp < her.hp), &format!("={hp}")),
            Some(_) => {}
        }
    }
    match (bout.table.duel.field.at(bout.cursor), forecast.charge) {
        (Some(_), _) if bout.aim == Aim::Hover => {}
        (Some(&enemy), Some(damage)) => {
            let wounded = Piece { hp: enemy.hp - damage, ..enemy };
            piece(bout, console, bout.cursor, &wounded, Some(Color::White.on(Color::Red)));
            note(
                console,
                bout.cursor,
                Color::White,
                &format!("{:>8}", format!("{} -{damage}", enemy.hp)),
            );
        }
        _ => {
            let ghost = Color::Black.on(INKS[forecast.newcomer.side as usize]);
            piece(bout, console, bout.cursor, &forecast.newcomer, Some(ghost));
        }
    }
}

fn showing(bout: &Bout, console: &mut Console, show: &Show) {
    let (beat, field) = (show.beat(), show.field());
    let Some((from, actor)) = beat.actor() else { return };
    match beat.event {
        Event::Fell { at } => return smoke(console, at, show.progress()),
        Event::Charged { .. } => {}
        _ => {
            for cell in actor.reach & !field.occupied() {
                empty(console, cell, INKS[actor.side as usize], '*');
            }
            piece(bout, console, from, &actor, Some(Color::Black.on(INKS[actor.side as usize])));
        }
    }
    brackets(console, from, Color::White);
    for target in beat.targets().filter(|_| show.has_landed()) {
        let [before, after] = beat.hp(target);
        let (ground, color) = if after < before {
            (Color::Red, Color::Red)
        } else {
            (Color::DarkGreen, Color::Green)
        };
        note(console, target, color, &format!("{:+}", after - before));
        match (beat.event, field.at(target)) {
            (Event::Charged { has_won: true, .. }, _) if show.progress() < 80 => {
                smoke(console, target, show.progress());
            }
            (Event::Charged { has_won: true, .. }, _) | (_, None) => {}
            (_, Some(her)) => piece(bout, console, target, her, Some(Color::White.on(ground))),
        }
    }
}

fn smoke(console: &mut Console, cell: Cell, per_cent: u32) {
    let Area { x, y, .. } = cell_area(cell);
    let puff = SMOKE[(per_cent as usize * SMOKE.len() / 100).min(SMOKE.len() - 1)];
    for (row, y) in puff.into_iter().zip(y..) {
        put(console, x, y, Color::Grey, row);
    }
}

/// In the hand's place.
fn banner(bout: &Bout, console: &mut Console, outcome: Outcome) {
    let (ground, words) = match (outcome, bout.rival) {
        (Outcome::Drawn, _) => (Color::Grey, console.say(words::DRAWN).into()),
        (Outcome::Won(side), Rival::Person) => {
            (INKS[side as usize], console.fill(words::SIDE_WINS, &[&side.name()]))
        }
        (Outcome::Won(Side::X), _) => (Color::Green, console.say(words::YOU_WIN).into()),
        (Outcome::Won(Side::O), _) => (Color::Red, console.say(words::YOU_LOSE).into()),
    };
    let (ink, y) = (Color::Black.on(ground), button_area(0).y);
    put(console, BOARDS.x, y, ink, &"=".repeat(BOARDS.width as usize));
    put_centered(console, BOARDS, y, ink, &format!("  {words}  "));
}

fn hand(bout: &Bout, console: &mut Console) {
    let is_placing = matches!(bout.phase, Phase::Placing);
    let holder = match bout.rival {
        Rival::Person => bout.table.duel.mover().filter(|_| is_placing),
        Rival::Computer(..) | Rival::Tutor(_) => Some(Side::X),
    };
    for slot in 0..HAND {
        let Area { x, y, width, .. } = button_area(slot);
        let Some(side) = holder else {
            (y..y + 2)
                .for_each(|y| put(console, x, y, Color::DarkGrey, &"░".repeat(width as usize)));
            continue;
        };
        let her = &bout.table.roster[bout.table.hands[side as usize][slot]];
        let (ink, [open, close]) = match is_placing {
            true if slot == bout.slot => (Color::Black.on(INKS[side as usize]), ['[', ']']),
            true => (Color::White.on(GROUNDS[side as usize]), [' ', ' ']),
            false => (Color::DarkGrey.into(), [' ', ' ']),
        };
        let class =
            format!("{open}{}{close} {}", slot + 1, console.say(CLASSES[her.class as usize]));
        put(console, x, y, ink, &padded(console, name(console.lang, her), width));
        put(console, x, y + 1, ink, &padded(console, &class, width));
    }
}
