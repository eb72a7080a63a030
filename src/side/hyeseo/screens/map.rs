//! The floor from above, two columns to a square. Every sprite is ASCII or Hangul, so it is the
//! same in any terminal, and the lit and the dark differ in shape as well as in colour.

use super::play::{Overlay, Play};
use crate::common::console::{Color, Console, Ink, gotoxy_c};
use crate::common::help::Help;
use crate::side::hyeseo::rules::floor::{Floor, Kind, Thing, Tile};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{Dir, Pos, Squares};

use crate::side::hyeseo::rules::layout::{Candle, Ground};
use crate::side::hyeseo::text::{self, look};

type Sprite = (Ink, &'static str);

const GLOW: Color = Color::DarkYellow;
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
    let put = |console: &mut Console, at: Pos, (ink, glyphs): (Ink, &str)| {
        gotoxy_c(console, left + 2 * i32::from(at.x), top + i32::from(at.y), ink, glyphs);
    };
    let look = if let Overlay::Look(look) = &play.overlay { Some(look) } else { None };
    let light = game.layout.light() | look.map(|look| look.preview(game)).unwrap_or_default();
    let (later, soon) = threats(game);
    let ready: Squares = game.ready().filter_map(|scene| scene.at).collect();
    for at in outline(game.layout.plan()).iter() {
        let ground = game.layout.ground(at, light.has(at));
        let sprite = match ground {
            _ if ground.is_open() && soon.has(at) => SOON,
            _ if ground.is_open() && later.has(at) => {
                (LATER.0.fore.on(back(light.has(at))), LATER.1)
            }
            Ground::Thing(it) => thing(it, light.has(at), ready.has(at)),
            _ => scenery(play, at, ground, light.has(at), console.has_color),
        };
        put(console, at, sprite);
    }
    if let Candle::At(at) = game.layout.candle {
        put(console, at, (CANDLE.0, if play.is_flame_low { "; " } else { CANDLE.1 }));
    }
    for haunt in &game.haunts {
        let is_target = play.target() == Some(haunt) && game.reaches(haunt.at);
        let ink = match haunt.is_awake() {
            _ if is_target => Color::Black.on(Color::Magenta),
            true => Color::White.on(Color::DarkMagenta),
            false => Color::Magenta.into(),
        };
        let badge = console.say(haunt.illness().badge);
        put(console, haunt.at, (ink, &if is_target { badge.to_uppercase() } else { badge.into() }));
    }
    let her = game.layout.her;
    let sprite = match game.layout.flame() {
        _ if soon.has(her) => (Color::White.on(Color::Red), "@!"),
        _ if later.has(her) => (HER.0, "@x"),
        _ if game.layout.candle != Candle::Held => HER,
        _ => (HER.0, if play.is_flame_low { "@;" } else { "@i" }),
    };
    put(console, her, sprite);
    for &(at, color, figure) in &play.log.flashes {
        put(console, at, (Color::Black.on(color), &format!("{:>2}", figure.min(99))));
    }
    for (at, color) in
        [(play.hint.square(), Color::Green), (look.map(|look| look.at), Color::White)]
    {
        let Some(Pos { x, y }) = at else { continue };
        let (x, y) = (left + 2 * i32::from(x), top + i32::from(y));
        gotoxy_c(console, x - 1, y, Color::Black.on(color), "[");
        gotoxy_c(console, x + 2, y, Color::Black.on(color), "]");
    }
}

/// The rooms and the walls round them, but not the solid stone beyond.
fn outline(plan: &Floor) -> Squares {
    let rooms = Pos::all().filter(|&at| plan.tile(at) != Tile::Wall);
    let above_and_below: Squares =
        rooms.flat_map(|at| [at.next(Dir::North), at, at.next(Dir::South)]).collect();
    above_and_below.iter().flat_map(|at| [at.next(Dir::West), at, at.next(Dir::East)]).collect()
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

fn scenery(play: &Play, at: Pos, ground: Ground, is_lit: bool, has_color: bool) -> Sprite {
    let back = back(is_lit);
    let either = |lit: Sprite, dark: Sprite| if is_lit { lit } else { dark };
    match ground {
        Ground::Wall if has_color => either(
            (Color::Yellow.on(Color::Yellow), "##"),
            (Color::DarkGrey.on(Color::DarkGrey), "##"),
        ),
        Ground::Wall => either((Color::White.into(), "██"), (Color::Grey.into(), "▒▒")),
        Ground::Floor if is_lit && !play.game.layout.ground(at, false).is_open() => {
            (LIT_FLOOR.0, ",,")
        }
        Ground::Floor | Ground::Thing(_) => either(LIT_FLOOR, (back.into(), "  ")),
        Ground::Rubble => RUBBLE,
        Ground::Hole => HOLE,
        Ground::BarredDoor => SHUT,
        Ground::RottedDoor => (Color::DarkYellow.into(), "/ "),
        Ground::OpenDoor => (Color::White.on(back), "/ "),
        Ground::Window => (WINDOW.0.fore.on(back), WINDOW.1),
        Ground::Water => {
            either((Color::White.on(Color::Blue), "~~"), (Color::DarkBlue.into(), "~ "))
        }
        Ground::Vine => (Color::Green.on(Color::DarkGreen), "HH"),
        Ground::Bramble => (Color::Green.into(), "**"),
        Ground::Bed => either((Color::White.on(back), "o="), (Color::DarkGrey.into(), "._")),
        Ground::NightLight => match play.game.layout.night_lights.map(|light| light == Some(at)) {
            [true, _] => (Color::Black.on(Color::White), "i1"),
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

fn thing(thing: &Thing, is_lit: bool, is_ready: bool) -> Sprite {
    let back = back(is_lit);
    let quiet = if is_lit { Color::White } else { Color::Grey };
    match thing.kind {
        Kind::Stairs if is_lit => STAIRS,
        Kind::Stairs => (Color::DarkGreen.into(), ">:"),
        Kind::Door(_) => (SHUT.0, "+o"),
        Kind::Person if is_lit => (PERSON.0, if is_ready { PERSON.1 } else { "& " }),
        Kind::Person => (if is_ready { Color::Yellow } else { quiet }.into(), "h?"),
        Kind::Plant => (Color::Green.on(back), if is_ready { "Y?" } else { "Y " }),
        Kind::Flame => (Color::White.on(Color::Blue), if is_ready { "i?" } else { "i " }),
        _ if is_ready => {
            (if is_lit { Color::White } else { SOMETHING.0.fore }.on(back), SOMETHING.1)
        }
        _ => (quiet.on(back), "[]"),
    }
}
