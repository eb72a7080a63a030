//! After a cleared round: the patient gets well, above the time, turns and lives lost.

use std::sync::Arc;

use super::bedside::{Dose, caption, page_and_zoom, portrait};
use super::flow;
use super::legend::maze_help;
use super::place::Place;
use super::share::{COPY, RACE, copy};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{GO_ON, Help};
use crate::common::ui::page;
use crate::maze::patients::Patient;
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::Win;
use crate::maze::run::session::Session;
use crate::maze::saves::parcel::Parcel;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, rounds, sharing};

pub struct Summary {
    /// Already moved on to the next round.
    session: Session,
    win: Win,
    dose: Dose,
}

impl Summary {
    pub fn new(session: Session, win: Win) -> Summary {
        Summary { dose: Dose { patient: Patient::of(&win.stage), ticks: 0 }, session, win }
    }

    fn draw_figures(&self, console: &mut Console, area: Area) {
        let (lang, win) = (console.lang, &self.win);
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
        for ((name, value, remark), y) in rows.into_iter().flatten().zip(area.y..) {
            gotoxy_c(console, x, y, Color::Grey, console.say(name));
            page::row(console, x + 12, y, Color::White, &vec![(value, -9)]);
            gotoxy_c(console, x + 24, y, Color::Yellow, &remark);
        }
    }
}

impl Screen<Place> for Summary {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        match key.struck() {
            COPY => copy(&Parcel::Replay(self.win.replay.clone())),
            RACE if self.session.rival.is_some() => {
                let mut rematch = Session::new(self.session.mode.clone(), 0);
                rematch.rival = self.session.rival.clone();
                Next::Become(Place::Play(rematch, Arc::clone(&self.win.stage)))
            }
            _ => flow::after_summary(&self.session, key),
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        self.dose.ticks += u16::from(!self.dose.is_over());
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, (page, zoom)) = (console.lang, page_and_zoom(console));
        // A low window has no blank rows to spare.
        let gap = i32::from(page.height >= 23);
        let heading = format!(
            "{} · {} · {}",
            lang.say(rounds::ROUND_CLEAR),
            self.session.heading_of(self.win.round, lang),
            stage_name(lang, self.win.stage.header())
        );
        console.centered(page, page.y, Color::Cyan, &heading);
        let y =
            portrait(console, Area { y: page.y + 1 + gap, ..page }, &self.dose.art(), zoom) + gap;
        caption(
            console,
            page,
            y,
            Color::White,
            lang.say(self.dose.patient.cure),
            self.dose.typed(),
        );
        self.draw_figures(console, Area { y: y + 3 + gap, ..page });

        if let Some(rival) = &self.session.rival {
            let (color, result) = rival.result(lang, self.win.steps, self.win.turns);
            console.centered(page, page.last_row() - 1, color, &result);
        } else if !self.session.sets_records() && self.session.mode != Mode::Tutorial {
            console.centered(
                page,
                page.last_row() - 1,
                Color::DarkGrey,
                lang.say(rounds::NO_RECORD),
            );
        }
        console.centered(
            page,
            page.last_row(),
            Color::Grey,
            &flow::summary_keys(&self.session, lang),
        );
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(!self.dose.is_over())
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::ROUND_CLEAR).keys([GO_ON, sharing::COPY_REPLAY_KEY, help::CHEAT])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
