//! A match on the screen: choosing a move, watching the clash, and waiting for the other side.

mod aim;
mod boards;
mod panel;
mod show;

use super::widgets::{Question, is_onward};
use super::{IDLE, MOVING, Save, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::Wants;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::side::twelve::opponent::{Skill, Style};
use crate::side::twelve::rules::board::{Cell, Cells, Side};
use crate::side::twelve::rules::duel::Outcome;
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::text::bout as words;
use crate::side::twelve::transcript::Pace;
use show::{Beat, Show};

/// Who plays O.
#[derive(Clone, Copy)]
pub enum Rival {
    Person,
    Computer(Skill, Style),
    /// Plays her hand from left to right, on these cells.
    Tutor(&'static [&'static str]),
}

/// What a key has asked of the page that the match is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Stay,
    Leave,
    StartAgain,
    Cheat,
    Finished(Verdict),
}

enum Phase {
    /// Between two people, the hand stays hidden until its owner asks for it.
    Handover,
    Placing,
    Thinking(Job<(usize, Cell)>),
    Showing(Show),
    Over(Outcome),
}

/// How the cursor came to be where it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Nothing has been chosen this turn, so an Enter that was meant for the clash makes no move.
    Resting,
    Keys,
    Hover,
    /// The button is down, and letting it go here makes the move.
    Pressed,
}

pub struct Bout {
    pub table: Table,
    rival: Rival,
    pub rival_name: Text,
    pub has_gate: bool,
    pub earns_tickets: bool,
    /// In the lesson, the one move that is allowed.
    pub wanted: Option<(usize, Cell)>,
    phase: Phase,
    slot: usize,
    cursor: Cell,
    aim: Aim,
    last_clash: Vec<Beat>,
    /// Who placed last, and where: a side can end one turn and begin the next.
    latest: (Side, Cells),
    refusal: Option<Text>,
    pause: Option<Question>,
}

impl Bout {
    pub fn new(table: Table, rival: Rival) -> Bout {
        let mut bout = Bout {
            table,
            rival,
            rival_name: match rival {
                Rival::Computer(Skill::Level(level), _) => words::LEVELS[level as usize],
                _ => words::SECOND_PLAYER,
            },
            has_gate: false,
            earns_tickets: false,
            wanted: None,
            phase: Phase::Placing,
            slot: 0,
            cursor: Cell::FIRST,
            aim: Aim::Resting,
            last_clash: Vec::new(),
            latest: (Side::X, Cells::NONE),
            refusal: None,
            pause: None,
        };
        bout.phase = bout.next_phase();
        bout
    }

    pub fn is_placing(&self) -> bool {
        matches!(self.phase, Phase::Placing) && self.pause.is_none()
    }

    /// Of the move that is being aimed.
    fn forecast(&self) -> Option<Forecast> {
        Forecast::of(&self.table, (self.slot, self.cursor)).filter(|_| self.aim != Aim::Resting)
    }

    fn next_phase(&self) -> Phase {
        let Some(view) = self.table.view() else {
            return Phase::Over(self.table.duel.outcome().unwrap_or(Outcome::Drawn));
        };
        match (self.rival, view.side) {
            (Rival::Person, _) => Phase::Handover,
            (_, Side::X) => Phase::Placing,
            (Rival::Computer(level, style), Side::O) => {
                Phase::Thinking(Job::start(move |_| level.choose(&view, style)))
            }
            (Rival::Tutor(cells), Side::O) => {
                let (slot, cell) = (view.turn - 1, Cell::named(cells[view.turn - 1]));
                Phase::Thinking(Job::start(move |_| (slot, cell.unwrap_or(Cell::FIRST))))
            }
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        let was_replay = matches!(&self.phase, Phase::Showing(show) if show.is_replay);
        self.phase = if was_replay && self.table.view().is_some() {
            Phase::Placing
        } else {
            self.next_phase()
        };
        if matches!(self.phase, Phase::Over(_)) {
            host.held_keys.start_ignoring();
        }
        match (&self.phase, self.rival) {
            (Phase::Over(Outcome::Won(Side::X)), _)
            | (Phase::Over(Outcome::Won(_)), Rival::Person) => host.sounds.play(sounds::VICTORY),
            (Phase::Over(_), _) => host.sounds.play(sounds::SETBACK),
            _ => {}
        }
    }

    fn play(&mut self, choice: (usize, Cell), host: &mut Host) {
        let (mut beats, mut before) = (Vec::new(), self.table.duel.field);
        let (turn, has_clash) = (self.table.duel.turn(), self.table.duel.is_second_move());
        let side = self.table.duel.mover().unwrap_or(Side::X);
        let played = self.table.play(choice, &mut |event, after| {
            beats.push(Beat { event, before, after: *after, turn });
            before = *after;
        });
        if played.is_err() {
            return self.refuse(words::OWN_CELL, host);
        }
        if has_clash {
            self.last_clash = beats[1..].to_vec();
        }
        let earlier = if self.latest.0 == side { self.latest.1 } else { Cells::NONE };
        (self.latest, self.aim) = ((side, earlier | choice.1.into()), Aim::Resting);
        self.phase = Phase::Showing(Show::new(beats, false));
    }

    fn refuse(&mut self, why: Text, host: &mut Host) {
        self.refusal = Some(why);
        host.sounds.play(sounds::REFUSAL);
    }

    pub fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Signal {
        if key.struck() == CHEAT {
            return Signal::Cheat;
        }
        if let Some(pause) = &mut self.pause {
            let Some(answer) = pause.answer(key) else { return Signal::Stay };
            self.pause = None;
            return match answer {
                words::LEAVE => Signal::Leave,
                words::START_AGAIN => Signal::StartAgain,
                _ => Signal::Stay,
            };
        }
        match (&mut self.phase, key.struck()) {
            (_, Key::Esc) => {
                self.aim = Aim::Resting;
                self.pause = Some(Question::new(words::PAUSED, &words::PAUSE_ANSWERS));
            }
            (_, Key::Char('f')) => save.change(&mut host.home, |progress| {
                progress.pace = [Pace::Fast, Pace::Skip, Pace::Normal][progress.pace as usize];
            }),
            (Phase::Placing | Phase::Over(_), Key::Char('r')) if !self.last_clash.is_empty() => {
                self.phase = Phase::Showing(Show::new(self.last_clash.clone(), true));
            }
            (Phase::Placing, key) => self.aim(key, host),
            (Phase::Handover, _) if is_onward(key) => self.phase = Phase::Placing,
            (Phase::Showing(_), _) if is_onward(key) => self.go_on(host),
            (Phase::Showing(show), Key::Left | Key::Right) => show.step(key == Key::Right),
            (Phase::Over(_), _) if is_onward(key) => {
                return Signal::Finished(Verdict::of(&self.table.duel.field));
            }
            _ => {}
        }
        Signal::Stay
    }

    pub fn tick(&mut self, host: &mut Host, pace: Pace) {
        match &mut self.phase {
            _ if self.pause.is_some() => {}
            Phase::Thinking(job) => {
                if let Some(&choice) = job.result() {
                    self.play(choice, host);
                }
            }
            Phase::Showing(show) => {
                if !show.tick(pace, &mut host.sounds) {
                    self.go_on(host);
                }
            }
            Phase::Handover | Phase::Placing | Phase::Over(_) => {}
        }
    }

    pub fn draw(&self, console: &mut Console, pace: Pace, clock: u32) {
        boards::draw(self, console);
        panel::draw(self, console, pace, clock);
        if let Some(pause) = &self.pause {
            pause.draw(console);
        }
    }

    pub fn wants(&self) -> Wants {
        let is_moving = matches!(self.phase, Phase::Thinking(_) | Phase::Showing(_));
        if is_moving && self.pause.is_none() { MOVING } else { IDLE }
    }

    pub fn help(&self) -> Help {
        let help = words::RULES.into_iter().fold(Help::new(words::MATCH), Help::about);
        help.keys(words::KEYS)
            .piece(Color::White.on(boards::GROUNDS[0]), "Sage >", words::AN_X)
            .piece(Color::White.on(boards::GROUNDS[1]), "< Sage", words::AN_O)
            .piece(Color::Green, "*", words::IN_REACH)
            .piece(Color::Red, "!", words::A_THREAT)
            .piece(Color::White, "^", words::THE_LATEST)
            .piece(Color::Grey, "=45", words::A_FORECAST)
            .piece(Color::Cyan, "+1", words::A_POINT)
    }
}
