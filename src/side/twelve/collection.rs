//! The fighters whom the player owns, and the urn that she draws more from.

use serde::{Deserialize, Serialize};

use super::cast::{CAST, SIXTEEN};
use super::rules::board::Side;
use super::rules::duel::Outcome;
use crate::common::dice::Dice;

/// The first star is the fighter, the second her secret, and the third a golden frame.
pub const MOST_STARS: u8 = 3;
const STARTERS: [&str; 6] = ["Roselia", "Valeria", "Eleanora", "Luciana", "Natasha", "Artemisia"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub tickets: u32,
    pub stars: [u8; SIXTEEN],
    /// The last draw was a duplicate, so the next is somebody new.
    is_owed: bool,
}

/// What a match against the computer earns. The player is X.
pub fn prize(outcome: Outcome) -> u32 {
    match outcome {
        Outcome::Won(Side::X) => 3,
        Outcome::Drawn => 1,
        Outcome::Won(Side::O) => 0,
    }
}

impl Default for Collection {
    fn default() -> Collection {
        let stars = std::array::from_fn(|her| STARTERS.contains(&&*CAST[her].fighter.name).into());
        Collection { tickets: 1, stars, is_owed: false }
    }
}

impl Collection {
    pub fn owned(&self) -> Vec<usize> {
        (0..SIXTEEN).filter(|&her| self.stars[her] > 0).collect()
    }

    pub fn earn(&mut self, outcome: Outcome) {
        self.tickets = self.tickets.saturating_add(prize(outcome));
    }

    pub fn is_next_new(&self) -> bool {
        self.is_owed && self.stars.contains(&0)
    }

    /// Those whom the next ticket can give, all equally likely.
    pub fn urn(&self) -> Vec<usize> {
        let too_many = if self.is_next_new() { 1 } else { MOST_STARS };
        (0..SIXTEEN).filter(|&her| self.stars[her] < too_many).collect()
    }

    /// Spends a ticket, unless there is none or it could give nothing.
    pub fn draw(&mut self, dice: &mut Dice) -> Option<usize> {
        let urn = Some(self.urn()).filter(|urn| !urn.is_empty())?;
        self.tickets = self.tickets.checked_sub(1)?;
        let her = dice.pick(&urn);
        self.is_owed = self.stars[her] > 0;
        self.stars[her] += 1;
        Some(her)
    }

    pub fn is_possible(&self) -> bool {
        !self.owned().is_empty() && self.stars.iter().all(|&stars| stars <= MOST_STARS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_ticket_is_wasted_and_a_duplicate_is_followed_by_somebody_new() {
        for seed in 0..50 {
            let mut dice = Dice::seeded(seed);
            let mut collection = Collection { tickets: 50, ..Collection::default() };
            let mut is_owed = false;
            while let Some(her) = collection.draw(&mut dice) {
                let is_new = collection.stars[her] == 1;
                assert!(is_new || !is_owed);
                is_owed = !is_new && collection.stars.contains(&0);
            }
            assert_eq!((collection.stars, collection.tickets), ([MOST_STARS; SIXTEEN], 50 - 42));
        }
    }

    #[test]
    fn nothing_is_drawn_without_a_ticket() {
        let mut collection = Collection { tickets: 0, ..Collection::default() };
        assert_eq!(collection.draw(&mut Dice::seeded(0)), None);
        assert_eq!(collection.owned().len(), STARTERS.len());
    }
}
