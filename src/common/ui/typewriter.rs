//! How much of a text has been typed out, at the player's `text-speed`.

use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::settings::TextSpeed;

/// A new one has typed nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Typewriter {
    strokes: usize,
}

impl Typewriter {
    pub const FINISHED: Typewriter = Typewriter { strokes: usize::MAX };

    pub fn tick(&mut self, speed: TextSpeed) {
        self.strokes = self.strokes.saturating_add(speed.letters_a_tick());
    }

    /// How many of the text's characters are typed. A syllable of Korean says about as much as two
    /// letters of English, and takes as long.
    pub fn typed(self, text: &str) -> usize {
        let mut strokes = 0;
        let is_typed = |glyph: &char| {
            strokes += if ('가'..='힣').contains(glyph) { 2 } else { 1 };
            strokes <= self.strokes
        };
        text.chars().take_while(is_typed).count()
    }

    pub fn is_typing(self, text: &str) -> bool {
        self.typed(text) < text.chars().count()
    }

    pub fn draw(self, console: &mut Console, area: Area, color: Color, text: &str) {
        speak_c(console, area, color, text, self.typed(text));
    }
}
