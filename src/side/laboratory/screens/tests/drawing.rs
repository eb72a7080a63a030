use std::collections::BTreeSet;

use tempfile::tempdir;

use super::super::figure::{self, Pose, TALLEST, figure};
use super::super::game::Game;
use super::super::shop::Shop;
use super::super::{Lab, stage, view, words};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Lang;
use crate::common::ui::menu::Menu;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{
    Class, Depth, Kind, Listed, Perk, Prize, Trick, Wing,
};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::rules::numbers::Mode;

fn console(glyphs: Glyphs) -> Console {
    let mut console = Console::new();
    console.glyphs = glyphs;
    console.clear(Area::sized(80, 24));
    console
}

fn with_game(mode: Mode, test: impl FnOnce(Game, &mut Host)) {
    let home = tempdir().unwrap();
    let host = &mut super::start(home.path(), Lang::English).app.host;
    let journey = Journey::new(0, "A".into(), 1, Run::new(mode, Depth::FIRST, Class::Survivor, 1));
    test(Game::new(Lab { save: SaveFile::open(&mut host.home), seed: None }, journey, host), host);
}

#[test]
fn every_monster_class_and_wing_has_a_picture_of_its_own() {
    for glyphs in [Glyphs::Narrow, Glyphs::Ascii] {
        let mut pictures = BTreeSet::new();
        let heroes = Class::ALL.map(|class| figure::hero(class, Pose::Aiming, 0));
        for figure in Kind::all().map(|kind| figure(kind.id, 0)).chain(heroes) {
            let mut console = console(glyphs);
            figure.draw(&mut console, Area::sized(80, 24));
            let text = console.text();
            let rows = text.lines().filter(|row| !row.trim().is_empty()).count() as i32;
            assert!((5..=TALLEST).contains(&rows) && pictures.insert(text.clone()), "{text}");
        }
        for wing in Wing::all() {
            let mut console = console(glyphs);
            figure::backdrop(&mut console, Area::sized(80, 24), wing, 0);
            assert!(pictures.insert(console.text()));
        }
    }
}

#[test]
fn a_monster_moves_when_it_strikes_is_hit_and_falls() {
    for glyphs in [Glyphs::Narrow, Glyphs::Ascii] {
        with_game(Mode::Breach, |mut game, host| {
            let mut seen = BTreeSet::new();
            while game.choice().is_none() {
                game.advance(host);
                let Some(Event::Blow { by, monster_hp, .. }) = game.line().event() else {
                    continue;
                };
                let [struck, at_rest] = [stage::IMPACT + 2, 99].map(|age| {
                    let mut console = console(glyphs);
                    game.age = age;
                    stage::draw(&mut console, Area::sized(80, 10), &game);
                    let rows = console.cells().chunks(80).skip(5);
                    String::from_iter(rows.flat_map(|row| &row[50..]).map(|cell| cell.glyph))
                });
                assert_ne!(struck, at_rest);
                seen.insert((by == Side::Hero, monster_hp == 0));
            }
            assert_eq!(seen.len(), 3);
        });
    }
}

#[test]
fn the_boxes_grow_with_the_window_and_the_star_moves_along_the_map() {
    let star = |game: &Game, window| {
        let mut console = console(Glyphs::Narrow);
        console.clear(window);
        view::draw(&mut console, game, Menu::default());
        assert_eq!(console.cells()[window.width as usize - 1].glyph, '┐');
        console.cells().iter().position(|cell| cell.glyph == '★').unwrap()
    };
    with_game(Mode::Classic, |mut game, host| {
        for (width, height) in [(60, 20), (80, 24), (200, 60)] {
            let before = star(&game, Area::sized(width, height));
            game.cheat(host);
            assert!(star(&game, Area::sized(width, height)) > before);
        }
    });
}

#[test]
fn a_won_breach_takes_five_to_eight_minutes_to_watch() {
    with_game(Mode::Breach, |first, host| {
        let watch = |seed| {
            let run = Run::new(Mode::Breach, Depth::FIRST, Class::Guard, seed);
            let mut game = Game::new(first.lab.clone(), Journey::new(0, "A".into(), 1, run), host);
            let mut ticks = 0;
            while !game.is_finished {
                ticks += game.length();
                game.advance(host);
            }
            (game.journey.run.hero.hp > 0).then_some(ticks / super::TICKS_A_SECOND as i32)
        };
        let seconds = (0..5).find_map(watch).unwrap();
        assert!((300..=480).contains(&seconds), "{seconds} s");
    });
}

#[test]
fn what_cannot_be_afforded_stays_grey_under_the_pointer() {
    with_game(Mode::Classic, |mut game, host| {
        game.cheat(host);
        let mut shop = Shop::new(std::rc::Rc::new(game.into()));
        let colors = [Key::Home, Key::Down].map(|key| {
            let mut console = console(Glyphs::Narrow);
            shop.key(key, host);
            shop.draw(&mut console, &host.settings);
            let (x, y) = console.focus.unwrap();
            (console.cell(x + 2, y).glyph, console.cell(x + 2, y).ink.fore)
        });
        assert_eq!(colors, [('P', Color::Yellow), ('B', Color::DarkGrey)]);
    });
}

#[test]
fn the_words_of_every_choice_fit_their_room_at_80_columns() {
    let glyphs = Glyphs::Narrow;
    for lang in [Lang::English, Lang::Korean] {
        for perk in Perk::all() {
            let about = words::perk(lang, perk);
            figure(perk.icon, 0);
            assert!(
                glyphs.wrap(&about, 22).len() <= 4 && glyphs.width(lang.say(perk.name)) <= 14,
                "{about}"
            );
        }
        for words in Trick::ALL.map(|trick| words::trick(lang, trick)) {
            assert!(glyphs.width(&words) <= 33, "{words}");
        }
        for words in Prize::all().map(|prize| words::prize(lang, prize)) {
            assert!(glyphs.width(&words) <= 17, "{words}");
        }
    }
}
