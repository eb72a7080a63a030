//! The story in play: moves are made, and events become words and sounds.

mod input;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::hint::Hints;
use super::log::Log;
use super::look::{Cursor, Trip};
use super::map::Viewport;
use super::script::{self, Backdrop};
use super::{pause, sounds};
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::menu::Menu;
use crate::common::ui::reader::Reader;
use crate::side::hyeseo::rules::event::{Action, Event};
use crate::side::hyeseo::rules::game::{Game, act};
use crate::side::hyeseo::rules::grid::Dir;
use crate::side::hyeseo::rules::haunt::Haunt;
use crate::side::hyeseo::rules::scene::Scene;
use crate::side::hyeseo::rules::story::Told;
use crate::side::hyeseo::saves::{Progress, Walking};
use crate::side::hyeseo::text::news;

const FLICKER_TICKS: u8 = 16;
/// When a fight begins, the arrow that was being held is ignored until it stops repeating.
const STARTLE_TICKS: u8 = 6;
const REPEAT_TICKS: u8 = 4;

pub struct Play {
    /// The status page spends its points, and the journal chooses the aim.
    game: Rc<RefCell<Game>>,
    pub chosen_aim: Rc<Cell<Option<&'static Scene>>>,
    pub save: SaveFile<Progress>,
    /// It is saved on the next tick, so that no key waits for the disk.
    is_unsaved: bool,
    pub reader: Reader<Backdrop>,
    /// The scenes in the reader, which are told again if the game is left before they are read.
    unread: Told,
    /// No key has come since a scene ended, so a Space may still be meant for that.
    has_just_read: bool,
    pub overlay: Overlay,
    pub log: Log,
    pub hints: Hints,
    pub prefers_small_map: bool,
    /// As the map was last drawn.
    pub viewport: Cell<Option<Viewport>>,
    pub is_flame_low: bool,
    /// Which of the fight's illnesses she last aimed at.
    aimed_at: Option<usize>,
    trip: Option<Trip>,
    /// The keypad has walked her here. It goes on walking in a fight, where it would cast by surprise.
    is_on_the_keypad: bool,
    has_explained_hjkl: bool,
    heading: Dir,
    startled: u8,
    flicker_ticks: u8,
}

pub enum Overlay {
    None,
    Look(Cursor),
    Question(Dialog<bool>),
    Pause(Menu),
}

impl Play {
    /// A game that has just begun, or begun a floor again.
    pub fn new(game: Game, events: &[Event], save: SaveFile<Progress>, host: &mut Host) -> Play {
        let mut play = Play::resume(game, save, host);
        (play.reader, play.unread) = Default::default();
        play.report(events, host);
        play.autosave(host);
        play
    }

    /// The saved game, with the scenes that were left unread.
    pub fn resume(game: Game, save: SaveFile<Progress>, host: &mut Host) -> Play {
        host.sounds.hush();
        let (unread, lang) = (save.unread, host.lang());
        Play {
            game: Rc::new(RefCell::new(game)),
            chosen_aim: Rc::default(),
            save,
            is_unsaved: false,
            reader: Reader::new(unread.scenes().flat_map(|scene| script::scene(scene, lang))),
            unread,
            has_just_read: false,
            overlay: Overlay::None,
            log: Log::default(),
            hints: Hints::default(),
            prefers_small_map: false,
            viewport: Cell::default(),
            is_flame_low: false,
            aimed_at: None,
            trip: None,
            is_on_the_keypad: false,
            has_explained_hjkl: false,
            heading: Dir::North,
            startled: 0,
            flicker_ticks: FLICKER_TICKS,
        }
    }

    pub fn walking(&self) -> Walking {
        if self.is_on_the_keypad { Walking::Keypad } else { self.save.walking }
    }

    /// What a spell would go to: the one that she last aimed at while it is in reach, or else the
    /// nearest.
    pub fn target(&self, game: &Game) -> Option<(usize, Haunt)> {
        game.haunts().iter().copied().enumerate().min_by_key(|&(index, haunt)| {
            (!game.reaches(&haunt), Some(index) != self.aimed_at, haunt.at.gap(game.layout.her))
        })
    }

    fn make(&mut self, action: Action, host: &mut Host) {
        if let Action::Step(dir) = action {
            self.heading = dir;
        }
        let events = act(&mut self.game.borrow_mut(), action);
        if let Some(question) = pause::question(&self.game.borrow(), host.lang()) {
            self.overlay = Overlay::Question(question);
        }
        self.report(&events, host);
    }

    fn report(&mut self, events: &[Event], host: &mut Host) {
        let lang = host.lang();
        self.log.report(events, &self.game.borrow(), lang);
        sounds::of(events).into_iter().for_each(|sound| host.sounds.play(sound));
        for &event in events {
            match event {
                Event::Told(scene) => {
                    self.reader.extend(script::scene(scene, lang));
                    self.unread.add(scene.id);
                    self.is_unsaved = true;
                }
                Event::Woke { scene, is_first_time } => {
                    let opening = scene.encounter().filter(|_| is_first_time).into_iter();
                    self.reader.extend(opening.flat_map(|it| script::meeting(it, lang)));
                    (self.startled, self.aimed_at) = (STARTLE_TICKS, None);
                    self.hints = Hints::default();
                }
                Event::Fell { items, loses_point } => {
                    let words = news::fall(lang, self.game.borrow().is_gentle, items, loses_point);
                    self.reader.extend([script::line(&words, Backdrop::Black, lang)]);
                    // It is on disk before it is shown.
                    self.autosave(host);
                }
                Event::Cured(_) => self.aimed_at = None,
                Event::Arrived => self.viewport.set(None),
                Event::ShiftedCandle | Event::Worked(_) => {}
                _ => continue,
            }
            self.hints.forget_square();
        }
        if self.reader.is_finished() {
            self.unread = Told::default();
        }
    }

    fn take_a_step(&mut self, trip: Trip, host: &mut Host) {
        let Some(action) = trip.next_move(&self.game.borrow()) else {
            return self.log.remark(host.lang().say(news::NO_WAY).into());
        };
        let before = self.game.borrow().layout.her;
        self.make(action, host);
        let game = self.game.borrow();
        let goes_on = ![before, trip.goal].contains(&game.layout.her) && game.fight.is_none();
        self.trip = goes_on.then_some(trip);
    }
}
