//! What each thing on a board is called.

use super::board::draw_enlarged;
use super::scene::Scene;
use super::sprites::{self, Sprite};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::Guides;
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::maze::controls::Command;
use crate::maze::rules::cues::Guidance;
use crate::maze::rules::geometry::Heading;
use crate::maze::rules::lane::Npc;
use crate::maze::text::{board, help};

/// Everything that is on this board but for walls, with the faint marks last. A cue is explained
/// while it shows.
pub fn pieces(scene: &Scene, guides: Guides) -> Vec<(Sprite, Text)> {
    let (stage, is_guided) = (&scene.stage, scene.guidance(guides) == Guidance::Full);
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
        (is_guided, sprites::destination(Heading::Right), board::DESTINATION),
        (true, sprites::BLUE_LANDING, board::LANDING),
        (has(Npc::Arrow), sprites::lane(Npc::Arrow), board::LANE),
        (has(Npc::Special) && !has(Npc::Arrow), sprites::lane(Npc::Special), board::LANE),
    ];
    entries
        .into_iter()
        .filter_map(|(is_here, sprite, name)| is_here.then_some((sprite, name)))
        .collect()
}

/// Draws as many as fit across the area, each `pitch` columns after the last or more, and as large as
/// it is high.
pub fn legend_row(console: &mut Console, area: Area, pitch: i32, pieces: &[(Sprite, Text)]) {
    let (mut x, zoom) = (area.x, area.height);
    // Packed close, a name must be nearer to its own piece than to the next.
    let (before, after) = if pitch == 0 { (0, 2) } else { (1, 1) };
    for &(sprite, name) in pieces {
        // Beside a picture there are two rows for the name, and few columns.
        let lines = console.glyphs.wrap(console.say(name), if zoom > 1 { 7 } else { area.width });
        let longest = lines.iter().map(|line| console.glyphs.width(line)).max().unwrap_or(0);
        let width = 2 * zoom + before + longest;
        if x + width > area.x + area.width {
            return;
        }
        draw_enlarged(console, sprite, x, area.y, zoom);
        for (line, y) in lines.iter().rev().zip((area.y..=area.last_row()).rev()) {
            gotoxy_c(console, x + 2 * zoom + before, y, Color::Grey, line);
        }
        x += pitch.max(width + after);
    }
}

/// Help that starts with how the maze is played, and explains every piece.
pub fn maze_help(heading: Text) -> Help {
    with_pieces(Help::new(heading).about(help::HOW_TO_PLAY))
}

pub fn with_pieces(page: Help) -> Help {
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
        (sprites::destination(Heading::Right), help::DESTINATION),
        (sprites::WARNING, help::WARNING),
        (sprites::LIT_LAMP, help::LAMP),
    ];
    let add = |help: Help, (sprite, meaning): (Sprite, Text)| {
        help.piece(sprite.ink, sprite.glyph, meaning)
    };
    pieces.into_iter().fold(page, add)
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
