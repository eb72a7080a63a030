//! After a puzzle: the patient gets well, above the turns against par.

use std::sync::Arc;

use super::{Page, Source};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{BACK, GO_ON, Help};
use crate::common::ui::page;
use crate::maze::patients::Patient;
use crate::maze::puzzle::book::BOOK;
use crate::maze::puzzle::text;
use crate::maze::rules::stage::Stage;
use crate::maze::run::flow::move_on;
use crate::maze::run::session::Session;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::replay::Replay;
use crate::maze::screens::bedside::{Dose, caption, page_and_zoom, portrait};
use crate::maze::screens::place::Place;
use crate::maze::screens::share::{COPY, copy};
use crate::maze::text::help;
use crate::maze::text::phrases::stage_name;

#[derive(Default)]
pub struct Win {
    pub turns: u32,
    pub par: Option<u32>,
    pub keys_told: u32,
    pub fewest_before: Option<u32>,
    pub replay: Option<Replay>,
    pub is_unsaved: bool,
    /// In the book, the next puzzle that is unsolved.
    pub next: Option<usize>,
    pub completes_chapter: bool,
    /// The Daily's result.
    pub share: Option<String>,
}

pub struct Solved {
    pub source: Source,
    stage: Arc<Stage>,
    /// Of the puzzle, though a run has moved on from it.
    heading: String,
    win: Win,
    dose: Dose,
    lang: Lang,
}

impl Solved {
    pub fn new(source: Source, heading: String, stage: Arc<Stage>, win: Win, lang: Lang) -> Solved {
        // A chapter's patient has said it all before.
        let is_first = win.fewest_before.is_none() && !matches!(source, Source::Book(1..));
        let dose = Dose::new(Patient::of(&stage), is_first || win.completes_chapter);
        Solved { source, stage, heading, win, dose, lang }
    }

    fn run(&self) -> Option<&Session> {
        self.source.session().filter(|session| session.mode.is_run())
    }

    fn lines(&self, lang: Lang) -> Vec<(Color, String)> {
        let Win { turns, par, keys_told, fewest_before, .. } = self.win;
        let figures = match par {
            Some(par) => lang.fill(text::TURNS_OF_PAR, &[&turns, &par]),
            None => lang.fill(text::TURNS_ALONE, &[&turns]),
        };
        let verdict = match (par, fewest_before) {
            _ if keys_told > 0 => Some((Color::Grey, lang.say(text::TOLD_IS_NO_BEST).into())),
            (Some(par), _) if turns <= par => Some((Color::Yellow, lang.say(text::PERFECT).into())),
            (_, Some(best)) if turns < best => {
                Some((Color::Green, lang.fill(text::NEW_BEST, &[&(best - turns)])))
            }
            _ => par.map(|par| (Color::Grey, lang.fill(text::FEWER_WILL_DO, &[&(turns - par)]))),
        };
        let rival = self.source.session().and_then(|session| session.rival.as_ref());
        let news = match self.source {
            _ if self.win.is_unsaved => Some((Color::Red, lang.say(text::NOT_SAVED).into())),
            Source::Book(_) if self.win.next.is_none() => {
                Some((Color::Green, lang.say(text::BOOK_DONE).into()))
            }
            _ if self.win.completes_chapter => {
                Some((Color::Green, lang.say(text::CHAPTER_DONE).into()))
            }
            _ => rival.map(|rival| (Color::Cyan, lang.fill(text::RIVAL_TOOK, &[&rival.turns]))),
        };
        [Some((Color::White, figures)), verdict, news].into_iter().flatten().collect()
    }

    fn keys(&self, lang: Lang) -> String {
        let onward = match self.win.next {
            Some(next) => lang
                .fill(text::NEXT_PUZZLE, &[&stage_name(lang, BOOK.puzzles[next].stage.header())]),
            None => lang.say(text::GO_ON).into(),
        };
        let others = if self.run().is_some() { text::COPY_KEY } else { text::SOLVED_KEYS };
        format!("{onward}   {}", lang.say(others))
    }
}

impl Screen<Place> for Solved {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        match (key.struck(), self.run()) {
            (COPY, _) => match (&self.win.share, &self.win.replay) {
                (Some(text), _) => {
                    Next::Stay.with(Effect::Copy { name: "daily".into(), text: text.clone() })
                }
                (None, Some(replay)) => copy(&Parcel::Replay(replay.clone())),
                (None, None) => Next::Stay,
            },
            (Key::Enter | Key::Esc | Key::Char(' ') | CHEAT, Some(run)) => {
                move_on(run.clone()).into()
            }
            (Key::Backspace | Key::Char('r'), None) => {
                Next::Become(Page::Play(self.source.clone(), Arc::clone(&self.stage)).into())
            }
            (Key::Enter | Key::Char(' '), None) => {
                self.win.next.map_or(Next::Back, |next| Next::Become(Page::in_book(next).into()))
            }
            (CHEAT, None) => self.source.skip(),
            (Key::Esc, None) => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.dose.tick(host.settings.text_speed);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (lang, (page, zoom)) = (console.lang, page_and_zoom(console.window()));
        let name = stage_name(lang, self.stage.header());
        let heading = format!("{} · {} · {name}", lang.say(text::SOLVED_HEADING), self.heading);
        console.centered(page, page.y, Color::Cyan, &heading);
        let gap = i32::from(page.height >= 22);
        let y = portrait(
            console,
            Area { y: page.y + 1 + gap * (2 - zoom), ..page },
            &self.dose.picture(),
            zoom,
        );
        let cure = lang.say(self.dose.patient.cure);
        let y = caption(console, Area { y: y + gap, ..page }, cure, self.dose.typewriter) + gap;
        for ((color, line), y) in self.lines(lang).into_iter().zip(y..page.last_row()) {
            console.centered(page, y, color, &line);
        }
        page::centered_keys(console, page, &self.keys(lang));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.dose.is_moving(self.lang))
    }

    fn help(&self, _: &Settings) -> Help {
        let again = self.run().is_none().then_some(("Bksp", text::RESTART));
        Help::new(text::SOLVED_HEADING).keys([GO_ON]).keys(again).keys([
            ("C", text::COPY_RESULT),
            help::SAVE_COPY,
            BACK,
        ])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
