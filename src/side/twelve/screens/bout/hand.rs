//! Under the boards: the hand, and at the end the result.

use super::{Bout, Layout, Phase, Rival};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c, set_current_cursor_pos};
use crate::side::twelve::cast::likeness;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::table::HAND;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::screens::sprites::{self, GROUNDS, HEAD_WIDTH, INKS};
use crate::side::twelve::text::bout as words;
use crate::side::twelve::text::names::{CLASSES, name, short_name};

pub fn draw(bout: &Bout, console: &mut Console, layout: Layout) {
    let is_placing = match bout.phase {
        Phase::Over(verdict) => return banner(bout, console, layout.hand(), verdict),
        Phase::Placing => true,
        _ => false,
    };
    let holder = match bout.rival {
        Rival::Person => bout.table.duel.mover().filter(|_| is_placing),
        Rival::Computer { .. } | Rival::Tutor(_) => Some(Side::X),
    };
    for slot in 0..HAND {
        let card = layout.card(slot);
        let Some(side) = holder else {
            fill(console, card, Color::DarkGrey.into(), "░");
            continue;
        };
        let her = &bout.table.roster[bout.table.hands[side as usize][slot]];
        let (ink, [open, close]) = match is_placing {
            true if slot == bout.slot => (Color::Black.on(INKS[side as usize]), ['[', ']']),
            true => (Color::White.on(GROUNDS[side as usize]), [' ', ' ']),
            false => (Color::Grey.on(Color::numbered(235)), [' ', ' ']),
        };
        fill(console, card, ink, " ");
        gotoxy_c(console, card.x, card.y, ink, &format!("{open}{}{close}", slot + 1));
        if is_placing {
            console.hotspot(card, Key::Char(char::from(b'1' + slot as u8)));
        }
        if layout.zoom == 0 {
            console.print(&format!(
                " {}",
                short_name(console.lang, console.glyphs, her, card.width - 4)
            ));
            continue;
        }
        if sprites::can_be_drawn(console) {
            sprites::head(likeness(her), side).draw(console, card.x + 4, card.y);
        }
        let (x, room) = (card.x + 5 + HEAD_WIDTH, card.width - 5 - HEAD_WIDTH);
        gotoxy_c(console, x, card.y, ink, &console.glyphs.cut(name(console.lang, her), room));
        gotoxy_c(console, x, card.y + 1, ink, console.say(CLASSES[her.class as usize]));
    }
}

fn fill(console: &mut Console, area: Area, ink: Ink, glyph: &str) {
    for y in area.y..=area.last_row() {
        set_current_cursor_pos(console, area.x, y);
        console.repeat(ink, glyph, area.width);
    }
}

fn banner(bout: &Bout, console: &mut Console, area: Area, verdict: Verdict) {
    let is_outright = matches!(verdict, Verdict::BothBoards(_));
    let (ground, [outright, on_points]) = match (verdict.winner(), bout.rival) {
        (None, _) => (Color::Grey, [words::DEAD_LEVEL; 2]),
        (Some(side), Rival::Person) => (INKS[side as usize], words::PLAYER_WINS),
        (Some(Side::X), _) => (Color::Green, words::YOU_WIN),
        (Some(Side::O), _) => (Color::Red, words::YOU_LOSE),
    };
    let winner = console.say(bout.side_name(verdict.winner().unwrap_or(Side::X)));
    let words = console.fill(if is_outright { outright } else { on_points }, &[&winner]);
    let ink = Color::Black.on(ground);
    fill(console, area, ink, if console.has_color { " " } else { "=" });
    console.centered(area, area.y, ink, &format!("  {words}  "));
}
