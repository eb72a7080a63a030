//! The solver that watches over the drawing, and what it has to show.

use std::sync::Arc;

use crate::common::console::Color;
use crate::common::job::Job;
use crate::common::text::fault::Fault;
use crate::common::text::fault_words;
use crate::common::text::lang::Lang;
use crate::maze::puzzle::review::{Idle, Review, review};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::header::Kind;
use crate::maze::rules::moves::Move;
use crate::maze::rules::player::move_player;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;
use crate::maze::rules::step::step;
use crate::maze::screens::banner::Message;
use crate::maze::solver::{Budget, Pace, Reason, Solution, Verdict, needs_turn_in_mid_fall, solve};
use crate::maze::text::editor;
use crate::maze::text::phrases::seconds;

/// Ticks of rest after a change before the solver starts.
pub const SOLVE_AFTER: u8 = 4;

pub struct Judge {
    seen: Draft,
    stage: Result<Arc<Stage>, (Pos, Fault)>,
    job: Option<Job<Verdict>>,
    /// Follows the verdict, so as not to hold it up.
    study: Option<Job<Study>>,
    ticks_at_rest: u8,
}

struct Study {
    needs_turn_in_mid_fall: bool,
    /// Only of a puzzle.
    review: Option<Review>,
}

impl Judge {
    pub fn new(draft: &Draft) -> Judge {
        let stage = Stage::build(draft.clone()).map(Arc::new);
        Judge { seen: draft.clone(), stage, job: None, study: None, ticks_at_rest: 0 }
    }

    pub fn look_at(&mut self, draft: &Draft) {
        if *draft != self.seen {
            *self = Judge::new(draft);
        }
    }

    pub fn tick(&mut self) {
        self.ticks_at_rest = self.ticks_at_rest.saturating_add(1);
        if let (SOLVE_AFTER, Some(stage)) = (self.ticks_at_rest, self.stage()) {
            self.job = Some(Job::start(move |cancelled| {
                solve(&stage, Pace::of(&stage), Budget::BESIDE_PLAY, cancelled)
            }));
        }
        if let (None, Some(verdict), Some(stage)) = (&self.study, self.verdict(), self.stage()) {
            // A puzzle that is won has been won at rest, and a maze that is not has no win at all.
            let may_need_one = matches!(verdict, Verdict::Winnable(_)) != stage.is_puzzle();
            self.study = Some(Job::start(move |cancelled| Study {
                needs_turn_in_mid_fall: may_need_one
                    && needs_turn_in_mid_fall(&stage, Budget::BESIDE_PLAY, cancelled),
                review: stage.is_puzzle().then(|| review(&stage, cancelled)).flatten(),
            }));
        }
    }

    /// `None` while it is unfinished.
    fn stage(&self) -> Option<Arc<Stage>> {
        self.stage.as_ref().ok().cloned()
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.job.as_ref()?.result()
    }

    fn study(&self) -> Option<&Study> {
        self.study.as_ref()?.result()
    }

    fn review(&self) -> Option<&Review> {
        self.study()?.review.as_ref()
    }

    fn is_puzzle(&self) -> bool {
        self.seen.header.kind == Kind::Puzzle
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_ok() && self.study().is_none()
    }

    /// A puzzle's is the fewest turns, so it has none until that is proved.
    pub fn par(&self) -> Option<u32> {
        let line = self.line().filter(|line| line.fewest_turns || !self.is_puzzle());
        self.review().map(|review| review.par).or(line.map(|line| line.rotations))
    }

    /// What could be taken out of a puzzle, one at a time, and make no difference.
    pub fn idle(&self) -> Option<&Idle> {
        self.review()?.idle.as_ref()
    }

    fn line(&self) -> Option<&Solution> {
        let Verdict::Winnable(line) = self.verdict()? else { return None };
        Some(line)
    }

    /// Each cell that the blue pill passes on the winning line, with the keys pressed there.
    pub fn trail(&self) -> Vec<(Pos, String)> {
        let (Ok(stage), Some(line)) = (&self.stage, self.line()) else { return Vec::new() };
        let (mut round, mut trail) = (Round::new(stage), vec![(stage.blue, String::new())]);
        for &next in line.moves.list() {
            for _ in 0..if let Move::Wait(steps) = next { steps } else { 1 } {
                let last = trail.len() - 1;
                if let Move::Press(action) = next {
                    move_player(stage, &mut round, action);
                    trail[last].1.push(action.letter());
                } else {
                    step(stage, &mut round);
                }
                let at = round.upright(stage, round.blue);
                trail.extend((at != trail[last].0).then(|| (at, String::new())));
            }
        }
        trail
    }

    /// The cell that the verdict speaks of.
    pub fn trouble_spot(&self) -> Option<Pos> {
        match (&self.stage, self.verdict()) {
            (Err((_, fault)), _) if [faults::NO_BLUE, faults::NO_EXIT].contains(fault) => None,
            (Err((at, _)), _) => Some(*at),
            (_, Some(Verdict::Unwinnable(reason))) => reason.cell(),
            _ => None,
        }
    }

    /// The verdict above the maze, and any mend below it. Each is whole in one row.
    pub fn message(&self, lang: Lang) -> Message {
        let is_mid_fall = self.study().is_some_and(|study| study.needs_turn_in_mid_fall);
        match (&self.stage, self.verdict()) {
            (Err((_, fault)), _) => {
                let words = fault_words::fault(lang, fault);
                let parted = words.split_once("; ").or(words.split_once(". "));
                let (cause, mend) = parted.unwrap_or((&words, ""));
                let cause = lang.fill(editor::UNFINISHED, &[&cause]);
                Message::new(Color::Yellow, cause, lang.fill(editor::TO_FINISH, &[&mend]))
            }
            (_, None) => Message::new(Color::DarkGrey, lang.say(editor::CHECKING), ""),
            _ if self.is_puzzle() && is_mid_fall => {
                let [cause, mend] = editor::NOT_AT_REST.map(|words| lang.say(words));
                Message::new(Color::Red, lang.fill(editor::UNWINNABLE, &[&cause]), mend)
            }
            (_, Some(Verdict::Winnable(_) | Verdict::Unknown))
                if self.is_puzzle() && self.par().is_some() =>
            {
                self.about_puzzle(lang)
            }
            (_, Some(Verdict::Winnable(line))) if self.is_puzzle() => {
                Message::new(Color::Green, lang.fill(editor::PAR_UNPROVED, &[&line.rotations]), "")
            }
            (_, Some(Verdict::Winnable(line))) => {
                let words =
                    if is_mid_fall { editor::WINNABLE_IN_MID_FALL } else { editor::WINNABLE };
                let time = seconds(lang, line.steps);
                Message::new(Color::Green, lang.fill(words, &[&line.rotations, &time]), "")
            }
            (_, Some(Verdict::Unwinnable(reason))) => unwinnable(lang, reason),
            (_, Some(Verdict::Unknown)) => {
                Message::new(Color::Yellow, lang.say(editor::UNKNOWN), "")
            }
        }
    }

    fn about_puzzle(&self, lang: Lang) -> Message {
        let par = self.par().unwrap_or_default();
        let above = match self.review().and_then(|review| review.luck) {
            Some(luck) => lang.fill(editor::PUZZLE_AND_LUCK, &[&par, &percent(luck)]),
            None => lang.fill(editor::PUZZLE, &[&par]),
        };
        let below = match self.idle() {
            Some(idle) => what_is_idle(lang, idle),
            None if self.is_busy() => String::new(),
            None => lang.say(editor::TOO_LARGE_TO_STUDY).into(),
        };
        Message::new(Color::Green, above, below)
    }
}

/// Never 0 or 100 for what may or may not happen.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 => "<1".into(),
        100.0 => ">99".into(),
        rounded => rounded.to_string(),
    }
}

fn what_is_idle(lang: Lang, idle: &Idle) -> String {
    let counts = [
        (editor::IDLE_PIECES, idle.pieces.len()),
        (editor::IDLE_WALLS, idle.walls.len()),
        (editor::IDLE_FREEZE, idle.freeze.into()),
    ];
    let some = counts.into_iter().filter(|&(_, count)| count > 0);
    match Vec::from_iter(some.map(|(words, count)| lang.fill(words, &[&count]))).join(", ") {
        list if list.is_empty() => lang.say(editor::NOTHING_IDLE).into(),
        list => lang.fill(editor::IDLE, &[&list]),
    }
}

pub fn unwinnable(lang: Lang, reason: &Reason) -> Message {
    let ([cause, mend], counts) = match *reason {
        Reason::WalledOff { .. } => (editor::WALLED_OFF, [0; 2]),
        Reason::TooFewBombs { walls, bombs, .. } => (editor::TOO_FEW_BOMBS, [walls, bombs]),
        Reason::BombsCostBombs { .. } => (editor::BOMBS_COST_BOMBS, [0; 2]),
        Reason::BombsRunOut { .. } => (editor::BOMBS_RUN_OUT, [0; 2]),
        Reason::CannotSteer { .. } => (editor::CANNOT_STEER, [0; 2]),
        Reason::NpcsInTheWay { .. } => (editor::NPCS_IN_THE_WAY, [0; 2]),
        Reason::RedInTheWay { .. } => (editor::RED_IN_THE_WAY, [0; 2]),
        Reason::RedAndNpcs { .. } => (editor::RED_AND_NPCS, [0; 2]),
        Reason::TooLittleTime | Reason::AlreadyLost => (editor::TOO_LITTLE_TIME, [0; 2]),
    };
    let cause = lang.fill(cause, &[&counts[0], &counts[1]]);
    Message::new(Color::Red, lang.fill(editor::UNWINNABLE, &[&cause]), lang.say(mend))
}
