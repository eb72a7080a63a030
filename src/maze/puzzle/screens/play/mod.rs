//! A puzzle being played. The rule is [`Attempt`]'s; this gives it keys and time.

mod hints;
mod preface;
mod saving;
mod view;

use std::sync::Arc;

use super::solved::Solved;
use super::{Page, Source};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::keys::CHEAT;
use crate::common::settings::{Settings, Speed};
use crate::common::storage::home::Home;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Text;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::maze::controls::{Command, action};
use crate::maze::puzzle::attempt::{Attempt, Happening};
use crate::maze::puzzle::hint::verdict;
use crate::maze::puzzle::saves::PuzzleSave;
use crate::maze::puzzle::text;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::{Action, KEY_GAP};
use crate::maze::rules::round::{Event, Outcome, Round};
use crate::maze::rules::stage::Stage;
use crate::maze::saves::parcel::Parcel;
use crate::maze::saves::records::Records;
use crate::maze::screens::place::Place;
use crate::maze::screens::scene::Scene;
use crate::maze::screens::share::{COPY, copy};
use crate::maze::screens::sounds::hear;
use crate::maze::solver::Verdict;
use hints::Hints;

/// How long the win stays on the board, unless Enter moves it on.
const WIN_TICKS: u8 = 20;
/// Among NPCs a key waits its turn, so that the player can time it. One more than this hurries.
const MOST_WAITING: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Leave,
    Restart,
    Watch,
}

pub struct Play {
    source: Source,
    attempt: Attempt,
    /// What is drawn. It follows the attempt.
    scene: Scene,
    fingerprint: String,
    save: SaveFile<PuzzleSave>,
    fewest_turns: Option<u32>,
    /// For a puzzle whose file gives no par.
    par_search: Option<Job<Verdict>>,
    hints: Hints,
    /// Whether the NPCs wait for the player.
    is_held: bool,
    /// Whether no key has come yet.
    is_fresh: bool,
    /// What the last key or step did, if that is worth a message.
    news: Option<Event>,
    remark: Option<Text>,
    /// Since the last step, or since the win.
    ticks: u8,
    speed: Speed,
    pause: Option<Dialog<Choice>>,
    solved: Option<Box<Solved>>,
}

impl Play {
    pub fn new(source: Source, stage: Arc<Stage>, records: &Records, home: &mut Home) -> Play {
        let (save, fingerprint) = (SaveFile::<PuzzleSave>::open(home), stage.draft.fingerprint());
        let kept = save.positions.get(&fingerprint).filter(|_| !source.is_play_test());
        let kept = kept.cloned().unwrap_or_default();
        let mut attempt =
            Attempt::resumed(Arc::clone(&stage), &Moves::parse(&kept.moves).unwrap_or_default());
        while attempt.has_begun() && attempt.is_falling() {
            attempt.step();
        }
        // Nobody wants to come back to the moment of a loss.
        if attempt.round.is_over() {
            attempt.undo();
        }
        let par_search = stage.header().par.is_none().then(|| {
            let stage = Arc::clone(&stage);
            Job::start(move |cancel| verdict(&stage, &Round::new(&stage), KEY_GAP, cancel))
        });
        let mut scene = Scene::new(Arc::clone(&stage));
        scene.round = attempt.round;
        Play {
            fewest_turns: save.standing(&stage, records, home).fewest_turns,
            remark: attempt.has_begun().then_some(text::RESUMED),
            hints: Hints::new(kept.keys_told),
            is_held: stage.has_npcs(),
            is_fresh: true,
            news: None,
            ticks: 0,
            speed: Speed::Normal,
            pause: None,
            solved: None,
            source,
            attempt,
            scene,
            fingerprint,
            save,
            par_search,
        }
    }

    fn par(&self) -> Option<u32> {
        match self.par_search.as_ref().and_then(Job::result) {
            Some(Verdict::Winnable(line)) => Some(line.rotations),
            _ => self.attempt.stage.header().par,
        }
    }

    fn is_running(&self) -> bool {
        self.attempt.is_moving() && !self.is_held && self.pause.is_none()
    }

    fn press(&mut self, key: Action, host: &mut Host) {
        host.held_keys.stop_ignoring();
        self.attempt.press(key);
        self.hints.put_away();
        let is_timed = self.attempt.stage.has_npcs() && !self.is_held;
        if !is_timed || self.attempt.keys_waiting() > MOST_WAITING {
            self.hurry(host);
        }
        self.is_held = false;
        self.act_on_waiting_keys(host);
    }

    fn act_on_waiting_keys(&mut self, host: &mut Host) {
        while let Some(happening) = self.attempt.next_key() {
            self.show(happening, host);
        }
    }

    /// Plays every waiting key at once.
    fn hurry(&mut self, host: &mut Host) {
        while self.attempt.keys_waiting() > 0 {
            let happening = self.attempt.next_key().unwrap_or_else(|| self.attempt.step());
            self.show(happening, host);
        }
    }

    fn step(&mut self, host: &mut Host) {
        let happening = self.attempt.step();
        self.show(happening, host);
        self.act_on_waiting_keys(host);
    }

    /// Lets the scene, the sound and the save follow the attempt.
    fn show(&mut self, Happening { key, event }: Happening, host: &mut Host) {
        self.scene.round = self.attempt.round;
        hear(&mut host.sounds, event);
        if let Some(key) = key {
            self.scene.pressed(key, event);
            self.ticks = 0;
            self.save_position(&mut host.home);
        }
        self.news = event.filter(|&event| event != Event::Landed).or(self.news);
        match event {
            Some(Event::Ended(Outcome::Cleared)) => {
                (self.solved, self.ticks) = (Some(Box::new(self.save_win(host))), 0);
                host.held_keys.start_ignoring();
            }
            Some(Event::Ended(_)) => self.hints.put_away(),
            _ => {}
        }
    }

    /// Undoes, redoes or restarts, once the keys that came before it have acted.
    fn travel(&mut self, host: &mut Host, go: impl FnOnce(&mut Attempt) -> Option<Text>) {
        self.hurry(host);
        if self.solved.is_none() {
            self.remark = go(&mut self.attempt);
            self.scene = Scene::new(Arc::clone(&self.attempt.stage));
            self.scene.round = self.attempt.round;
            self.is_held = self.attempt.stage.has_npcs() && self.attempt.is_between_keys();
            self.news = None;
            self.hints.put_away();
            self.save_position(&mut host.home);
        }
    }

    fn undo(&mut self, host: &mut Host) {
        self.travel(host, |attempt| (!attempt.undo()).then_some(text::NOTHING_TO_UNDO));
    }

    fn choose(&mut self, choice: Choice, host: &mut Host) -> Next<Place> {
        match choice {
            Choice::Resume => {}
            Choice::Leave if self.save.is_saved() => return Next::Back,
            Choice::Leave => return Next::Back.with(saving::not_saved(host.lang())),
            Choice::Restart => self.travel(host, |attempt| {
                attempt.restart();
                None
            }),
            Choice::Watch => {
                self.hints.keys_told = self.hints.keys_told.max(self.par().unwrap_or(1));
                self.save_position(&mut host.home);
                return Next::Open(Place::Solution(Arc::clone(&self.attempt.stage)));
            }
        }
        Next::Stay
    }

    fn open_menu(&mut self, host: &Host) {
        let choices = [
            (text::RESUME, Choice::Resume),
            (text::START_AGAIN, Choice::Restart),
            (text::WATCH, Choice::Watch),
            (text::LEAVE, Choice::Leave),
        ];
        self.pause = Some(Dialog::new(host.lang().say(text::PAUSED), choices));
    }

    fn move_on(&mut self) -> Next<Place> {
        self.solved.take().map_or(Next::Stay, |solved| Next::Become(Page::Solved(solved).into()))
    }
}

impl Screen<Place> for Play {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let keys = host.settings.keys;
        let (struck, command) = (keys.struck(key), keys.command::<Command>(key));
        if self.solved.is_some() {
            return if matches!(key, Key::Enter | Key::Esc | CHEAT) {
                self.move_on()
            } else {
                Next::Stay
            };
        }
        match struck {
            CHEAT => return self.source.skip(),
            COPY if command.is_none() => {
                return copy(&Parcel::Stage(Arc::clone(&self.attempt.stage)));
            }
            Key::Mouse(_) => return Next::Stay,
            _ => {}
        }
        if let Some(pause) = &mut self.pause {
            let choice =
                if command == Some(Command::Pause) { Some(Choice::Resume) } else { pause.key(key) };
            let Some(choice) = choice else { return Next::Stay };
            self.pause = None;
            return self.choose(choice, host);
        }
        (self.is_fresh, self.remark) = (false, None);
        // The player's own bindings come first, and then the keys that only a puzzle has.
        match (Some(struck).filter(|&key| !keys.is_bound(key)), command) {
            (Some(Key::Esc), _) if self.source.is_play_test() => return Next::Back,
            (Some(Key::Backspace), _) => return self.choose(Choice::Restart, host),
            (Some(Key::Char('u')), _) | (_, Some(Command::Rewind)) => self.undo(host),
            (Some(Key::Char('y')), _) => {
                self.travel(host, |attempt| (!attempt.redo()).then_some(text::NOTHING_TO_REDO))
            }
            (Some(Key::Enter), _) if self.attempt.round.is_over() => {
                return self.choose(Choice::Restart, host);
            }
            (Some(Key::Enter), _) if self.attempt.stage.has_npcs() => {
                self.is_held = !self.is_held;
                self.hints.put_away();
            }
            (Some(Key::Char('.')), _)
                if self.attempt.stage.has_npcs() && !self.attempt.round.is_over() =>
            {
                self.is_held = true;
                self.hints.put_away();
                self.step(host);
            }
            (_, Some(Command::Pause)) => self.open_menu(host),
            (_, Some(Command::Hint)) => self.ask_for_hint(host),
            (_, Some(Command::Watch))
                if self.source.session().is_some_and(|session| session.mode.is_practice()) =>
            {
                return self.choose(Choice::Watch, host);
            }
            (_, Some(command)) => action(command).into_iter().for_each(|key| self.press(key, host)),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.scene.animate();
        self.speed = host.settings.speed;
        self.take_in_hint(host);
        if self.solved.is_some() {
            self.ticks += 1;
            return if self.ticks < WIN_TICKS { Next::Stay } else { self.move_on() };
        }
        if self.is_running() {
            self.ticks = (self.ticks + 1) % self.speed.ticks_per_step();
            if self.ticks == 0 {
                self.step(host);
            }
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        self.draw_puzzle(console, settings);
    }

    fn wants(&self) -> Wants {
        let is_searching = self.par_search.as_ref().is_some_and(|job| job.result().is_none());
        let is_busy = self.scene.is_animating()
            || self.solved.is_some()
            || self.hints.is_thinking()
            || is_searching;
        let next_step =
            self.is_running().then(|| self.speed.ticks_per_step().saturating_sub(self.ticks));
        Wants { tick: if is_busy { Some(1) } else { next_step }, ..Wants::NOTHING }
    }

    fn help(&self, settings: &Settings) -> Help {
        self.help_page(settings)
    }

    /// The position is saved at every key. This only keeps the NPCs from running on unseen.
    fn autosave(&mut self, _: &mut Host) {
        self.is_held = self.attempt.stage.has_npcs();
    }
}
