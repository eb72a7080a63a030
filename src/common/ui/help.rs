//! The page that `?` and F1 lay over any screen: its keys, and the pieces that are on it.

use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::common::text::lang::{Lang, Text, text};

const HEADING: Text = text("HELP · {0}", "도움말 · {0}");
const CLOSES: Text = text(" Any key closes this ", " 아무 키나 누르면 닫힙니다 ");
const TURNS_PAGE: Text = text(" {0}/{1}  Any key goes on ", " {0}/{1}  아무 키나 누르면 다음 쪽 ");
const EVERYWHERE: [(&str, Text); 2] =
    [("M", text("sound on, off", "소리 켜기, 끄기")), ("Ctrl+C", text("quit", "바로 끝내기"))];

pub const CHOOSE: (&str, Text) = ("↑ ↓", text("choose", "고르기"));
pub const SELECT: (&str, Text) = ("Enter", text("select", "선택"));
pub const GO_ON: (&str, Text) = ("Enter", text("go on", "계속"));
pub const BACK: (&str, Text) = ("Esc", text("back", "뒤로"));

pub struct Help {
    pub heading: Text,
    about: Vec<Text>,
    keys: Vec<(String, Text)>,
    pieces: Vec<(Ink, String, Text)>,
}

/// A key or a piece, or the rest of a meaning that did not fit beside it.
type Line<'a> = (Ink, &'a str, &'static str);

impl Help {
    pub fn new(heading: Text) -> Help {
        Help { heading, about: Vec::new(), keys: Vec::new(), pieces: Vec::new() }
    }

    /// A paragraph above the keys.
    pub fn about(mut self, about: Text) -> Help {
        self.about.push(about);
        self
    }

    pub fn keys<S: Into<String>>(mut self, keys: impl IntoIterator<Item = (S, Text)>) -> Help {
        self.keys.extend(keys.into_iter().map(|(key, meaning)| (key.into(), meaning)));
        self
    }

    pub fn piece(mut self, ink: impl Into<Ink>, glyph: impl Into<String>, meaning: Text) -> Help {
        self.pieces.push((ink.into(), glyph.into(), meaning));
        self
    }

    /// How many pages it takes. Wide glyphs take the most room, so with others the last may be spare.
    pub fn pages(&self, window: Area, lang: Lang) -> usize {
        let mut console = Console::new();
        (console.glyphs, console.lang) = (Glyphs::Wide, lang);
        console.clear(window);
        self.draw(&mut console, 0)
    }

    /// Draws one page of it, and gives how many there are.
    pub fn draw(&self, console: &mut Console, page: usize) -> usize {
        let room = console.page();
        let (inner, glyphs) = (room.width - 4, console.glyphs);
        let mut about: Vec<&str> =
            self.about.iter().flat_map(|&about| glyphs.wrap(console.say(about), inner)).collect();
        about.extend((!about.is_empty()).then_some(""));

        let own = self.keys.iter().map(|(key, meaning)| (key.as_str(), *meaning));
        let keys: Vec<_> = own
            .chain(EVERYWHERE)
            .map(|(key, meaning)| (Color::Yellow.into(), key, meaning))
            .collect();
        let pieces: Vec<_> = self
            .pieces
            .iter()
            .map(|(ink, glyph, meaning)| (*ink, glyph.as_str(), *meaning))
            .collect();
        let width = if pieces.is_empty() { inner } else { inner / 2 - 1 };
        let columns = [keys, pieces].map(|entries| column(console, &entries, width));

        let rows = about.len() + columns[0].1.len().max(columns[1].1.len());
        let area = room.middle(room.width, rows as i32 + 4);
        let rows_a_page = (area.height - 4).max(1) as usize;
        let pages = rows.div_ceil(rows_a_page);
        let page = page.min(pages - 1);
        console.hotspots = vec![(console.window(), Key::Enter)];
        console.frame(area, Color::Cyan);
        let heading = console.fill(HEADING, &[&console.say(self.heading)]);
        console.centered(area, area.y, Color::Cyan, &format!(" {heading} "));
        for (row, y) in (page * rows_a_page..rows).take(rows_a_page).zip(area.y + 2..) {
            let Some(row) = row.checked_sub(about.len()) else {
                gotoxy_c(console, area.x + 2, y, Color::White, about[row]);
                continue;
            };
            for ((indent, lines), x) in columns.iter().zip([area.x + 2, area.x + 4 + width]) {
                if let Some(&(ink, mark, meaning)) = lines.get(row) {
                    gotoxy_c(console, x, y, ink, mark);
                    gotoxy_c(console, x + indent, y, Color::Grey, meaning);
                }
            }
        }
        let onward = if page + 1 < pages { TURNS_PAGE } else { CLOSES };
        console.centered(
            area,
            area.last_row(),
            Color::Grey,
            &console.fill(onward, &[&(page + 1), &pages]),
        );
        pages
    }
}

/// Where the meanings start, and the lines.
fn column<'a>(
    console: &Console,
    entries: &[(Ink, &'a str, Text)],
    width: i32,
) -> (i32, Vec<Line<'a>>) {
    let indent =
        entries.iter().map(|(_, mark, _)| console.glyphs.width(mark) + 2).max().unwrap_or(0);
    let lines = |&(ink, mark, meaning): &(Ink, &'a str, Text)| {
        let lines =
            console.glyphs.wrap(console.say(meaning), width - indent).into_iter().enumerate();
        lines.map(move |(number, line)| (ink, if number == 0 { mark } else { "" }, line))
    };
    (indent, entries.iter().flat_map(lines).collect())
}
