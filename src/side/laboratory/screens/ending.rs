//! The last page of a run, won or lost.

use super::figure::{self, Figure, Pose, TALLEST, figure};
use super::front::Front;
use super::game::{Game, Shared};
use super::pages::{Pages, Tab};
use super::setup::Setup;
use super::{help, view, words};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::Help;
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::page;
use crate::side::laboratory::rules::catalog::{Item, Wing};
use crate::side::laboratory::rules::loss::{Loss, Remedy};
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::rules::{Phase, Run};
use crate::side::laboratory::saves::sets_a_record;
use crate::side::laboratory::text;

const LABEL_WIDTH: i32 = 11;

pub struct Ending {
    game: Shared,
    /// The run as its last fight began, and why that was lost.
    loss: Option<(Run, Loss)>,
}

impl Ending {
    pub fn new(game: Shared) -> Ending {
        let loss = game.borrow().journey.loss().map(|(before, loss)| (before.clone(), loss));
        Ending { game, loss }
    }
}

impl Screen for Ending {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let game = self.game.borrow();
        match (key.struck(), Tab::opened_by(key.struck(), game.journey.run.mode)) {
            (_, Some(tab)) => Next::open(Pages::new(self.game.clone(), tab, host)),
            (Key::Enter | Key::Esc, _) => Front::back_to(&game.lab, host),
            (Key::Char('r'), _) => {
                Next::replace(Setup::again(game.lab.clone(), &game.journey, host))
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        Next::Stay
    }

    /// The words come first, then the picture, and the large letters if there is still room.
    fn draw(&self, console: &mut Console, _: &Settings) {
        let (game, page, lang) = (self.game.borrow(), page::area(console), console.lang);
        let (run, glyphs) = (&game.journey.run, console.glyphs);
        let room = page.middle(92, page.height).inset(1, 0);
        let summary = summary(lang, &game);
        let summary = summary.iter().flat_map(|(color, words)| {
            glyphs.wrap(words, room.width).into_iter().map(|row| (*color, row))
        });
        let reasons = self.loss.as_ref().map(|(before, loss)| explanation(lang, before, run, loss));
        let reasons = reasons.iter().flatten().flat_map(|(label, words)| {
            let labels = [lang.say(*label)].into_iter().chain(std::iter::repeat(""));
            labels.zip(glyphs.wrap(words, room.width - LABEL_WIDTH))
        });
        let (summary, reasons) = (Vec::from_iter(summary), Vec::from_iter(reasons));
        let height = summary.len() + reasons.len() + usize::from(!reasons.is_empty());
        let y = page.last_row() - 1 - height as i32;
        picture(console, Area { height: y - 1 - page.y, ..page }, run);
        for ((color, row), y) in summary.iter().zip(y..) {
            console.centered(page, y, *color, row);
        }
        for ((label, row), y) in reasons.iter().zip(y + summary.len() as i32 + 1..) {
            gotoxy_c(console, room.x, y, Color::Cyan, label);
            gotoxy_c(console, room.x + LABEL_WIDTH, y, Color::White, row);
        }
        view::keys(console, text::END_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING.deciding_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        help::ending()
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn picture(console: &mut Console, mut area: Area, run: &Run) {
    let is_won = run.phase == Phase::Won;
    if area.height > TALLEST + letters::HEIGHT {
        let (words, colors) = match is_won {
            true => ("THE END", [Color::Yellow, Color::DarkYellow]),
            false => ("GAME OVER", [Color::Red, Color::DarkRed]),
        };
        block_letters(console, area, words, 1, colors);
        area = Area {
            y: area.y + letters::HEIGHT + 1,
            height: area.height - letters::HEIGHT - 1,
            ..area
        };
    }
    if area.height < TALLEST {
    } else if is_won {
        figure::dawn(console, area);
        let lift = 2 * i32::from(area.height > TALLEST);
        Figure { lift, ..figure::hero(run.hero.class, Pose::Unarmed, -22) }.draw(console, area);
    } else {
        figure::backdrop(console, area, Wing::of(run.wins), 0);
        figure::hero(run.hero.class, Pose::Lying, -18).draw(console, area);
        figure(run.monster.kind.id, 16).draw(console, area);
    }
}

fn summary(lang: Lang, game: &Game) -> Vec<(Color, String)> {
    let (journey, run) = (&game.journey, &game.journey.run);
    let (hero, name, is_won) = (&run.hero, &journey.name, run.phase == Phase::Won);
    let (class, monster) = (lang.say(hero.class.name), lang.say(run.monster.kind.name));
    let outcome = match is_won {
        true => lang.fill(text::ESCAPED, &[name, &class, &hero.hp]),
        false => lang.fill(text::FELL, &[name, &class, &monster, &(run.wins + 1), &(FIGHTS + 1)]),
    };
    let mode = words::mode(lang, run.mode, run.depth);
    let numbers = lang.fill(text::RUN_IN_NUMBERS, &[&mode, &hero.level, &hero.att, &journey.seed]);
    let perks =
        Vec::from_iter(hero.perks.iter().filter(|_| is_won).map(|perk| lang.say(perk.name)));
    let remark = match (run.mode, game.opened) {
        _ if journey.is_cheated => lang.say(text::NO_RECORD).into(),
        _ if !sets_a_record(journey) => lang.say(text::AUTO_RECORD).into(),
        _ if !game.lab.save.is_saved() => lang.say(text::RECORD_NOT_SAVED).into(),
        (Mode::Classic, _) => lang.say(text::TRY_BREACH).into(),
        (_, Some(depth)) => lang.fill(text::OPENED, &[&depth.number(), &words::rule(lang, depth)]),
        _ if is_won && run.depth.next().is_none() => lang.say(text::ALL_DEPTHS).into(),
        _ => String::new(),
    };
    let rows = [
        (Color::Yellow, lang.say(if is_won { text::THE_END } else { text::GAME_OVER }).into()),
        (Color::White, outcome),
        (Color::Grey, numbers),
        (Color::Orange, perks.join(", ")),
        (Color::Cyan, remark),
    ];
    rows.into_iter().filter(|(_, words)| !words.is_empty()).collect()
}

/// How near it was, what ran out, and what would have answered it.
fn explanation(lang: Lang, before: &Run, after: &Run, loss: &Loss) -> [(Text, String); 3] {
    let near = if loss.shots <= 1 { text::ONE_SHOT_SHORT } else { text::SHOTS_SHORT };
    let has_medicine = |run: &Run| run.hero.bag.kinds().any(Item::heals);
    let mut ran_out = vec![lang.fill(text::CAME_IN, &[&before.hero.hp, &before.hero.max_hp])];
    ran_out.push(match loss.healing_ran_out {
        Some(round) => lang.fill(text::HEALING_RAN_OUT, &[&round]),
        None if has_medicine(after) => lang.say(text::HEALING_UNUSED).into(),
        None if has_medicine(before) => lang.say(text::HEALING_TAKEN).into(),
        None => lang.say(text::NO_HEALING).into(),
    });
    ran_out.extend(loss.mp_ran_out.map(|round| {
        lang.fill(if round == 0 { text::NO_MP } else { text::MP_RAN_OUT }, &[&round])
    }));
    let name = |item: Item| lang.say(item.name);
    let remedy = match loss.remedy {
        Some((Remedy::Order(item, order), hp)) => {
            lang.fill(text::WITH_ORDER, &[&name(item), &lang.say(text::order(item, order)), &hp])
        }
        Some((Remedy::Items(item, None), hp)) => {
            lang.fill(text::WITH_ITEM, &[&name(item), &item.price, &hp])
        }
        Some((Remedy::Items(item, Some(other)), hp)) => {
            lang.fill(text::WITH_ITEMS, &[&name(item), &name(other), &hp])
        }
        Some((Remedy::FullHp, hp)) => lang.fill(text::WITH_FULL_HP, &[&hp]),
        None => lang.say(text::NO_REMEDY).into(),
    };
    let unanswered = after.monster.trick.map(|trick| {
        lang.fill(text::UNANSWERED, &[&name(trick.answer), &lang.say(trick.name)]) + " "
    });
    [
        (text::HOW_NEAR, lang.fill(near, &[&loss.monster_hp, &loss.rounds, &loss.shots])),
        (text::RAN_OUT, ran_out.join(" ")),
        (text::THE_ANSWER, unanswered.unwrap_or_default() + &remedy),
    ]
}
