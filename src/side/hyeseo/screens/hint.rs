//! Hints for the aim in hand or the fight: a nudge, then the idea, and after that the next move,
//! which is looked for beside the loop.

use crate::common::job::Job;
use crate::common::text::lang::{Lang, Text};
use crate::side::hyeseo::bot::tactics;
use crate::side::hyeseo::guide::{self, Deed, Errand};
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::rules::scene::{Cue, Moment, Scene, SceneId};
use crate::side::hyeseo::rules::story::STORY;
use crate::side::hyeseo::text::hints;

/// How hard the bot thinks about a move that it suggests.
const EFFORT: usize = 3;

#[derive(Default)]
pub struct Hints {
    /// What the hints so far were about, and what they said.
    about: Option<SceneId>,
    given: Vec<Text>,
    search: Option<Job<(Option<Pos>, String)>>,
    pub square: Option<Pos>,
}

impl Hints {
    /// Gives the hint's words, unless they have to be searched for.
    pub fn ask(&mut self, game: &Game, chosen: Option<&Scene>, lang: Lang) -> Option<String> {
        let fight = game.fight.as_ref().map(|fight| fight.scene.scene());
        let Some(scene) = fight.or_else(|| guide::aim_in_hand(game, chosen)) else {
            return Some(lang.say(hints::NOTHING_LEFT).into());
        };
        let is_known = fight.is_some() || guide::known_aims(game).any(|aim| aim.id == scene.id);
        let subject = phase(game).unwrap_or(scene);
        let mut spoken = Vec::from_iter((!is_known).then_some(hints::UNSEEN));
        match subject.nudge {
            // A fight's hints would mean nothing before she has met it.
            Some(_) if !is_known && scene.encounter().is_some() => {}
            Some(nudge) => spoken.extend([nudge].into_iter().chain(subject.idea)),
            None => spoken.extend(scene.aim.filter(|_| is_known)),
        }
        if self.about.replace(subject.id) != Some(subject.id) {
            self.given.clear();
        }
        if let Some(&words) = spoken.iter().find(|words| !self.given.contains(words)) {
            self.given.push(words);
            return Some(lang.fill(hints::MORE, &[&lang.say(words)]));
        }
        let game = game.clone();
        self.search = Some(Job::start(move |_| next_move(&game, scene, lang)));
        None
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Gives the words of a search once, as it ends.
    pub fn poll(&mut self) -> Option<String> {
        let (square, words) = self.search.as_ref()?.result()?.clone();
        (self.square, self.search) = (square, None);
        Some(words)
    }

    /// The game has moved on from what was marked or is being searched.
    pub fn forget_square(&mut self) {
        (self.square, self.search) = (None, None);
    }
}

/// The scene that opened this phase of a fight, if it has hints of its own.
fn phase(game: &Game) -> Option<&'static Scene> {
    let cue = Cue::When(Moment::Appears(game.haunts().first()?.kind));
    STORY.scenes_on(game.layout.floor).find(|scene| scene.cue == cue && scene.nudge.is_some())
}

/// The square to mark, and what to do. If the aim cannot be reached yet, it is for one that can.
fn next_move(game: &Game, aim: &'static Scene, lang: Lang) -> (Option<Pos>, String) {
    if game.fight.is_some() {
        return (None, hints::action(lang, game, tactics::best_move(game, EFFORT)));
    }
    let aims = [aim].into_iter().chain(game.ready().filter(|scene| scene.aim.is_some()));
    let errands = aims.filter_map(|aim| guide::errands_to(game.layout, aim)).next();
    let Some(&Errand { stand, deed }) = errands.as_ref().and_then(|errands| errands.first()) else {
        return (None, lang.say(hints::NO_WAY).into());
    };
    let (square, words) = match deed {
        Deed::Work(_) if stand != game.layout.her && guide::has_sides(game.layout, deed) => {
            (stand, hints::STAND_FIRST)
        }
        Deed::SetDown => (stand, hints::SET_DOWN),
        Deed::PickUp => (stand, hints::PICK_UP),
        Deed::Work(at) => (at, hints::WALK_INTO),
        Deed::Visit(scene) => {
            scene.at().map_or((stand, hints::GO_THERE), |at| (at, hints::WALK_INTO))
        }
    };
    (Some(square), lang.say(words).into())
}

#[test]
fn the_marked_squares_alone_lead_off_the_hardest_floors() {
    use super::look::Trip;
    use crate::side::hyeseo::rules::event::Action;
    use crate::side::hyeseo::rules::game::act;
    use crate::side::hyeseo::tests::cured_floor;

    for floor in 2..=6 {
        let mut game = cured_floor(floor);
        for hints in 0.. {
            assert!(hints < 150, "the hints go round in a circle: {:?}", game.layout);
            let aim = guide::aim_in_hand(&game, None).unwrap();
            let (goal, words) = next_move(&game, aim, Lang::English);
            let trip = Trip { goal: goal.unwrap(), fetches: false, is_hinted: true };
            while let Some(step) = trip.next_move(&game) {
                let before = game.layout.her;
                act(&mut game, step);
                if [before, trip.goal].contains(&game.layout.her) {
                    break;
                }
            }
            if [hints::SET_DOWN, hints::PICK_UP].iter().any(|&it| Lang::English.say(it) == words) {
                act(&mut game, Action::Candle);
            }
            if game.asking.is_some() {
                act(&mut game, Action::Agree);
            }
            if game.layout.floor != floor {
                break;
            }
        }
        assert!(
            game.layout.told.scenes().all(|it| it.floor != floor || !it.name.starts_with("parcel"))
        );
    }
}
