//! The first screen.

use super::Onward;
use super::sprite::{self, TALLEST, figure};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::catalog::Class;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::text;

const BANNER_WIDTH: i32 = 61;

#[derive(Clone, Copy)]
enum Entry<'a> {
    Continue(&'a Journey),
    New(Mode),
    Kills,
    Back,
}

fn entries(saved: &Saved) -> Vec<Entry<'_>> {
    let runs = saved.honest.iter().chain(&saved.cheated).map(Entry::Continue);
    runs.chain(Mode::ALL.map(Entry::New)).chain([Entry::Kills, Entry::Back]).collect()
}

pub fn key(menu: &mut Menu, key: Key, saved: &Saved) -> Onward {
    let entries = entries(saved);
    match menu.steer(key, entries.len()).map(|row| entries[row]) {
        Some(Entry::Continue(journey)) => Onward::Play(Box::new(journey.clone())),
        Some(Entry::New(mode)) => Onward::Setup(mode),
        Some(Entry::Kills) => Onward::Kills,
        Some(Entry::Back) => Onward::Out,
        None if key == Key::Esc => Onward::Out,
        None if key.struck() == CHEAT => Onward::Setup(Mode::Classic),
        None => Onward::Stay,
    }
}

pub fn draw(console: &mut Console, menu: Menu, saved: &Saved) {
    let (page, lang, entries) = (console.page(), console.lang, entries(saved));
    let mut y = page.y + 1;
    if page.width > BANNER_WIDTH && page.height > 22 {
        block_letters(
            console,
            Area { y, ..page },
            "LABORATORY",
            1,
            [Color::Green, Color::DarkGreen],
        );
        y += letters::HEIGHT;
    }
    let motto = format!("{} · {}", lang.say(text::NAME), lang.say(text::TAGLINE));
    console.centered(page, y, Color::Grey, &motto);

    let first_row = page.last_row() - entries.len().max(5) as i32;
    let height = (first_row - 2 - y).max(TALLEST);
    let scene = Area { y: y + 1, height, ..page };
    let monster = match entries.get(menu.selected) {
        Some(Entry::Continue(journey)) => journey.run.monster.kind.species().id,
        Some(Entry::New(Mode::Breach)) => "ape",
        Some(Entry::Kills) => "eye",
        Some(Entry::Back) => "intern",
        _ => "ooze",
    };
    for figure in
        [figure("broken-tank", -2), sprite::hero("hero", Class::Survivor, -21), figure(monster, 19)]
    {
        figure.draw(console, scene);
    }
    let x = page.middle(58, 1).x;
    for ((row, &entry), y) in entries.iter().enumerate().zip(first_row..) {
        let (color, (label, remark)) =
            (menu.mark(console, Area::row(x, y, 24), row), words(lang, entry));
        gotoxy_c(console, x + 3, y, color, label);
        gotoxy_c(
            console,
            x + 18,
            y,
            Color::DarkGrey,
            &console.glyphs.cut(&remark, page.x + page.width - x - 19),
        );
    }
    page::keys(console, text::MENU_KEYS);
}

fn words(lang: Lang, entry: Entry) -> (&'static str, String) {
    match entry {
        Entry::Continue(Journey { name, run, is_cheated, .. }) => {
            let (class, mode) =
                (lang.say(run.hero.class.calling().name), lang.say(text::mode(run.mode)));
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
