//! A simulated player who presses a key only after seeing a reason to. `docs/difficulty.md` has its
//! results.

use std::collections::{HashMap, HashSet, VecDeque};

use super::novice::Tally;
use crate::common::dice::Dice;
use crate::maze::catalog::BuiltIn;
use crate::maze::rules::cues::{Door, Guidance, Warning, door_ahead, warning};
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::gravity::fall;
use crate::maze::rules::player::{Action, move_player};
use crate::maze::rules::round::{Outcome, Round};
use crate::maze::rules::run::LIVES;
use crate::maze::rules::stage::{STEPS_PER_SECOND, Stage};
use crate::maze::rules::step::step;

const MILLIS_A_STEP: i32 = 1000 / STEPS_PER_SECOND as i32;
/// Steps that it watches for a gap, before it settles for less.
const PATIENCE: u32 = 80;
/// Steps of falling that it needs before a door, to get a finger on the next key.
const RUN_UP: u8 = 3;
/// How much sooner it presses after coming late to a door, or later after coming early.
const CORRECTION_MILLIS: i32 = 50;

/// Whether the board lights its doors and warns of risky turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cues {
    Shown,
    Hidden,
}

impl Cues {
    /// What a player who has lost no life is shown, with guides in the early rounds.
    pub fn at_first(built_in: &BuiltIn) -> Cues {
        if built_in.guidance() == Guidance::None { Cues::Hidden } else { Cues::Shown }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reactions {
    pub lives: Tally,
    pub doors_tried: u32,
    pub doors_made: u32,
}

/// A key that is pressed at rest, and whether a door is taken in the fall that follows.
#[derive(Clone, Copy)]
struct Leg {
    action: Action,
    takes_door: bool,
    /// The next key follows at once, while the red pill is still falling.
    outruns_red: bool,
}

/// What a route depends on.
type Position = (u8, Pos, Option<Pos>, u128, u16);

fn position(round: &Round) -> Position {
    (round.turn, round.blue, round.red, round.walls_broken, round.bombs_taken)
}

struct Reactor<'a> {
    stage: &'a Stage,
    /// The way is planned as if there were no NPCs. They are dodged by eye.
    unguarded: Stage,
    /// Lives pass through the same few positions.
    routes: HashMap<Position, Option<Vec<Leg>>>,
    cues: Cues,
    dice: Dice,
    /// The rhythm that it has learnt: how far ahead of its reaction it presses at a door.
    lead_millis: i32,
    seen: Reactions,
}

/// Plays that many lives. Each three are those of a new player, who has learnt nothing yet.
pub fn react(stage: &Stage, cues: Cues, seed: u64, lives: u32) -> Reactions {
    let mut draft = stage.draft.clone();
    let npcs = stage.draft.tiles().filter(|(_, tile)| matches!(tile, Tile::Npc(..)));
    npcs.for_each(|(at, _)| draft.set(at, Tile::Floor));
    let unguarded = Stage::build(draft).expect("a stage is sound without its NPCs");
    let (dice, seen, routes) = (Dice::seeded(seed), Reactions::default(), HashMap::new());
    let mut player = Reactor { stage, unguarded, routes, cues, dice, lead_millis: 0, seen };
    for life in 0..lives {
        if life % u32::from(LIVES) == 0 {
            player.lead_millis = 0;
        }
        let outcome = player.live();
        player.seen.lives.count(Some(outcome));
    }
    player.seen
}

impl Reactor<'_> {
    fn live(&mut self) -> Outcome {
        let mut round = Round::new(self.stage);
        settle(self.stage, &mut round, false);
        while let Some(route) = self.route(round) {
            self.wait_for_a_gap(&mut round, &route);
            self.press(&mut round, route[0].action);
            if let Some(door) = door_ahead(self.stage, &round).filter(|_| route[0].takes_door) {
                self.try_door(&mut round, door);
            }
            settle(self.stage, &mut round, route[0].outruns_red);
        }
        round.outcome
    }

    /// It races the red pill only where there is no calm way.
    fn route(&mut self, round: Round) -> Option<Vec<Leg>> {
        if round.is_over() {
            return None;
        }
        let (stage, from) = (&self.unguarded, Round { steps: 0, ..round });
        let plan = || route(stage, from, false).or_else(|| route(stage, from, true));
        self.routes.entry(position(&round)).or_insert_with(plan).clone()
    }

    fn press(&mut self, round: &mut Round, action: Action) {
        wait(self.stage, round, reaction_millis(&mut self.dice) / MILLIS_A_STEP);
        move_player(self.stage, round, action);
    }

    /// In a lane it never waits. Elsewhere it goes when the way to the next shelter looks clear for
    /// a quick hand and a slow one, but it may misjudge the NPCs by two steps either way. It heeds
    /// a warning. Once it has watched in vain it settles for a narrow gap or one that a freeze
    /// opens, and in the end it takes its chance.
    fn wait_for_a_gap(&mut self, round: &mut Round, route: &[Leg]) {
        let (stage, error) = (self.stage, self.dice.within(0..=4) as i16 - 2);
        for watched in 0..3 * PATIENCE {
            let judged = Round {
                arrow_clock: round.arrow_clock.saturating_add_signed(error),
                special_clock: round.special_clock.saturating_add_signed(error),
                ..*round
            };
            let delays = if watched < PATIENCE { 2..=3 } else { 2..=2 };
            let is_clear =
                |from| delays.clone().all(|delay| reaches_shelter(stage, from, route, delay));
            let mut frozen = judged;
            wait(stage, &mut frozen, 2);
            move_player(stage, &mut frozen, Action::Freeze);
            let is_shown = self.cues == Cues::Shown;
            match is_shown.then(|| warning(stage, round, route[0].action)).flatten() {
                Some(Warning::Freeze) => self.press(round, Action::Freeze),
                _ if round.is_over() || is_in_a_lane(stage, round) => return,
                Some(Warning::Wait) => _ = step(stage, round),
                None if is_clear(judged) || (is_shown && watched >= PATIENCE) => return,
                None if watched >= 2 * PATIENCE && is_clear(frozen) => {
                    return self.press(round, Action::Freeze);
                }
                None => _ = step(stage, round),
            }
        }
    }

    fn try_door(&mut self, round: &mut Round, door: Door) {
        let is_cued = |&steps_away: &u8| match self.cues {
            Cues::Shown => Door { steps_away, ..door }.is_lit(MILLIS_A_STEP as u32),
            Cues::Hidden => steps_away == 0,
        };
        let until_cue = (0..=door.steps_away).rev().take_while(|away| !is_cued(away)).count();
        let delay = reaction_millis(&mut self.dice) - self.lead_millis;
        let steps = until_cue as i32 + delay.div_euclid(MILLIS_A_STEP);
        wait(self.stage, round, steps);
        move_player(self.stage, round, door.turn);

        self.seen.doors_tried += 1;
        match steps - i32::from(door.steps_away) {
            ..0 => self.lead_millis -= CORRECTION_MILLIS,
            0 | 1 => self.seen.doors_made += 1,
            2.. => self.lead_millis += CORRECTION_MILLIS,
        }
    }
}

/// 150 to 350 ms, and most often 250. One time in twenty its mind wanders as well.
fn reaction_millis(dice: &mut Dice) -> i32 {
    let lapse = if dice.one_in(20) { dice.within(100..=400) } else { 0 };
    (150 + dice.within(0..=100) + dice.within(0..=100) + lapse) as i32
}

/// The fewest legs that win from a position at rest.
fn route(stage: &Stage, from: Round, may_outrun_red: bool) -> Option<Vec<Leg>> {
    let mut visited = HashSet::from([position(&from)]);
    let mut open = VecDeque::from([(from, Vec::new())]);
    while let Some((round, legs)) = open.pop_front() {
        for action in [Action::Left, Action::Right, Action::Bomb] {
            let ways = [(false, false), (true, false), (false, true)];
            for &(takes_door, outruns_red) in &ways[..2 + usize::from(may_outrun_red)] {
                let leg = Leg { action, takes_door, outruns_red };
                let Some(next) = imagine(stage, round, leg) else { continue };
                let legs = [&legs[..], &[leg]].concat();
                match next.outcome {
                    Outcome::Cleared => return Some(legs),
                    Outcome::Playing if visited.insert(position(&next)) => {
                        open.push_back((next, legs))
                    }
                    _ => {}
                }
            }
        }
    }
    None
}

/// Where a leg ends if all goes well; nothing if it wants a door that is not there.
fn imagine(stage: &Stage, mut round: Round, leg: Leg) -> Option<Round> {
    if is_falling(stage, &round, round.red) {
        wait(stage, &mut round, 2);
    }
    move_player(stage, &mut round, leg.action);
    if leg.takes_door {
        let door = door_ahead(stage, &round).filter(|door| door.steps_away >= RUN_UP)?;
        wait(stage, &mut round, door.steps_away.into());
        move_player(stage, &mut round, door.turn);
    }
    settle(stage, &mut round, leg.outruns_red);
    Some(round)
}

/// Whether the route, with `delay` steps before each key, gets the pill out of all lanes unharmed.
fn reaches_shelter(stage: &Stage, mut round: Round, route: &[Leg], delay: i32) -> bool {
    for &leg in route {
        wait(stage, &mut round, delay);
        let Some(next) = imagine(stage, round, leg) else { return false };
        round = next;
        if round.is_over() || !is_in_a_lane(stage, &round) {
            break;
        }
    }
    round.outcome != Outcome::HitNpc
}

fn is_in_a_lane(stage: &Stage, round: &Round) -> bool {
    round.grid(stage).lanes_through(round.blue).next().is_some()
}

fn is_falling(stage: &Stage, round: &Round, pill: Option<Pos>) -> bool {
    pill.is_some_and(|pill| fall(stage, round, pill).is_some())
}

fn settle(stage: &Stage, round: &mut Round, outruns_red: bool) {
    let is_moving = |round: &Round| {
        is_falling(stage, round, Some(round.blue))
            || (!outruns_red && is_falling(stage, round, round.red))
    };
    while !round.is_over() && is_moving(round) {
        step(stage, round);
    }
}

fn wait(stage: &Stage, round: &mut Round, steps: i32) {
    for _ in 0..steps {
        step(stage, round);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(file: &str, cues: Cues) -> Reactions {
        react(&Stage::read(file.as_bytes()).expect("a sound stage").0, cues, 1, 300)
    }

    #[test]
    fn a_reaction_takes_about_a_quarter_of_a_second_and_varies() {
        let mut dice = Dice::seeded(1);
        let mut times: Vec<i32> = (0..1000).map(|_| reaction_millis(&mut dice)).collect();
        times.sort();
        assert!((240..265).contains(&times[500]) && times[100] < 210 && times[900] > 295);
    }

    #[test]
    fn without_a_lamp_it_is_late_for_a_door_until_it_learns_the_rhythm() {
        let shaft = "#####\n#B###\n#.###\n#.###\n#.###\n#..##\n#..E#\n#.###\n#.###\n#.###\n#####";
        let [lit, unlit] = [Cues::Shown, Cues::Hidden].map(|cues| play(shaft, cues));
        assert_eq!([lit.lives.cleared, unlit.lives.cleared], [300; 2]);
        assert!(lit.doors_tried < 400 && unlit.doors_tried > 450, "{lit:?} {unlit:?}");
    }

    #[test]
    fn it_cannot_pass_an_npc_that_never_freezes_or_leaves_the_way() {
        let blocked = Stage::read(b"freezes: 1\n\n######\n#B.8E#\n######").unwrap().0;
        assert_eq!(
            react(&blocked, Cues::Shown, 1, 3).lives,
            Tally { hit_npc: 3, ..Tally::default() }
        );
    }
}
