//! What the loop lends a screen for a key or a tick. A screen hands its own functions the part
//! that each uses.

use super::console::glyphs::Glyphs;
use super::console::held::HeldKeys;
use super::console::{Area, Console};
use super::dice::Dice;
use super::settings::Colors;
use super::settings::keys::Controls;
use super::settings::{Settings, store};
use super::sound::Sounds;
use super::storage::home::Home;
use super::text::lang::Lang;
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
    pub held_keys: HeldKeys,
    /// The terminal's character set has no Hangul and no symbols, whatever the settings say.
    pub is_ascii_only: bool,
    system_lang: Lang,
}

impl Host {
    pub fn new(mut home: Home, controls: Controls, system_lang: Lang, seed: u64) -> Host {
        Host {
            settings: store::load(&mut home, controls),
            home,
            sounds: Sounds::default(),
            dice: Dice::seeded(seed),
            window: Area::sized(80, 24),
            now: Moment::now,
            held_keys: HeldKeys::default(),
            is_ascii_only: false,
            system_lang,
        }
    }

    pub fn lang(&self) -> Lang {
        let wanted = self.settings.language.chosen().unwrap_or(self.system_lang);
        if self.is_ascii_only { Lang::English } else { wanted }
    }

    /// Blanks the console, and sets it up as the player has asked.
    pub fn start_frame(&self, console: &mut Console, measured: Glyphs) {
        let wanted = self.settings.glyphs.chosen().unwrap_or(measured);
        console.glyphs = if self.is_ascii_only { Glyphs::Ascii } else { wanted };
        console.has_color = self.settings.colors != Colors::None;
        console.lang = self.lang();
        console.clear(self.window);
    }

    /// Saves this change alone, so a flag never finds its way into the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        store::save(&mut self.home, self.settings.keys.controls, change);
    }
}
