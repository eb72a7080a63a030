//! Lays out the story in play: the map, the panel, the words below them, and what lies on top.

use super::play::{Overlay, Play};
use super::{journal, map, panel, status};
use crate::common::console::{Area, Color, Console, gotoxy_c, speak_c};
use crate::side::hyeseo::rules::grid::{HEIGHT, WIDTH};
use crate::side::hyeseo::rules::story::{Gift, STORY, Then};
use crate::side::hyeseo::text::{self, look};

const MAP_COLUMNS: i32 = 2 * WIDTH as i32;

pub fn draw(console: &mut Console, play: &Play) {
    let game = &play.game;
    match play.overlay {
        Overlay::Journal(first) => return journal::draw(console, game, first),
        Overlay::Status(menu) => return status::draw(console, &game.hero, menu),
        _ => {}
    }
    let page = console.page();
    let height = 1 + i32::from(HEIGHT);
    let below = Area { y: page.y + height, height: 5, ..page };
    if !play.talk.is_faded_out() {
        gotoxy_c(console, page.x + 1, page.y, Color::Yellow, console.say(game.layout.plan().name));
        if game.is_cheated {
            console.print_c(Color::DarkGrey, &format!("  ({})", console.say(text::CHEATED)));
        }
        map::draw(console, page.x + 1, page.y + 1, play);
        let beside = MAP_COLUMNS + 2;
        panel::draw(
            console,
            Area { x: page.x + beside, width: page.width - beside - 1, height, ..page },
            play,
        );
    }
    let words = Area { x: below.x + 1, width: below.width - 2, ..below };
    let mut keys = if game.is_fighting() { text::FIGHT_KEYS } else { text::WALK_KEYS };
    match &play.overlay {
        _ if play.talk.is_open() => {
            play.talk
                .draw(console, if play.talk.is_faded_out() { page.middle(80, 5) } else { below });
            keys = text::TALK_KEYS;
        }
        Overlay::Look(cursor) => {
            let about = look::square(console.lang, game, cursor.at);
            speak_c(
                console,
                Area { y: words.y + 1, height: 4, ..words },
                Color::White,
                &about,
                usize::MAX,
            );
            keys = text::LOOK_KEYS;
        }
        _ => play.log.draw(console, words),
    }
    console.centered(page, page.last_row(), Color::DarkGrey, console.say(keys));
    match (&play.overlay, game.asking) {
        (Overlay::Pause(menu), _) => {
            let paused = if game.is_cheated { text::PAUSED_CHEATED } else { text::PAUSED };
            let answers = [text::RESUME, text::TO_TITLE].map(|answer| console.say(answer));
            menu.ask(console, page, console.say(paused), &answers);
        }
        (Overlay::Question(menu), Some(scene)) if !play.talk.is_open() => {
            let mut untold = STORY.scenes_on(scene.floor).filter(|it| !game.layout.told.has(it.id));
            let leaves_a_thread =
                scene.then == Then::Onward && untold.any(|it| it.gifts.contains(&Gift::Thread));
            let question =
                scene.ask.into_iter().chain(leaves_a_thread.then_some(text::THREAD_LEFT));
            let question: Vec<_> = question.map(|words| console.say(words)).collect();
            let answers = [text::YES, text::NO].map(|answer| console.say(answer));
            menu.ask(console, page, &question.join("\n"), &answers);
        }
        _ => {}
    }
}
