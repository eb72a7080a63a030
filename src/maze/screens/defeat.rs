//! The two ways in which a run is lost.

use super::banner::headline;
use super::mode::Mode;
use super::session::Session;
use crate::common::console::picture::picture;
use crate::common::console::{Area, Color, Console, letters, page};
use crate::common::lang::Text;
use crate::maze::text::rounds;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GameOver,
    TimeOver,
}

#[derive(Clone, Copy)]
pub struct Defeat {
    pub fate: Fate,
    /// The round that CONTINUE now offers.
    pub second_chance: Option<u16>,
}

pub fn print_game_over(console: &mut Console, defeat: Defeat, session: &Session) {
    let area = console.page().middle(80, 18);
    headline(console, area, "GAME OVER", rounds::GAME_OVER, [Color::Red, Color::DarkRed]);
    draw_defeat(
        console,
        defeat,
        session,
        area,
        include_str!("pictures/broken-pill.txt"),
        rounds::LAST_PILL,
    );
}

pub fn print_time_over(console: &mut Console, defeat: Defeat, session: &Session) {
    let area = console.page().middle(80, 18);
    headline(console, area, "TIME OVER", rounds::TIME_OVER, [Color::Yellow, Color::DarkYellow]);
    draw_defeat(
        console,
        defeat,
        session,
        area,
        include_str!("pictures/hourglass.txt"),
        rounds::TOO_LATE,
    );
}

fn draw_defeat(
    console: &mut Console,
    defeat: Defeat,
    session: &Session,
    area: Area,
    art: &str,
    why: Text,
) {
    let y = area.y + letters::HEIGHT + 2;
    picture(console, Area { y, height: area.last_row() - 2 - y, ..area }, art);
    console.centered(area, area.last_row() - 1, Color::White, console.say(why));
    let Session { mode, run, seed, .. } = session;
    let outlook = match defeat.second_chance {
        Some(round) => console.fill(rounds::MAY_CONTINUE, &[&(round + 1)]),
        None if *mode == Mode::Endless => {
            console.fill(rounds::DEPTH_REACHED, &[&run.scores.iter().flatten().count(), seed])
        }
        None => String::new(),
    };
    console.centered(area, area.last_row(), Color::Cyan, &outlook);
    page::keys(console, rounds::GO_ON);
}
