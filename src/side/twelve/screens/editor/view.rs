//! Draws the pattern editor, and says what is under the mouse.

use super::{Editor, Mode, Spot};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink};
use crate::common::storage::files;
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::draft::Roster;
use crate::side::twelve::rules::fighter::{AHEAD, DOWN};
use crate::side::twelve::screens::pictures::{Portrait, likeness};
use crate::side::twelve::screens::widgets::{area, paragraphs, put, put_before};
use crate::side::twelve::text::editor as words;
use crate::side::twelve::text::names::{CLASSES, figures, name};

const LIST: Area = area(1, 2, 17, 17);
/// Her own board's, and the other's. A cell is three columns wide.
const GRIDS: [Area; 2] = [area(20, 3, 33, 5), area(20, 9, 33, 5)];
const FIELDS: [(char, Text); 4] =
    [('n', words::NAME), ('c', words::CLASS), ('f', words::FORCE), ('s', words::SINGLE)];
const BUTTONS: [(char, Text); 7] = [
    ('a', words::ADD),
    ('d', words::COPY),
    ('x', words::REMOVE),
    ('u', words::UNDO),
    ('y', words::REDO),
    ('t', words::TRY),
    ('w', words::SAVE),
];

fn field_area(nth: usize) -> Area {
    area(20, 15 + nth as i32, 34, 1)
}

fn button_area(nth: usize) -> Area {
    area(2 + 11 * nth as i32, 20, 10, 1)
}

pub fn spot_under(x: i32, y: i32) -> Option<Spot> {
    let nth = GRIDS.iter().position(|grid| grid.contains(x, y))?;
    let offset = [(x - GRIDS[nth].x) / 3 + AHEAD.start(), y - GRIDS[nth].y + DOWN.start()];
    Some(Spot { is_across: nth == 1, offset })
}

fn in_view(roster: &Roster) -> std::ops::Range<usize> {
    Menu { selected: roster.selected }.visible(roster.fighters.len(), LIST.height)
}

pub fn fighter_under(roster: &Roster, x: i32, y: i32) -> Option<usize> {
    LIST.contains(x, y).then(|| in_view(roster).nth((y - LIST.y) as usize))?
}

/// The key that a click here stands for.
pub fn button_under(x: i32, y: i32) -> Option<Key> {
    let fields = FIELDS.iter().enumerate().map(|(nth, (key, _))| (key, field_area(nth)));
    let buttons = BUTTONS.iter().enumerate().map(|(nth, (key, _))| (key, button_area(nth)));
    fields.chain(buttons).find(|(_, area)| area.contains(x, y)).map(|(&key, _)| Key::Char(key))
}

pub fn draw(editor: &Editor, console: &mut Console, clock: u32) {
    let (draft, her) = (&editor.draft, editor.draft.roster.fighter());
    page::heading(console, words::EDITOR, &[], 0);
    let file = console.glyphs.cut(&files::name(&draft.file.path), 36);
    match draft.is_unsaved() {
        true => {
            put_before(console, 78, 0, Color::Yellow, &console.fill(words::NOT_YET_SAVED, &[&file]))
        }
        false => put_before(console, 78, 0, Color::Grey, &file),
    }
    roster(console, &draft.roster);
    grids(editor, console);
    fields(editor, console);
    Portrait::attacking(likeness(her), clock % 160).draw(console, 55, 3);
    paragraphs(console, area(55, 15, 25, 4), &[(Color::Grey, figures(console.lang, her.class))]);
    for (nth, (key, label)) in BUTTONS.into_iter().enumerate() {
        labelled(console, button_area(nth), key, label);
    }
    if let Some((color, news)) = &editor.news {
        page::remark(console, *color, news);
    }
    match &editor.mode {
        Mode::Drawing => page::keys(console, words::DRAWING_KEYS),
        Mode::Naming(_) | Mode::SettingForce(_) => page::keys(console, words::TYPING_KEYS),
        Mode::Leaving(question) | Mode::Recovering(question, _) => question.draw(console),
    }
}

fn labelled(console: &mut Console, at: Area, key: char, label: Text) {
    put(console, at.x, at.y, Color::Black.on(Color::Grey), &key.to_uppercase().to_string());
    console.print_c(Color::Grey, &format!(" {}", console.say(label)));
}

fn roster(console: &mut Console, roster: &Roster) {
    for (nth, y) in in_view(roster).zip(LIST.y..) {
        let (color, pointer) =
            if nth == roster.selected { (Color::Yellow, "▶") } else { (Color::Grey, "") };
        put(console, LIST.x, y, color, pointer);
        let called = name(console.lang, &roster.fighters[nth]);
        put(console, LIST.x + 2, y, color, &console.glyphs.cut(called, LIST.width - 2));
    }
    let place = format!(" {}/{} ", roster.selected + 1, roster.fighters.len());
    put(console, LIST.x + 1, 1, Color::Grey, &place);
}

fn grids(editor: &Editor, console: &mut Console) {
    for (grid, label) in GRIDS.into_iter().zip([words::NEAR, words::ACROSS]) {
        put(console, grid.x, grid.y - 1, Color::White, console.say(label));
        let places = (grid.y..=grid.last_row())
            .flat_map(|y| (grid.x..grid.x + grid.width).step_by(3).map(move |x| (x, y)));
        for (x, y, spot) in places.filter_map(|(x, y)| Some((x, y, spot_under(x, y)?))) {
            let (ink, sign): (Ink, _) = match spot.is_in(editor.draft.roster.fighter()) {
                _ if spot == Spot::HERSELF => (Color::White.on(Color::DarkBlue), '>'),
                true => (Color::White.on(Color::DarkGreen), '#'),
                false if spot.offset == [0, 0] => (Color::Cyan.into(), 'o'),
                false => (Color::DarkGrey.into(), '·'),
            };
            put(console, x, y, ink, &format!(" {sign} "));
            if spot == editor.cursor {
                put(console, x, y, Color::Yellow.on(ink.back), &format!("[{sign}]"));
            }
        }
    }
}

fn fields(editor: &Editor, console: &mut Console) {
    let her = editor.draft.roster.fighter();
    let values = [
        name(console.lang, her),
        console.say(CLASSES[her.class as usize]),
        &her.force.to_string(),
        console.say(if her.single { words::FARTHEST_ONLY } else { words::EVERYONE }),
    ];
    for (nth, ((key, label), value)) in FIELDS.into_iter().zip(values).enumerate() {
        let at = field_area(nth);
        labelled(console, at, key, label);
        let (ink, value) = match (&editor.mode, label) {
            (Mode::Naming(line), words::NAME) | (Mode::SettingForce(line), words::FORCE) => {
                (Color::Black.on(Color::Yellow), format!("{}_", console.glyphs.tail(line, 23)))
            }
            _ => (Color::White.into(), console.glyphs.cut(value, 24)),
        };
        put(console, at.x + 10, at.y, ink, &value);
    }
}
