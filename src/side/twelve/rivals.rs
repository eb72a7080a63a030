//! The story's matches: how hard each is, from `data/rivals.txt`, and what is dealt in it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::cast::{CAST, SIXTEEN, people};
use super::collection::{Collection, starred_force};
use super::opponent::{Level, Skill};
use super::rules::duel::{Duel, TURNS};
use super::rules::fighter::Fighter;
use super::rules::table::Table;
use crate::common::text::sheet;

/// Each failure takes this many per cent from the rival's force in the rematch.
const TIRING: i32 = 12;
/// A careful player beats even the best search, with fighters as they are.
const MERCILESS_FORCE: i32 = 125;
const MOST_SETBACKS: u8 = 3;

pub struct Rival {
    ideas: usize,
    pub owns: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    #[default]
    Normal,
    Hard,
    Merciless,
}

/// What the player has asked for, and how the chapter in hand has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub setting: Setting,
    chapter: usize,
    /// The matches in a row that were not won in that chapter.
    setbacks: u8,
}

/// One for each chapter.
pub static RIVALS: LazyLock<Vec<Rival>> = LazyLock::new(|| {
    let rival = |entry: &sheet::Entry| Rival {
        ideas: entry.number("ideas"),
        owns: people(entry.value("owns")),
    };
    sheet::read(include_str!("data/rivals.txt")).iter().map(rival).collect()
});

impl Setting {
    pub const ALL: [Setting; 3] = [Setting::Normal, Setting::Hard, Setting::Merciless];
}

impl Difficulty {
    pub fn skill(self, chapter: usize) -> Skill {
        match self.setting {
            Setting::Normal => Skill::Ideas(RIVALS[chapter].ideas),
            Setting::Hard => Skill::Level(Level::Normal),
            Setting::Merciless => Skill::Level(Level::Hard),
        }
    }

    /// The per cent of her force that the rival has lost. Whoever asked for a hard story gets one.
    pub fn tiredness(self, chapter: usize) -> i32 {
        let is_eased = self.setting == Setting::Normal && self.chapter == chapter;
        if is_eased { TIRING * i32::from(self.setbacks.min(MOST_SETBACKS)) } else { 0 }
    }

    pub fn record(&mut self, chapter: usize, has_won: bool) {
        let earlier = if self.chapter == chapter { self.setbacks } else { 0 };
        self.setbacks = if has_won { 0 } else { earlier.saturating_add(1) };
        self.chapter = chapter;
    }

    /// Stars and difficulty change only a fighter's force, so the rules need not know of them: the
    /// roster has the sixteen once for the rival, and again for the player.
    pub fn deal(self, chapter: usize, collection: &Collection, lost: &[usize], seed: u64) -> Table {
        let with = |her: usize, force| Fighter { force, ..CAST[her].fighter.clone() };
        let rested = if self.setting == Setting::Merciless { MERCILESS_FORCE } else { 100 };
        let vigour = rested - self.tiredness(chapter);
        let tired = (0..SIXTEEN).map(|her| with(her, CAST[her].fighter.force * vigour / 100));
        let starred = (0..SIXTEEN).map(|her| with(her, starred_force(her, collection.stars[her])));
        let line_up = collection.line_up(lost).iter().map(|her| SIXTEEN + her).collect();
        let owned = [line_up, RIVALS[chapter].owns.clone()];
        Table::deal(Duel::new(seed, TURNS), tired.chain(starred).collect(), owned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::twelve::story::chapters::CHAPTERS;
    use crate::workbench::twelve::{Player, story_wins};

    fn wins(chapter: usize, player: Player, difficulty: Difficulty, stars: u8) -> u64 {
        let mut collection = Collection::default();
        collection.stars = collection.stars.map(|owned| owned * stars);
        story_wins(chapter, player, difficulty, &collection, 100)
    }

    #[test]
    fn a_newcomer_wins_less_as_the_story_goes_on() {
        assert_eq!(RIVALS.len(), CHAPTERS.len());
        let wins =
            [0, 3, 6].map(|chapter| wins(chapter, Player::Newcomer, Difficulty::default(), 1));
        for (won, about) in wins.into_iter().zip([80, 58, 35]) {
            assert!(won.abs_diff(about) <= 10, "{wins:?}");
        }
    }

    #[test]
    fn stars_and_a_rematch_help_and_the_hard_setting_does_not() {
        let mut rematch = Difficulty::default();
        rematch.record(6, false);
        let hard = Difficulty { setting: Setting::Hard, ..rematch };
        let [first, starred, second, harder] =
            [(Difficulty::default(), 1), (Difficulty::default(), 3), (rematch, 1), (hard, 1)]
                .map(|(difficulty, stars)| wins(6, Player::Newcomer, difficulty, stars));
        assert!(harder < first && first < second && first < starred);
        assert_eq!([rematch.tiredness(6), rematch.tiredness(5), hard.tiredness(6)], [12, 0, 0]);
        rematch.record(6, true);
        assert_eq!(rematch.tiredness(6), 0);
    }

    #[test]
    fn filling_one_board_does_not_win_on_points() {
        assert!(wins(0, Player::Stacker, Difficulty::default(), 1) <= 10);
    }

    #[test]
    fn a_lost_woman_is_not_dealt() {
        let lost = people("Roselia Natasha");
        let table = Difficulty::default().deal(6, &Collection::default(), &lost, 0);
        let dealt = table.owned[0].iter().map(|&her| &*table.roster[her].name);
        assert!(dealt.eq(["Valeria", "Eleanora", "Luciana", "Artemisia"]));
    }
}
