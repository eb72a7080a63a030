//! What each thing on a board is called.

use super::scene::Scene;
use super::sprites::{self, Sprite};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::maze::controls::Command;
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::lane::Npc;
use crate::maze::text::{board, help};

/// Everything that is on this board or can appear on it, but for walls, with the faint marks last.
pub fn pieces(Scene { stage, has_cues, has_lamps, .. }: &Scene) -> Vec<(Sprite, Text)> {
    let has = |npc| stage.grids[0].lanes.iter().any(|lane| lane.npc == npc);
    let npc = |npc| sprites::npc(npc, Heading::Right, false);
    let entries = [
        (true, sprites::BLUE, board::BLUE),
        (true, sprites::EXIT, board::EXIT),
        (stage.red.is_some(), sprites::RED, board::RED),
        (!stage.bombs.is_empty(), sprites::BOMB, board::BOMB),
        (!stage.cracked.is_empty(), sprites::CRACKED, board::CRACKED),
        (has(Npc::Arrow), npc(Npc::Arrow), board::ARROW),
        (has(Npc::Special), npc(Npc::Special), board::SPECIAL),
        (*has_cues, sprites::WARNING, board::WARNING),
        (*has_lamps, sprites::LIT_LAMP, board::LAMP),
        (true, sprites::BLUE_LANDING, board::LANDING),
        (!stage.grids[0].lanes.is_empty(), sprites::lane(Npc::Arrow), board::LANE),
    ];
    entries
        .into_iter()
        .filter_map(|(is_here, sprite, name)| is_here.then_some((sprite, name)))
        .collect()
}

/// Draws as many as fit in the area's first row, each `pitch` columns after the last or more.
pub fn legend_row(console: &mut Console, area: Area, pitch: i32, pieces: &[(Sprite, Text)]) {
    let mut x = area.x;
    for &(sprite, name) in pieces {
        let name = console.say(name);
        let width = 3 + console.glyphs.width(name);
        if x + width > area.x + area.width {
            return;
        }
        sprite.draw(console, x, area.y);
        gotoxy_c(console, x + 3, area.y, Color::Grey, name);
        x += pitch.max(width + 1);
    }
}

/// Help that starts with how the maze is played, and explains every piece.
pub fn maze_help(heading: Text) -> Help {
    let npc = |npc, is_frozen| sprites::npc(npc, Heading::Right, is_frozen);
    let pieces = [
        (sprites::BLUE, help::BLUE),
        (sprites::EXIT, help::EXIT),
        (sprites::RED, help::RED),
        (sprites::BOMB, help::BOMB),
        (sprites::CRACKED, help::CRACKED),
        (npc(Npc::Arrow, false), help::ARROW),
        (npc(Npc::Arrow, true), help::FROZEN),
        (npc(Npc::Special, false), help::SPECIAL),
        (sprites::BLUE_LANDING, help::LANDING),
        (sprites::WARNING, help::WARNING),
        (sprites::LIT_LAMP, help::LAMP),
    ];
    let add = |help: Help, (sprite, meaning): (Sprite, Text)| {
        help.piece(sprite.ink, sprite.glyph, meaning)
    };
    pieces.into_iter().fold(Help::new(heading).about(help::HOW_TO_PLAY), add)
}

/// The keys of a round, as the player has bound them.
pub fn round_keys(keys: &Bindings) -> [(String, Text); 4] {
    [
        (Command::Left, help::TURN_LEFT),
        (Command::Right, help::TURN_RIGHT),
        (Command::Bomb, help::USE_BOMB),
        (Command::Freeze, help::USE_FREEZE),
    ]
    .map(|(command, meaning)| (keys.name(command), meaning))
}
