//! Only what the player meant is a key.

use std::mem;

use super::App;
use super::router::Layer;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::screen::Typing;
use crate::common::text::key_value::printable;
use crate::maze::rules::player::Action;
use crate::maze::screens::play::Phase;

/// No line of text is longer.
const MOST_TYPED: usize = 1000;

impl App {
    /// None for a press that was meant for the last screen, and several for a click on a menu or
    /// for a Korean syllable.
    pub fn keys_meant(&mut self, typed: Key) -> Vec<Key> {
        match typed {
            _ if self.is_stale(typed) => Vec::new(),
            Key::Mouse(mouse) => self.mouse_keys(mouse),
            Key::Wheel { is_up } => {
                let has_menu = self.hotspots.iter().any(|(_, key)| matches!(key, Key::Item(_)));
                Vec::from_iter(has_menu.then_some(if is_up { Key::Up } else { Key::Down }))
            }
            _ => self.typed_keys(typed),
        }
    }

    fn is_stale(&mut self, typed: Key) -> bool {
        let decision = self.wants().decision;
        if mem::replace(&mut self.decision, decision) != decision {
            self.fresh_press.screen_changed();
        }
        match typed.plain() {
            Key::Enter | Key::Char(' ') => self.fresh_press.is_stale(decision.is_some(), false),
            Key::Mouse(Mouse { act: MouseAct::Press, .. }) => {
                self.fresh_press.is_stale(decision.is_some(), true)
            }
            Key::Mouse(_) => false,
            _ => {
                self.fresh_press.other_key();
                false
            }
        }
    }

    fn mouse_keys(&self, mouse: Mouse) -> Vec<Key> {
        let hotspot = self.hotspots.iter().rfind(|(area, _)| area.contains(mouse.x, mouse.y));
        match (hotspot.map(|&(_, key)| key), mouse.act, mouse.is_right_button) {
            (Some(item @ Key::Item(_)), MouseAct::Hover, _) => vec![item],
            (Some(item @ Key::Item(_)), MouseAct::Press, false) => vec![item, Key::Enter],
            (Some(key), MouseAct::Press, false) => vec![key],
            _ => vec![Key::Mouse(mouse)],
        }
    }

    fn typed_keys(&mut self, typed: Key) -> Vec<Key> {
        let (keys, held_keys) = (self.host.settings.keys, &mut self.host.held_keys);
        if matches!(&self.in_view, Some(Layer::Round(play)) if matches!(play.phase, Phase::Running))
        {
            held_keys.stop_ignoring();
        }
        if self.wants().typing != Typing::No {
            return vec![typed];
        }
        let mut meant = if keys.is_bound(typed) { vec![typed] } else { typed.taken_apart() };
        let is_game_key = |key| keys.command::<Action>(key).is_some();
        meant.retain(|&key| !(is_game_key(key) && self.host.held_keys.is_held(key)));
        meant
    }

    /// In a line of text a paste is typed, as one line. It is never keys.
    pub fn paste(&mut self, text: &str) {
        if self.wants().takes_paste
            && let Some(Layer::Screen(screen)) = &mut self.in_view
        {
            self.toast = None;
            let next = screen.paste(text, &mut self.host);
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
