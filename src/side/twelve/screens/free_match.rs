//! A match outside the story.

use super::Save;
use super::bout::{Bout, Rival, Signal, Stakes};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::side::twelve::cast;
use crate::side::twelve::opponent::{Level, Skill, Style};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::text::{bout, menus as words};
use crate::side::twelve::transcript::FreeMatch;

pub struct Free {
    save: Save,
    bout: Bout,
    /// With none, two people play.
    level: Option<Level>,
    /// A trial from the editor is not.
    is_saved: bool,
    skipped: Option<Dialog<()>>,
}

/// Who stands for an opponent.
pub fn face(level: Option<Level>) -> usize {
    cast::people("Sylvana Valeria Minerva Sylvia")[level.map_or(3, |level| level as usize)]
}

impl Free {
    fn new(
        table: Table,
        level: Option<Level>,
        is_saved: bool,
        hints_used: u8,
        save: &Save,
    ) -> Free {
        let rival = level.map_or(Rival::Person, |level| Rival::Computer {
            skill: Skill::Level(level),
            style: Style::default(),
            who: face(Some(level)),
            name: bout::LEVELS[level as usize],
        });
        let earns_tickets = is_saved && level.is_some() && table.roster == cast::roster();
        let stakes = Stakes { is_story: false, earns_tickets };
        let bout = Bout::new(table, rival, stakes, hints_used, save);
        Free { save: save.clone(), bout, level, is_saved, skipped: None }
    }

    pub fn start(table: Table, level: Option<Level>, save: &Save, host: &mut Host) -> Free {
        let free = Free::new(table, level, true, 0, save);
        free.store(host);
        free
    }

    pub fn resume(save: &Save) -> Option<Free> {
        let FreeMatch { level, transcript } = save.borrow().free_match.clone()?;
        Some(Free::new(transcript.table()?, level, true, transcript.hints_used, save))
    }

    pub fn trial(table: Table, save: &Save) -> Free {
        Free::new(table, Some(Level::Normal), false, 0, save)
    }

    fn store(&self, host: &mut Host) {
        self.keep(host, Some(FreeMatch { level: self.level, transcript: self.bout.transcript() }));
    }

    fn keep(&self, host: &mut Host, free: Option<FreeMatch>) {
        if self.is_saved {
            self.save.borrow_mut().keep(&mut host.home, |progress| &mut progress.free_match, free);
        }
    }
}

impl Screen for Free {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if let Some(skipped) = &mut self.skipped {
            return skipped.key(key).map_or(Next::Stay, |()| Next::Back);
        }
        match self.bout.key(key, host) {
            Signal::Stay => {}
            Signal::Changed => self.store(host),
            Signal::Leave => return Next::Back,
            Signal::GiveUp => {
                let Table { roster, owned, .. } = self.bout.table.clone();
                let table = Table::deal(Duel::new(host.dice.roll(), TURNS), roster, owned);
                *self = Free::new(table, self.level, self.is_saved, 0, &self.save);
                self.store(host);
            }
            Signal::Cheat => {
                self.skipped =
                    Some(Dialog::new(host.lang().say(words::SKIPPED), [(bout::LEAVE, ())]));
            }
            Signal::Finished(verdict) => {
                if self.bout.stakes.earns_tickets {
                    let (mut save, seed) = (self.save.borrow_mut(), self.bout.table.duel.seed);
                    save.pay_once(&mut host.home, seed, |progress| {
                        progress.collection.earn(verdict)
                    });
                }
                self.keep(host, None);
                return Next::Back;
            }
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        if self.skipped.is_none() {
            self.bout.tick(host);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        self.bout.draw(console);
        self.skipped.iter().for_each(|skipped| skipped.draw(console, console.window()));
    }

    fn wants(&self) -> Wants {
        self.bout.wants()
    }

    fn help(&self, _: &Settings) -> Help {
        self.bout.help()
    }

    fn autosave(&mut self, _: &mut Host) {}
}
