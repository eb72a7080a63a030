//! The editor's panel: the file, the brushes and the buttons, and where each can be clicked.

use super::command::{BUTTONS, Button, Command, Tool};
use super::easel::Hand;
use super::{Editor, Mode};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::Look;
use crate::common::storage::files;
use crate::common::text::lang::Text;
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::rules::lane::Npc;
use crate::maze::screens::sprites;
use crate::maze::text::{editor, menus};

const BUTTON_WIDTH: i32 = 9;
/// The rows that the panel needs if it is to have a gap above the buttons and keys below them.
const ROOMY: i32 = 22;

pub fn swatches(panel: Area) -> impl Iterator<Item = (Area, Tile)> {
    const ROW_STARTS: [i32; 5] = [0, 4, 7, 11, 15];
    Tile::SYMBOLS.into_iter().zip(0..).map(move |((_, tile), index)| {
        let row = ROW_STARTS.partition_point(|&start| start <= index) - 1;
        let x = panel.x + 1 + (index - ROW_STARTS[row]) * 6;
        (Area { x, y: panel.y + 5 + row as i32, width: 6, height: 1 }, tile)
    })
}

pub fn buttons(panel: Area) -> impl Iterator<Item = (Area, &'static Button)> {
    let top = panel.y + 10 + i32::from(panel.height >= ROOMY);
    BUTTONS.iter().zip(0..).map(move |(button, index)| {
        let x = panel.x + 1 + index % 3 * BUTTON_WIDTH;
        (Area { x, y: top + index / 3, width: BUTTON_WIDTH, height: 1 }, button)
    })
}

fn brush_name(tile: Tile) -> Text {
    match tile {
        Tile::Floor => editor::FLOOR,
        Tile::Wall(Scenery::Plain) => editor::WALL,
        Tile::Wall(_) => editor::SCENERY,
        Tile::Cracked => editor::CRACKED,
        Tile::Blue => editor::BLUE,
        Tile::Red => editor::RED,
        Tile::Exit => editor::EXIT,
        Tile::Bomb => editor::BOMB,
        Tile::Npc(Npc::Arrow, _) => editor::ARROW,
        Tile::Npc(Npc::Special, _) => editor::SPECIAL,
    }
}

fn key_and_label(console: &mut Console, x: i32, y: i32, key: &str, label: Text) {
    gotoxy_c(console, x, y, Color::Yellow, key);
    console.print_c(Color::Grey, &format!(" {}", console.say(label)));
}

impl Editor {
    pub(super) fn draw_panel(&self, console: &mut Console, area: Area, look: Look) {
        self.draw_nameplate(console, area);
        self.draw_brushes(console, area, look);
        let mut y = area.y;
        for (place, button) in buttons(area) {
            let (key, label) = (button.key_name(), console.say(button.label));
            key_and_label(console, place.x, place.y, &key, button.label);
            if self.is_on(button.command) {
                let lit = Color::Black.on(Color::Yellow);
                gotoxy_c(console, place.x, place.y, lit, &format!("{key}:{label}"));
            }
            y = place.y;
        }
        key_and_label(console, area.x + 1 + 2 * BUTTON_WIDTH, y, "?", editor::HELP);
        if area.height >= ROOMY {
            for ((key, label), index) in editor::BRUSH_KEYS.into_iter().zip(0..) {
                key_and_label(console, area.x + 1 + index % 2 * 14, y + 2 + index / 2, key, label);
            }
        }
    }

    fn draw_nameplate(&self, console: &mut Console, area: Area) {
        let (draft, cursor, glyphs) = (&self.easel.draft, self.easel.cursor, console.glyphs);
        let (size, x, y) =
            (format!("{}×{}", draft.width(), draft.height()), cursor.x + 1, cursor.y + 1);
        let heading = format!("{} {size}  {x},{y}", console.say(menus::EDITOR));
        let state = if self.is_unsaved() { console.say(editor::CHANGED) } else { "" };
        let name = files::name(&self.file.document.address);
        let name = glyphs.cut(&name, area.width - 5 - glyphs.width(state));
        console.frame(Area { height: 4, ..area }, Color::DarkGrey);
        gotoxy_c(console, area.x + 2, area.y + 1, Color::Cyan, &heading);
        gotoxy_c(console, area.x + 2, area.y + 2, Color::White, &format!("{name} {state}"));
    }

    fn draw_brushes(&self, console: &mut Console, area: Area, look: Look) {
        let brush = self.easel.brush;
        gotoxy_c(console, area.x + 1, area.y + 4, Color::DarkGrey, console.say(editor::BRUSH));
        console.print_c(Color::White, console.say(brush_name(brush)));
        for (swatch, tile) in swatches(area) {
            let (open, close, color) =
                if tile == brush { ('[', ']', Color::Yellow) } else { (' ', ' ', Color::Grey) };
            gotoxy_c(
                console,
                swatch.x,
                swatch.y,
                color,
                &format!("{open}{}   {close}", tile.symbol()),
            );
            sprites::tile(tile, &self.easel.draft.header).in_look(look).draw(
                console,
                swatch.x + 3,
                swatch.y,
            );
        }
    }

    fn is_on(&self, command: Command) -> bool {
        let in_hand = match self.easel.hand {
            _ if matches!(self.mode, Mode::Resizing(_)) => Some(Command::Size),
            Hand::Free => (self.mouse_tool != Tool::Brush).then_some(Command::Use(self.mouse_tool)),
            Hand::Pen => Some(Command::Use(Tool::Brush)),
            Hand::Typing(_) => Some(Command::Type),
            Hand::Line(_) => Some(Command::Use(Tool::Line)),
            Hand::Box(_) => Some(Command::Use(Tool::Box)),
            Hand::Filling => Some(Command::Use(Tool::Fill)),
            Hand::Selecting(_) => Some(Command::Use(Tool::Select)),
            Hand::Pasting(_) => Some(Command::Paste),
        };
        match command {
            Command::Symmetry => !self.easel.symmetry.is_empty(),
            Command::Guide => self.shows_line,
            Command::Overview => matches!(self.mode, Mode::Overview),
            _ => in_hand == Some(command),
        }
    }
}
