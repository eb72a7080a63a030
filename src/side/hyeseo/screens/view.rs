//! Lays out the story in play: the map, the panel, the words below them, and what lies on top.

use super::art::{legend, look};
use super::keys::Command;
use super::map::{Map, Viewport};
use super::play::{Overlay, Play};
use super::script::{self, Backdrop};
use super::{panel, pause};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Lang;
use crate::common::ui::help::Help;
use crate::common::ui::page;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::{HEIGHT, Squares, WIDTH};
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::illness::Spell;
use crate::side::hyeseo::saves::Walking;
use crate::side::hyeseo::text::{self, look as sights};

/// The least window that has room for sprites, and for the wider panel.
const LARGE: (i32, i32) = (120, 30);
const LOG_ROWS: i32 = 4;

struct Parts {
    whole: Area,
    map: Area,
    panel: Area,
    log: Area,
    has_room_for_tiles: bool,
    has_tiles: bool,
}

fn parts(console: &Console, play: &Play) -> Parts {
    let window = console.window();
    let is_large = window.width >= LARGE.0 && window.height >= LARGE.1;
    let can_paint =
        console.has_color && !console.has_few_colors && console.glyphs.has_half_blocks();
    let has_room_for_tiles = is_large && can_paint;
    let has_tiles = has_room_for_tiles && !play.prefers_small_map;
    let (zoom, panel_width) = (1 + i32::from(has_tiles), if is_large { 30 } else { 25 });
    let floor = (2 * zoom * i32::from(WIDTH), zoom * i32::from(HEIGHT));
    let whole =
        window.middle(floor.0 + panel_width + 1 + i32::from(is_large), floor.1 + LOG_ROWS + 2);
    let map = Area {
        x: whole.x,
        y: whole.y + 1,
        width: (whole.width - panel_width - 1) / (2 * zoom) * 2 * zoom,
        height: (whole.height - LOG_ROWS - 2) / zoom * zoom,
    };
    let log_width = if is_large { map.width } else { whole.width } - 2;
    let log = Area { x: whole.x + 1, y: map.last_row() + 1, width: log_width, height: LOG_ROWS };
    let height = if is_large { whole.height - 1 } else { map.height + 1 };
    let panel =
        Area { x: whole.x + whole.width - panel_width, y: whole.y, width: panel_width, height };
    Parts { whole, map, panel, log, has_room_for_tiles, has_tiles }
}

pub fn draw(console: &mut Console, play: &Play, game: &Game) {
    let parts = parts(console, play);
    match play.reader.line().map(|line| line.cue) {
        None | Some(Backdrop::Map) => draw_floor(console, &parts, play, game),
        Some(Backdrop::Black | Backdrop::Picture(_)) => {}
    }
    let is_over_the_map = play.reader.line().is_some_and(|line| line.cue == Backdrop::Map);
    let beside_the_panel = Area { width: parts.map.width, ..parts.whole };
    let mut words = if is_over_the_map && parts.has_tiles { beside_the_panel } else { parts.whole };
    // The box goes to the top sooner than hide her, and whoever she is talking to.
    let her = play.viewport.get().and_then(|view| view.cell_of(game.layout.her));
    let box_top = words.last_row() + 1 - script::TALLEST;
    if is_over_the_map && her.is_some_and(|(_, y)| y + i32::from(parts.has_tiles) >= box_top) {
        words.width = parts.map.width;
        words.height = script::height(&play.reader) + 1;
    }
    script::draw(console, words, &play.reader);
    match &play.overlay {
        Overlay::Pause(menu) => pause::draw(console, parts.whole, *menu, game, &play.save),
        Overlay::Question(question) if play.reader.is_finished() => {
            question.draw(console, parts.whole)
        }
        _ => {}
    }
}

fn draw_floor(console: &mut Console, parts: &Parts, play: &Play, game: &Game) {
    let (layout, Area { x, y, .. }) = (game.layout, parts.whole);
    let fight = game.fight.as_ref();
    gotoxy_c(console, x + 1, y, Color::Yellow, console.say(layout.plan().name));
    if let Some(fight) = fight {
        console.print_c(Color::Magenta, &format!("  {}", console.say(fight.encounter().name)));
    }
    if game.is_cheated {
        console.print_c(Color::DarkGrey, &format!("  ({})", console.say(text::CHEATED)));
    }

    let cursor = if let Overlay::Look(cursor) = &play.overlay { Some(cursor) } else { None };
    let mut map = Map::new(game, cursor.map_or(layout, |cursor| cursor.imagined(layout)));
    let target = play.target(game).map(|(_, haunt)| haunt);
    let aimed = target.filter(|haunt| game.haunts().len() > 1 && game.reaches(haunt));
    let frames = [
        (aimed.map(|haunt| haunt.at), "target"),
        (play.hints.square, "hint"),
        (cursor.map(|cursor| cursor.at), "target"),
    ];
    map.frames = frames.into_iter().filter_map(|(at, key)| Some((at?, look(key)))).collect();
    map.is_flame_low = play.is_flame_low;
    let focus = cursor.map_or(layout.her, |cursor| cursor.at);
    let room = fight.filter(|_| cursor.is_none()).map(|fight| fight.encounter().room);
    let wanted = room.unwrap_or_default() | Squares::from(focus);
    let was = play.viewport.get();
    let view = Viewport::following(parts.map, parts.has_tiles, was, wanted, game.seen);
    play.viewport.set(Some(view));
    map.draw(console, view, &play.log.flashes);
    console.focus = view.cell_of(focus);

    let looked_at = cursor.and_then(|cursor| game.haunt_at(cursor.at));
    panel::draw(console, parts.panel, play, &map, looked_at.map(|it| game.haunts()[it]).or(target));
    let key = |command| play.walking().key(command);
    let keys = match (cursor, fight) {
        _ if !play.reader.is_finished() => return,
        (Some(cursor), _) => {
            let about = sights::square(console.lang, game, cursor.at);
            page::paragraphs(console, parts.log, &[(Color::White, about)]);
            return page::centered_keys(console, parts.whole, console.say(text::LOOK_KEYS));
        }
        (_, Some(_)) => text::FIGHT_KEYS,
        _ => text::WALK_KEYS,
    };
    play.log.draw(console, parts.log);
    let [look, journal, hint] = [Command::Look, Command::Journal, Command::Hint].map(key);
    let mut keys = console.fill(keys, &[&look, &journal, &hint]);
    if parts.has_room_for_tiles {
        keys += console.say(text::MAP_KEY);
    }
    page::centered_keys(console, parts.whole, &keys);
}

pub fn help(walking: Walking) -> Help {
    let keys = |commands: &[Command]| -> String {
        commands.iter().map(|&command| walking.key(command)).collect()
    };
    let help = Help::new(text::NAME).about(text::HELP_ABOUT).keys([
        ("←↑↓→".into(), text::HELP_WALK),
        ("Space".into(), text::HELP_CANDLE),
        (keys(&Spell::ALL.map(Command::Cast)), text::HELP_CAST),
        (keys(&Item::ALL.map(Command::Use)), text::HELP_USE),
        (keys(&[Command::Wait]), text::HELP_WAIT),
        ("Tab".into(), text::HELP_NEXT),
        (keys(&[Command::Look]), text::HELP_LOOK),
        (keys(&[Command::Journal]), text::HELP_JOURNAL),
        (keys(&[Command::Status]), text::HELP_STATUS),
        (keys(&[Command::Hint]), text::HELP_HINT),
        (keys(&[Command::SwitchMap]), text::HELP_MAP),
        ("Esc".into(), text::HELP_PAUSE),
        ("0".into(), text::HELP_CHEAT),
    ]);
    let named = legend().into_iter().filter_map(|look| Some((look, look.name?)));
    named.fold(help, |help, (look, name)| {
        let ink = look.fore.on(look.back.unwrap_or(Color::Black));
        help.piece(ink, format!("{:2}", Lang::English.say(look.glyphs[0])), name)
    })
}
