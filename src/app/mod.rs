//! The stack of screens, and what holds over all of them: help, the mute key and notices.

mod copying;
mod guest;
mod input;
#[cfg(test)]
mod input_tests;
mod more_games;
mod other_window;
pub mod router;

use copying::Copied;
use router::{Layer, Router};

use std::sync::Arc;

use crate::common::console::key::{Key, MouseAct};
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Effect, Next, Pointing, Typing, Wants};
use crate::common::settings::Switch;
use crate::common::settings::keys::MUTE;
use crate::common::sound::CHIME;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::fresh_press::FreshPress;
use crate::common::ui::help::Help;
use crate::common::ui::notice::{is_too_small, notice, tell};
use crate::maze::saves::Saves;
use crate::maze::saves::parcel::Parcel;
use crate::maze::screens::place::Place;
use crate::maze::screens::share::{COPY, copy};

/// A notice can be waved away after the first of these ticks, and goes by itself at the second.
const NOTICE_TICKS: (u16, u16) = (80, 600);
const TOAST_TICKS: u16 = 320;

pub struct App {
    pub host: Host,
    pub router: Router,
    /// The game ends when there is nothing in view.
    pub in_view: Option<Layer>,
    beneath: Vec<Waiting>,
    /// The page of help that is open.
    help_page: Option<usize>,
    notice_age: u16,
    /// Whether this window's progress is to replace another's, while that is being asked.
    keeps_own: Option<Dialog<bool>>,
    /// It was started by its own subcommand, with no title beneath it.
    is_side_game_alone: bool,
    /// Words over the screen, and the ticks that they have left. A key takes them away sooner.
    toast: Option<(String, u16)>,
    /// What C last copied, while its toast offers a file.
    pub copied: Option<Copied>,
    /// Those of the last frame.
    pub hotspots: Vec<(Area, Key)>,
    pub fresh_press: FreshPress,
    /// What the screen was last seen to be deciding.
    decision: Option<u32>,
    /// Why the game will end with the status for bad input, unless a screen puts it right.
    pub refusal: Option<String>,
    /// Printed on the restored terminal, once the game has ended.
    pub exit_messages: Vec<String>,
}

enum Waiting {
    Built(Layer),
    Unbuilt(Box<Place>),
}

impl App {
    /// The last place is the one in view.
    pub fn new(mut host: Host, places: Vec<Place>, endless_seed: Option<u64>) -> App {
        let router = Router { saves: Saves::open(&mut host.home), endless_seed };
        let toast = match places.last() {
            Some(Place::Announced(words, _)) => Some((words.clone(), TOAST_TICKS)),
            _ => None,
        };
        let is_side_game_alone = matches!(places.first(), Some(Place::Guest(_)));
        let beneath = places.into_iter().map(Box::new).map(Waiting::Unbuilt).collect();
        let mut app = App {
            host,
            router,
            in_view: None,
            beneath,
            help_page: None,
            notice_age: 0,
            keeps_own: None,
            is_side_game_alone,
            toast,
            copied: None,
            hotspots: Vec::new(),
            fresh_press: FreshPress::default(),
            decision: None,
            refusal: None,
            exit_messages: Vec::new(),
        };
        app.uncover();
        app.wants().tune.into_iter().for_each(|tune| app.host.sounds.play(tune));
        app
    }

    pub fn go(&mut self, next: Next<Place>) {
        self.follow(next);
        self.notice_other_window();
    }

    fn follow(&mut self, next: Next<Place>) {
        let (to, waiting) = match next {
            Next::Stay => return,
            Next::With(effect, next) => {
                self.follow(*next);
                return self.apply(effect);
            }
            Next::Back => return self.uncover(),
            Next::Become(to) => (to, None),
            Next::Open(to) => (to, self.in_view.take().map(Waiting::Built)),
            Next::Visit { to, back } => (to, Some(Waiting::Unbuilt(Box::new(back)))),
        };
        if let Some(waiting) = waiting {
            // The tune belongs to the screen that is being covered.
            self.host.sounds.hush();
            self.beneath.push(waiting);
        }
        let layer = self.router.arrive(to, &mut self.host);
        self.show(Some(layer));
    }

    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Toast(words) => self.toast = Some((words, TOAST_TICKS)),
            Effect::Copy { name, text } => self.copied = Some(Copied::new(name, text)),
            Effect::PrintOnExit(words) if self.exit_messages.contains(&words) => {}
            Effect::PrintOnExit(words) => self.exit_messages.push(words),
            Effect::AcceptInput => self.refusal = None,
        }
    }

    fn show(&mut self, layer: Option<Layer>) {
        self.in_view = layer;
        self.hotspots.clear();
        self.fresh_press.screen_changed();
        if let Some(Layer::Screen(screen)) = &self.in_view {
            screen.arrival_effect().into_iter().for_each(|effect| self.apply(effect));
        }
    }

    fn uncover(&mut self) {
        let layer = self.beneath.pop().map(|waiting| match waiting {
            Waiting::Built(layer) => layer,
            Waiting::Unbuilt(place) => self.router.arrive(*place, &mut self.host),
        });
        self.show(layer);
    }

    pub fn wants(&self) -> Wants {
        match &self.in_view {
            _ if self.is_covered() => Wants::NOTHING.deciding_if(self.keeps_own.is_some()),
            Some(Layer::Round(play)) => play.wants(self.host.settings.speed),
            Some(Layer::Screen(screen)) => screen.wants(),
            None => Wants::NOTHING,
        }
    }

    pub fn help(&self) -> Option<Help> {
        self.in_view.as_ref().map(|layer| match layer {
            Layer::Round(play) => play.help(self.host.lang(), &self.host.settings),
            Layer::Screen(screen) => screen.help(&self.host.settings),
        })
    }

    /// No time passes for a screen that cannot be seen.
    pub fn is_covered(&self) -> bool {
        self.help_page.is_some() || self.keeps_own.is_some() || is_too_small(self.host.window)
    }

    pub fn resize(&mut self, window: Area) {
        self.host.window = window;
        if is_too_small(window) {
            self.fresh_press.other_key();
            self.interrupt();
        }
    }

    /// The player has been taken away from the game.
    pub fn interrupt(&mut self) {
        match &mut self.in_view {
            Some(Layer::Round(play)) => play.interrupt(),
            // No tick will pass in which it could keep its work.
            Some(Layer::Screen(screen)) => screen.autosave(&mut self.host),
            None => {}
        }
        self.notice_other_window();
    }

    /// The game may be about to end without the player's asking. Gives the work that could be
    /// stored nowhere.
    pub fn autosave(&mut self) -> Vec<String> {
        let mut unsaved = self.autosave_screens();
        let words = self.host.lang().say(other_window::LEFT_UNASKED);
        unsaved.extend(self.host.home.asking_about().map(|_| words.into()));
        unsaved
    }

    fn autosave_screens(&mut self) -> Vec<String> {
        let beneath = self.beneath.iter_mut().filter_map(|waiting| match waiting {
            Waiting::Built(layer) => Some(layer),
            Waiting::Unbuilt(_) => None,
        });
        let mut unsaved = Vec::new();
        for layer in beneath.chain(&mut self.in_view) {
            if let Layer::Screen(screen) = layer {
                screen.autosave(&mut self.host);
                unsaved.extend(screen.unsaved_text());
            }
        }
        unsaved
    }

    /// Acts on a key that means the same on every screen. Says whether the screen is to go without it.
    pub fn takes_key(&mut self, key: Key) -> bool {
        let wants = self.wants();
        if let Key::Mouse(mouse) = key {
            return wants.mouse == Pointing::No
                || (mouse.act == MouseAct::Hover && wants.mouse != Pointing::Hover);
        }
        if is_too_small(self.host.window) || self.answers_other_window(key) {
            return true;
        }
        if let Key::Item(_) = key {
            return false;
        }
        self.toast = None;
        if self.saves_copied_text(key) {
            return true;
        }
        if self.notice_age >= NOTICE_TICKS.0 {
            self.dismiss_notice();
        }
        let struck = self.host.settings.keys.struck(key);
        let is_bound = matches!(self.in_view, Some(Layer::Round(_)))
            && self.host.settings.keys.is_bound(struck);
        match (struck, wants.typing) {
            (MUTE, Typing::No) => self.toggle_sound(),
            _ if self.help_page.is_some() => self.turn_help_page(key),
            (Key::F1, _) | (Key::Char('?'), Typing::No) if !is_bound => {
                self.interrupt();
                self.help_page = Some(0);
            }
            (COPY, _) if !is_bound && self.copies_round() => {}
            _ => return false,
        }
        true
    }

    fn copies_round(&mut self) -> bool {
        let Some(Layer::Round(play)) = &self.in_view else { return false };
        self.go(copy(&Parcel::Stage(Arc::clone(&play.scene.stage))));
        true
    }

    pub fn age_notice(&mut self) {
        self.toast =
            self.toast.take().and_then(|(words, ticks)| Some((words, ticks.checked_sub(1)?)));
        self.copied.take_if(|copied| copied.is_sent && self.toast.is_none());
        self.notice_age += u16::from(!self.host.home.notices.is_empty() && !self.is_covered());
        if self.notice_age >= NOTICE_TICKS.1 {
            self.dismiss_notice();
        }
    }

    /// Draws what lies over the screen.
    pub fn draw_over(&self, console: &mut Console) {
        if let Some((words, _)) = &self.toast {
            tell(console, Color::Cyan, words);
        } else if let Some(first) = self.host.home.notices.first() {
            notice(console, first);
        }
        if let Some((page, help)) = self.help_page.and_then(|page| Some((page, self.help()?))) {
            help.draw(console, page);
        }
        self.keeps_own.iter().for_each(|dialog| dialog.draw(console, console.window()));
    }

    fn turn_help_page(&mut self, key: Key) {
        let pages = self.help().map_or(0, |help| help.pages(self.host.window, self.host.lang()));
        self.help_page =
            self.help_page.map(|page| page + 1).filter(|&page| page < pages && key != Key::Esc);
    }

    fn toggle_sound(&mut self) {
        let sound = if self.host.settings.has_sound() { Switch::Off } else { Switch::On };
        self.host.change_settings(|settings| settings.sound = sound);
        // Muted, this is not heard; otherwise it shows that sound is back.
        let tune = self.wants().tune;
        self.host.sounds.hush();
        self.host.sounds.play(tune.unwrap_or(CHIME));
    }

    fn dismiss_notice(&mut self) {
        self.host.home.notices.remove(0);
        self.notice_age = 0;
    }
}
