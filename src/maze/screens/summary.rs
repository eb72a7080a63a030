//! After a cleared round: the patient gets well, above the time, the turns and how the run stands.

use std::sync::Arc;

use super::bedside::{Dose, caption, page_and_zoom, portrait};
use super::bests::{against_best, ahead_or_behind};
use super::legend::maze_help;
use super::place::Place;
use super::share::{COPY, copy};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{GO_ON, Help};
use crate::common::ui::page;
use crate::maze::patients::Patient;
use crate::maze::run::flow::{move_on, start_over};
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::Win;
use crate::maze::run::race::{Margin, Rival};
use crate::maze::run::session::Session;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::records::Timing;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, rounds, sharing};

pub struct Summary {
    /// Already moved on to the next round.
    session: Session,
    win: Win,
    dose: Dose,
    lang: Lang,
}

/// A name, its value, and a remark on that.
type Figure = (Text, String, (Color, String));

impl Summary {
    pub fn new(session: Session, win: Win, lang: Lang) -> Summary {
        let dose = Dose::new(Patient::of(&win.replay.stage), win.fewest_turns.is_none());
        Summary { dose, session, win, lang }
    }

    fn figures(&self, lang: Lang) -> Vec<Figure> {
        let (Summary { win, session, .. }, counts) = (self, self.session.sets_records());
        let remark = |color, words: &str| (color, words.to_string());
        let nothing = || remark(Color::Grey, "");
        let time = match win.best_time {
            Some(best) => {
                against_best(lang, Timing::new(win.steps, win.replay.speed), best, counts)
            }
            None => nothing(),
        };
        let turns = match win.fewest_turns {
            Some(best) if win.turns < best && counts => {
                (Color::Green, lang.fill(rounds::NEW_BEST_BY, &[&(best - win.turns)]))
            }
            Some(best) => (Color::Grey, lang.fill(rounds::BEST_IS, &[&best])),
            None => nothing(),
        };
        let against_par = |par| match win.turns {
            turns if turns < par => remark(Color::Yellow, lang.say(rounds::PAR_BEATEN)),
            turns if turns == par => remark(Color::Yellow, lang.say(rounds::PAR_MET)),
            _ => nothing(),
        };
        let so_far = |(run, best): (Timing, Option<Timing>)| {
            let standing = best.map_or_else(nothing, |best| ahead_or_behind(lang, run, best));
            (rounds::RUN_SO_FAR, seconds(lang, run.steps), standing)
        };
        let figures = [
            Some((rounds::TIME, seconds(lang, win.steps), time)),
            Some((rounds::TURNS, win.turns.to_string(), turns)),
            win.par.map(|par| (rounds::PAR, par.to_string(), against_par(par))),
            (win.lives_lost > 0)
                .then(|| (rounds::LIVES_LOST, win.lives_lost.to_string(), nothing())),
            session.timings().map(so_far),
        ];
        figures.into_iter().flatten().collect()
    }

    fn verdict(&self, lang: Lang) -> Option<(Color, String)> {
        let is_unrecorded = !self.session.sets_records() && self.session.mode != Mode::Tutorial;
        match &self.session.rival {
            Some(rival) => Some(race_result(lang, rival, &self.win)),
            None => is_unrecorded.then(|| (Color::DarkGrey, lang.say(rounds::NO_RECORD).into())),
        }
    }

    fn keys(&self) -> Text {
        match &self.session {
            Session { rival: Some(_), .. } => sharing::AFTER_RACE,
            Session { mode, .. } if mode.is_run() => sharing::AFTER_WIN,
            _ => rounds::GO_ON_OR_AGAIN,
        }
    }
}

fn race_result(lang: Lang, rival: &Rival, win: &Win) -> (Color, String) {
    let by_time = |words, steps: i32| {
        lang.fill(words, &[&seconds(lang, steps.unsigned_abs()), &seconds(lang, rival.steps)])
    };
    match rival.margin(win.steps, win.turns) {
        Margin::Steps(steps @ 1..) => (Color::Green, by_time(sharing::YOU_WIN, steps)),
        Margin::Steps(steps) => (Color::Red, by_time(sharing::GHOST_WINS, steps)),
        Margin::Turns(turns @ 1..) => {
            (Color::Green, lang.fill(sharing::YOU_WIN_ON_TURNS, &[&turns]))
        }
        Margin::Turns(turns) => (Color::Red, lang.fill(sharing::GHOST_WINS_ON_TURNS, &[&-turns])),
        Margin::DeadHeat => (Color::Yellow, lang.say(sharing::DEAD_HEAT).into()),
    }
}

impl Screen<Place> for Summary {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        let session = self.session.clone();
        match key.struck() {
            COPY => copy(&Parcel::Replay(self.win.replay.clone())),
            Key::Char('r') | Key::Backspace if !session.mode.is_run() => {
                let stage = Arc::clone(&self.win.replay.stage);
                Next::Become(Place::Play(start_over(&session, self.win.round), stage))
            }
            CHEAT => move_on(session.without_story()).into(),
            Key::Enter | Key::Esc | Key::Char(' ') => move_on(session).into(),
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.dose.tick(host.settings.text_speed);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, (page, zoom)) = (console.lang, page_and_zoom(console.window()));
        let (figures, verdict) = (self.figures(lang), self.verdict(lang));
        let heading = format!(
            "{} · {} · {}",
            lang.say(rounds::ROUND_CLEAR),
            self.session.heading_of(self.win.round, lang),
            stage_name(lang, self.win.replay.stage.header())
        );
        console.centered(page, page.y, Color::Cyan, &heading);
        // One spare row goes above the keys, and the next few between the parts.
        let picture = self.dose.picture();
        let rows = picture.rows() * zoom + 6 - zoom + (figures.len() + verdict.iter().len()) as i32;
        let gap = |nth| i32::from(page.height - rows - 1 > nth);
        let y = portrait(console, Area { y: page.y + 1 + gap(2), ..page }, &picture, zoom) + gap(0);
        let cure = lang.say(self.dose.patient.cure);
        let top = caption(console, Area { y, ..page }, cure, self.dose.typewriter) + gap(1);

        let Area { x, .. } = page.middle(36, 1);
        for ((name, value, (color, remark)), y) in figures.into_iter().zip(top..) {
            gotoxy_c(console, x, y, Color::Grey, lang.say(name));
            page::row(console, x + 11, y, Color::White, &vec![(value, -9)]);
            gotoxy_c(console, x + 23, y, color, &remark);
        }
        if let Some((color, verdict)) = verdict {
            console.centered(page, page.last_row() - 1, color, &verdict);
        }
        page::centered_keys(console, page, lang.say(self.keys()));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.dose.is_moving(self.lang))
    }

    fn help(&self, _: &Settings) -> Help {
        let again = (!self.session.mode.is_run()).then_some(help::AGAIN);
        let copy = [sharing::COPY_REPLAY_KEY, help::SAVE_COPY];
        maze_help(rounds::ROUND_CLEAR).keys([GO_ON]).keys(again).keys(copy)
    }

    fn autosave(&mut self, _: &mut Host) {}
}
