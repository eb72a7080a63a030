//! The announced monsters, as Breach's shop shows them.

use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::side::laboratory::journey::Journey;
use crate::side::laboratory::rules::forecast::Verdict;
use crate::side::laboratory::rules::monster::Monster;
use crate::side::laboratory::rules::numbers::Mode;
use crate::side::laboratory::screens::{view, words};
use crate::side::laboratory::text;

/// Of two rooms, at most one is a fork.
pub const BRIEF_HEIGHT: i32 = 3;
const LABEL_WIDTH: i32 = 7;

fn announced(journey: &Journey) -> impl Iterator<Item = ((Text, Monster), Verdict)> {
    let rooms = journey.run.announced().iter().filter(|_| journey.run.mode == Mode::Breach);
    let labelled = rooms.zip([text::NEXT, text::THEN]);
    let monsters =
        labelled.flat_map(|(room, when)| [when, text::OR].into_iter().zip(room.monsters()));
    monsters.zip(journey.forecast.iter().copied())
}

/// When it comes and its name, with the verdict at the right of the row.
fn heading(console: &mut Console, row: Area, when: Text, monster: &Monster, verdict: Verdict) {
    let (words, name) = (console.say(text::verdict(verdict)), console.say(monster.kind.name));
    let color = view::verdict_color(verdict);
    gotoxy_c(console, row.x + row.width - console.glyphs.width(words), row.y, color, words);
    gotoxy_c(console, row.x, row.y, Color::Cyan, console.say(when));
    gotoxy_c(console, row.x + LABEL_WIDTH, row.y, Color::White, name);
}

/// Four rows for each.
pub fn in_full(console: &mut Console, area: Area, journey: &Journey, has_gaps: bool) {
    let (lang, glyphs) = (console.lang, console.glyphs);
    let (area, height) = (Area { width: area.width.min(35), ..area }, 4 + i32::from(has_gaps));
    let caption = lang.say(text::FORECAST);
    gotoxy_c(
        console,
        area.x + area.width - glyphs.width(caption),
        area.y,
        Color::DarkGrey,
        caption,
    );
    for (((when, monster), verdict), place) in announced(journey).zip(0..) {
        let (x, y) = (area.x + 1, area.y + 1 + place * height);
        heading(console, Area { y, ..area }, when, &monster, verdict);
        gotoxy_c(console, x, y + 1, Color::Grey, &format!("HP {} ATT {}", monster.hp, monster.att));
        if let Some(prize) = monster.prize {
            console.print_c(Color::Orange, &format!("  {}", words::prize(lang, prize)));
        }
        if let Some(trick) = monster.trick {
            let (answer, is_at_hand) = words::answer(lang, &journey.run.hero, trick);
            gotoxy_c(
                console,
                x,
                y + 2,
                Color::Grey,
                &glyphs.cut(&words::trick(lang, trick), area.width - 1),
            );
            gotoxy_c(
                console,
                x,
                y + 3,
                if is_at_hand { Color::Green } else { Color::Grey },
                &answer,
            );
        }
    }
}

/// One row for each, in a small window.
pub fn in_brief(console: &mut Console, area: Area, journey: &Journey) {
    for (((when, monster), verdict), y) in announced(journey).zip(area.y..) {
        heading(console, Area { y, ..area }, when, &monster, verdict);
        let trick = monster.trick.map_or("", |trick| console.say(trick.name));
        console.print_c(Color::Grey, &format!("  HP {} ATT {}  {trick}", monster.hp, monster.att));
    }
}
