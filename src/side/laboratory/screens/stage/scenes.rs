//! The story, acted out.

use super::{HERO, MONSTER, PROP, ROOM, Tableau, WAKING_ROOM, glide, prop, snore, walking};
use crate::common::console::Color;
use crate::side::laboratory::rules::Run;
use crate::side::laboratory::screens::sprite::{self, Figure, figure};
use crate::side::laboratory::story::Scene;

pub fn act(tableau: &mut Tableau, run: &Run, line: (Scene, usize), age: i32) {
    let class = run.hero.class;
    let is_early = |ticks| age < ticks;
    match line {
        (Scene::Waking, index) => {
            let pose = if index == 0 || is_early(40) { "hero-lying" } else { "hero-unarmed" };
            tableau.hero = sprite::hero(pose, class, HERO);
            tableau.hero.tint = (index == 0 && is_early(30)).then_some(b'k');
            tableau.props = vec![prop(0, WAKING_ROOM)];
            tableau.monster = (index > 0).then(|| figure("pistol", PROP - 4));
        }
        (Scene::Siren, index) => {
            tableau.props = vec![prop(0, WAKING_ROOM)];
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
        (Scene::Ending, 0) if is_early(30) => {}
        (Scene::Ending, index @ (0 | 1)) => {
            tableau.props.push(figure("director-asleep", MONSTER));
            tableau.monster = None;
            snore(tableau, age);
            if index == 1 {
                tableau.hero = walking(class, glide(HERO, ROOM / 2 + 14, age, 116), age);
            }
        }
        (Scene::Ending, _) => {
            tableau.props = vec![figure("dawn", 0)];
            tableau.hero = walking(class, glide(-ROOM / 2 - 12, HERO - 4, age, 54), age.min(54));
            tableau.hero.lift = 2;
            tableau.monster = None;
        }
        (Scene::Defeat, _) => tableau.hero.tint = (!is_early(60)).then_some(b'k'),
    }
}
