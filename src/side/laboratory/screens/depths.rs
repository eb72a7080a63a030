//! Choosing one of Breach's depths, with each class's record at each.

use super::front::Front;
use super::setup::Setup;
use super::{Lab, help, sounds, words};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::rules::catalog::{Class, Depth};
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::text;

const NAME_WIDTH: i32 = 15;

pub struct Depths {
    lab: Lab,
    menu: Menu,
}

impl Depths {
    /// The pointer starts on the deepest that is open.
    pub fn new(lab: Lab) -> Depths {
        let selected = usize::from(lab.save.deepest_open().number()) - 1;
        Depths { lab, menu: Menu::at(selected) }
    }

    fn records(&self, console: &Console, depth: Depth) -> [String; Class::ALL.len()] {
        Class::ALL.map(|class| match self.lab.save.record(Mode::Breach, depth, class) {
            _ if depth > self.lab.save.deepest_open() => console.say(text::SHUT).into(),
            Some(record) if record.escapes > 0 => {
                console.fill(text::WON_OF, &[&record.escapes, &record.runs])
            }
            Some(record) => console.fill(text::REACHED, &[&record.furthest]),
            None => "-".into(),
        })
    }
}

impl Screen for Depths {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let chosen = match key.struck() {
            Key::Esc => return Front::back_to(&self.lab, host),
            CHEAT => Some(Depth::FIRST),
            _ => self.menu.pick(key, &Vec::from_iter(Depth::all())).copied(),
        };
        match chosen {
            Some(depth) if depth <= self.lab.save.deepest_open() => {
                return Next::replace(Setup::new(self.lab.clone(), Mode::Breach, depth, host));
            }
            Some(_) => host.sounds.play(sounds::REFUSED),
            None => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, text::NAME, &[text::mode(Mode::Breach)], 0);
        let (body, lang, deepest) =
            (page::body(console), console.lang, self.lab.save.deepest_open());
        let stride = if body.height < 18 { 2 } else { 3 };
        let area = body.inset(1, 0).middle(76, 5 * stride + 2);
        let column = (area.width - NAME_WIDTH - 3) / Class::ALL.len() as i32 - 1;
        let row = |name: String, cells: [String; 4]| {
            [(name, NAME_WIDTH)].into_iter().chain(cells.map(|cell| (cell, column))).collect()
        };
        let classes = Class::ALL.map(|class| lang.say(class.name).into());
        page::row(
            console,
            area.x + 3,
            area.y,
            Color::Cyan,
            &row(lang.say(text::DEPTHS).into(), classes),
        );
        for (item, depth) in Depth::all().enumerate() {
            let y = area.y + 2 + item as i32 * stride;
            let color = self.menu.mark(console, Area { y, height: 2, ..area }, item);
            let [color, quiet] =
                if depth > deepest { [Color::DarkGrey; 2] } else { [color, Color::Grey] };
            let name = format!("{} {}", depth.number(), lang.say(depth.name));
            page::row(console, area.x + 3, y, color, &row(name, self.records(console, depth)));
            let rule = console.glyphs.cut(&words::rule(lang, depth), area.width - 5);
            gotoxy_c(console, area.x + 5, y + 1, quiet, &rule);
        }
        let remark = match self.menu.selected < deepest.number().into() {
            true => lang.say(text::HOW_DEEP).into(),
            false => lang.fill(text::LOCKED, &[&self.menu.selected]),
        };
        page::remark(console, Color::White, &remark);
        page::keys(console, text::MENU_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        help::depths()
    }

    fn autosave(&mut self, _: &mut Host) {}
}
