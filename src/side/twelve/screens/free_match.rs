//! A match outside the story: choosing it, and playing it.

use super::bout::{Bout, Rival, Signal};
use super::pictures::Portrait;
use super::widgets::{Question, area, item, paragraphs, pick, put};
use super::{Go, IDLE, Page, Save, fresh_seed};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::text::lang::Text;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::draft::{Draft, usual_path};
use crate::side::twelve::opponent::{Level, Skill, Style};
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::save::Progress;
use crate::side::twelve::text::{bout, menus as words};
use crate::side::twelve::transcript::{FreeMatch, Transcript};

const OPPONENTS: [Option<Level>; 4] =
    [Some(Level::Easy), Some(Level::Normal), Some(Level::Hard), None];
/// Who stands for each of them.
const FACES: &str = "Sylvana Valeria Minerva Sylvia";
const LINE_UPS: [(Text, Text); 3] = [
    (words::MY_COLLECTION, words::ABOUT_MY_COLLECTION),
    (words::ALL_SIXTEEN, words::ABOUT_ALL_SIXTEEN),
    (words::MY_ROSTER, words::ABOUT_MY_ROSTER),
];
/// A match draws fewer than this, so the save holds no more of a larger roster.
const MOST_FIGHTERS: usize = 200;

#[derive(Default)]
pub struct Lobby {
    menu: Menu,
    opponent: usize,
    line_up: usize,
    trouble: Option<String>,
}

pub struct Free {
    bout: Bout,
    level: Option<Level>,
    /// A trial from the editor is not.
    is_saved: bool,
    skipped: Option<Question>,
}

fn items(progress: &Progress) -> &'static [Text] {
    let all = &[words::GO_ON_WITH_MATCH, words::START, words::OPPONENT, words::FIGHTERS];
    &all[usize::from(progress.free_match.is_none())..]
}

fn rows(progress: &Progress) -> Area {
    area(2, 4, 48, items(progress).len() as i32)
}

impl Lobby {
    fn deal(&self, host: &mut Host, progress: &Progress) -> Result<Table, String> {
        let mut roster = cast::roster();
        let mut owned = [(0..SIXTEEN).collect(), (0..SIXTEEN).collect()];
        match LINE_UPS[self.line_up].0 {
            words::MY_COLLECTION if OPPONENTS[self.opponent].is_some() => {
                owned[0] = progress.collection.owned()
            }
            words::MY_COLLECTION => owned.fill(progress.collection.owned()),
            words::MY_ROSTER => {
                let draft = Draft::open(&usual_path(progress, &host.home), host.lang())?;
                let fighters = host.dice.shuffled(draft.roster.to_vec());
                roster = fighters.into_iter().take(MOST_FIGHTERS).collect();
                owned.fill((0..roster.len()).collect());
            }
            _ => {}
        }
        Ok(Table::deal(Duel::new(fresh_seed(host), TURNS), roster, owned))
    }

    fn turn(&mut self, item: Text, is_forward: bool) {
        let (value, count) = match item {
            words::OPPONENT => (&mut self.opponent, OPPONENTS.len()),
            words::FIGHTERS => (&mut self.line_up, LINE_UPS.len()),
            _ => return,
        };
        *value = (*value + if is_forward { 1 } else { count - 1 }) % count;
        self.trouble = None;
    }
}

impl Page for Lobby {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        let is_picked = pick(&mut self.menu, key, rows(save)).is_some();
        match (items(save)[self.menu.selected.min(items(save).len() - 1)], key) {
            (_, Key::Esc) => return Go::Back,
            (words::GO_ON_WITH_MATCH, _) if is_picked => {
                let begun = save.free_match.as_ref();
                let free = begun
                    .and_then(|free| Some(Free::new(free.transcript.table()?, free.level, true)));
                return free.map_or(Go::Stay, |free| Go::Open(Box::new(free)));
            }
            (words::START, _) if is_picked => match self.deal(host, save) {
                Ok(table) => {
                    self.menu.selected = 0;
                    return Go::Open(Box::new(Free::new(table, OPPONENTS[self.opponent], true)));
                }
                Err(trouble) => self.trouble = Some(trouble),
            },
            (item, Key::Left) => self.turn(item, false),
            (item, _) if is_picked || key == Key::Right => self.turn(item, true),
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _: &mut Host, _: &mut Save) {}

    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32) {
        page::heading(console, words::FREE_MATCH, &[], 0);
        let face = cast::people(FACES)[self.opponent];
        Portrait::idle(face, clock).facing(Side::O).draw_framed(console, 52, 2, Color::DarkGrey);
        let level = OPPONENTS[self.opponent];
        let opponent = level.map_or(words::A_FRIEND, |level| bout::LEVELS[level as usize]);
        let (line_up, about_line_up) = LINE_UPS[self.line_up];
        for (nth, &label) in items(progress).iter().enumerate() {
            let (y, color) = item(console, self.menu, rows(progress), nth);
            put(console, 5, y, color, console.say(label));
            let value = match label {
                words::OPPONENT => opponent,
                words::FIGHTERS => line_up,
                _ => continue,
            };
            put(console, 16, y, color, &format!("< {} >", console.say(value)));
        }
        let about = [words::ABOUT_OPPONENTS[self.opponent], about_line_up, words::PRIZES];
        for (about, y) in about.into_iter().zip([15, 17, 19]) {
            paragraphs(console, area(5, y, 72, 2), &[(Color::Grey, console.say(about))]);
        }
        page::remark(console, Color::Red, self.trouble.as_deref().unwrap_or_default());
        page::keys(console, words::LOBBY_KEYS);
    }

    fn wants(&self) -> Wants {
        IDLE
    }

    fn help(&self) -> Help {
        let keys = [help::CHOOSE, words::CHANGE, help::SELECT, help::BACK];
        Help::new(words::FREE_MATCH).about(words::PRIZES).keys(keys)
    }
}

impl Free {
    pub fn new(table: Table, level: Option<Level>, is_saved: bool) -> Free {
        let rival = level
            .map_or(Rival::Person, |level| Rival::Computer(Skill::Level(level), Style::default()));
        let earns_tickets = is_saved && level.is_some() && table.roster == cast::roster();
        let mut bout = Bout::new(table, rival);
        bout.earns_tickets = earns_tickets;
        Free { bout, level, is_saved, skipped: None }
    }

    fn store(&self, host: &mut Host, save: &mut Save) {
        if self.is_saved {
            let free =
                FreeMatch { level: self.level, transcript: Transcript::of(&self.bout.table) };
            save.change(&mut host.home, |progress| progress.free_match = Some(free));
        }
    }
}

impl Page for Free {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        if let Some(skipped) = &mut self.skipped {
            return skipped.answer(key).map_or(Go::Stay, |_| Go::Back);
        }
        let moves = self.bout.table.moves.len();
        match self.bout.key(key, host, save) {
            Signal::Stay if self.bout.table.moves.len() != moves => self.store(host, save),
            Signal::Stay => {}
            Signal::Leave => return Go::Back,
            Signal::StartAgain => {
                let Table { roster, owned, .. } = self.bout.table.clone();
                let table = Table::deal(Duel::new(fresh_seed(host), TURNS), roster, owned);
                *self = Free::new(table, self.level, self.is_saved);
                self.store(host, save);
            }
            Signal::Cheat => self.skipped = Some(Question::new(words::SKIPPED, &[bout::LEAVE])),
            Signal::Finished(_) if !self.is_saved => return Go::Back,
            Signal::Finished(outcome) => {
                save.change(&mut host.home, |progress| {
                    progress.free_match = None;
                    if self.bout.earns_tickets {
                        progress.collection.earn(outcome);
                    }
                });
                return Go::Back;
            }
        }
        Go::Stay
    }

    fn tick(&mut self, host: &mut Host, save: &mut Save) {
        if self.skipped.is_none() {
            self.bout.tick(host, save.pace);
        }
    }

    fn draw(&self, console: &mut Console, progress: &Progress, clock: u32) {
        self.bout.draw(console, progress.pace, clock);
        if let Some(skipped) = &self.skipped {
            skipped.draw(console);
        }
    }

    fn wants(&self) -> Wants {
        self.bout.wants()
    }

    fn help(&self) -> Help {
        self.bout.help()
    }
}
