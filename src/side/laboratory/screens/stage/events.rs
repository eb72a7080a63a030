//! The rules' events, acted out.

use super::{
    HERO, IMPACT, MONSTER, ROOM, Tableau, WAKING_ROOM, WALK, glide, machine, prop, snore, walking,
};
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Class, Item};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::screens::sprite::Figure;
use crate::side::laboratory::text;

/// How many ticks a figure flinches for, and then takes to fall.
const SMART: i32 = 8;
const FALL: i32 = 14;
const MUZZLE: i32 = HERO + 10;

enum Missile {
    Flying {
        shape: &'static str,
        color: Color,
        arc: i32,
    },
    /// A guard has nothing else to throw.
    Hero,
}

pub fn act(tableau: &mut Tableau, lang: Lang, run: &Run, event: Event, age: i32) {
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
            let behind = if run.wins == 0 { WAKING_ROOM } else { 0 };
            *props = vec![prop(run.wins, behind + to_go - ROOM), prop(run.wins + 1, to_go)];
            *hero = if to_go > 0 { walking(run.hero.class, HERO, age) } else { *hero };
            monster.x += to_go;
            monster.lift = i32::from((WALK + 8..WALK + 16).contains(&age)) * 2;
        }
        Event::Blow { by: Side::Monster, damage, .. } => {
            monster.x -= lunge(MONSTER - 20 - HERO, age);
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
            float(by_monster - 2, Color::Grey, lang.say(text::MISS).into());
        }
        Event::Item { name, amount, .. } => {
            let (color, gain) = gain(name, amount);
            match name {
                Item::Flash => flinch(&mut monster, is_smarting, 0, b'W'),
                _ => flinch(hero, is_smarting, 0, b'G'),
            }
            float(by_hero + 4, color, format!("{} {gain}", lang.say(name.ware().name)));
        }
        Event::Reward { gold, item, .. } => {
            let find = item.map_or("", |item| lang.say(item.ware().name));
            float(MONSTER - 4, Color::Yellow, format!("+{gold} G  {find}"));
        }
        Event::Level { .. } => {
            hero.lift = glide(0, 2, age, 4).min(glide(2, 0, age - 12, 4));
            flinch(hero, is_smarting, 0, b'Y');
            float(by_hero + 6, Color::Yellow, format!("★ {} ★", lang.say(text::LEVEL_UP)));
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
    match missile {
        Some(Missile::Hero) => hero.x += lunge(MONSTER - 18 - HERO, age),
        Some(Missile::Flying { shape, color, arc }) if since < 0 => {
            hero.x -= i32::from(age < 4);
            let up = 5 + arc * age.min(IMPACT - age) / 3;
            words.push((glide(MUZZLE + 2, MONSTER - 8, age, IMPACT), up, color, shape.into()));
        }
        _ => {}
    }
    tableau.monster = Some(monster);
    if run.monster.hp == 0 && matches!(event, Event::Reward { .. } | Event::Level { .. }) {
        snore(tableau, age);
    }
}

fn missile_of(event: Event, class: Class) -> Missile {
    let (shape, color, arc) = match (event, class) {
        (Event::Skill { .. }, Class::Guard) => return Missile::Hero,
        (Event::Skill { .. }, Class::Chemist) => ("=(o)", Color::Green, 2),
        (Event::Skill { .. }, _) => ("=======>", Color::White, 0),
        (Event::Item { .. }, _) => ("~(*)", Color::Red, 2),
        _ => ("--=>", Color::Cyan, 0),
    };
    Missile::Flying { shape, color, arc }
}

/// How far forward a figure is, that reaches so far at the impact and then goes back.
fn lunge(reach: i32, age: i32) -> i32 {
    glide(0, reach, age, IMPACT).min(glide(reach, 0, age - IMPACT - 2, 12))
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
