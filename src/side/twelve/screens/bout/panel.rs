//! Beside the boards: whose moment it is, what the rival says, and the keys.

use super::report::{self, Lines};
use super::show::{SMOKE, Show};
use super::{Aim, Bout, Layout, Phase};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::page;
use crate::side::twelve::banter::Remark;
use crate::side::twelve::cast::{self, CAST, Mood, likeness};
use crate::side::twelve::hint::HINTS;
use crate::side::twelve::rules::board::Side;
use crate::side::twelve::rules::field::{Event, Piece};
use crate::side::twelve::rules::forecast::Forecast;
use crate::side::twelve::rules::verdict::Verdict;
use crate::side::twelve::screens::portraits::{self, Portrait, Pose};
use crate::side::twelve::screens::sprites::INKS;
use crate::side::twelve::text::bout as words;
use crate::side::twelve::text::names::{CLASSES, name, person_name};

/// The rows of the turn, the portrait and her figures.
const HEAD_ROWS: i32 = 14;

/// Whom the portrait is of.
enum Sitter {
    Fighter(Piece, Portrait),
    Rival(Portrait),
    Nobody,
}

pub fn draw(bout: &Bout, console: &mut Console, layout: Layout, forecast: Option<&Forecast>) {
    let (duel, lang, panel) = (&bout.table.duel, console.lang, layout.panel());
    let turn = if let Phase::Showing(show) = &bout.phase { show.turn } else { duel.turn() };
    let color = if turn == duel.turns { Color::Red } else { Color::White };
    gotoxy_c(console, panel.x, panel.y, color, &lang.fill(words::TURN, &[&turn, &duel.turns]));
    let pace = lang.say(words::PACES[bout.save.borrow().pace as usize]);
    console.right_aligned(panel.x + panel.width - 1, panel.y, Color::DarkGrey, pace);

    let remark = bout.banter.as_ref().and_then(|banter| Some((banter.who, banter.latest(turn)?)));
    let rival = |mood| {
        let portrait = |who| Portrait::idle(who, bout.clock).mood(mood).facing(Side::O);
        bout.banter.as_ref().map(|banter| Sitter::Rival(portrait(banter.who)))
    };
    let speaking =
        remark.filter(|(_, said)| said.turn == turn).and_then(|(_, said)| rival(said.mood));
    let (sitter, lines) = match &bout.phase {
        Phase::Handover => (Sitter::Nobody, report::handover(bout, lang)),
        Phase::Placing => {
            let speaking = speaking.filter(|_| bout.aim == Aim::Resting);
            (speaking.unwrap_or_else(|| in_hand(bout)), report::aiming(bout, lang, forecast))
        }
        Phase::Thinking(..) => {
            let thinking = speaking.or_else(|| rival(Mood::Calm));
            (thinking.unwrap_or(Sitter::Nobody), report::thinking(bout, lang))
        }
        Phase::Showing(show) => (in_action(bout, show), report::showing(bout, lang, show)),
        Phase::Over(verdict) => (
            speaking.unwrap_or_else(|| victor(bout, *verdict)),
            report::result(bout, lang, *verdict),
        ),
    };
    card(bout, console, panel, sitter);
    write(console, layout, &lines, remark);
    keys(bout, console, layout.page);
}

fn portrait_of(bout: &Bout, her: &Piece) -> Portrait {
    Portrait::idle(likeness(&bout.table.roster[her.fighter]), bout.clock).facing(her.side)
}

/// On one of the mover's own, that one.
fn in_hand(bout: &Bout) -> Sitter {
    let (table, side) = (&bout.table, bout.table.duel.mover().unwrap_or(Side::X));
    let own =
        table.duel.field.at(bout.cursor).filter(|her| her.side == side && bout.aim != Aim::Resting);
    let held =
        || Piece::new(&table.roster, table.hands[side as usize][bout.slot], side, bout.cursor);
    let her = own.copied().unwrap_or_else(held);
    match portrait_of(bout, &her) {
        poised if bout.aim == Aim::Pressed => {
            Sitter::Fighter(her, Portrait { pose: Pose::DrawingBack, ..poised.mood(Mood::Angry) })
        }
        portrait => Sitter::Fighter(her, portrait),
    }
}

/// A face for each routine blow would flicker, so the last that mattered stays.
fn in_action(bout: &Bout, show: &Show) -> Sitter {
    let notable = show.begun().rfind(|(beat, _)| !beat.is_routine()).or(show.begun().next());
    let Some((beat, since)) = notable else { return Sitter::Nobody };
    let Some((_, her)) = beat.actor() else { return Sitter::Nobody };
    let idle = Portrait { is_breathing_out: false, ..portrait_of(bout, &her) };
    let pose = if since < 0 { Pose::DrawingBack } else { Pose::Striking };
    let smoke = (100 * since.max(0) / (2 * SMOKE)).min(45) as u32;
    let portrait = match beat.event {
        Event::Placed { .. } => idle,
        Event::Charged { has_won: false, .. } if since > 0 => {
            Portrait { smoke, ..idle.mood(Mood::Sad) }
        }
        Event::Fell { .. } => Portrait { smoke, ..idle.mood(Mood::Sad) },
        Event::Healed { .. } | Event::Revived { .. } => Portrait { pose, ..idle.mood(Mood::Glad) },
        Event::Charged { .. } | Event::Struck { .. } => Portrait { pose, ..idle.mood(Mood::Angry) },
    };
    Sitter::Fighter(her, portrait)
}

fn victor(bout: &Bout, verdict: Verdict) -> Sitter {
    let (field, side) = (&bout.table.duel.field, verdict.winner().unwrap_or(Side::X));
    let soundest = field.within(field.held_by(side)).max_by_key(|(_, her)| her.hp);
    soundest.map_or(Sitter::Nobody, |(_, her)| {
        Sitter::Fighter(*her, portrait_of(bout, her).mood(Mood::Glad))
    })
}

fn card(bout: &Bout, console: &mut Console, panel: Area, sitter: Sitter) {
    let (lang, y) = (console.lang, panel.y + 1 + portraits::HEIGHT);
    let portrait = match sitter {
        Sitter::Nobody => return,
        Sitter::Rival(portrait) => {
            gotoxy_c(console, panel.x, y, INKS[1], lang.say(person_name(portrait.who)));
            gotoxy_c(console, panel.x, y + 1, Color::Grey, lang.say(words::YOUR_RIVAL));
            portrait
        }
        Sitter::Fighter(her, portrait) => {
            let fighter = &bout.table.roster[her.fighter];
            let called = console.glyphs.cut(name(lang, fighter), panel.width - 8);
            gotoxy_c(console, panel.x, y, INKS[her.side as usize], &called);
            console.print_c(Color::Grey, &format!(" {}", lang.say(CLASSES[her.class as usize])));
            // In the story, stars and tiredness change it.
            let usual = cast::find(&fighter.name).filter(|_| bout.stakes.is_story);
            let force = match usual.map_or(0, |usual| her.force - CAST[usual].fighter.force) {
                0 => her.force.to_string(),
                change => format!("{}{change:+}", her.force - change),
            };
            let figures = lang.fill(words::FIGURES, &[&force, &her.class.figures().speed]);
            gotoxy_c(console, panel.x, y + 1, Color::Grey, &figures);
            portrait
        }
    };
    portrait.draw(console, panel.x + (panel.width - portraits::WIDTH).div_euclid(2), panel.y + 1);
    gotoxy_c(console, panel.x, y + 2, Color::DarkGrey, &"─".repeat(panel.width as usize - 1));
}

fn write(console: &mut Console, layout: Layout, lines: &Lines, remark: Option<(usize, Remark)>) {
    let (panel, speech) = (layout.panel(), layout.speech());
    let y = panel.y + HEAD_ROWS;
    page::paragraphs(console, Area { y, height: speech.y - y, ..panel }, lines);
    let Some((who, remark)) = remark else { return };
    let (name, said) = (console.say(person_name(who)), console.say(remark.words));
    if layout.zoom == 0 {
        gotoxy_c(console, speech.x + 1, speech.y, INKS[1], &format!("{name}: "));
        return console.print_c(Color::White, said);
    }
    console.frame(speech, INKS[1]);
    gotoxy_c(console, speech.x + 2, speech.y, INKS[1], &format!(" {name} "));
    page::paragraphs(console, speech.inset(2, 1), &[(Color::White, said)]);
}

fn keys(bout: &Bout, console: &mut Console, page: Area) {
    let take_back = bout.take_back.as_ref().map(|_| words::TAKE_BACK_KEY);
    let keys = match &bout.phase {
        Phase::Handover => vec![Some(words::HANDOVER_KEYS)],
        Phase::Placing => {
            let hint = bout.banter.as_ref().map(|_| words::HINT_KEY);
            vec![
                Some(words::PLACING_KEYS),
                hint,
                take_back.or(Some(words::REPLAY_KEY)),
                Some(words::HELP_KEYS),
            ]
        }
        Phase::Thinking(..) | Phase::Showing(_) => vec![take_back, Some(words::SHOWING_KEYS)],
        Phase::Over(_) => vec![Some(words::OVER_KEYS)],
    };
    let hints_left = HINTS.saturating_sub(bout.hints_used);
    let keys =
        Vec::from_iter(keys.into_iter().flatten().map(|keys| console.fill(keys, &[&hints_left])));
    page::centered_keys(console, page, &keys.join("  "));
}
