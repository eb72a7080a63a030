//! A first match of four turns, with Roselia saying what to do.

use super::Save;
use super::bout::{Bout, Layout, Rival, Signal, Stakes};
use super::story::Story;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::Help;
use crate::common::ui::page;
use crate::side::twelve::cast::{self, CAST, people};
use crate::side::twelve::rules::board::Cell;
use crate::side::twelve::rules::duel::Duel;
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::text::bout as words;

/// With this seed O places first on every turn, so each piece of advice can answer her.
const SEED: u64 = 798;
const HANDS: [&str; 2] =
    ["Artemisia Roselia Natasha Valeria", "Christina Katrina Sylvana Angelica"];
const RIVAL_CELLS: [&str; 4] = ["A11", "B10", "A6", "B6"];
/// The last move is the player's own.
const WANTED_CELLS: [&str; 3] = ["A7", "B11", "A11"];

pub struct Lesson {
    save: Save,
    bout: Bout,
    leads_to_story: bool,
}

impl Lesson {
    pub fn new(leads_to_story: bool, save: &Save) -> Lesson {
        let owned = HANDS.map(people);
        let mut table =
            Table::deal(Duel::new(SEED, RIVAL_CELLS.len()), cast::roster(), owned.clone());
        table.hands = owned.map(|owned| std::array::from_fn(|slot| owned[slot]));
        let stakes = Stakes { is_story: false, earns_tickets: false };
        let bout = Bout::new(table, Rival::Tutor(&RIVAL_CELLS), stakes, 0, save);
        Lesson { save: save.clone(), bout, leads_to_story }
    }

    /// The one that is being talked about. The advice covers the other.
    fn board(&self) -> usize {
        self.bout.wanted.map_or(1, |(_, cell)| cell.board())
    }

    fn leave(&self, host: &mut Host) -> Next {
        self.save.borrow_mut().change(&mut host.home, |progress| progress.has_had_lesson = true);
        if self.leads_to_story {
            Next::replace(Story::resume(host, &self.save))
        } else {
            Next::Back
        }
    }
}

impl Screen for Lesson {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if key.struck() == Key::Char('s') {
            return self.leave(host);
        }
        match self.bout.key(key, host) {
            Signal::Stay | Signal::Changed => Next::Stay,
            Signal::Leave => Next::Back,
            Signal::GiveUp => Next::replace(Lesson::new(self.leads_to_story, &self.save)),
            Signal::Cheat => Next::replace(Story::cheated(host, &self.save)),
            Signal::Finished(_) => self.leave(host),
        }
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        let was_placing = self.bout.is_placing();
        self.bout.tick(host);
        let slot = self.bout.table.duel.turn() - 1;
        self.bout.wanted = WANTED_CELLS.get(slot).and_then(|cell| Some((slot, Cell::named(cell)?)));
        if !was_placing {
            self.bout.turn_to(self.board());
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.bout.draw(console);
        if !self.bout.is_placing() {
            return;
        }
        let note = Layout::of(console.window()).board(1 - self.board()).middle(64, 9);
        console.frame(note, Color::Magenta);
        let tutor = format!(" {} ", console.say(CAST[0].name));
        gotoxy_c(console, note.x + 2, note.y, Color::Magenta, &tutor);
        page::centered_keys(console, note, console.say(words::SKIPS_LESSON));
        let advice = console.say(words::LESSON[self.bout.table.duel.turn() - 1]);
        let text = Area { y: note.y + 2, height: 6, ..note.inset(2, 0) };
        page::paragraphs(console, text, &[(Color::White, advice)]);
    }

    fn wants(&self) -> Wants {
        self.bout.wants()
    }

    fn help(&self, _: &Settings) -> Help {
        self.bout.help()
    }

    fn autosave(&mut self, _: &mut Host) {}
}
