//! A round as it is watched. It notes what the rules report, for live and recorded play alike.

use std::sync::Arc;

use crate::common::settings::{Guides, Speed};
use crate::maze::catalog::{self, BuiltIn};
use crate::maze::patients::Patient;
use crate::maze::rules::cues::{Cue, Guidance, cues};
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::{Event, Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::saves::replay::Replay;

/// Ticks, and so frames, between one rotation and the next.
pub const SWING_TICKS: u8 = 2;
pub const BLAST_TICKS: u8 = 18;
/// How long the red pill is seen on the exit, before the patient is.
const ESCAPE_TICKS: u8 = 30;
const NEWS_STEPS: u16 = 25;

pub struct Scene {
    pub stage: Arc<Stage>,
    pub round: Round,
    /// Everything that has been played so far.
    pub moves: Moves,
    /// Ticks until the picture has caught up with the last turn; negative for a left turn.
    pub swing: i8,
    /// Where a bomb has just gone off, in the file's orientation, and the ticks that it has left.
    pub blast: Option<(Pos, u8)>,
    /// The slowest speed that any step was taken at.
    pub slowest: Speed,
    /// What the board tells if guides are for the early rounds.
    pub early_guidance: Guidance,
    pub patient: &'static Patient,
    /// Since the red pill escaped.
    escape_ticks: u8,
    /// The last event worth a message, and the step that it came on.
    news: Option<(Event, u16)>,
}

impl Scene {
    pub fn new(stage: Arc<Stage>) -> Scene {
        Scene {
            round: Round::new(&stage),
            early_guidance: catalog::identify(&stage).map_or(Guidance::None, BuiltIn::guidance),
            patient: Patient::of(&stage),
            escape_ticks: 0,
            stage,
            moves: Moves::default(),
            swing: 0,
            blast: None,
            slowest: Speed::Fast,
            news: None,
        }
    }

    pub fn guidance(&self, guides: Guides) -> Guidance {
        match guides {
            Guides::Early => self.early_guidance,
            Guides::Always => Guidance::Full,
            Guides::Never => Guidance::None,
        }
    }

    /// Those that are showing, placed in the grid that is in play.
    pub fn cues(&self, guides: Guides) -> Vec<(Pos, Cue)> {
        match self.guidance(guides) {
            Guidance::Cues | Guidance::Full if !self.round.is_over() => {
                cues(&self.stage, &self.round)
            }
            _ => Vec::new(),
        }
    }

    /// Notes a key that `move_player` has acted on.
    pub fn pressed(&mut self, action: Action, event: Option<Event>) {
        if let Some(event) = event {
            // A key that did nothing is not kept, since on a revised stage it might do something.
            if matches!(event, Event::Turned { .. } | Event::WallBroken | Event::Froze) {
                self.moves.press(action);
            }
            self.note(event);
        }
    }

    /// Notes a `step`.
    pub fn stepped(&mut self, event: Option<Event>) {
        self.moves.wait(1);
        event.into_iter().for_each(|event| self.note(event));
    }

    /// Forgets the last attempt, once `set_maze` has put the round back.
    pub fn start_over(&mut self) {
        *self = Scene { round: self.round, ..Scene::new(Arc::clone(&self.stage)) };
    }

    /// Goes back to where these earlier moves led. The rules are exact, so playing again is going back.
    pub fn go_back_to(&mut self, moves: Moves) {
        let (round, slowest) = (moves.play(&self.stage), self.slowest);
        *self = Scene { round, moves, slowest, ..Scene::new(Arc::clone(&self.stage)) };
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Turned { clockwise } => {
                self.swing = SWING_TICKS as i8 * if clockwise { 1 } else { -1 }
            }
            Event::Landed | Event::Ended(_) => {}
            _ => self.news = Some((event, self.round.steps)),
        }
        if event == Event::WallBroken {
            self.blast = Some((self.round.upright(&self.stage, self.round.blue), BLAST_TICKS));
        }
    }

    pub fn replay(&self) -> Replay {
        let (stage, moves) = (Arc::clone(&self.stage), self.moves.clone());
        Replay { stage, moves, speed: self.slowest, player: Default::default() }
    }

    pub fn news(&self) -> Option<Event> {
        self.news.filter(|&(_, step)| self.round.steps < step + NEWS_STEPS).map(|(event, _)| event)
    }

    pub fn animate(&mut self) {
        self.swing -= self.swing.signum();
        self.blast = self.blast.and_then(|(at, ticks)| Some((at, ticks.checked_sub(1)?)));
        self.escape_ticks += u8::from(self.is_escaping());
    }

    pub fn is_animating(&self) -> bool {
        self.swing != 0 || self.blast.is_some() || self.is_escaping()
    }

    fn is_escaping(&self) -> bool {
        self.round.outcome == Outcome::RedEscaped && !self.shows_side_effect()
    }

    pub fn shows_side_effect(&self) -> bool {
        self.escape_ticks == ESCAPE_TICKS
    }
}
