//! What every screen is handed: the player's data, their language, and a line to the speaker.

use std::fmt::Display;
use std::time::SystemTime;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::common::console::Area;
use crate::common::console::key::Key;
use crate::common::lang::{Lang, Text};
use crate::common::settings::Speed;
use crate::common::settings::keys::{self, Command};
use crate::common::sound::{Cue, Sound};
use crate::maze::rules::header::Header;
use crate::maze::rules::round::{Event, Outcome};
use crate::maze::rules::stage::STEPS_PER_SECOND;
use crate::maze::saves::Store;
use crate::maze::text::{menus, rounds};

pub struct Context {
    pub store: Store,
    pub window: Area,
    /// Sounds asked for since the loop last looked.
    pub cues: Vec<Cue>,
    /// For decoration and fresh seeds, never for the rules.
    pub rng: Xoshiro256PlusPlus,
    /// From `--seed`.
    pub endless_seed: Option<u64>,
    system_lang: Lang,
}

impl Context {
    pub fn new(store: Store, system_lang: Lang, seed: u64) -> Context {
        let (window, rng) = (Area::sized(80, 24), Xoshiro256PlusPlus::seed_from_u64(seed));
        Context { store, window, cues: Vec::new(), rng, endless_seed: None, system_lang }
    }

    /// The 80×24 in the middle of the window that most screens are laid out on.
    pub fn page(&self) -> Area {
        self.window.middle(80, 24)
    }

    pub fn lang(&self) -> Lang {
        self.store.settings.language().unwrap_or(self.system_lang)
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.lang().say(text)
    }

    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        self.lang().fill(text, values)
    }

    /// Steps as the timer counts them: `12.3 s`.
    pub fn seconds(&self, steps: impl Into<u64>) -> String {
        let (steps, per_second) = (steps.into(), u64::from(STEPS_PER_SECOND));
        self.fill(rounds::SECONDS, &[&(steps / per_second), &(steps % per_second)])
    }

    pub fn speed_name(&self, speed: Speed) -> &'static str {
        self.say(menus::SPEEDS[speed.index()])
    }

    /// The key for a command, as it is written on the keyboard.
    pub fn key_name(&self, command: impl Into<Command>) -> String {
        let name = match self.store.settings.keys.key(command.into()) {
            Key::Left => "←",
            Key::Right => "→",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Char(' ') => "Space",
            Key::Backspace => "Bksp",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Char(letter) => return letter.to_ascii_uppercase().into(),
            other => return keys::name_of(other).unwrap_or_default().to_uppercase(),
        };
        name.into()
    }

    /// A stage may be written in one language only.
    fn either<'a, T: PartialEq + Default>(&self, english: &'a T, korean: &'a T) -> &'a T {
        let (own, other) =
            if self.lang() == Lang::Korean { (korean, english) } else { (english, korean) };
        if *own == T::default() { other } else { own }
    }

    pub fn stage_name<'a>(&self, header: &'a Header) -> &'a str {
        match self.either(&header.name, &header.name_ko).as_str() {
            "" => self.say(rounds::UNTITLED),
            name => name,
        }
    }

    pub fn story(&self, header: &Header) -> String {
        self.either(&header.story, &header.story_ko).join("\n")
    }

    /// Sounds what the rules reported.
    pub fn hear(&mut self, event: Option<Event>) {
        self.cues.push(Cue::Play(match event {
            Some(Event::Turned { .. }) => Sound::Turn,
            Some(Event::Landed) => Sound::Land,
            Some(Event::BombTaken) => Sound::PickUp,
            Some(Event::WallBroken) => Sound::Bomb,
            Some(Event::Froze) => Sound::Freeze,
            Some(Event::Ended(Outcome::Cleared)) => Sound::Clear,
            Some(Event::Ended(_)) => Sound::Hit,
            _ => return,
        }));
    }
}

/// The date in UTC: `2026-12-25`.
pub fn today() -> String {
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    humantime::format_rfc3339_seconds(now).to_string().chars().take_while(|&c| c != 'T').collect()
}
