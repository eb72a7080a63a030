//! The right of a match's screen: whose moment it is, and in words what will happen or just has.

use super::boards::INKS;
use super::show::{Beat, Show};
use super::{Aim, Bout, Phase};
use crate::common::console::glyphs::Glyphs;
use crate::common::console::{Area, Color, Console};
use crate::common::text::lang::Lang;
use crate::common::ui::page;
use crate::side::twelve::collection::prize;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::duel::Outcome;
use crate::side::twelve::rules::field::{Event, Piece};
use crate::side::twelve::screens::pictures::{Portrait, Pose, likeness};
use crate::side::twelve::screens::widgets::{area, paragraphs, put, put_before};
use crate::side::twelve::text::bout as words;
use crate::side::twelve::text::names::{CLASSES, name};
use crate::side::twelve::transcript::Pace;

const WORDS: Area = area(56, 14, 24, 9);

type Lines = Vec<(Color, String)>;

pub fn draw(bout: &Bout, console: &mut Console, pace: Pace, clock: u32) {
    let (duel, lang) = (&bout.table.duel, console.lang);
    let (mut turn, mover) = (duel.turn(), duel.mover().unwrap_or(Side::X));
    let (lines, keys) = match &bout.phase {
        Phase::Handover => {
            let pass = lang.fill(words::HANDOVER, &[&mover.name()]);
            (vec![(INKS[mover as usize], pass)], words::HANDOVER_KEYS)
        }
        Phase::Placing => (aiming(bout, console, clock), words::PLACING_KEYS),
        Phase::Thinking(_) => (Vec::new(), words::SHOWING_KEYS),
        Phase::Showing(show) => {
            turn = show.beat().turn;
            (showing(bout, console, show), words::SHOWING_KEYS)
        }
        Phase::Over(outcome) => (result(bout, console, *outcome, clock), words::OVER_KEYS),
    };
    let color = if turn == duel.turns { Color::Red } else { Color::White };
    put(console, WORDS.x, 0, color, &lang.fill(words::TURN, &[&turn, &duel.turns]));
    put_before(console, 79, 0, Color::DarkGrey, lang.say(words::PACES[pace as usize]));
    paragraphs(console, WORDS, &lines);
    page::keys(console, keys);
}

fn card(bout: &Bout, console: &mut Console, her: &Piece, portrait: impl Fn(usize) -> Portrait) {
    let (fighter, lang) = (&bout.table.roster[her.fighter], console.lang);
    portrait(likeness(fighter)).facing(her.side).draw(console, WORDS.x, 1);
    put(
        console,
        WORDS.x,
        11,
        INKS[her.side as usize],
        &console.glyphs.cut(name(lang, fighter), 15),
    );
    console.print_c(Color::Grey, &format!(" {}", lang.say(CLASSES[her.class as usize])));
    let figures = lang.fill(words::FIGURES, &[&her.force, &her.class.figures().speed]);
    put(console, WORDS.x, 12, Color::Grey, &figures);
    put(console, WORDS.x, 13, Color::DarkGrey, &"─".repeat(23));
}

fn resting(bout: &Bout, console: &mut Console, clock: u32) -> Lines {
    let (table, lang) = (&bout.table, console.lang);
    let side = table.duel.mover().unwrap_or(Side::X);
    let her = Piece::new(&table.roster, table.hands[side as usize][bout.slot], side, bout.cursor);
    card(bout, console, &her, |who| Portrait::idle(who, clock));
    let say = |color, words| (color, lang.say(words).into());
    vec![say(INKS[side as usize], words::YOUR_MOVE), say(Color::Grey, words::HOW_TO_MOVE)]
}

fn aiming(bout: &Bout, console: &mut Console, clock: u32) -> Lines {
    let (field, lang) = (&bout.table.duel.field, console.lang);
    if bout.aim == Aim::Resting {
        return resting(bout, console, clock);
    }
    let forecast = bout.forecast();
    if let Some(her) = forecast.as_ref().map(|ahead| &ahead.newcomer).or(field.at(bout.cursor)) {
        let is_poised = bout.aim == Aim::Pressed;
        card(bout, console, her, |who| {
            Portrait::attacking(who, if is_poised { 0 } else { clock.max(99) })
        });
    }
    let Some(forecast) = forecast.filter(|_| bout.refusal.is_none()) else {
        let color = if bout.refusal.is_some() { Color::Red } else { Color::Grey };
        return vec![(color, lang.say(bout.refusal.unwrap_or(words::OWN_CELL)).into())];
    };
    let mut lines = match field.at(bout.cursor).zip(forecast.charge) {
        Some((enemy, damage)) => charge(bout, lang, bout.cursor, enemy, damage),
        None if forecast.threats.is_empty() => vec![(Color::Green, lang.say(words::SAFE).into())],
        None => {
            let cells: Vec<String> = forecast.threats.take(8).map(String::from).collect();
            vec![(Color::Red, lang.fill(words::THREATENED, &[&cells.join(" ")]))]
        }
    };
    let side = forecast.newcomer.side;
    lines.push((Color::White, lang.say(words::FORECAST).into()));
    for (whose, side) in [(words::ENEMIES, side.other()), (words::ALLIES, side)] {
        let (hp, fallen) = forecast.change(side);
        let hp = if hp > 0 { format!("+{hp}") } else { hp.to_string() };
        lines.push((INKS[side as usize], lang.fill(whose, &[&hp, &fallen])));
    }
    if !bout.table.duel.is_second_move() {
        lines.push((Color::DarkGrey, lang.fill(words::STILL_TO_PLACE, &[&side.other().name()])));
    }
    lines
}

fn charge(bout: &Bout, lang: Lang, at: Cell, enemy: &Piece, damage: i32) -> Lines {
    let (color, end) = match damage >= enemy.hp {
        true => (Color::Green, words::CHARGE_WINS),
        false => (Color::Red, words::CHARGE_FAILS),
    };
    let wound = wound(bout, lang, at, enemy, [enemy.hp, enemy.hp - damage]);
    vec![
        (Color::White, lang.say(words::CHARGE).into()),
        (Color::Grey, wound),
        (color, lang.say(end).into()),
    ]
}

/// `A8 Rose 120 > 106`
fn wound(bout: &Bout, lang: Lang, at: Cell, her: &Piece, [before, after]: [i32; 2]) -> String {
    let called = name(lang, &bout.table.roster[her.fighter]);
    let short = Glyphs::Narrow.fitting(called, 4);
    format!("{at} {short} {before} > {}", after.max(0))
}

fn showing(bout: &Bout, console: &mut Console, show: &Show) -> Lines {
    let (beat, lang) = (show.beat(), console.lang);
    let Some((at, actor)) = beat.actor() else { return Vec::new() };
    card(bout, console, &actor, |who| match beat.event {
        Event::Placed { .. } => Portrait::idle(who, 0),
        Event::Fell { .. } => {
            Portrait { pose: Pose::Blinking, smoke: show.progress(), ..Portrait::idle(who, 0) }
        }
        Event::Charged { has_won: false, .. } => Portrait {
            smoke: 2 * show.progress().saturating_sub(50),
            ..Portrait::attacking(who, show.age)
        },
        _ => Portrait::attacking(who, show.age),
    });
    let (nth, beats) = show.place();
    put_before(console, 79, 13, Color::DarkGrey, &format!(" {nth}/{beats}"));
    let say = |color, words| (color, lang.fill(words, &[&at, &actor.class.power(), &actor.force]));
    let mut lines = match beat.event {
        Event::Placed { .. } => vec![say(Color::White, words::PLACED)],
        Event::Charged { damage, .. } => {
            return beat
                .before
                .at(at)
                .map_or(Vec::new(), |enemy| charge(bout, lang, at, enemy, damage));
        }
        Event::Struck { is_critical: true, .. } => {
            vec![say(Color::Magenta, words::CRITICAL), say(Color::Grey, words::DOUBLE_BLOW)]
        }
        Event::Struck { .. } => {
            vec![say(Color::White, words::STRIKES), say(Color::Grey, words::BLOW)]
        }
        Event::Revived { .. } => vec![say(Color::Green, words::REVIVES)],
        Event::Fell { .. } => vec![say(Color::White, words::FELL)],
        Event::Healed { .. } => vec![say(Color::Green, words::HEALS)],
    };
    for (cell, her) in beat.before.within(beat.targets()).filter(|_| show.has_landed()) {
        lines.push((INKS[her.side as usize], wound(bout, lang, cell, her, beat.hp(cell))));
        lines.extend(defence(lang, beat, cell, her));
    }
    lines
}

/// What softened a blow, if there is room to say it for every target.
fn defence(lang: Lang, beat: &Beat, cell: Cell, her: &Piece) -> Option<(Color, String)> {
    let words =
        if beat.before.is_guarded(cell, her.side) { words::GUARDED } else { words::DEFENCE };
    matches!(beat.event, Event::Struck { targets, .. } if targets.len() <= 3)
        .then(|| (Color::DarkGrey, lang.fill(words, &[&her.class.figures().defence])))
}

fn result(bout: &Bout, console: &mut Console, outcome: Outcome, clock: u32) -> Lines {
    let (field, lang) = (&bout.table.duel.field, console.lang);
    let winner = if let Outcome::Won(side) = outcome { side } else { Side::X };
    if let Some((_, her)) = field.within(field.held_by(winner)).max_by_key(|(_, her)| her.hp) {
        let age = if outcome == Outcome::Drawn { clock.max(99) } else { clock % 80 };
        card(bout, console, her, |who| Portrait::attacking(who, age));
    }
    let mut lines = Vec::new();
    for (board, letter) in ["A", "B"].into_iter().enumerate() {
        let [x, o] = Side::BOTH.map(|side| field.strength(side, board));
        let (why, holder) = match field.holder(board) {
            Some(side) if x.fighters != o.fighters => (words::BY_FIGHTERS, side.name()),
            Some(side) => (words::BY_HP, side.name()),
            None => (words::LEVEL_BOARD, ""),
        };
        lines.push((Color::White, lang.fill(why, &[&letter, &holder])));
    }
    let outcome = crate::side::twelve::rules::verdict::Verdict::of(field);
    if bout.earns_tickets && prize(outcome) > 0 {
        lines.push((Color::Yellow, lang.fill(words::PRIZE, &[&prize(outcome)])));
    }
    lines
}
