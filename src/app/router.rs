//! Builds what stands at each [`Place`], from just what it uses. Arriving may save; building never does.

use super::guest::Guest;
use super::more_games::MoreGames;
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::maze::editor::Editor;
use crate::maze::editor::chooser::Chooser;
use crate::maze::run::mode::Mode;
use crate::maze::run::progress::save_run;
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
        let (records, lang) = (&self.saves.records, host.lang());
        let home = &mut host.home;
        match place {
            Place::Title(bookmark) => screen(Title::new(bookmark, &self.saves, (host.now)().date)),
            Place::Stages(bookmark) => screen(Stages::new(bookmark, &self.saves, home)),
            Place::Shelf(pack) => screen(Stages::of_pack(&pack, &self.saves, home)),
            Place::Arrival(arrival) => Layer::Screen(arrival),
            Place::Daily(date) => screen(Calendar::new(date, &self.saves, (host.now)(), lang)),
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
            Place::Round(session) => self.open_round(session, host),
            Place::Story(session, stage)
                if !session.mode.is_practice() && !stage_story(lang, stage.header()).is_empty() =>
            {
                screen(Story::of_stage(session, stage, lang))
            }
            Place::Story(session, stage) | Place::Play(session, stage) => {
                Layer::Round(Box::new(Play::new(session, stage, records)))
            }
            Place::Summary(session, win) => screen(Summary::new(session, *win)),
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
        let mut session = Session::new(mode, seed);
        if session.mode != Mode::Campaign {
            return self.open_round(session, host);
        }
        save_run(&mut session, &mut self.saves, &mut host.home);
        screen(Story::opening(session, host.lang(), &mut host.dice))
    }

    fn open_round(&mut self, mut session: Session, host: &mut Host) -> Layer {
        save_run(&mut session, &mut self.saves, &mut host.home);
        match session.mode.stage(session.run.round) {
            _ if session.is_finished() => screen(GameClear::new(session)),
            Some(stage) => self.arrive(Place::Story(session, stage), host),
            None => screen(Building::new(session)),
        }
    }
}
