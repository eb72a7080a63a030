//! The seam between the loop and a screen: it takes an event, and returns what should happen.

use super::console::Console;
use super::console::key::Key;
use super::host::Host;
use super::settings::Settings;
use super::sound::Sound;
use super::ui::help::Help;

/// `Place` is where a screen can send the player. In a side game that is just another screen.
pub trait Screen<Place = Page> {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place>;

    /// What should happen each time that it comes into view.
    fn arrival_effect(&self) -> Option<Effect> {
        None
    }

    /// Only for a screen that [wants](Wants::takes_paste) a paste whole.
    fn paste(&mut self, _text: &str, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    /// Every 25 ms, in bursts if the screen did not [want](Wants::tick) them sooner.
    fn tick(&mut self, host: &mut Host) -> Next<Place>;

    fn draw(&self, console: &mut Console, settings: &Settings);

    fn wants(&self) -> Wants;

    /// What `?` and F1 show. No tick passes meanwhile.
    fn help(&self, settings: &Settings) -> Help;

    /// The process may be about to end or stop without the player's asking.
    fn autosave(&mut self, host: &mut Host);

    /// Work that `autosave` could store nowhere. It is printed once the game has ended.
    fn unsaved_text(&self) -> Option<String> {
        None
    }
}

pub struct Page(pub Box<dyn Screen<Page>>);

/// Screens stand in one stack.
pub enum Next<Place = Page> {
    Stay,
    /// Takes this screen off the stack. Taking off the last ends the game.
    Back,
    Become(Place),
    /// Lays a screen on this one, which waits underneath.
    Open(Place),
    /// As `Open`, but this screen is built anew on return, because what it lists may have changed.
    Visit {
        to: Place,
        back: Place,
    },
    With(Effect, Box<Next<Place>>),
}

/// What a screen can ask of the program, besides another screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Words over the screen, for a few seconds or until a key.
    Toast(String),
    /// The player is told how it went, and offered a file with this name in place of the clipboard.
    Copy { name: String, text: String },
    /// Printed on the restored terminal, once the game has ended.
    PrintOnExit(String),
    /// The file that the command line refused has been put to use after all.
    AcceptInput,
}

impl<Place> Next<Place> {
    pub fn with(self, effect: Effect) -> Next<Place> {
        Next::With(effect, Box::new(self))
    }

    pub fn toast(words: impl Into<String>) -> Next<Place> {
        Next::Stay.with(Effect::Toast(words.into()))
    }

    pub fn map<Other>(self, convert: fn(Place) -> Other) -> Next<Other> {
        match self {
            Next::Stay => Next::Stay,
            Next::Back => Next::Back,
            Next::Become(to) => Next::Become(convert(to)),
            Next::Open(to) => Next::Open(convert(to)),
            Next::Visit { to, back } => Next::Visit { to: convert(to), back: convert(back) },
            Next::With(effect, next) => next.map(convert).with(effect),
        }
    }
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Page(Box::new(screen)))
    }

    pub fn replace(screen: impl Screen + 'static) -> Next {
        Next::Become(Page(Box::new(screen)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Wants {
    /// Ticks until the screen next changes by itself, if it will. The loop sleeps till then.
    pub tick: Option<u8>,
    pub mouse: Pointing,
    pub typing: Typing,
    /// Whether a paste goes to [`Screen::paste`].
    pub takes_paste: bool,
    /// Here Enter, Space or a click spends, chooses or cannot be undone, so it must be a fresh
    /// press. Another number is another question.
    pub decision: Option<u32>,
    /// Plays if the game starts here, and when sound is switched on.
    pub tune: Option<Sound>,
    /// A side game that cannot be drawn in less than 80×24 waits for that much room.
    pub needs_a_page: bool,
}

/// What a screen is sent as [`Key::Mouse`]. Menus and other hotspots have the mouse without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        takes_paste: false,
        decision: None,
        tune: None,
        needs_a_page: false,
    };

    pub fn tick_if(is_moving: bool) -> Wants {
        Wants { tick: is_moving.then_some(1), ..Wants::NOTHING }
    }

    pub fn deciding_if(self, is_deciding: bool) -> Wants {
        Wants { decision: is_deciding.then_some(0), ..self }
    }

    pub fn text_if(self, is_typing: bool) -> Wants {
        Wants { typing: if is_typing { Typing::Text } else { Typing::No }, ..self }
    }
}
