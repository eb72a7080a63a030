//! The eleven stats, and what a point on each attribute would do to them.

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::hyeseo::rules::hero::{Attribute, Hero, Item};
use crate::side::hyeseo::text;

pub fn choose(menu: &mut Menu, key: Key) -> Option<Attribute> {
    menu.steer(key, Attribute::ALL.len()).map(|chosen| Attribute::ALL[chosen])
}

/// In the order of [`text::STATS`].
fn figures(hero: &Hero) -> [String; 11] {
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
    ]
}

pub fn draw(console: &mut Console, hero: &Hero, menu: Menu) {
    page::heading(console, text::STATUS, &[], 0);
    let body = page::body(console);
    let (left, right, top) = (body.x + 2, body.x + 40, body.y + 1);
    let color = if hero.unspent > 0 { Color::Yellow } else { Color::Grey };
    gotoxy_c(console, left, top, color, &console.fill(text::TO_SPEND, &[&hero.unspent]));
    for ((item, attribute), y) in Attribute::ALL.into_iter().enumerate().zip(top + 2..) {
        let color = menu.mark(console, Area::row(left, y, 30), item);
        gotoxy_c(console, left + 3, y, color, console.say(text::attribute(attribute).0));
        gotoxy_c(console, left + 12, y, color, &format!("{:>2}", hero.points[item]));
    }
    let experience = console.fill(text::EXPERIENCE, &[&hero.experience, &hero.next_level_at()]);
    gotoxy_c(console, left, top + 10, Color::Grey, &experience);

    let attribute = Attribute::ALL[menu.selected];
    let mut raised = hero.clone();
    raised.raise(attribute);
    let changes = figures(hero).into_iter().zip(figures(&raised));
    for ((name, (now, then)), y) in text::STATS.into_iter().zip(changes).zip(top..) {
        let color = if now == then { Color::Grey } else { Color::White };
        gotoxy_c(console, right, y, color, console.say(name));
        gotoxy_c(console, right + 16, y, color, &format!("{now:>5}"));
        if now != then {
            console.print_c(Color::Green, &format!("  → {then}"));
        }
    }
    for (item, y) in Item::ALL.into_iter().zip(top + 13..) {
        let name = format!("{} ×{}", console.say(text::item(item)), hero.bag[item as usize]);
        gotoxy_c(console, left, y, Color::Grey, &name);
        gotoxy_c(console, left + 14, y, Color::DarkGrey, console.say(text::item_use(item)));
    }
    page::remark(console, Color::White, console.say(text::attribute(attribute).1));
    page::keys(console, text::STATUS_KEYS);
}
