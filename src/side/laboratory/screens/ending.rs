//! The last page of a run, won or lost.

use super::sprite::{self, Figure, figure};
use super::{Onward, view};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::ui::letters::{self, block_letters};
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::Phase;
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::saves::sets_a_record;
use crate::side::laboratory::text;

const WORDS_HEIGHT: i32 = 6;

pub fn key(key: Key, journey: &Journey) -> Onward {
    match key {
        Key::Enter | Key::Esc => Onward::Front,
        Key::Char('r') => Onward::Again(Box::new(journey.clone())),
        _ => Onward::Stay,
    }
}

pub fn draw(console: &mut Console, journey: &Journey) {
    let (page, lang, run) = (console.page(), console.lang, &journey.run);
    let (hero, name, is_won) = (&run.hero, &journey.name, run.phase == Phase::Won);
    let class = lang.say(hero.class.calling().name);
    let y = page.y + 1 + letters::HEIGHT;
    let scene = Area { y, height: page.last_row() - WORDS_HEIGHT - y, ..page };
    let banner = Area { y: page.y + 1, ..page };
    let (heading, outcome) = if is_won {
        block_letters(console, banner, "THE END", 1, [Color::Yellow, Color::DarkYellow]);
        figure("dawn", 0).draw(console, scene);
        Figure { lift: 2, ..sprite::hero("hero-unarmed", hero.class, -28) }.draw(console, scene);
        (text::THE_END, lang.fill(text::ESCAPED, &[name, &class, &hero.hp]))
    } else {
        let species = run.monster.kind.species();
        block_letters(console, banner, "GAME OVER", 1, [Color::Red, Color::DarkRed]);
        sprite::hero("hero-lying", hero.class, -16).draw(console, scene);
        figure(species.id, 14).draw(console, scene);
        let (monster, fight) = (lang.say(species.name), run.wins + 1);
        (text::GAME_OVER, lang.fill(text::FELL, &[name, &class, &monster, &fight, &(FIGHTS + 1)]))
    };
    let mode = lang.say(text::mode(run.mode));
    let numbers = lang.fill(text::RUN_IN_NUMBERS, &[&mode, &hero.level, &hero.att, &journey.seed]);
    let remark = match run.mode {
        _ if journey.is_cheated => lang.say(text::NO_RECORD),
        _ if !sets_a_record(journey) => lang.say(text::AUTO_RECORD),
        Mode::Classic => lang.say(text::TRY_BREACH),
        Mode::Breach => "",
    };
    let mut rows = vec![(Color::Yellow, lang.say(heading))];
    rows.extend(
        console.glyphs.wrap(&outcome, page.width).into_iter().map(|row| (Color::White, row)),
    );
    rows.extend([(Color::Grey, numbers.as_str()), (Color::Cyan, remark)]);
    for ((color, row), y) in rows.into_iter().zip(scene.last_row() + 2..) {
        console.centered(page, y, color, row);
    }
    view::keys(console, text::END_KEYS);
}
