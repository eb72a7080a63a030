//! The pages that can be opened at any time in a run: status, build, the whole log, and today's kills.

mod kills;
mod status;

pub use kills::Kills;

use super::game::Shared;
use super::{help, log, shop};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::utc::Date;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::catalog::{Kind, Listed};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Status,
    Build,
    Log,
    Kills,
}

pub struct Pages {
    game: Shared,
    tab: Tab,
    menu: Menu,
    /// How many rows of the log lie below the page.
    scrolled: usize,
    today: Date,
}

impl Tab {
    pub fn all_in(mode: Mode) -> &'static [Tab] {
        match mode {
            Mode::Classic => &[Tab::Status, Tab::Log, Tab::Kills],
            Mode::Breach => &[Tab::Status, Tab::Build, Tab::Log, Tab::Kills],
        }
    }

    pub fn opened_by(key: Key, mode: Mode) -> Option<Tab> {
        match key {
            Key::Char('s' | 'i') | Key::Tab => Some(Tab::Status),
            Key::Char('b') if mode == Mode::Breach => Some(Tab::Build),
            Key::Char('l') => Some(Tab::Log),
            Key::Char('k') => Some(Tab::Kills),
            _ => None,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Tab::Status => text::STATUS,
            Tab::Build => text::BUILD,
            Tab::Log => text::LOG,
            Tab::Kills => text::KILLS,
        }
    }
}

impl Pages {
    pub fn new(game: Shared, tab: Tab, host: &Host) -> Pages {
        Pages { game, tab, menu: Menu::default(), scrolled: 0, today: (host.now)().date }
    }

    fn place_among(&self, tabs: &[Tab]) -> usize {
        tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0)
    }

    fn scroll(&mut self, key: Key, host: &Host) {
        // Wide glyphs wrap soonest, so unless the player has chosen, the top is always in reach.
        let mut console = Console::new();
        host.start_frame(&mut console, Glyphs::Wide);
        let area = log_area(&console);
        let leap = area.height as usize - 1;
        let rows = log::whole(&console, &self.game.borrow().journey, area).len();
        let most = rows.saturating_sub(leap + 1);
        let wanted = match key {
            Key::Up => self.scrolled + 1,
            Key::Down => self.scrolled.saturating_sub(1),
            Key::PageUp => self.scrolled + leap,
            Key::PageDown => self.scrolled.saturating_sub(leap),
            Key::Home => most,
            Key::End => 0,
            _ => self.scrolled,
        };
        self.scrolled = wanted.min(most);
    }
}

impl Screen for Pages {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let (key, mode) = (key.struck(), self.game.borrow().journey.run.mode);
        let (tabs, items) = (Tab::all_in(mode), status::items(mode));
        let is_ordering = self.tab == Tab::Status && mode.has_orders();
        let turned = page::turn_tab(key, self.place_among(tabs), tabs.len()).map(|tab| tabs[tab]);
        match (key, turned, Tab::opened_by(key, mode)) {
            (Key::Left | Key::Right | Key::Enter, ..) if is_ordering => {
                let journey = &mut self.game.borrow_mut().journey;
                shop::turn_order(journey, items[self.menu.selected], key);
            }
            (Key::Esc | Key::Enter | CHEAT, ..) => return Next::Back,
            (_, None, Some(tab)) if tab == self.tab => return Next::Back,
            (_, Some(tab), _) | (_, _, Some(tab)) => {
                *self = Pages::new(self.game.clone(), tab, host)
            }
            _ => match self.tab {
                Tab::Status => _ = self.menu.steer(key, items.len()),
                Tab::Build => {
                    _ = self.menu.steer(key, status::build_rows(&self.game.borrow().journey.run))
                }
                Tab::Kills => _ = self.menu.steer(key, Kind::count()),
                Tab::Log => self.scroll(key, host),
            },
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let game = self.game.borrow();
        let (journey, tabs) = (&game.journey, Tab::all_in(game.journey.run.mode));
        let names = Vec::from_iter(tabs.iter().map(|tab| tab.name()));
        page::heading(console, text::NAME, &names, self.place_among(tabs));
        match self.tab {
            Tab::Status => status::status(console, journey, self.menu),
            Tab::Build => status::build(console, &journey.run, self.menu),
            Tab::Log => scrolled_log(console, journey, self.scrolled),
            Tab::Kills => kills::draw(console, &game.lab.save, self.today, self.menu),
        }
        let keys = match self.tab {
            Tab::Status if journey.run.mode.has_orders() => text::ORDER_KEYS,
            Tab::Log => text::LOG_KEYS,
            _ => text::PAGE_KEYS,
        };
        page::keys(console, keys);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        help::pages()
    }

    fn autosave(&mut self, host: &mut Host) {
        self.game.borrow_mut().keep(host);
    }
}

fn log_area(console: &Console) -> Area {
    let body = page::body(console);
    Area { x: body.x + 1, width: body.width - 2, height: body.height + 2, ..body }
}

fn scrolled_log(console: &mut Console, journey: &Journey, scrolled: usize) {
    let area = log_area(console);
    let rows = log::whole(console, journey, area);
    let first = rows.len().saturating_sub(area.height as usize + scrolled);
    for ((color, row), y) in rows[first..].iter().zip(area.y..=area.last_row()) {
        gotoxy_c(console, area.x, y, *color, row);
    }
    let place = format!(" {}/{} ", rows.len().min(first + area.height as usize), rows.len());
    gotoxy_c(console, area.x + area.width - place.len() as i32, area.y - 1, Color::Grey, &place);
}

/// For a picture to the right of a table.
fn portrait(table: Area) -> Area {
    let width = if table.width < 70 { 0 } else { (table.width - 40).min(50) };
    Area { x: table.x + table.width - width, y: table.y + 1, width, height: super::figure::TALLEST }
}
