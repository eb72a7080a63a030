//! What is seen in the top box: each line of the log, acted out as it ages.

use super::sprite::{self, Figure, TALLEST, figure};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::catalog::{Class, Item};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::rules::{Phase, Run};
use crate::side::laboratory::story::Scene;
use crate::side::laboratory::text;

/// The age, in ticks, at which a blow lands.
pub const IMPACT: i32 = 10;
/// How long the walk to the next monster takes.
pub const WALK: i32 = 40;
const SMART: i32 = 8;
const FALL: i32 = 14;

// Places are in columns from the middle of the stage.
const HERO: i32 = -24;
const MUZZLE: i32 = -14;
const PROP: i32 = -5;
const MONSTER: i32 = 20;
/// From one room's furniture to the next's.
const ROOM: i32 = 70;
const PROPS: [&str; 4] = ["tank", "shelves", "broken-tank", "desk"];

/// Everything on the stage at one moment, from back to front.
struct Tableau {
    props: Vec<Figure>,
    hero: Figure,
    monster: Option<Figure>,
    /// A place, a height in lines, a colour and the words.
    words: Vec<(i32, i32, Color, String)>,
}

/// How many ticks a line lasts.
pub fn length(line: Line) -> i32 {
    match line {
        Line::Story(..) => 120,
        Line::Event(Event::Monster { .. }, _) => WALK + 50,
        Line::Event(Event::Reward { .. } | Event::Level { .. } | Event::End { .. }, _) => 48,
        Line::Event(Event::Skill { .. } | Event::Item { .. } | Event::WindUp, _) => 40,
        Line::Note(_) | Line::Shop | Line::Skipped => 20,
        Line::Event(..) => 32,
    }
}

/// `run` is the run as it should now appear: before the line's event, until that lands.
pub fn draw(console: &mut Console, area: Area, journey: &Journey, run: &Run, age: i32) {
    let mut tableau = at_rest(run);
    match journey.line() {
        Line::Story(scene, index) => act_story(&mut tableau, run, (scene, index), age),
        Line::Event(event, _) => act_event(&mut tableau, console, run, event, age),
        Line::Shop => tableau.monster = Some(machine(age)),
        Line::Note(_) | Line::Skipped => tableau.monster = None,
    }
    let Tableau { props, hero, monster, words } = tableau;
    for figure in props.into_iter().chain([hero]).chain(monster) {
        figure.draw(console, area);
    }
    let zoom = sprite::zoom(console, area);
    for (x, up, color, words) in words {
        let x = area.x + area.width / 2 + x * zoom - console.glyphs.width(&words) / 2;
        gotoxy_c(console, x, (area.last_row() - up * zoom).max(area.y), color, &words);
    }
}

/// Where the gauges over the hero and the monster go: the middle of each, and the row.
pub fn gauge_places(console: &Console, area: Area) -> ([i32; 2], i32) {
    let zoom = sprite::zoom(console, area);
    let middles = [HERO, MONSTER].map(|x| area.x + area.width / 2 + x * zoom);
    (middles, (area.last_row() - TALLEST * zoom).max(area.y))
}

fn at_rest(run: &Run) -> Tableau {
    let room = run.wins + u32::from(matches!(run.phase, Phase::Fight(_)) || run.is_over());
    let mut monster = figure(run.monster.kind.species().id, MONSTER);
    if run.monster.hp == 0 {
        (monster.height, monster.tint) = (25, Some(b'k'));
    } else if run.monster.is_wound_up() {
        monster.x += 4;
    }
    let pose = if run.hero.hp == 0 { "hero-lying" } else { "hero" };
    let hero = sprite::hero(pose, run.hero.class, HERO);
    Tableau { props: vec![prop(room, 0)], hero, monster: Some(monster), words: Vec::new() }
}

fn prop(room: u32, shift: i32) -> Figure {
    figure(PROPS[room as usize % PROPS.len()], PROP + shift)
}

fn machine(age: i32) -> Figure {
    figure("machine", MONSTER + 2 * (16 - age).max(0))
}

/// From `from` to `to` over so many ticks, and no further.
fn glide(from: i32, to: i32, age: i32, ticks: i32) -> i32 {
    from + (to - from) * age.clamp(0, ticks) / ticks
}

fn act_story(tableau: &mut Tableau, run: &Run, line: (Scene, usize), age: i32) {
    let class = run.hero.class;
    let is_early = |ticks| age < ticks;
    match line {
        (Scene::Waking, index) => {
            let pose = if index == 0 || is_early(40) { "hero-lying" } else { "hero-unarmed" };
            tableau.hero = sprite::hero(pose, class, HERO);
            tableau.hero.tint = (index == 0 && is_early(30)).then_some(b'k');
            tableau.props = vec![prop(0, 16)];
            tableau.monster = (index > 0).then(|| figure("pistol", PROP - 4));
        }
        (Scene::Siren, index) => {
            tableau.props = vec![prop(0, 16)];
            tableau.monster = None;
            if index == 0 && is_early(40) {
                tableau.hero = sprite::hero("hero-unarmed", class, glide(HERO, PROP - 8, age, 36));
                tableau.monster = Some(figure("pistol", PROP - 4));
            } else if index == 0 {
                tableau.hero.x = glide(PROP - 8, HERO, age - 70, 36);
            } else if age / 15 % 2 == 0 {
                tableau.props[0].tint = Some(b'r');
                tableau.words.push((HERO + 5, 8, Color::Red, "!".into()));
            }
        }
        (Scene::Boss, _) => tableau.monster = None,
        (Scene::Entrance, index) => {
            tableau.props.retain(|_| index == 0 && is_early(50));
            tableau.hero.tint = (index > 0 || !is_early(80)).then_some(b'k');
            tableau.monster = tableau.monster.filter(|_| index > 0).map(|boss| {
                let height = glide(5, 100, age, 90) as usize;
                Figure { height, tint: Some(b'r'), x: MONSTER + age / 4 % 2, ..boss }
            });
        }
        (Scene::Ending, 0) => snore(tableau, age),
        (Scene::Ending, 1) => {
            snore(tableau, age);
            tableau.hero = walking(class, glide(HERO, ROOM / 2 + 14, age, 116), age);
        }
        (Scene::Ending, _) => {
            tableau.props = vec![figure("dawn", 0)];
            tableau.hero = walking(class, glide(-ROOM / 2 - 12, HERO - 4, age, 54), age.min(54));
            tableau.hero.lift = 1;
            tableau.monster = None;
        }
        (Scene::Defeat, _) => tableau.hero.tint = (!is_early(60)).then_some(b'k'),
    }
}

fn walking(class: Class, x: i32, age: i32) -> Figure {
    sprite::hero(if age / 6 % 2 == 0 { "hero" } else { "hero-walking" }, class, x)
}

fn snore(tableau: &mut Tableau, age: i32) {
    let rising = age / 12 % 3;
    tableau.words.push((
        MONSTER + 2 * rising,
        3 + rising,
        Color::Cyan,
        "z".repeat(1 + rising as usize),
    ));
}

fn act_event(tableau: &mut Tableau, console: &Console, run: &Run, event: Event, age: i32) {
    let Some(mut monster) = tableau.monster else { return };
    let Tableau { hero, words, props, .. } = tableau;
    let since = age - IMPACT;
    let is_smarting = (0..SMART).contains(&since);
    let mut float = |x: i32, color: Color, floating: String| {
        if since >= 0 {
            words.push((x, glide(6, 8, since, 16), color, floating));
        }
    };
    let (by_hero, by_monster) = (MUZZLE + 2, MONSTER - 17);
    let mut missile = None;
    match event {
        Event::Monster { boss: true, .. } => {
            monster.tint = (age < 24 && age / 8 % 2 == 0).then_some(b'W');
            monster.lift = i32::from(age < WALK && age / 4 % 2 == 0);
        }
        Event::Monster { .. } => {
            let to_go = glide(ROOM, 0, age, WALK);
            let behind = if run.wins == 0 { 16 } else { 0 };
            *props = vec![prop(run.wins, behind + to_go - ROOM), prop(run.wins + 1, to_go)];
            *hero = if to_go > 0 { walking(run.hero.class, HERO, age) } else { *hero };
            monster.x += to_go;
            monster.lift = i32::from((WALK + 8..WALK + 16).contains(&age)) * 2;
        }
        Event::Blow { by: Side::Monster, damage, .. } => {
            let reach = HERO + 20;
            monster.x =
                glide(MONSTER, reach, age, IMPACT).max(glide(reach, MONSTER, since - 2, 12));
            monster.lift = i32::from((2..IMPACT - 2).contains(&age)) * 2;
            flinch(hero, is_smarting, -2, b'R');
            float(HERO - 10, Color::Red, format!("-{damage}"));
        }
        Event::Blow { damage, .. }
        | Event::Skill { damage, .. }
        | Event::Item { name: Item::Firebomb, amount: damage, .. } => {
            missile = Some(missile_of(event, run.hero.class));
            flinch(&mut monster, is_smarting, 3, b'W');
            if run.monster.hp == 0 && since < SMART + FALL {
                monster.height = glide(100, 25, since - SMART, FALL) as usize;
                monster.tint = is_smarting.then_some(b'W');
            }
            let is_plain = matches!(event, Event::Blow { .. });
            let (color, mark) = if is_plain { (Color::Yellow, "") } else { (Color::Magenta, "!") };
            float(by_monster, color, format!("-{damage}{mark}"));
        }
        Event::Miss => {
            missile = Some(missile_of(event, run.hero.class));
            monster.lift = glide(0, 6, age, 6).min(glide(6, 0, since - 6, 6));
            float(by_monster - 2, Color::Grey, console.say(text::MISS).into());
        }
        Event::Item { name, amount, .. } => {
            let (color, gain) = gain(name, amount);
            match name {
                Item::Flash => flinch(&mut monster, is_smarting, 0, b'W'),
                _ => flinch(hero, is_smarting, 0, b'G'),
            }
            float(by_hero + 4, color, format!("{} {gain}", console.say(name.ware().name)));
        }
        Event::Reward { gold, item, .. } => {
            let find = item.map_or("", |item| console.say(item.ware().name));
            float(MONSTER - 4, Color::Yellow, format!("+{gold} G  {find}"));
        }
        Event::Level { .. } => {
            hero.lift = glide(0, 2, age, 4).min(glide(2, 0, age - 12, 4));
            flinch(hero, is_smarting, 0, b'Y');
            float(by_hero + 6, Color::Yellow, format!("★ {} ★", console.say(text::LEVEL_UP)));
        }
        Event::Buy { .. } | Event::Sell { .. } => monster = machine(WALK),
        Event::Start | Event::End { .. } => {}
        Event::Foiled => flinch(&mut monster, is_smarting, 1, b'c'),
        Event::Dazed => float(by_monster, Color::White, "? ?".into()),
        Event::WindUp => {
            monster.x += age / 2 % 2;
            float(by_monster, Color::Red, "! ! !".into());
        }
        Event::Regrow { amount, .. } => {
            flinch(&mut monster, is_smarting, 0, b'G');
            float(by_monster, Color::Green, format!("+{amount}"));
        }
        Event::Grow { att } => {
            monster.height = glide(70, 100, age, IMPACT) as usize;
            float(by_monster, Color::Red, format!("ATT {att}"));
        }
        Event::Drain { mp } => {
            flinch(hero, is_smarting, 0, b'B');
            float(by_hero + 2, Color::Cyan, format!("MP -{mp}"));
        }
        Event::Venom { .. } => flinch(hero, is_smarting, 0, b'm'),
        Event::Poison { damage } => {
            flinch(hero, is_smarting, -1, b'M');
            float(HERO - 10, Color::Magenta, format!("-{damage}"));
        }
    }
    match missile.filter(|_| since < 0) {
        Some(None) => hero.x = glide(HERO, MONSTER - 18, age, IMPACT - 2),
        Some(Some((shape, color, arc))) => {
            hero.x -= i32::from(age < 4);
            let up = 5 + arc * age.min(IMPACT - age) / 3;
            words.push((glide(MUZZLE + 2, MONSTER - 8, age, IMPACT), up, color, shape.into()));
        }
        None => {}
    }
    tableau.monster = Some(monster);
    if run.monster.hp == 0 && matches!(event, Event::Reward { .. } | Event::Level { .. }) {
        snore(tableau, age);
    }
}

/// Its shape, colour and how high it is lobbed. The guard throws only himself.
fn missile_of(event: Event, class: Class) -> Option<(&'static str, Color, i32)> {
    match (event, class) {
        (Event::Item { .. }, _) => Some(("~(*)", Color::Red, 2)),
        (Event::Skill { .. }, Class::Guard) => None,
        (Event::Skill { .. }, Class::Chemist) => Some(("=(o)", Color::Green, 2)),
        (Event::Skill { .. }, _) => Some(("=======>", Color::White, 0)),
        _ => Some(("--=>", Color::Cyan, 0)),
    }
}

fn flinch(figure: &mut Figure, is_smarting: bool, knock: i32, tint: u8) {
    if is_smarting {
        figure.x += knock;
        figure.tint = Some(tint);
    }
}

fn gain(item: Item, amount: u32) -> (Color, String) {
    match item {
        Item::Potion | Item::Medkit | Item::Serum => (Color::Green, format!("+{amount}")),
        Item::Booster | Item::Plate => (Color::Yellow, format!("+{amount}")),
        Item::Coffee => (Color::Cyan, format!("+{amount}")),
        Item::Firebomb | Item::Flash | Item::Antidote => (Color::White, String::new()),
    }
}
