//! A match on the screen: choosing a move, watching the clash, and waiting for the other side.

mod aim;
mod arena;
mod blows;
mod cell;
mod hand;
mod keys;
mod layout;
mod panel;
mod report;
mod show;

use super::{IDLE, Save, sounds};
use crate::common::console::Console;
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Pointing, Wants};
use crate::common::text::lang::Text;
use crate::common::ui::dialog::Dialog;
use crate::side::twelve::banter::Banter;
use crate::side::twelve::hint::Hint;
use crate::side::twelve::opponent::{Skill, Style};
use crate::side::twelve::rules::board::{Cell, Cells, Side};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::text::bout as words;
use crate::side::twelve::transcript::Transcript;
use aim::Aim;
use keys::Answer;
pub use layout::Layout;
use show::{Beat, Show};

/// The computer's reply waits so many ticks after a placing, so that it can be taken back.
const SECOND_THOUGHTS: u32 = 36;

/// Who plays O.
#[derive(Clone, Copy)]
pub enum Rival {
    Person,
    /// `who` speaks for it.
    Computer {
        skill: Skill,
        style: Style,
        who: usize,
        name: Text,
    },
    /// Plays her hand from left to right, on these cells.
    Tutor(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Stakes {
    pub is_story: bool,
    pub earns_tickets: bool,
}

/// What a key has asked of the screen that the match is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Stay,
    /// The transcript has.
    Changed,
    Leave,
    GiveUp,
    Cheat,
    Finished(Verdict),
}

enum Phase {
    /// Between two people, the hand stays hidden until its owner asks for it.
    Handover,
    Placing,
    Thinking(Job<(usize, Cell)>),
    Showing(Show),
    Over(Verdict),
}

/// What the screen knows of the moves so far, besides the table.
#[derive(Clone)]
struct Recent {
    /// The last clash, and its turn.
    clash: (Vec<Beat>, usize),
    /// Who placed last, and where: a side can end one turn and begin the next.
    placings: (Side, Cells),
}

pub struct Bout {
    pub table: Table,
    pub stakes: Stakes,
    /// In the lesson, the one move that is allowed.
    pub wanted: Option<(usize, Cell)>,
    rival: Rival,
    save: Save,
    phase: Phase,
    slot: usize,
    cursor: Cell,
    aim: Aim,
    recent: Recent,
    /// As things stood before a placing that the computer has not yet answered.
    take_back: Option<(Table, Recent)>,
    /// The ticks that the reply must still wait.
    grace: u32,
    /// For this move.
    hint: Option<Hint>,
    hints_used: u8,
    banter: Option<Banter>,
    refusal: Option<Text>,
    dialog: Option<Dialog<Answer>>,
    /// Counts the questions that have been put, so that each waits for a fresh press.
    questions: u32,
    clock: u32,
}

impl Bout {
    pub fn new(table: Table, rival: Rival, stakes: Stakes, hints_used: u8, save: &Save) -> Bout {
        let banter = match rival {
            Rival::Computer { who, .. } => Some(Banter::new(who, &table.duel)),
            Rival::Person | Rival::Tutor(_) => None,
        };
        let mut bout = Bout {
            table,
            stakes,
            wanted: None,
            rival,
            save: save.clone(),
            phase: Phase::Placing,
            slot: 0,
            cursor: Cell::FIRST,
            aim: Aim::Resting,
            recent: Recent { clash: (Vec::new(), 0), placings: (Side::X, Cells::NONE) },
            take_back: None,
            grace: 0,
            hint: None,
            hints_used,
            banter,
            refusal: None,
            dialog: None,
            questions: 0,
            clock: 0,
        };
        bout.phase = bout.next_phase();
        bout
    }

    pub fn transcript(&self) -> Transcript {
        let mut transcript = Transcript::of(&self.table);
        transcript.hints_used = self.hints_used;
        transcript
    }

    pub fn is_placing(&self) -> bool {
        matches!(self.phase, Phase::Placing) && self.dialog.is_none()
    }

    fn side_name(&self, side: Side) -> Text {
        match (self.rival, side) {
            (Rival::Person, _) => words::PLAYERS[side as usize],
            (_, Side::X) => words::YOU,
            (Rival::Computer { name, .. }, Side::O) => name,
            (Rival::Tutor(_), Side::O) => words::SPARRING_PARTNER,
        }
    }

    fn next_phase(&self) -> Phase {
        let Some(view) = self.table.view() else {
            return Phase::Over(Verdict::of(&self.table.duel.field));
        };
        match (self.rival, view.side) {
            (Rival::Person, _) => Phase::Handover,
            (_, Side::X) => Phase::Placing,
            (Rival::Computer { skill, style, .. }, Side::O) => {
                Phase::Thinking(Job::start(move |_| skill.choose(&view, style)))
            }
            (Rival::Tutor(cells), Side::O) => {
                let (slot, cell) = (view.turn - 1, Cell::named(cells[view.turn - 1]));
                Phase::Thinking(Job::start(move |_| (slot, cell.unwrap_or(Cell::FIRST))))
            }
        }
    }

    fn end_show(&mut self, host: &mut Host) {
        let Phase::Showing(show) = &self.phase else { return };
        self.questions += 1;
        if show.is_replay {
            let is_over = self.table.view().is_none();
            self.phase = if is_over { self.next_phase() } else { Phase::Placing };
            return;
        }
        self.banter.iter_mut().for_each(|banter| banter.react(&self.table.duel, show.news()));
        self.phase = self.next_phase();
        if let Phase::Over(verdict) = self.phase {
            self.take_back = None;
            let is_glad = verdict.winner() == Some(Side::X) || matches!(self.rival, Rival::Person);
            host.sounds.play(if is_glad { sounds::VICTORY } else { sounds::SETBACK });
        }
    }

    fn play(&mut self, choice: (usize, Cell), host: &mut Host) {
        let (earlier, duel) = (self.table.clone(), self.table.duel.clone());
        let (mut beats, mut before, side) =
            (Vec::new(), duel.field, duel.mover().unwrap_or(Side::X));
        let played = self.table.play(choice, &mut |event, after| {
            beats.push(Beat { event, before, after: *after });
            before = *after;
        });
        if played.is_err() {
            return self.refuse(words::OWN_CELL, host);
        }
        let can_take_back = side == Side::X && matches!(self.rival, Rival::Computer { .. });
        self.take_back = can_take_back.then(|| (earlier, self.recent.clone()));
        self.grace = if can_take_back { SECOND_THOUGHTS } else { 0 };
        if duel.is_second_move() {
            self.recent.clash = (beats[1..].to_vec(), duel.turn());
        }
        let (last_side, cells) = self.recent.placings;
        let cells = if last_side == side { cells } else { Cells::NONE };
        self.recent.placings = (side, cells | choice.1.into());
        (self.aim, self.hint, self.refusal) = (Aim::Resting, None, None);
        self.phase = Phase::Showing(Show::new(beats, duel.turn()));
    }

    fn refuse(&mut self, why: Text, host: &mut Host) {
        self.refusal = Some(why);
        host.sounds.play(sounds::REFUSAL);
    }

    pub fn tick(&mut self, host: &mut Host) {
        self.clock = self.clock.wrapping_add(1);
        if self.dialog.is_some() {
            return;
        }
        self.grace = self.grace.saturating_sub(1);
        match &mut self.phase {
            Phase::Thinking(_) if self.grace > 0 => {}
            Phase::Thinking(job) => {
                if let Some(&choice) = job.result() {
                    self.play(choice, host);
                }
            }
            Phase::Showing(show) => {
                let pace = self.save.borrow().pace;
                if !show.tick(pace, &mut host.sounds) {
                    self.end_show(host);
                }
            }
            Phase::Handover | Phase::Placing | Phase::Over(_) => {}
        }
    }

    pub fn draw(&self, console: &mut Console) {
        let (layout, forecast) = (Layout::of(console.window()), self.forecast());
        arena::draw(self, console, layout, forecast.as_ref());
        hand::draw(self, console, layout);
        panel::draw(self, console, layout, forecast.as_ref());
        self.dialog.iter().for_each(|dialog| dialog.draw(console, layout.arena()));
    }

    pub fn wants(&self) -> Wants {
        let (is_moving, is_deciding) = match &self.phase {
            _ if self.dialog.is_some() => (false, true),
            Phase::Thinking(..) => (true, false),
            Phase::Showing(show) => (show.is_moving(), false),
            Phase::Handover | Phase::Placing | Phase::Over(_) => (false, true),
        };
        Wants {
            // Twenty frames a second are smooth enough for figures of eight pixels.
            tick: if is_moving { Some(2) } else { IDLE.tick },
            mouse: Pointing::Hover,
            decision: is_deciding.then_some(self.questions),
            ..IDLE
        }
    }
}

#[cfg(test)]
mod tests;
