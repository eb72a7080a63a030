//! A race against somebody's replay. Both sides are timed in steps, so speeds need not match.

use std::cmp::Ordering;

use super::sprites::GHOST;
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::replay::Replay;
use crate::maze::text::phrases::seconds;
use crate::maze::text::sharing;

#[derive(Clone)]
pub struct Rival {
    pub moves: Moves,
    steps: u16,
    turns: u32,
}

/// Where a line's pill was after so many steps, in the file's orientation.
pub fn ghost(stage: &Stage, moves: &Moves, steps: u16) -> Pos {
    let then = moves.up_to_step(steps).play(stage);
    then.upright(stage, then.blue)
}

impl Rival {
    pub fn new(replay: &Replay) -> Rival {
        let end = replay.moves.play(&replay.stage);
        Rival { moves: replay.moves.clone(), steps: end.steps, turns: end.rotations }
    }

    /// For the panel: the time to beat, and then how long the ghost has been home.
    pub fn standing(&self, lang: Lang, steps: u16) -> (Color, String) {
        let time = format!("{} {}", GHOST.glyph, seconds(lang, self.steps));
        match steps.saturating_sub(self.steps) {
            0 => (Color::Cyan, time),
            late => (Color::Red, format!("{time} +{}", seconds(lang, late))),
        }
    }

    /// Who won, once the player has cleared the stage. Turns settle a dead heat.
    pub fn result(&self, lang: Lang, steps: u16, turns: u32) -> (Color, String) {
        let (gap, theirs) = (seconds(lang, steps.abs_diff(self.steps)), seconds(lang, self.steps));
        let spared = turns.abs_diff(self.turns);
        match (steps.cmp(&self.steps), turns.cmp(&self.turns)) {
            (Ordering::Less, _) => (Color::Green, lang.fill(sharing::YOU_WIN, &[&gap, &theirs])),
            (Ordering::Greater, _) => {
                (Color::Red, lang.fill(sharing::GHOST_WINS, &[&gap, &theirs]))
            }
            (_, Ordering::Less) => (Color::Green, lang.fill(sharing::YOU_WIN_ON_TURNS, &[&spared])),
            (_, Ordering::Greater) => {
                (Color::Red, lang.fill(sharing::GHOST_WINS_ON_TURNS, &[&spared]))
            }
            (_, Ordering::Equal) => (Color::Yellow, lang.say(sharing::DEAD_HEAT).into()),
        }
    }

    /// The player has run out of lives or time.
    pub fn walkover(&self, lang: Lang) -> String {
        lang.fill(sharing::WALKOVER, &[&seconds(lang, self.steps)])
    }
}
