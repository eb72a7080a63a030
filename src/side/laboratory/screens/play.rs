//! The screen of a run: its keys, and its pace.

use std::cell::RefCell;
use std::rc::Rc;

use super::ending::Ending;
use super::front::Front;
use super::game::{Game, Shared};
use super::pages::{Pages, Tab};
use super::shop::Shop;
use super::{choice, help, log, stage, view};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::side::laboratory::rules::route::Door;
use crate::side::laboratory::rules::{Move, Phase};
use crate::side::laboratory::text;

const FASTEST: i32 = 8;
/// Twenty frames a second are smooth enough for figures made of cells, at half the work.
const TICKS_A_FRAME: u8 = 2;
/// How long auto-shop stands at a note, in ticks.
const NOTE_WAIT: i32 = 280;

pub struct Play {
    game: Shared,
    /// The answers to the shop's offer. The pointer stays where it was at the last shop.
    offer: Menu,
    /// A perk or a door.
    choice: Menu,
    pause: Option<Dialog<Paused>>,
}

#[derive(Clone, Copy)]
enum Paused {
    Resume,
    Open(Tab),
    SaveAndLeave,
    Leave,
}

#[derive(Clone, Copy)]
enum Offer {
    Visit,
    WalkOn,
}

impl Play {
    pub fn new(game: Game) -> Play {
        let (offer, choice) = (Menu::default(), Menu::default());
        Play { game: Rc::new(RefCell::new(game)), offer, choice, pause: None }
    }

    /// How long the line on show stays. Auto-shop stops to read a note.
    fn stay(game: &Game) -> i32 {
        let is_reading = game.is_auto && game.journey.choice() == Some(Phase::Shop);
        if is_reading && game.journey.note_in_hand().is_some() { NOTE_WAIT } else { game.length() }
    }

    fn is_moving(&self) -> bool {
        let game = self.game.borrow();
        let will_go_on = !game.is_held && game.choice().is_none();
        self.pause.is_none() && (will_go_on || game.age < game.length() || game.scene.is_typing())
    }

    fn next_screen(&self) -> Next {
        let is_finished = self.game.borrow().is_finished;
        if is_finished { Next::replace(Ending::new(self.game.clone())) } else { Next::Stay }
    }

    fn open(&self, tab: Tab, host: &Host) -> Next {
        Next::open(Pages::new(self.game.clone(), tab, host))
    }

    fn pause_menu(&self, host: &Host) -> Dialog<Paused> {
        let tabs = Tab::all_in(self.game.borrow().journey.run.mode);
        let mut answers = vec![(text::RESUME, Paused::Resume)];
        answers.extend(tabs.iter().map(|&tab| (tab.name(), Paused::Open(tab))));
        answers.push((text::SAVE_AND_LEAVE, Paused::SaveAndLeave));
        Dialog::new(host.lang().say(text::PAUSED), answers)
    }

    fn pause_answer(&mut self, answer: Paused, host: &mut Host) -> Next {
        match answer {
            Paused::Resume => self.pause = None,
            Paused::Open(tab) => return self.open(tab, host),
            Paused::Leave => return Front::back_to(&self.game.borrow().lab, host),
            Paused::SaveAndLeave => {
                self.game.borrow_mut().keep(host);
                if self.game.borrow().lab.save.is_saved() {
                    return self.pause_answer(Paused::Leave, host);
                }
                // If another window has saved, the app is about to ask a question of its own.
                if host.home.asking_about().is_none() {
                    let answers = [(text::RESUME, Paused::Resume), (text::LEAVE, Paused::Leave)];
                    self.pause = Some(Dialog::new(host.lang().say(text::NOT_SAVED), answers));
                }
            }
        }
        Next::Stay
    }

    fn choice_key(&mut self, key: Key, phase: Phase, host: &mut Host) -> Next {
        let steered = match key {
            Key::Left => Key::Up,
            Key::Right => Key::Down,
            other => other,
        };
        let chosen = match phase {
            Phase::Perks(offered) => self.choice.pick(steered, &offered).copied().map(Move::Take),
            Phase::Fork => {
                self.choice.pick(steered, &[Door::Left, Door::Right]).copied().map(Move::Open)
            }
            _ => match (key, self.offer.pick(key, &[Offer::Visit, Offer::WalkOn])) {
                (Key::Char('y'), _) | (_, Some(Offer::Visit)) => {
                    return Next::open(Shop::new(self.game.clone()));
                }
                (Key::Char('n'), _) | (_, Some(Offer::WalkOn)) => Some(Move::Leave),
                _ => None,
            },
        };
        if let Some(chosen) = chosen {
            self.choice = Menu::default();
            self.game.borrow_mut().make_move(chosen, host).expect("it was on offer");
        }
        Next::Stay
    }
}

/// Says whether the key was one of those that set the pace.
fn pace_key(game: &mut Game, key: Key) -> bool {
    match key {
        Key::Char(' ' | 'p') => game.is_held = !game.is_held,
        Key::Char('f') if game.speed == FASTEST => game.speed = 1,
        Key::Char('f' | '+' | '=') => game.speed = (game.speed * 2).min(FASTEST),
        Key::Char('-') => game.speed = (game.speed / 2).max(1),
        Key::Char('a') => game.is_auto = !game.is_auto,
        _ => return false,
    }
    true
}

/// Says whether the key was the scene's.
fn scene_key(game: &mut Game, key: Key, host: &mut Host) -> bool {
    let position = game.scene.position();
    let is_taken = matches!(key, Key::Enter | Key::Backspace | Key::Tab) && game.scene.key(key);
    if game.scene.position() != position {
        game.follow_scene(host);
    }
    is_taken
}

impl Screen for Play {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let (key, mode) = (key.struck(), self.game.borrow().journey.run.mode);
        let choice = self.game.borrow().choice();
        if key == CHEAT {
            self.pause = None;
            self.game.borrow_mut().cheat(host);
        } else if self.pause.is_none() && scene_key(&mut self.game.borrow_mut(), key, host) {
        } else if let Some(tab) = Tab::opened_by(key, mode) {
            return self.open(tab, host);
        } else if let Some(pause) = &mut self.pause {
            return pause.key(key).map_or(Next::Stay, |answer| self.pause_answer(answer, host));
        } else if key == Key::Esc {
            self.pause = Some(self.pause_menu(host));
        } else if pace_key(&mut self.game.borrow_mut(), key) {
        } else if let Some(phase) = choice {
            return self.choice_key(key, phase, host);
        } else if matches!(key, Key::Enter | Key::Right | Key::Char('.')) {
            self.game.borrow_mut().advance(host);
        } else if matches!(key, Key::Up | Key::PageUp) {
            return self.open(Tab::Log, host);
        }
        self.next_screen()
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        if self.is_moving() {
            let game = &mut *self.game.borrow_mut();
            let wait = stage::words_wait(game.line(), game.journey.last_shot().is_some());
            let strokes = if game.age < wait { 0 } else { game.speed };
            for _ in 0..strokes {
                game.typewriter.tick(host.settings.text_speed);
                game.scene.tick(host.settings.text_speed);
            }
            let words = || log::words(host.lang(), &game.journey, game.line());
            if game.age < Play::stay(game) {
                game.age += game.speed;
            } else if !game.is_held
                && !game.scene.is_typing()
                && !game.typewriter.is_typing(&words())
            {
                game.advance(host);
            }
        }
        self.next_screen()
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let game = self.game.borrow();
        view::draw(console, &game, self.offer);
        match game.choice() {
            Some(Phase::Perks(offered)) => choice::perks(console, &offered, self.choice),
            Some(Phase::Fork) => choice::doors(console, &game, self.choice),
            _ => {}
        }
        if let Some(pause) = &self.pause {
            pause.draw(console, console.window());
        }
    }

    fn wants(&self) -> Wants {
        let game = self.game.borrow();
        let question = 2 * game.journey.log().len() as u32;
        let decision = match (&self.pause, game.choice()) {
            (Some(_), _) => Some(0),
            (None, choice) => choice.map(|phase| question + u32::from(phase == Phase::Fork)),
        };
        Wants { tick: self.is_moving().then_some(TICKS_A_FRAME), decision, ..Wants::NOTHING }
    }

    fn help(&self, _: &Settings) -> Help {
        help::play(self.game.borrow().journey.run.mode)
    }

    fn autosave(&mut self, host: &mut Host) {
        self.game.borrow_mut().keep(host);
    }
}
