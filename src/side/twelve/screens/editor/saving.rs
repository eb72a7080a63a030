//! Saving the roster and leaving the editor, and what is asked first.

use super::{Editor, Mode};
use crate::common::console::Color;
use crate::common::host::Host;
use crate::common::screen::Next;
use crate::common::ui::dialog::Dialog;
use crate::side::twelve::text::editor as words;

#[derive(Clone, Copy)]
pub enum Answer {
    KeepEditing,
    SaveAndLeave,
    DiscardAndLeave,
    Replace { then_leaves: bool },
}

impl Editor {
    pub(super) fn leave(&mut self, host: &mut Host) -> Next {
        if !self.draft.is_unsaved() {
            self.draft.autosave(host);
            return Next::Back;
        }
        let answers = [
            (words::KEEP_EDITING, Answer::KeepEditing),
            (words::SAVE_AND_LEAVE, Answer::SaveAndLeave),
            (words::DISCARD_AND_LEAVE, Answer::DiscardAndLeave),
        ];
        self.mode = Mode::Asking(Dialog::new(host.lang().say(words::UNSAVED), answers));
        Next::Stay
    }

    /// Asks first if another window has saved the file since it was opened.
    pub(super) fn save(&mut self, then_leaves: bool, host: &mut Host) -> Next {
        let now = self.draft.file.read_again().ok().flatten();
        if now.is_none() || self.draft.file.is_unchanged(now.as_deref()) {
            return self.write(then_leaves, host);
        }
        let answers = [
            (words::KEEP_EDITING, Answer::KeepEditing),
            (words::REPLACE, Answer::Replace { then_leaves }),
        ];
        self.mode = Mode::Asking(Dialog::new(host.lang().say(words::CHANGED_ELSEWHERE), answers));
        Next::Stay
    }

    fn write(&mut self, then_leaves: bool, host: &mut Host) -> Next {
        let said = self.draft.save(host);
        let is_saved = said.is_ok();
        if let Some(path) = self.draft.file.path.to_str().filter(|_| is_saved) {
            let mut save = self.save.borrow_mut();
            save.change(&mut host.home, |progress| progress.roster = Some(path.into()));
        }
        self.news = Some(said.map_or_else(|why| (Color::Red, why), |said| (Color::Green, said)));
        if is_saved && then_leaves { Next::Back } else { Next::Stay }
    }

    pub(super) fn answer(&mut self, answer: Answer, host: &mut Host) -> Next {
        self.mode = Mode::Drawing;
        match answer {
            Answer::KeepEditing => Next::Stay,
            Answer::SaveAndLeave => self.save(true, host),
            Answer::Replace { then_leaves } => self.write(then_leaves, host),
            Answer::DiscardAndLeave => {
                self.draft.file.autosave(host, None);
                Next::Back
            }
        }
    }

    pub(super) fn recover(&mut self, is_wanted: bool) {
        match std::mem::replace(&mut self.mode, Mode::Drawing) {
            Mode::Recovering(_, work) if is_wanted => self.draft.recover(work),
            Mode::Recovering(_, work) => work.discard(),
            _ => {}
        }
    }
}
