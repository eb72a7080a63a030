//! How many of each monster fell today.

use super::portrait;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::utc::Date;
use crate::side::laboratory::rules::catalog::{Kind, Listed};
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::screens::figure::figure;
use crate::side::laboratory::screens::{help, words};
use crate::side::laboratory::text;

/// The page by itself, as the first screen opens it.
pub struct Kills {
    saved: Saved,
    today: Date,
    menu: Menu,
}

impl Kills {
    pub fn new(saved: Saved, host: &Host) -> Kills {
        Kills { saved, today: (host.now)().date, menu: Menu::default() }
    }
}

impl Screen for Kills {
    fn key(&mut self, key: Key, _: &mut Host) -> Next {
        let is_done = self.menu.steer(key, Kind::count()).is_some() || key == Key::Esc;
        if is_done { Next::Back } else { Next::Stay }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, text::NAME, &[text::KILLS], 0);
        draw(console, &self.saved, self.today, self.menu);
        page::keys(console, text::KILLS_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        help::kills()
    }

    fn autosave(&mut self, _: &mut Host) {}
}

pub fn draw(console: &mut Console, saved: &Saved, today: Date, menu: Menu) {
    let (body, lang, kinds) = (page::body(console), console.lang, Vec::from_iter(Kind::all()));
    let total: u64 = kinds.iter().map(|&kind| u64::from(saved.kills(today, kind))).sum();
    let total = lang.fill(text::KILLS_IN_ALL, &[&today, &total]);
    gotoxy_c(console, body.x + 1, body.y, Color::White, &total);
    let table = Area { y: body.y + 1, height: body.height - 1, ..body };
    page::table(console, table, menu, &Vec::new(), kinds.len(), |row| {
        let (name, count) = (lang.say(kinds[row].name), saved.kills(today, kinds[row]));
        let tally = format!(" {}", "|".repeat(count.min(14) as usize));
        vec![(name.into(), 16), (count.to_string(), -5), (tally, 15)]
    });
    let kind = kinds[menu.selected];
    figure(kind.id, 0).draw(console, portrait(Area { y: table.y + 1, ..table }));
    let trick =
        lang.fill(text::IN_BREACH, &[&lang.say(kind.wing.name), &words::trick(lang, kind.trick)]);
    page::remark(console, Color::Grey, &format!("{}\n{trick}", lang.say(kind.enters)));
}
