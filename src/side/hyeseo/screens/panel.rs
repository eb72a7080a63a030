//! Beside the map: how she is, and then the illness before her, or what to try and what is near.

use super::art::{PORTRAITS, Shade, look};
use super::keys::Command;
use super::map::{Map, glyphs};
use super::play::Play;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c, set_current_cursor_pos};
use crate::common::text::lang::Text;
use crate::common::ui::page;
use crate::side::hyeseo::guide;
use crate::side::hyeseo::rules::curing;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::haunt::{Haunt, Mood};
use crate::side::hyeseo::rules::hero::{Attribute, Hero, Item};
use crate::side::hyeseo::rules::illness::{Shape, Sign, Spell};
use crate::side::hyeseo::rules::scene::{Gift, Scene, Then};
use crate::side::hyeseo::saves::Walking;
use crate::side::hyeseo::text::{self, panel as words};

/// The rows that it takes to show an illness's picture as well as all that is said of it.
const ROWS_WITH_A_PICTURE: i32 = 29;

pub fn draw(console: &mut Console, area: Area, play: &Play, map: &Map, haunt: Option<Haunt>) {
    let (Area { x, y, .. }, game) = (area, map.game);
    let (hero, stats) = (&game.hero, game.hero.stats());
    gotoxy_c(console, x, y, Color::Cyan, &console.fill(words::LEVEL, &[&hero.level]));
    if hero.unspent > 0 {
        console.hotspot(Area::row(x, y, area.width), Key::Char('c'));
        let points = console.fill(words::POINTS_WAIT, &[&hero.unspent]);
        console.print_c(Color::Yellow, &format!("  {points}"));
    }
    let health = if hero.hp * 3 <= stats.max_hp { Color::Red } else { Color::Green };
    gotoxy_c(console, x, y + 1, Color::Grey, console.say(words::HP));
    set_current_cursor_pos(console, x + 9, y + 1);
    console.bar(health, hero.hp, stats.max_hp, area.width - 17);
    console.print_c(Color::White, &format!(" {}/{}", hero.hp, stats.max_hp));
    gotoxy_c(console, x, y + 2, Color::Grey, console.say(words::STAMINA));
    set_current_cursor_pos(console, x + 9, y + 2);
    spells_in_hand(console, hero, area.width - 17);
    console.print_c(Color::White, &format!(" {}/{}", hero.stamina, stats.max_stamina));
    let below = |top: i32| Area { y: top, height: area.last_row() + 1 - top, ..area };
    let Some(haunt) = haunt else {
        let threads = game.layout.told.count(Gift::Thread);
        let owed = console.fill(words::THREADS, &[&threads, &game.karma()]);
        gotoxy_c(console, x, y + 3, Color::DarkCyan, if threads > 0 { &owed } else { "" });
        let next = aim(console, below(y + 5), play, game);
        return near(console, below(next + 1), play, map);
    };
    moves(console, below(y + 3), game, haunt.sign(), play.walking());
    let mut top = y + 8;
    if area.height >= ROWS_WITH_A_PICTURE {
        let picture = PORTRAITS.picture(haunt.illness().key);
        picture.draw_centered(console, Area { height: picture.rows(), ..below(top) });
        top += picture.rows();
    }
    let next = illness(console, below(top), game, &haunt, play.walking());
    let mut others: Vec<_> = game.haunts().iter().filter(|other| other.at != haunt.at).collect();
    // If there is not room for all, it is for the blow that will reach her first.
    others.sort_by_key(|other| (!threatens_her(game, other), other.wait));
    others.into_iter().fold(next, |top, other| other_illness(console, below(top), game, other));
}

/// Her stamina, as a pip for each spell that it is good for.
fn spells_in_hand(console: &mut Console, hero: &Hero, columns: i32) {
    let pip = console.glyphs.width("■");
    let [left, most] = [hero.stamina, hero.stats().max_stamina]
        .map(|stamina| ((stamina / hero.spell_cost()) as i32).min(columns / pip) * pip);
    console.repeat(Color::Blue, "■", left);
    console.repeat(Color::DarkGrey, ".", most - left);
    console.repeat(Color::DarkGrey, " ", columns - most);
}

/// The spells and the items. Each can be clicked.
fn moves(console: &mut Console, area: Area, game: &Game, sign: &Sign, walking: Walking) {
    let is_rested = game.hero.stamina >= game.hero.spell_cost();
    let spells = Spell::ALL.map(|spell| {
        let color = match game.knows(sign) && sign.answer == Some(spell) {
            _ if !is_rested => Color::DarkGrey,
            true => Color::Green,
            false => Color::Grey,
        };
        (Command::Cast(spell), color, console.say(text::spell(spell)).to_string())
    });
    let items = Item::ALL.map(|item| {
        let count = game.hero.bag[item as usize];
        let color = if count > 0 { Color::Grey } else { Color::DarkGrey };
        (Command::Use(item), color, format!("{} {count}", console.say(text::item(item))))
    });
    let color = if is_rested { Color::Grey } else { Color::Yellow };
    let wait = (Command::Wait, color, console.say(words::WAIT).to_string());
    for ((command, color, label), place) in spells.into_iter().chain(items).chain([wait]).zip(0..) {
        let (x, y, key) = (area.x + place / 4 * 12, area.y + place % 4, walking.key(command));
        console.hotspot(Area::row(x, y, 11), Key::Char(key));
        gotoxy_c(console, x, y, Color::Yellow, &format!("{key} "));
        console.print_c(color, &label);
    }
}

/// It names only what she has seen or heard of. Gives the first free row.
fn aim(console: &mut Console, area: Area, play: &Play, game: &Game) -> i32 {
    if !play.reader.is_finished() {
        return area.y - 1;
    }
    let in_hand = guide::aim_in_hand(game, play.chosen_aim.get()).map(|scene| scene.id);
    let known = guide::known_aims(game).find(|scene| Some(scene.id) == in_hand);
    // The endings are one choice, so none of them is put before the others.
    let is_ending = |scene: &&Scene| matches!(scene.then, Then::End(_));
    let aims: Vec<Text> = match known.filter(is_ending) {
        Some(_) => game.ready().filter(is_ending).filter_map(|scene| scene.aim).collect(),
        None => vec![known.and_then(|scene| scene.aim).unwrap_or(words::EXPLORE)],
    };
    let mut lines = vec![(Color::DarkCyan, console.say(words::NEXT))];
    let colors = [Color::White, Color::Grey].into_iter().cycle();
    lines.extend(colors.zip(aims).map(|(color, aim)| (color, console.say(aim))));
    page::paragraphs(console, area, &lines)
}

/// Each kind of thing in her sight, beside its look.
fn near(console: &mut Console, area: Area, play: &Play, map: &Map) {
    let has_tiles = play.viewport.get().is_some_and(|view| view.has_tiles);
    let rows = 1 + i32::from(has_tiles);
    let sightings = map.sightings();
    if !sightings.is_empty() && area.height > rows {
        gotoxy_c(console, area.x, area.y, Color::DarkCyan, console.say(words::NEAR));
    }
    let tops = (area.y + 1..=area.last_row() + 1 - rows).step_by(2 * rows as usize - 1);
    for (sighting, y) in sightings.iter().zip(tops) {
        let indent = 2 * rows + 1;
        if has_tiles {
            let sprite = sighting.look.sprite(sighting.shade, 0);
            let paving = look(map.game.layout.plan().paving);
            let mut tile = paving.sprite(sighting.shade, 1).clone();
            tile.overlay(sprite, (tile.width() - sprite.width()) / 2, 0);
            tile.draw(console, area.x, y);
        } else {
            set_current_cursor_pos(console, area.x, y);
            glyphs::print(console, sighting.look, sighting.shade);
        }
        let (color, sign) =
            if sighting.is_ready { (Color::Yellow, " ?") } else { (Color::Grey, "") };
        let name = format!("{}{sign}", console.say(sighting.name));
        gotoxy_c(
            console,
            area.x + indent,
            y,
            color,
            &console.glyphs.cut(&name, area.width - indent),
        );
    }
}

/// One that is not the target, and when it strikes if she is in its way. Gives the first free row.
fn other_illness(console: &mut Console, area: Area, game: &Game, haunt: &Haunt) -> i32 {
    if area.height <= 0 {
        return area.y;
    }
    let look = look(haunt.illness().key);
    set_current_cursor_pos(console, area.x, area.y);
    glyphs::print(console, look, Shade::Lit);
    let name = console.say(haunt.illness().name);
    let color = look.back.unwrap_or(Color::Magenta);
    console.print_c(color, &format!(" {name}"));
    console.print_c(Color::Grey, &format!(" {}", haunt.health));
    let is_a_threat = threatens_her(game, haunt);
    console.print_c(Color::Red, if is_a_threat { " !" } else { "" });
    let when = is_a_threat.then(|| (Color::Red, timing(console, game, haunt)));
    let below = Area { y: area.y + 1, height: area.height - 1, ..area };
    page::paragraphs(console, below, when.as_slice())
}

/// Gives the first free row.
fn illness(console: &mut Console, area: Area, game: &Game, haunt: &Haunt, walking: Walking) -> i32 {
    let (illness, sign, layout) = (haunt.illness(), haunt.sign(), &game.layout);
    let color = look(illness.key).back.unwrap_or(Color::Magenta);
    gotoxy_c(console, area.x, area.y, color, console.say(illness.title));
    set_current_cursor_pos(console, area.x, area.y + 1);
    let full = haunt.full_health(layout.floor);
    console.bar(color, haunt.health, full, area.width - 9);
    console.print_c(Color::White, &format!(" {}/{full}", haunt.health));

    let said = |color, words: Text| (color, console.say(words).to_string());
    let answer = |sign: &Sign| {
        let (command, name) = match sign.answer {
            Some(spell) => (Command::Cast(spell), text::spell(spell)),
            None => (Command::Wait, words::WAIT),
        };
        format!("{} {}", walking.key(command), console.say(name))
    };
    let mut lines = vec![said(Color::White, sign.tell)];
    lines.push(match curing::power(game, haunt) {
        None if illness.in_light == Some(false) => said(Color::Orange, words::NEEDS_DARK),
        None if illness.smothers => said(Color::Orange, words::NEEDS_OTHER_LIGHT),
        None if layout.is_snuffed => said(Color::Orange, words::RELIGHT),
        None => said(Color::Orange, words::NEEDS_LIGHT),
        Some(_) if !game.reaches(haunt) => said(Color::Orange, words::OUT_OF_REACH),
        Some(_) if game.knows(sign) => {
            (Color::Green, console.fill(words::ANSWER, &[&answer(sign)]))
        }
        Some(_) => said(Color::Yellow, words::ANSWER_UNKNOWN),
    });
    lines.push((Color::White, timing(console, game, haunt)));
    lines.extend(danger(console, game));
    let to_stop_it = curing::power(game, haunt).and(haunt.left_to_break(layout.floor));
    lines.extend(to_stop_it.map(|left| (Color::Yellow, console.fill(words::BREAK_IT, &[&left]))));
    if game.hero.has_knack(Attribute::Int) {
        let next = haunt.next_sign();
        let shape = console.say(words::shape(next.shape));
        lines.push((Color::Cyan, console.fill(words::THEN, &[&answer(next), &shape])));
    }
    page::paragraphs(console, Area { y: area.y + 2, height: area.height - 2, ..area }, &lines)
}

fn threatens_her(game: &Game, haunt: &Haunt) -> bool {
    haunt.strikes(game.layout.her, &game.layout, &game.layout.light())
}

/// What her square would cost her, from every illness and not only the target.
fn danger(console: &Console, game: &Game) -> Vec<(Color, String)> {
    let threats = || game.haunts().iter().filter(|haunt| threatens_her(game, haunt));
    let harm: u32 = threats().map(|haunt| curing::harm(game, haunt.sign().harm)).sum();
    let undone: u32 = threats().map(|haunt| curing::at_stake(game, haunt)).sum();
    let is_aiming =
        |it: &Haunt| matches!(it.mood, Mood::Showing { .. }) && it.sign().shape != Shape::Nowhere;
    if harm == 0 {
        let clear = (Color::Green, console.say(words::CLEAR).into());
        return Vec::from_iter(game.haunts().iter().any(is_aiming).then_some(clear));
    }
    let losses = [(words::IN_DANGER, harm), (words::AT_STAKE, undone)].into_iter();
    losses
        .filter(|it| it.1 > 0)
        .map(|(it, loss)| (Color::Red, console.fill(it, &[&loss])))
        .collect()
}

/// Counted in her moves. She may fit in more of her steps or her spells, if those are quicker.
fn timing(console: &Console, game: &Game, haunt: &Haunt) -> String {
    let count = |time: i32| (haunt.wait + time - 1) / time;
    let [next, later] = match haunt.mood {
        Mood::Coming => return console.say(words::COMING).into(),
        Mood::Drowsy => words::STIRS,
        Mood::Showing { .. } if haunt.sign().shape == Shape::Nowhere => words::ENDS,
        Mood::Showing { .. } => words::STRIKES,
    };
    let moves = count(game.hero.move_time());
    let quicker =
        [(game.hero.step_time(), words::OR_STEPS), (game.hero.spell_time(), words::OR_SPELLS)];
    let quicker = quicker.into_iter().filter(|&(time, _)| count(time) > moves);
    let usual = console.fill(if moves <= 1 { next } else { later }, &[&moves]);
    quicker.fold(usual, |said, (time, words)| said + &console.fill(words, &[&count(time)]))
}
