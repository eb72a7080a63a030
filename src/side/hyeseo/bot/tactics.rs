//! Chooses a move in a fight, by trying moves on a copy of the game and keeping the best few lines.

use std::cmp::Reverse;

use crate::common::dice::Dice;
use crate::side::hyeseo::rules::curing;
use crate::side::hyeseo::rules::event::{Action, Event};
use crate::side::hyeseo::rules::floor::Tile;
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::grid::{Dir, Pos, Squares};
use crate::side::hyeseo::rules::haunt::Haunt;
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::layout::{Candle, Layout};

/// What things are worth, against 10 for a point of an illness's health.
const HP: i32 = 16;
const ITEM: i32 = 260;
const STEP: i32 = 14;
const WON: i32 = 100_000;
/// Moves without progress, after which it thinks a little harder.
const PATIENCE: usize = 8;

#[derive(Default)]
pub struct Tactician {
    /// The least that has been left to cure in this try, and the moves since it was so.
    least_left: Option<u32>,
    stuck_for: usize,
    /// The cures and falls when this try began.
    began_at: (u32, u32),
}

struct Line {
    first: Option<Action>,
    game: Game,
    worth: i32,
}

impl Tactician {
    pub fn choose(&mut self, game: &Game) -> Action {
        let left = left_to_cure(game);
        let is_new_try = self.began_at != (game.cured, game.falls);
        if is_new_try || self.least_left.is_none_or(|least| left < least) {
            (self.least_left, self.stuck_for) = (Some(left), 0);
        }
        self.began_at = (game.cured, game.falls);
        self.stuck_for += 1;
        let has_fallen = game.fight.as_ref().is_some_and(|fight| game.fallen_in.has(fight.scene));
        let effort =
            self.stuck_for / PATIENCE + usize::from(has_fallen) * (1 + game.falls as usize % 3);
        best_move(game, effort.min(5))
    }
}

/// It counts on no luck, and never looks at the real dice.
pub fn best_move(game: &Game, effort: usize) -> Action {
    let (depth, breadth) = (4 + effort, 4 + 6 * effort);
    let mut seeds = (0..).map(Dice::seeded);
    let unlucky = seeds.find(|dice| dice.clone().below(100) == 99).expect("some roll is the worst");
    let start = Game { known: Default::default(), ..game.clone() };
    let mut lines = vec![Line { first: None, game: start, worth: 0 }];
    for _ in 0..depth {
        let mut longer: Vec<Line> = Vec::new();
        for line in lines {
            if line.game.fight.is_none() {
                longer.push(Line { worth: line.worth + line.worth / 2, ..line });
                continue;
            }
            for action in moves(&line.game) {
                let mut after = Game { dice: unlucky.clone(), ..line.game.clone() };
                let Some(worth) = try_move(&mut after, action) else { continue };
                // A little of each earlier worth is kept, so that sooner is better.
                let worth = worth + line.worth / 3;
                longer.push(Line { first: line.first.or(Some(action)), game: after, worth });
            }
        }
        longer.sort_by_key(|line| Reverse(line.worth));
        lines = Vec::new();
        for line in longer {
            let is_alike = |kept: &Line| {
                kept.game.layout == line.game.layout && kept.game.haunts() == line.game.haunts()
            };
            if lines.len() < breadth && !lines.iter().any(is_alike) {
                lines.push(line);
            }
        }
    }
    lines.first().and_then(|line| line.first).unwrap_or(Action::Wait)
}

fn moves(game: &Game) -> Vec<Action> {
    let in_reach = game.haunts().iter().filter(|haunt| game.reaches(haunt));
    let casts = in_reach.filter_map(|haunt| Some(Action::Cast(haunt.sign().answer?, haunt.at)));
    let items = Item::ALL.into_iter().filter(|&item| game.hero.bag[item as usize] > 0);
    (casts.chain([Action::Wait, Action::Candle]))
        .chain(Dir::ALL.map(Action::Step))
        .chain(items.map(Action::Use))
        .collect()
}

/// What the game is worth after the move, unless the move does nothing or runs away.
fn try_move(game: &mut Game, action: Action) -> Option<i32> {
    for event in act(game, action) {
        match event {
            Event::Refused(_) | Event::Bumped(_) | Event::Fled => return None,
            Event::Fell { .. } => return Some(-WON),
            Event::Won { .. } => return Some(WON),
            _ => {}
        }
    }
    let (hero, light) = (&game.hero, game.layout.light());
    let danger = game.haunts().iter().map(|haunt| danger(game, haunt, &light)).sum::<i32>();
    // Buds never run out, so one within reach is no reason to keep away from what buds them.
    let is_bud =
        |it: &Haunt| game.haunts().iter().any(|other| other.illness().bud == Some(it.kind));
    let roots = game.haunts().iter().filter(|haunt| !is_bud(haunt));
    let way = roots.map(|haunt| moves_from_curing(game, haunt, light)).min();
    let casts_in_hand = (4 * hero.stamina / hero.spell_cost()).min(16);
    // The last of her HP is worth the most.
    let health = hero.hp as i32 - danger;
    let alarm = (hero.stats().max_hp as i32 / 3 - health).max(0);
    Some(
        HP * (health - 2 * alarm)
            + ITEM * hero.bag.iter().sum::<u32>() as i32
            + (casts_in_hand * hero.stats().striking_power) as i32
            - 10 * left_to_cure(game) as i32
            - STEP * way.unwrap_or(0),
    )
}

fn left_to_cure(game: &Game) -> u32 {
    let floor = game.layout.floor;
    let with_what_it_becomes = |haunt: &Haunt| -> u32 {
        let next = |it: &Haunt| Some(Haunt::new(it.illness().becomes?, it.at, floor));
        // The end of each is worth something in itself, and that of a phase must outweigh the
        // trouble of the next.
        let end = |it: &Haunt| if it.illness().becomes.is_some() { 150 } else { 20 };
        std::iter::successors(Some(*haunt), next).map(|it| it.health + end(&it)).sum()
    };
    game.haunts().iter().map(with_what_it_becomes).sum()
}

/// The harm to expect from its sign: all of it if she cannot get clear in time, and otherwise a
/// little for each step that she must take.
fn danger(game: &Game, haunt: &Haunt, light: &Squares) -> i32 {
    let layout = &game.layout;
    if !haunt.strikes(layout.her, layout, light) {
        return 0;
    }
    let undone = curing::at_stake(game, haunt) as i32 * 10 / HP;
    let harm = curing::harm(game, haunt.sign().harm) as i32 + undone;
    let steps_in_time = (haunt.wait - 1) / game.hero.step_time() + 1;
    let arena = game.fight.as_ref().map_or(Squares::default(), |fight| fight.arena());
    let open = (layout.walkable() & arena) - haunt.body();
    let is_clear = |at: Pos| {
        let there = layout.with_her_at(at);
        !haunt.strikes(at, &there, &there.light())
    };
    let mut ripples = Squares::from(layout.her).ripples(open).take(steps_in_time as usize + 1);
    let mut passed = Squares::from(layout.her);
    let steps = ripples.position(|reached| {
        (reached - std::mem::replace(&mut passed, reached)).iter().any(is_clear)
    });
    steps.map_or(harm, |steps| (steps as i32).min(harm))
}

/// A rough count of the moves that she needs before a spell of hers would take.
fn moves_from_curing(game: &Game, haunt: &Haunt, light: Squares) -> i32 {
    let layout = &game.layout;
    let walk = |to: Pos| distance(layout.her, to);
    let approach = if game.reaches(haunt) { 0 } else { (walk(haunt.at) - 3).max(1) };
    let candle = layout.candle_place().unwrap_or(layout.her);
    match haunt.illness().in_light {
        _ if haunt.is_curable(light) => approach,
        Some(false) if layout.candle == Candle::Held => 20 - walk(haunt.at).min(6),
        // One that is rooted will not follow her out of the light, so the candle must be moved.
        Some(false) if haunt.illness().stride == 0 => 21 + walk(candle),
        Some(false) => 12 - walk(candle).min(8),
        _ if haunt.illness().smothers => 14 + moves_to_a_beam(layout, haunt),
        _ if layout.is_snuffed => 6 + walk(candle),
        _ => 2 + light.iter().map(|at| distance(at, haunt.at)).min().unwrap_or(0) + approach,
    }
}

/// To light a night light that shines on a mirror, and to turn that mirror on to the illness.
fn moves_to_a_beam(layout: &Layout, haunt: &Haunt) -> i32 {
    let plan = layout.plan();
    let lamps = plan.devices.iter().filter(|&&at| plan.tile(at) == Tile::NightLight);
    let by_way_of = |&lamp: &Pos| {
        let &(mirror, _) = plan.mirrors.iter().find(|&&(at, _)| plan.glow(lamp).has(at))?;
        let mut lit = Layout { night_lights: [None, Some(lamp)], ..*layout };
        let turns = (0..4).find(|_| haunt.is_curable(lit.light()) || !lit.work(mirror))?;
        let stops = [(lamp, !layout.night_lights.contains(&Some(lamp))), (mirror, turns > 0)];
        let stops = stops.into_iter().filter(|&(_, is_needed)| is_needed);
        let (moves, _) = stops.fold((2 * turns, layout.her), |(moves, from), (to, _)| {
            (moves + distance(from, to) + 4, to)
        });
        Some(moves)
    };
    lamps.filter_map(by_way_of).min().unwrap_or(0)
}

fn distance(from: Pos, to: Pos) -> i32 {
    let (across, down) = from.offset_to(to);
    across.abs() + down.abs()
}
