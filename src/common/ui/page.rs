//! What the menu pages have in common: a heading with tabs, a list, a remark and a row of keys.

use super::menu::Menu;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::common::text::lang::Text;

/// One row of a table: each column's text and width. A negative width aligns it right.
pub type Row = Vec<(String, i32)>;

/// The page grows with the window, as far as the eye can take in.
pub fn area(console: &Console) -> Area {
    const LARGEST: (i32, i32) = (120, 40);
    console.window().middle(LARGEST.0, LARGEST.1)
}

pub fn heading(console: &mut Console, name: Text, tabs: &[Text], open_tab: usize) {
    let names = Vec::from_iter(tabs.iter().map(|&tab| console.say(tab).into()));
    heading_with_names(console, name, &names, open_tab);
}

/// If the tabs do not all fit, they scroll with the open one.
pub fn heading_with_names(console: &mut Console, name: Text, tabs: &[String], open_tab: usize) {
    const WIDEST_TAB: i32 = 18;
    let (page, glyphs) = (area(console), console.glyphs);
    gotoxy_c(console, page.x + 2, page.y, Color::Cyan, console.say(name));
    let tabs = Vec::from_iter(tabs.iter().map(|tab| glyphs.cut(tab, WIDEST_TAB)));
    let room = page.width - glyphs.width(console.say(name)) - 6;
    let fits = |tabs: &[String]| tabs.iter().map(|tab| glyphs.width(tab) + 3).sum::<i32>() <= room;
    let first = (0..open_tab).find(|&first| fits(&tabs[first..=open_tab])).unwrap_or(open_tab);
    let end = (open_tab + 1..=tabs.len()).take_while(|&end| fits(&tabs[first..end])).last();

    console.print_c(Color::Grey, if first > 0 { " < " } else { "   " });
    for (tab, label) in tabs.iter().enumerate().take(end.unwrap_or(0)).skip(first) {
        let (x, y) = console.cursor();
        console.hotspot(Area::row(x, y, glyphs.width(label) + 2), Key::OpenTab(tab));
        match tab == open_tab {
            true => console.print_c(Color::Black.on(Color::Yellow), &format!("[{label}]")),
            false => console.print_c(Color::Grey, &format!(" {label} ")),
        }
        console.print_c(Color::Grey, " ");
    }
    console.print_c(Color::Grey, if end.is_some_and(|end| end < tabs.len()) { ">" } else { "" });
    set_current_cursor_pos(console, page.x + 1, page.y + 1);
    console.repeat(Color::DarkGrey, "─", page.width - 2);
}

/// The tab that ←, →, Tab or a click leads to.
pub fn turn_tab(key: Key, open_tab: usize, tabs: usize) -> Option<usize> {
    match key {
        Key::OpenTab(tab) if tab < tabs => Some(tab),
        Key::Right | Key::Tab => Some((open_tab + 1) % tabs),
        Key::Left | Key::BackTab => Some((open_tab + tabs - 1) % tabs),
        _ => None,
    }
}

/// Between the heading and the remark.
pub fn body(console: &Console) -> Area {
    let page = area(console);
    Area { x: page.x + 1, y: page.y + 2, width: page.width - 2, height: page.height - 5 }
}

pub fn row(console: &mut Console, mut x: i32, y: i32, color: Color, row: &Row) {
    for (text, width) in row {
        let text = console.glyphs.cut(text, width.abs());
        let indent = if *width < 0 { -width - console.glyphs.width(&text) } else { 0 };
        gotoxy_c(console, x + indent, y, color, &text);
        x += width.abs() + 1;
    }
}

/// A table under its captions that scrolls with the selection. Only the rows in view are made.
pub fn table(
    console: &mut Console,
    area: Area,
    menu: Menu,
    captions: &Row,
    rows: usize,
    row_at: impl Fn(usize) -> Row,
) {
    row(console, area.x + 3, area.y, Color::DarkGrey, captions);
    let visible = menu.visible(rows, area.height - 1);
    if visible.len() < rows {
        let place = format!("{}/{rows}", menu.selected + 1);
        gotoxy_c(
            console,
            area.x + area.width - place.len() as i32 - 1,
            area.y - 1,
            Color::Grey,
            &place,
        );
    }
    for (item, y) in visible.zip(area.y + 1..) {
        let color = menu.mark(console, Area::row(area.x + 1, y, area.width - 2), item);
        row(console, area.x + 3, y, color, &row_at(item));
    }
}

/// Up to two lines above the keys.
pub fn remark(console: &mut Console, color: Color, remark: &str) {
    let page = area(console);
    let lines = console.glyphs.wrap(remark, page.width - 4);
    let first_row = page.last_row() - lines.len().min(2) as i32;
    for (line, y) in lines.iter().zip(first_row..page.last_row()) {
        gotoxy_c(console, page.x + 2, y, color, line);
    }
}

/// The page's last row.
pub fn keys(console: &mut Console, keys: Text) {
    centered_keys(console, area(console), console.say(keys));
}

/// [`key_hints`] in the middle of the area's last row.
pub fn centered_keys(console: &mut Console, area: Area, hints: &str) {
    let hints = console.glyphs.cut(hints, area.width);
    let x = area.x + (area.width - console.glyphs.width(&hints)) / 2;
    key_hints(console, x, area.last_row(), &hints);
}

/// Prints hints such as `Enter play   Esc back`, two spaces or more apart. A click on one is its key.
pub fn key_hints(console: &mut Console, x: i32, y: i32, hints: &str) {
    set_current_cursor_pos(console, x, y);
    for hint in hints.split_inclusive("  ") {
        let key = match hint.split_whitespace().next().unwrap_or_default() {
            "Enter" => Some(Key::Enter),
            "Esc" => Some(Key::Esc),
            "Tab" => Some(Key::Tab),
            "Bksp" | "Backspace" => Some(Key::Backspace),
            "Space" => Some(Key::Char(' ')),
            name => name.to_lowercase().parse().ok().filter(char::is_ascii).map(Key::Char),
        };
        if let Some(key) = key {
            console.hotspot(Area::row(console.cursor().0, y, console.glyphs.width(hint)), key);
        }
        console.print_c(Color::DarkGrey, hint);
    }
}

/// Wraps each paragraph, one below the other, as far as the area goes. Gives the first free row.
pub fn paragraphs(
    console: &mut Console,
    area: Area,
    paragraphs: &[(Color, impl AsRef<str>)],
) -> i32 {
    let mut y = area.y;
    for (color, words) in paragraphs {
        let rows_left = (area.last_row() + 1 - y).max(0) as usize;
        for line in console.glyphs.wrap(words.as_ref(), area.width).into_iter().take(rows_left) {
            gotoxy_c(console, area.x, y, *color, line);
            y += 1;
        }
    }
    y
}
