//! The boxes that stop the story: the pause menu, and the question before what cannot be undone.

use crate::common::console::key::Key;
use crate::common::console::{Area, Console};
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Lang;
use crate::common::ui::dialog::{self, Dialog};
use crate::common::ui::menu::Menu;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::scene::{Gift, Then};
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::saves::Progress;
use crate::side::hyeseo::text;

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Leave,
    Gentleness,
    Walking,
    FloorAgain,
}

/// A fight has to be left on foot.
fn choices(game: &Game) -> &'static [Choice] {
    use Choice::*;
    match game.fight {
        Some(_) => &[Resume, Gentleness, Walking, Leave],
        None => &[Resume, Gentleness, Walking, FloorAgain, Leave],
    }
}

pub fn choose(menu: &mut Menu, key: Key, game: &Game) -> Option<Choice> {
    if key == Key::Esc { Some(Choice::Resume) } else { menu.pick(key, choices(game)).copied() }
}

pub fn draw(console: &mut Console, over: Area, menu: Menu, game: &Game, save: &SaveFile<Progress>) {
    let label = |choice: &Choice| match choice {
        Choice::Resume => text::RESUME,
        Choice::Leave => text::TO_TITLE,
        Choice::Gentleness if game.is_gentle => text::IS_GENTLE,
        Choice::Gentleness => text::IS_USUAL,
        Choice::Walking => save.walking.label(),
        Choice::FloorAgain => text::FLOOR_AGAIN,
    };
    let heading = match (game.is_cheated, save.is_saved()) {
        (true, _) => text::PAUSED_CHEATED,
        (_, true) => text::PAUSED,
        (_, false) => text::PAUSED_UNSAVED,
    };
    let labels: Vec<_> = choices(game).iter().map(|choice| console.say(label(choice))).collect();
    dialog::ask(console, over, menu, console.say(heading), &labels);
}

/// What the game is waiting for her to agree to, if anything.
pub fn question(game: &Game, lang: Lang) -> Option<Dialog<bool>> {
    let scene = game.asking?;
    let mut untold = STORY.scenes_on(scene.floor).filter(|it| !game.layout.told.has(it.id));
    let leaves_a_thread =
        scene.then == Then::Onward && untold.any(|it| it.gifts.contains(&Gift::Thread));
    let words = scene.ask.into_iter().chain(leaves_a_thread.then_some(text::THREAD_LEFT));
    let words: Vec<_> = words.map(|words| lang.say(words)).collect();
    Some(Dialog::new(words.join("\n"), [(text::NO, false), (text::YES, true)]))
}
