//! The journal: what to try next, and what she has learned.

use crate::common::console::key::Key;
use crate::common::console::{Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::page;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Heading,
    Point,
    Aside,
}

fn entries(game: &Game) -> Vec<(Style, Text)> {
    let aims = game.due().flat_map(|scene| [(Style::Point, scene.aim), (Style::Aside, scene.how)]);
    let notes = game.layout.told.scenes().rev().map(|scene| (Style::Point, scene.note));
    let [to_try, learned] =
        [text::TO_TRY, text::LEARNED].map(|words| [(Style::Heading, Some(words))]);
    let has_notes = notes.clone().any(|(_, note)| note.is_some());
    let all = to_try
        .into_iter()
        .chain(aims)
        .chain(learned.into_iter().filter(|_| has_notes))
        .chain(notes);
    all.filter_map(|(style, words)| Some((style, words?))).collect()
}

pub fn scroll(first: &mut usize, key: Key, game: &Game) {
    *first = match key {
        Key::Up => first.saturating_sub(1),
        Key::Down => (*first + 1).min(entries(game).len() - 1),
        _ => *first,
    };
}

pub fn draw(console: &mut Console, game: &Game, first: usize) {
    page::heading(console, text::JOURNAL, &[], 0);
    page::keys(console, text::JOURNAL_KEYS);
    let body = page::body(console);
    let mut lines = Vec::new();
    for &(style, words) in entries(game).iter().skip(first) {
        let (color, bullet) = match style {
            Style::Heading => (Color::Yellow, ""),
            Style::Point => (Color::White, "- "),
            Style::Aside => (Color::DarkCyan, "  "),
        };
        lines.extend((style == Style::Heading && !lines.is_empty()).then_some((color, "", "")));
        let wrapped = console.glyphs.wrap(console.say(words), body.width - 7).into_iter();
        lines.extend(
            wrapped
                .enumerate()
                .map(|(row, line)| (color, if row == 0 { bullet } else { "  " }, line)),
        );
    }
    for ((color, bullet, line), y) in lines.iter().zip(body.y..=body.last_row() + 1) {
        gotoxy_c(console, body.x + 1, y, *color, &format!("{bullet}{line}"));
    }
    if lines.len() > body.height as usize + 1 {
        gotoxy_c(console, body.x + body.width - 3, body.last_row() + 1, Color::Yellow, "▼");
    }
}
