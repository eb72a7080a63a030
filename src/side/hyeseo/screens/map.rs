//! The floor from above, two columns to a square. Sprites are ASCII or Hangul, so they are the same
//! in any terminal, and the lit and the dark differ in shape as well as in colour.

use super::play::{Overlay, Play};
use crate::common::console::{Color, Console, Ink, gotoxy_c};
use crate::common::ui::help::Help;
use crate::common::ui::picture::block;
use crate::side::hyeseo::rules::floor::{Kind, Thing};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{Pos, Squares};

use crate::side::hyeseo::rules::layout::{Candle, Ground};
use crate::side::hyeseo::text::{self, look};

type Sprite = (Ink, &'static str);

const GLOW: Color = Color::Umber;

const HER: Sprite = (Color::Black.on(Color::Cyan), "@ ");
const CANDLE: Sprite = (Color::White.on(GLOW), "i ");
const LIT_FLOOR: Sprite = (Color::Yellow.on(GLOW), ". ");
const RUBBLE: Sprite = (Color::Grey.on(Color::Black), "%%");
const HOLE: Sprite = (Color::Blue.on(Color::Black), "::");
const SHUT: Sprite = (Color::White.on(Color::DarkRed), "++");
const WINDOW: Sprite = (Color::Cyan.on(Color::Black), "==");
const SOMETHING: Sprite = (Color::Yellow.on(Color::Black), "??");
const PERSON: Sprite = (Color::Black.on(Color::White), "&?");
const STAIRS: Sprite = (Color::Black.on(Color::Green), ">>");
const LATER: Sprite = (Color::Magenta.on(Color::Black), "x ");
const SOON: Sprite = (Color::Red.on(Color::DarkRed), "XX");

pub fn legend(help: Help) -> Help {
    let pieces = [
        (HER, text::HER_NAME),
        (CANDLE, look::CANDLE),
        (LIT_FLOOR, look::PAST),
        (RUBBLE, look::RUBBLE),
        (HOLE, look::HOLE),
        (SHUT, look::SHUT),
        (WINDOW, look::WINDOW),
        (SOMETHING, look::SOMETHING),
        (PERSON, look::PERSON),
        (STAIRS, look::STAIRS),
        (LATER, look::LATER),
        (SOON, look::SOON),
    ];
    pieces.into_iter().fold(help, |help, ((ink, glyphs), meaning)| help.piece(ink, glyphs, meaning))
}

pub fn draw(console: &mut Console, left: i32, top: i32, play: &Play) {
    let Play { game, .. } = play;
    let place = |at: Pos| (left + 2 * i32::from(at.x), top + i32::from(at.y));
    let put = |console: &mut Console, at: Pos, (ink, glyphs): (Ink, &str)| {
        gotoxy_c(console, place(at).0, place(at).1, ink, glyphs);
    };
    let look = if let Overlay::Look(look) = &play.overlay { Some(look) } else { None };
    let light = look.map_or(game.layout, |look| look.imagined(game.layout)).light();
    let (later, soon) = threats(game);
    let ready: Squares = game.ready().filter_map(|scene| scene.at).collect();
    for at in game.layout.plan().building.iter() {
        let is_lit = light.has(at);
        match game.layout.ground(at, is_lit) {
            Ground::Wall if is_lit => (0..2)
                .for_each(|half| block(console, place(at).0 + half, place(at).1, Color::Yellow)),
            ground if ground.is_open() && soon.has(at) => put(console, at, SOON),
            ground if ground.is_open() && later.has(at) => {
                put(console, at, (LATER.0.fore.on(back(is_lit)), LATER.1))
            }
            Ground::Thing(it) => {
                put(console, at, thing(it, is_lit, ready.has(at), play.is_flame_low))
            }
            ground => put(console, at, scenery(game, at, ground, is_lit)),
        }
    }
    if let Candle::At(at) = game.layout.candle {
        put(console, at, (CANDLE.0, if play.is_flame_low { "; " } else { CANDLE.1 }));
    }
    let target = play.target().map(|haunt| haunt.at).filter(|&at| game.reaches(at));
    let bracketed = [
        (target.filter(|_| !console.has_color), Color::White),
        (play.hint.square(), Color::Green),
        (look.map(|look| look.at), Color::White),
    ];
    for ((x, y), color) in bracketed.into_iter().filter_map(|(at, color)| Some((place(at?), color)))
    {
        gotoxy_c(console, x - 1, y, Color::Black.on(color), "[");
        gotoxy_c(console, x + 2, y, Color::Black.on(color), "]");
    }
    for haunt in &game.haunts {
        let ink = match haunt.is_awake() {
            _ if target == Some(haunt.at) => Color::Black.on(Color::Magenta),
            true => Color::White.on(Color::DarkMagenta),
            false => Color::Magenta.on(Color::Plum),
        };
        put(console, haunt.at, (ink, console.say(haunt.illness().badge)));
    }
    let her = game.layout.her;
    let sprite = match game.layout.candle {
        _ if soon.has(her) => (Color::White.on(Color::Red), "@!"),
        _ if later.has(her) => (HER.0, "@x"),
        Candle::Held => (HER.0, if play.is_flame_low { "@;" } else { "@i" }),
        Candle::At(at) if at == her => (HER.0, "@."),
        _ => HER,
    };
    put(console, her, sprite);
    for &(at, color, figure) in &play.log.flashes {
        put(console, at, (Color::Black.on(color), &format!("{:>2}", figure.min(99))));
    }
    console.focus = Some(place(look.map_or(her, |look| look.at)));
}

/// The squares that will be struck, and those of them that will be before a spell is done.
fn threats(game: &Game) -> (Squares, Squares) {
    let (mut later, mut soon) = (Squares::default(), Squares::default());
    for haunt in &game.haunts {
        let when = if haunt.wait <= game.hero.spell_time() { &mut soon } else { &mut later };
        *when = *when | haunt.threat(game.layout.plan());
    }
    (later, soon)
}

fn back(is_lit: bool) -> Color {
    if is_lit { GLOW } else { Color::Black }
}

fn scenery(game: &Game, at: Pos, ground: Ground, is_lit: bool) -> Sprite {
    let back = back(is_lit);
    let either = |lit: Sprite, dark: Sprite| if is_lit { lit } else { dark };
    match ground {
        Ground::Wall => (Color::Slate.on(Color::Slate), "##"),
        Ground::Floor if is_lit && !game.layout.ground(at, false).is_open() => (LIT_FLOOR.0, ",,"),
        Ground::Floor | Ground::Thing(_) => either(LIT_FLOOR, (back.into(), "  ")),
        Ground::Rubble => RUBBLE,
        Ground::Hole => HOLE,
        Ground::BarredDoor => SHUT,
        Ground::RottedDoor => (Color::Orange.into(), "/_"),
        Ground::OpenDoor => (Color::White.on(back), "/ "),
        Ground::Window => (WINDOW.0.fore.on(back), WINDOW.1),
        Ground::Water => {
            either((Color::Cyan.on(Color::DarkBlue), "~~"), (Color::DarkBlue.on(Color::Navy), "~ "))
        }
        Ground::Vine => (Color::Green.on(Color::DarkGreen), "HH"),
        Ground::Bramble => (Color::Green.into(), "**"),
        Ground::Bed => either((Color::White.on(back), "o="), (Color::DarkGrey.into(), "._")),
        Ground::NightLight => match game.layout.night_lights.map(|light| light == Some(at)) {
            [true, _] => (Color::Black.on(Color::White), "i1"),
            [_, true] if game.layout.night_lights[0].is_none() => {
                (Color::Black.on(Color::White), "i1")
            }
            [_, true] => (Color::Black.on(Color::White), "i2"),
            _ => (Color::White.on(Color::DarkBlue), "i-"),
        },
        Ground::Mirror(dir) => {
            let ink =
                either((Color::Black.on(Color::White), ""), (Color::White.on(Color::DarkCyan), ""))
                    .0;
            (ink, ["/\\", "|>", "\\/", "<|"][dir as usize])
        }
    }
}

fn thing(thing: &Thing, is_lit: bool, is_ready: bool, is_flame_low: bool) -> Sprite {
    let back = back(is_lit);
    let quiet = if is_lit { Color::White } else { Color::Grey };
    match thing.kind {
        Kind::Stairs if is_lit => STAIRS,
        Kind::Stairs => (Color::Green.into(), ">:"),
        Kind::Door(_) => (SHUT.0, "+o"),
        Kind::Person if is_lit => (PERSON.0, if is_ready { PERSON.1 } else { "& " }),
        Kind::Person => (if is_ready { Color::Yellow } else { quiet }.into(), "h?"),
        Kind::Plant => (Color::Green.on(back), if is_ready { "Y?" } else { "Y " }),
        Kind::Flame if is_ready && is_flame_low => (Color::Cyan.on(Color::DarkBlue), ";?"),
        Kind::Flame => (Color::White.on(Color::Blue), if is_ready { "i?" } else { "i " }),
        _ if is_ready => {
            (if is_lit { Color::White } else { SOMETHING.0.fore }.on(back), SOMETHING.1)
        }
        _ => (quiet.on(back), "[]"),
    }
}
