//! The story in play: keys become moves, and events become words and sounds.

use super::hint::Hint;
use super::log::Log;
use super::look::{Look, Order, Trip, direction};
use super::talk::Talk;
use super::{journal, sounds, status};
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::menu::Menu;
use crate::side::hyeseo::rules::game::{Action, Event, Game, act, cheat};
use crate::side::hyeseo::rules::grid::{Dir, Pos};
use crate::side::hyeseo::rules::hero::Item;
use crate::side::hyeseo::rules::illness::{Haunt, Spell};
use crate::side::hyeseo::rules::layout::{Candle, Layout};
use crate::side::hyeseo::rules::story::{Then, Told};
use crate::side::hyeseo::text::news;

const FLICKER_TICKS: u8 = 16;
/// When an illness wakes, the arrow that was being held is ignored until it stops repeating.
const STARTLE_TICKS: u8 = 6;
const REPEAT_TICKS: u8 = 4;

pub struct Play {
    pub game: Game,
    pub talk: Talk,
    /// The scenes in the talk, which are told again if the game is left before they are read.
    pub unread: Told,
    pub overlay: Overlay,
    pub log: Log,
    pub hint: Hint,
    pub is_flame_low: bool,
    /// It is saved on the next tick, so that no key waits for the disk.
    pub is_unsaved: bool,
    /// The home of the illness that she last aimed at.
    aimed_at: Option<Pos>,
    trip: Option<Trip>,
    heading: Dir,
    startled: u8,
    flicker_ticks: u8,
}

pub enum Overlay {
    None,
    Look(Look),
    Journal(usize),
    Status(Menu),
    Question(Menu),
    Pause(Menu),
}

impl Play {
    pub fn new(game: Game, events: &[Event], host: &mut Host) -> Play {
        let mut play = Play {
            game,
            talk: Talk::default(),
            unread: Told::default(),
            overlay: Overlay::None,
            log: Log::default(),
            hint: Hint::None,
            is_flame_low: false,
            is_unsaved: false,
            aimed_at: None,
            trip: None,
            heading: Dir::North,
            startled: 0,
            flicker_ticks: FLICKER_TICKS,
        };
        play.report(events, host);
        play
    }

    /// What a spell would go to: the one that she last aimed at while it is in reach, or else the
    /// nearest. With none in reach, the nearest that is awake.
    pub fn target(&self) -> Option<&Haunt> {
        let Game { haunts, layout, .. } = &self.game;
        let in_view = haunts.iter().filter(|haunt| haunt.is_awake() || self.game.reaches(haunt.at));
        in_view.min_by_key(|it| {
            (!self.game.reaches(it.at), Some(it.home) != self.aimed_at, it.at.gap(layout.her))
        })
    }

    /// Says whether the player is leaving for the title.
    pub fn key(&mut self, key: Key, host: &mut Host) -> bool {
        self.trip = None;
        let is_closing = key == Key::Esc;
        match &mut self.overlay {
            _ if key == CHEAT => {
                (self.talk, self.overlay) = (Talk::default(), Overlay::None);
                let events = cheat(&mut self.game);
                self.report(&events, host);
            }
            Overlay::Pause(menu) => match menu.steer(key, 2) {
                Some(1) => return true,
                chosen if chosen.is_some() || is_closing => self.overlay = Overlay::None,
                _ => {}
            },
            Overlay::None if is_closing => {
                (self.overlay, self.is_unsaved) = (Overlay::Pause(Menu::default()), true);
            }
            _ if self.talk.is_open() => {
                self.talk.key(key);
                if !self.talk.is_open() {
                    (self.unread, self.is_unsaved) = (Told::default(), true);
                }
            }
            Overlay::None => self.command(key, host),
            Overlay::Question(menu) => {
                let answer = menu.steer(key, 2);
                if answer.is_some() || is_closing {
                    self.overlay = Overlay::None;
                }
                if answer == Some(0) {
                    self.make(Action::Agree, host);
                }
            }
            Overlay::Look(look) => match look.key(key, &self.game) {
                Order::Stay => {}
                Order::Close => self.overlay = Overlay::None,
                Order::Go(goal) => {
                    (self.overlay, self.trip) = (Overlay::None, Some(Trip { goal, fetches: false }))
                }
            },
            Overlay::Journal(_) if is_closing || key == Key::Char('j') => {
                self.overlay = Overlay::None
            }
            Overlay::Journal(first) => journal::scroll(first, key, &self.game),
            Overlay::Status(_) if is_closing || key == Key::Char('c') => {
                self.overlay = Overlay::None
            }
            Overlay::Status(menu) => {
                if let Some(attribute) = status::choose(menu, key) {
                    self.make(Action::Spend(attribute), host);
                }
            }
        }
        false
    }

    fn command(&mut self, key: Key, host: &mut Host) {
        let Layout { her, candle, .. } = self.game.layout;
        match (key, candle) {
            (Key::Char(' '), Candle::At(goal)) if her.gap(goal) > 1 => {
                self.trip = Some(Trip { goal, fetches: true })
            }
            (Key::Char(' '), _) => self.make(Action::Candle, host),
            (Key::Char('z' | '.'), _) => self.make(Action::Wait, host),
            (Key::Char(digit @ '1'..='4'), _) => {
                let spell = Spell::ALL[digit as usize - '1' as usize];
                self.make(Action::Cast(spell, self.target().map_or(her, |haunt| haunt.at)), host);
            }
            (Key::Char(digit @ '5'..='7'), _) => {
                self.make(Action::Use(Item::ALL[digit as usize - '5' as usize]), host)
            }
            (Key::Tab, _) if self.game.is_fighting() => self.aim_at_next(),
            (Key::Tab | Key::Char('l'), _) => {
                let mut look = Look::at(self.hint.square().unwrap_or(her));
                if key == Key::Tab && look.at == her {
                    look.key(key, &self.game);
                }
                self.overlay = Overlay::Look(look);
            }
            (Key::Char('j'), _) => self.overlay = Overlay::Journal(0),
            (Key::Char('c'), _) => self.overlay = Overlay::Status(Menu::default()),
            (Key::Char('h'), _) => self.hint = Hint::ask(&self.game),
            _ => match direction(key) {
                Some(dir) if self.startled > 0 && self.heading == dir => {
                    self.startled = self.startled.max(REPEAT_TICKS)
                }
                Some(dir) => {
                    self.heading = dir;
                    self.make(Action::Step(dir), host);
                }
                None => {}
            },
        }
    }

    fn aim_at_next(&mut self) {
        let now = self.target().map(|haunt| haunt.home);
        let homes = self.game.haunts.iter().filter(|it| self.game.reaches(it.at)).map(|it| it.home);
        self.aimed_at = homes.clone().skip_while(|&home| Some(home) != now).chain(homes).nth(1);
    }

    pub fn tick(&mut self, host: &mut Host) {
        self.talk.tick();
        self.log.tick();
        self.startled = self.startled.saturating_sub(1);
        self.flicker_ticks -= 1;
        if self.flicker_ticks == 0 {
            (self.flicker_ticks, self.is_flame_low) = (FLICKER_TICKS, host.dice.one_in(3));
        }
        if let Some(words) = self.hint.poll() {
            self.log.remark(words, host.lang());
        }
        let Some(trip) = self.trip.take() else { return };
        let Some(action) = trip.next_move(&self.game) else {
            return self.log.remark(news::NO_WAY, host.lang());
        };
        let before = self.game.layout.her;
        self.make(action, host);
        let goes_on =
            ![before, trip.goal].contains(&self.game.layout.her) && !self.game.is_fighting();
        self.trip = goes_on.then_some(trip);
    }

    pub fn wants(&self) -> Wants {
        let is_busy = self.talk.is_typing()
            || self.trip.is_some()
            || self.hint.is_coming()
            || self.is_unsaved
            || self.startled > 0
            || !self.log.flashes.is_empty();
        Wants { tick: Some(if is_busy { 1 } else { self.flicker_ticks }), ..Wants::NOTHING }
    }

    fn make(&mut self, action: Action, host: &mut Host) {
        self.aimed_at = self.target().map(|haunt| haunt.home);
        let events = act(&mut self.game, action);
        if self.game.asking.is_some() {
            // Nothing final is agreed to by a stray Enter.
            self.overlay = Overlay::Question(Menu { selected: 1 });
        }
        self.report(&events, host);
    }

    fn report(&mut self, events: &[Event], host: &mut Host) {
        self.log.report(events, &self.game, host.lang());
        sounds::of(events).into_iter().for_each(|sound| host.sounds.play(sound));
        for event in events {
            match event {
                Event::Told(scene) => {
                    self.talk.add(&scene.lines, host.lang());
                    self.unread.add(scene.id);
                }
                Event::Fell => self.talk.add(&[news::FELL], host.lang()),
                Event::Woke(_) => self.startled = STARTLE_TICKS,
                _ => {}
            }
            let time_passes = matches!(event, Event::Told(scene) if scene.then != Then::Stay);
            if time_passes || *event == Event::Fell {
                self.talk.fade_out();
            }
            self.is_unsaved |= matches!(event, Event::Told(_) | Event::Cured(_) | Event::Fell);
            if matches!(
                event,
                Event::Told(_) | Event::ShiftedCandle | Event::Worked(_) | Event::Fell
            ) {
                self.hint = Hint::None;
            }
        }
    }
}
