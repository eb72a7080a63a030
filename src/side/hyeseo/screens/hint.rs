//! The hint: the guide's first errand, looked for beside the loop.

use crate::common::job::Job;
use crate::common::text::lang::Text;
use crate::side::hyeseo::guide::{self, Deed, Errand};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::text::news;

pub enum Hint {
    None,
    Coming(Job<Option<(Pos, Text)>>),
    At(Pos),
}

impl Hint {
    pub fn ask(game: &Game) -> Hint {
        let game = game.clone();
        Hint::Coming(Job::start(move |_| advice(&game)))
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
        let advice = *job.result()?;
        *self = advice.map_or(Hint::None, |(square, _)| Hint::At(square));
        Some(advice.map_or(news::CURE_FIRST, |(_, words)| words))
    }
}

/// The square to mark, and what to do there.
fn advice(game: &Game) -> Option<(Pos, Text)> {
    let Errand { stand, deed } = *guide::next_errands(game)?.first()?;
    let square = match deed {
        Deed::Work(_) if stand != game.layout.her && guide::has_sides(game.layout, deed) => {
            return Some((stand, news::STAND_FIRST));
        }
        Deed::SetDown | Deed::PickUp => stand,
        Deed::Work(at) => at,
        Deed::Visit(scene) => scene.at?,
    };
    Some((square, news::hint(deed)))
}

#[test]
fn hints_alone_lead_off_the_floors_with_night_lights_and_mirrors() {
    use super::look::Trip;
    use crate::side::hyeseo::rules::game::{Action, act};
    use crate::side::hyeseo::tests::story::played_until;

    for floor in [4, 5] {
        let arrived = played_until(&[], |game| game.layout.floor == floor);
        let mut game = Game { haunts: Vec::new(), ..arrived };
        for hints in 0.. {
            assert!(hints < 100, "the hints go round in a circle: {game:?}");
            let (goal, words) = advice(&game).unwrap();
            while let Some(step) = (Trip { goal, fetches: false }).next_move(&game) {
                let before = game.layout.her;
                act(&mut game, step);
                if [before, goal].contains(&game.layout.her) {
                    break;
                }
            }
            if [Deed::SetDown, Deed::PickUp].map(news::hint).contains(&words) {
                act(&mut game, Action::Candle);
            }
            if game.asking.is_some() {
                act(&mut game, Action::Agree);
            }
            if game.layout.floor != floor {
                break;
            }
        }
    }
}
