//! A woman's story above the pages of the notebook, one of which gives her the lie.

use super::notebook::draw_pages;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::screens::portraits::{self, Portrait};
use crate::side::twelve::story::clues::Clue;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::scene_of;
use crate::side::twelve::text::story as words;

pub fn pages(run: &Run) -> Vec<&'static Clue> {
    run.notebook.found().filter(|clue| !clue.is_lead()).collect()
}

pub fn draw(console: &mut Console, run: &Run, menu: Menu, clock: u32) {
    let Some(her) = run.suspect else { return };
    let Some(story) = scene_of("ask", her).and_then(|scene| scene.lines.last()) else { return };
    let page = page::area(console);
    let face = Portrait::idle(her, clock).mood(story.mood).picture();
    face.draw(console, page.x + 1, page.y + 1);

    let indent = portraits::WIDTH + 2;
    let speech = Area { x: page.x + indent, y: page.y + 1, width: page.width - indent, height: 8 };
    console.frame(speech, Color::Yellow);
    let name = format!(" {} ", console.say(CAST[her].name));
    gotoxy_c(console, speech.x + 2, speech.y, Color::Yellow, &name);
    page::paragraphs(console, speech.inset(2, 1), &[(Color::White, console.say(story.words))]);
    let tries = if run.step == Step::Checking { words::TWO_TRIES } else { words::LAST_TRY };
    let prompt = [(Color::Cyan, console.say(words::WHICH_PAGE)), (Color::Grey, console.say(tries))];
    page::paragraphs(console, Area { y: speech.y + 8, height: 2, ..speech }.inset(2, 0), &prompt);

    let below = Area { y: page.y + 11, height: page.height - 12, ..page };
    draw_pages(console, below, menu, &pages(run));
}
