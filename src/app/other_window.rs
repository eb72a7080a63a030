//! The question that any game's save can raise: another window has played on, so whose progress
//! stands?

use super::{App, Waiting};
use crate::common::console::key::Key;
use crate::common::text::lang::{Text, text};
use crate::common::ui::dialog::Dialog;
use crate::maze::screens::place::Place;
use crate::side::GAMES;

const QUESTION: Text = text(
    "Another window has saved this game since this one read it. Only one of the two can be kept.",
    "그사이 다른 창에서 이 게임을 저장했습니다. 둘 중 하나만 남길 수 있습니다.",
);
const USE_THEIRS: Text = text("Go on from the other window's", "다른 창의 저장에서 이어 하기");
const KEEP_OURS: Text = text("Replace it with this window's", "이 창의 진행으로 덮어쓰기");
pub const LEFT_UNASKED: Text = text(
    "Another window has saved this game meanwhile, so this window's progress was not saved over it.",
    "그사이 다른 창에서 저장했기 때문에 이 창의 진행은 저장하지 않았습니다.",
);

impl App {
    /// Stops the game and asks, if a save has been held back.
    pub(super) fn notice_other_window(&mut self) {
        if self.host.home.asking_about().is_some() && self.keeps_own.is_none() {
            let answers = [(USE_THEIRS, false), (KEEP_OURS, true)];
            self.keeps_own = Some(Dialog::new(self.host.lang().say(QUESTION), answers));
            self.hotspots.clear();
            self.fresh_press.screen_changed();
            self.interrupt();
        }
    }

    /// Says whether the question is open, and so has taken the key.
    pub(super) fn answers_other_window(&mut self, key: Key) -> bool {
        let Some(dialog) = &mut self.keeps_own else { return false };
        let Some(keeps_own) = dialog.key(key) else { return true };
        let file = self.host.home.asking_about().unwrap_or_default();
        if keeps_own {
            self.host.home.answer(true);
            // From this each screen learns that it is saved.
            self.autosave_screens();
        } else {
            let unsaved = self.autosave_screens();
            self.exit_messages.extend(unsaved);
            self.host.home.answer(false);
            self.reopen(file);
        }
        self.keeps_own = None;
        self.hotspots.clear();
        self.fresh_press.screen_changed();
        true
    }

    /// Goes back to the title of the game that saves in this file, with what is there now.
    fn reopen(&mut self, file: &str) {
        // A side game's files are named after its subcommand.
        let places = match GAMES.iter().find(|game| file.starts_with(game.subcommand)) {
            Some(game) if self.is_side_game_alone => vec![Place::Guest(Box::new(game.open))],
            Some(game) => vec![Place::Title(None), Place::Guest(Box::new(game.open))],
            None => vec![Place::Title(None)],
        };
        self.host.sounds.hush();
        self.router.saves.refresh(&mut self.host.home);
        self.beneath = places.into_iter().map(Box::new).map(Waiting::Unbuilt).collect();
        self.help_page = None;
        self.uncover();
    }
}

#[cfg(test)]
mod tests {
    use crate::common::settings::Speed;
    use crate::common::storage::home::Home;
    use crate::common::text::lang::Lang;
    use crate::maze::rules::run::Run;
    use crate::maze::saves::Saves;
    use crate::maze::saves::journal::CAMPAIGN;
    use crate::maze::saves::records::{Record, SavedRun};
    use crate::workbench::rig::Rig;

    #[test]
    fn a_title_opened_earlier_asks_before_it_starts_over_a_newer_run() {
        for (answer, round) in [("Go on from", 3), ("Replace it", 0)] {
            let folder = tempfile::tempdir().unwrap();
            let mut early = Rig::title(folder.path(), Lang::English);
            let home = &mut Home::new(Some(folder.path().into()));
            let saved = Some(SavedRun { run: Run::starting_at(3), speed: Speed::Normal, seed: 0 });
            Saves::open(home).keep(home, [Record::Campaign { saved }]);

            early.choose("GAME START").see("Another window");
            early.mash(super::Key::Enter).see("Another window");
            early.choose(answer).see_no("Another window");
            assert_eq!(early.shows("CONTINUE"), round > 0);
            assert_eq!(Saves::open(home).saved_run(CAMPAIGN).unwrap().run.round, round);
        }
    }
}
