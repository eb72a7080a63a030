//! The seam between the loop and a screen. No method has a default, so a new screen does not
//! compile until it has answered each.

use super::console::Console;
use super::console::key::Key;
use super::host::Host;
use super::settings::Settings;
use super::sound::Sound;
use super::ui::help::Help;

/// `Place` is where a screen can send the player. A side game keeps its own pages, and has none.
pub trait Screen<Place = Nowhere> {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place>;

    /// Every 25 ms, in bursts if the screen did not [want](Wants::tick) them sooner.
    fn tick(&mut self, host: &mut Host) -> Next<Place>;

    fn draw(&self, console: &mut Console, settings: &Settings);

    fn wants(&self) -> Wants;

    /// What `?` and F1 show. No tick passes meanwhile.
    fn help(&self, settings: &Settings) -> Help;

    /// The process may be about to end or stop without the player's asking.
    fn autosave(&mut self, host: &mut Host);
}

pub enum Nowhere {}

/// Screens stand in a pile.
pub enum Next<Place = Nowhere> {
    Stay,
    /// Takes this screen off the pile. Taking off the last ends the game.
    Back,
    Become(Place),
    /// Lays a screen on this one, which waits underneath.
    Open(Place),
    /// As `Open`, but this screen is built anew on return, because what it lists may have changed.
    Visit {
        to: Place,
        back: Place,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Wants {
    /// Ticks until the screen next changes by itself, if it will. The loop sleeps till then.
    pub tick: Option<u8>,
    pub mouse: Pointing,
    pub typing: Typing,
    /// Whether a paste is sent as [`Key::Paste`].
    pub takes_mazes: bool,
    /// Plays if the game starts here, and when sound is switched on.
    pub tune: Option<Sound>,
    /// A side game that cannot be drawn in less than 80×24 waits for that much room.
    pub needs_a_page: bool,
}

/// While the game has the mouse the player cannot select text, so few screens ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    No,
    /// Presses, drags and releases.
    Clicks,
    Hover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// M mutes and `?` helps.
    No,
    /// Every character is the screen's, and a paste is typed.
    Text,
    /// Every character is the screen's, and a paste is ignored.
    OneKey,
}

impl Wants {
    pub const NOTHING: Wants = Wants {
        tick: None,
        mouse: Pointing::No,
        typing: Typing::No,
        takes_mazes: false,
        tune: None,
        needs_a_page: false,
    };

    pub fn tick_if(is_moving: bool) -> Wants {
        Wants { tick: is_moving.then_some(1), ..Wants::NOTHING }
    }

    pub fn text_if(self, is_typing: bool) -> Wants {
        Wants { typing: if is_typing { Typing::Text } else { Typing::No }, ..self }
    }
}
