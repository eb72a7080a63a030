//! A first match of four turns, with Roselia saying what to do.

use super::bout::{Bout, Rival, Signal};
use super::story::Story;
use super::widgets::{area, frame, paragraphs, put, put_before};
use super::{Go, Page, Save};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::ui::help::Help;
use crate::side::twelve::cast::{self, CAST, people};
use crate::side::twelve::rules::board::Cell;
use crate::side::twelve::rules::duel::Duel;
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::bout as words;

/// With this seed O places first on every turn, so each piece of advice can answer her.
const SEED: u64 = 798;
const HANDS: [&str; 2] =
    ["Artemisia Roselia Natasha Valeria", "Christina Katrina Sylvana Angelica"];
const RIVAL_CELLS: [&str; 4] = ["A11", "B10", "A6", "B6"];
/// The last move is the player's own.
const WANTED_CELLS: [&str; 3] = ["A7", "B11", "A11"];

pub struct Lesson {
    bout: Bout,
    leads_to_story: bool,
}

impl Lesson {
    pub fn new(leads_to_story: bool) -> Lesson {
        let owned = HANDS.map(people);
        let mut table =
            Table::deal(Duel::new(SEED, RIVAL_CELLS.len()), cast::roster(), owned.clone());
        table.hands = owned.map(|owned| std::array::from_fn(|slot| owned[slot]));
        let mut bout = Bout::new(table, Rival::Tutor(&RIVAL_CELLS));
        bout.rival_name = words::SPARRING_PARTNER;
        Lesson { bout, leads_to_story }
    }

    /// The one that is being talked about. The advice covers the other.
    fn board(&self) -> usize {
        self.bout.wanted.map_or(1, |(_, cell)| cell.board())
    }

    fn leave(&self, host: &mut Host, save: &mut Save) -> Go {
        save.change(&mut host.home, |progress| progress.has_had_lesson = true);
        if self.leads_to_story { Go::Become(Box::new(Story::resume(host, save))) } else { Go::Back }
    }
}

impl Page for Lesson {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        if key.struck() == Key::Char('s') {
            return self.leave(host, save);
        }
        match self.bout.key(key, host, save) {
            Signal::Stay => Go::Stay,
            Signal::Leave => Go::Back,
            Signal::StartAgain => Go::Become(Box::new(Lesson::new(self.leads_to_story))),
            Signal::Cheat => Go::Become(Box::new(Story::cheated())),
            Signal::Finished(_) => self.leave(host, save),
        }
    }

    fn tick(&mut self, host: &mut Host, save: &mut Save) {
        let was_placing = self.bout.is_placing();
        self.bout.tick(host, save.pace);
        let slot = self.bout.table.duel.turn() - 1;
        self.bout.wanted = WANTED_CELLS.get(slot).and_then(|cell| Some((slot, Cell::named(cell)?)));
        if !was_placing {
            self.bout.turn_to(self.board());
        }
    }

    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32) {
        self.bout.draw(console, progress.pace, clock);
        if !self.bout.is_placing() {
            return;
        }
        let top = [12, 2][self.board()];
        frame(console, area(0, top, 55, 9), Color::Magenta);
        put(console, 2, top, Color::Magenta, &format!(" {} ", console.say(CAST[0].name)));
        put_before(console, 53, top + 8, Color::Grey, console.say(words::SKIPS_LESSON));
        let advice = console.say(words::LESSON[self.bout.table.duel.turn() - 1]);
        paragraphs(console, area(2, top + 2, 51, 6), &[(Color::White, advice)]);
    }

    fn wants(&self) -> Wants {
        self.bout.wants()
    }

    fn help(&self) -> Help {
        self.bout.help()
    }
}
