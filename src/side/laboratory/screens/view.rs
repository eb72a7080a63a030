//! The three boxes: the map and the stage, the log, and the hero's numbers.

use super::play::Play;
use super::{log, stage};
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos, speak_c};
use crate::common::text::lang::Text;
use crate::common::ui::menu::Menu;
use crate::side::laboratory::journey::Line;
use crate::side::laboratory::rules::event::Event;
use crate::side::laboratory::rules::hero::Hero;
use crate::side::laboratory::rules::numbers::{FIGHTS, Mode};
use crate::side::laboratory::rules::{Phase, Run};
use crate::side::laboratory::story::{self, Scene};
use crate::side::laboratory::text;

const STATUS_WIDTH: i32 = 26;
const GAUGE: i32 = 10;

pub struct Boxes {
    pub top: Area,
    log: Area,
    status: Area,
}

pub fn boxes(window: Area) -> Boxes {
    let height = (window.height / 3).max(8);
    let y = window.last_row() - height;
    let width = window.width - STATUS_WIDTH;
    Boxes {
        top: Area { height: y, ..window },
        log: Area { x: 0, y, width, height },
        status: Area { x: width, y, width: STATUS_WIDTH, height },
    }
}

pub fn inside(area: Area) -> Area {
    Area { x: area.x + 2, y: area.y + 1, width: area.width - 4, height: area.height - 2 }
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
    console.centered(window, window.last_row(), Color::DarkGrey, &hints.join("  "));
}

pub fn draw(console: &mut Console, play: &Play) {
    let (top, line, run) = (boxes(console.window()).top, play.journey.line(), play.run_in_view());
    let is_alarmed = line == Line::Story(Scene::Siren, 1) && play.age / 15 % 2 == 0;
    console.frame(top, if is_alarmed { Color::Red } else { Color::DarkGrey });
    let map_rows = if top.height < 15 { 0 } else { 3 };
    let stage =
        Area { x: 1, y: 1 + map_rows, width: top.width - 2, height: top.height - 2 - map_rows };
    // A slow terminal is sent only each line's last pose.
    let age = if console.is_lagging { stage::length(line) } else { play.age };
    stage::draw(console, stage, &play.journey, run, age);
    map(console, top, map_rows > 0, play);
    match line {
        Line::Event(Event::Monster { .. }, _) if play.age >= stage::WALK => {
            gauges(console, stage, run)
        }
        Line::Event(event, _) if event.is_in_a_fight() => gauges(console, stage, run),
        _ => {}
    }
    if let Some(level) = play.journey.note_in_hand() {
        note(console, stage, level);
    }
    flags(console, top, play);
    lower_boxes(console, play);
    keys(console, if play.is_offering() { text::OFFER_KEYS } else { text::PLAY_KEYS });
}

/// A dash for each fight. In a low window it is written on the top box's edge.
fn map(console: &mut Console, top: Area, has_frame: bool, play: &Play) {
    let run = &play.journey.run;
    let stride = ((top.width - 16) / (FIGHTS as i32 + 1)).max(2);
    let area = Area { y: 1, height: 3, ..top.middle(stride * (FIGHTS as i32 + 1) + 6, 3) };
    if has_frame {
        titled_frame(console, area, Color::DarkGrey, console.say(text::MAP));
    }
    let (x, y) = (area.x + 2, if has_frame { 2 } else { 0 });
    gotoxy_c(console, x - 1, y, Color::Grey, &" ".repeat(area.width as usize - 2));
    let has_met = matches!(run.phase, Phase::Fight(_)) || run.is_over();
    let mut here = (run.wins as i32 + i32::from(has_met)) * stride;
    if let Line::Event(Event::Monster { boss: false, .. }, _) = play.journey.line() {
        here -= stride * (stage::WALK - play.age).max(0) / stage::WALK;
    }
    for place in (0..=FIGHTS as i32).map(|fight| fight * stride) {
        let (color, mark) = if place < here { (Color::DarkGrey, "·") } else { (Color::Grey, "-") };
        gotoxy_c(console, x + place, y, color, mark);
    }
    gotoxy_c(console, x + (FIGHTS as i32 + 1) * stride, y, Color::Red, "▲");
    let star = if console.glyphs.stand_in('★').is_some() { "@" } else { "★" };
    gotoxy_c(console, x + here, y, Color::Yellow, star);
    if has_frame && run.mode == Mode::Breach && !(has_met && run.monster.kind.is_boss()) {
        let names = run.announced().iter().map(|next| console.say(next.kind.species().name));
        let ahead = console.fill(text::AHEAD, &[&Vec::from_iter(names).join(", ")]);
        console.centered(area, area.last_row(), Color::Grey, &format!(" {ahead} "));
    }
}

fn gauges(console: &mut Console, stage: Area, run: &Run) {
    let ([left, right], y) = stage::gauge_places(console, stage);
    set_current_cursor_pos(console, (left - GAUGE / 2 - 2).max(stage.x + 1), y);
    console.bar(health(&run.hero), run.hero.hp, run.hero.max_hp, GAUGE);
    if run.hero.poison > 0 {
        let poison = format!(" {} {}", console.say(text::POISON), run.hero.poison);
        console.print_c(Color::Magenta, &poison);
    }
    let monster = &run.monster;
    let name = format!("{} ", console.say(monster.kind.species().name));
    let hp = format!(" {:<4}", monster.hp);
    let width = console.glyphs.width(&name) + GAUGE + hp.len() as i32;
    gotoxy_c(
        console,
        (right - width / 2).min(stage.x + stage.width - width),
        y,
        Color::White,
        &name,
    );
    console.bar(Color::Red, monster.hp, monster.max_hp, GAUGE);
    console.print_c(Color::White, &hp);
}

fn health(hero: &Hero) -> Color {
    match hero.hp * 4 / hero.max_hp.max(1) {
        0 => Color::Red,
        1 => Color::Yellow,
        _ => Color::Green,
    }
}

fn note(console: &mut Console, stage: Area, level: u32) {
    let Some(note) = story::note(level) else { return };
    let (says, width) = (console.say(note.says), (stage.width - 20).min(50));
    let height = console.glyphs.wrap(says, width - 4).len() as i32 + 2;
    let x = (stage.width / 2 - 12).min(stage.width - width);
    let area = Area { x, y: stage.y + (stage.height - height + 1) / 2, width, height };
    titled_frame(console, area, Color::DarkYellow, console.say(note.title));
    speak_c(console, inside(area), Color::White, says, usize::MAX);
}

/// On the top box's lower edge.
fn flags(console: &mut Console, top: Area, play: &Play) {
    let speed = format!("×{}", play.speed);
    let flags = [
        (play.journey.is_cheated, console.say(text::CHEATED)),
        (play.is_auto, console.say(text::AUTO)),
        (play.speed > 1, &speed),
        (play.is_held, console.say(text::HELD)),
    ];
    set_current_cursor_pos(console, top.width / 2 - 6, top.last_row());
    for (_, flag) in flags.into_iter().filter(|&(is_up, _)| is_up) {
        console.print_c(Color::Yellow, &format!(" {flag} "));
    }
}

pub fn lower_boxes(console: &mut Console, play: &Play) {
    let Boxes { log, status, .. } = boxes(console.window());
    console.frame(log, Color::DarkGrey);
    let mut room = inside(log);
    if play.is_offering() && play.counter.is_none() {
        room.height -= 2;
        offer(console, room.x, room.last_row() + 1, play.will_visit);
    }
    recent_lines(console, room, play);
    console.frame(status, Color::DarkGrey);
    numbers(console, inside(status), &play.journey.name, play.run_in_view());
}

fn offer(console: &mut Console, x: i32, y: i32, will_visit: bool) {
    let menu = Menu { selected: usize::from(!will_visit) };
    for (row, answer) in [text::VISIT, text::WALK_ON].into_iter().enumerate() {
        let color = menu.mark(console, Area::row(x + 2, y + row as i32, 24), row);
        gotoxy_c(console, x + 5, y + row as i32, color, console.say(answer));
    }
}

/// The newest line is typed out, and pushes the others up.
fn recent_lines(console: &mut Console, area: Area, play: &Play) {
    let (journey, age) = (&play.journey, play.age as usize);
    let mut typed = match journey.line() {
        _ if play.age >= stage::length(journey.line()) || journey.is_at_shop() => usize::MAX,
        Line::Story(..) => age,
        _ => 3 * age,
    };
    let mut rows = Vec::new();
    for &line in journey.log().iter().rev() {
        let (color, words) = log::word(console.lang, journey, line);
        let own = log::rows(console, &words, area.width, typed);
        rows.extend(own.into_iter().rev().map(|row| (color, row)));
        typed = usize::MAX;
        if rows.len() >= area.height as usize {
            break;
        }
    }
    for ((color, row), y) in rows.iter().take(area.height as usize).rev().zip(area.y..) {
        gotoxy_c(console, area.x, y, *color, row);
    }
}

/// Six rows, and the bag below them if there is room.
fn numbers(console: &mut Console, area: Area, name: &str, run: &Run) {
    let (hero, lang) = (&run.hero, console.lang);
    let rows = [
        (lang.say(text::HERO_NAME), console.glyphs.cut(name, area.width - 6)),
        (lang.say(text::CLASS), lang.say(hero.class.calling().name).into()),
        ("HP", format!("{:<10}", format!("{}/{}", hero.hp, hero.max_hp))),
        ("MP", format!("{:<10}", format!("{}/{}", hero.mp, hero.class.max_mp()))),
        ("ATT", format!("{:<6}", hero.att)),
        (lang.say(text::LEVEL), format!("{:<6}", hero.level)),
    ];
    for ((label, value), row) in rows.iter().zip(0..) {
        gotoxy_c(console, area.x, area.y + row, Color::Grey, label);
        gotoxy_c(console, area.x + 6, area.y + row, Color::White, value);
        match row {
            2 => console.bar(health(hero), hero.hp, hero.max_hp, 6),
            3 => console.bar(Color::Cyan, hero.mp, hero.class.max_mp(), 6),
            4 => console.print_c(Color::Yellow, &format!("{} {}", lang.say(text::GOLD), hero.gold)),
            5 => console.print_c(Color::Grey, &format!("EXP {}", hero.exp)),
            _ => {}
        }
    }
    if run.mode == Mode::Breach || area.height > 7 {
        let bag = run.mode.bag_size().map_or(String::new(), |size| format!("/{size}"));
        let bag = format!(" {} {}{bag} ", lang.say(text::BAG), hero.bag.total());
        console.centered(area, area.last_row() + 1, Color::Grey, &bag);
    }
    for (item, y) in hero.bag.kinds().zip(area.y + 7..=area.last_row()) {
        let carried = format!("{} ×{}", lang.say(item.ware().name), hero.bag[item]);
        gotoxy_c(console, area.x, y, Color::Green, &carried);
    }
}
