//! A console in memory: screens print into it, and the terminal is sent what changed.
//! Nothing here knows a clock, a file or a terminal.

pub mod color;
pub mod glyphs;
pub mod held;
pub mod key;
mod layouts;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use std::fmt::Display;

use super::text::lang::{Lang, Text};
pub use color::{Color, Ink};
use glyphs::Glyphs;
use key::Key;

pub const PAGE_SIZE: (i32, i32) = (80, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub ink: Ink,
}

/// A rectangle of the console. It may reach past the edges, where nothing is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub struct Console {
    pub glyphs: Glyphs,
    pub has_color: bool,
    /// The terminal has sixteen colours or fewer, so no two are close.
    pub has_few_colors: bool,
    pub lang: Lang,
    /// The terminal is falling behind, so frames that only decorate should not be drawn.
    pub is_lagging: bool,
    /// Where the terminal's own cursor rests, for a screen reader to follow.
    pub focus: Option<(i32, i32)>,
    /// What can be clicked, and the key that a click there stands for. The last lies on top.
    pub hotspots: Vec<(Area, Key)>,
    window: Area,
    cells: Vec<Cell>,
    cursor: (i32, i32),
    ink: Ink,
}

impl Cell {
    pub const BLANK: Cell = Cell { glyph: ' ', ink: Color::Grey.on(Color::Black) };
    /// Stands in the second column of a glyph that is two wide.
    pub const TAIL: char = '\0';
}

impl Area {
    pub fn sized(width: i32, height: i32) -> Area {
        Area { x: 0, y: 0, width, height }
    }

    /// The middle of this area, of the given size or as near as fits.
    pub fn middle(self, width: i32, height: i32) -> Area {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Area { x, y, width, height }
    }

    /// Part of one row.
    pub fn row(x: i32, y: i32, width: i32) -> Area {
        Area { x, y, width, height: 1 }
    }

    /// Without so many columns at each side, and so many rows at the top and the bottom.
    pub fn inset(self, columns: i32, rows: i32) -> Area {
        self.middle(self.width - 2 * columns, self.height - 2 * rows)
    }

    /// Of a window: the 80×24 in its middle.
    pub fn page(self) -> Area {
        self.middle(PAGE_SIZE.0, PAGE_SIZE.1)
    }

    pub fn holds_a_page(self) -> bool {
        self.width >= PAGE_SIZE.0 && self.height >= PAGE_SIZE.1
    }

    pub fn last_row(self) -> i32 {
        self.y + self.height - 1
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..=self.last_row()).contains(&y)
    }
}

impl Console {
    pub fn new() -> Console {
        let (window, ink) = (Area::sized(0, 0), Cell::BLANK.ink);
        Console {
            glyphs: Glyphs::Narrow,
            has_color: true,
            has_few_colors: false,
            hotspots: Vec::new(),
            lang: Lang::English,
            is_lagging: false,
            focus: None,
            window,
            cells: Vec::new(),
            cursor: (0, 0),
            ink,
        }
    }

    /// Starts a frame of this size, all blank.
    pub fn clear(&mut self, window: Area) {
        (self.window, self.focus) = (window, None);
        self.hotspots.clear();
        self.cells.clear();
        self.cells.resize((window.width * window.height) as usize, Cell::BLANK);
    }

    pub fn window(&self) -> Area {
        self.window
    }

    /// The 80×24 in the middle of the window. `ui::page::area` grows with the window.
    pub fn page(&self) -> Area {
        self.window.page()
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.lang.say(text)
    }

    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        self.lang.fill(text, values)
    }

    pub fn cursor(&self) -> (i32, i32) {
        self.cursor
    }

    pub fn hotspot(&mut self, area: Area, key: Key) {
        self.hotspots.push((area, key));
    }

    /// All round the window is blank.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        match self.window.contains(x, y) {
            true => self.cells[(y * self.window.width + x) as usize],
            false => Cell::BLANK,
        }
    }

    /// Row after row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Prints at the cursor, in the current ink, and moves the cursor on.
    pub fn print(&mut self, text: &str) {
        // A path from macOS has its Hangul in pieces, and a cell holds one character.
        let composed = (!is_nfc(text)).then(|| text.nfc().collect::<String>());
        for glyph in composed.as_deref().unwrap_or(text).chars() {
            match self.glyphs.stand_in(glyph) {
                Some(stand_in) => stand_in.chars().for_each(|glyph| self.put(glyph)),
                None => self.put(glyph),
            }
        }
    }

    /// Prints on from the cursor in another ink.
    pub fn print_c(&mut self, ink: impl Into<Ink>, text: &str) {
        text_color(self, ink);
        self.print(text);
    }

    pub fn centered(&mut self, area: Area, y: i32, ink: impl Into<Ink>, text: &str) {
        let text = self.glyphs.cut(text, area.width);
        gotoxy_c(self, area.x + (area.width - self.glyphs.width(&text)) / 2, y, ink, &text);
    }

    /// Prints so that the text ends just before column `end`.
    pub fn right_aligned(&mut self, end: i32, y: i32, ink: impl Into<Ink>, text: &str) {
        gotoxy_c(self, end - self.glyphs.width(text), y, ink, text);
    }

    /// Prints a glyph again and again, across `columns`.
    pub fn repeat(&mut self, ink: impl Into<Ink>, glyph: &str, columns: i32) {
        let times = columns.max(0) / self.glyphs.width(glyph).max(1);
        self.print_c(ink, &glyph.repeat(times as usize));
    }

    /// Fills `part` of `whole`, rounding up so that only nothing looks empty.
    pub fn bar(&mut self, color: Color, part: u32, whole: u32, columns: i32) {
        let block = self.glyphs.width("█");
        let blocks = (part.min(whole) * (columns / block) as u32).div_ceil(whole.max(1));
        let filled = blocks as i32 * block;
        self.repeat(color, "█", filled);
        self.repeat(Color::DarkGrey, "░", columns - filled);
    }

    /// Draws a box round the edge of an area and blanks its inside.
    pub fn frame(&mut self, area: Area, color: Color) {
        for y in area.y..=area.last_row() {
            set_current_cursor_pos(self, area.x, y);
            self.repeat(color, " ", area.width);
        }
        self.outline(area, color);
    }

    /// Draws a box round the edge of an area.
    pub fn outline(&mut self, area: Area, color: Color) {
        for y in area.y + 1..area.last_row() {
            gotoxy_c(self, area.x, y, color, "│");
            gotoxy(self, area.x + area.width - 1, y, "│");
        }
        for (y, left, right) in [(area.y, "┌", "┐"), (area.last_row(), "└", "┘")] {
            gotoxy_c(self, area.x, y, color, left);
            self.repeat(color, "─", area.width - 2);
            self.print(right);
        }
    }

    /// Control characters have no width, so none ever reaches a cell.
    fn put(&mut self, glyph: char) {
        let (x, y) = self.cursor;
        let width = self.glyphs.columns(glyph);
        self.cursor.0 += width;
        if width == 0 || !self.window.contains(x, y) || !self.window.contains(x + width - 1, y) {
            return;
        }
        let first = (y * self.window.width + x) as usize;
        let after = first + width as usize;
        // Half of a wide glyph cannot be shown.
        if self.cells[first].glyph == Cell::TAIL {
            self.cells[first - 1].glyph = ' ';
        }
        if let Some(next) = self.cells.get_mut(after).filter(|next| next.glyph == Cell::TAIL) {
            next.glyph = ' ';
        }
        // Blanks look the same in any foreground, so they must compare the same.
        let ink = if glyph == ' ' { Cell::BLANK.ink.fore.on(self.ink.back) } else { self.ink };
        self.cells[first..after].fill(Cell { glyph: Cell::TAIL, ink });
        self.cells[first].glyph = glyph;
    }

    /// What a plain-text capture of the screen would hold.
    #[cfg(any(test, feature = "workbench"))]
    pub fn text(&self) -> String {
        let rows = self.cells.chunks(self.window.width.max(1) as usize);
        let glyphs = rows.flat_map(|row| row.iter().map(|cell| cell.glyph).chain(['\n']));
        glyphs.filter(|&glyph| glyph != Cell::TAIL).collect()
    }
}

pub fn set_current_cursor_pos(console: &mut Console, x: i32, y: i32) {
    console.cursor = (x, y);
}

pub fn text_color(console: &mut Console, ink: impl Into<Ink>) {
    console.ink = ink.into();
}

/// Prints at a place.
pub fn gotoxy(console: &mut Console, x: i32, y: i32, text: &str) {
    set_current_cursor_pos(console, x, y);
    console.print(text);
}

/// Prints at a place, in a colour.
pub fn gotoxy_c(console: &mut Console, x: i32, y: i32, ink: impl Into<Ink>, text: &str) {
    text_color(console, ink);
    gotoxy(console, x, y, text);
}

/// A typewriter: prints the first `typed` characters of the text, wrapped within the area.
/// A text that is too long for it scrolls up as it is typed.
pub fn speak_c(console: &mut Console, area: Area, color: Color, text: &str, typed: usize) {
    let mut lines = console.glyphs.wrap(text, area.width);
    let typed_bytes = text.char_indices().nth(typed).map_or(text.len(), |(byte, _)| byte);
    let start = |line: &str| line.as_ptr() as usize - text.as_ptr() as usize;
    lines.retain(|line| start(line) <= typed_bytes);
    let scrolled = lines.len().saturating_sub(area.height as usize);
    for (line, y) in lines[scrolled..].iter().zip(area.y..) {
        gotoxy_c(console, area.x, y, color, &line[..line.len().min(typed_bytes - start(line))]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn console(width: i32, height: i32) -> Console {
        let mut console = Console::new();
        console.clear(Area::sized(width, height));
        console
    }

    #[test]
    fn printing_over_half_of_a_wide_glyph_blanks_the_other_half() {
        let mut console = console(7, 1);
        gotoxy(&mut console, 0, 0, "가나다라");
        gotoxy(&mut console, 1, 0, "xy");
        assert_eq!(console.text(), " xy 다 \n");
    }

    #[test]
    fn control_characters_never_reach_a_cell() {
        let mut console = console(6, 1);
        gotoxy(&mut console, -1, 0, "ab\x1b[2J\u{9b}\u{202e}\x07c");
        assert_eq!(console.text(), "b[2Jc \n");
    }

    #[test]
    fn hangul_in_pieces_keeps_its_vowels() {
        let [mut pieces, mut whole] = [console(4, 1), console(4, 1)];
        pieces.print("\u{1107}\u{1167}\u{11bc}\u{1103}\u{1169}\u{11bc}");
        whole.print("병동");
        assert_eq!(pieces.text(), whole.text());
    }

    #[test]
    fn the_typewriter_wraps_ahead_and_scrolls() {
        let typed = |count| {
            let mut console = console(8, 2);
            speak_c(&mut console, Area::sized(8, 2), Color::White, "one three\n가나 five", count);
            console.text()
        };
        assert_eq!(typed(6), "one     \nth      \n");
        assert_eq!(typed(99), "가나    \nfive    \n");
    }
}
