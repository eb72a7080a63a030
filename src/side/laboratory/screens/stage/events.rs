//! The rules' events, acted out.

use super::{
    Backdrop, HEAD, HERO, IMPACT, MONSTER, ROOM, Tableau, WALK, glide, snore, walking, wing_at,
};
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::{Class, Effect, Item, Trick};
use crate::side::laboratory::rules::event::{Event, Side};
use crate::side::laboratory::screens::figure::Figure;
use crate::side::laboratory::screens::words;
use crate::side::laboratory::text;

/// How many ticks a figure flinches for, and then takes to fall.
const SMART: i32 = 8;
const FALL: i32 = 14;
const MUZZLE: i32 = HERO + 12;
/// Where words float up, beside each of the two.
const BY_HERO: i32 = HEAD + 15;
const BY_MONSTER: i32 = MONSTER - 16;

enum Missile {
    Flying {
        shape: &'static str,
        color: Color,
        arc: i32,
    },
    /// A guard has nothing else to throw.
    Hero,
}

/// Whom an event strikes, in what colour, and how far back it knocks them.
enum Struck {
    Hero(Color, i32),
    Monster(Color, i32),
    Nobody,
}

/// `impact` is the age at which it lands.
pub fn act(tableau: &mut Tableau, lang: Lang, run: &Run, event: Event, age: i32, impact: i32) {
    let Some(mut monster) = tableau.monster else { return };
    let since = age - impact;
    movement(tableau, &mut monster, run, event, age);
    let (struck, floating) = outcome(lang, event);
    let is_smarting = (0..SMART).contains(&since);
    let (x, color) = match struck {
        Struck::Hero(color, knock) => {
            flinch(&mut tableau.hero, is_smarting, -knock, color);
            (BY_HERO, color)
        }
        Struck::Monster(color, knock) => {
            if run.monster.hp == 0 && since < SMART + FALL && knock > 0 {
                (monster.height, monster.tint) = (glide(100, 25, since - SMART, FALL), None);
            }
            flinch(&mut monster, is_smarting, knock, Color::White);
            (BY_MONSTER, color)
        }
        Struck::Nobody => (BY_MONSTER, Color::Yellow),
    };
    if since >= 0 && !floating.is_empty() {
        tableau.words.push((x, glide(6, 8, since, 16), color, format!(" {floating} ")));
    }
    match missile(event, run.hero.class) {
        Some(Missile::Hero) => tableau.hero.x += lunge(MONSTER - 18 - HERO, age, impact),
        Some(Missile::Flying { shape, color, arc }) if since < 0 => {
            tableau.hero.x -= i32::from(age < 4);
            let up = 5 + arc * age.min(impact - age) * IMPACT / impact / 3;
            let x = glide(MUZZLE, MONSTER - 12, age, impact);
            tableau.words.push((x, up, color, shape.into()));
        }
        _ => {}
    }
    if impact > IMPACT && since < 0 {
        (tableau.backdrop, monster.height) = (Backdrop::Dark, 100);
        tableau.words.push((-7, 0, Color::DarkGrey, lang.say(text::SLOW_MOTION).into()));
    }
    tableau.monster = Some(monster);
    if matches!(event, Event::Reward { .. } | Event::Level { .. } | Event::Prize { .. }) {
        snore(tableau, age);
    }
}

/// What the figures do of their own accord.
fn movement(tableau: &mut Tableau, monster: &mut Figure, run: &Run, event: Event, age: i32) {
    match event {
        Event::Monster { name, .. } if name.is_last_boss() => {
            monster.tint = (age < 24 && age / 8 % 2 == 0).then_some(Color::White);
            monster.lift = i32::from(age < WALK && age / 4 % 2 == 0);
        }
        Event::Monster { .. } => {
            let to_go = glide(ROOM, 0, age, WALK);
            tableau.backdrop = wing_at(run, to_go);
            if to_go > 0 {
                tableau.hero = walking(run.hero.class, HERO, age);
            }
            monster.x += to_go;
            monster.lift = i32::from((WALK + 8..WALK + 16).contains(&age)) * 2;
        }
        Event::Blow { by: Side::Monster, .. } | Event::Decoyed => {
            let reach = if event == Event::Decoyed { 8 } else { MONSTER - 16 - HERO };
            monster.x -= lunge(reach, age, IMPACT);
            monster.lift = i32::from((2..IMPACT - 2).contains(&age)) * 2;
        }
        Event::Miss => monster.lift = glide(0, 6, age, 6).min(glide(6, 0, age - IMPACT - 6, 6)),
        Event::Level { .. } | Event::Perk { .. } => {
            tableau.hero.lift = glide(0, 2, age, 4).min(glide(2, 0, age - 12, 4));
        }
        Event::WindUp if run.monster.has(Trick::Fuse) => {
            monster.tint = (age / 5 % 2 == 1).then_some(Color::Red);
        }
        Event::WindUp => monster.x += age / 2 % 2,
        Event::Grow { .. } => monster.height = glide(70, 100, age, IMPACT),
        Event::Relapse { .. } => monster.height = glide(25, 100, age, 2 * IMPACT),
        Event::Yawn => tableau.hero.height = 90,
        _ => {}
    }
}

/// Whom it strikes, and the words that float up.
fn outcome(lang: Lang, event: Event) -> (Struck, String) {
    use Color::{Cyan, Green, Magenta, Orange, Red, White, Yellow};
    match event {
        Event::Blow { by: Side::Monster, damage, .. } => {
            (Struck::Hero(Red, 2), format!("-{damage}"))
        }
        Event::Blow { damage, .. } => (Struck::Monster(Yellow, 3), format!("-{damage}")),
        Event::Skill { damage, .. } | Event::Item { name: Item::Firebomb, amount: damage, .. } => {
            (Struck::Monster(Magenta, 3), format!("-{damage}!"))
        }
        Event::Item { name: name @ (Item::Flash | Item::Coolant), .. } => {
            (Struck::Monster(Cyan, 0), lang.say(name.name).into())
        }
        Event::Item { name, amount: 0, .. } => (Struck::Hero(Green, 0), lang.say(name.name).into()),
        Event::Item { name, amount, .. } => {
            (Struck::Hero(Green, 0), format!("{} +{amount}", lang.say(name.name)))
        }
        Event::PerkActs { name, amount, .. } => {
            let (effect, _) = name.gives[0];
            let struck = match effect {
                Effect::Thorns | Effect::Shoot => Struck::Monster(Orange, 2),
                Effect::Weaken | Effect::Daze => Struck::Monster(Orange, 0),
                _ => Struck::Hero(Orange, 0),
            };
            (struck, lang.fill(text::done(effect), &[&amount]))
        }
        Event::Reward { gold, item, .. } => {
            let find = item.map_or(String::new(), |item| format!("  {}", lang.say(item.name)));
            (Struck::Nobody, format!("+{gold} G{find}"))
        }
        Event::Prize { name } => (Struck::Hero(Yellow, 0), words::prize(lang, name)),
        Event::Perk { name, .. } => (Struck::Hero(Orange, 0), lang.say(name.name).into()),
        Event::Level { .. } => (Struck::Hero(Yellow, 0), lang.say(text::LEVEL_UP).into()),
        Event::Miss => (Struck::Nobody, lang.say(text::MISS).into()),
        Event::Foiled => (Struck::Monster(Cyan, 0), String::new()),
        Event::Dazed => (Struck::Nobody, "? ?".into()),
        Event::WindUp | Event::Relapse { .. } => (Struck::Nobody, "! ! !".into()),
        Event::Regrow { amount, .. } => (Struck::Monster(Green, 0), format!("+{amount}")),
        Event::Grow { att } => (Struck::Monster(Red, 0), format!("ATT {att}")),
        Event::Drain { mp } => (Struck::Hero(Cyan, 0), format!("MP -{mp}")),
        Event::Venom { .. } => (Struck::Hero(Magenta, 0), String::new()),
        Event::Poison { damage } => (Struck::Hero(Magenta, 1), format!("-{damage}")),
        Event::Shock { damage } => (Struck::Hero(Yellow, 1), format!("-{damage}")),
        Event::Slime { percent } => (Struck::Hero(Green, 0), format!("-{percent}%")),
        Event::Theft { name } => (Struck::Hero(Red, 0), format!("-{}", lang.say(name.name))),
        Event::Shred { armor } => {
            (Struck::Hero(Red, 0), format!("{} {armor}", lang.say(text::ARMOR)))
        }
        Event::Yawn => (Struck::Hero(White, 0), "zzz".into()),
        Event::Start
        | Event::Monster { .. }
        | Event::Buy { .. }
        | Event::Sell { .. }
        | Event::Door { .. }
        | Event::Decoyed
        | Event::End { .. } => (Struck::Nobody, String::new()),
    }
}

/// Each class's weapon has a shot of its own.
fn missile(event: Event, class: Class) -> Option<Missile> {
    let (shape, color, arc) = match (event, class) {
        (Event::Skill { .. }, Class::Guard) => return Some(Missile::Hero),
        (Event::Skill { .. }, Class::Chemist) => ("=(o)", Color::Green, 2),
        (Event::Skill { .. }, _) => ("=======>", Color::White, 0),
        (Event::Item { name: Item::Firebomb, .. }, _) => ("~(*)", Color::Red, 2),
        (Event::Item { name: Item::Flash | Item::Coolant, .. }, _) => ("(+)", Color::White, 2),
        (Event::Blow { by: Side::Hero, .. } | Event::Miss, _) => match class {
            Class::Survivor => ("--=>", Color::Cyan, 0),
            Class::Guard => ("-=o", Color::Yellow, 0),
            Class::Marksman => ("----->", Color::Cyan, 0),
            Class::Chemist => (".:o*", Color::Green, 0),
        },
        _ => return None,
    };
    Some(Missile::Flying { shape, color, arc })
}

/// How far forward a figure is, that reaches so far at the impact and then goes back.
fn lunge(reach: i32, age: i32, impact: i32) -> i32 {
    glide(0, reach, age, impact).min(glide(reach, 0, age - impact - 2, 12))
}

fn flinch(figure: &mut Figure, is_smarting: bool, knock: i32, tint: Color) {
    if is_smarting {
        figure.x += knock;
        figure.tint = Some(tint);
    }
}
