//! Draws the editor.

use super::{Editor, Mode};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::job::Job;
use crate::common::lang::{Lang, Text};
use crate::common::{fault_words, files};
use crate::maze::rules::draft::{Scenery, Tile};
use crate::maze::rules::lane::Npc;
use crate::maze::screens::banner::{Message, game_item_board};
use crate::maze::screens::board::{Camera, Layout, Picture};
use crate::maze::screens::{panel, sprites};
use crate::maze::solver::{self, Verdict};
use crate::maze::text::phrases::seconds;
use crate::maze::text::{editor, menus};

/// Each brush, and where on the panel it can be clicked.
pub fn palette(panel: Area) -> impl Iterator<Item = (Area, Tile)> {
    const ROW_STARTS: [i32; 5] = [0, 4, 7, 11, 15];
    Tile::SYMBOLS.into_iter().zip(0..).map(move |((_, tile), index)| {
        let row = ROW_STARTS.partition_point(|&start| start <= index) - 1;
        let x = panel.x + 1 + (index - ROW_STARTS[row]) * 6;
        (Area { x, y: panel.y + 5 + row as i32, width: 6, height: 1 }, tile)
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

impl Editor {
    pub(super) fn layout(&self, window: Area) -> (Layout, Camera) {
        let (width, height) = (self.document.draft.width(), self.document.draft.height());
        let layout = Layout::new(window, width.max(height));
        (layout, Camera::on(layout.maze, (width as i32, height as i32), self.focus))
    }

    pub(super) fn show(&self, console: &mut Console) {
        if let Mode::Header(form) = &self.mode {
            return form.draw(console, &self.document.draft.header);
        }
        let (layout, camera) = self.layout(console.window());
        self.draw_maze(console, camera);
        self.draw_panel(console, layout.panel);

        // A reason can be longer than a line. It runs on below, unless there is a remark to make.
        let (color, verdict) = self.verdict_in_words(console.lang);
        let first_line = console.glyphs.wrap(&verdict, layout.whole.width - 2)[0];
        let below = match self.mode {
            _ if !self.remark.is_empty() => &self.remark,
            Mode::Resizing => console.say(editor::RESIZING),
            _ if self.is_pen_down => console.say(editor::PEN_IS_DOWN),
            _ => verdict[first_line.len()..].trim_start(),
        };
        game_item_board(console, layout.whole, &Message::new(color, first_line, below));

        let (menu, question, answers) = match &self.mode {
            Mode::Leaving(menu) if self.is_unsaved() => {
                (menu, editor::LEAVE_UNSAVED, self.ways_to_leave())
            }
            Mode::Leaving(menu) => (menu, editor::LEAVE_SAVED, self.ways_to_leave()),
            Mode::Recovering(menu, _) => {
                (menu, editor::RECOVERY_FOUND, &[editor::RECOVER, editor::DISCARD][..])
            }
            _ => return,
        };
        let answers: Vec<&str> = answers.iter().map(|&answer| console.say(answer)).collect();
        menu.ask(console, layout.whole, console.say(question), &answers);
    }

    fn draw_maze(&self, console: &mut Console, camera: Camera) {
        let draft = &self.document.draft;
        let tiles = draft.tiles().map(|(_, tile)| sprites::tile(tile, &draft.header));
        let mut picture = Picture::new(draft.width(), draft.height(), tiles.collect());
        for lane in draft.lanes() {
            lane.cells().for_each(|at| picture.put_on_floor(at, sprites::lane(lane.npc)));
        }
        camera.draw(console, &picture, (0, 0), 0);
        // The cursor shows the cell's own character, so it can be found without colour too.
        let (x, y) = camera.screen_place(self.cursor);
        if camera.area.contains(x, y) {
            gotoxy_c(
                console,
                x,
                y,
                Color::Black.on(Color::Green),
                &format!("[{}", draft.tile(self.cursor).symbol()),
            );
        }
    }

    fn draw_panel(&self, console: &mut Console, area: Area) {
        let draft = &self.document.draft;
        let heading = format!(
            "{} {}×{}  {},{}",
            console.say(menus::EDITOR),
            draft.width(),
            draft.height(),
            self.cursor.x + 1,
            self.cursor.y + 1
        );
        let state = if self.is_unsaved() { console.say(editor::CHANGED) } else { "" };
        let name = files::name(&self.path);
        let name = console.glyphs.cut(&name, area.width - 5 - console.glyphs.width(state));
        panel::nameplate(console, area, &heading, &format!("{name} {state}"));

        gotoxy_c(console, area.x + 1, area.y + 4, Color::DarkGrey, console.say(editor::PALETTE));
        for (swatch, tile) in palette(area) {
            let (mark, color) =
                if tile == self.brush { ('[', Color::Yellow) } else { (' ', Color::Grey) };
            gotoxy_c(
                console,
                swatch.x,
                swatch.y,
                color,
                &format!(
                    "{mark}{}   {}",
                    tile.symbol(),
                    if tile == self.brush { ']' } else { ' ' }
                ),
            );
            sprites::tile(tile, &draft.header).draw(console, swatch.x + 3, swatch.y);
        }
        let heading =
            if let Tile::Npc(_, heading) = self.brush { sprites::arrow(heading) } else { ' ' };
        gotoxy_c(
            console,
            area.x + 2,
            area.y + 10,
            Color::White,
            &format!("{} {heading}", console.say(brush_name(self.brush))),
        );

        // In a low window the first keys go, since the palette already shows how to paint.
        let rows = (area.y + 11..=area.last_row().min(area.y + 20)).rev();
        for ((key, meaning), y) in editor::KEYS.into_iter().rev().zip(rows) {
            panel::label(console, area, y, Color::Yellow, key);
            console.print_c(Color::Grey, console.say(meaning));
        }
    }

    fn verdict_in_words(&self, lang: Lang) -> (Color, String) {
        match (&self.stage, self.verdict.as_ref().and_then(Job::result)) {
            (Err((_, fault)), _) => {
                (Color::Yellow, lang.fill(editor::UNFINISHED, &[&fault_words::fault(lang, fault)]))
            }
            (_, None) => (Color::DarkGrey, lang.say(editor::CHECKING).into()),
            (_, Some(Verdict::Winnable(line))) => (
                Color::Green,
                lang.fill(editor::WINNABLE, &[&line.rotations, &seconds(lang, line.steps)]),
            ),
            (_, Some(Verdict::Unwinnable(reason))) => {
                (Color::Red, lang.fill(editor::UNWINNABLE, &[&solver::reason(lang, reason)]))
            }
            (_, Some(Verdict::Unknown)) => (Color::Yellow, lang.say(editor::UNKNOWN).into()),
        }
    }
}
