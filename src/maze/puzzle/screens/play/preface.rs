//! Where a puzzle's story and its author's name go, so that they hide nothing that a player needs.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::page;
use crate::maze::puzzle::text;
use crate::maze::rules::header::Header;
use crate::maze::screens::board::Layout;
use crate::maze::text::phrases::stage_story;

/// The most rows that a card may take from the panel, which then still has its keys.
const MOST_FROM_PANEL: i32 = 10;

pub struct Preface {
    /// For the two messages.
    pub above: String,
    pub below: String,
    /// For what is too long for them.
    card: Option<(Area, String)>,
}

impl Preface {
    /// A story that fits the upper message stays there. The rest is shown only while `is_unread`.
    pub fn new(console: &Console, layout: Layout, header: &Header, is_unread: bool) -> Preface {
        let (glyphs, messages) = (console.glyphs, layout.messages);
        let rows = |words: &str, area: Area| glyphs.wrap(words, area.width - 4).len() as i32;
        let story = stage_story(console.lang, header);
        let fits = match layout.has_message_lines() {
            true => is_one_line(glyphs, &story, messages),
            false => rows(&story, messages) <= messages.height - 6,
        };
        let line = if fits && !story.is_empty() { &story } else { console.say(text::GOAL) };
        let plain = Preface { above: line.into(), below: String::new(), card: None };
        let by = (!header.author.is_empty()).then(|| console.fill(text::BY, &[&header.author]));
        if !is_unread || fits {
            return Preface { below: by.filter(|_| is_unread).unwrap_or_default(), ..plain };
        }

        let words = Vec::from_iter([story].into_iter().chain(by)).join("\n");
        if layout.has_message_lines()
            && let Some((above, below)) = halves(glyphs, &words, messages)
        {
            return Preface { above: above.into(), below: below.into(), card: None };
        }
        let is_short =
            layout.has_message_lines() && rows(&words, layout.panel) + 2 <= MOST_FROM_PANEL;
        let over = if is_short { layout.panel } else { layout.whole };
        let height = (rows(&words, over) + 2).min(over.height);
        let card = Area { y: over.y + over.height - height, height, ..over };
        Preface { card: Some((card, words)), ..plain }
    }

    pub fn room_for_panel(&self, Layout { panel, .. }: Layout) -> Area {
        match self.card {
            Some((card, _)) if card.x == panel.x => Area { height: card.y - panel.y, ..panel },
            _ => panel,
        }
    }

    pub fn draw_card(&self, console: &mut Console) {
        if let Some((card, words)) = &self.card {
            console.frame(*card, Color::Cyan);
            page::paragraphs(console, card.inset(2, 1), &[(Color::White, words)]);
        }
    }
}

fn is_one_line(glyphs: Glyphs, words: &str, messages: Area) -> bool {
    glyphs.wrap(words, messages.width - 2).len() <= 1
}

/// Two lines, parted after a sentence if they can be.
fn halves(glyphs: Glyphs, words: &str, messages: Area) -> Option<(&str, &str)> {
    let fits = |half| is_one_line(glyphs, half, messages);
    words
        .match_indices([' ', '\n'])
        .map(|(at, _)| (&words[..at], &words[at + 1..]))
        .filter(|&(above, below)| fits(above) && fits(below))
        .max_by_key(|(above, _)| above.ends_with(['.', '?', '!']))
}
