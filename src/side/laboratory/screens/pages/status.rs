//! The hero's numbers and orders, and the perks and rules of a run.

use super::portrait;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Depth, Item};
use crate::side::laboratory::rules::numbers::{EXP_FOR_A_LEVEL, Mode};
use crate::side::laboratory::screens::figure::{self, Pose};
use crate::side::laboratory::screens::words;
use crate::side::laboratory::text;

/// Those that can be in the bag.
pub fn items(mode: Mode) -> Vec<Item> {
    let is_carried = |item: &Item| mode == Mode::Classic || !item.is_permanent();
    Item::found_in(mode).iter().copied().filter(is_carried).collect()
}

pub fn status(console: &mut Console, journey: &Journey, menu: Menu) {
    let (body, lang, run) = (page::body(console), console.lang, &journey.run);
    let hero = &run.hero;
    let numbers = [
        (lang.say(text::LEVEL), hero.level.to_string()),
        ("HP", format!("{}/{}", hero.hp, hero.max_hp)),
        ("ATT", hero.att.to_string()),
        (lang.say(text::GOLD), hero.gold.to_string()),
        ("EXP", format!("{}/{EXP_FOR_A_LEVEL}", hero.exp)),
        ("MP", format!("{}/{}", hero.mp, hero.max_mp())),
        (lang.say(text::ARMOR), hero.armor.to_string()),
        (lang.say(text::POISON), hero.poison.to_string()),
    ];
    let count = if run.mode == Mode::Classic { 6 } else { 8 };
    gotoxy_c(console, body.x + 1, body.y, Color::Yellow, &journey.name);
    let (class, mode) = (lang.say(hero.class.name), words::mode(lang, run.mode, run.depth));
    console.print_c(Color::Grey, &format!("  {class} · {mode}"));
    for ((label, value), place) in numbers.iter().take(count).zip(0..) {
        let x = body.x + 1 + [0, 13, 28, 41][place % 4];
        gotoxy_c(console, x, body.y + 2 + place as i32 / 4, Color::Grey, label);
        console.print_c(Color::White, &format!(" {value}"));
    }
    let skill = words::skill(lang, hero, run.mode).unwrap_or_default();
    let skill = console.glyphs.cut(&skill, body.width - 2);
    gotoxy_c(console, body.x + 1, body.y + 4, Color::Magenta, &skill);

    let items = items(run.mode);
    let columns = |cells: [String; 3]| cells.into_iter().zip([12, -3, 24]).collect();
    let captions =
        [lang.say(text::BAG).into(), String::new(), format!("  {}", lang.say(text::WHEN_USED))];
    let table = Area { y: body.y + 6, height: body.height - 6, ..body };
    page::table(console, table, menu, &columns(captions), items.len(), |row| {
        let item = items[row];
        let count = Some(hero.bag[item]).filter(|&count| count > 0);
        let count = count.map_or(String::new(), |count| format!("×{count}"));
        let order = words::order(lang, run, item, row == menu.selected);
        columns([lang.say(item.name).into(), count, order])
    });
    figure::hero(hero.class, Pose::Aiming, 3).draw(console, portrait(table));
    page::remark(console, Color::White, &words::item(lang, run, items[menu.selected]));
}

fn depths_in_force(run: &Run) -> impl Iterator<Item = Depth> {
    Depth::all().take(run.depth.number().into())
}

pub fn build_rows(run: &Run) -> usize {
    run.hero.perks.iter().count() + depths_in_force(run).count()
}

/// Each perk, and then each depth's rule.
pub fn build(console: &mut Console, run: &Run, menu: Menu) {
    let (body, lang) = (page::body(console), console.lang);
    let perks =
        run.hero.perks.iter().map(|perk| (lang.say(perk.name).into(), words::perk(lang, perk)));
    let rule =
        |depth: Depth| (lang.fill(text::DEPTH, &[&depth.number()]), words::rule(lang, depth));
    let rows: Vec<(String, String)> = perks.chain(depths_in_force(run).map(rule)).collect();
    let caption = if run.hero.perks.is_empty() { lang.say(text::NO_PERKS) } else { "" };
    page::table(console, body, menu, &vec![(caption.into(), body.width - 4)], rows.len(), |row| {
        let (name, about) = rows[row].clone();
        vec![(name, 14), (about, body.width - 19)]
    });
    page::remark(console, Color::White, rows.get(menu.selected).map_or("", |(_, about)| about));
}
