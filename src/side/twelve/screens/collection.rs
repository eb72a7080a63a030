//! The collection: who is owned, all that is known of each, and who is in the line-up.

use super::portraits::{ATTACK_TICKS, Portrait};
use super::{IDLE, MOVING, Save, card, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::text::menus as words;

pub struct Album {
    save: Save,
    menu: Menu,
    /// The ticks left of her attack.
    attack: u32,
    refusal: Option<Text>,
    clock: u32,
}

/// Takes her out of the line-up or puts her in, or says why not.
pub fn toggle(her: usize, absent: &[usize], save: &Save, host: &mut Host) -> Option<Text> {
    let (mut save, mut is_done) = (save.borrow_mut(), false);
    save.change(&mut host.home, |progress| is_done = progress.collection.toggle(her, absent));
    host.sounds.play(if is_done { sounds::PLACE } else { sounds::REFUSAL });
    match save.collection.stars[her] {
        _ if is_done => None,
        0 => Some(words::NOT_OWNED),
        _ => Some(words::TOO_FEW),
    }
}

impl Album {
    pub fn new(save: &Save) -> Album {
        Album { save: save.clone(), menu: Menu::default(), attack: 0, refusal: None, clock: 0 }
    }
}

impl Screen for Album {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        self.refusal = None;
        match key.struck() {
            Key::Esc => return Next::Back,
            Key::Char(' ') => self.refusal = toggle(self.menu.selected, &[], &self.save, host),
            _ if self.menu.steer(key, SIXTEEN).is_some() => {
                self.attack = ATTACK_TICKS;
                host.sounds.play(sounds::STRIKE);
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        (self.attack, self.clock) = (self.attack.saturating_sub(1), self.clock.wrapping_add(1));
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (collection, area) = (&self.save.borrow().collection, card::area(console));
        let (line_up, page) = (collection.line_up(&[]), page::area(console));
        page::heading(console, words::COLLECTION, &[], 0);
        let count = console.fill(words::OWNED, &[&collection.owned().len(), &line_up.len()]);
        console.right_aligned(page.x + page.width - 2, page.y, Color::White, &count);
        for ((her, stars), y) in collection.stars.into_iter().enumerate().zip(area.y + 1..) {
            let row = Area::row(area.x, y, 23);
            let color = self.menu.mark(console, row, her);
            card::line_up_row(console, row, color, her, stars, line_up.contains(&her));
        }

        let (her, x) = (self.menu.selected, area.x + area.width / 2 - 15);
        let (person, stars) = (&CAST[her], collection.stars[her]);
        let portrait = match self.attack {
            0 => Portrait::idle(her, self.clock),
            left => Portrait::attacking(her, ATTACK_TICKS - left),
        };
        card::draw(console, x, area.y, portrait, stars);
        let (color, more) = match stars {
            0 => (Color::DarkGrey, words::NOT_OWNED),
            1 => (Color::DarkGrey, words::HAS_A_SECRET),
            _ => (Color::Magenta, person.secret),
        };
        let text = Area { x: x + 1, y: area.y + 13, width: area.x + area.width - x - 2, height: 6 };
        let lines = [(Color::White, console.say(person.about)), (color, console.say(more))];
        page::paragraphs(console, text, &lines);
        card::parade(console, [&line_up, &[]], self.clock);
        page::remark(console, Color::Red, self.refusal.map_or("", |why| console.say(why)));
        page::keys(console, words::COLLECTION_KEYS);
    }

    fn wants(&self) -> Wants {
        if self.attack > 0 { MOVING } else { IDLE }
    }

    fn help(&self, _: &Settings) -> Help {
        let keys = [help::CHOOSE, words::TOGGLE, words::SEE_ATTACK, help::BACK];
        Help::new(words::COLLECTION).about(words::ABOUT_LINE_UP).about(words::DUPLICATES).keys(keys)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
