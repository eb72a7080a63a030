//! Chance that is the same on every system. `rand` supplies only the raw numbers, because its
//! ranges and shuffles change from version to version.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// It can be saved, so that a game goes on with the rolls that it would have had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn seeded(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Seeded by the system, so that no two runs of the program roll alike.
    pub fn unseeded() -> Dice {
        Dice(rand::make_rng())
    }

    /// Each level of a seed rolls numbers of its own.
    pub fn new(seed: u64, level: u8) -> Dice {
        let scrambled = Dice::seeded(seed).roll();
        Dice::seeded(scrambled ^ u64::from(level))
    }

    /// Any number at all, as a seed for other dice.
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.roll()) * count as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() + 1 - range.start())
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// One of a list that is never empty.
    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }

    /// One of the items, each as likely as its weight.
    pub fn weighted<T: Copy>(&mut self, among: &[T], weight: impl Fn(T) -> usize) -> Option<T> {
        let roll = self.below(among.iter().map(|&item| weight(item)).sum());
        let mut passed = 0;
        among.iter().copied().find(|&item| {
            passed += weight(item);
            roll < passed
        })
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
