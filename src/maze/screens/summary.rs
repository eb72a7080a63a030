//! After a cleared round: its time, turns and lives lost.

use super::flow;
use super::mode::Mode;
use super::place::Place;
use super::progress::Win;
use super::session::Session;
use crate::common::console::key::Key;
use crate::common::console::letters::block_letters;
use crate::common::console::{Area, Color, Console, gotoxy_c, page};
use crate::common::help::{GO_ON, Help};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, rounds};

pub struct Summary {
    /// Already moved on to the next round.
    pub session: Session,
    pub win: Win,
}

impl Screen<Place> for Summary {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        flow::after_summary(&self.session, key)
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, win) = (console.lang, &self.win);
        let area = console.page().middle(80, 16);
        block_letters(console, area, "CLEAR", 1, [Color::Cyan, Color::Blue]);
        console.centered(area, area.y + 5, Color::Cyan, console.say(rounds::ROUND_CLEAR));
        let (heading, name) =
            (self.session.heading_of(win.round, lang), stage_name(lang, win.stage.header()));
        console.centered(area, area.y + 7, Color::White, &format!("{heading} · {name}"));

        let against_best = |now: u32, best: Option<u32>, show: &dyn Fn(u32) -> String| match best {
            Some(best) if now < best && self.session.sets_records() => {
                lang.say(rounds::NEW_BEST).into()
            }
            Some(best) => lang.fill(rounds::BEST_IS, &[&show(best)]),
            None => String::new(),
        };
        let time = against_best(win.steps.into(), win.best_steps.map(u32::from), &|steps| {
            seconds(lang, steps)
        });
        let time = if win.is_timed { time } else { lang.say(rounds::UNDONE).into() };
        let turns = against_best(win.turns, win.fewest_turns, &|turns| turns.to_string());
        let against_par = |par| match win.turns {
            turns if turns < par => lang.say(rounds::PAR_BEATEN),
            turns if turns == par => lang.say(rounds::PAR_MET),
            _ => "",
        };
        let rows = [
            Some((rounds::TIME, seconds(lang, win.steps), time)),
            Some((rounds::TURNS, win.turns.to_string(), turns)),
            win.par.map(|par| (rounds::PAR, par.to_string(), against_par(par).into())),
            Some((rounds::LIVES_LOST, win.lives_lost.to_string(), String::new())),
        ];
        let Area { x, .. } = area.middle(26, 1);
        for ((name, value, remark), y) in rows.into_iter().flatten().zip(area.y + 9..) {
            gotoxy_c(console, x, y, Color::Grey, console.say(name));
            page::row(console, x + 12, y, Color::White, &vec![(value, -9)]);
            gotoxy_c(console, x + 24, y, Color::Yellow, &remark);
        }
        if !self.session.sets_records() && self.session.mode != Mode::Tutorial {
            console.centered(
                area,
                area.last_row(),
                Color::DarkGrey,
                console.say(rounds::NO_RECORD),
            );
        }
        let (page, keys) = (console.page(), flow::summary_keys(&self.session, lang));
        console.centered(page, page.last_row(), Color::Grey, &keys);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(rounds::ROUND_CLEAR).keys([GO_ON, help::CHEAT])
    }

    fn keep(&mut self, _: &mut Host) {}
}
