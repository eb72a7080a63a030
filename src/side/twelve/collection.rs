//! The fighters whom the player owns, and the urn that she draws more from.

use serde::{Deserialize, Serialize};

use super::cast::{CAST, SIXTEEN};
use super::rules::board::Side;
use super::rules::verdict::Verdict;
use crate::common::dice::Dice;

/// The first star is the fighter, the second her secret, and the third a golden frame.
pub const MOST_STARS: u8 = 3;
/// In the story, each star after the first adds this many per cent to her force.
const STAR_BONUS: i32 = 15;
pub const SMALLEST_LINE_UP: usize = 6;
const STARTERS: [&str; 6] = ["Roselia", "Valeria", "Eleanora", "Luciana", "Natasha", "Artemisia"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub tickets: u32,
    pub stars: [u8; SIXTEEN],
    /// The last draw was a duplicate, so the next is somebody new.
    is_owed: bool,
    /// Those whom the player has left out of the line-up.
    #[serde(default)]
    benched: [bool; SIXTEEN],
}

/// What a match against the computer earns. The player is X.
pub fn prize(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::BothBoards(Side::X) => 3,
        Verdict::OnPoints(Side::X) => 2,
        Verdict::Level => 1,
        Verdict::BothBoards(Side::O) | Verdict::OnPoints(Side::O) => 0,
    }
}

/// Her force in a story match.
pub fn starred_force(her: usize, stars: u8) -> i32 {
    let per_cent = 100 + STAR_BONUS * i32::from(stars.saturating_sub(1));
    (CAST[her].fighter.force * per_cent + 50) / 100
}

impl Default for Collection {
    fn default() -> Collection {
        let stars = std::array::from_fn(|her| STARTERS.contains(&&*CAST[her].fighter.name).into());
        Collection { tickets: 1, stars, is_owed: false, benched: [false; SIXTEEN] }
    }
}

impl Collection {
    pub fn owned(&self) -> Vec<usize> {
        (0..SIXTEEN).filter(|&her| self.stars[her] > 0).collect()
    }

    /// Those whom the hand is drawn from. The bench makes up for any whom the story has `lost`.
    pub fn line_up(&self, lost: &[usize]) -> Vec<usize> {
        let left = self.owned().into_iter().filter(|her| !lost.contains(her));
        let (bench, mut line_up): (Vec<_>, Vec<_>) = left.partition(|&her| self.benched[her]);
        line_up.extend(bench.into_iter().take(SMALLEST_LINE_UP.saturating_sub(line_up.len())));
        line_up
    }

    /// Takes her out of the line-up or puts her back, and says whether that could be done.
    pub fn toggle(&mut self, her: usize, lost: &[usize]) -> bool {
        let line_up = self.line_up(lost);
        let is_allowed = match line_up.contains(&her) {
            true => line_up.len() > SMALLEST_LINE_UP,
            false => self.stars[her] > 0 && !lost.contains(&her),
        };
        if is_allowed {
            line_up.iter().for_each(|&other| self.benched[other] = false);
            self.benched[her] = line_up.contains(&her);
        }
        is_allowed
    }

    pub fn earn(&mut self, verdict: Verdict) {
        self.tickets = self.tickets.saturating_add(prize(verdict));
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
        self.owned().len() >= STARTERS.len() && self.stars.iter().all(|&stars| stars <= MOST_STARS)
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
    fn a_line_up_is_six_or_more_of_those_who_are_owned_and_not_lost() {
        let mut collection = Collection::default();
        assert!(!collection.toggle(0, &[]) && !collection.toggle(1, &[]));
        collection.stars[1] = 1;
        assert!(collection.toggle(0, &[]) && !collection.toggle(3, &[]));
        assert_eq!(collection.line_up(&[]), [1, 3, 4, 7, 8, 12]);
        assert_eq!(collection.line_up(&[3]), [1, 4, 7, 8, 12, 0]);
        assert!(!collection.toggle(3, &[3]) && collection.toggle(0, &[]));
        assert_eq!(collection.line_up(&[]).len(), 7);
    }

    #[test]
    fn nothing_is_drawn_without_a_ticket() {
        let mut collection = Collection { tickets: 0, ..Collection::default() };
        assert_eq!(collection.draw(&mut Dice::seeded(0)), None);
        assert_eq!(collection.owned().len(), STARTERS.len());
    }
}
