//! Writes the cells that differ from the last frame, and nothing else.

use std::io::{self, Write};
use std::mem;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::style::{self, ResetColor};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};

use super::charset::Charset;
use super::palette::Palette;
use super::system::queue;
use crate::common::console::{Area, Cell, Color, Console, Ink};
use crate::common::settings::Colors;

pub struct Painter {
    palette: Palette,
    charset: Charset,
    shown: Vec<Cell>,
    shown_as: Option<(Area, Colors)>,
    focus: Option<(i32, i32)>,
    /// What the terminal would print with now, where that is known.
    fore: Option<Color>,
    back: Option<Color>,
}

/// Changed cells that lie side by side and can be written in one ink.
struct Stroke<'a> {
    x: u16,
    y: u16,
    ink: Ink,
    cells: &'a [Cell],
}

impl Painter {
    pub fn new(palette: Palette, charset: Charset) -> Painter {
        // The settings have already weighed NO_COLOR against the flags.
        style::force_color_output(true);
        Painter {
            palette,
            charset,
            shown: Vec::new(),
            shown_as: None,
            focus: None,
            fore: None,
            back: None,
        }
    }

    pub fn forget(&mut self) {
        (self.shown_as, self.fore, self.back) = (None, None, None);
    }

    pub fn paint(
        &mut self,
        console: &Console,
        colors: Colors,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let window = console.window();
        if let Some((_, old_colors)) = self.shown_as.filter(|&old| old != (window, colors)) {
            if old_colors != colors {
                queue(out, ResetColor)?;
            }
            self.forget();
        }
        if self.shown_as.replace((window, colors)).is_none() {
            self.shown.clear();
        }
        let mut strokes = self.strokes(console);
        let has_focus_moved = mem::replace(&mut self.focus, console.focus) != console.focus;
        if strokes.is_empty() && !has_focus_moved {
            return Ok(());
        }

        let is_synchronized = self.palette != Palette::Legacy;
        if is_synchronized {
            queue(out, BeginSynchronizedUpdate)?;
        }
        // Changing colour takes more bytes than moving, so each ink is used up before the next.
        let rank = |color: Color, in_hand| if Some(color) == in_hand { 0 } else { color.number() };
        strokes.sort_by_cached_key(|Stroke { ink, .. }| {
            u16::from_be_bytes([rank(ink.back, self.back), rank(ink.fore, self.fore)])
        });
        let mut cursor = None;
        self.shown.resize(console.cells().len(), Cell::BLANK);
        for stroke in strokes {
            let first = usize::from(stroke.y) * window.width as usize + usize::from(stroke.x);
            self.shown[first..first + stroke.cells.len()].copy_from_slice(stroke.cells);
            match cursor {
                Some((x, y)) if y == stroke.y && x == stroke.x => {}
                Some((x, y)) if y == stroke.y && x < stroke.x => {
                    queue(out, MoveRight(stroke.x - x))?
                }
                _ => queue(out, MoveTo(stroke.x, stroke.y))?,
            }
            if colors != Colors::None {
                self.set_ink(&stroke, colors, out)?;
            }
            self.write_glyphs(stroke.cells, out)?;
            let is_sure = stroke.cells.iter().all(|cell| has_sure_width(cell.glyph));
            cursor = is_sure.then_some((stroke.x + stroke.cells.len() as u16, stroke.y));
        }
        if let Some((x, y)) = console.focus.filter(|&(x, y)| window.contains(x, y)) {
            queue(out, MoveTo(x as u16, y as u16))?;
        }
        if is_synchronized {
            queue(out, EndSynchronizedUpdate)?;
        }
        Ok(())
    }

    fn strokes<'a>(&self, console: &'a Console) -> Vec<Stroke<'a>> {
        let (window, mut strokes) = (console.window(), Vec::new());
        let width = window.width.max(1) as usize;
        for (y, row) in console.cells().chunks(width).enumerate() {
            let shown = self.shown.get(y * width..).unwrap_or_default();
            // The legacy console scrolls when its last cell is written.
            let end = width
                - usize::from(self.palette == Palette::Legacy && y as i32 == window.last_row());
            let is_new = |x: usize| shown.get(x) != Some(&row[x]);
            let mut next = 0;
            while let Some(start) = (next..end).find(|&x| is_new(x) && row[x].glyph != Cell::TAIL) {
                let ink = row[start].ink;
                let takes_ink = |cell: Cell| {
                    cell.ink == ink || (cell.glyph == ' ' && cell.ink.back == ink.back)
                };
                let goes_on =
                    |x: usize| row[x].glyph == Cell::TAIL || (is_new(x) && takes_ink(row[x]));
                next = (start + 1..end).find(|&x| !goes_on(x)).unwrap_or(end);
                strokes.push(Stroke {
                    x: start as u16,
                    y: y as u16,
                    ink,
                    cells: &row[start..next],
                });
            }
        }
        strokes
    }

    fn set_ink(&mut self, stroke: &Stroke, colors: Colors, out: &mut impl Write) -> io::Result<()> {
        let is_color_blind = colors == Colors::ColorBlind;
        let glyph = stroke.cells.iter().map(|cell| cell.glyph).find(|&glyph| glyph != ' ');
        let ink = self.palette.nearest(stroke.ink, glyph.unwrap_or(' '), is_color_blind);
        let new_fore = glyph.is_some() && self.fore.replace(ink.fore) != Some(ink.fore);
        let new_back = self.back.replace(ink.back) != Some(ink.back);
        match [new_fore.then_some(ink.fore), new_back.then_some(ink.back)] {
            [None, None] => Ok(()),
            changed => self.palette.set(out, changed, is_color_blind),
        }
    }

    fn write_glyphs(&self, cells: &[Cell], out: &mut impl Write) -> io::Result<()> {
        for glyph_cells in cells.chunk_by(|_, next| next.glyph == Cell::TAIL) {
            let glyph = glyph_cells[0].glyph;
            match self.charset {
                Charset::Utf8 => out.write_all(glyph.encode_utf8(&mut [0; 4]).as_bytes())?,
                other => out.write_all(&other.encode_cell(glyph, glyph_cells.len()))?,
            }
        }
        Ok(())
    }
}

/// After a stroke with any other glyph in it the cursor is placed afresh, so one that a terminal
/// draws wider than expected cannot push the rest of its row along.
fn has_sure_width(glyph: char) -> bool {
    matches!(glyph, Cell::TAIL | ' '..='~' | '─'..='▟' | '가'..='힣')
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::common::console::gotoxy_c;
    use crate::workbench::samples::seeded;

    #[test]
    fn a_terminal_fed_only_the_changes_shows_the_whole_frame() {
        let (mut rng, mut console) = (seeded(2), Console::new());
        let mut painter = Painter::new(Palette::Fixed, Charset::Utf8);
        let mut terminal = vt100::Parser::new(4.try_into().unwrap(), 12.try_into().unwrap(), 0);
        for _ in 0..2000 {
            console.clear(Area::sized(12, 4));
            for _ in 0..6 {
                let text = ["가나", "ab", "●", "██", "가", " "][rng.random_range(0..6)];
                let color = [Color::Red, Color::Blue][rng.random_range(0..2)];
                gotoxy_c(
                    &mut console,
                    rng.random_range(-1..12),
                    rng.random_range(0..4),
                    color,
                    text,
                );
            }
            let mut written = Vec::new();
            painter.paint(&console, Colors::Standard, &mut written).unwrap();
            terminal.process(&written);
            let rows = terminal.screen().rows(0, 12).map(|row| row.trim_end().to_string());
            assert!(rows.eq(console.text().lines().map(str::trim_end)), "{}", console.text());

            written.clear();
            painter.paint(&console, Colors::Standard, &mut written).unwrap();
            assert_eq!(written, b"");
        }
    }
}
