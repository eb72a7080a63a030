//! A run being played: its pace, its keys, and what is laid over it.

use super::papers::{Papers, Tab};
use super::shop::{Counter, Visit};
use super::{Onward, ending, shop, sounds, stage, view};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::menu::Menu;
use crate::side::laboratory::journey::{Journey, Line};
use crate::side::laboratory::rules::{self, Run};
use crate::side::laboratory::saves::Saved;
use crate::side::laboratory::shopper::Shopper;
use crate::side::laboratory::text;

const FASTEST: i32 = 8;
/// How long auto-shop stands at a shop, and at one where there is a note to read, in ticks.
const AUTO_WAIT: [i32; 2] = [30, 280];

pub struct Play {
    pub journey: Journey,
    /// The run before the newest line, which is what shows until its blow lands.
    before: Run,
    /// Of the newest line, in ticks at the usual speed.
    pub age: i32,
    pub speed: i32,
    pub is_held: bool,
    pub is_auto: bool,
    /// Which answer to the shop's offer is marked. It is remembered from one shop to the next.
    pub will_visit: bool,
    pub counter: Option<Counter>,
    pub papers: Option<Papers>,
    pause: Option<Menu>,
    pub is_finished: bool,
}

impl Play {
    pub fn new(journey: Journey) -> Play {
        Play {
            before: journey.run.clone(),
            journey,
            age: 0,
            speed: 1,
            is_held: false,
            is_auto: false,
            will_visit: true,
            counter: None,
            papers: None,
            pause: None,
            is_finished: false,
        }
    }

    pub fn run_in_view(&self) -> &Run {
        let is_in_flight =
            matches!(self.journey.line(), Line::Event(event, _) if event.is_in_a_fight());
        if is_in_flight && self.age < stage::IMPACT { &self.before } else { &self.journey.run }
    }

    pub fn is_offering(&self) -> bool {
        self.journey.is_at_shop() && !self.is_auto
    }

    pub fn is_moving(&self) -> bool {
        let is_covered = self.is_finished
            || self.counter.is_some()
            || self.papers.is_some()
            || self.pause.is_some();
        !is_covered && (self.age < self.length() || !(self.is_held || self.is_offering()))
    }

    fn length(&self) -> i32 {
        match self.is_auto && self.journey.is_at_shop() {
            true => AUTO_WAIT[usize::from(self.journey.note_in_hand().is_some())],
            false => stage::length(self.journey.line()),
        }
    }

    pub fn tick(&mut self, save: &mut SaveFile<Saved>, host: &mut Host) {
        if self.is_moving() && self.age < self.length() {
            self.age += self.speed;
        } else if self.is_moving() {
            self.advance(save, host);
        }
    }

    pub fn key(&mut self, key: Key, save: &mut SaveFile<Saved>, host: &mut Host) -> Onward {
        let key = key.struck();
        if key == Key::Enter && host.held_keys.is_held(key) {
            return Onward::Stay;
        }
        if key == CHEAT && !self.is_finished {
            self.cheat(save, host);
        } else if let Some(papers) = &mut self.papers {
            if !papers.key(key, &mut self.journey, host) {
                self.papers = None;
                self.counter.iter_mut().for_each(|counter| counter.look_ahead(&self.journey));
            }
        } else if let Some(tab) = Tab::opened_by(key) {
            self.papers = Some(Papers::new(tab, host));
        } else if self.is_finished {
            return ending::key(key, &self.journey);
        } else if self.pause.is_some() {
            return self.pause_key(key, save, host);
        } else if let Some(counter) = &mut self.counter {
            match counter.key(key, &mut self.journey, &mut host.sounds) {
                Visit::Stay => {}
                Visit::Close => self.counter = None,
                Visit::WalkOn => self.walk_on(save, host),
            }
        } else {
            self.line_key(key, save, host);
        }
        Onward::Stay
    }

    fn line_key(&mut self, key: Key, save: &mut SaveFile<Saved>, host: &mut Host) {
        let is_offering = self.is_offering();
        match key {
            Key::Esc => self.pause = Some(Menu::default()),
            Key::Char(' ' | 'p') => self.is_held = !self.is_held,
            Key::Char('f') if self.speed == FASTEST => self.speed = 1,
            Key::Char('f' | '+' | '=') => self.speed = (self.speed * 2).min(FASTEST),
            Key::Char('-') => self.speed = (self.speed / 2).max(1),
            Key::Char('a') => self.is_auto = !self.is_auto,
            Key::Up | Key::Down if is_offering => self.will_visit = !self.will_visit,
            Key::Enter | Key::Char('y')
                if is_offering && (self.will_visit || key != Key::Enter) =>
            {
                self.counter = Some(Counter::new(&self.journey));
            }
            Key::Enter | Key::Char('n') if is_offering => self.walk_on(save, host),
            Key::Right | Key::Char('.') if !is_offering => self.advance(save, host),
            Key::Enter => {
                self.advance(save, host);
                if self.is_offering() {
                    // Whoever is hurrying a fight along does not mean to buy anything.
                    host.held_keys.start_ignoring();
                }
            }
            Key::Up | Key::PageUp => self.papers = Some(Papers::new(Tab::Log, host)),
            _ => {}
        }
    }

    fn pause_key(&mut self, key: Key, save: &mut SaveFile<Saved>, host: &mut Host) -> Onward {
        let chosen = self.pause.as_mut().and_then(|menu| menu.steer(key, Tab::ALL.len() + 2));
        match chosen.or((key == Key::Esc).then_some(0)) {
            None => {}
            Some(0) => self.pause = None,
            Some(row) if row <= Tab::ALL.len() => {
                self.papers = Some(Papers::new(Tab::ALL[row - 1], host))
            }
            Some(_) => {
                self.keep(save, host);
                return Onward::Front;
            }
        }
        Onward::Stay
    }

    fn advance(&mut self, save: &mut SaveFile<Saved>, host: &mut Host) {
        if self.journey.is_at_shop() {
            self.journey.was_helped = true;
            for chosen in Shopper::Wise.moves(&self.journey.run) {
                self.journey.trade(chosen).expect("the shopper has tried it");
            }
            rules::shop::leave(&mut self.journey.run);
        }
        self.before = self.journey.run.clone();
        if !self.journey.advance() {
            save.change(&mut host.home, |saved| saved.finish(&self.journey));
            self.is_finished = true;
            host.held_keys.start_ignoring();
            return;
        }
        self.age = 0;
        let line = self.journey.line();
        sounds::of(line).into_iter().for_each(|sound| host.sounds.play(sound));
        if let Line::Event(event, kind) = line
            && event.is_a_kill()
        {
            let today = (host.now)().date;
            save.change(&mut host.home, |saved| {
                saved.keep(&self.journey);
                if !self.journey.is_cheated {
                    saved.count_kill(today, kind);
                }
            });
        }
    }

    fn walk_on(&mut self, save: &mut SaveFile<Saved>, host: &mut Host) {
        self.counter = None;
        rules::shop::leave(&mut self.journey.run);
        self.advance(save, host);
    }

    fn cheat(&mut self, save: &mut SaveFile<Saved>, host: &mut Host) {
        let was_over = self.journey.run.is_over();
        (self.counter, self.papers, self.pause) = (None, None, None);
        self.journey.cheat();
        self.age = stage::length(self.journey.line());
        if was_over {
            self.advance(save, host);
        }
    }

    pub fn keep(&self, save: &mut SaveFile<Saved>, host: &mut Host) {
        if !self.is_finished {
            save.change(&mut host.home, |saved| saved.keep(&self.journey));
        }
    }

    pub fn draw(&self, console: &mut Console, saved: &Saved) {
        if let Some(papers) = &self.papers {
            return papers.draw(console, &self.journey, saved);
        }
        match &self.counter {
            _ if self.is_finished => ending::draw(console, &self.journey),
            Some(counter) => shop::draw(console, self, counter),
            None => view::draw(console, self),
        }
        if let Some(menu) = self.pause {
            let pages = Tab::ALL.map(Tab::name);
            let answers = [&[text::RESUME], &pages[..], &[text::SAVE_AND_LEAVE]].concat();
            let answers = Vec::from_iter(answers.into_iter().map(|answer| console.say(answer)));
            menu.ask(console, console.window(), console.say(text::PAUSED), &answers);
        }
    }
}
