//! Only what the player meant is a key.

use super::App;
use super::router::Layer;
use crate::common::console::key::Key;
use crate::common::screen::Typing;
use crate::common::text::key_value::printable;
use crate::maze::screens::controls;
use crate::maze::screens::play::Phase;

/// No line of text is longer.
const MOST_TYPED: usize = 1000;

impl App {
    /// None for a game key that is still held from the last life, and several for a syllable.
    pub fn keys_meant(&mut self, typed: Key) -> Vec<Key> {
        let (keys, held_keys) = (self.host.settings.keys, &mut self.host.held_keys);
        if matches!(&self.in_view, Some(Layer::Round(play)) if matches!(play.phase, Phase::Running))
        {
            held_keys.relax();
        }
        if self.wants().typing != Typing::No {
            return vec![typed];
        }
        let mut meant =
            if keys.holder(typed).is_some() { vec![typed] } else { typed.taken_apart() };
        let is_game_key = |key| keys.command(key).and_then(controls::action).is_some();
        meant.retain(|&key| !(is_game_key(key) && self.host.held_keys.is_held(key)));
        meant
    }

    /// In a line of text a paste is typed, as one line. It is never keys.
    pub fn paste(&mut self, text: &str) {
        if self.wants().takes_mazes
            && let Some(Layer::Screen(screen)) = &mut self.in_view
        {
            (self.host.pasted, self.host.toast) = (text.into(), None);
            let next = screen.key(Key::Paste, &mut self.host);
            return self.go(next);
        }
        let start: String = text.trim().chars().take(MOST_TYPED).collect();
        for character in printable(&start).chars() {
            let is_typing = self.wants().typing == Typing::Text;
            let Some(Layer::Screen(screen)) = self.in_view.as_mut().filter(|_| is_typing) else {
                return;
            };
            let next = screen.key(Key::Char(character), &mut self.host);
            self.go(next);
        }
    }
}
