//! The three boxes: the map and the stage, the log, and the hero's numbers.

use super::game::Game;
use super::{log, map, stage};
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::common::ui::typewriter::Typewriter;
use crate::side::laboratory::journey::Line;
use crate::side::laboratory::rules::catalog::Item;
use crate::side::laboratory::rules::forecast::Verdict;
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::rules::{Phase, Run};
use crate::side::laboratory::story::{self, Scene};
use crate::side::laboratory::text;

/// A reader's keys need this much of its edge.
const NARROWEST_SCENE: i32 = 50;

pub struct Boxes {
    pub top: Area,
    /// Inside the top box, below the map.
    pub stage: Area,
    pub log: Area,
    pub status: Area,
}

pub fn boxes(window: Area) -> Boxes {
    let height = (window.height / 3).max(8);
    let y = window.last_row() - height;
    let status_width = if window.width < 100 { 26 } else { 36 };
    let width = window.width - status_width;
    let map_rows = if y < 15 { 0 } else { map::HEIGHT };
    Boxes {
        top: Area { height: y, ..window },
        stage: Area { x: 1, y: 1 + map_rows, width: window.width - 2, height: y - 2 - map_rows },
        log: Area { x: 0, y, width, height },
        status: Area { x: width, y, width: status_width, height },
    }
}

pub fn titled_frame(console: &mut Console, area: Area, color: Color, title: &str) {
    console.frame(area, color);
    console.centered(area, area.y, Color::White, &format!(" {title} "));
}

pub fn keys(console: &mut Console, keys: Text) {
    let window = console.window();
    let mut hints = Vec::from_iter(console.say(keys).split("  "));
    // The last two are how to get help and how to get out, so those before them give way.
    while hints.len() > 2 && console.glyphs.width(&hints.join("  ")) >= window.width {
        hints.remove(hints.len() - 3);
    }
    page::centered_keys(console, window, &hints.join("  "));
}

pub fn draw(console: &mut Console, game: &Game, offer: Menu) {
    let (Boxes { top, stage, log, status }, line) = (boxes(console.window()), game.line());
    let is_alarmed = line == Line::Story(Scene::Siren, 1) && game.age / 15 % 2 == 0;
    console.frame(top, if is_alarmed { Color::Red } else { Color::DarkGrey });
    stage::draw(console, stage, game);
    map::draw(console, top, stage.y > 1, game);
    if let Some(level) = game.journey.note_in_hand().filter(|_| game.choice() != Some(Phase::Fork))
    {
        note(console, stage, level);
    }
    flags(console, top, game);
    status_box(console, status, game);
    if game.scene.is_finished() {
        log_box(console, log, game, offer);
    } else {
        let width = if log.width < NARROWEST_SCENE { top.width } else { log.width };
        game.scene.draw(console, Area { width, ..log });
    }
    let hints = match game.choice() {
        None => text::PLAY_KEYS,
        Some(Phase::Shop) => text::OFFER_KEYS,
        Some(_) => text::CHOICE_KEYS,
    };
    keys(console, hints);
}

pub fn health(hero: &Hero) -> Color {
    match hero.hp * 4 / hero.max_hp.max(1) {
        0 => Color::Red,
        1 => Color::Yellow,
        _ => Color::Green,
    }
}

pub fn verdict_color(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Safe => Color::Green,
        Verdict::Risky => Color::Yellow,
        Verdict::Deadly => Color::Red,
    }
}

fn note(console: &mut Console, stage: Area, level: u32) {
    let Some(note) = story::note(level) else { return };
    let (says, width) = (console.say(note.says), (stage.width - 20).min(50));
    let height = console.glyphs.wrap(says, width - 4).len() as i32 + 2;
    let x = (stage.width / 2 - 12).min(stage.width - width);
    let area = Area { x, y: stage.y + (stage.height - height + 1) / 2, width, height };
    titled_frame(console, area, Color::DarkYellow, console.say(note.title));
    page::paragraphs(console, area.inset(2, 1), &[(Color::White, says)]);
}

/// On the top box's lower edge.
fn flags(console: &mut Console, top: Area, game: &Game) {
    let speed = format!("×{}", game.speed);
    let flags = [
        (game.journey.is_cheated, console.say(text::CHEATED)),
        (game.is_auto, console.say(text::AUTO)),
        (game.speed > 1, &speed),
        (game.is_held, console.say(text::HELD)),
    ];
    set_current_cursor_pos(console, top.width / 2 - 6, top.last_row());
    for (_, flag) in flags.into_iter().filter(|&(is_up, _)| is_up) {
        console.print_c(Color::Yellow, &format!(" {flag} "));
    }
}

/// The log, and below it what the player is being asked.
fn log_box(console: &mut Console, area: Area, game: &Game, offer: Menu) {
    console.frame(area, Color::DarkGrey);
    let (mut room, choice) = (area.inset(2, 1), game.choice());
    room.height -= if choice.is_some() { 2 } else { 0 };
    let below = Area { y: room.last_row() + 1, height: 2, ..room };
    let question = match choice {
        Some(Phase::Shop) => {
            let answers = [text::VISIT, text::WALK_ON].map(|answer| console.say(answer));
            offer.draw(console, below.inset(2, 0), &answers);
            None
        }
        Some(Phase::Fork) => Some(text::CHOOSE_A_DOOR),
        other => other.map(|_| text::CHOOSE_A_PERK),
    };
    if let Some(question) = question {
        page::paragraphs(console, below, &[(Color::White, console.say(question))]);
    }
    let is_still = choice.is_some() || (game.is_held && game.age >= game.length());
    log::recent(
        console,
        room,
        &game.journey,
        if is_still { Typewriter::FINISHED } else { game.typewriter },
    );
}

/// Six rows, and the bag below them if there is room.
pub fn status_box(console: &mut Console, frame: Area, game: &Game) {
    console.frame(frame, Color::DarkGrey);
    let (area, run, lang) = (frame.inset(2, 1), game.run_in_view(), console.lang);
    let (hero, gauge) = (&run.hero, area.width - 16);
    let rows = [
        (lang.say(text::HERO_NAME), console.glyphs.cut(&game.journey.name, area.width - 6)),
        (lang.say(text::CLASS), lang.say(hero.class.name).into()),
        ("HP", format!("{}/{}", hero.hp, hero.max_hp)),
        ("MP", format!("{}/{}", hero.mp, hero.max_mp())),
        ("ATT", hero.att.to_string()),
        (lang.say(text::LEVEL), hero.level.to_string()),
    ];
    for ((label, value), y) in rows.iter().zip(area.y..) {
        gotoxy_c(console, area.x, y, Color::Grey, label);
        gotoxy_c(console, area.x + 6, y, Color::White, value);
    }
    set_current_cursor_pos(console, area.x + 16, area.y + 2);
    console.bar(health(hero), hero.hp, hero.max_hp, gauge);
    set_current_cursor_pos(console, area.x + 16, area.y + 3);
    console.bar(Color::Cyan, hero.mp, hero.max_mp(), gauge);
    let gold = format!("{} {}", lang.say(text::GOLD), hero.gold);
    gotoxy_c(console, area.x + 12, area.y + 4, Color::Yellow, &gold);
    gotoxy_c(console, area.x + 12, area.y + 5, Color::Grey, &format!("EXP {}", hero.exp));
    bag(console, frame, &run);
}

fn bag(console: &mut Console, frame: Area, run: &Run) {
    let (hero, lang) = (&run.hero, console.lang);
    if let Some(size) = hero.bag_size(run.mode) {
        let (bag, armor) = (lang.say(text::BAG), lang.say(text::ARMOR));
        let words = format!(" {bag} {}/{size}  {armor} {} ", hero.bag.total(), hero.armor);
        console.centered(frame, frame.last_row(), Color::Grey, &words);
    }
    let carried = |item: Item| match (run.mode, hero.bag[item]) {
        (Mode::Breach, 1) => lang.say(item.name).into(),
        (_, count) => format!("{}×{count}", lang.say(item.name)),
    };
    let items = Vec::from_iter(hero.bag.kinds().map(carried)).join(", ");
    let area = Area { y: frame.y + 7, height: frame.height - 8, ..frame.inset(2, 1) };
    page::paragraphs(console, area, &[(Color::Green, items)]);
}
