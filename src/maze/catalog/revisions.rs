//! Built-in stages that have gained items since a release, so that what was won on the old stage
//! counts on the new. A revision only adds, which is why every old win is still a win.

use super::find;
use crate::maze::rules::draft::Tile;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::player::move_player;
use crate::maze::rules::round::Round;
use crate::maze::rules::stage::Stage;

/// How a stage was before. None of these had a freeze.
pub struct Revision {
    name: &'static str,
    fingerprint: &'static str,
    cells: &'static [(Pos, Tile)],
}

const REVISIONS: [Revision; 5] = [
    Revision {
        name: "campaign/01",
        fingerprint: "bbd2f4d49bc44827",
        cells: &[(Pos { x: 3, y: 7 }, Tile::Floor), (Pos { x: 10, y: 13 }, Tile::WALL)],
    },
    Revision { name: "campaign/02", fingerprint: "74ac55887991f4d1", cells: &[] },
    Revision { name: "campaign/03", fingerprint: "421a123a2018b2f7", cells: &[] },
    Revision { name: "campaign/04", fingerprint: "ffdeed1eb2eb6a2e", cells: &[] },
    Revision { name: "campaign/07", fingerprint: "c93312a481fd6753", cells: &[] },
];

/// The revision of the stage that had this fingerprint.
pub fn revision_of(fingerprint: &str) -> Option<&'static Revision> {
    REVISIONS.iter().find(|revision| revision.fingerprint == fingerprint)
}

impl Revision {
    pub fn new_stage(&self) -> Stage {
        find(self.name).expect("a revised stage is built in").stage()
    }

    pub fn old_stage(&self) -> Stage {
        let mut draft = self.new_stage().draft;
        draft.header.freezes = 0;
        self.cells.iter().for_each(|&(at, tile)| draft.set(at, tile));
        Stage::build(draft).expect("the tests build every old stage")
    }

    /// The same play on the new stage. A key that did nothing then might freeze the arrows or
    /// break a wall now, so it is left out.
    pub fn carry_over(&self, old_moves: &Moves) -> Moves {
        let stage = self.old_stage();
        let (mut round, mut kept) = (Round::new(&stage), Moves::default());
        for &next in old_moves.list() {
            match next {
                Move::Press(action) => {
                    let before = round;
                    move_player(&stage, &mut round, action);
                    if round != before {
                        kept.press(action);
                    }
                }
                Move::Wait(steps) => {
                    let mut pause = Moves::default();
                    pause.wait(steps);
                    round = pause.play_from(&stage, round);
                    kept.wait(steps);
                }
            }
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::dice::Dice;
    use crate::maze::rules::player::Action;

    #[test]
    fn each_old_stage_is_the_one_that_was_released() {
        for revision in &REVISIONS {
            assert_eq!(revision.old_stage().draft.fingerprint(), revision.fingerprint);
            assert!(revision_of(&revision.new_stage().draft.fingerprint()).is_none());
        }
    }

    #[test]
    fn any_old_play_ends_the_same_way_once_it_is_carried_over() {
        let mut dice = Dice::seeded(3);
        for revision in &REVISIONS {
            let (old_stage, new_stage) = (revision.old_stage(), revision.new_stage());
            let ending = |end: Round| (end.outcome, end.steps, end.rotations, end.blue, end.red);
            let mut changed_by_dead_keys = 0;
            for _ in 0..100 {
                let mut moves = Moves::default();
                for _ in 0..60 {
                    moves.press(dice.pick(&Action::ALL));
                    moves.wait(dice.within(0..=6) as u32);
                }
                let then = ending(moves.play(&old_stage));
                assert_eq!(ending(revision.carry_over(&moves).play(&new_stage)), then, "{moves}");
                changed_by_dead_keys += u32::from(ending(moves.play(&new_stage)) != then);
            }
            assert!(changed_by_dead_keys > 0, "{}", revision.name);
        }
    }
}
