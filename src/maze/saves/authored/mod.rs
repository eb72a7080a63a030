//! The author's own stages, and how the editor opens and saves one.

mod file;

use std::path::{Path, PathBuf};

pub use file::{NotSaved, StageFile, Target};

use super::Saves;
use super::pack::{self, Entry, Found, Pack};
use super::records::Record;
use crate::common::storage::document::{self, Document, Kind, Recovery, full_path};
use crate::common::storage::home::Home;
use crate::common::text::encoding;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Text, text};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::rules::header::Header;
use crate::maze::stage_file::pack::parts;

pub const STAGES: &str = "stages";
const NEW_SIZE: (usize, usize) = (15, 11);
/// A stage's file may become a pack while it is open.
const PACK_FILE: Kind = Kind { folder: "recovery", limit: faults::PACK_BYTES };

const WHOLE_PACK: Text = text(
    "this is a pack; name one of its stages, by adding #1 to #{0}",
    "스테이지 묶음입니다. 이름 뒤에 #1부터 #{0}까지 붙여 하나를 고르세요",
);

/// A stage as the editor finds it.
pub struct Opened {
    pub file: StageFile,
    pub draft: Draft,
    pub warnings: Vec<Problem>,
    /// Whether it comes from elsewhere, and has no file of its own yet.
    pub is_copy: bool,
}

/// A file or `PACK#3`. A file that is empty or does not exist starts a new stage.
pub fn open(address: &Path) -> Result<Opened, Problem> {
    if let Some(pack) = pack_at(address) {
        return Err(Fault::Other(WHOLE_PACK, vec![pack.entries.len().to_string()]).at(0, 0));
    }
    let (path, number) = pack::split_address(address);
    match (number.is_some() && path.exists()).then(|| pack::open(address)).transpose()? {
        Some(Found::Stage(entry)) => open_in_pack(&entry),
        _ => open_named(address, &address.file_stem().unwrap_or_default().to_string_lossy()),
    }
}

/// An unfinished stage can look like several broken ones, and is no pack.
pub fn pack_at(path: &Path) -> Option<Pack> {
    let Found::Pack(pack) = pack::open(path).ok()? else { return None };
    (path.is_dir() || pack.entries.iter().any(|entry| entry.read().is_ok())).then_some(pack)
}

pub fn open_named(path: &Path, name_if_new: &str) -> Result<Opened, Problem> {
    let document = Document::open(PACK_FILE, path)?;
    let (draft, warnings) = match document.on_disk().filter(|file| !file.trim_ascii().is_empty()) {
        Some(file) => Draft::read(file)?,
        None => (Draft::blank(&printable(name_if_new), NEW_SIZE), Vec::new()),
    };
    Ok(Opened { file: StageFile::new(document, None, &draft), draft, warnings, is_copy: false })
}

fn open_in_pack(entry: &Entry) -> Result<Opened, Problem> {
    let Some(index) = entry.index else { return open_named(&entry.file, "") };
    let document = Document::open(PACK_FILE, &entry.file)?;
    let parts = parts(document.on_disk().unwrap_or_default())?;
    // The entry knows on which line of the whole file a problem is.
    let placed = entry.read().map(|(_, warnings)| warnings);
    match Draft::read(parts.get(index).map_or(&[], |part| &part.bytes)) {
        Ok((draft, _)) => {
            let guessed = document.on_disk().and_then(encoding::warning);
            let file = StageFile::new(document, Some(index), &draft);
            let mut warnings = placed.unwrap_or_default();
            // Saving any stage of the pack will change its encoding.
            warnings.splice(..0, guessed.filter(|_| index > 0));
            Ok(Opened { file, draft, warnings, is_copy: false })
        }
        Err(problem) => Err(placed.err().unwrap_or(problem)),
    }
}

/// A built-in, generated or imported stage, to be saved among the author's own under a free name.
pub fn start_from(home: &Home, draft: Draft) -> Result<Opened, Problem> {
    let path = free_place(home, &draft.header);
    Ok(Opened { draft, is_copy: true, ..open_named(&path, "")? })
}

impl Opened {
    /// Unsaved work on it from other sittings, newest first.
    pub fn waiting(&self, home: &mut Home) -> Vec<Recovery<Draft>> {
        let copies =
            self.file.document.waiting_at(home, file::address_now, |copy| Ok(Draft::read(copy)?.0));
        let is_new = |copy: &Recovery<Draft>| copy.work.to_string() != self.draft.to_string();
        let (new, spent): (Vec<_>, Vec<_>) = copies.into_iter().partition(is_new);
        spent.into_iter().for_each(Recovery::discard);
        new
    }
}

/// A name that is safe for a file on every system.
pub fn file_stem(name: &str) -> String {
    let name = printable(name).replace(['\'', '’'], "");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
    let is_device_on_windows = match stem.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "com" | "lpt" => stem.len() == 4,
        _ => ["con", "prn", "aux", "nul"].contains(&stem.as_str()),
    };
    match stem.as_str() {
        "" => "stage".into(),
        _ if is_device_on_windows => stem + "-stage",
        _ => stem,
    }
}

/// Where a new stage of this name is saved.
pub fn place_for_stage(home: &Home, name: &str) -> PathBuf {
    place_for(home, &file_stem(name))
}

/// The same, with a number if that is taken.
pub fn free_place(home: &Home, header: &Header) -> PathBuf {
    let stem = file_stem(if header.name.is_empty() { &header.name_ko } else { &header.name });
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let mut places = [stem.clone()].into_iter().chain(numbered).map(|stem| place_for(home, &stem));
    places.find(|place| !place.exists()).unwrap_or_default()
}

fn place_for(home: &Home, stem: &str) -> PathBuf {
    let folder = home.folder().map(|folder| folder.join(STAGES)).unwrap_or_default();
    full_path(&folder.join(format!("{stem}.txt")))
}

/// Those in the data folder, and those that the editor saved anywhere else.
pub fn own_stages(home: &mut Home) -> Vec<PathBuf> {
    let mut stages = home.text_files(STAGES);
    stages.iter_mut().for_each(|path| *path = full_path(path));
    // Read afresh, because an editor adds to them by itself.
    let saves = Saves::open(home);
    for record in saves.records.all() {
        match record {
            Record::Authored { path } if path.is_file() && !stages.contains(path) => {
                stages.push(path.clone())
            }
            _ => {}
        }
    }
    stages
}

/// The stages that have unsaved work waiting.
pub fn recoverable(home: &Home) -> Vec<PathBuf> {
    let mut addresses = Vec::new();
    for origin in document::origins(home, PACK_FILE) {
        let address = file::address_now(&origin).unwrap_or(origin.address);
        if !addresses.contains(&address) {
            addresses.push(address);
        }
    }
    addresses
}
