//! Builds what stands at each [`Place`], from just what it uses. Arriving may save; building never does.

use super::guest::Guest;
use super::more_games::MoreGames;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::maze::editor::Editor;
use crate::maze::editor::chooser::Chooser;
use crate::maze::puzzle::screens::{Page, is_puzzle};
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::{note_story_shown, save_run, save_story_read};
use crate::maze::run::session::Session;
use crate::maze::saves::{Saves, authored, replays};
use crate::maze::screens::clear::GameClear;
use crate::maze::screens::daily::Calendar;
use crate::maze::screens::place::Place;
use crate::maze::screens::play::Play;
use crate::maze::screens::playback::Playback;
use crate::maze::screens::records::RecordBook;
use crate::maze::screens::settings::SettingsPage;
use crate::maze::screens::solution::Solving;
use crate::maze::screens::stages::Stages;
use crate::maze::screens::story::{Building, Story};
use crate::maze::screens::summary::Summary;
use crate::maze::screens::title::Title;
use crate::maze::text::phrases::stage_story;

/// What is in view. A round in play is no [`Screen`], because the loop runs it by name.
pub enum Layer {
    Round(Box<Play>),
    Screen(Box<dyn Screen<Place>>),
}

pub struct Router {
    pub saves: Saves,
    /// From `--seed`.
    pub endless_seed: Option<u64>,
}

fn screen(screen: impl Screen<Place> + 'static) -> Layer {
    Layer::Screen(Box::new(screen))
}

impl Router {
    pub fn arrive(&mut self, place: Place, host: &mut Host) -> Layer {
        let lang = host.lang();
        let home = &mut host.home;
        if place.lists_saves() {
            self.saves.refresh(home);
        }
        match place {
            Place::Title(left_by) => screen(Title::new(left_by, &self.saves, (host.now)().date)),
            Place::Stages(bookmark) => screen(Stages::new(bookmark, &self.saves, home)),
            Place::Shelf(pack) => screen(Stages::of_pack(&pack, &self.saves, home)),
            Place::Arrival(arrival) => Layer::Screen(arrival),
            Place::Daily(kind, date) => screen(Calendar::new(kind, date, &self.saves, host)),
            Place::Puzzles(page) => Layer::Screen(page.open(&mut self.saves, host)),
            Place::Story(session, stage) | Place::Play(session, stage)
                if is_puzzle(&session, &stage) =>
            {
                self.arrive(Page::in_run(session.with_story(), stage).into(), host)
            }
            Place::Solution(stage) => screen(Solving::new(stage)),
            Place::Records => screen(RecordBook::new(&self.saves, replays::replays(home), lang)),
            Place::MoreGames => screen(MoreGames::default()),
            Place::Settings => screen(SettingsPage::default()),
            Place::Chooser(bookmark) => screen(Chooser::new(
                bookmark,
                authored::recoverable(home),
                authored::own_stages(home),
            )),
            Place::Editor(opened) => {
                let waiting = opened.waiting(home);
                screen(Editor::new(*opened, waiting, lang))
            }
            Place::Playback(replay, heading) => screen(Playback::new(replay, heading)),
            Place::Begin(mode) => self.begin(mode, host),
            Place::Continue(mode) => self.resume(mode, host),
            Place::Round(session) => self.save_and_open_round(session, host),
            Place::Story(session, stage)
                if session.tells_story() && !stage_story(lang, stage.header()).is_empty() =>
            {
                let is_read = note_story_shown(&stage, &mut self.saves);
                screen(Story::new(session, stage, is_read, lang, &mut host.dice))
            }
            Place::AfterStory(session, stage) => {
                save_story_read(&stage, &mut self.saves, home);
                self.arrive(Place::Play(session, stage), host)
            }
            Place::Story(session, stage) | Place::Play(session, stage) => {
                Layer::Round(Box::new(Play::new(session, stage, &self.saves.records)))
            }
            Place::Summary(session, win) => screen(Summary::new(session, *win, lang)),
            Place::Announced(_, place) => self.arrive(*place, host),
            Place::Guest(open) => screen(Guest(open(host))),
        }
    }

    fn begin(&mut self, mode: Mode, host: &mut Host) -> Layer {
        let seed = match mode {
            Mode::Daily(date) => date.digits().into(),
            // Short enough to tell a friend.
            Mode::Endless => self.endless_seed.unwrap_or_else(|| host.dice.below(1_000_000) as u64),
            _ => 0,
        };
        self.save_and_open_round(Session::new(mode, seed), host)
    }

    /// It saves nothing, since the run has not moved. If a pack has nothing left for the run to
    /// play, its shelf shows what has become of it.
    fn resume(&mut self, mode: Mode, host: &mut Host) -> Layer {
        match (Session::resume(&mode, &self.saves), mode.saved_as()) {
            (Some(session), _) => self.open_round(session, host),
            (None, id) => self.arrive(Place::Shelf(id.unwrap_or_default().into()), host),
        }
    }

    fn save_and_open_round(&mut self, mut session: Session, host: &mut Host) -> Layer {
        save_run(&mut session, &mut self.saves, &mut host.home);
        self.open_round(session, host)
    }

    fn open_round(&mut self, session: Session, host: &mut Host) -> Layer {
        match session.mode.stage(session.run.round) {
            _ if session.is_finished() => screen(GameClear::new(session)),
            Some(stage) => self.arrive(Place::Story(session, stage), host),
            None => screen(Building::new(session)),
        }
    }
}
