//! A good move for the player, and why it is good in terms that the screen shows.

use super::opponent::{Style, choices, ranked};
use super::rules::board::{Cell, Cells, Side};
use super::rules::clash::{clash, no_criticals};
use super::rules::field::unheard;
use super::rules::fighter::Class;
use super::rules::forecast::Forecast;
use super::rules::table::Table;

/// Enough to learn from, and too few to play the match.
pub const HINTS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TakesTheCell,
    /// So many more enemies fall in the coming clash than would without her.
    Fells(i32),
    /// So many fewer allies do.
    Saves(i32),
    TakesTheBoard,
    Strikes(i32),
    Guards(i32),
    Tends(i32),
    /// A charge that fails.
    Wounds,
    IsOutOfReach,
    AddsToTheCount,
}

pub struct Hint {
    pub choice: (usize, Cell),
    /// The two that matter most, or the only one.
    pub reasons: Vec<Reason>,
}

/// It knows no more than the player does.
pub fn hint(table: &Table) -> Option<Hint> {
    let view = table.view()?;
    let choice = ranked(&view, &choices(&view, Style::default()))[0];
    Some(Hint { choice, reasons: reasons(table, choice)?.take(2).collect() })
}

fn reasons(table: &Table, choice: (usize, Cell)) -> Option<impl Iterator<Item = Reason>> {
    let Forecast { newcomer: her, threats, charge, placed, after } = Forecast::of(table, choice)?;
    let (cell, mut without) = (choice.1, table.duel.field);
    clash(&mut without, no_criticals, &mut unheard);
    let stands = placed.held_by(her.side).has(cell);
    let gain = |side: Side| {
        let others = !Cells::from(cell);
        (after.held_by(side) & others).len() - (without.held_by(side) & others).len()
    };
    let (felled, saved) = (-gain(her.side.other()), gain(her.side));
    let holds = [&without, &after].map(|field| field.holder(cell.board()) == Some(her.side));
    let struck = (her.reach & placed.held_by(her.side.other())).len();
    let struck = if her.single { struck.min(1) } else { struck };
    let [guarded, tended] =
        [cell.neighbours(), her.reach].map(|cells| (cells & placed.held_by(her.side)).len());
    let reasons = [
        (stands && charge.is_some(), Reason::TakesTheCell),
        (felled > 0, Reason::Fells(felled)),
        (saved > 0, Reason::Saves(saved)),
        (holds == [false, true], Reason::TakesTheBoard),
        (stands && her.class == Class::Priest && tended > 0, Reason::Tends(tended)),
        (stands && struck > 0, Reason::Strikes(struck)),
        (stands && her.class == Class::Knight && guarded > 0, Reason::Guards(guarded)),
        (!stands, Reason::Wounds),
        (stands && threats.is_empty(), Reason::IsOutOfReach),
        (stands, Reason::AddsToTheCount),
    ];
    Some(reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::twelve::collection::Collection;
    use crate::side::twelve::rivals::Difficulty;
    use crate::side::twelve::rules::verdict::Verdict;
    use crate::workbench::twelve::Player;

    #[test]
    fn every_hint_has_a_true_reason_and_hints_beat_a_newcomer() {
        let mut has_taken_a_cell = false;
        for seed in 0..6 {
            let mut table = Difficulty::default().deal(0, &Collection::default(), &[], seed);
            while let Some(view) = table.view() {
                let Hint { choice, reasons } = hint(&table).unwrap();
                let placed = Forecast::of(&table, choice).unwrap().placed;
                let takes =
                    view.field.at(choice.1).is_some() && placed.held_by(view.side).has(choice.1);
                assert_eq!(reasons[0] == Reason::TakesTheCell, takes);
                has_taken_a_cell |= takes;
                if reasons.contains(&Reason::IsOutOfReach) {
                    assert!(placed.reaching(choice.1, view.side.other()).is_empty());
                }
                let choice =
                    if view.side == Side::X { choice } else { Player::Newcomer.choose(&view) };
                table.play(choice, &mut unheard).unwrap();
            }
            assert_eq!(Verdict::of(&table.duel.field).winner(), Some(Side::X));
        }
        assert!(has_taken_a_cell);
    }
}
