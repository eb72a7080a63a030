use super::*;
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::rules::duel::{Duel, TURNS};
use crate::side::twelve::rules::table::Table;
use crate::workbench::twelve::Player::{Computer, Newcomer, Plain};
use crate::workbench::twelve::series;

#[test]
fn each_player_beats_the_one_below() {
    let [easy, normal, hard] = Level::ALL.map(Computer);
    for (better, worse, matches) in [(Newcomer, easy, 40), (normal, easy, 20), (hard, Plain, 4)] {
        let result = series(better, worse, matches);
        assert!(result.won > 3 * result.lost, "{better:?} against {worse:?}: {result:?}");
    }
}

#[test]
fn hard_takes_the_board_that_it_lacks_with_the_last_move() {
    let (roster, mut field) = (cast::roster(), Field::EMPTY);
    let [archer, priest] = ["Artemisia", "Angelica"].map(|name| cast::find(name).unwrap());
    // A wounded enemy on A is tempting, but B is empty and A is already held.
    for (fighter, side, cell) in
        [(archer, Side::X, "A6"), (archer, Side::X, "A12"), (priest, Side::O, "A1")]
    {
        let cell = Cell::named(cell).unwrap();
        field.place(Piece::new(&roster, fighter, side, cell), cell, &mut unheard);
    }
    let mut duel = Duel::new(0, TURNS);
    (duel.field, duel.moves_made) = (field, 2 * TURNS - 1);
    let view = View::of(&duel, roster, [archer; HAND], vec![priest]).unwrap();
    let (_, cell) = choose(&View { side: Side::X, ..view }, Level::Hard, Style::default());
    assert_eq!(cell.board(), 1);
}

#[test]
fn a_style_shows_in_every_match() {
    for seed in 0..20 {
        for taste in [Taste::Never, Taste::Often] {
            let owned = Side::BOTH.map(|_| (0..SIXTEEN).collect());
            let mut table = Table::deal(Duel::new(seed, TURNS), cast::roster(), owned);
            let (mut has_charged, mut has_neared_gate) = (false, false);
            while let Some(view) = table.view() {
                let mut choice = Newcomer.choose(&view);
                if view.side == Side::O {
                    choice = choose(&view, Level::Easy, Style { charging: taste, gate: taste });
                    has_charged |= view.field.at(choice.1).is_some();
                    has_neared_gate |= Cells::GATE.has(choice.1);
                }
                table.play(choice, &mut unheard).unwrap();
            }
            assert_eq!([has_charged, has_neared_gate], [taste == Taste::Often; 2], "seed {seed}");
        }
    }
}
