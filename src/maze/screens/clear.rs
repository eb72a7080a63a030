//! The end of a run that was won: the sunrise, and the run's table.

use super::bests::against_best;
use super::legend::maze_help;
use super::place::Place;
use super::sunrise::{self, RISING_TICKS, sunrise};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{GO_ON, Help};
use crate::common::ui::page::{self, Row};
use crate::maze::rules::header::Header;
use crate::maze::rules::run::Score;
use crate::maze::run::flow::start_over;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{help, rounds};

/// The table has two columns of these.
const TABLE_ROWS: usize = 5;

pub struct GameClear {
    session: Session,
    /// The campaign's stages, for their names in the score table.
    wards: Vec<Header>,
    ticks: u16,
    /// Which ten rounds the table shows.
    tens: usize,
}

impl GameClear {
    pub fn new(session: Session) -> GameClear {
        let wards = (0..session.run.round).map_while(|round| session.mode.stage(round));
        let wards = wards.map(|ward| ward.header().clone()).collect();
        GameClear { wards, session, ticks: 0, tens: 0 }
    }

    /// A lone stage has had that offer already.
    fn can_play_again(&self) -> bool {
        self.session.mode.has_splits()
    }
}

impl Screen<Place> for GameClear {
    /// Arrows that were still being pressed do not wave it away, and a held cheat key comes to rest here.
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        let last_tens = self.session.run.scores.len().saturating_sub(1) / (2 * TABLE_ROWS);
        match key.struck() {
            Key::Enter | Key::Esc | Key::Char(' ') => return Next::Back,
            Key::Char('r') | Key::Backspace if self.can_play_again() => {
                return Next::Become(Place::Round(start_over(&self.session, 0)));
            }
            Key::Up => self.tens = self.tens.saturating_sub(1),
            Key::Down => self.tens = last_tens.min(self.tens + 1),
            _ => self.ticks = RISING_TICKS,
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        self.ticks = RISING_TICKS.min(self.ticks + 1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        print_game_success(console, self);
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.ticks < RISING_TICKS).deciding_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::GAME_CLEAR)
            .keys([GO_ON])
            .keys(self.can_play_again().then_some(help::AGAIN))
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn print_game_success(console: &mut Console, ending: &GameClear) {
    let (lang, run, page) = (console.lang, &ending.session.run, console.window().middle(160, 38));
    let grade = run.grade().map(|grade| format!("{grade:?}"));

    // Below the sky: the epilogue, the table and its captions, the total, the best and the keys.
    let below = if page.height > 2 * sunrise::ROWS { 13 } else { 11 };
    let sky = Area { height: (page.height - below).min(2 * sunrise::ROWS), ..page };
    sunrise(console, sky, ending.ticks, grade.as_deref().unwrap_or_default());
    let epilogue =
        if ending.session.mode == Mode::Campaign { rounds::EPILOGUE } else { rounds::ALL_WELL };
    let top = page.last_row() - TABLE_ROWS as i32 - 3;
    let lines = console.glyphs.wrap(lang.say(epilogue), page.width);
    let first_line = (top - 1 - lines.len() as i32).max(sky.last_row() + 1);
    for (line, y) in lines.iter().zip(first_line..top) {
        console.centered(page, y, Color::Cyan, line);
    }
    draw_table(console, Area { y: top, ..page.middle(96, 1) }, ending);

    let (steps, turns) = (run.total(|score| score.steps), run.total(|score| score.turns));
    let total = format!(
        "{} · {} {} · {} {turns} · {}",
        lang.say(rounds::GAME_CLEAR),
        lang.say(rounds::TOTAL),
        seconds(lang, steps),
        lang.say(rounds::TURNS),
        grade
            .as_ref()
            .map_or(lang.say(rounds::CHEAT).into(), |grade| lang.fill(rounds::GRADE, &[grade])),
    );
    console.centered(page, page.last_row() - 2, Color::Yellow, &total);
    if let Some((this, best)) = ending.session.timings() {
        let first = (Color::Green, lang.say(rounds::FIRST_BEST_RUN).into());
        let (color, words) = best.map_or(first, |best| against_best(lang, this, best, true));
        console.centered(page, page.last_row() - 1, color, &words);
    }
    let keys = [
        Some(rounds::GO_ON),
        ending.can_play_again().then_some(rounds::RUN_AGAIN),
        (run.scores.len() > 2 * TABLE_ROWS).then_some(rounds::MORE_ROUNDS),
    ];
    let keys = Vec::from_iter(keys.into_iter().flatten().map(|key| lang.say(key)));
    page::centered_keys(console, page, &keys.join("   "));
}

/// Up to ten rounds, side by side if there are more than five.
fn draw_table(console: &mut Console, area: Area, ending: &GameClear) {
    let (lang, scores) = (console.lang, &ending.session.run.scores);
    let shown: Vec<_> =
        (0..scores.len()).skip(ending.tens * 2 * TABLE_ROWS).take(2 * TABLE_ROWS).collect();
    let columns = shown.len().div_ceil(TABLE_ROWS).max(1) as i32;
    let width = (area.width / columns).min(if columns > 1 { 48 } else { 43 });
    let row = |cells: [String; 4]| -> Row {
        cells.into_iter().zip([(width - 21).min(22), -7, -5, -4]).collect()
    };
    let captions = [rounds::ROUND, rounds::TIME, rounds::TURNS, rounds::LOST];
    let lefts = (area.middle(width * columns, 1).x + 1..).step_by(width as usize);
    for (column, x) in shown.chunks(TABLE_ROWS).zip(lefts) {
        page::row(
            console,
            x,
            area.y,
            Color::DarkGrey,
            &row(captions.map(|name| lang.say(name).into())),
        );
        for (&round, y) in column.iter().zip(area.y + 1..) {
            page::row(console, x, y, Color::Grey, &row(cells(lang, ending, round)));
        }
    }
}

fn cells(lang: Lang, ending: &GameClear, round: usize) -> [String; 4] {
    let ward = ending.wards.get(round).map(|ward| stage_name(lang, ward).into());
    let name = ward.unwrap_or_else(|| ending.session.heading_of(round as u16, lang));
    match ending.session.run.scores[round] {
        Some(Score { steps, turns, lives_lost, .. }) => {
            [name, seconds(lang, steps), turns.to_string(), lives_lost.to_string()]
        }
        None => [name, lang.say(rounds::SKIPPED).into(), "-".into(), "-".into()],
    }
}
