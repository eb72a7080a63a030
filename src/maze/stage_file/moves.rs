//! Reads moves, written `3R12L4B7`.

use crate::common::text::fault::Problem;
use crate::common::text::{encoding, key_value};
use crate::maze::rules::faults;
use crate::maze::rules::moves::Moves;
use crate::maze::rules::player::Action;

impl Moves {
    pub fn read(file: &[u8]) -> Result<Moves, Problem> {
        Moves::parse(&encoding::decode(file, faults::MOVES_BYTES)?)
    }

    pub fn parse(text: &str) -> Result<Moves, Problem> {
        let mut moves = Moves::default();
        for (line, line_number) in text.lines().zip(1..) {
            let mut steps: u32 = 0;
            for (symbol, column) in line.chars().map(key_value::plain).zip(1..) {
                if let Some(digit) = symbol.to_digit(10) {
                    steps = steps.saturating_mul(10).saturating_add(digit);
                    continue;
                }
                moves.wait(std::mem::take(&mut steps));
                let is_its_key = |action: &Action| action.letter().eq_ignore_ascii_case(&symbol);
                match Action::ALL.into_iter().find(is_its_key) {
                    Some(action) => moves.press(action),
                    None if symbol.is_whitespace() || key_value::is_invisible(symbol) => {}
                    None => return Err(faults::unknown_move(symbol).at(line_number, column)),
                }
            }
            moves.wait(steps);
        }
        Ok(moves)
    }
}
