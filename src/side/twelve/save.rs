//! All that is kept between sittings, in `twelve.json`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::collection::Collection;
use super::rivals::Difficulty;
use super::story::is_honest;
use super::story::migration::RunVersion1;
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

impl Progress {
    pub fn find_ending(&mut self, her: usize) {
        if !self.endings.contains(&her) {
            self.endings.push(her);
        }
    }
}

impl Save for Progress {
    const FILE: &'static str = "twelve.json";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, mut save: Value) -> Option<Progress> {
        let story = save.as_object_mut()?.remove("story").unwrap_or_default();
        let story = match serde_json::from_value::<Option<RunVersion1>>(story).ok()? {
            Some(run) => Some(run.migrated()?),
            None => None,
        };
        Some(Progress { story, ..serde_json::from_value(save).ok()? })
    }

    fn is_possible(&self) -> bool {
        let free_match = self.free_match.iter().map(|free| &free.transcript);
        self.story.iter().all(Run::is_possible)
            && free_match.chain(&self.story_match).all(|played| played.table().is_some())
            && self.collection.is_possible()
            && self.endings.iter().all(|&her| is_honest(her))
    }
}
