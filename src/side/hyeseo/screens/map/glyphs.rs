//! The small map. Its glyphs are ASCII or Hangul, so they are the same in any terminal, and the lit
//! and the dark differ in shape as well as in colour.

use super::{Map, Viewport};
use crate::common::console::{Color, Console, Ink, gotoxy_c};
use crate::common::ui::picture::block;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::rules::layout::Candle;
use crate::side::hyeseo::screens::art::{Look, Shade, greyed, look};

/// The lit floor and the lit walls, from the flame outwards.
const GLOW: [Color; 3] = [Color::numbered(136), Color::Umber, Color::numbered(58)];
const LIT_WALL: [Color; 3] = [Color::numbered(223), Color::numbered(180), Color::numbered(137)];
const DARK_FLOOR: Color = Color::numbered(235);
/// What tints a lit square that will be struck.
const MARKED: Color = Color::numbered(162);

/// At the cursor, two columns wide.
pub fn print(console: &mut Console, look: &Look, shade: Shade) {
    let glyph = two_columns(console, console.say(look.glyphs[usize::from(shade != Shade::Lit)]));
    console.print_c(look.fore.on(look.back.unwrap_or(Color::Black)), &glyph);
}

fn two_columns(console: &Console, glyph: &str) -> String {
    format!("{glyph}{}", " ".repeat(2 - console.glyphs.width(glyph).min(2) as usize))
}

pub fn draw(console: &mut Console, view: Viewport, map: &Map) {
    let put = |console: &mut Console, at: Pos, ink: Ink, glyph: &str| {
        if let Some((x, y)) = view.cell_of(at) {
            gotoxy_c(console, x, y, ink, &two_columns(console, glyph));
        }
    };
    let (layout, plan) = (&map.layout, map.layout.plan());
    for at in map.game.seen.iter() {
        let (Some(shade), Some((x, y))) = (map.shade(at), view.cell_of(at)) else { continue };
        match (plan.walls.has(at), shade) {
            (true, Shade::Lit) => {
                (0..2).for_each(|half| block(console, x + half, y, LIT_WALL[band(map, at)]))
            }
            (true, Shade::Dark) => put(console, at, Color::Pewter.on(Color::Pewter), "##"),
            (true, _) => put(console, at, Color::Charcoal.on(Color::Charcoal), "##"),
            _ => {
                let (ink, glyph) = ground(console, map, at, shade);
                put(console, at, ink, glyph);
            }
        }
    }
    if let Some((at, candle)) = map.candle() {
        let glyph = if map.is_flame_low && !layout.is_snuffed {
            ";"
        } else {
            console.say(candle.glyphs[0])
        };
        let back = if map.soon.has(at) || map.later.has(at) { Color::DarkRed } else { GLOW[0] };
        put(console, at, candle.fore.on(back), glyph);
    }
    for &(at, frame) in &map.frames {
        let reach = map.haunts.iter().any(|it| it.at == at && it.illness().is_huge) as i32 * 2;
        if let Some((x, y)) = view.cell_of(at) {
            gotoxy_c(console, x - 1 - reach, y, Color::Black.on(frame.fore), "[");
            gotoxy_c(console, x + 2 + reach, y, Color::Black.on(frame.fore), "]");
        }
    }
    for haunt in &map.haunts {
        let look = look(haunt.illness().key);
        let ink = look.fore.on(look.back.unwrap_or(Color::Black));
        let Some(body) = &look.body else {
            put(console, haunt.at, ink, console.say(look.glyphs[0]));
            continue;
        };
        let pieces = body.lines().flat_map(|row| [&row[..2], &row[2..4], &row[4..]]);
        haunt.body().iter().zip(pieces).for_each(|(at, piece)| put(console, at, ink, piece));
    }
    let glyph = match layout.candle {
        _ if map.soon.has(layout.her) => "@!",
        _ if map.later.has(layout.her) => "@x",
        Candle::Held if layout.is_snuffed => "@j",
        Candle::Held if map.is_flame_low => "@;",
        Candle::Held => "@i",
        Candle::At(at) if at == layout.her => "@.",
        _ => "@",
    };
    put(console, layout.her, Color::Black.on(Color::Cyan), glyph);
}

/// How far the light has fallen off. A beam, or a floor that is all lit, is even.
fn band(map: &Map, at: Pos) -> usize {
    match map.layout.flames().map(|flame| flame.gap(at)).min() {
        Some(..=2) => 0,
        Some(6..=10) => 2,
        _ => 1,
    }
}

fn ground(console: &Console, map: &Map, at: Pos, shade: Shade) -> (Ink, &'static str) {
    let floor = match shade {
        Shade::Lit => GLOW[band(map, at)],
        Shade::Dark => DARK_FLOOR,
        Shade::Remembered => Color::Black,
    };
    if let Some(mark) = map.mark(at) {
        let ink = match (mark.back, shade) {
            // Its own colour would be lost on the lit floor.
            (None, Shade::Lit) => Color::White.on(floor.mixed(MARKED, 60)),
            (back, _) => mark.fore.on(back.unwrap_or(floor)),
        };
        return (ink, console.say(mark.glyphs[0]));
    }
    let Some(look) = map.ground(at) else {
        return match shade {
            Shade::Lit => (Color::Yellow.on(floor), "."),
            _ if console.has_color => {
                (Color::Slate.on(floor), if shade == Shade::Dark { "" } else { "." })
            }
            _ => (floor.into(), ""),
        };
    };
    let glyph = console.say(look.glyphs[usize::from(shade != Shade::Lit)]);
    let ink = match (shade, look.back) {
        (Shade::Remembered, _) | (_, None) if map.ready.has(at) => Color::Black.on(Color::Yellow),
        (Shade::Remembered, None) => look.fore.mixed(Color::Charcoal, 45).on(floor),
        (Shade::Remembered, Some(back)) => Color::Grey.on(greyed(back, 233, 5)),
        (_, back) => look.fore.on(back.unwrap_or(floor)),
    };
    (ink, glyph)
}
