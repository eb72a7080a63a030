//! Printing on the page, lists that take the mouse, and questions.

use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;

pub const PAGE: Area = area(0, 0, 80, 24);

/// A box over the page. Esc gives its first answer, so that is the harmless one.
pub struct Question {
    words: Text,
    answers: &'static [Text],
    menu: Menu,
}

pub const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area { x, y, width, height }
}

/// Where an area of the page lies in the window.
pub fn on_page(console: &Console, area: Area) -> Area {
    let page = console.page();
    Area { x: page.x + area.x, y: page.y + area.y, ..area }
}

pub fn put(console: &mut Console, x: i32, y: i32, ink: impl Into<Ink>, words: &str) {
    let page = console.page();
    gotoxy_c(console, page.x + x, page.y + y, ink, words);
}

/// Prints so that the words end just before `x`.
pub fn put_before(console: &mut Console, x: i32, y: i32, ink: impl Into<Ink>, words: &str) {
    put(console, x - console.glyphs.width(words), y, ink, words);
}

pub fn put_centered(console: &mut Console, over: Area, y: i32, ink: impl Into<Ink>, words: &str) {
    console.centered(on_page(console, over), console.page().y + y, ink, words);
}

pub fn frame(console: &mut Console, area: Area, color: Color) {
    console.frame(on_page(console, area), color);
}

/// The words, cut or padded to fill so many columns.
pub fn padded(console: &Console, words: &str, columns: i32) -> String {
    let words = console.glyphs.fitting(words, columns);
    format!("{words}{}", " ".repeat((columns - console.glyphs.width(words)) as usize))
}

/// Wraps each paragraph, one below the other, as far as the area goes.
pub fn paragraphs(console: &mut Console, area: Area, paragraphs: &[(Color, impl AsRef<str>)]) {
    let glyphs = console.glyphs;
    let lines = paragraphs.iter().flat_map(|(color, words)| {
        glyphs.wrap(words.as_ref(), area.width).into_iter().map(move |line| (*color, line))
    });
    for ((color, line), y) in lines.zip(area.y..=area.last_row()) {
        put(console, area.x, y, color, line);
    }
}

/// Where the left button has just gone down.
pub fn click(key: Key) -> Option<(i32, i32)> {
    match key {
        Key::Mouse(Mouse { x, y, act: MouseAct::Press, is_right_button: false }) => Some((x, y)),
        _ => None,
    }
}

/// Enter, Space or a click anywhere.
pub fn is_onward(key: Key) -> bool {
    matches!(key.struck(), Key::Enter | Key::Char(' ')) || click(key).is_some()
}

/// Steers a list that has an item on each row of the area. Gives the one entered or clicked.
pub fn pick(menu: &mut Menu, key: Key, rows: Area) -> Option<usize> {
    menu.steer(key, rows.height as usize)
}

/// Draws an item's pointer if it is selected, and gives its row and its colour.
pub fn item(console: &mut Console, menu: Menu, rows: Area, item: usize) -> (i32, Color) {
    let shown = on_page(console, rows);
    (
        rows.y + item as i32,
        menu.mark(console, Area::row(shown.x, shown.y + item as i32, rows.width), item),
    )
}

pub fn list(console: &mut Console, menu: Menu, rows: Area, items: &[impl AsRef<str>]) {
    for (nth, words) in items.iter().enumerate() {
        let (y, color) = item(console, menu, rows, nth);
        put(console, rows.x + 3, y, color, &console.glyphs.cut(words.as_ref(), rows.width - 3));
    }
}

impl Question {
    pub fn new(words: Text, answers: &'static [Text]) -> Question {
        Question { words, answers, menu: Menu::default() }
    }

    fn rows(&self) -> Area {
        area(20, 12, 40, self.answers.len() as i32)
    }

    pub fn answer(&mut self, key: Key) -> Option<Text> {
        let rows = self.rows();
        let picked = if key == Key::Esc { Some(0) } else { pick(&mut self.menu, key, rows) };
        picked.map(|nth| self.answers[nth])
    }

    pub fn draw(&self, console: &mut Console) {
        let (rows, lines) = (self.rows(), console.glyphs.wrap(console.say(self.words), 44));
        let top = rows.y - lines.len() as i32 - 2;
        console.hotspots.clear();
        frame(console, area(16, top, 48, rows.last_row() + 2 - top), Color::Cyan);
        for (line, y) in lines.iter().zip(top + 1..) {
            put_centered(console, PAGE, y, Color::White, line);
        }
        let answers: Vec<_> = self.answers.iter().map(|&answer| console.say(answer)).collect();
        list(console, self.menu, rows, &answers);
    }
}
