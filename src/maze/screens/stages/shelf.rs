//! What one tab of STAGES holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::common::console::Color;
use crate::common::settings::listed::Dial;
use crate::common::storage::document::full_path;
use crate::common::storage::files;
use crate::common::storage::home::Home;
use crate::common::text::fault::Problem;
use crate::common::text::fault_words;
use crate::common::text::lang::{Lang, Text};
use crate::common::ui::page::Row;
use crate::maze::catalog;
use crate::maze::rules::draft::Draft;
use crate::maze::rules::stage::Stage;
use crate::maze::saves::authored::{STAGES, own_stages, pack_at};
use crate::maze::saves::journal::Journal;
use crate::maze::saves::open::open_stage;
use crate::maze::saves::pack::{self, Pack};
use crate::maze::saves::records::Records;
use crate::maze::text::phrases::{seconds, stage_name};
use crate::maze::text::{menus, packs};

pub enum Shelf {
    /// With its folders in the catalog.
    BuiltIn(Text, &'static [&'static str]),
    Mine(Vec<PathBuf>),
    Pack(PathBuf),
}

/// A stage on a shelf. It is held as a draft, which is far smaller.
pub struct Listing {
    /// What the editor opens, unless it is built in.
    pub address: Option<PathBuf>,
    file_name: String,
    /// The tutorial is not counted among the campaign's rounds.
    pub is_lesson: bool,
    /// With its fingerprint.
    pub draft: Result<(Draft, String), Problem>,
}

/// The built-in shelves, the player's own stages, and then the packs: those in the data folder,
/// and those that have been played from elsewhere.
pub fn shelves(home: &mut Home, journal: &Journal) -> Vec<Shelf> {
    let kept = home.folder().and_then(|folder| pack::contents(&folder.join(STAGES)).ok());
    let played = journal.series.keys().map(PathBuf::from).filter(|path| path.is_absolute());
    let mut packs = Vec::new();
    for path in kept.into_iter().flatten().map(|path| full_path(&path)).chain(played) {
        let has_files = || pack::contents(&path).is_ok_and(|files| !files.is_empty());
        if !packs.contains(&path) && (has_files() || path.is_file() && pack_at(&path).is_some()) {
            packs.push(path);
        }
    }
    let is_in_a_pack = |stage: &PathBuf| packs.iter().any(|pack| stage.starts_with(pack));
    let mine = own_stages(home).into_iter().filter(|stage| !is_in_a_pack(stage));
    let (edited_packs, mine): (Vec<_>, _) = mine.partition(|path| pack_at(path).is_some());
    let fixed = [
        Shelf::BuiltIn(menus::CAMPAIGN, &["campaign", "first-steps", "tutorial"]),
        Shelf::BuiltIn(menus::CLASSIC, &["classic"]),
        Shelf::Mine(mine),
    ];
    fixed.into_iter().chain(packs.into_iter().chain(edited_packs).map(Shelf::Pack)).collect()
}

impl Shelf {
    pub fn name(&self, lang: Lang) -> String {
        match self {
            Shelf::BuiltIn(name, _) => lang.say(*name).into(),
            Shelf::Mine(_) => lang.say(menus::MINE).into(),
            Shelf::Pack(path) => pack::name(path),
        }
    }

    pub fn pack(&self) -> Option<&Path> {
        if let Shelf::Pack(path) = self { Some(path) } else { None }
    }

    pub fn listings(&self) -> Vec<Listing> {
        match self {
            Shelf::BuiltIn(_, folders) => {
                let built_in = folders.iter().flat_map(|folder| catalog::shelf(folder));
                built_in
                    .map(|one| Listing {
                        is_lesson: one.is_lesson(),
                        ..Listing::new(None, Path::new(one.name), Ok((one.stage(), Vec::new())))
                    })
                    .collect()
            }
            Shelf::Mine(paths) => paths
                .iter()
                .map(|path| Listing::new(Some(path.clone()), path, open_stage(path)))
                .collect(),
            Shelf::Pack(path) => match Pack::open(path) {
                Ok(pack) => {
                    let listing = |(index, entry): (usize, &pack::Entry)| {
                        Listing::new(Some(pack.address(index).into()), &entry.file, entry.read())
                    };
                    pack.entries.iter().enumerate().map(listing).collect()
                }
                Err(problem) => vec![Listing::new(None, path, Err(problem))],
            },
        }
    }
}

pub fn columns(cells: [String; 4]) -> Row {
    cells.into_iter().zip([22, -4, -5, -8]).collect()
}

impl Listing {
    fn new(
        address: Option<PathBuf>,
        file: &Path,
        read: Result<(Stage, Vec<Problem>), Problem>,
    ) -> Listing {
        let draft = read.map(|(Stage { draft, .. }, _)| {
            let id = draft.fingerprint();
            (draft, id)
        });
        Listing { address, file_name: files::name(file), is_lesson: false, draft }
    }

    pub fn stage(&self) -> Option<Arc<Stage>> {
        Stage::build(self.draft.as_ref().ok()?.0.clone()).ok().map(Arc::new)
    }

    pub fn is_cleared(&self, records: &Records) -> bool {
        self.draft.as_ref().is_ok_and(|(_, id)| records.fewest_turns(id).is_some())
    }

    pub fn row(&self, records: &Records, lang: Lang) -> Row {
        let Ok((Draft { header, .. }, id)) = &self.draft else {
            return columns([self.file_name.clone(), "?".into(), String::new(), String::new()]);
        };
        let against_par =
            |(turns, _)| format!("{}{turns}", if Some(turns) <= header.par { "★" } else { "" });
        let cells = [
            Some(stage_name(lang, header).into()),
            header.par.map(|par| par.to_string()),
            records.fewest_turns(id).map(against_par),
            records.best_steps(id).map(|(steps, _)| seconds(lang, steps)),
        ];
        columns(cells.map(|cell| cell.unwrap_or_else(|| "-".into())))
    }

    pub fn remark(&self, records: &Records, lang: Lang) -> (Color, String) {
        match self.draft.as_ref().map(|(_, id)| (records.best_steps(id), records.fewest_turns(id)))
        {
            Err(problem) => (Color::Red, fault_words::problem(lang, &self.file_name, problem)),
            Ok((Some((steps, timed_at)), Some((turns, turned_at)))) => {
                let [timed_at, turned_at] =
                    [timed_at, turned_at].map(|speed| lang.say(speed.label()));
                let time = seconds(lang, steps);
                (Color::White, lang.fill(menus::BESTS, &[&time, &timed_at, &turns, &turned_at]))
            }
            Ok((None, Some((turns, _)))) => {
                (Color::White, lang.fill(packs::UNTIMED_BEST, &[&turns]))
            }
            Ok(_) => (Color::Grey, lang.say(menus::NO_BEST_YET).into()),
        }
    }
}
