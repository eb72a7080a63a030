//! Choosing a match outside the story.

use super::free_match::{Free, face};
use super::portraits::Portrait;
use super::{IDLE, Save, card};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Text;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::draft::saved_roster;
use crate::side::twelve::opponent::Level;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::table::Table;
use crate::side::twelve::text::{bout, menus as words};

/// With none, two people play.
const OPPONENTS: [Option<Level>; 4] =
    [Some(Level::Easy), Some(Level::Normal), Some(Level::Hard), None];
const SOURCES: [(Source, Text); 3] = [
    (Source::LineUp, words::MY_LINE_UP),
    (Source::Sixteen, words::ALL_SIXTEEN),
    (Source::Roster, words::MY_ROSTER),
];
/// A match draws fewer than this, so the save holds no more of a larger roster.
const MOST_FIGHTERS: usize = 200;

/// Where the fighters come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    LineUp,
    Sixteen,
    Roster,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    GoOn,
    Start,
    Opponent,
    Fighters,
}

pub struct Lobby {
    save: Save,
    menu: Menu,
    opponent: usize,
    source: usize,
    trouble: Option<String>,
    /// Whether to give up the match that was left.
    question: Option<Dialog<bool>>,
    clock: u32,
}

impl Lobby {
    pub fn new(save: &Save) -> Lobby {
        let (save, menu) = (save.clone(), Menu::default());
        Lobby { save, menu, opponent: 0, source: 0, trouble: None, question: None, clock: 0 }
    }

    fn rows(&self) -> &'static [Row] {
        let all = &[Row::GoOn, Row::Start, Row::Opponent, Row::Fighters];
        &all[usize::from(self.save.borrow().free_match.is_none())..]
    }

    /// Of the sixteen, whom each side draws from.
    fn owned(&self) -> [Vec<usize>; 2] {
        let (line_up, all) =
            (self.save.borrow().collection.line_up(&[]), Vec::from_iter(0..SIXTEEN));
        match (SOURCES[self.source].0, OPPONENTS[self.opponent]) {
            (Source::LineUp, Some(_)) => [line_up, all],
            (Source::LineUp, None) => [line_up.clone(), line_up],
            (Source::Sixteen | Source::Roster, _) => [all.clone(), all],
        }
    }

    fn deal(&self, host: &mut Host) -> Result<Table, String> {
        let (mut roster, mut owned) = (cast::roster(), self.owned());
        if SOURCES[self.source].0 == Source::Roster {
            let fighters = saved_roster(&self.save.borrow(), &host.home, host.lang())?;
            roster = host.dice.shuffled(fighters).into_iter().take(MOST_FIGHTERS).collect();
            owned.fill((0..roster.len()).collect());
        }
        Ok(Table::deal(Duel::new(host.dice.roll(), TURNS), roster, owned))
    }

    fn start(&mut self, host: &mut Host) -> Next {
        match self.deal(host) {
            Ok(table) => {
                self.menu.selected = 0;
                Next::open(Free::start(table, OPPONENTS[self.opponent], &self.save, host))
            }
            Err(trouble) => {
                self.trouble = Some(trouble);
                Next::Stay
            }
        }
    }

    fn turn(&mut self, row: Row, is_forward: bool) {
        let (value, count) = match row {
            Row::Opponent => (&mut self.opponent, OPPONENTS.len()),
            Row::Fighters => (&mut self.source, SOURCES.len()),
            Row::GoOn | Row::Start => return,
        };
        *value = (*value + if is_forward { 1 } else { count - 1 }) % count;
        self.trouble = None;
    }

    fn about(&self) -> [Text; 3] {
        let (source, is_friendly) = (SOURCES[self.source].0, OPPONENTS[self.opponent].is_none());
        let fighters = match source {
            Source::LineUp if is_friendly => words::ABOUT_SHARED_LINE_UP,
            Source::LineUp => words::ABOUT_MY_LINE_UP,
            Source::Sixteen => words::ABOUT_ALL_SIXTEEN,
            Source::Roster => words::ABOUT_MY_ROSTER,
        };
        let prize =
            if is_friendly || source == Source::Roster { words::NO_PRIZES } else { words::PRIZES };
        [words::ABOUT_OPPONENTS[self.opponent], fighters, prize]
    }
}

impl Screen for Lobby {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        if let Some(question) = &mut self.question {
            let Some(is_sure) = question.key(key) else { return Next::Stay };
            self.question = None;
            return if is_sure { self.start(host) } else { Next::Stay };
        }
        let rows = self.rows();
        let is_picked = self.menu.pick(key, rows).is_some();
        match (rows[self.menu.selected], key) {
            (_, Key::Esc) => return Next::Back,
            (Row::GoOn, _) if is_picked => {
                return Free::resume(&self.save).map_or(Next::Stay, Next::open);
            }
            (Row::Start, _) if is_picked && rows[0] == Row::GoOn => {
                let answers = [(words::NOT_NOW, false), (words::START, true)];
                self.question =
                    Some(Dialog::new(host.lang().say(words::DROPS_FREE_MATCH), answers));
            }
            (Row::Start, _) if is_picked => return self.start(host),
            (row, Key::Left) => self.turn(row, false),
            (row, Key::Right | Key::Enter) => self.turn(row, true),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (area, level) = (card::area(console), OPPONENTS[self.opponent]);
        page::heading(console, words::FREE_MATCH, &[], 0);
        let portrait = Portrait::idle(face(level), self.clock).facing(Side::O);
        portrait.draw_framed(console, area.x + area.width - 27, area.y, Color::DarkGrey);
        let opponent = level.map_or(words::A_FRIEND, |level| bout::LEVELS[level as usize]);
        for ((nth, row), y) in self.rows().iter().enumerate().zip(area.y + 2..) {
            let color = self.menu.mark(console, Area::row(area.x + 1, y, 48), nth);
            let (label, value) = match row {
                Row::GoOn => (words::GO_ON_WITH_MATCH, None),
                Row::Start => (words::START, None),
                Row::Opponent => (words::OPPONENT, Some(opponent)),
                Row::Fighters => (words::FIGHTERS, Some(SOURCES[self.source].1)),
            };
            gotoxy_c(console, area.x + 4, y, color, console.say(label));
            if let Some(value) = value {
                gotoxy_c(console, area.x + 15, y, color, &format!("< {} >", console.say(value)));
            }
        }
        for (about, y) in self.about().into_iter().zip((area.y + 13..).step_by(2)) {
            let text = Area { y, height: 2, ..area.inset(4, 0) };
            page::paragraphs(console, text, &[(Color::Grey, console.say(about))]);
        }
        if SOURCES[self.source].0 != Source::Roster {
            card::parade(console, [&self.owned()[0], &[]], self.clock);
        }
        page::remark(console, Color::Red, self.trouble.as_deref().unwrap_or_default());
        page::keys(console, words::LOBBY_KEYS);
        self.question.iter().for_each(|question| question.draw(console, area));
    }

    fn wants(&self) -> Wants {
        Wants { decision: Some(self.question.is_some().into()), ..IDLE }
    }

    fn help(&self, _: &Settings) -> Help {
        let help = self.about().into_iter().fold(Help::new(words::FREE_MATCH), Help::about);
        help.keys([help::CHOOSE, words::CHANGE, help::SELECT, help::BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
