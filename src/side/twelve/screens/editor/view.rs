//! Draws the pattern editor, and says what is under the mouse.

use std::ops::Range;

use super::{Editor, Mode, Spot};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::common::storage::files;
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{self, CAST, likeness};
use crate::side::twelve::draft::Roster;
use crate::side::twelve::rules::fighter::{AHEAD, DOWN};
use crate::side::twelve::screens::portraits::{self, Portrait};
use crate::side::twelve::screens::sprites;
use crate::side::twelve::text::editor as words;
use crate::side::twelve::text::names::{CLASSES, figures, name};

const BUTTONS: [(char, Text); 7] = [
    ('a', words::ADD),
    ('d', words::COPY),
    ('x', words::REMOVE),
    ('u', words::UNDO),
    ('y', words::REDO),
    ('t', words::TRY),
    ('w', words::SAVE),
];

#[derive(Clone, Copy)]
pub struct Layout {
    list: Area,
    /// Her own board's, and the other's.
    grids: [Area; 2],
    /// The columns and rows of one of their cells.
    cell: (i32, i32),
    fields: Area,
    preview: Area,
    buttons: Area,
}

impl Layout {
    pub fn of(window: Area) -> Layout {
        let page = window.middle(120, 40);
        let cell = (if page.width >= 110 { 5 } else { 3 }, if page.height >= 35 { 2 } else { 1 });
        let (width, height) = (AHEAD.count() as i32 * cell.0, DOWN.count() as i32 * cell.1);
        let (x, gap) = (page.x + (page.width - width) / 2 - 3, i32::from(page.height >= 28));
        let grid = |nth| Area { x, y: page.y + 3 + gap + nth * (height + 1 + gap), width, height };
        let fields = Area { y: grid(1).last_row() + 2, height: 5, ..grid(1) };
        let right = x + width + 2;
        Layout {
            list: Area {
                x: page.x + 1,
                y: page.y + 2,
                width: x - page.x - 3,
                height: page.height - 7,
            },
            grids: [grid(0), grid(1)],
            cell,
            fields,
            preview: Area {
                x: right,
                y: page.y + 2 + gap,
                width: page.x + page.width - right,
                height: 19,
            },
            buttons: Area::row(page.x + 2, page.last_row() - 3, page.width - 3),
        }
    }

    pub fn spot_under(self, x: i32, y: i32) -> Option<Spot> {
        let nth = self.grids.iter().position(|grid| grid.contains(x, y))?;
        let (column, row) =
            ((x - self.grids[nth].x) / self.cell.0, (y - self.grids[nth].y) / self.cell.1);
        Some(Spot { is_across: nth == 1, offset: [column + AHEAD.start(), row + DOWN.start()] })
    }

    fn in_view(self, roster: &Roster) -> Range<usize> {
        Menu::at(roster.selected).visible(roster.fighters.len(), self.list.height)
    }

    pub fn fighter_under(self, roster: &Roster, x: i32, y: i32) -> Option<usize> {
        self.list.contains(x, y).then(|| self.in_view(roster).nth((y - self.list.y) as usize))?
    }
}

pub fn draw(editor: &Editor, console: &mut Console) {
    let (draft, layout, page) = (&editor.draft, Layout::of(console.window()), page::area(console));
    page::heading(console, words::EDITOR, &[], 0);
    let file = console.glyphs.cut(&files::name(&draft.file.path), 36);
    let (color, file) = match draft.is_unsaved() {
        true => (Color::Yellow, console.fill(words::NOT_YET_SAVED, &[&file])),
        false => (Color::Grey, file),
    };
    console.right_aligned(page.x + page.width - 2, page.y, color, &file);
    roster(console, layout, &draft.roster);
    grids(editor, console, layout);
    fields(editor, console, layout.fields);
    preview(editor, console, layout.preview);
    let step = layout.buttons.width / BUTTONS.len() as i32;
    for ((key, label), x) in BUTTONS.into_iter().zip((layout.buttons.x..).step_by(step as usize)) {
        labelled(editor, console, Area::row(x, layout.buttons.y, 10), key, label);
    }
    if let Some((color, news)) = &editor.news {
        page::remark(console, *color, news);
    }
    match &editor.mode {
        Mode::Drawing => page::keys(console, words::DRAWING_KEYS),
        Mode::Naming(_) | Mode::SettingForce(_) => page::keys(console, words::TYPING_KEYS),
        Mode::Asking(dialog) => dialog.draw(console, page),
        Mode::Recovering(dialog, _) => dialog.draw(console, page),
    }
}

fn labelled(editor: &Editor, console: &mut Console, at: Area, key: char, label: Text) {
    gotoxy_c(console, at.x, at.y, Color::Black.on(Color::Grey), &key.to_uppercase().to_string());
    console.print_c(Color::Grey, &format!(" {}", console.say(label)));
    if matches!(editor.mode, Mode::Drawing) {
        console.hotspot(at, Key::Char(key));
    }
}

fn roster(console: &mut Console, layout: Layout, roster: &Roster) {
    let list = layout.list;
    for (nth, y) in layout.in_view(roster).zip(list.y..) {
        let (color, pointer) =
            if nth == roster.selected { (Color::Yellow, "▶") } else { (Color::Grey, "") };
        gotoxy_c(console, list.x, y, color, pointer);
        let called = name(console.lang, &roster.fighters[nth]);
        gotoxy_c(console, list.x + 2, y, color, &console.glyphs.cut(called, list.width - 2));
    }
    let place = format!(" {}/{} ", roster.selected + 1, roster.fighters.len());
    gotoxy_c(console, list.x + 1, list.y - 1, Color::Grey, &place);
}

fn grids(editor: &Editor, console: &mut Console, layout: Layout) {
    let inside = layout.cell.0 as usize - 2;
    for (grid, label) in layout.grids.into_iter().zip([words::NEAR, words::ACROSS]) {
        gotoxy_c(console, grid.x, grid.y - 1, Color::White, console.say(label));
        let places = (grid.y..=grid.last_row())
            .flat_map(|y| (grid.x..grid.x + grid.width).step_by(inside + 2).map(move |x| (x, y)));
        for (x, y, spot) in places.filter_map(|(x, y)| Some((x, y, layout.spot_under(x, y)?))) {
            let (ink, sign): (Ink, _) = match spot.is_in(editor.draft.roster.fighter()) {
                _ if spot == Spot::HERSELF => (Color::White.on(Color::DarkBlue), '>'),
                true => (Color::White.on(Color::DarkGreen), '#'),
                false if spot.offset == [0, 0] => (Color::Cyan.into(), 'o'),
                false => (Color::DarkGrey.into(), '·'),
            };
            let sign = if (y - grid.y) % layout.cell.1 == 0 { sign } else { ' ' };
            match spot == editor.cursor {
                true => gotoxy_c(
                    console,
                    x,
                    y,
                    Color::Yellow.on(ink.back),
                    &format!("[{sign:^inside$}]"),
                ),
                false => gotoxy_c(console, x, y, ink, &format!(" {sign:^inside$} ")),
            }
        }
    }
}

fn fields(editor: &Editor, console: &mut Console, area: Area) {
    let (her, lang) = (editor.draft.roster.fighter(), console.lang);
    let look = match her.look.as_deref().filter(|look| cast::find(look).is_none()) {
        Some(unknown) => lang.fill(words::UNKNOWN_LOOK, &[&console.glyphs.cut(unknown, 10)]),
        None => format!("< {} >", lang.say(CAST[likeness(her)].name)),
    };
    let (naming, forcing) = match &editor.mode {
        Mode::Naming(field) => (Some(field), None),
        Mode::SettingForce(field) => (None, Some(field)),
        _ => (None, None),
    };
    let single = if her.single { words::FARTHEST_ONLY } else { words::EVERYONE };
    let fields = [
        ('n', words::NAME, name(lang, her), naming),
        ('c', words::CLASS, lang.say(CLASSES[her.class as usize]), None),
        ('f', words::FORCE, &her.force.to_string(), forcing),
        ('s', words::SINGLE, lang.say(single), None),
        ('l', words::LOOK, &look, None),
    ];
    for ((key, label, value, field), y) in fields.into_iter().zip(area.y..) {
        labelled(editor, console, Area::row(area.x, y, area.width), key, label);
        match field {
            Some(field) => field.draw(console, area.x + 10, y, 24, Color::Yellow),
            None => gotoxy_c(console, area.x + 10, y, Color::White, &console.glyphs.cut(value, 24)),
        }
    }
}

fn preview(editor: &Editor, console: &mut Console, area: Area) {
    let her = editor.draft.roster.fighter();
    Portrait::attacking(likeness(her), (editor.clock + 120) % 240).draw(console, area.x, area.y);
    let strip = Area {
        y: area.y + portraits::HEIGHT + 1,
        width: portraits::WIDTH,
        height: sprites::HEIGHT,
        ..area
    };
    let who = [likeness(her)];
    sprites::parade(console, strip, [&who, &who], editor.clock);
    let text = Area { y: strip.last_row() + 1, height: 3, ..area };
    page::paragraphs(console, text, &[(Color::Grey, figures(console.lang, her.class))]);
}
