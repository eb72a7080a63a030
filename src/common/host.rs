//! What the loop lends a screen for a key or a tick. A screen hands its own functions the part
//! that each uses.

use super::console::glyphs::Glyphs;
use super::console::{Area, Console};
use super::dice::Dice;
use super::home::Home;
use super::lang::Lang;
use super::settings::Colors;
use super::settings::{Settings, store};
use super::sound::Sounds;
use super::utc::Moment;

pub struct Host {
    /// As they stand for this sitting, flags included.
    pub settings: Settings,
    pub home: Home,
    pub sounds: Sounds,
    /// For decoration and fresh seeds, never for the rules.
    pub dice: Dice,
    pub window: Area,
    pub now: fn() -> Moment,
    /// Text that waits to go to the terminal's clipboard.
    pub copied: Option<String>,
    /// Printed on the restored terminal, once the game has ended.
    pub parting_words: Vec<String>,
    system_lang: Lang,
}

impl Host {
    pub fn new(mut home: Home, system_lang: Lang, seed: u64) -> Host {
        Host {
            settings: store::load(&mut home),
            home,
            sounds: Sounds::default(),
            dice: Dice::seeded(seed),
            window: Area::sized(80, 24),
            now: Moment::now,
            copied: None,
            parting_words: Vec::new(),
            system_lang,
        }
    }

    pub fn lang(&self) -> Lang {
        self.settings.language.chosen().unwrap_or(self.system_lang)
    }

    /// Blanks the console, and sets it up as the player has asked.
    pub fn start_frame(&self, console: &mut Console, measured: Glyphs) {
        console.glyphs = self.settings.glyphs.chosen().unwrap_or(measured);
        console.has_color = self.settings.colors != Colors::None;
        console.lang = self.lang();
        console.clear(self.window);
    }

    /// Saves this change alone, so a flag never finds its way into the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        store::save(&mut self.home, change);
    }
}
