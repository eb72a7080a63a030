//! What each key, click and tick does to the story in play.

use super::{FLICKER_TICKS, Overlay, Play, REPEAT_TICKS};
use crate::common::console::Console;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::host::Host;
use crate::common::screen::{Next, Pointing, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::reader::{Reader, reader_help};
use crate::side::hyeseo::rules::event::Action;
use crate::side::hyeseo::rules::game::{cheat, start_floor};
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::rules::layout::Candle;
use crate::side::hyeseo::rules::story::Told;
use crate::side::hyeseo::saves::{self, Walking};
use crate::side::hyeseo::screens::ending::Ending;
use crate::side::hyeseo::screens::journal::Journal;
use crate::side::hyeseo::screens::keys::{self, Command};
use crate::side::hyeseo::screens::look::{Cursor, Order, Trip};
use crate::side::hyeseo::screens::pause::{self, Choice};
use crate::side::hyeseo::screens::status::Status;
use crate::side::hyeseo::screens::{PAGE, Title, view};
use crate::side::hyeseo::text::{self, news};

impl Play {
    fn press(&mut self, key: Key, host: &mut Host) -> Next {
        let walks = matches!(self.save.walking.command(key), Some(Command::Walk(_)));
        if keys::is_keypad_arrow(key) {
            // Out of a fight, the digits have nothing else to do.
            self.is_on_the_keypad |= self.game.borrow().fight.is_none();
        } else if walks {
            self.is_on_the_keypad = false;
        }
        let is_lone_k = key == Key::Char('k') && self.save.walking != Walking::Hjkl;
        if is_lone_k && !std::mem::replace(&mut self.has_explained_hjkl, true) {
            self.log.remark(host.lang().say(news::HJKL_TAKEN).into());
        }
        self.walking().command(key).map_or(Next::Stay, |command| self.command(command, host))
    }

    fn command(&mut self, command: Command, host: &mut Host) -> Next {
        let game = self.game.borrow().clone();
        let (her, target) = (game.layout.her, self.target(&game));
        match (command, game.layout.candle) {
            (Command::Walk(dir), _) if self.startled > 0 && self.heading == dir => {
                self.startled = self.startled.max(REPEAT_TICKS)
            }
            (Command::Walk(dir), _) => self.make(Action::Step(dir), host),
            (Command::Candle, Candle::At(goal)) if her.gap(goal) > 1 && game.fight.is_none() => {
                self.trip = Some(Trip { goal, fetches: true, is_hinted: false })
            }
            (Command::Candle, _) => self.make(Action::Candle, host),
            (Command::Wait, _) => self.make(Action::Wait, host),
            (Command::Cast(spell), _) => {
                self.aimed_at = target.map(|(index, _)| index);
                self.make(Action::Cast(spell, target.map_or(her, |(_, haunt)| haunt.at)), host)
            }
            (Command::Use(item), _) => self.make(Action::Use(item), host),
            (Command::NextTarget, _) if game.fight.is_some() => {
                let count = game.haunts().len();
                let mut others = (1..=count).map(|on| (target.map_or(0, |it| it.0) + on) % count);
                self.aimed_at = others.find(|&index| game.reaches(&game.haunts()[index]));
            }
            (Command::NextTarget | Command::Look, _) => {
                let mut cursor = Cursor::at(self.hints.square.unwrap_or(her));
                if command == Command::NextTarget && cursor.at == her {
                    cursor.key(Key::Tab, &game, self.save.walking);
                }
                self.overlay = Overlay::Look(cursor);
            }
            (Command::Journal, _) => {
                return Next::open(Journal::new(game, self.chosen_aim.clone()));
            }
            (Command::Status, _) => {
                self.is_unsaved = true;
                return Next::open(Status::new(self.game.clone()));
            }
            (Command::Hint, _) => {
                let words = self.hints.ask(&game, self.chosen_aim.get(), host.lang());
                words.into_iter().for_each(|words| self.log.remark(words));
            }
            (Command::SwitchMap, _) => self.prefers_small_map ^= true,
            (Command::Pause, _) => {
                self.autosave(host);
                self.overlay = Overlay::Pause(Menu::default());
            }
        }
        Next::Stay
    }

    fn choose(&mut self, choice: Choice, host: &mut Host) -> Next {
        match choice {
            Choice::Resume => self.overlay = Overlay::None,
            Choice::Gentleness => self.game.borrow_mut().is_gentle ^= true,
            Choice::Walking => {
                let walking = self.save.walking.next();
                self.save.change(&mut host.home, |progress| progress.walking = walking);
            }
            Choice::FloorAgain => {
                let floor = self.game.borrow().layout.floor;
                let events = start_floor(&mut self.game.borrow_mut(), floor);
                self.overlay = Overlay::None;
                self.report(&events, host);
            }
            Choice::Leave => {
                self.autosave(host);
                return Next::replace(Title::with(self.save.clone(), host));
            }
        }
        self.autosave(host);
        Next::Stay
    }

    fn go_to(&mut self, goal: Pos) {
        let is_hinted = self.hints.square == Some(goal);
        self.is_on_the_keypad = false;
        (self.overlay, self.trip) = (Overlay::None, Some(Trip { goal, fetches: false, is_hinted }));
    }
}

impl Screen for Play {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let key = key.struck();
        if matches!(key, Key::Mouse(Mouse { act, .. }) if act != MouseAct::Press) {
            return Next::Stay;
        }
        (self.trip, self.has_just_read) = (None, false);
        match (&mut self.overlay, key) {
            (_, CHEAT) => {
                (self.reader, self.overlay) = (Reader::default(), Overlay::None);
                let events = cheat(&mut self.game.borrow_mut());
                self.report(&events, host);
            }
            (Overlay::Pause(menu), _) => {
                let choice = pause::choose(menu, key, &self.game.borrow());
                if let Some(choice) = choice {
                    return self.choose(choice, host);
                }
            }
            (Overlay::None, Key::Esc) => return self.command(Command::Pause, host),
            _ if !self.reader.is_finished() => {
                self.reader.key(key);
                if self.reader.is_finished() {
                    (self.unread, self.is_unsaved, self.has_just_read) =
                        (Told::default(), true, true);
                }
            }
            (Overlay::Question(question), _) => {
                let Some(is_agreed) = question.key(key) else { return Next::Stay };
                self.overlay = Overlay::None;
                if is_agreed {
                    // If this is an ending, the save stays as it is now.
                    self.autosave(host);
                    self.make(Action::Agree, host);
                }
            }
            (_, Key::Mouse(Mouse { x, y, is_right_button, .. })) => {
                match self.viewport.get().and_then(|view| view.square_at(x, y)) {
                    Some(at) if is_right_button => self.overlay = Overlay::Look(Cursor::at(at)),
                    Some(at) if at == self.game.borrow().layout.her => {}
                    Some(at) => self.go_to(at),
                    None => {}
                }
            }
            (Overlay::Look(cursor), _) => {
                let order = cursor.key(key, &self.game.borrow(), self.save.walking);
                match order {
                    Order::Stay => {}
                    Order::Close => self.overlay = Overlay::None,
                    Order::Go(goal) => self.go_to(goal),
                }
            }
            (Overlay::None, _) => return self.press(key, host),
        }
        Ending::of(&self.game.borrow(), &self.save, host).map_or(Next::Stay, Next::replace)
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.reader.tick(host.settings.text_speed);
        self.log.tick();
        self.startled = self.startled.saturating_sub(1);
        self.flicker_ticks -= 1;
        if self.flicker_ticks == 0 {
            (self.flicker_ticks, self.is_flame_low) = (FLICKER_TICKS, host.dice.one_in(3));
        }
        if let Some(words) = self.hints.poll() {
            self.log.remark(words);
        }
        if let Some(trip) = self.trip.take() {
            self.take_a_step(trip, host);
        }
        if std::mem::take(&mut self.is_unsaved) {
            self.autosave(host);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        view::draw(console, self, &self.game.borrow());
    }

    fn wants(&self) -> Wants {
        let is_busy = self.reader.is_typing()
            || self.trip.is_some()
            || self.hints.is_searching()
            || self.is_unsaved
            || self.startled > 0
            || !self.log.flashes.is_empty();
        let decision = match self.overlay {
            Overlay::Pause(_) => Some(0),
            _ if !self.reader.is_finished() => None,
            Overlay::Question(_) => Some(1),
            _ => self.has_just_read.then_some(2),
        };
        let tick = Some(if is_busy { 1 } else { self.flicker_ticks });
        Wants { tick, decision, mouse: Pointing::Clicks, ..PAGE }
    }

    fn help(&self, _: &Settings) -> Help {
        match self.reader.is_finished() {
            true => view::help(self.walking()),
            false => reader_help(Help::new(text::NAME)),
        }
    }

    fn autosave(&mut self, host: &mut Host) {
        let game = self.game.borrow();
        if !game.is_cheated && game.ending().is_none() {
            saves::keep(&mut self.save, &mut host.home, &game, self.unread);
        }
    }
}
