//! Headlines, and the line that says what to do or what has happened.

use super::board::PANEL_WIDTH;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::letters::{self, block_letters};
use crate::common::ui::page;

/// What is said above the maze, and what is added below it.
pub struct Message {
    pub color: Color,
    pub above: String,
    pub below: String,
}

impl Message {
    pub fn new(color: Color, above: impl Into<String>, below: impl Into<String>) -> Message {
        Message { color, above: above.into(), below: below.into() }
    }
}

/// In the area's first row and its last, or in a box if it is only as wide as a panel.
pub fn game_item_board(console: &mut Console, area: Area, message: &Message) {
    if area.width <= PANEL_WIDTH {
        let gap = (area.height > 10).then_some((Color::White, ""));
        let paragraphs =
            [Some((message.color, &*message.above)), gap, Some((Color::White, &message.below))];
        console.frame(area, Color::DarkGrey);
        page::paragraphs(
            console,
            area.inset(2, 1),
            &Vec::from_iter(paragraphs.into_iter().flatten()),
        );
        return;
    }
    let lines =
        [(area.y, message.color, &message.above), (area.last_row(), Color::White, &message.below)];
    for (y, color, line) in lines.into_iter().filter(|(.., line)| !line.is_empty()) {
        // The legend may be there.
        gotoxy_c(console, area.x, y, color, &" ".repeat(area.width as usize));
        gotoxy_c(console, area.x + 1, y, color, &console.glyphs.cut(line, area.width - 2));
    }
}

pub fn headline(console: &mut Console, area: Area, words: &str, plain: Text, colors: [Color; 2]) {
    block_letters(console, area, words, 1, colors);
    console.centered(area, area.y + letters::HEIGHT, colors[0], console.say(plain));
}
