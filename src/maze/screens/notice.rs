//! What is said over whichever screen is open: news of the disk, and of a window too small.

use super::context::Context;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::fault_words;
use crate::maze::saves::Notice;
use crate::maze::text::notices;

pub const SMALLEST: (i32, i32) = (60, 20);

pub fn is_too_small(window: Area) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

pub fn too_small(console: &mut Console, context: &Context) {
    let Area { width, height, .. } = context.window;
    let words = context.fill(notices::TOO_SMALL, &[&SMALLEST.0, &SMALLEST.1, &width, &height]);
    let lines = console.glyphs.wrap(&words, width);
    for (line, y) in lines.iter().zip(context.window.middle(width, lines.len() as i32).y..) {
        console.centered(context.window, y, Color::Yellow, line);
    }
}

pub fn notice(console: &mut Console, context: &Context, notice: &Notice) {
    let describe = |file, problem| fault_words::problem(context.lang(), file, problem);
    let words = match notice {
        Notice::CannotSave { place, why } => {
            context.fill(notices::CANNOT_SAVE, &[&place.display(), why])
        }
        Notice::Damaged { file, kept_as } => {
            context.fill(notices::DAMAGED, &[file, &kept_as.display()])
        }
        Notice::LeftAlone { file, problem } => {
            context.fill(notices::LEFT_ALONE, &[&describe(file, problem)])
        }
        Notice::Warning { file, problem } => describe(file, problem),
    };
    let page = context.page();
    let lines = console.glyphs.wrap(&words, page.width - 4);
    let height = lines.len().min(5) as i32 + 2;
    let area = Area { y: page.y + page.height - height, height, ..page };
    console.frame(area, Color::Yellow);
    for (line, y) in lines.iter().zip(area.y + 1..area.last_row()) {
        gotoxy_c(console, area.x + 2, y, Color::White, line);
    }
}
