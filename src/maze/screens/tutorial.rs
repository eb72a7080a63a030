//! The tutorial's guide. It keeps no memory: where the pill is and what it holds say what the
//! player has done, so going back or dying never puts it out of step.

use std::collections::VecDeque;

use super::banner::Message;
use super::board::down_in_file;
use super::scene::Scene;
use crate::common::console::Color;
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::{Lang, Text};
use crate::maze::rules::geometry::{Heading, Pos};
use crate::maze::rules::gravity::fall;
use crate::maze::rules::player::Action;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::{Cell, Stage};
use crate::maze::text::lessons;

// A landmark of stages/first-steps.txt.
const FIRST_ARROWS_ROW: u8 = 8;

// Landmarks of stages/tutorial.txt.
const GAP: Pos = Pos { x: 12, y: 3 };
const ARROWS: Pos = Pos { x: 7, y: 8 };
const LAST_BOMB: Pos = Pos { x: 17, y: 12 };

/// The first stage teaches what round 1 needs, and has no red pill.
fn is_first(stage: &Stage) -> bool {
    stage.red.is_none()
}

fn first_lesson(stage: &Stage, round: &Round) -> Text {
    match round.walls_broken {
        _ if round.rotations == 0 => lessons::TURN,
        _ if round.upright(stage, round.blue).y < stage.bombs[0].y => lessons::KEEP_TURNING,
        0 if round.bombs_held == 0 => lessons::FIRST_BOMB,
        0 => lessons::BREAK_WALL,
        _ if round.frozen_for > 0 => lessons::RUN,
        _ => lessons::FREEZE,
    }
}

fn second_lesson(stage: &Stage, round: &Round) -> Text {
    let at = round.upright(stage, round.blue);
    let is_before_arrows = at.y < ARROWS.y - 1 || at.x <= ARROWS.x;
    match round.walls_broken.count_ones() {
        _ if at.y < GAP.y => lessons::MORE_TO_LEARN,
        _ if at.y == GAP.y => lessons::MID_FALL,
        0 if round.bombs_held == 0 => lessons::TAKE_BOMB,
        0 => lessons::BREAK_WALL,
        1 if is_before_arrows && round.frozen_for > 0 => lessons::RUN,
        1 if is_before_arrows => lessons::FREEZE,
        1 if at.y < LAST_BOMB.y && at.x < LAST_BOMB.x => lessons::DODGE,
        1 => lessons::MIND_RED,
        _ => lessons::STAY_AHEAD,
    }
}

/// With every freeze spent on the wrong side of the arrows, there is no way on.
pub fn is_stranded(stage: &Stage, round: &Round) -> bool {
    let at = round.upright(stage, round.blue);
    let is_shut_in =
        is_first(stage) || at.y < ARROWS.y - 1 || (at.x <= ARROWS.x && at.y <= LAST_BOMB.y);
    is_shut_in && round.freezes_left == 0 && round.frozen_for == 0
}

/// The lesson, the key to press for it, and the cell to mark.
pub fn tutorial(scene: &Scene, lang: Lang, keys: &Bindings) -> (Message, Option<Pos>) {
    let Scene { stage, round, .. } = scene;
    let (lesson, arrows_row) = match is_first(stage) {
        true => (first_lesson(stage, round), FIRST_ARROWS_ROW),
        false => (second_lesson(stage, round), ARROWS.y),
    };
    let at = round.upright(stage, round.blue);
    let (down, onward) = (down_in_file(round), way_on(stage, at));
    let is_falling = fall(stage, round, round.blue).is_some();
    let press = |action: Action| lang.fill(lessons::PRESS, &[&keys.name(action)]);
    // Turning the maze clockwise turns gravity anticlockwise within it.
    let key_for = |from: Heading, to: Heading| {
        if from.turned(3) == to { Action::Right } else { Action::Left }
    };
    let turn = match onward.turned(2) == down {
        true => lang.fill(lessons::PRESS_TWICE, &[&keys.name(Action::Left)]),
        false => press(key_for(down, onward)),
    };
    let into_gap = |from| keys.name(key_for(from, Heading::Down));

    let advice = match lesson {
        lessons::MID_FALL if is_falling && down != Heading::Down => {
            lang.fill(lessons::PRESS_AT_GAP, &[&into_gap(down)])
        }
        _ if is_falling => String::new(),
        lessons::MID_FALL if onward != Heading::Down => {
            lang.fill(lessons::PRESS_THEN_AT_GAP, &[&turn, &into_gap(onward)])
        }
        lessons::FREEZE if at.y == arrows_row => press(Action::Freeze),
        _ if onward == down => press(Action::Bomb),
        _ => turn,
    };
    let words = lang.fill(lesson, &[&keys.name(Action::Left), &keys.name(Action::Right)]);
    (Message::new(Color::Green, words, advice), (lesson == lessons::MID_FALL).then_some(GAP))
}

/// The first step of the shortest walk to the exit, through cracked walls.
fn way_on(stage: &Stage, from: Pos) -> Heading {
    let (mut seen, mut edge) = (vec![stage.exit], VecDeque::from([stage.exit]));
    while let Some(at) = edge.pop_front() {
        for heading in Heading::CLOCKWISE {
            let next = at.ahead(heading, 1);
            if next == from {
                return heading.turned(2);
            }
            if !matches!(stage.grids[0].cell(next), Cell::Wall(_)) && !seen.contains(&next) {
                seen.push(next);
                edge.push_back(next);
            }
        }
    }
    Heading::Down
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use rand::RngExt;

    use super::*;
    use crate::maze::catalog;
    use crate::maze::rules::player::move_player;
    use crate::maze::rules::step::step;
    use crate::maze::solver::{Budget, Pace, Verdict, solve_from};
    use crate::workbench::samples::seeded;

    /// Random play from each point of the winning line, with freezes thrown away.
    #[test]
    fn whoever_is_not_restarted_can_still_win() {
        let stage = catalog::find("tutorial").unwrap().stage();
        let line = catalog::tests::winning_line("tutorial");
        let (mut rng, mut stranded) = (seeded(3), 0);
        for last_step in 0..line.play(&stage).steps {
            let mut round = line.up_to_step(last_step).play(&stage);
            round.freezes_left = rng.random_range(0..2);
            for _ in 0..80 {
                match Action::ALL.get(rng.random_range(0..16)) {
                    Some(&action) => move_player(&stage, &mut round, action),
                    None => step(&stage, &mut round),
                };
            }
            if round.is_over() {
                continue;
            }
            let verdict = solve_from(
                &stage,
                &round,
                0,
                Pace::Any,
                Budget::BESIDE_PLAY,
                &AtomicBool::new(false),
            );
            stranded += usize::from(is_stranded(&stage, &round));
            // Whoever cannot win is restarted now, or when their last freeze ends.
            let thawed = Round { frozen_for: 0, ..round };
            assert!(
                matches!(verdict, Verdict::Winnable(_)) || is_stranded(&stage, &thawed),
                "{round:?}"
            );
        }
        assert!(stranded > 0);
    }
}
