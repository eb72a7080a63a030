//! A clash as it is seen: who lunges, what flies, who flinches, and who goes up in smoke.

use super::Layout;
use super::cell::{self, Look};
use super::show::{Beat, FLIGHT, SMOKE, Show};
use crate::common::console::{Color, Console, gotoxy_c};
use crate::common::text::lang::Lang;
use crate::common::ui::picture::Picture;
use crate::side::twelve::cast::likeness;
use crate::side::twelve::rules::board::{Cell, Side};
use crate::side::twelve::rules::field::{Event, Piece};
use crate::side::twelve::rules::fighter::Fighter;
use crate::side::twelve::screens::sprites::{self, INKS, Stance};
use crate::side::twelve::text::bout as words;

/// The ticks for which she reels from a blow.
const FLINCH: i32 = 5;
/// Where there are no figures to dissolve.
const PUFFS: [[&str; 2]; 4] =
    [["(@@@@)", "(@@@@@@)"], ["(@ @@ @)", "( @@ )"], ["( o  o )", "'  ."], ["'  . '", ""]];

/// Poses whoever stands on the cell, and adds up what the clash has done to her so far.
pub fn dress(look: &mut Look, show: &Show, cell: Cell, lang: Lang) {
    let (mut change, mut cry, mut is_critical) = (0, None, false);
    for (beat, since) in show.begun() {
        let is_actor = beat.actor().is_some_and(|(at, _)| at == cell);
        let is_heavy = matches!(beat.event, Event::Struck { is_critical: true, .. });
        match beat.event {
            Event::Placed { .. } if is_actor => look.offset.1 = (since - 4).min(0),
            Event::Charged { has_won: true, .. } if is_actor && since >= 0 => {
                look.stance = if since < SMOKE { Stance::Striking } else { look.stance };
                continue;
            }
            Event::Struck { .. } | Event::Healed { .. } | Event::Revived { .. } if is_actor => {
                look.is_lit |= show.held().is_some() || (is_heavy && since < FLINCH);
                look.stance = if since < FLINCH { Stance::Striking } else { look.stance };
                cry = cry.or((is_heavy && since < FLINCH).then_some(words::CRITICAL_CRY));
            }
            _ => {}
        }
        if !beat.targets().has(cell) || since < 0 {
            continue;
        }
        let [before, after] = beat.hp(cell);
        let is_revival = matches!(beat.event, Event::Revived { .. });
        change = after - before + if is_revival { 0 } else { change };
        is_critical |= is_heavy;
        if is_revival && since < SMOKE {
            (look.flush, cry) = (Some(Color::Yellow), Some(words::REVIVED_CRY));
        } else if after < before && since < FLINCH {
            look.flush = Some(if is_heavy { Color::White } else { Color::Red });
            look.offset.0 = if is_heavy { 1 - since / 2 % 2 * 2 } else { 0 };
        } else if since < FLINCH {
            look.flush = Some(Color::Green);
        }
    }
    let ink = match change {
        1.. => Color::Black.on(Color::Green),
        _ if is_critical => Color::Black.on(Color::Yellow),
        _ => Color::White.on(Color::Red),
    };
    look.note = match cry {
        Some(cry) => Some((Color::Black.on(Color::Yellow), lang.say(cry).into())),
        None => (change != 0).then(|| (ink, format!("{change:+}"))),
    };
}

/// What lies over the fighters.
pub fn draw(console: &mut Console, layout: Layout, show: &Show, roster: &[Fighter], clock: u32) {
    for (beat, since) in show.begun() {
        let Some((from, actor)) = beat.actor() else { continue };
        let who = likeness(&roster[actor.fighter]);
        // A charger runs in from behind, and stops short of the enemy.
        let charging = |since: i32| {
            let behind = layout.cell(from).width * (FLIGHT - 2 * since.min(0)) / (2 * FLIGHT);
            let stop = cell::heart(layout, from, actor.side.other()).0
                - cell::heart(layout, from, actor.side).0;
            let offset = (stop - actor.side.facing() * behind, 0);
            Look { stance: Stance::Striking, offset, ..Look::idle(from, clock) }
        };
        match (beat.fallen(), beat.event) {
            (_, Event::Charged { .. }) if since < 0 => {
                cell::figure(console, layout, from, who, actor.side, &charging(since));
            }
            (Some((at, her)), event) if since < SMOKE => {
                let has_failed = matches!(event, Event::Charged { has_won: false, .. });
                let look = if has_failed { charging(0) } else { Look::idle(at, 0) };
                let look = Look { smoke: (15 + 85 * since / SMOKE) as u32, ..look };
                cell::figure(console, layout, at, likeness(&roster[her.fighter]), her.side, &look);
                if !sprites::can_be_drawn(console) && event == (Event::Fell { at }) {
                    puff(console, layout, at, since);
                }
            }
            (None, _) if (-FLIGHT..0).contains(&since) => {
                missiles(console, layout, beat, (from, actor), who, FLIGHT + since);
            }
            _ => {}
        }
    }
}

fn puff(console: &mut Console, layout: Layout, cell: Cell, since: i32) {
    let area = layout.cell(cell).middle(9, 3);
    for (row, y) in PUFFS[since as usize * PUFFS.len() / SMOKE as usize].into_iter().zip(area.y..) {
        console.centered(area, y, Color::Grey, row);
    }
}

/// One for each target, so many ticks into its flight.
fn missiles(
    console: &mut Console,
    layout: Layout,
    beat: &Beat,
    (from, actor): (Cell, Piece),
    who: usize,
    flown: i32,
) {
    let start = cell::heart(layout, from, actor.side);
    for (target, her) in beat.before.within(beat.targets()) {
        let end = cell::heart(layout, target, her.side);
        let along = |start: i32, end: i32| start + (end - start) * (flown + 1) / (FLIGHT + 1);
        let (x, y) = (along(start.0, end.0), along(start.1, end.1));
        let towards = if end.0 < start.0 { Side::O } else { Side::X };
        if !sprites::can_be_drawn(console) {
            let sign = if her.side == actor.side { "+" } else { ["=>", "<="][towards as usize] };
            gotoxy_c(console, x, y / 2, INKS[actor.side as usize], sign);
            continue;
        }
        let mut missile = sprites::missile(who, towards);
        if (end.1 - start.1).abs() > (end.0 - start.0).abs() {
            let flat = sprites::missile(who, if end.1 < start.1 { Side::O } else { Side::X });
            missile = Picture::from_fn(flat.height(), flat.width(), |x, y| flat.get(y, x));
        }
        let zoom = layout.zoom.max(1);
        let missile = match beat.event {
            Event::Healed { .. } => missile.tinted(Color::Green, 70).scaled(zoom),
            Event::Struck { is_critical: true, .. } | Event::Revived { .. } => {
                missile.scaled(layout.zoom + 1)
            }
            _ => missile.scaled(zoom),
        };
        missile.draw_within(
            console,
            layout.arena(),
            x - missile.width() / 2,
            y - missile.height() / 2,
        );
    }
}
