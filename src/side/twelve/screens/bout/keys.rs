//! What the keys do in a match, apart from aiming, and the help that says so.

use super::show::Show;
use super::{Aim, Bout, Phase, Signal};
use crate::common::console::Color;
use crate::common::console::key::{Key, Mouse, MouseAct};
use crate::common::host::Host;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Text;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::side::twelve::screens::sprites::GROUNDS;
use crate::side::twelve::text::bout as words;
use crate::side::twelve::transcript::Pace;

#[derive(Clone, Copy)]
pub enum Answer {
    Resume,
    AskToGiveUp,
    GiveUp,
    Leave,
}

impl Bout {
    fn undo(&mut self, host: &mut Host) {
        let Some((slot, cell)) = self.table.moves.last().copied() else { return };
        let Some(earlier) = self.take_back.take() else {
            return self.refuse(words::TOO_LATE, host);
        };
        (self.table, self.recent) = earlier;
        (self.phase, self.slot, self.cursor, self.aim) = (Phase::Placing, slot, cell, Aim::Keys);
        (self.hint, self.questions) = (None, self.questions + 1);
    }

    fn ask(&mut self, question: Text, answers: &[(Text, Answer)], host: &Host) {
        self.dialog = Some(Dialog::new(host.lang().say(question), answers));
        (self.aim, self.questions) = (Aim::Resting, self.questions + 1);
    }

    fn answer(&mut self, answer: Answer, host: &Host) -> Signal {
        (self.dialog, self.questions) = (None, self.questions + 1);
        match answer {
            Answer::Resume => {}
            Answer::AskToGiveUp => {
                let answers = [(words::PLAY_ON, Answer::Resume), (words::GIVE_UP, Answer::GiveUp)];
                self.ask(words::REALLY_GIVE_UP, &answers, host);
            }
            Answer::GiveUp => return Signal::GiveUp,
            Answer::Leave => return Signal::Leave,
        }
        Signal::Stay
    }

    pub fn key(&mut self, key: Key, host: &mut Host) -> Signal {
        if key.struck() == CHEAT {
            return Signal::Cheat;
        }
        if let Some(dialog) = &mut self.dialog {
            return dialog.key(key).map_or(Signal::Stay, |answer| self.answer(answer, host));
        }
        let before = (self.table.moves.len(), self.hints_used);
        let is_click = matches!(key, Key::Mouse(Mouse { act: MouseAct::Press, .. }));
        let is_onward = is_click || matches!(key.struck(), Key::Enter | Key::Char(' '));
        match (&mut self.phase, key.struck()) {
            (phase, Key::Esc) => {
                let mut answers =
                    vec![(words::RESUME, Answer::Resume), (words::LEAVE, Answer::Leave)];
                if !matches!(phase, Phase::Over(_)) {
                    answers.insert(1, (words::START_AGAIN, Answer::AskToGiveUp));
                }
                self.ask(words::PAUSED, &answers, host);
            }
            (_, Key::Char('f')) => {
                let pace = [Pace::Fast, Pace::Skip, Pace::Normal][self.save.borrow().pace as usize];
                self.save.borrow_mut().change(&mut host.home, |progress| progress.pace = pace);
            }
            (_, Key::Char('u') | Key::Backspace) if self.banter.is_some() => self.undo(host),
            (Phase::Placing | Phase::Over(_), Key::Char('r'))
                if !self.recent.clash.0.is_empty() =>
            {
                let (beats, turn) = self.recent.clash.clone();
                self.phase = Phase::Showing(Show::replay(beats, turn));
            }
            (Phase::Placing, key) => self.aim(key, host),
            (Phase::Handover, _) if is_onward => self.phase = Phase::Placing,
            (Phase::Thinking(_), _) if is_onward => self.grace = 0,
            (Phase::Showing(_), _) if is_onward => self.end_show(host),
            (Phase::Showing(show), Key::Left | Key::Right) => show.step(key == Key::Right),
            (Phase::Over(verdict), _) if is_onward => return Signal::Finished(*verdict),
            _ => {}
        }
        if (self.table.moves.len(), self.hints_used) == before {
            Signal::Stay
        } else {
            Signal::Changed
        }
    }

    pub fn help(&self) -> Help {
        let help = words::RULES.into_iter().fold(Help::new(words::MATCH), Help::about);
        let help = help.keys(words::KEYS).keys(self.banter.iter().flat_map(|_| words::AIDS));
        help.keys(self.stakes.is_story.then_some(words::NOTEBOOK))
            .piece(Color::White.on(GROUNDS[0]), "Sylvia>", words::AN_X)
            .piece(Color::White.on(GROUNDS[1]), "<Sylvia", words::AN_O)
            .piece(Color::Green, "*", words::IN_REACH)
            .piece(Color::Black.on(Color::Yellow), "!", words::A_THREAT)
            .piece(Color::White, "^", words::THE_LATEST)
            .piece(Color::White, "70>45", words::A_FORECAST)
    }
}
