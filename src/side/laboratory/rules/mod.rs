//! The rules: a run is a line of fights with a shop between each two. [`step`] plays it one event
//! at a time, so it can be watched, saved and taken up again anywhere. It stops where the player
//! has a choice, which [`make_move`] takes.

pub mod catalog;
pub mod event;
pub mod fight;
pub mod forecast;
pub mod hero;
pub mod items;
pub mod loss;
pub mod monster;
pub mod numbers;
pub mod perks;
mod possible;
pub mod route;
pub mod shop;
#[cfg(test)]
mod tests;
mod tricks;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::common::dice::Dice;
use catalog::{Class, Depth, Effect, Item, Order, Perk, Set, Trigger};
use event::Event;
use fight::{Fight, Turn};
use hero::{Hero, PerItem};
use monster::Monster;
use numbers::{EXP_FOR_A_LEVEL, EXP_FOR_A_WIN, FIND_PERCENT, Mode};
use route::{Door, Met, Room};
use shop::Refusal;

/// What has a default was not in version 1 of the save.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    #[serde(default)]
    pub depth: Depth,
    pub phase: Phase,
    pub hero: Hero,
    /// The fights that are behind the hero.
    pub wins: u32,
    /// The one being fought, or the last that was.
    pub monster: Monster,
    #[serde(default)]
    pub fight: Fight,
    /// The two that come next. Past the last boss, its room stands for both.
    ahead: [Room; 2],
    #[serde(default)]
    met: Met,
    pub stock: PerItem<u32>,
    /// What the latest shop opened with, and what the one before it did.
    #[serde(default)]
    pub shelves: [Set<Item>; 2],
    #[serde(default)]
    purchases: u32,
    /// An item or a skill has just stopped the monster's trick, which is the next thing to report.
    is_foiling: bool,
    /// Perks that have been set off, and have yet to act.
    #[serde(default)]
    triggered: Set<Perk>,
    /// A rehearsal of Breach has no use for new rooms or shops, which take a third of its time.
    #[serde(skip)]
    is_rehearsal: bool,
    /// Monsters, finds and stock have dice of their own, so a seed lays the same line for any shopper.
    world: Dice,
    luck: Dice,
}

/// What the next step will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Start,
    Walk,
    Fight(Turn),
    /// Hand over the prize that the fallen monster guarded.
    Prize,
    Level,
    /// Nothing, until one of these is taken.
    Perks([Perk; 3]),
    /// Nothing, until the shop is left.
    Shop,
    /// Nothing, until a door is opened.
    Fork,
    Won,
    Lost,
}

/// All that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Buy(Item),
    Sell(Item),
    Order(Item, Order),
    Leave,
    Open(Door),
    Take(Perk),
}

impl Run {
    pub fn new(mode: Mode, depth: Depth, class: Class, seed: u64) -> Run {
        let (mut world, mut met) = (Dice::seeded(seed), Met::default());
        let first = route::lay(&mut world, &mut met, (mode, depth), 0, None);
        let second = route::lay(&mut world, &mut met, (mode, depth), 1, Some(&first));
        Run {
            mode,
            depth,
            phase: Phase::Start,
            hero: Hero::new(mode, class),
            wins: 0,
            monster: first.left,
            fight: Fight::default(),
            ahead: [first, second],
            met,
            stock: PerItem::default(),
            shelves: Default::default(),
            purchases: 0,
            is_foiling: false,
            triggered: Set::default(),
            is_rehearsal: false,
            world,
            luck: Dice::seeded(!seed),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Whether nothing will happen until the player makes a move.
    pub fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Perks(_) | Phase::Shop | Phase::Fork)
            && self.triggered.is_empty()
            && items::permanent_in_bag(self).is_none()
    }

    /// Whether the hero has fallen, and will not get up.
    pub fn is_beaten(&self) -> bool {
        self.hero.hp == 0 && perks::to_get_up(&self.hero).is_none()
    }

    /// The rooms that are known to be coming.
    pub fn announced(&self) -> &[Room] {
        &self.ahead[..if self.ahead[0].left.kind.is_last_boss() { 1 } else { 2 }]
    }

    /// Gives it other dice. A copy can then be played on, and nothing learnt that a player could not know.
    pub fn reseed(&mut self, seed: u64) {
        (self.world, self.luck) = (Dice::seeded(seed), Dice::seeded(!seed));
    }
}

/// Plays until something happens. Nothing does while the run is waiting, or after its end.
pub fn step(run: &mut Run) -> Option<Event> {
    loop {
        if run.hero.hp > 0
            && let Some(event) = perks::act(run).or_else(|| items::use_permanent(run))
        {
            return Some(event);
        }
        let event = match run.phase {
            Phase::Start => {
                run.phase = Phase::Walk;
                Some(Event::Start)
            }
            Phase::Walk => Some(meet(run)),
            Phase::Fight(_) if run.hero.hp == 0 => perks::get_up(run).or_else(|| end(run, false)),
            Phase::Fight(_) if run.monster.hp == 0 => tricks::relapse(run).or_else(|| win(run)),
            Phase::Fight(turn) => {
                let (event, next) = fight::take_turn(run, turn);
                run.phase = Phase::Fight(next);
                event
            }
            Phase::Prize => {
                let prize = run.monster.prize.take();
                let event = prize.map(|name| Event::Prize { name });
                prize.inspect(|prize| _ = perks::apply(run, &prize.gives));
                go_on_to_the_shop(run);
                event
            }
            Phase::Level => {
                run.hero.level_up(run.mode, run.depth);
                go_on_to_the_shop(run);
                Some(Event::Level { level: run.hero.level })
            }
            Phase::Perks(_) | Phase::Shop | Phase::Fork | Phase::Won | Phase::Lost => return None,
        };
        if event.is_some() {
            return event;
        }
    }
}

/// A move that is refused changes nothing.
pub fn make_move(run: &mut Run, chosen: Move) -> Result<Option<Event>, Refusal> {
    match (chosen, run.phase) {
        (Move::Order(item, order), _) => run.hero.orders[item] = order,
        (Move::Buy(item), Phase::Shop) => return shop::buy(run, item).map(Some),
        (Move::Sell(item), Phase::Shop) => return shop::sell(run, item).map(Some),
        (Move::Leave, Phase::Shop) if run.ahead[0].right.is_some() => run.phase = Phase::Fork,
        (Move::Leave, Phase::Shop) => run.phase = Phase::Walk,
        (Move::Open(door), Phase::Fork) => {
            let monster = run.ahead[0].behind(door);
            (run.ahead[0], run.phase) = (Room { left: monster, right: None }, Phase::Walk);
            return Ok(Some(Event::Door { door, name: monster.kind, prize: monster.prize }));
        }
        (Move::Take(perk), Phase::Perks(offered)) if offered.contains(&perk) => {
            perks::take(run, perk);
            go_on_to_the_shop(run);
            return Ok(Some(Event::Perk { name: perk, offered }));
        }
        _ => return Err(Refusal::NotNow),
    }
    Ok(None)
}

/// The move that gets past a choice with the least thought: the first perk, no trade, the easier door.
pub fn default_move(run: &Run) -> Option<Move> {
    match run.phase {
        Phase::Perks([first, ..]) => Some(Move::Take(first)),
        Phase::Shop => Some(Move::Leave),
        Phase::Fork => Some(Move::Open(run.ahead[0].easier_door())),
        _ => None,
    }
}

/// Fells the monster that is being fought, for good.
pub fn cheat(run: &mut Run) {
    (run.monster.hp, run.fight.has_relapsed) = (0, true);
}

fn roll(dice: &mut Dice, range: RangeInclusive<u32>) -> u32 {
    dice.within(*range.start() as usize..=*range.end() as usize) as u32
}

fn happens(dice: &mut Dice, percent: u32) -> bool {
    roll(dice, 0..=99) < percent
}

fn meet(run: &mut Run) -> Event {
    let [room, next] = run.ahead;
    let rules = (run.mode, run.depth);
    run.ahead[0] = next;
    if !run.is_rehearsal {
        run.ahead[1] = route::lay(&mut run.world, &mut run.met, rules, run.wins + 2, Some(&next));
    }
    (run.monster, run.fight, run.is_foiling) = (room.left, Fight::default(), false);
    run.phase = Phase::Fight(run.monster.first_turn());
    let Monster { kind, hp, att, .. } = run.monster;
    Event::Monster { name: kind, boss: kind.is_boss(), hp, att }
}

fn end(run: &mut Run, won: bool) -> Option<Event> {
    (run.phase, run.triggered) = (if won { Phase::Won } else { Phase::Lost }, Set::default());
    Some(Event::End { won })
}

fn win(run: &mut Run) -> Option<Event> {
    if run.monster.kind.is_last_boss() {
        return end(run, true);
    }
    let gold = roll(&mut run.world, run.mode.gold(run.depth, run.hero.class));
    let chance = FIND_PERCENT + perks::bonus(run, Effect::Finds);
    let is_lucky = happens(&mut run.world, chance);
    // Breach rolls for a find either way, so that a perk does not change the rest of the line.
    let find = is_lucky || run.mode == Mode::Breach;
    let find = find.then(|| run.world.pick(Item::found_in(run.mode))).filter(|_| is_lucky);
    let item = find.filter(|&item| run.hero.has_room_for(item, run.mode));
    run.wins += 1;
    run.hero.exp += EXP_FOR_A_WIN;
    run.hero.gold += gold;
    if let Some(item) = item {
        run.hero.bag[item] += 1;
    }
    if !run.is_rehearsal {
        shop::restock(run);
    }
    perks::trigger(run, Trigger::Win);
    go_on_to_the_shop(run);
    Some(Event::Reward { exp: EXP_FOR_A_WIN, gold, item, left: find.filter(|_| item.is_none()) })
}

/// By way of whatever the hero is still owed for the win.
fn go_on_to_the_shop(run: &mut Run) {
    run.phase = if run.monster.prize.is_some() {
        Phase::Prize
    } else if run.hero.exp >= EXP_FOR_A_LEVEL {
        Phase::Level
    } else if run.mode == Mode::Breach && run.hero.is_owed_a_perk() {
        perks::offer(run).map_or(Phase::Shop, Phase::Perks)
    } else {
        Phase::Shop
    };
}
