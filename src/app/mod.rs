//! The game as a state machine: a pile of screens that takes keys and ticks and draws itself.
//! [`main_loop`] connects it to a clock and a terminal.

use crate::common::console::key::Key;
use crate::common::console::{Area, Console};
use crate::common::settings::Choice;
use crate::common::settings::keys::MUTE;
use crate::common::sound::{Cue, Sound};
use crate::maze::screens::context::Context;
use crate::maze::screens::notice::{is_too_small, notice, too_small};
use crate::maze::screens::title::title;
use crate::maze::screens::{Next, Screen};

/// Even a still screen is looked at this often, for results from other threads and for signals.
const LONGEST_REST: u8 = 8;
/// A notice can be waved away after the first of these ticks, and goes by itself at the second.
const NOTICE_TICKS: (u16, u16) = (80, 600);

pub struct App {
    pub context: Context,
    /// The last is the one in view.
    pub screens: Vec<Screen>,
    notice_age: u16,
}

impl App {
    pub fn new(mut context: Context, screens: Vec<Screen>) -> App {
        if let [Screen::Title(_)] = screens[..] {
            context.cues.push(Cue::Play(Sound::Tune));
        }
        App { context, screens, notice_age: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        matches!(self.screens.last(), Some(Screen::Editor(_)))
    }

    pub fn resize(&mut self, window: Area) {
        self.context.window = window;
        if is_too_small(window) {
            self.interrupt();
        }
    }

    /// The player has been taken away from the game.
    pub fn interrupt(&mut self) {
        if let Some(Screen::Play(play)) = self.screens.last_mut() {
            play.interrupt();
        }
    }

    /// The game may be about to end without the player's asking.
    pub fn keep_unsaved_work(&mut self) {
        for screen in &self.screens {
            if let Screen::Editor(editor) = screen {
                editor.keep_recovery(&mut self.context);
            }
        }
    }

    /// Ticks until the screen may next change by itself. The loop sleeps through the others.
    pub fn rest(&self) -> u8 {
        let next_change = match self.screens.last() {
            _ if is_too_small(self.context.window) => None,
            Some(Screen::Play(play)) => play.next_change(&self.context),
            Some(Screen::Story(story)) => story.is_typing().then_some(1),
            Some(Screen::Playback(playback)) => playback.is_moving().then_some(1),
            Some(Screen::Building(_)) => Some(1),
            Some(Screen::Editor(_)) => Some(4),
            _ => None,
        };
        next_change.unwrap_or(LONGEST_REST).max(1)
    }

    pub fn key(&mut self, key: Key) {
        if is_too_small(self.context.window) {
            return;
        }
        if self.notice_age >= NOTICE_TICKS.0 {
            self.dismiss_notice();
        }
        if key.struck() == MUTE && !self.is_taking_text() {
            return self.toggle_sound();
        }
        let context = &mut self.context;
        let next = match self.screens.last_mut() {
            Some(Screen::Title(title)) => title.key(key, context),
            Some(Screen::Story(story)) => story.key(key, context),
            Some(Screen::Building(building)) => building.key(key, context),
            Some(Screen::Play(play)) => play.key(key, context),
            Some(Screen::Summary(summary)) => summary.key(key, context),
            Some(Screen::Ending(ending)) => ending.key(key),
            Some(Screen::Playback(playback)) => playback.key(key, context),
            Some(Screen::Stages(stages)) => stages.key(key, context),
            Some(Screen::Records(records)) => records.key(key, context),
            Some(Screen::Settings(settings)) => settings.key(key, context),
            Some(Screen::Chooser(chooser)) => chooser.key(key, context),
            Some(Screen::Editor(editor)) => editor.key(key, context),
            None => Next::Stay,
        };
        self.go(next);
    }

    pub fn tick(&mut self) {
        if is_too_small(self.context.window) {
            return;
        }
        self.notice_age += u16::from(!self.context.store.notices.is_empty());
        if self.notice_age >= NOTICE_TICKS.1 {
            self.dismiss_notice();
        }
        let (context, mut next) = (&mut self.context, Next::Stay);
        match self.screens.last_mut() {
            Some(Screen::Story(story)) => story.tick(),
            Some(Screen::Building(building)) => next = building.tick(context),
            Some(Screen::Play(play)) => next = play.tick(context),
            Some(Screen::Playback(playback)) => playback.tick(context),
            Some(Screen::Editor(editor)) => editor.tick(context),
            _ => {}
        }
        self.go(next);
    }

    pub fn draw(&self, console: &mut Console) {
        let context = &self.context;
        console.clear(context.window);
        match self.screens.last() {
            _ if is_too_small(context.window) => return too_small(console, context),
            Some(Screen::Title(menu)) => title(console, context, menu),
            Some(Screen::Story(story)) => story.draw(console, context),
            Some(Screen::Building(building)) => building.draw(console, context),
            Some(Screen::Play(play)) => play.draw(console, context),
            Some(Screen::Summary(summary)) => summary.draw(console, context),
            Some(Screen::Ending(ending)) => ending.draw(console, context),
            Some(Screen::Playback(playback)) => playback.draw(console, context),
            Some(Screen::Stages(stages)) => stages.draw(console, context),
            Some(Screen::Records(records)) => records.draw(console, context),
            Some(Screen::Settings(settings)) => settings.draw(console, context),
            Some(Screen::Chooser(chooser)) => chooser.draw(console, context),
            Some(Screen::Editor(editor)) => editor.draw(console, context),
            None => {}
        }
        if let Some(first) = context.store.notices.first() {
            notice(console, context, first);
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => {
                // The title's tune stops at the door.
                self.context.cues.push(Cue::Hush);
                self.screens.push(screen);
            }
            Next::Become(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Back => {
                self.screens.pop();
                match self.screens.last_mut() {
                    Some(Screen::Stages(stages)) => stages.refresh(&self.context),
                    Some(Screen::Chooser(chooser)) => chooser.refresh(&self.context),
                    _ => {}
                }
            }
        }
    }

    fn is_taking_text(&self) -> bool {
        match self.screens.last() {
            Some(Screen::Editor(editor)) => editor.is_typing(),
            Some(Screen::Chooser(chooser)) => chooser.is_typing(),
            Some(Screen::Settings(settings)) => settings.is_asking(),
            _ => false,
        }
    }

    fn toggle_sound(&mut self) {
        let other = self.context.store.settings.chosen(Choice::Sound) + 1;
        self.context.store.change_settings(|settings| settings.choose(Choice::Sound, other));
        // Muted, this is not heard; otherwise it shows that sound is back.
        let is_on_title = matches!(self.screens.last(), Some(Screen::Title(_)));
        self.context
            .cues
            .extend([Cue::Hush, Cue::Play(if is_on_title { Sound::Tune } else { Sound::PickUp })]);
    }

    fn dismiss_notice(&mut self) {
        self.context.store.notices.remove(0);
        self.notice_age = 0;
    }
}
