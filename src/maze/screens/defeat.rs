//! The two ways in which a run is lost.

use super::aid::AFTER_DEFEAT;
use super::banner::headline;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::Speed;
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::common::ui::picture::picture;
use crate::common::ui::{letters, page};
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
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
    headline(console, whole(console), "GAME OVER", rounds::GAME_OVER, [Color::Red, Color::DarkRed]);
    explain(console, defeat, session, include_str!("pictures/broken-pill.txt"), rounds::LAST_PILL);
}

pub fn print_time_over(console: &mut Console, defeat: Defeat, session: &Session) {
    headline(
        console,
        whole(console),
        "TIME OVER",
        rounds::TIME_OVER,
        [Color::Yellow, Color::DarkYellow],
    );
    explain(console, defeat, session, include_str!("pictures/hourglass.txt"), rounds::TOO_LATE);
}

/// What the player can do about it, beside the picture.
pub fn offer_aid(console: &mut Console, menu: Menu, mode: &Mode, speed: Speed) {
    let [_, right] = halves(console);
    let list = right.middle(right.width, AFTER_DEFEAT.len() as i32);
    for ((row, offer), y) in AFTER_DEFEAT.iter().enumerate().zip(list.y..) {
        let color = menu.mark(console, Area::row(list.x + 1, y, list.width - 1), row);
        gotoxy_c(console, list.x + 4, y, color, console.say(offer.name(mode, speed)));
    }
    page::keys(console, rounds::MENU_KEYS);
}

fn whole(console: &Console) -> Area {
    console.page().middle(80, 18)
}

/// Between the headline and the explanation.
fn halves(console: &Console) -> [Area; 2] {
    let area = whole(console).middle(66, 18);
    let y = area.y + letters::HEIGHT + 2;
    let left = Area { y, width: area.width / 2, height: area.last_row() - 2 - y, ..area };
    [left, Area { x: left.x + left.width, ..left }]
}

fn explain(console: &mut Console, defeat: Defeat, session: &Session, art: &str, why: Text) {
    let (area, [left, _]) = (whole(console), halves(console));
    picture(console, left, art);
    console.centered(area, area.last_row() - 1, Color::White, console.say(why));
    let Session { mode, run, seed, .. } = session;
    let outlook = match defeat.second_chance {
        Some(round) => console.fill(rounds::MAY_CONTINUE, &[&(round + 1)]),
        None if session.rival.is_some() => {
            session.rival.iter().map(|rival| rival.walkover(console.lang)).collect()
        }
        None if *mode == Mode::Endless => {
            console.fill(rounds::DEPTH_REACHED, &[&run.scores.iter().flatten().count(), seed])
        }
        None => String::new(),
    };
    console.centered(area, area.last_row(), Color::Cyan, &outlook);
}
