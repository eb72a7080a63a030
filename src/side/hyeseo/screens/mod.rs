//! The screens: the title, the story in play, and an ending.

mod ending;
mod hint;
mod journal;
mod log;
mod look;
mod map;
mod panel;
pub mod pictures;
mod play;
mod sounds;
mod status;
pub mod talk;
mod title;
mod view;

use super::rules::game::{Event, Game};
use super::saves::Progress;
use super::text;
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::save_file::SaveFile;
use crate::common::ui::help::Help;
use ending::Ending;
use play::Play;
use title::{Choice, Title};

pub struct Hyeseo {
    save: SaveFile<Progress>,
    page: Page,
}

enum Page {
    Title(Title),
    Play(Box<Play>),
    Ending(Box<Ending>),
}

impl Hyeseo {
    pub fn open(host: &mut Host) -> Hyeseo {
        host.sounds.play(sounds::TUNE);
        Hyeseo { save: SaveFile::open(&mut host.home), page: Page::Title(Title::default()) }
    }

    fn begin(&mut self, choice: Choice, host: &mut Host) {
        let (mut game, events) = match (choice, &self.save.game) {
            (Choice::Continue, Some(saved)) => {
                (saved.clone(), self.save.unread.scenes().map(Event::Told).collect())
            }
            _ => Game::new(host.dice.roll()),
        };
        game.is_cheated = choice == Choice::Cheat;
        host.sounds.hush();
        self.page = Page::Play(Box::new(Play::new(game, &events, host)));
        self.autosave(host);
    }

    fn follow(&mut self, is_leaving: bool, host: &mut Host) {
        let Page::Play(play) = &self.page else { return };
        let next = match Ending::of(&play.game, host.lang()) {
            Some(ending) if play.game.is_cheated => Page::Ending(Box::new(ending)),
            Some(ending) => {
                host.held_keys.start_ignoring();
                Page::Ending(Box::new(ending))
            }
            None if is_leaving => Page::Title(Title::default()),
            None => return,
        };
        self.autosave(host);
        host.sounds.play(sounds::TUNE);
        self.page = next;
    }
}

impl Screen for Hyeseo {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let key = key.struck();
        match &mut self.page {
            Page::Title(_) if key == CHEAT => self.begin(Choice::Cheat, host),
            Page::Title(title) => match title.key(key, &self.save) {
                Some(Choice::Leave) => {
                    host.sounds.hush();
                    return Next::Back;
                }
                Some(choice) => self.begin(choice, host),
                None => {}
            },
            Page::Play(play) => {
                let is_leaving = play.key(key, host);
                self.follow(is_leaving, host);
            }
            Page::Ending(ending) => {
                if ending.is_closed_by(key) {
                    self.page = Page::Title(Title::default());
                }
            }
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        match &mut self.page {
            Page::Title(_) => {}
            Page::Play(play) => {
                play.tick(host);
                if std::mem::take(&mut play.is_unsaved) {
                    self.autosave(host);
                }
            }
            Page::Ending(ending) => ending.talk.tick(),
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        match &self.page {
            Page::Title(title) => title.draw(console, &self.save),
            Page::Play(play) => view::draw(console, play),
            Page::Ending(ending) => ending.draw(console),
        }
    }

    fn wants(&self) -> Wants {
        let wants = match &self.page {
            Page::Title(_) => Wants { tune: Some(sounds::TUNE), ..Wants::NOTHING },
            Page::Play(play) => play.wants(),
            Page::Ending(ending) => Wants::tick_if(ending.talk.is_typing()),
        };
        Wants { needs_a_page: true, ..wants }
    }

    fn help(&self, _: &Settings) -> Help {
        map::legend(Help::new(text::NAME).about(text::HELP_ABOUT).keys(text::HELP_KEYS))
    }

    fn autosave(&mut self, host: &mut Host) {
        if let Page::Play(play) = &self.page
            && !play.game.is_cheated
        {
            self.save.change(&mut host.home, |progress| progress.record(&play.game, play.unread));
        }
    }
}
