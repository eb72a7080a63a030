//! Builds what stands at each [`Place`], from just what it uses. Arriving may save; building never does.

use std::sync::Arc;

use super::guest::Guest;
use super::more_games::MoreGames;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::maze::catalog;
use crate::maze::editor::Editor;
use crate::maze::editor::chooser::Chooser;
use crate::maze::saves::{Saves, authored, replays};
use crate::maze::screens::clear::GameClear;
use crate::maze::screens::mode::Mode;
use crate::maze::screens::place::Place;
use crate::maze::screens::play::Play;
use crate::maze::screens::playback::Playback;
use crate::maze::screens::progress::save_run;
use crate::maze::screens::records::RecordBook;
use crate::maze::screens::session::Session;
use crate::maze::screens::settings::SettingsPage;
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
        let (records, lang) = (&self.saves.records, host.lang());
        let home = &mut host.home;
        match place {
            Place::Title(bookmark) => screen(Title::new(bookmark, records, (host.now)().date)),
            Place::Stages(bookmark) => screen(Stages::new(bookmark, records, home)),
            Place::Records => screen(RecordBook::new(records, replays::replays(home), lang)),
            Place::MoreGames => screen(MoreGames::default()),
            Place::Settings => screen(SettingsPage::default()),
            Place::Chooser(bookmark) => screen(Chooser::new(
                bookmark,
                authored::recoverable(home),
                authored::own_stages(home),
            )),
            Place::Editor(opened) => screen(Editor::new(*opened, lang)),
            Place::Playback(replay, heading) => screen(Playback::new(replay, heading)),
            Place::Begin(mode) => self.begin(mode, host),
            Place::Round(session) => self.open_round(session, host),
            Place::Story(session, stage)
                if !session.mode.is_practice() && !stage_story(lang, stage.header()).is_empty() =>
            {
                screen(Story::of_stage(session, stage, lang))
            }
            Place::Story(session, stage) | Place::Play(session, stage) => {
                Layer::Round(Box::new(Play::new(session, stage, records)))
            }
            Place::Summary(session, win) => screen(Summary { session, win: *win }),
            Place::Guest(open) => screen(Guest(open(host))),
        }
    }

    fn begin(&mut self, mode: Mode, host: &mut Host) -> Layer {
        let seed = match mode {
            Mode::Daily(date) => date.to_string().replace('-', "").parse().unwrap_or_default(),
            // Short enough to tell a friend.
            Mode::Endless => self.endless_seed.unwrap_or_else(|| host.dice.below(1_000_000) as u64),
            _ => 0,
        };
        let mut session = Session::new(mode, seed);
        if session.mode != Mode::Campaign {
            return self.open_round(session, host);
        }
        save_run(&mut session, &mut self.saves, &mut host.home);
        screen(Story::opening(session, host.lang(), &mut host.dice))
    }

    fn open_round(&mut self, mut session: Session, host: &mut Host) -> Layer {
        save_run(&mut session, &mut self.saves, &mut host.home);
        let shelf = if session.mode == Mode::Tutorial { "tutorial" } else { "campaign" };
        match catalog::shelf(shelf).nth(session.run.round.into()) {
            _ if session.is_finished() => screen(GameClear::new(session)),
            Some(built_in) if !session.mode.is_generated() => {
                self.arrive(Place::Story(session, Arc::new(built_in.stage())), host)
            }
            _ => screen(Building::new(session)),
        }
    }
}
