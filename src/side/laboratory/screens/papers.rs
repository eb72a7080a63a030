//! The three pages that can be opened at any time: status, the whole log, and today's kills.

use super::sprite::{self, TALLEST, figure};
use super::{log, shop};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::utc::Date;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::catalog::{Item, Kind};
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::{EXP_FOR_A_LEVEL, Mode};
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Status,
    Log,
    Kills,
}

pub struct Papers {
    tab: Tab,
    menu: Menu,
    /// How many rows of the log lie below the page.
    scrolled: usize,
    today: Date,
}

impl Tab {
    pub const ALL: [Tab; 3] = [Tab::Status, Tab::Log, Tab::Kills];

    pub fn opened_by(key: Key) -> Option<Tab> {
        match key {
            Key::Char('s' | 'i') | Key::Tab => Some(Tab::Status),
            Key::Char('l') => Some(Tab::Log),
            Key::Char('k') => Some(Tab::Kills),
            _ => None,
        }
    }

    pub fn name(self) -> Text {
        [text::STATUS, text::LOG, text::KILLS][self as usize]
    }
}

impl Papers {
    pub fn new(tab: Tab, host: &Host) -> Papers {
        Papers { tab, menu: Menu::default(), scrolled: 0, today: (host.now)().date }
    }

    /// Says whether the pages stay open.
    pub fn key(&mut self, key: Key, journey: &mut Journey, host: &Host) -> bool {
        let items = Item::found_in(journey.run.mode);
        let is_ordering = self.tab == Tab::Status && journey.run.mode.has_orders();
        if is_ordering && matches!(key, Key::Left | Key::Right) {
            shop::turn_order(journey, items[self.menu.selected], key);
        } else if let Some(tab) = page::turn_tab(key, self.tab as usize, Tab::ALL.len()) {
            *self = Papers::new(Tab::ALL[tab], host);
        } else if matches!(key, Key::Esc | Key::Enter) || Tab::opened_by(key) == Some(self.tab) {
            return false;
        } else if let Some(tab) = Tab::opened_by(key) {
            *self = Papers::new(tab, host);
        } else {
            match self.tab {
                Tab::Status => _ = self.menu.steer(key, items.len()),
                Tab::Kills => _ = self.menu.steer(key, Kind::all().count()),
                Tab::Log => self.scroll(key, journey, host),
            }
        }
        true
    }

    fn scroll(&mut self, key: Key, journey: &Journey, host: &Host) {
        // Wide glyphs wrap soonest, so unless the player has chosen, the top is always in reach.
        let mut console = Console::new();
        host.start_frame(&mut console, Glyphs::Wide);
        let area = log_area(&console);
        let leap = area.height as usize - 1;
        let most = log::whole(&console, journey, area.width).len().saturating_sub(leap + 1);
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

    pub fn draw(&self, console: &mut Console, journey: &Journey, saved: &Saved) {
        page::heading(console, text::NAME, &Tab::ALL.map(Tab::name), self.tab as usize);
        let keys = match self.tab {
            Tab::Status => {
                status(console, journey, self.menu);
                if journey.run.mode.has_orders() { text::ORDER_KEYS } else { text::PAGE_KEYS }
            }
            Tab::Log => {
                scrolled_log(console, journey, self.scrolled);
                text::LOG_KEYS
            }
            Tab::Kills => {
                kills(console, saved, self.today, self.menu);
                text::PAGE_KEYS
            }
        };
        page::keys(console, keys);
    }
}

fn log_area(console: &Console) -> Area {
    let body = page::body(console);
    Area { x: body.x + 1, width: body.width - 2, height: body.height + 2, ..body }
}

fn scrolled_log(console: &mut Console, journey: &Journey, scrolled: usize) {
    let area = log_area(console);
    let rows = log::whole(console, journey, area.width);
    let first = rows.len().saturating_sub(area.height as usize + scrolled);
    for ((color, row), y) in rows[first..].iter().zip(area.y..=area.last_row()) {
        gotoxy_c(console, area.x, y, *color, row);
    }
    let place = format!(" {}/{} ", rows.len().min(first + area.height as usize), rows.len());
    gotoxy_c(console, area.x + area.width - place.len() as i32, area.y - 1, Color::Grey, &place);
}

/// The hero's skill as it stands, and the tricks that it stops in Breach.
pub fn skill_in_words(lang: Lang, hero: &Hero, mode: Mode) -> Option<String> {
    let (skill, damage) = (hero.class.skill()?, hero.skill_damage()?);
    let words = lang.fill(text::SKILL, &[&lang.say(skill.name), &damage, &skill.cost]);
    let stops = Vec::from_iter(skill.beats.iter().map(|&trick| lang.say(text::trick(trick)[0])));
    Some(match mode {
        Mode::Classic => words,
        Mode::Breach => format!("{words}. {}", lang.fill(text::STOPS, &[&stops.join(", ")])),
    })
}

fn status(console: &mut Console, journey: &Journey, menu: Menu) {
    let (body, lang, run) = (page::body(console), console.lang, &journey.run);
    let hero = &run.hero;
    let numbers = [
        (lang.say(text::LEVEL), hero.level.to_string()),
        ("HP", format!("{}/{}", hero.hp, hero.max_hp)),
        ("ATT", hero.att.to_string()),
        (lang.say(text::GOLD), hero.gold.to_string()),
        ("EXP", format!("{}/{EXP_FOR_A_LEVEL}", hero.exp)),
        ("MP", format!("{}/{}", hero.mp, hero.class.max_mp())),
        (lang.say(text::ARMOR), hero.armor.to_string()),
        (lang.say(text::POISON), hero.poison.to_string()),
    ];
    let count = if run.mode == Mode::Classic { 6 } else { 8 };
    gotoxy_c(console, body.x + 1, body.y, Color::Yellow, &journey.name);
    let (class, mode) = (lang.say(hero.class.calling().name), lang.say(text::mode(run.mode)));
    console.print_c(Color::Grey, &format!("  {class} · {mode}"));
    for ((label, value), place) in numbers.iter().take(count).zip(0..) {
        let x = body.x + 1 + [0, 13, 28, 41][place % 4];
        gotoxy_c(console, x, body.y + 2 + place as i32 / 4, Color::Grey, label);
        console.print_c(Color::White, &format!(" {value}"));
    }
    let skill = skill_in_words(lang, hero, run.mode).unwrap_or_default();
    gotoxy_c(
        console,
        body.x + 1,
        body.y + 4,
        Color::Magenta,
        &console.glyphs.cut(&skill, body.width - 2),
    );

    let items = Item::found_in(run.mode);
    let columns = |cells: [String; 3]| cells.into_iter().zip([12, -3, 24]).collect();
    let captions =
        [lang.say(text::BAG).into(), String::new(), format!("  {}", lang.say(text::WHEN_USED))];
    let table = Area { y: body.y + 6, height: body.height - 6, ..body };
    page::table(console, table, menu, &columns(captions), items.len(), |row| {
        let item = items[row];
        let count = Some(hero.bag[item]).filter(|&count| count > 0);
        let count = count.map_or(String::new(), |count| format!("×{count}"));
        let order = shop::order_in_words(lang, run, item, row == menu.selected);
        columns([lang.say(item.ware().name).into(), count, order])
    });
    sprite::hero("hero", hero.class, 0).draw(console, portrait(table));
    page::remark(console, Color::White, &shop::about(lang, items[menu.selected]));
}

/// To the right of a table.
fn portrait(table: Area) -> Area {
    let width = if table.width < 70 { 0 } else { 34 };
    Area { x: table.x + table.width - width, y: table.y + 1, width, height: TALLEST }
}

pub fn kills(console: &mut Console, saved: &Saved, today: Date, menu: Menu) {
    let (body, lang, kinds) = (page::body(console), console.lang, Vec::from_iter(Kind::all()));
    let total: u64 = kinds.iter().map(|&kind| u64::from(saved.kills(today, kind))).sum();
    gotoxy_c(
        console,
        body.x + 1,
        body.y,
        Color::White,
        &lang.fill(text::KILLS_IN_ALL, &[&today, &total]),
    );
    let table = Area { y: body.y + 1, height: body.height - 1, ..body };
    page::table(console, table, menu, &Vec::new(), kinds.len(), |row| {
        let (name, count) = (lang.say(kinds[row].species().name), saved.kills(today, kinds[row]));
        vec![
            (name.into(), 16),
            (count.to_string(), -5),
            (format!(" {}", "|".repeat(count.min(14) as usize)), 15),
        ]
    });
    let species = kinds[menu.selected].species();
    figure(species.id, 0).draw(console, portrait(Area { y: table.y + 1, ..table }));
    let trick = species.trick.map(|trick| text::trick(trick).map(|words| lang.say(words)));
    let trick = trick.map(|[name, does]| lang.fill(text::IN_BREACH, &[&name, &does]));
    page::remark(
        console,
        Color::Grey,
        &format!("{}\n{}", lang.say(species.enters), trick.unwrap_or_default()),
    );
}
