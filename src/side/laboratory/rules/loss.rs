//! Why a run was lost. The last fight is played again on its own dice, with one thing changed.

use super::catalog::{Item, Order};
use super::event::Event;
use super::fight::usual_shot;
use super::{Run, step, tricks};

pub struct Loss {
    /// What the monster had left, with what it would have got up with.
    pub monster_hp: u32,
    /// How many plain shots that is.
    pub shots: u32,
    pub rounds: u32,
    /// The round in which the last potion or medkit went, if any was used and none is left.
    pub healing_ran_out: Option<u32>,
    /// The round in which MP became too little for the skill: 0 if it was from the start.
    pub mp_ran_out: Option<u32>,
    /// The least change that wins the fight, and the HP that is then left.
    pub remedy: Option<(Remedy, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Another order for something that was in the bag.
    Order(Item, Order),
    /// One more item, or two.
    Items(Item, Option<Item>),
    FullHp,
}

impl Remedy {
    pub fn apply(self, run: &mut Run) {
        match self {
            Remedy::Order(item, order) => run.hero.orders[item] = order,
            Remedy::Items(first, second) => {
                for item in [first].into_iter().chain(second) {
                    run.hero.bag[item] += 1;
                    if run.hero.orders[item] == Order::Never {
                        run.hero.orders[item] = item.orders[0];
                    }
                }
            }
            Remedy::FullHp => run.hero.hp = run.hero.max_hp,
        }
    }
}

/// From the run as it was before its last monster came in, and as it ended, with the fight's events.
pub fn explain(before: &Run, after: &Run, events: &[Event]) -> Loss {
    let (mut round, mut healed, mut spent) = (1, None, 0);
    for event in events {
        match event {
            Event::Item { name, .. } if name.heals() => healed = Some(round),
            Event::Skill { .. } | Event::Drain { .. } => spent = round,
            _ => {}
        }
        round += u32::from(event.is_heros_turn());
    }
    let monster_hp = after.monster.hp + tricks::relapse_hp(after);
    Loss {
        monster_hp,
        shots: monster_hp.div_ceil(usual_shot(after)),
        rounds: after.fight.rounds.max(1),
        healing_ran_out: healed.filter(|_| !after.hero.bag.kinds().any(Item::heals)),
        mp_ran_out: after.hero.is_out_of_mp().then_some(spent),
        remedy: remedy(before, after.monster.kind.trick.answer),
    }
}

/// The simplest kinds come first, and in each kind what leaves the most HP.
fn remedy(before: &Run, answer: Item) -> Option<(Remedy, u32)> {
    let was_sold = |item: &Item| before.shelves.iter().any(|shelves| shelves.contains(*item));
    let sold = Vec::from_iter(Item::ALL.into_iter().filter(was_sold));
    let orders =
        |item: Item| item.orders.clone().into_iter().map(move |it| Remedy::Order(item, it));
    let pairs = |&first: &Item| sold.iter().map(move |&second| Remedy::Items(first, Some(second)));
    let kinds: [Vec<Remedy>; 5] = [
        before.hero.bag.kinds().flat_map(orders).collect(),
        vec![Remedy::Items(answer, None)],
        sold.iter().map(|&item| Remedy::Items(item, None)).collect(),
        sold.iter().flat_map(pairs).collect(),
        vec![Remedy::FullHp],
    ];
    kinds.into_iter().find_map(|remedies| {
        let tried = remedies.into_iter().map(|remedy| (remedy, hp_left(before, remedy)));
        tried.filter(|&(_, hp)| hp > 0).max_by_key(|&(_, hp)| hp)
    })
}

fn hp_left(before: &Run, remedy: Remedy) -> u32 {
    let mut run = before.clone();
    remedy.apply(&mut run);
    while step(&mut run).is_some_and(|event| !event.is_a_kill()) {}
    run.hero.hp
}
