//! Draws whichever view the story is in, and what lies over it.

use super::stage::Layout;
use super::{Standing, Story, View, checking, choices};
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::page;
use crate::side::twelve::story::run::Run;
use crate::side::twelve::text::story as words;

pub fn story(console: &mut Console, story: &Story) {
    let (run, layout, clock) = (&story.run, Layout::of(console), story.clock);
    let save = story.save.borrow();
    match &story.view {
        _ if story.is_notebook_open => story.notebook.draw(console, run, clock),
        View::Accusing => story.notebook.draw(console, run, clock),
        View::Match(story_match) => story_match.draw(console),
        View::Checking(pointer) => {
            heading_and_keys(console, page::area(console), run, words::CHECKING_KEYS);
            checking::draw(console, run, pointer.menu(), clock);
        }
        View::Choice(pointer) => {
            let endings = (story.standing != Standing::Cheated).then_some(&save.endings[..]);
            heading_and_keys(console, layout.whole, run, words::CHOICE_KEYS);
            choices::draw(console, run, pointer.menu(), endings, clock);
        }
        View::Scene(reader) => {
            if let Some(line) = reader.line() {
                line.cue.draw(console, layout.stage, story.line_age(), clock);
            }
            reader.draw(console, layout.speech);
            let is_rereading = story.standing == Standing::Rereading;
            let keys = if is_rereading { words::REREADING_KEYS } else { words::SCENE_KEYS };
            heading_and_keys(console, layout.whole, run, keys);
            let Area { x, y, width, .. } = layout.whole;
            let place = format!("{}/{}", run.line + 1, run.lines().len());
            console.right_aligned(x + width - 2, y, Color::DarkGrey, &place);
        }
    }
    let warning = match story.standing {
        Standing::Cheated => Some((Color::Magenta, words::CHEATED)),
        Standing::Honest if !save.is_saved() => Some((Color::Red, words::NOT_SAVED)),
        _ => None,
    };
    let page = page::area(console);
    if let Some((color, warning)) = warning {
        console.centered(page, page.y, Color::Black.on(color), console.say(warning));
    }
    if let Some(dialog) = &story.dialog {
        dialog.draw(console, page);
    }
}

fn heading_and_keys(console: &mut Console, area: Area, run: &Run, keys: Text) {
    let heading = match run.scene().and_then(|scene| scene.title) {
        Some(title) => console.say(title).into(),
        None => {
            console.fill(words::CHAPTER, &[&(run.chapter + 1), &console.say(run.chapter().title)])
        }
    };
    gotoxy_c(console, area.x + 2, area.y, Color::Cyan, &heading);
    page::centered_keys(console, area, console.say(keys));
}
