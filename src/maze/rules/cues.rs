//! What the board can tell a player ahead of time, since a key comes a quarter of a second after
//! the sight that prompts it. None of this changes a round.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::geometry::{Heading, Pos};
use super::gravity::landing;
use super::npc::npc_at;
use super::player::{Action, move_player};
use super::round::{Event, Outcome, Round};
use super::stage::{Cell, Stage};
use super::step::step;

/// How much a board tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guidance {
    None,
    /// Warnings, and the lamps of doors.
    Cues,
    /// Those, and where each turn would leave the pill.
    Full,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Lamp(Door),
    Warning(Warning),
}

/// What is shown beside a pill at rest, on a side where an NPC is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Wait,
    /// No waiting will open this way, and a freeze now would.
    Freeze,
}

/// A gap between NPCs: the steps that a key may take to follow the sight of it, and the freezes
/// that must be left over if one is to be spent on opening it.
struct Gap {
    delays: RangeInclusive<usize>,
    spare_freezes: u8,
}

/// Widest first. Where no gap allows for any hand, a warning ends for the usual one.
const GAPS: [Gap; 3] = [
    Gap { delays: 0..=3, spare_freezes: u8::MAX },
    Gap { delays: 2..=3, spare_freezes: 1 },
    Gap { delays: 2..=2, spare_freezes: 0 },
];
/// How far ahead a gap is looked for.
const WATCHED_STEPS: usize = 80;
/// A freeze is called for when it would open a gap within so many steps.
const FROZEN_WAIT_STEPS: usize = 6;
/// How many more turns are followed, from lane to lane, in search of shelter.
const ONWARD_TURNS: u8 = 3;

/// Each turn, and the side of the board that it tips the pill towards.
pub const TURNS: [(Action, Heading); 2] =
    [(Action::Left, Heading::Left), (Action::Right, Heading::Right)];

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
        !round.cell(stage, beside).is_solid()
    };
    let tops = (pill.y - 1).max(1)..floor - 1;
    tops.flat_map(|top| TURNS.map(|turn| (top, turn))).find_map(|(top, (turn, side))| {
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

/// The lamps of the next door, or for a pill at rest a warning on each side that needs one. A warning
/// stands on the first cell that way which nothing else is on.
pub fn cues(stage: &Stage, round: &Round) -> Vec<(Pos, Cue)> {
    if landing(stage, round, round.blue) != round.blue {
        let lamps = |door: Door| door.cells.map(|at| (at, Cue::Lamp(door)));
        return door_ahead(stage, round).into_iter().flat_map(lamps).collect();
    }
    let is_bare = |&at: &Pos| {
        round.cell(stage, at) == Cell::Floor
            && round.red != Some(at)
            && npc_at(stage, round, at, true).is_none()
    };
    let on_side = |(turn, side)| {
        let cells = destination(stage, round, turn)?.x.abs_diff(round.blue.x);
        let at = (1..=cells).map(|cells| round.blue.ahead(side, cells)).find(is_bare)?;
        Some((at, Cue::Warning(warning(stage, round, turn)?)))
    };
    TURNS.into_iter().filter_map(on_side).collect()
}

/// Where this turn would leave the blue pill, in the grid that is in play, unless it would stay put.
pub fn destination(stage: &Stage, round: &Round, turn: Action) -> Option<Pos> {
    let mut turned = *round;
    move_player(stage, &mut turned, turn);
    let end = landing(stage, &turned, turned.blue);
    (end != turned.blue).then(|| turned.grid(stage).turn(end, 4 + round.turn - turned.turn))
}

/// What to tell a player who is about to decide on this turn, if an NPC could hit the pill before
/// it is out of every lane again.
pub fn warning(stage: &Stage, round: &Round, turn: Action) -> Option<Warning> {
    destination(stage, round, turn)?;
    let mut frozen = *round;
    let can_freeze = move_player(stage, &mut frozen, Action::Freeze) == Some(Event::Froze);
    for gap in &GAPS {
        if let Some(steps) = gap.steps_away(stage, round, turn) {
            return (steps > 0).then_some(Warning::Wait);
        }
        if can_freeze
            && frozen.freezes_left >= gap.spare_freezes
            && let Some(steps) = gap.steps_away(stage, &frozen, turn)
        {
            return Some(if steps < FROZEN_WAIT_STEPS { Warning::Freeze } else { Warning::Wait });
        }
    }
    Some(Warning::Wait)
}

impl Gap {
    fn steps_away(&self, stage: &Stage, from: &Round, turn: Action) -> Option<usize> {
        let is_open = |round: Round| {
            self.delays.clone().all(|delay| {
                reaches_shelter(stage, after(stage, round, delay), turn, delay.max(2), ONWARD_TURNS)
            })
        };
        let later = successors(Some(*from), |&round| Some(after(stage, round, 1)));
        later.take(WATCHED_STEPS).take_while(|round| !round.is_over()).position(is_open)
    }
}

/// Whether the pill survives this turn and, if it lands in a lane, has a way on with `delay` steps
/// before each key.
fn reaches_shelter(
    stage: &Stage,
    mut round: Round,
    turn: Action,
    delay: usize,
    turns_left: u8,
) -> bool {
    move_player(stage, &mut round, turn);
    let drop = landing(stage, &round, round.blue).y - round.blue.y;
    let round = after(stage, round, usize::from(drop) + delay);
    let is_in_a_lane = round.grid(stage).lanes_through(round.blue).next().is_some();
    if round.is_over() || !is_in_a_lane || turns_left == 0 {
        return round.outcome != Outcome::HitNpc;
    }
    let mut ways_on = TURNS
        .map(|(turn, _)| turn)
        .into_iter()
        .filter(|&turn| destination(stage, &round, turn).is_some())
        .peekable();
    ways_on.peek().is_none()
        || ways_on.any(|turn| reaches_shelter(stage, round, turn, delay, turns_left - 1))
}

fn after(stage: &Stage, mut round: Round, steps: usize) -> Round {
    (0..steps).for_each(|_| _ = step(stage, &mut round));
    round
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
    fn a_turn_with_no_warning_is_safe_for_a_quick_hand_and_a_slow_one() {
        let crossing =
            "npc-every: 3\n\n#######\n###v###\n###.###\n#B...E#\n###.###\n###.###\n#######";
        let stage = Stage::read(crossing.as_bytes()).unwrap().0;
        let after = |moves: String| Moves::parse(&moves).unwrap().play(&stage);
        let mut risky = 0;
        for now in 0..15 {
            let is_hit = |delay| after(format!("{now} {delay}R9")).outcome == Outcome::HitNpc;
            let warns = warning(&stage, &after(now.to_string()), Action::Right).is_some();
            assert_eq!(warns, (0..=3).any(is_hit), "step {now}");
            risky += u32::from(warns);
        }
        assert_eq!(risky, 7);
    }

    fn read(file: &str) -> Stage {
        Stage::read(file.as_bytes()).unwrap().0
    }

    #[test]
    fn a_freeze_is_called_for_only_where_waiting_is_in_vain_and_it_would_help() {
        let advice = |freezes: u8, npc: char, moves: &str| {
            let stage = read(&format!("freezes: {freezes}\n\n#######\n#B.{npc}.E#\n#######"));
            warning(&stage, &Moves::parse(moves).unwrap().play(&stage), Action::Right)
        };
        assert_eq!(advice(1, '^', "0"), Some(Warning::Freeze));
        assert_eq!(advice(1, '^', "N"), None);
        assert_eq!([advice(0, '^', "0"), advice(1, '8', "0")], [Some(Warning::Wait); 2]);
    }

    #[test]
    fn a_landing_in_a_lane_is_warned_of_if_the_way_on_is_barred() {
        let stage = read("npc-every: 10\n\n######\n#B.v##\n###.##\n###.##\n###.##\n###E##\n######");
        let after = |moves| Moves::parse(moves).unwrap().play(&stage);
        assert!(!after("12R5").is_over() && after("12R5L4").outcome == Outcome::HitNpc);
        assert_eq!(warning(&stage, &after("12"), Action::Right), Some(Warning::Wait));
    }

    #[test]
    fn a_destination_is_where_the_turn_leaves_the_pill_in_every_rotation() {
        let stage = read("#######\n#.....#\n#..B..#\n#.###.#\n#..E..#\n#######");
        for start in ["9", "R9", "R9R9", "L9", "L9R9"] {
            let round = Moves::parse(start).unwrap().play(&stage);
            for (turn, _) in TURNS {
                let end = Moves::parse(&format!("{start}{}9", turn.letter())).unwrap().play(&stage);
                let shown = destination(&stage, &round, turn).unwrap_or(round.blue);
                assert_eq!(round.upright(&stage, shown), end.upright(&stage, end.blue), "{start}");
            }
        }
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
