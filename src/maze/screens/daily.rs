//! DAILY: a calendar of the days' mazes and one of their puzzles, each with its streak and a result
//! to share.

use std::collections::BTreeMap;
use std::collections::BTreeSet;

use super::place::Place;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::help::{BACK, Help};
use crate::common::ui::page;
use crate::common::utc::{Date, Moment, SECONDS_A_DAY};
use crate::maze::puzzle;
use crate::maze::puzzle::saves::{DayResult, PuzzleSave};
use crate::maze::puzzle::screens::Page;
use crate::maze::rules::header::Kind;
use crate::maze::run::mode::Mode;
use crate::maze::saves::Saves;
use crate::maze::saves::journal::{Day, DayWin};
use crate::maze::saves::records::Records;
use crate::maze::text::phrases::seconds;
use crate::maze::text::{daily as words, help, menus};

pub struct Calendar {
    kind: Kind,
    chosen: Date,
    now: Moment,
    days: BTreeMap<Date, Day>,
    mazes_won: BTreeSet<Date>,
    puzzles: BTreeMap<Date, DayResult>,
    records: Records,
    lang: Lang,
}

/// Days in a row that were won, up to today, or up to yesterday while today's is still open.
pub fn streak(won: &BTreeSet<Date>, today: Date) -> usize {
    let last = if won.contains(&today) { today } else { today.plus(-1) };
    won.range(..=last)
        .rev()
        .zip(0..)
        .take_while(|&(&date, days_before)| date == last.plus(-days_before))
        .count()
}

impl Calendar {
    pub fn new(kind: Kind, chosen: Date, saves: &Saves, host: &mut Host) -> Calendar {
        Calendar {
            kind,
            chosen,
            now: (host.now)(),
            days: saves.journal.days.clone(),
            mazes_won: saves.days_won(),
            puzzles: SaveFile::<PuzzleSave>::open(&mut host.home).days.clone(),
            records: saves.records.clone(),
            lang: host.lang(),
        }
    }

    fn won(&self) -> BTreeSet<Date> {
        match self.kind {
            Kind::Maze => self.mazes_won.clone(),
            Kind::Puzzle => self.puzzles.keys().copied().collect(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.won().contains(&self.chosen)
    }

    /// Where the chosen day is played.
    pub fn board(&self) -> Place {
        match self.kind {
            Kind::Maze => Place::Begin(Mode::Daily(self.chosen)),
            Kind::Puzzle => Page::Daily(self.chosen).into(),
        }
    }

    fn rules(&self) -> Text {
        match self.kind {
            Kind::Maze => words::RULES,
            Kind::Puzzle => puzzle::text::DAILY_RULES,
        }
    }

    fn day(&self) -> Day {
        self.days.get(&self.chosen).copied().unwrap_or_default()
    }

    /// Three lines that give nothing of the maze away.
    fn share(&self, lang: Lang) -> Option<String> {
        let streak = streak(&self.won(), self.now.date);
        if self.kind == Kind::Puzzle {
            return Some(puzzle::daily::share(
                lang,
                self.chosen,
                *self.puzzles.get(&self.chosen)?,
                streak,
            ));
        }
        let Day { attempts, win } = self.day();
        let DayWin { steps, turns, par, grade } = win?;
        let par = par.map(|par| lang.fill(words::AGAINST_PAR, &[&par])).unwrap_or_default();
        let grade = format!("{grade:?}");
        Some(lang.fill(
            words::SHARE,
            &[&self.chosen, &grade, &attempts, &seconds(lang, steps), &turns, &par, &streak],
        ))
    }

    /// It is spaced to fill the area, in eight rows: its name, the weekdays and six weeks.
    fn draw_month(&self, console: &mut Console, area: Area) {
        let (columns, rows) = (area.width / 7, area.height / 8);
        let first = self.chosen.plus(1 - self.chosen.day());
        console.centered(area, area.y, Color::White, &first.to_string()[.."YYYY-MM".len()]);
        for (name, x) in
            console.say(words::WEEKDAYS).split(' ').zip((area.x + 1..).step_by(columns as usize))
        {
            gotoxy_c(console, x, area.y + rows, Color::DarkGrey, name);
        }
        let month = (0..31)
            .map(|days| (days, first.plus(days)))
            .take_while(|(days, date)| date.day() == days + 1);
        let won = self.won();
        for (days, date) in month {
            let (x, y) = (
                area.x + columns * date.weekday(),
                area.y + rows * (2 + (first.weekday() + days) / 7),
            );
            let (color, mark) = match self.days.get(&date).filter(|_| self.kind == Kind::Maze) {
                _ if won.contains(&date) => (Color::Green, "★"),
                Some(_) => (Color::Red, "x"),
                None if date > self.now.date => (Color::DarkGrey, ""),
                None if date == self.now.date => (Color::White, ""),
                None => (Color::Grey, ""),
            };
            let (ink, bracket) = if date == self.chosen {
                (Color::Black.on(Color::Yellow), '[')
            } else {
                (color.into(), ' ')
            };
            let end = if mark.is_empty() && date == self.chosen { "]" } else { mark };
            console.hotspot(Area::row(x, y, 4), Key::OpenTab(Kind::ALL.len() + days as usize));
            gotoxy_c(console, x, y, ink, &format!("{bracket}{:>2}{end}", date.day()));
        }
    }

    /// How the chosen day's maze stands, and its best time.
    fn maze_facts(&self, lang: Lang) -> [(Color, String); 2] {
        let (day, best) = (self.day(), self.records.daily_steps(self.chosen));
        let state = match (day.win, best) {
            (Some(win), _) => {
                (Color::Green, lang.fill(words::WON, &[&format!("{:?}", win.grade), &day.attempts]))
            }
            (None, Some(_)) => (Color::Green, lang.say(words::CLEARED).into()),
            _ if day.attempts > 0 => (Color::Yellow, lang.fill(words::TRIED, &[&day.attempts])),
            _ => (Color::Grey, lang.say(words::UNTRIED).into()),
        };
        let best = best.map(|(steps, _)| lang.fill(words::BEST, &[&seconds(lang, steps)]));
        [state, (Color::Grey, best.unwrap_or_default())]
    }

    fn puzzle_facts(&self, lang: Lang) -> [(Color, String); 2] {
        let state = match self.puzzles.get(&self.chosen) {
            Some(day) => {
                (Color::Green, lang.fill(puzzle::text::TURNS_OF_PAR, &[&day.turns, &day.par]))
            }
            None => (Color::Grey, lang.say(words::UNSOLVED).into()),
        };
        [
            state,
            (Color::Grey, lang.fill(puzzle::text::LEVEL, &[&puzzle::daily::level(self.chosen)])),
        ]
    }

    /// What is said beside the month.
    fn facts(&self, lang: Lang) -> Vec<(Color, String)> {
        let name = if self.chosen == self.now.date { words::TODAY } else { words::THAT_DAY };
        let [state, more] = match self.kind {
            Kind::Maze => self.maze_facts(lang),
            Kind::Puzzle => self.puzzle_facts(lang),
        };
        let minutes = (SECONDS_A_DAY - self.now.seconds).div_ceil(60);
        vec![
            (Color::Cyan, lang.fill(name, &[&self.chosen])),
            state,
            more,
            (Color::Yellow, lang.fill(words::STREAK, &[&streak(&self.won(), self.now.date)])),
            (Color::Grey, String::new()),
            (Color::Grey, lang.say(words::DAY_IS_UTC).into()),
            (Color::Grey, lang.fill(words::NEXT_IN, &[&(minutes / 60), &(minutes % 60)])),
        ]
    }
}

impl Screen<Place> for Calendar {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let days = match key.struck() {
            Key::Enter | CHEAT => {
                return Next::Visit {
                    to: self.board(),
                    back: Place::Daily(self.kind, self.chosen),
                };
            }
            Key::Esc => return Next::Back,
            Key::Char('c') => {
                let Some(text) = self.share(host.lang()) else { return Next::Stay };
                let copy = Effect::Copy { name: "daily".into(), text: text.clone() };
                return Next::Stay.with(copy).with(Effect::PrintOnExit(text));
            }
            Key::Tab | Key::BackTab | Key::OpenTab(..2) => {
                let tab = page::turn_tab(key, self.kind as usize, Kind::ALL.len());
                self.kind = tab.map_or(self.kind, |tab| Kind::ALL[tab]);
                0
            }
            Key::OpenTab(day) => (day - Kind::ALL.len()) as i32 + 1 - self.chosen.day(),
            Key::Left => -1,
            Key::Right => 1,
            Key::Up => -7,
            Key::Down => 7,
            Key::PageUp => -self.chosen.day(),
            Key::PageDown => 32 - self.chosen.day(),
            Key::End | Key::Home => i32::MAX,
            _ => 0,
        };
        self.chosen = self.chosen.plus(days).min(self.now.date.max(self.chosen));
        Next::Stay
    }

    fn arrival_effect(&self) -> Option<Effect> {
        self.share(self.lang).map(Effect::PrintOnExit)
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.now = (host.now)();
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        page::heading(console, menus::DAILY, &words::TABS, self.kind as usize);
        let body = page::body(console);
        let (columns, rows) = if body.width >= 90 && body.height >= 22 { (8, 2) } else { (5, 1) };
        let area = body.middle(7 * columns + 31, 8 * rows + 7);
        let month = Area { width: 7 * columns, height: 8 * rows, ..area };
        self.draw_month(console, month);
        let x = month.x + month.width + (area.width - month.width - 21) / 2;
        for ((color, fact), y) in
            self.facts(console.lang).iter().zip((area.y..).step_by(rows as usize))
        {
            gotoxy_c(console, x, y, *color, fact);
        }
        let card = Area { y: month.last_row() + 2, height: 5, ..area };
        let share = self.share(console.lang);
        console.frame(card, if share.is_some() { Color::Green } else { Color::DarkGrey });
        let words = share.as_deref().unwrap_or(console.say(self.rules()));
        let color = if share.is_some() { Color::White } else { Color::Grey };
        page::paragraphs(console, card.inset(2, 1), &[(color, words)]);
        page::keys(console, if share.is_some() { words::KEYS_WHEN_WON } else { words::KEYS });
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        let help = Help::new(menus::DAILY)
            .about(self.rules())
            .keys(words::HELP)
            .keys([help::SAVE_COPY, BACK]);
        help.piece(Color::Green, "★", words::CLEARED).piece(Color::Red, "x", words::NOT_YET)
    }

    fn autosave(&mut self, _: &mut Host) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_outlives_an_open_day_but_not_a_missed_one() {
        let date = |day: &str| format!("2028-{day}").parse().unwrap();
        let won = ["02-26", "02-28", "02-29", "03-01", "03-09"].map(date).into();
        assert_eq!(
            ["02-26", "03-01", "03-02", "03-03"].map(|today| streak(&won, date(today))),
            [1, 3, 3, 0]
        );
    }
}
