//! The SETTINGS screen. Each change takes effect and is saved at once.

use super::context::Context;
use super::{Next, page, sprites};
use crate::common::console::key::Key;
use crate::common::console::menu::Menu;
use crate::common::console::{Color, Console};
use crate::common::lang::Text;
use crate::common::settings::Choice;
use crate::common::settings::keys::{Bindings, Command};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::header::Header;
use crate::maze::text::menus;

const ROWS: usize = Choice::ALL.len() + Command::ALL.len() + 1;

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
    let items = Choice::ALL.map(Item::Choice).into_iter().chain(Command::ALL.map(Item::Key));
    { items }.nth(row).unwrap_or(Item::ResetKeys)
}

impl SettingsPage {
    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let store = &mut context.store;
        match (item(self.menu.selected), key) {
            (_, Key::Esc) if self.is_asking() => self.asking = None,
            (_, Key::Esc) => return Next::Back,
            (Item::Key(command), _) if self.is_asking() => {
                let can_bind = store.settings.keys.clone().bind(command, key);
                self.asking = (!can_bind).then_some(menus::KEY_IS_TAKEN);
                if can_bind {
                    store.change_settings(|settings| _ = settings.keys.bind(command, key));
                }
            }
            (Item::Key(_), Key::Enter) => self.asking = Some(menus::PRESS_NEW_KEY),
            (Item::ResetKeys, Key::Enter) => {
                store.change_settings(|settings| settings.keys = Bindings::default())
            }
            (Item::Choice(choice), Key::Left | Key::Right | Key::Enter | Key::Char(' ')) => {
                let onward = if key == Key::Left { choice.values().len() - 1 } else { 1 };
                let index = store.settings.chosen(choice) + onward;
                store.change_settings(|settings| settings.choose(choice, index));
            }
            _ => _ = self.menu.steer(key, ROWS),
        }
        Next::Stay
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        page::heading(console, context, menus::SETTINGS, &[], 0);
        let body = page::body(context);
        page::table(console, body, self.menu, &Vec::new(), ROWS, |row| {
            let (name, value) = match item(row) {
                Item::Choice(choice) => {
                    let (name, _, values) = menus::CHOICES[choice as usize];
                    (
                        context.say(name).into(),
                        format!(
                            "< {} >",
                            context.say(values[context.store.settings.chosen(choice)])
                        ),
                    )
                }
                Item::Key(command) => {
                    let name = context
                        .fill(menus::KEY_FOR, &[&context.say(menus::COMMANDS[command as usize])]);
                    let is_awaited = self.is_asking() && row == self.menu.selected;
                    (
                        name,
                        format!(
                            "  {}",
                            if is_awaited { "?".into() } else { context.key_name(command) }
                        ),
                    )
                }
                Item::ResetKeys => (context.say(menus::RESET_KEYS).into(), String::new()),
            };
            vec![(name, 23), (value, 24)]
        });
        if body.width >= 78 {
            sample(console, body.x + 56, body.y + 1);
        }
        match (self.asking, item(self.menu.selected)) {
            (Some(question), _) => {
                page::remark(console, context, Color::Yellow, context.say(question))
            }
            (_, Item::Choice(choice)) => page::remark(
                console,
                context,
                Color::White,
                context.say(menus::CHOICES[choice as usize].1),
            ),
            _ => {}
        }
        page::keys(console, context, menus::SETTINGS_KEYS);
    }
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
