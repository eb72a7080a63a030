//! From text to stages and moves.

pub mod import;
mod moves;
mod own;
pub mod pack;
mod reader;
#[cfg(test)]
mod tests;

use crate::common::text::fault::Problem;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::stage::Stage;

impl Stage {
    /// Reads a stage file. The list holds its warnings.
    pub fn read(file: &[u8]) -> Result<(Stage, Vec<Problem>), Problem> {
        let reading = reader::read(file)?;
        match Stage::build(reading.draft) {
            Ok(stage) => Ok((stage, reading.warnings)),
            Err((at, fault)) => {
                let (line, column) = reading.places[usize::from(at.y)][usize::from(at.x)];
                Err(Problem { line, column, fault })
            }
        }
    }
}

impl Draft {
    /// Reads a stage file without asking that it be finished. The list holds its warnings.
    pub fn read(file: &[u8]) -> Result<(Draft, Vec<Problem>), Problem> {
        reader::read(file).map(|reading| (reading.draft, reading.warnings))
    }
}
