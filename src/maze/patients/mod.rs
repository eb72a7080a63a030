//! Whom each round's pill is for. A file here has a patient's name, three pictures, and a line for
//! each of the two pills. One with no `stage` is a visitor, who stands in on any other stage.

use std::sync::{LazyLock, OnceLock};

use super::catalog;
use super::rules::stage::Stage;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::common::ui::picture::{Palette, Picture};

const FILES: [&str; 28] = [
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
    include_str!("librarian.txt"),
    include_str!("conductor.txt"),
    include_str!("valet.txt"),
    include_str!("drummer.txt"),
    include_str!("magician.txt"),
    include_str!("accountant.txt"),
    include_str!("miner.txt"),
    include_str!("skater.txt"),
    include_str!("firefighter.txt"),
    include_str!("ice-seller.txt"),
    include_str!("visitor-1.txt"),
    include_str!("visitor-2.txt"),
    include_str!("visitor-3.txt"),
];

/// Every picture's size in pixels, and where the mouth is in each.
pub const PICTURE: (i32, i32) = (60, 20);
pub const MOUTH: (i32, i32) = (29, 12);

pub struct Patient {
    pub name: Text,
    pub ill: Picture,
    pub well: Picture,
    pub poisoned: Picture,
    pub cure: Text,
    pub side_effect: Text,
}

/// A patient's file. Its pictures are read when the patient is first seen, to keep the start quick.
struct Chart {
    entry: Entry,
    patient: OnceLock<Patient>,
}

static CHARTS: LazyLock<Vec<Chart>> = LazyLock::new(|| {
    let entries = FILES.into_iter().flat_map(sheet::read);
    entries.map(|entry| Chart { entry, patient: OnceLock::new() }).collect()
});

impl Chart {
    fn of(stage: &Stage) -> &'static Chart {
        let name = catalog::identify(stage).map_or("", |built_in| built_in.name);
        let own = CHARTS.iter().find(|chart| chart.entry.all("stage").any(|stage| stage == name));
        own.unwrap_or_else(|| {
            let is_visitor = |chart: &&Chart| chart.entry.get("stage").is_none();
            let visitors = Vec::from_iter(CHARTS.iter().filter(is_visitor));
            let lot: usize = stage.draft.fingerprint().bytes().map(usize::from).sum();
            visitors[lot % visitors.len()]
        })
    }

    fn patient(&self) -> &Patient {
        self.patient.get_or_init(|| Patient::read(&self.entry))
    }
}

impl Patient {
    /// A stage always has the same patient.
    pub fn of(stage: &Stage) -> &'static Patient {
        Chart::of(stage).patient()
    }

    fn read(entry: &Entry) -> Patient {
        let palette = Palette::default().with_entry(entry);
        let [ill, well, poisoned] =
            ["ill", "well", "poisoned"].map(|key| palette.picture(&entry.art(key)));
        Patient {
            name: entry.text("name"),
            ill,
            well,
            poisoned,
            cure: entry.text("cure"),
            side_effect: entry.text("side-effect"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::console::glyphs::Glyphs;
    use crate::common::text::lang::Lang;

    #[test]
    fn every_picture_is_its_own_and_every_line_fits_three_rows_of_a_small_window() {
        let mut seen = Vec::new();
        for Patient { name, ill, well, poisoned, cure, side_effect } in
            CHARTS.iter().map(Chart::patient)
        {
            let who = Lang::English.say(*name);
            for art in [ill, well, poisoned] {
                assert_eq!((art.width(), art.height()), PICTURE, "{who}");
                assert!(!seen.contains(&art), "{who}");
                seen.push(art);
            }
            for lang in [Lang::English, Lang::Korean] {
                let rows =
                    [cure, side_effect].map(|&line| Glyphs::Wide.wrap(lang.say(line), 56).len());
                assert!(rows.iter().all(|&rows| rows <= 3), "{who}");
                assert!(Glyphs::Wide.width(lang.say(*name)) <= 15, "{who}");
            }
        }
    }

    #[test]
    fn every_round_of_a_run_has_a_patient_of_its_own() {
        for round in ["campaign", "classic"].into_iter().flat_map(catalog::shelf) {
            assert_eq!(Vec::from_iter(Chart::of(&round.stage()).entry.all("stage")), [round.name]);
        }
    }
}
