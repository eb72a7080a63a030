//! The SETTINGS screen. Each change takes effect and is saved at once.

use super::board::draw_enlarged;
use super::legend::maze_help;
use super::place::Place;
use super::sprites;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Typing, Wants};
use crate::common::settings::keys::Bindings;
use crate::common::settings::name::{self, Name};
use crate::common::settings::{CHOICES, Choice, Look, Settings};
use crate::common::text::lang::Text;
use crate::common::ui::help::{BACK, CHOOSE, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::text_field::TextField;
use crate::maze::controls::CONTROLS;
use crate::maze::controls::Command;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::header::Header;
use crate::maze::text::{help, menus};

#[derive(Clone, Copy)]
enum Item {
    Choice(Choice),
    Player,
    Key(Command),
    ResetKeys,
}

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
    /// What is said while a new key is awaited.
    asking: Option<Text>,
    /// The player's name, while it is being typed.
    naming: Option<TextField>,
}

fn items() -> Vec<Item> {
    let choices = CHOICES.iter().copied().map(Item::Choice);
    choices
        .chain([Item::Player])
        .chain(Command::ALL.map(Item::Key))
        .chain([Item::ResetKeys])
        .collect()
}

impl SettingsPage {
    fn selected(&self) -> Item {
        items()[self.menu.selected]
    }

    fn is_asking(&self) -> bool {
        self.asking.is_some()
    }
}

impl Screen<Place> for SettingsPage {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        if let Some(field) = &mut self.naming {
            match (key, Name::new(field.text())) {
                (Key::Enter, Ok(name)) => {
                    host.change_settings(|settings| settings.player = name);
                    self.naming = None;
                }
                (Key::Enter, Err(_)) => return Next::toast(host.lang().say(name::REFUSAL)),
                (Key::Esc, _) => self.naming = None,
                _ => _ = field.key(key),
            }
            return Next::Stay;
        }
        let key = if self.is_asking() { key.struck() } else { host.settings.keys.or_arrow(key) };
        match (self.selected(), key) {
            (_, Key::Esc) if self.is_asking() => self.asking = None,
            (_, Key::Esc) => return Next::Back,
            (_, Key::Item(_)) if self.is_asking() => {}
            (Item::Key(command), _) if self.is_asking() => {
                let can_bind = Bindings::new(CONTROLS).bind(command, key);
                self.asking = (!can_bind).then_some(menus::KEY_IS_TAKEN);
                if can_bind {
                    host.change_settings(|settings| _ = settings.keys.bind(command, key));
                }
            }
            (Item::Key(_), Key::Enter) => self.asking = Some(menus::PRESS_NEW_KEY),
            (Item::Player, Key::Enter) => {
                self.naming = Some(TextField::new(host.settings.player.to_string(), Name::LONGEST));
            }
            (Item::ResetKeys, Key::Enter) => {
                host.change_settings(|settings| settings.keys = Bindings::new(CONTROLS))
            }
            (Item::Choice(choice), Key::Left | Key::Right | Key::Enter | Key::Char(' ')) => {
                (choice.dial)(&mut host.settings).turn(key != Key::Left);
                let word = choice.word(host.settings);
                host.change_settings(|settings| choice.choose(settings, word));
            }
            _ => _ = self.menu.pick(key, &items()).is_some(),
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        page::heading(console, menus::SETTINGS, &[], 0);
        let body = page::body(console);
        let (lang, items, list) =
            (console.lang, items(), Area { width: body.width.min(54), ..body });
        page::table(console, list, self.menu, &Vec::new(), items.len(), |row| {
            let (name, value) = match items[row] {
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
                Item::Player if settings.player.is_empty() => {
                    (lang.say(menus::YOUR_NAME).into(), "  -".into())
                }
                Item::Player => {
                    (lang.say(menus::YOUR_NAME).into(), format!("  {}", settings.player))
                }
                Item::ResetKeys => (lang.say(menus::RESET_KEYS).into(), String::new()),
            };
            vec![(name, 23), (value, 24)]
        });
        if body.width >= 78 {
            let beside = Area { x: list.x + list.width, width: body.width - list.width, ..body };
            sample(console, beside, settings.look);
        }
        match (self.asking, self.selected()) {
            (Some(question), _) => page::remark(console, Color::Yellow, console.say(question)),
            (_, Item::Choice(choice)) => {
                page::remark(console, Color::White, console.say(choice.about))
            }
            (_, Item::Player) => {
                page::remark(console, Color::White, console.say(menus::ABOUT_YOUR_NAME))
            }
            _ => {}
        }
        page::keys(console, menus::SETTINGS_KEYS);
        if let Some(field) = &self.naming {
            let area = list.middle(46, 3);
            console.frame(area, Color::Cyan);
            console.centered(
                area,
                area.y,
                Color::Cyan,
                &format!(" {} ", lang.say(menus::YOUR_NAME)),
            );
            field.draw(console, area.x + 2, area.y + 1, area.width - 4, Color::Yellow);
        }
    }

    fn wants(&self) -> Wants {
        let typing = match self.naming {
            Some(_) => Typing::Text,
            None if self.is_asking() => Typing::OneKey,
            None => Typing::No,
        };
        Wants { typing, ..Wants::NOTHING }.deciding_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(menus::SETTINGS).keys([CHOOSE, help::CHANGE, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

/// A scrap of maze, to judge glyphs and colours by.
fn sample(console: &mut Console, area: Area, look: Look) {
    const SCRAP: [&str; 7] =
        ["#########", "#B..*#.R#", "#.##.#+~#", "#>...%..#", "#.##=&#8#", "#......E#", "#########"];
    let zoom = (area.width / 18).min(area.height / 7).clamp(1, 3);
    let area = area.middle(18 * zoom, 7 * zoom);
    for (row, y) in SCRAP.iter().zip((area.y..).step_by(zoom as usize)) {
        let tiles = row.chars().filter_map(Tile::from_symbol);
        for (tile, x) in tiles.zip((area.x..).step_by(2 * zoom as usize)) {
            draw_enlarged(
                console,
                sprites::tile(tile, &Header::default()).in_look(look),
                x,
                y,
                zoom,
            );
        }
    }
}
