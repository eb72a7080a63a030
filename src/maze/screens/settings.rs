//! The SETTINGS screen. Each change takes effect and is saved at once.

use super::legend::maze_help;
use super::place::Place;
use super::sprites;
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Typing, Wants};
use crate::common::settings::keys::Bindings;
use crate::common::settings::{CHOICES, Choice, Settings};
use crate::common::text::lang::Text;
use crate::common::ui::help::{BACK, CHOOSE, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::maze::controls::CONTROLS;
use crate::maze::controls::Command;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::header::Header;
use crate::maze::text::{help, menus};

const ROWS: usize = CHOICES.len() + Command::ALL.len() + 1;

enum Item {
    Choice(Choice),
    Key(Command),
    ResetKeys,
}

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
    /// What is said while a new key is awaited.
    asking: Option<Text>,
}

fn item(row: usize) -> Item {
    let items = CHOICES.iter().copied().map(Item::Choice).chain(Command::ALL.map(Item::Key));
    { items }.nth(row).unwrap_or(Item::ResetKeys)
}

impl SettingsPage {
    fn is_asking(&self) -> bool {
        self.asking.is_some()
    }
}

impl Screen<Place> for SettingsPage {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let key = if self.is_asking() { key.struck() } else { host.settings.keys.or_arrow(key) };
        match (item(self.menu.selected), key) {
            (_, Key::Esc) if self.is_asking() => self.asking = None,
            (_, Key::Esc) => return Next::Back,
            (Item::Key(command), _) if self.is_asking() => {
                let can_bind = Bindings::new(CONTROLS).bind(command, key);
                self.asking = (!can_bind).then_some(menus::KEY_IS_TAKEN);
                if can_bind {
                    host.change_settings(|settings| _ = settings.keys.bind(command, key));
                }
            }
            (Item::Key(_), Key::Enter) => self.asking = Some(menus::PRESS_NEW_KEY),
            (Item::ResetKeys, Key::Enter) => {
                host.change_settings(|settings| settings.keys = Bindings::new(CONTROLS))
            }
            (Item::Choice(choice), Key::Left | Key::Right | Key::Enter | Key::Char(' ')) => {
                (choice.dial)(&mut host.settings).turn(key != Key::Left);
                let word = choice.word(host.settings);
                host.change_settings(|settings| choice.choose(settings, word));
            }
            _ => _ = self.menu.steer(key, ROWS),
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        page::heading(console, menus::SETTINGS, &[], 0);
        let body = page::body(console);
        let lang = console.lang;
        page::table(console, body, self.menu, &Vec::new(), ROWS, |row| {
            let (name, value) = match item(row) {
                Item::Choice(choice) => (
                    lang.say(choice.name).into(),
                    format!("< {} >", lang.say(choice.label(*settings))),
                ),
                Item::Key(command) => {
                    let name = lang.fill(menus::KEY_FOR, &[&lang.say(command.name())]);
                    let is_awaited = self.is_asking() && row == self.menu.selected;
                    (
                        name,
                        format!(
                            "  {}",
                            if is_awaited { "?".into() } else { settings.keys.name(command) }
                        ),
                    )
                }
                Item::ResetKeys => (lang.say(menus::RESET_KEYS).into(), String::new()),
            };
            vec![(name, 23), (value, 24)]
        });
        if body.width >= 78 {
            sample(console, body.x + 56, body.y + 1);
        }
        match (self.asking, item(self.menu.selected)) {
            (Some(question), _) => page::remark(console, Color::Yellow, console.say(question)),
            (_, Item::Choice(choice)) => {
                page::remark(console, Color::White, console.say(choice.about))
            }
            _ => {}
        }
        page::keys(console, menus::SETTINGS_KEYS);
    }

    fn wants(&self) -> Wants {
        let typing = if self.is_asking() { Typing::OneKey } else { Typing::No };
        Wants { typing, ..Wants::NOTHING }
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(menus::SETTINGS).keys([CHOOSE, help::CHANGE, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

/// A scrap of maze, to judge glyphs and colours by.
fn sample(console: &mut Console, left: i32, top: i32) {
    const SCRAP: [&str; 7] =
        ["#########", "#B..*#.R#", "#.##.#+~#", "#>...%..#", "#.##=&#8#", "#......E#", "#########"];
    for (row, y) in SCRAP.iter().zip(top..) {
        for (tile, x) in row.chars().filter_map(Tile::from_symbol).zip((left..).step_by(2)) {
            sprites::tile(tile, &Header::default()).draw(console, x, y);
        }
    }
}
