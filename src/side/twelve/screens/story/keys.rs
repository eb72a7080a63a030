//! What a key does, in each of the story's views.

use super::choices::{self, Choice};
use super::{Answer, Standing, Story, View, checking};
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::Next;
use crate::common::settings::keys::CHEAT;
use crate::common::ui::dialog::Dialog;
use crate::side::twelve::screens::sounds;
use crate::side::twelve::screens::story_match::Request;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::text::names::names;
use crate::side::twelve::text::story as words;

impl Story {
    pub(super) fn take_key(&mut self, key: Key, host: &mut Host) -> Next {
        let has_notebook = self.standing != Standing::Rereading && self.run.step != Step::Accusing;
        match key.struck() {
            CHEAT if self.run.step == Step::TheEnd => {}
            CHEAT => return self.cheat(host),
            _ if self.dialog.is_some() => return self.dialog_key(key, host),
            Key::Esc if self.is_notebook_open => self.is_notebook_open = false,
            Key::Char('n') if has_notebook => self.is_notebook_open ^= true,
            _ if self.is_notebook_open => return self.notebook_key(key, host),
            _ => return self.view_key(key, host),
        }
        Next::Stay
    }

    /// Skips to what follows the next match, or from there to the end.
    fn cheat(&mut self, host: &mut Host) -> Next {
        if self.standing == Standing::Honest {
            self.standing = Standing::Cheated;
        }
        (self.dialog, self.is_notebook_open) = (None, false);
        self.advance(host, |run| {
            run.cheat();
            while !matches!(run.step, Step::Verdict | Step::Ending | Step::TheEnd) {
                run.cheat();
            }
        })
    }

    fn dialog_key(&mut self, key: Key, host: &mut Host) -> Next {
        let answer = self.dialog.as_mut().and_then(|dialog| dialog.key(key));
        self.dialog.take_if(|_| answer.is_some());
        match answer {
            Some(Answer::Leave) => Next::Back,
            Some(Answer::Accuse) => self.advance(host, Run::accuse),
            Some(Answer::GoOn) | None => Next::Stay,
        }
    }

    fn notebook_key(&mut self, key: Key, host: &mut Host) -> Next {
        let accuses = key == Key::Enter && !self.is_notebook_open && self.notebook.shows_table();
        if accuses && self.run.can_accuse() {
            let four = names(host.lang(), &self.run.notebook.accused());
            let answers = [(words::THINK_AGAIN, Answer::GoOn), (words::NAME_THEM, Answer::Accuse)];
            self.dialog =
                Some(Dialog::new(host.lang().fill(words::ARE_YOU_SURE, &[&four]), answers));
        } else if accuses {
            self.notebook.was_refused = true;
            host.sounds.play(sounds::REFUSAL);
        } else {
            self.notebook.key(key, &mut self.run);
            self.store(host);
        }
        Next::Stay
    }

    fn view_key(&mut self, key: Key, host: &mut Host) -> Next {
        match &mut self.view {
            View::Match(story_match) => match story_match.key(key, host) {
                Request::Go(next) => return next,
                Request::Save => self.store(host),
                Request::Finish { has_won, deeds } => {
                    return self.advance(host, |run| run.finish_match(has_won, deeds));
                }
            },
            _ if key == Key::Esc => {
                if self.run.step == Step::TheEnd || self.standing == Standing::Rereading {
                    return Next::Back;
                }
                let answers = [(words::RESUME, Answer::GoOn), (words::LEAVE, Answer::Leave)];
                self.dialog = Some(Dialog::new(host.lang().say(words::PAUSED), answers));
            }
            View::Scene(reader) => {
                // No arrow is held down from a match, so here the arrows turn the lines too.
                reader.key(match key {
                    Key::Left => Key::Backspace,
                    Key::Right => Key::Enter,
                    _ => key,
                });
                let position = reader.position();
                if position != self.run.line {
                    return self.read_to(position, host);
                }
            }
            View::Choice(pointer) => match pointer.pick(key, &choices::choices(&self.run)) {
                Some(Choice::Woman(her)) => return self.advance(host, |run| run.choose(her)),
                Some(Choice::PlayAgain) => return self.advance(host, Run::play_again),
                Some(Choice::LetItStand) => return self.advance(host, Run::let_result_stand),
                Some(Choice::Leave) => return Next::Back,
                None => {}
            },
            View::Checking(pointer) => {
                if let Some(page) = pointer.pick(key, &checking::pages(&self.run)) {
                    return self.advance(host, |run| run.cite(page));
                }
            }
            View::Accusing => return self.notebook_key(key, host),
        }
        Next::Stay
    }
}
