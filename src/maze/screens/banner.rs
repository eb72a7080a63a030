//! The three endings, and the line that says what to do or what has happened.

use super::Next;
use super::context::Context;
use super::page::{self, Row};
use super::session::{Mode, Session};
use crate::common::console::key::Key;
use crate::common::console::letters::{self, block_letters};
use crate::common::console::picture::picture;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::lang::Text;
use crate::common::settings::keys::CHEAT;
use crate::maze::catalog;
use crate::maze::rules::header::Header;
use crate::maze::rules::run::Score;
use crate::maze::text::rounds;

/// What is said above the maze, and what is added below it.
pub struct Message {
    pub color: Color,
    pub above: String,
    pub below: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GameOver,
    TimeOver,
    Clear,
}

#[derive(Clone)]
pub struct Ending {
    session: Session,
    fate: Fate,
    /// The round that CONTINUE now offers.
    second_chance: Option<u16>,
    /// The campaign's stages, for their names in the score table.
    wards: Vec<Header>,
}

impl Message {
    pub fn new(color: Color, above: impl Into<String>, below: impl Into<String>) -> Message {
        Message { color, above: above.into(), below: below.into() }
    }
}

pub fn game_item_board(console: &mut Console, area: Area, message: &Message) {
    let lines =
        [(area.y, message.color, &message.above), (area.last_row(), Color::White, &message.below)];
    for (y, color, line) in lines {
        gotoxy_c(console, area.x + 1, y, color, &console.glyphs.cut(line, area.width - 2));
    }
}

impl Ending {
    pub fn cleared(session: Session) -> Ending {
        let wards = catalog::shelf("campaign").filter(|_| session.mode == Mode::Campaign);
        let wards = wards.map(|ward| ward.stage().draft.header).collect();
        Ending { session, fate: Fate::Clear, second_chance: None, wards }
    }

    pub fn lost(mut session: Session, fate: Fate, context: &mut Context) -> Ending {
        Ending { second_chance: session.save_defeat(context), session, fate, wards: Vec::new() }
    }

    /// Arrows that were still being pressed do not wave the ending away, and a held cheat key
    /// comes to rest on GAME CLEAR.
    pub fn key(&self, key: Key) -> Next {
        match key.struck() {
            Key::Enter | Key::Esc | Key::Char(' ') => Next::Back,
            CHEAT if self.fate != Fate::Clear => Next::Back,
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        match self.fate {
            Fate::GameOver => print_game_over(console, context, self),
            Fate::TimeOver => print_time_over(console, context, self),
            Fate::Clear => print_game_success(console, context, self),
        }
        page::keys(console, context, rounds::GO_ON);
    }

    fn draw_defeat(
        &self,
        console: &mut Console,
        context: &Context,
        area: Area,
        art: &str,
        why: Text,
    ) {
        let y = area.y + letters::HEIGHT + 2;
        picture(console, Area { y, height: area.last_row() - 2 - y, ..area }, art);
        console.centered(area, area.last_row() - 1, Color::White, context.say(why));
        let Session { mode, run, seed, .. } = &self.session;
        let outlook = match self.second_chance {
            Some(round) => context.fill(rounds::MAY_CONTINUE, &[&(round + 1)]),
            None if *mode == Mode::Endless => {
                context.fill(rounds::DEPTH_REACHED, &[&run.scores.iter().flatten().count(), seed])
            }
            None => String::new(),
        };
        console.centered(area, area.last_row(), Color::Cyan, &outlook);
    }
}

fn headline(
    console: &mut Console,
    context: &Context,
    area: Area,
    words: &str,
    plain: Text,
    colors: [Color; 2],
) {
    block_letters(console, area, words, 1, colors);
    console.centered(area, area.y + letters::HEIGHT, colors[0], context.say(plain));
}

fn print_game_over(console: &mut Console, context: &Context, ending: &Ending) {
    let area = context.page().middle(80, 18);
    headline(console, context, area, "GAME OVER", rounds::GAME_OVER, [Color::Red, Color::DarkRed]);
    ending.draw_defeat(
        console,
        context,
        area,
        include_str!("pictures/broken-pill.txt"),
        rounds::LAST_PILL,
    );
}

fn print_time_over(console: &mut Console, context: &Context, ending: &Ending) {
    let area = context.page().middle(80, 18);
    headline(
        console,
        context,
        area,
        "TIME OVER",
        rounds::TIME_OVER,
        [Color::Yellow, Color::DarkYellow],
    );
    ending.draw_defeat(
        console,
        context,
        area,
        include_str!("pictures/hourglass.txt"),
        rounds::TOO_LATE,
    );
}

fn print_game_success(console: &mut Console, context: &Context, ending: &Ending) {
    let (page, run) = (context.page(), &ending.session.run);
    let table = score_table(context, ending);
    let epilogue = if ending.wards.is_empty() { "" } else { context.say(rounds::EPILOGUE) };
    let rows = table.len().max(7) as i32;
    let area = Area { height: page.height - 1, ..page }.middle(80, letters::HEIGHT + rows + 6);
    headline(
        console,
        context,
        area,
        "GAME CLEAR",
        rounds::GAME_CLEAR,
        [Color::Green, Color::DarkGreen],
    );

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
        context.fill(rounds::GRADE, &[&grade.as_deref().unwrap_or(context.say(rounds::CHEAT))]);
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

fn score_table(context: &Context, ending: &Ending) -> Vec<Row> {
    let run = &ending.session.run;
    let row = |cells: [String; 4]| cells.into_iter().zip([25, -8, -6, -5]).collect();
    let figures = |name, steps: u64, turns: u64, lost: u64| {
        row([name, context.seconds(steps), turns.to_string(), lost.to_string()])
    };
    let mut table = vec![row([rounds::ROUND, rounds::TIME, rounds::TURNS, rounds::LOST]
        .map(|caption| context.say(caption).into()))];
    for (index, score) in run.scores.iter().enumerate() {
        let ward = ending.wards.get(index).map(|ward| context.stage_name(ward).into());
        let ward = ward.unwrap_or_else(|| ending.session.heading(context));
        let name = format!("{:>2} {ward}", index + 1);
        table.push(match *score {
            Some(Score { steps, turns, lives_lost, .. }) => {
                figures(name, steps.into(), turns.into(), lives_lost.into())
            }
            None => row([name, context.say(rounds::SKIPPED).into(), "-".into(), "-".into()]),
        });
    }
    let [steps, turns, lost] = [
        |score: &Score| score.steps,
        |score: &Score| score.turns,
        |score: &Score| score.lives_lost.into(),
    ]
    .map(|part| run.total(part));
    table.push(figures(context.say(rounds::TOTAL).into(), steps, turns, lost));
    table
}
