//! MORE GAMES on the title: the side games.

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::help::{BACK, CHOOSE, Help, SELECT};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::maze::screens::place::Place;
use crate::maze::text::menus;
use crate::side::GAMES;

#[derive(Default)]
pub struct MoreGames {
    menu: Menu,
}

impl Screen<Place> for MoreGames {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        let is_chosen = self.menu.steer(key, GAMES.len()).is_some() || key.struck() == CHEAT;
        match GAMES.get(self.menu.selected) {
            Some(game) if is_chosen => Next::Open(Place::Guest(Box::new(game.open))),
            _ if key == Key::Esc => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        const LIST_WIDTH: i32 = 18;
        page::heading(console, menus::MORE_GAMES, &[], 0);
        let body = page::body(console);
        for ((row, game), y) in GAMES.iter().enumerate().zip((body.y + 2..).step_by(2)) {
            let color = self.menu.mark(console, Area::row(body.x + 1, y, LIST_WIDTH - 1), row);
            gotoxy_c(console, body.x + 4, y, color, console.say(game.name));
        }
        if let Some(game) = GAMES.get(self.menu.selected) {
            let card = Area { x: body.x + LIST_WIDTH, width: body.width - LIST_WIDTH - 1, ..body };
            let about = console.glyphs.wrap(console.say(game.about), card.width);
            let height = card.height - about.len() as i32 - 3;
            (game.art)().draw_centered(console, Area { height, ..card });
            for (line, y) in about.iter().zip(card.y + height + 1..) {
                console.centered(card, y, Color::White, line);
            }
            let command = format!("gravity-maze {}", game.subcommand);
            console.centered(card, card.last_row() - 1, Color::DarkGrey, &command);
        }
        page::remark(console, Color::Grey, console.say(menus::SIDE_CHEAT));
        page::keys(console, menus::MORE_GAMES_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(menus::MORE_GAMES).about(menus::SIDE_CHEAT).keys([CHOOSE, SELECT, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
