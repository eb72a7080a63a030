//! What the board can tell a player ahead of time, since a key comes a quarter of a second after
//! the sight that prompts it. None of this changes a round.

use super::geometry::{Heading, Pos};
use super::gravity::landing;
use super::player::{Action, move_player};
use super::round::{Outcome, Round};
use super::stage::{Cell, Stage};
use super::step::step;

/// An opening two cells high in one side of a shaft, which only a turn in mid-fall can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// In the grid that is in play.
    pub cells: [Pos; 2],
    /// The turn that tips the pill into it.
    pub turn: Action,
    /// Until the pill is beside its upper cell. It is 0 for the two steps that the pill is beside it.
    pub steps_away: u8,
}

/// A door's lamp lights this long before the pill gets there, so that a key pressed a quarter of a
/// second after the lamp finds the pill in the doorway.
const LAMP_MILLIS: u32 = 200;

/// The most steps that a key takes to follow a sight.
const REACTION_STEPS: u8 = 3;

impl Door {
    pub fn is_lit(&self, millis_a_step: u32) -> bool {
        u32::from(self.steps_away) <= (LAMP_MILLIS + millis_a_step / 2) / millis_a_step
    }
}

/// The next door that the blue pill will fall past.
pub fn door_ahead(stage: &Stage, round: &Round) -> Option<Door> {
    let (pill, floor) = (round.blue, landing(stage, round, round.blue).y);
    let is_open = |y: u8, side: Heading| {
        let beside = Pos { y, ..pill }.ahead(side, 1);
        !matches!(round.cell(stage, beside), Cell::Wall(_) | Cell::Cracked(_))
    };
    let sides = [(Heading::Left, Action::Left), (Heading::Right, Action::Right)];
    let tops = (pill.y - 1).max(1)..floor - 1;
    tops.flat_map(|top| sides.map(|side| (top, side))).find_map(|(top, (side, turn))| {
        let wall = |side| [top - 1, top, top + 1, top + 2].map(|y| is_open(y, side));
        let is_door =
            wall(side) == [false, true, true, false] && wall(side.turned(2)) == [false; 4];
        is_door.then(|| Door {
            cells: [top, top + 1].map(|y| Pos { y, ..pill }.ahead(side, 1)),
            turn,
            steps_away: top.saturating_sub(pill.y),
        })
    })
}

/// Whether a pill could fall past a door anywhere in the stage.
pub fn has_door(stage: &Stage) -> bool {
    stage.grids.iter().zip(0..).any(|(grid, turn)| {
        let mut floor = grid.places().filter(|&at| grid.cell(at) == Cell::Floor);
        floor.any(|blue| door_ahead(stage, &Round { turn, blue, ..Round::default() }).is_some())
    })
}

/// Whether a player who decides on this turn now could be hit by an NPC, in the fall or before
/// there is time for another key.
pub fn is_risky(stage: &Stage, round: &Round, turn: Action) -> bool {
    (0..=REACTION_STEPS).any(|delay| {
        let mut round = *round;
        (0..delay).for_each(|_| _ = step(stage, &mut round));
        move_player(stage, &mut round, turn);
        let fall = landing(stage, &round, round.blue).y - round.blue.y;
        let was_playing = !round.is_over();
        (0..fall + REACTION_STEPS).for_each(|_| _ = step(stage, &mut round));
        was_playing && round.outcome == Outcome::HitNpc
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::rules::moves::Moves;

    const SHAFT: &str = "#####\n#B###\n#.###\n#.###\n#.###\n#..##\n#..E#\n#.###\n#####";

    fn door_after(file: &str, moves: &str) -> Option<Door> {
        let stage = Stage::read(file.as_bytes()).unwrap().0;
        door_ahead(&stage, &Moves::parse(moves).unwrap().play(&stage))
    }

    #[test]
    fn a_door_is_seen_until_the_pill_has_passed_it() {
        let away =
            ["0", "3", "4", "5", "6"].map(|moves| Some(door_after(SHAFT, moves)?.steps_away));
        assert_eq!(away, [Some(4), Some(1), Some(0), Some(0), None]);
        assert_eq!(door_after(SHAFT, "0").unwrap().turn, Action::Right);
        assert_eq!(door_after(SHAFT, "9LL").unwrap().turn, Action::Left);
    }

    #[test]
    fn a_turn_that_is_not_risky_is_safe_for_a_quick_hand_and_a_slow_one() {
        let crossing =
            "npc-every: 3\n\n#######\n###v###\n###.###\n#B...E#\n###.###\n###.###\n#######";
        let stage = Stage::read(crossing.as_bytes()).unwrap().0;
        let after = |moves: String| Moves::parse(&moves).unwrap().play(&stage);
        let mut risky = 0;
        for now in 0..15 {
            let is_hit = |delay| after(format!("{now} {delay}R9")).outcome == Outcome::HitNpc;
            let warns = is_risky(&stage, &after(now.to_string()), Action::Right);
            assert_eq!(warns, (0..=3).any(is_hit), "step {now}");
            risky += u32::from(warns);
        }
        assert_eq!(risky, 7);
    }

    #[test]
    fn an_opening_that_the_pill_stops_at_is_no_door() {
        assert_eq!(door_after(&SHAFT.replace("#..E#\n#.###", "#..E#"), "0"), None);
    }

    #[test]
    fn a_key_a_quarter_of_a_second_after_the_lamp_is_in_time_at_every_speed() {
        for millis_a_step in [75, 100, 150] {
            let door = |steps: u32| door_after(SHAFT, &steps.to_string()).unwrap();
            let lit_at = (0..).find(|&steps| door(steps).is_lit(millis_a_step)).unwrap();
            assert_eq!(door(lit_at + 250 / millis_a_step).steps_away, 0);
        }
    }
}
