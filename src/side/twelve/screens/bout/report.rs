//! A match in words: what a move would do, what has just happened, and how it ended.

use super::show::{Beat, Show};
use super::{Aim, Bout};
use crate::common::console::Color;
use crate::common::console::glyphs::Glyphs;
use crate::common::text::lang::{Lang, Text};
use crate::side::twelve::collection::prize;
use crate::side::twelve::hint::Reason;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::field::{Event, Piece, Strength};
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::screens::sprites::INKS;
use crate::side::twelve::text::bout as words;
use crate::side::twelve::text::names::short_name;

/// How many of a clash's great moments are listed.
const MOMENTS: usize = 7;

pub type Lines = Vec<(Color, String)>;

fn line(lang: Lang, color: Color, words: Text) -> (Color, String) {
    (color, lang.say(words).into())
}

fn called(bout: &Bout, lang: Lang, her: &Piece) -> String {
    short_name(lang, Glyphs::Narrow, &bout.table.roster[her.fighter], super::layout::PLATE)
}

pub fn handover(bout: &Bout, lang: Lang) -> Lines {
    let mover = bout.table.duel.mover().unwrap_or(Side::X);
    vec![(INKS[mover as usize], lang.fill(words::HANDOVER, &[&lang.say(bout.side_name(mover))]))]
}

pub fn thinking(bout: &Bout, lang: Lang) -> Lines {
    bout.take_back.iter().map(|_| line(lang, Color::Grey, words::CAN_TAKE_BACK)).collect()
}

pub fn aiming(bout: &Bout, lang: Lang, forecast: Option<&Forecast>) -> Lines {
    let duel = &bout.table.duel;
    let side = duel.mover().unwrap_or(Side::X);
    let forecast = match (bout.refusal, forecast) {
        (refusal, _) if bout.aim == Aim::Resting => {
            let (color, words) =
                refusal.map_or((Color::Grey, words::HOW_TO_MOVE), |why| (Color::Red, why));
            return vec![
                line(lang, INKS[side as usize], words::YOUR_MOVE),
                line(lang, color, words),
            ];
        }
        (Some(why), _) => return vec![line(lang, Color::Red, why)],
        (None, Some(forecast)) => forecast,
        (None, None) => return vec![line(lang, Color::Grey, words::OWN_CELL)],
    };
    if let Some(hint) = bout.hint.as_ref().filter(|hint| hint.choice == (bout.slot, bout.cursor)) {
        let move_ =
            lang.fill(words::HINT, &[&called(bout, lang, &forecast.newcomer), &bout.cursor]);
        let reasons =
            hint.reasons.iter().map(|&why| (Color::White, reason(lang, why, bout.cursor)));
        return [(Color::Yellow, move_)].into_iter().chain(reasons).collect();
    }
    let mut lines = match duel.field.at(bout.cursor).zip(forecast.charge) {
        Some((enemy, damage)) => charge(bout, lang, bout.cursor, enemy, damage),
        None if forecast.threats.is_empty() => vec![line(lang, Color::Green, words::SAFE)],
        None => {
            let cells: Vec<String> = forecast.threats.take(8).map(String::from).collect();
            vec![(Color::Yellow, lang.fill(words::THREATENED, &[&cells.join(" ")]))]
        }
    };
    lines.push(line(lang, Color::White, words::FORECAST));
    for (whose, side) in [(words::ENEMIES, side.other()), (words::ALLIES, side)] {
        let (hp, fallen) = forecast.change(side);
        let hp = if hp > 0 { format!("+{hp}") } else { hp.to_string() };
        let fallen = if fallen > 0 { lang.fill(words::FALLEN, &[&fallen]) } else { String::new() };
        lines.push((INKS[side as usize], lang.fill(whose, &[&hp]) + &fallen));
    }
    if !duel.is_second_move() {
        lines.push(line(lang, Color::DarkGrey, words::STILL_TO_PLACE));
    }
    lines
}

fn reason(lang: Lang, reason: Reason, cell: Cell) -> String {
    let (why, count) = match reason {
        Reason::TakesTheCell => (words::TAKES_THE_CELL, 0),
        Reason::Fells(count) => (words::FELLS, count),
        Reason::Saves(count) => (words::SAVES, count),
        Reason::TakesTheBoard => (words::TAKES_THE_BOARD, 0),
        Reason::Strikes(count) => (words::REACHES, count),
        Reason::Guards(count) => (words::GUARDS, count),
        Reason::Tends(count) => (words::TENDS, count),
        Reason::Wounds => (words::WOUNDS, 0),
        Reason::IsOutOfReach => (words::OUT_OF_REACH, 0),
        Reason::AddsToTheCount => (words::ADDS_TO_THE_COUNT, 0),
    };
    lang.fill(why, &[&count, &["A", "B"][cell.board()]])
}

fn charge(bout: &Bout, lang: Lang, at: Cell, enemy: &Piece, damage: i32) -> Lines {
    let (color, end) = match damage >= enemy.hp {
        true => (Color::Green, words::CHARGE_WINS),
        false => (Color::Red, words::CHARGE_FAILS),
    };
    let wound = wound(bout, lang, at, enemy, [enemy.hp, enemy.hp - damage]);
    vec![line(lang, Color::White, words::CHARGE), (Color::Grey, wound), line(lang, color, end)]
}

/// `A8 Roselia 120 > 106`
fn wound(bout: &Bout, lang: Lang, at: Cell, her: &Piece, [before, after]: [i32; 2]) -> String {
    format!("{at} {} {before} > {}", called(bout, lang, her), after.max(0))
}

pub fn showing(bout: &Bout, lang: Lang, show: &Show) -> Lines {
    if let Some((beat, nth, beats)) = show.held() {
        let place = (Color::DarkGrey, lang.fill(words::BEAT, &[&nth, &beats]));
        return [place].into_iter().chain(in_detail(bout, lang, beat)).collect();
    }
    let is_moment = |beat: &&Beat| {
        !matches!(beat.event, Event::Struck { is_critical: false, .. } | Event::Healed { .. })
    };
    let moments = show.begun().map(|(beat, _)| beat).filter(is_moment);
    let mut lines: Lines = moments.filter_map(|beat| headline(bout, lang, beat)).collect();
    lines.drain(..lines.len().saturating_sub(MOMENTS));
    lines
}

fn headline(bout: &Bout, lang: Lang, beat: &Beat) -> Option<(Color, String)> {
    let (at, actor) = beat.actor()?;
    let what = match beat.event {
        Event::Placed { .. } => words::PLACED,
        Event::Charged { .. } => words::CHARGES,
        Event::Struck { is_critical: true, .. } => words::CRITICAL,
        Event::Struck { .. } => words::STRIKES,
        Event::Revived { .. } => words::REVIVES,
        Event::Fell { .. } => words::FELL,
        Event::Healed { .. } => words::HEALS,
    };
    Some((INKS[actor.side as usize], lang.fill(what, &[&at, &called(bout, lang, &actor)])))
}

fn in_detail(bout: &Bout, lang: Lang, beat: &Beat) -> Lines {
    let mut lines = Vec::from_iter(headline(bout, lang, beat));
    let is_blow = matches!(beat.event, Event::Struck { .. });
    if let (Event::Struck { is_critical, .. }, Some((_, her))) = (beat.event, beat.actor()) {
        let sum = if is_critical { words::DOUBLE_BLOW } else { words::BLOW };
        lines.push((Color::Grey, lang.fill(sum, &[&her.class.power(), &her.force])));
    }
    for (cell, her) in beat.before.within(beat.targets()) {
        lines.push((INKS[her.side as usize], wound(bout, lang, cell, her, beat.hp(cell))));
        // What softened the blow, if there is room to say it for every target.
        if is_blow && beat.targets().len() <= 2 {
            let why = if beat.before.is_guarded(cell, her.side) {
                words::GUARDED
            } else {
                words::DEFENCE
            };
            lines.push((Color::DarkGrey, lang.fill(why, &[&her.class.figures().defence])));
        }
    }
    lines
}

pub fn result(bout: &Bout, lang: Lang, verdict: Verdict) -> Lines {
    let field = &bout.table.duel.field;
    let compare = |what: String, [x, o]: [Strength; 2], winner: Option<Side>| {
        let margin = match x.fighters == o.fighters {
            true => lang.fill(words::BY_HP, &[&x.hp, &o.hp]),
            false => lang.fill(words::BY_FIGHTERS, &[&x.fighters, &o.fighters]),
        };
        (winner.map_or(Color::Grey, |side| INKS[side as usize]), format!("{what}: {margin}"))
    };
    let mut lines = Vec::new();
    for (board, letter) in ["A", "B"].into_iter().enumerate() {
        let strengths = Side::BOTH.map(|side| field.strength(side, board));
        lines.push(compare(letter.into(), strengths, field.holder(board)));
    }
    if !matches!(verdict, Verdict::BothBoards(_)) {
        lines.push(line(lang, Color::Grey, words::GOES_TO_POINTS));
        let totals = Side::BOTH.map(|side| field.total(side));
        lines.push(compare("A+B".into(), totals, verdict.winner()));
    }
    if bout.stakes.earns_tickets && prize(verdict) > 0 {
        lines.push((Color::Yellow, lang.fill(words::PRIZE, &[&prize(verdict)])));
    }
    lines
}
