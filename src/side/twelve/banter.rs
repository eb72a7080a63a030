//! What a rival says as a match goes on, from `data/banter.txt`.

use std::sync::LazyLock;

use super::cast::{self, Mood};
use super::opponent::is_piling_up;
use super::rules::board::Side;
use super::rules::duel::Duel;
use super::rules::verdict::Verdict;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

/// She lets so many turns pass between remarks, and each stays on the screen as long.
const PAUSE: usize = 2;
/// The turns on which she takes stock.
const RECKONINGS: [usize; 3] = [8, 12, 16];

static LINES: LazyLock<Vec<Entry>> = LazyLock::new(|| sheet::read(include_str!("data/banter.txt")));

/// What has just happened, as the rival sees it.
#[derive(Clone, Copy, Default)]
pub struct News {
    pub has_charged: bool,
    pub has_felled: bool,
    pub has_lost: bool,
}

#[derive(Clone, Copy)]
pub struct Remark {
    pub words: Text,
    pub mood: Mood,
    pub turn: usize,
}

/// She plays O.
pub struct Banter {
    pub who: usize,
    said: Vec<Remark>,
}

impl Banter {
    pub fn new(who: usize, duel: &Duel) -> Banter {
        let mut banter = Banter { who, said: Vec::new() };
        banter.react(duel, News::default());
        banter
    }

    /// Unless it has gone stale.
    pub fn latest(&self, turn: usize) -> Option<Remark> {
        self.said.last().copied().filter(|remark| turn < remark.turn + PAUSE)
    }

    pub fn react(&mut self, duel: &Duel, news: News) {
        let (turn, is_over) = (duel.turn(), duel.mover().is_none());
        let leader = Verdict::of(&duel.field).winner();
        let may_speak = !is_over && self.latest(turn).is_none();
        let takes_stock = may_speak && RECKONINGS.contains(&turn);
        let cues = [
            (is_over && leader == Some(Side::O), "won", Mood::Glad),
            (is_over && leader == Some(Side::X), "lost", Mood::Sad),
            (!is_over && turn == 1, "start", Mood::Calm),
            (!is_over && turn == duel.turns, "last", Mood::Calm),
            (may_speak && is_piling_up(&duel.field, Side::X), "piling", Mood::Glad),
            (takes_stock && leader == Some(Side::O), "ahead", Mood::Glad),
            (takes_stock && leader == Some(Side::X), "behind", Mood::Angry),
            (may_speak && news.has_charged, "charges", Mood::Angry),
            (may_speak && news.has_felled, "fells", Mood::Glad),
            (may_speak && news.has_lost, "loses", Mood::Angry),
        ];
        let Some(lines) = LINES.iter().find(|lines| lines.id == cast::id(self.who)) else { return };
        let remark = cues.into_iter().filter(|cue| cue.0).find_map(|(_, cue, mood)| {
            let is_new = |words: &Text| self.said.iter().all(|said| said.words != *words);
            Some(Remark { words: lines.texts(cue).into_iter().find(is_new)?, mood, turn })
        });
        self.said.extend(remark);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::console::glyphs::Glyphs;
    use crate::common::text::lang::Lang;
    use crate::side::twelve::text::names::person_name;

    #[test]
    fn every_rival_has_a_line_for_each_cue_that_fits_one_row() {
        let cues = "start fells loses piling ahead behind last won lost";
        for lines in LINES.iter() {
            let who = (0..=cast::DUKE).find(|&who| cast::id(who) == lines.id).unwrap();
            assert!(cues.split(' ').all(|cue| lines.get(cue).is_some()), "{}", lines.id);
            for line in cues.split(' ').chain(["charges"]).flat_map(|cue| lines.texts(cue)) {
                for lang in [Lang::English, Lang::Korean] {
                    let row = format!("{}: {}", lang.say(person_name(who)), lang.say(line));
                    assert!(Glyphs::Wide.width(&row) <= 78, "{row}");
                }
            }
        }
    }
}
