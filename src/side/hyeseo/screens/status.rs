//! The eleven stats, and what a point on each attribute would do to them. Points can be taken back
//! until the page is closed.

use std::cell::RefCell;
use std::rc::Rc;

use super::PAGE;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::hero::{Attribute, Hero, Item, KNACK_POINTS};
use crate::side::hyeseo::text::{self, status as words};

pub struct Status {
    game: Rc<RefCell<Game>>,
    /// The points that will be spent when the page is closed.
    draft: Vec<Attribute>,
    menu: Menu,
}

impl Status {
    pub fn new(game: Rc<RefCell<Game>>) -> Status {
        Status { game, draft: Vec::new(), menu: Menu::default() }
    }

    /// The game as it will be.
    fn drafted(&self) -> Game {
        let mut game = self.game.borrow().clone();
        self.draft.iter().for_each(|&attribute| _ = act(&mut game, Action::Spend(attribute)));
        game
    }

    fn draw_attributes(&self, console: &mut Console, area: Area, game: &Game) {
        let (hero, Area { x, y, .. }) = (&game.hero, area);
        let color = if hero.unspent > 0 { Color::Yellow } else { Color::Grey };
        gotoxy_c(console, x, y, color, &console.fill(words::TO_SPEND, &[&hero.unspent]));
        for ((item, attribute), y) in Attribute::ALL.into_iter().enumerate().zip(y + 2..) {
            let color = self.menu.mark(console, Area::row(x, y, area.width), item);
            let about = words::attribute(attribute);
            gotoxy_c(console, x + 3, y, color, console.say(about.name));
            let is_karma = attribute == Attribute::Karma;
            let points = if is_karma { game.karma() } else { hero.points[item] };
            gotoxy_c(console, x + 10, y, color, &format!("{points:>2}"));
            match self.draft.iter().filter(|&&drafted| drafted == attribute).count() {
                0 => {}
                count => console.print_c(Color::Green, &format!(" +{count}")),
            }
            let (color, knack) = match KNACK_POINTS.saturating_sub(hero.points[item]) {
                _ if is_karma => (Color::DarkCyan, console.say(about.knack).into()),
                0 => (Color::Cyan, console.say(about.knack).into()),
                _ => (
                    Color::DarkGrey,
                    console.fill(words::KNACK_AT, &[&console.say(about.knack), &KNACK_POINTS]),
                ),
            };
            gotoxy_c(console, x + 17, y, color, &knack);
        }
        let experience =
            console.fill(words::EXPERIENCE, &[&hero.experience, &hero.next_level_at()]);
        gotoxy_c(console, x, y + 10, Color::Grey, &experience);
    }
}

/// In the order of [`words::STATS`], and then what a spell costs.
fn figures(hero: &Hero) -> [String; 12] {
    let stats = hero.stats();
    let percent = |chance: u32| format!("{chance}%");
    [
        stats.level.to_string(),
        stats.max_hp.to_string(),
        stats.hp.to_string(),
        stats.max_stamina.to_string(),
        stats.stamina.to_string(),
        stats.striking_power.to_string(),
        stats.defensive_power.to_string(),
        percent(stats.critical),
        percent(stats.item_drop),
        stats.move_speed.to_string(),
        stats.attack_speed.to_string(),
        hero.spell_cost().to_string(),
    ]
}

impl Screen for Status {
    fn key(&mut self, key: Key, _: &mut Host) -> Next {
        let (key, selected) = (key.struck(), Attribute::ALL[self.menu.selected]);
        match key.or_arrow() {
            Key::Esc | Key::Char('c') => {
                self.game.replace(self.drafted());
                return Next::Back;
            }
            Key::Left | Key::Backspace | Key::Char('-') => {
                if let Some(last) = self.draft.iter().rposition(|&drafted| drafted == selected) {
                    self.draft.remove(last);
                }
            }
            Key::Enter | Key::Right | Key::Char('+') if self.drafted().hero.can_raise(selected) => {
                self.draft.push(selected)
            }
            _ => _ = self.menu.pick(key, &Attribute::ALL),
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, words::STATUS, &[], 0);
        page::keys(console, words::KEYS);
        let (game, body) = (self.drafted(), page::body(console));
        let body = Area { height: body.height + 2, ..body }.inset(1, (body.height - 19).min(1));
        let right = body.x + (body.width / 2).max(42);
        self.draw_attributes(console, Area { width: right - body.x - 2, ..body }, &game);

        let (attribute, mut raised) = (Attribute::ALL[self.menu.selected], game.hero);
        raised.raise(attribute);
        let changes = figures(&game.hero).into_iter().zip(figures(&raised));
        let names = words::STATS.into_iter().chain([words::SPELL_COST]);
        for ((name, (now, then)), y) in names.zip(changes).zip(body.y..) {
            let color = if now == then { Color::Grey } else { Color::White };
            gotoxy_c(console, right, y, color, console.say(name));
            gotoxy_c(console, right + 18, y, color, &format!("{now:>5}"));
            if now != then {
                console.print_c(Color::Green, &format!("  → {then}"));
            }
        }
        let about = words::attribute(attribute);
        let knack = format!("{}: {}", console.say(about.knack), console.say(about.how));
        let lines = [(Color::White, console.say(about.why).to_string()), (Color::Cyan, knack)];
        page::paragraphs(console, Area { y: body.y + 13, height: 5, ..body }, &lines);
        for (item, y) in Item::ALL.into_iter().zip(body.y + 18..) {
            let name =
                format!("{} ×{}", console.say(text::item(item)), game.hero.bag[item as usize]);
            gotoxy_c(console, body.x, y, Color::Grey, &name);
            gotoxy_c(console, body.x + 14, y, Color::DarkGrey, console.say(text::item_use(item)));
        }
    }

    fn wants(&self) -> Wants {
        PAGE
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(words::STATUS).keys([help::CHOOSE]).keys(words::HELP_KEYS)
    }

    /// Points that are not yet spent stay hers.
    fn autosave(&mut self, _: &mut Host) {}
}
