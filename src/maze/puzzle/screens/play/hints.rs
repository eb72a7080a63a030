//! H, pressed once, twice and three times in one position.

use std::sync::Arc;

use super::Play;
use crate::common::console::Color;
use crate::common::host::Host;
use crate::common::job::Job;
use crate::common::settings::keys::Bindings;
use crate::common::text::lang::Lang;
use crate::maze::controls::Command;
use crate::maze::puzzle::attempt::Attempt;
use crate::maze::puzzle::hint::{Clue, Outlook, clue, outlook};
use crate::maze::puzzle::screens::in_book;
use crate::maze::puzzle::text;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::stage::Cell;
use crate::maze::screens::banner::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Outlook,
    Idea,
    /// Asked for, and told as soon as it is known.
    Key,
    KeyTold,
}

pub struct Hints {
    /// Since the puzzle was last solved.
    pub keys_told: u32,
    /// How far the player has asked in this position.
    asked: Option<(Depth, Job<Outlook>)>,
    clue: Option<Job<Clue>>,
}

impl Hints {
    pub fn new(keys_told: u32) -> Hints {
        Hints { keys_told, asked: None, clue: None }
    }

    /// The position has changed.
    pub fn put_away(&mut self) {
        self.asked = None;
    }

    pub fn is_asked(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.asked.as_ref().is_some_and(|(depth, outlook)| match depth {
            Depth::Outlook => outlook.result().is_none(),
            Depth::Idea => self.clue().is_none(),
            Depth::Key => true,
            Depth::KeyTold => false,
        })
    }

    fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()?.result()
    }

    /// They stay on the board once the idea has been told.
    pub fn marks(&self) -> &[Pos] {
        self.clue().map_or(&[], |clue| &clue.marks)
    }

    pub fn message(&self, lang: Lang, keys: &Bindings, attempt: &Attempt) -> Option<Message> {
        let (stage, round) = (&*attempt.stage, &attempt.round);
        let (depth, outlook) = self.asked.as_ref()?;
        if self.is_thinking() {
            return Some(Message::new(Color::Grey, lang.say(text::THINKING), ""));
        }
        let again = |words| lang.fill(words, &[&keys.name(Command::Hint)]);
        if *depth == Depth::Idea {
            let Clue { idea, about_marks, marks } = self.clue()?;
            let is_hidden = |&mark: &Pos| {
                let at = stage.grids[0].turn(mark, round.turn);
                at == round.blue || Some(at) == round.red || round.cell(stage, at) != Cell::Floor
            };
            let hidden = marks.iter().all(is_hidden).then_some(text::MARK_IS_HIDDEN);
            let notes = about_marks.iter().copied().chain(hidden.filter(|_| !marks.is_empty()));
            let notes = String::from_iter(notes.flat_map(|note| [lang.say(note), "  "]));
            let below = notes + &again(text::THEN_THE_KEY);
            return Some(Message::new(Color::Cyan, lang.say(*idea), below));
        }
        let (color, words) = match (*outlook.result()?, depth) {
            (Outlook::Winnable { key, .. }, Depth::KeyTold) => {
                let press = lang.fill(
                    if stage.has_npcs() { text::PRESS_NOW } else { text::PRESS },
                    &[&keys.name(key)],
                );
                return Some(Message::new(Color::Green, press, lang.say(text::TOLD_IS_NO_BEST)));
            }
            (Outlook::Lost { undos }, Depth::KeyTold) => {
                (Color::Green, lang.fill(text::PRESS_UNDO, &[&undos]))
            }
            (Outlook::Winnable { .. }, _) => (Color::Green, lang.say(text::WINNABLE).into()),
            (Outlook::Lost { undos: 1 }, _) => (Color::Red, lang.say(text::JUST_LOST).into()),
            (Outlook::Lost { undos }, _) => (Color::Red, lang.fill(text::LOST, &[&undos])),
            (Outlook::Hopeless, _) => (Color::Red, lang.say(text::HOPELESS).into()),
            (Outlook::Unknown, _) => (Color::Yellow, lang.say(text::UNKNOWN).into()),
        };
        let next = (*depth == Depth::Outlook).then(|| again(text::THEN_THE_IDEA));
        Some(Message::new(color, words, next.unwrap_or_default()))
    }
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, host: &mut Host) {
        // A hint is about a position at rest.
        while self.attempt.keys_waiting() > 0 || self.attempt.is_falling() {
            self.step(host);
        }
        if self.solved.is_some() {
            return;
        }
        let stage = Arc::clone(&self.attempt.stage);
        self.is_held = stage.has_npcs();
        match &mut self.hints.asked {
            None => {
                let (round, history) = (self.attempt.round, self.attempt.history());
                let job = Job::start(move |cancel| outlook(&stage, &round, &history, cancel));
                self.hints.asked = Some((Depth::Outlook, job));
            }
            Some((depth @ Depth::Outlook, _)) => {
                *depth = Depth::Idea;
                let in_book = in_book(&self.fingerprint);
                self.hints.clue.get_or_insert_with(|| Job::start(move |_| clue(&stage, in_book)));
            }
            Some((depth @ Depth::Idea, _)) => *depth = Depth::Key,
            Some(_) => {}
        }
        self.take_in_hint(host);
    }

    /// Tells the next key once it is known, and first lets the NPCs get to where it needs them.
    pub(super) fn take_in_hint(&mut self, host: &mut Host) {
        let Some((depth @ Depth::Key, outlook)) = &mut self.hints.asked else { return };
        let Some(&outlook) = outlook.result() else { return };
        *depth = Depth::KeyTold;
        if let Outlook::Winnable { steps, .. } = outlook {
            (0..steps).for_each(|_| self.step(host));
            self.hints.keys_told = self.hints.keys_told.saturating_add(1);
            self.save_position(&mut host.home);
        }
    }
}
