//! Who is the better for a match. By the rules one board each is a draw, but the story and the
//! tickets need a winner, so there a draw is decided on points.

use std::cmp::Ordering;

use super::board::Side;
use super::field::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    BothBoards(Side),
    /// More fighters on the two boards together or, with as many, more HP.
    OnPoints(Side),
    /// As many fighters and as much HP.
    Level,
}

impl Verdict {
    /// As if the match ended now.
    pub fn of(field: &Field) -> Verdict {
        if let Some(side) = Side::BOTH.into_iter().find(|&side| field.points(side) == 2) {
            return Verdict::BothBoards(side);
        }
        match field.total(Side::X).cmp(&field.total(Side::O)) {
            Ordering::Greater => Verdict::OnPoints(Side::X),
            Ordering::Less => Verdict::OnPoints(Side::O),
            Ordering::Equal => Verdict::Level,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::BothBoards(side) | Verdict::OnPoints(side) => Some(side),
            Verdict::Level => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::twelve::cast;
    use crate::side::twelve::rules::board::Cell;
    use crate::side::twelve::rules::field::{Piece, unheard};

    /// Each side's fighters, as `Name cell`.
    fn verdict(sides: [&[(&str, &str)]; 2]) -> Verdict {
        let (roster, mut field) = (cast::roster(), Field::EMPTY);
        for (side, fighters) in Side::BOTH.into_iter().zip(sides) {
            for (name, cell) in fighters {
                let (her, cell) = (cast::find(name).unwrap(), Cell::named(cell).unwrap());
                field.place(Piece::new(&roster, her, side, cell), cell, &mut unheard);
            }
        }
        Verdict::of(&field)
    }

    #[test]
    fn a_board_each_goes_to_more_fighters_and_then_to_more_hp() {
        let knight = [("Valeria", "B1")];
        let wizards = [("Eleanora", "A1"), ("Eleanora", "A2")];
        assert_eq!(verdict([&wizards, &knight]), Verdict::OnPoints(Side::X));
        assert_eq!(verdict([&wizards[..1], &knight]), Verdict::OnPoints(Side::O));
        assert_eq!(verdict([&[("Seraphina", "A1")], &knight]), Verdict::Level);
        let spread = [("Eleanora", "A1"), ("Eleanora", "B2")];
        assert_eq!(verdict([&spread, &[]]), Verdict::BothBoards(Side::X));
    }
}
