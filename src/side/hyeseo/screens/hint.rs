//! The hint: the guide's first errand, looked for beside the loop.

use crate::common::job::Job;
use crate::common::lang::Text;
use crate::side::hyeseo::guide::{self, Deed, Errand};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::text::news;

pub enum Hint {
    None,
    Coming(Job<Option<Errand>>),
    At(Pos),
}

impl Hint {
    pub fn ask(game: &Game) -> Hint {
        let game = game.clone();
        Hint::Coming(Job::start(move |_| guide::next_errands(&game)?.first().copied()))
    }

    pub fn is_coming(&self) -> bool {
        matches!(self, Hint::Coming(_))
    }

    pub fn square(&self) -> Option<Pos> {
        if let Hint::At(at) = self { Some(*at) } else { None }
    }

    /// Gives the hint's words once, as it arrives.
    pub fn poll(&mut self) -> Option<Text> {
        let Hint::Coming(job) = self else { return None };
        let errand = *job.result()?;
        let square = errand.and_then(|errand| match errand.deed {
            Deed::SetDown | Deed::PickUp => Some(errand.stand),
            Deed::Work(at) => Some(at),
            Deed::Visit(scene) => scene.at,
        });
        *self = square.map_or(Hint::None, Hint::At);
        Some(errand.map_or(news::CURE_FIRST, |errand| news::hint(errand.deed)))
    }
}
