//! The end of a run that was won.

use super::banner::headline;
use super::mode::Mode;
use super::place::Place;
use super::session::Session;
use crate::common::console::key::Key;
use crate::common::console::letters::{self, block_letters};
use crate::common::console::page::{self, Row};
use crate::common::console::{Area, Color, Console};
use crate::common::help::{GO_ON, Help};
use crate::common::host::Host;
use crate::common::lang::Lang;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::maze::rules::header::Header;
use crate::maze::rules::run::Score;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::rounds;

pub struct GameClear {
    session: Session,
    /// The campaign's stages, for their names in the score table.
    wards: Vec<Header>,
}

impl GameClear {
    pub fn new(session: Session) -> GameClear {
        let wards = (0..session.run.round).map_while(|round| session.mode.stage(round));
        GameClear { wards: wards.map(|ward| ward.header().clone()).collect(), session }
    }
}

impl Screen<Place> for GameClear {
    /// Arrows that were still being pressed do not wave it away, and a held cheat key comes to rest here.
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        match key.struck() {
            Key::Enter | Key::Esc | Key::Char(' ') => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        print_game_success(console, self);
        page::keys(console, rounds::GO_ON);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        Help::new(rounds::GAME_CLEAR).keys([GO_ON])
    }

    fn keep(&mut self, _: &mut Host) {}
}

fn print_game_success(console: &mut Console, ending: &GameClear) {
    let (page, run) = (console.page(), &ending.session.run);
    let table = score_table(console.lang, ending);
    let epilogue =
        if ending.session.mode != Mode::Campaign { "" } else { console.say(rounds::EPILOGUE) };
    let rows = table.len().max(7) as i32;
    let area = Area { height: page.height - 1, ..page }.middle(80, letters::HEIGHT + rows + 6);
    headline(console, area, "GAME CLEAR", rounds::GAME_CLEAR, [Color::Green, Color::DarkGreen]);

    let top = area.y + letters::HEIGHT + 1 + i32::from(page.height > 21);
    let left = area.middle(70, 1).x;
    for (index, (row, y)) in table.iter().zip(top..).enumerate() {
        let color = match index {
            0 => Color::DarkGrey,
            _ if index + 1 == table.len() => Color::White,
            _ => Color::Grey,
        };
        page::row(console, left, y, color, row);
    }
    let medal = Area {
        x: left + 48,
        y: top,
        width: (area.x + area.width - left - 48).min(22),
        height: rows,
    }
    .middle(22, 7);
    let grade = run.grade().map(|grade| format!("{grade:?}"));
    block_letters(console, medal, grade.as_deref().unwrap_or_default(), 2, [Color::Yellow; 2]);
    let caption =
        console.fill(rounds::GRADE, &[&grade.as_deref().unwrap_or(console.say(rounds::CHEAT))]);
    console.centered(
        medal,
        if grade.is_some() { medal.last_row() } else { medal.y + 3 },
        Color::Yellow,
        &caption,
    );
    for (line, y) in
        console.glyphs.wrap(epilogue, area.width - 4).iter().zip(top + rows + 1..page.last_row())
    {
        console.centered(area, y, Color::Cyan, line);
    }
}

fn score_table(lang: Lang, ending: &GameClear) -> Vec<Row> {
    let run = &ending.session.run;
    let row = |cells: [String; 4]| cells.into_iter().zip([25, -8, -6, -5]).collect();
    let figures = |name, steps: u64, turns: u64, lost: u64| {
        row([name, seconds(lang, steps), turns.to_string(), lost.to_string()])
    };
    let mut table = vec![row([rounds::ROUND, rounds::TIME, rounds::TURNS, rounds::LOST]
        .map(|caption| lang.say(caption).into()))];
    for (index, score) in run.scores.iter().enumerate() {
        let ward = ending.wards.get(index).map(|ward| stage_name(lang, ward).into());
        let ward = ward.unwrap_or_else(|| ending.session.heading(lang));
        let name = format!("{:>2} {ward}", index + 1);
        table.push(match *score {
            Some(Score { steps, turns, lives_lost, .. }) => {
                figures(name, steps.into(), turns.into(), lives_lost.into())
            }
            None => row([name, lang.say(rounds::SKIPPED).into(), "-".into(), "-".into()]),
        });
    }
    let [steps, turns, lost] = [
        |score: &Score| score.steps,
        |score: &Score| score.turns,
        |score: &Score| score.lives_lost.into(),
    ]
    .map(|part| run.total(part));
    table.push(figures(lang.say(rounds::TOTAL).into(), steps, turns, lost));
    table
}
