//! All that is kept between sittings, in `twelve.json`.

use serde::{Deserialize, Serialize};

use super::collection::Collection;
use super::rivals::Difficulty;
use super::story::is_honest;
use super::story::run::Run;
use super::transcript::{FreeMatch, Pace, Transcript};
use crate::common::storage::save_file::Save;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub story: Option<Run>,
    pub story_match: Option<Transcript>,
    pub free_match: Option<FreeMatch>,
    pub collection: Collection,
    /// Whose endings have been found, in that order.
    pub endings: Vec<usize>,
    pub has_had_lesson: bool,
    pub pace: Pace,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The file that the editor last saved.
    pub roster: Option<String>,
}

impl Save for Progress {
    const FILE: &'static str = "twelve.json";
    const VERSION: u32 = 1;

    fn is_possible(&self) -> bool {
        let free_match = self.free_match.iter().map(|free| &free.transcript);
        self.story.iter().all(Run::is_possible)
            && free_match.chain(&self.story_match).all(|played| played.table().is_some())
            && self.collection.is_possible()
            && self.endings.iter().all(|&her| is_honest(her))
    }
}
