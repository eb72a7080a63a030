//! The two ways in which a run is lost.

use super::banner::headline;
use super::offers;
use super::pictures::SCENES;
use crate::common::console::{Area, Color, Console};
use crate::common::settings::Speed;
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::common::ui::{letters, page};
use crate::maze::run::flow::Defeat;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::text::phrases::seconds;
use crate::maze::text::{rounds, sharing};

const MENU_WIDTH: i32 = 34;

pub fn print_game_over(console: &mut Console, defeat: Defeat, session: &Session) {
    let colors = [Color::Red, Color::DarkRed];
    headline(console, whole(console), "GAME OVER", rounds::GAME_OVER, colors);
    explain(console, defeat, session, "broken-pill", rounds::LAST_PILL);
}

pub fn print_time_over(console: &mut Console, defeat: Defeat, session: &Session) {
    let colors = [Color::Yellow, Color::DarkYellow];
    headline(console, whole(console), "TIME OVER", rounds::TIME_OVER, colors);
    explain(console, defeat, session, "hourglass", rounds::TOO_LATE);
}

/// What the player can do about it, beside the picture.
pub fn offer_ways_on(console: &mut Console, menu: Menu, session: &Session, speed: Speed) {
    let names = offers::names(&offers::after_defeat(session), session, speed, console.lang);
    let [_, right] = halves(console);
    menu.draw(console, right.middle(right.width, names.len() as i32), &names);
    page::keys(console, rounds::MENU_KEYS);
}

fn zoom(console: &Console) -> i32 {
    if console.window().width >= 100 && console.window().height >= 28 { 2 } else { 1 }
}

fn whole(console: &Console) -> Area {
    console.window().middle(MENU_WIDTH + 36 * zoom(console), 12 + 6 * zoom(console))
}

/// Between the headline and the explanation.
fn halves(console: &Console) -> [Area; 2] {
    let area = whole(console);
    let y = area.y + letters::HEIGHT + 2;
    let left = Area { y, width: area.width - MENU_WIDTH, height: area.last_row() - 2 - y, ..area };
    [left, Area { x: left.x + left.width, width: MENU_WIDTH, ..left }]
}

fn explain(console: &mut Console, defeat: Defeat, session: &Session, art: &str, why: Text) {
    let (lang, area, [left, _]) = (console.lang, whole(console), halves(console));
    SCENES.picture(art).scaled(zoom(console)).draw_centered(console, left.inset(1, 0));
    console.centered(area, area.last_row() - 1, Color::White, lang.say(why));
    let Session { mode, run, seed, rival, .. } = session;
    let outlook = match (defeat.second_chance, rival) {
        (Some(round), _) => lang.fill(rounds::MAY_CONTINUE, &[&(round + 1)]),
        (_, Some(rival)) => lang.fill(sharing::WALKOVER, &[&seconds(lang, rival.steps)]),
        _ if *mode == Mode::Endless => {
            lang.fill(rounds::DEPTH_REACHED, &[&run.scores.iter().flatten().count(), seed])
        }
        _ => String::new(),
    };
    console.centered(area, area.last_row(), Color::Cyan, &outlook);
}
