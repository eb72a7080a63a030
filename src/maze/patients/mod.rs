//! Whom each round's pill is for. A file here has a patient's three pictures, and a line for each
//! of the two pills. One with no `stage` is a visitor, who stands in on any other stage.

use super::catalog;
use super::rules::stage::Stage;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};

const FILES: [&str; 18] = [
    include_str!("tutorial.txt"),
    include_str!("postman.txt"),
    include_str!("mrs-bae.txt"),
    include_str!("minji.txt"),
    include_str!("dr-han.txt"),
    include_str!("cook.txt"),
    include_str!("professor-yun.txt"),
    include_str!("driver.txt"),
    include_str!("grandmother-ko.txt"),
    include_str!("twins.txt"),
    include_str!("mr-oh.txt"),
    include_str!("apple-eater.txt"),
    include_str!("bed-four.txt"),
    include_str!("sleeper.txt"),
    include_str!("passenger.txt"),
    include_str!("visitor-1.txt"),
    include_str!("visitor-2.txt"),
    include_str!("visitor-3.txt"),
];

/// Every picture's size in pixels, and where the mouth is in each.
pub const PICTURE: (i32, i32) = (60, 20);
pub const MOUTH: (i32, i32) = (29, 12);

pub struct Patient {
    pub ill: String,
    pub well: String,
    pub poisoned: String,
    pub cure: Text,
    pub side_effect: Text,
}

fn entries() -> impl Iterator<Item = Entry> {
    FILES.into_iter().flat_map(sheet::read)
}

impl Patient {
    /// A stage always has the same patient.
    pub fn of(stage: &Stage) -> Patient {
        let name = catalog::identify(stage).map(|built_in| built_in.name);
        let (visitors, own): (Vec<_>, Vec<_>) =
            entries().partition(|entry| entry.get("stage").is_none());
        let lot: usize = stage.draft.fingerprint().bytes().map(usize::from).sum();
        let found = own.iter().find(|entry| entry.get("stage") == name);
        Patient::read(found.unwrap_or(&visitors[lot % visitors.len()]))
    }

    fn read(entry: &Entry) -> Patient {
        Patient {
            ill: entry.art("ill"),
            well: entry.art("well"),
            poisoned: entry.art("poisoned"),
            cure: entry.text("cure"),
            side_effect: entry.text("side-effect"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::common::console::glyphs::Glyphs;
    use crate::common::text::lang::Lang;

    #[test]
    fn every_picture_is_its_own_and_every_line_fits_three_rows_of_a_small_window() {
        let mut seen = HashSet::new();
        for entry in entries() {
            let Patient { ill, well, poisoned, cure, side_effect } = Patient::read(&entry);
            for art in [ill, well, poisoned] {
                let widths: Vec<_> = art.lines().map(|row| row.len() as i32).collect();
                assert_eq!(widths, [PICTURE.0; PICTURE.1 as usize], "{}", entry.id);
                assert!(seen.insert(art), "{}", entry.id);
            }
            for lang in [Lang::English, Lang::Korean] {
                let rows =
                    [cure, side_effect].map(|line| Glyphs::Wide.wrap(lang.say(line), 56).len());
                assert!(rows.iter().all(|&rows| rows <= 3), "{}", entry.id);
            }
        }
    }

    #[test]
    fn every_round_of_a_run_has_a_patient_of_its_own() {
        let rounds = ["tutorial", "campaign", "classic"].into_iter().flat_map(catalog::shelf);
        for round in rounds {
            let own = entries().find(|entry| entry.get("stage") == Some(round.name));
            assert_eq!(Patient::of(&round.stage()).well, own.expect(round.name).art("well"));
        }
    }
}
