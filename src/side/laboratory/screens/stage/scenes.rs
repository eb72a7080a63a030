//! The story, acted out.

use super::{Backdrop, HEAD, HERO, MONSTER, ROOM, Tableau, glide, snore, walking, wing_at};
use crate::common::console::Color;
use crate::common::text::lang::Lang;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::rules::catalog::Class;
use crate::side::laboratory::screens::figure::{self, Figure, Pose, figure};
use crate::side::laboratory::story::Scene;
use crate::side::laboratory::text;

const PISTOL: i32 = -4;
const OFFSTAGE: i32 = ROOM / 2 + 24;

pub fn act(tableau: &mut Tableau, run: &Run, line: (Scene, usize), age: i32) {
    let class = run.hero.class;
    let is_early = |ticks| age < ticks;
    let monster = tableau.monster.take();
    match line {
        (Scene::Waking, index) => {
            let pose = if index == 0 || is_early(40) { Pose::Lying } else { Pose::Unarmed };
            tableau.hero = figure::hero(class, pose, HERO);
            if index == 0 && is_early(30) {
                (tableau.backdrop, tableau.hero.tint) = (Backdrop::Dark, Some(Color::DarkGrey));
            }
            tableau.prop = (index > 0).then(|| figure("pistol", PISTOL));
        }
        (Scene::Siren, 0) => {
            let x = glide(HERO, PISTOL, age, 36).min(glide(PISTOL, HERO, age - 70, 36));
            tableau.hero = figure::hero(class, Pose::Unarmed, x);
            let (x, lift) = if is_early(50) { (PISTOL, 0) } else { (x, 6) };
            tableau.prop = Some(Figure { lift, ..figure("pistol", x) });
        }
        (Scene::Siren, _) if age / 15 % 2 == 0 => {
            tableau.words.push((HEAD + 8, 8, Color::Red, " ! ".into()));
        }
        (Scene::Siren | Scene::Boss, _) => {}
        (Scene::Nest, _) => {
            tableau.backdrop = wing_at(run, ROOM);
            let eyes = if age % 50 < 44 { "o  o" } else { "-  -" };
            tableau.words.push((MONSTER + 12, 6, Color::Red, eyes.into()));
        }
        (Scene::Entrance, index) => {
            let is_lit = index == 0 && (is_early(40) || (is_early(70) && age / 6 % 2 == 0));
            tableau.backdrop = if is_lit { wing_at(run, ROOM) } else { Backdrop::Dark };
            tableau.hero.tint = (index > 0 || !is_early(80)).then_some(Color::DarkGrey);
            tableau.monster = monster.filter(|_| index > 0).map(|boss| {
                let height = glide(5, 100, age, 90);
                Figure { height, tint: Some(Color::DarkRed), x: MONSTER + age / 4 % 2, ..boss }
            });
        }
        (Scene::Speech, _) => {
            tableau.monster = monster;
            let talk = ["bla", "bla bla", "bla bla bla"][age as usize / 14 % 3];
            tableau.words.push((MONSTER - 20, 7, Color::Grey, format!(" {talk} ")));
        }
        (Scene::Ending, 0) if is_early(30) => tableau.monster = monster,
        (Scene::Ending, index @ (0 | 1)) => {
            tableau.prop = Some(figure("director-asleep", MONSTER));
            snore(tableau, age);
            if index == 1 {
                tableau.hero = walking(class, glide(HERO, OFFSTAGE, age, 116), age);
            }
        }
        (Scene::Ending, _) => {
            tableau.backdrop = Backdrop::Dawn;
            tableau.hero = walking(class, glide(-OFFSTAGE, HERO, age, 60), age.min(60));
        }
        (Scene::Defeat, _) => {
            tableau.monster = monster;
            if !is_early(60) {
                (tableau.backdrop, tableau.hero.tint) = (Backdrop::Dark, Some(Color::DarkGrey));
            }
        }
    }
}

/// The class's own weapon appears in a flash.
pub fn arm(tableau: &mut Tableau, class: Class, age: i32) {
    tableau.monster = None;
    if age < 24 {
        tableau.hero = figure::hero(class, Pose::Unarmed, HERO);
        tableau.prop = Some(Figure { lift: 6, ..figure("pistol", HERO) });
    } else if age < 32 {
        tableau.hero.tint = Some(Color::White);
    }
}

pub fn enter_wing(tableau: &mut Tableau, run: &Run, age: i32) {
    (tableau.backdrop, tableau.monster) = (wing_at(run, ROOM), None);
    if run.wins > 0 {
        tableau.hero = walking(run.hero.class, glide(-OFFSTAGE, HERO, age, 60), age.min(60));
    }
}

/// The boss stands while his HP is counted out, and then goes down. A pigeon has had the rest.
pub fn overkill(tableau: &mut Tableau, lang: Lang, age: i32) {
    if let Some(boss) = &mut tableau.monster {
        boss.height = glide(100, 25, age - 120, 10);
        boss.tint = (age >= 130).then_some(Color::DarkGrey);
    }
    if age < 120 {
        tableau.words.push((MONSTER - 20, 7, Color::Grey, " ... ".into()));
    } else if age >= 140 {
        let (x, lift) = (glide(OFFSTAGE, MONSTER, age - 140, 40), glide(14, 4, age - 160, 20));
        let flap = i32::from(age < 180 && age / 4 % 2 == 0);
        tableau.prop = Some(Figure { lift: lift + flap, ..figure("pigeon", x) });
        let coo = format!(" {} ", lang.say(text::COO));
        tableau.words.extend((age >= 195).then_some((MONSTER - 9, 6, Color::White, coo)));
    }
}
