//! The first screen.

use super::depths::Depths;
use super::figure::{self, Pose, TALLEST, figure};
use super::game::Game;
use super::pages::Kills;
use super::play::Play;
use super::setup::Setup;
use super::{Lab, help, sounds, words};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::help::Help;
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::catalog::{Class, Depth, Wing};
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::text;

const BANNER_WIDTH: i32 = 61;

pub struct Front {
    lab: Lab,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Continue(&'a Journey),
    New(Mode),
    Kills,
    Back,
}

impl Front {
    pub fn new(lab: Lab) -> Front {
        Front { lab, menu: Menu::default() }
    }

    /// Takes the place of the screen in view, with whatever other windows have saved meanwhile.
    pub fn back_to(lab: &Lab, host: &mut Host) -> Next {
        let mut lab = lab.clone();
        lab.save.refresh(&mut host.home);
        Next::replace(Front::new(lab))
    }
}

fn entries(saved: &Saved) -> Vec<Entry<'_>> {
    let runs = saved.honest.iter().chain(&saved.cheated).map(Entry::Continue);
    runs.chain(Mode::ALL.map(Entry::New)).chain([Entry::Kills, Entry::Back]).collect()
}

impl Screen for Front {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let entry = match key.struck() {
            Key::Esc => Some(Entry::Back),
            CHEAT => Some(Entry::New(Mode::Classic)),
            _ => self.menu.pick(key, &entries(&self.lab.save)).copied(),
        };
        let lab = || self.lab.clone();
        match entry {
            None => Next::Stay,
            Some(Entry::Back) => Next::Back,
            Some(Entry::Kills) => Next::open(Kills::new((*self.lab.save).clone(), host)),
            Some(Entry::New(Mode::Breach)) => Next::replace(Depths::new(lab())),
            Some(Entry::New(mode)) => Next::replace(Setup::new(lab(), mode, Depth::FIRST, host)),
            Some(Entry::Continue(journey)) => {
                host.sounds.hush();
                Next::replace(Play::new(Game::new(lab(), journey.clone(), host)))
            }
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (page, lang, entries) = (page::area(console), console.lang, entries(&self.lab.save));
        let mut y = page.y + i32::from(page.height > 24);
        if page.width > BANNER_WIDTH && page.height > 22 {
            let colors = [Color::Green, Color::DarkGreen];
            block_letters(console, Area { y, ..page }, "LABORATORY", 1, colors);
            y += letters::HEIGHT;
        }
        let motto = format!("{} · {}", lang.say(text::NAME), lang.say(text::TAGLINE));
        console.centered(page, y, Color::Grey, &motto);

        let first_row = page.last_row() - entries.len().max(5) as i32;
        let height = (first_row - 2 - y).max(TALLEST);
        scene(console, Area { y: y + 1, height, ..page }, entries.get(self.menu.selected));
        let x = page.middle(62, 1).x;
        for ((item, &entry), y) in entries.iter().enumerate().zip(first_row..) {
            let color = self.menu.mark(console, Area::row(x, y, 62), item);
            let (label, remark) = label(lang, entry);
            gotoxy_c(console, x + 3, y, color, label);
            let remark = console.glyphs.cut(&remark, page.x + page.width - x - 19);
            gotoxy_c(console, x + 18, y, Color::DarkGrey, &remark);
        }
        page::keys(console, text::MENU_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants { tune: Some(sounds::TUNE), ..Wants::NOTHING }
    }

    fn help(&self, _: &Settings) -> Help {
        help::front()
    }

    fn autosave(&mut self, _: &mut Host) {}
}

/// Each entry has a picture of its own.
fn scene(console: &mut Console, area: Area, entry: Option<&Entry>) {
    let (class, monster, fight) = match entry {
        Some(Entry::Continue(Journey { run, .. })) => {
            (run.hero.class, run.monster.kind.id, run.wins)
        }
        Some(Entry::New(Mode::Breach)) => (Class::Guard, "leech", FIGHTS / 2),
        Some(Entry::Kills) => (Class::Marksman, "eye", 0),
        Some(Entry::Back) => (Class::Chemist, "intern", FIGHTS),
        _ => (Class::Survivor, "ooze", 0),
    };
    figure::backdrop(console, area, Wing::of(fight), 0);
    let floor = Area { height: area.height - i32::from(area.height > TALLEST + 1), ..area };
    figure::hero(class, Pose::Aiming, -18).draw(console, floor);
    figure(monster, 19).draw(console, floor);
}

fn label(lang: Lang, entry: Entry) -> (&'static str, String) {
    match entry {
        Entry::Continue(Journey { name, run, is_cheated, .. }) => {
            let (class, mode) =
                (lang.say(run.hero.class.name), words::mode(lang, run.mode, run.depth));
            let brief = lang.fill(text::RUN_IN_BRIEF, &[name, &class, &mode, &run.hero.level]);
            let cheat =
                if *is_cheated { format!("[{}] ", lang.say(text::CHEATED)) } else { String::new() };
            (lang.say(text::CONTINUE), cheat + &brief)
        }
        Entry::New(mode) => (lang.say(text::mode(mode)), lang.say(text::about_mode(mode)).into()),
        Entry::Kills => (lang.say(text::KILLS), String::new()),
        Entry::Back => (lang.say(text::BACK), String::new()),
    }
}
