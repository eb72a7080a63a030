//! The author's own stages, and how the editor opens and saves one.

use std::path::{Path, PathBuf};

use super::Saves;
use super::pack::{self, Entry, Found, Pack};
use super::records::Record;
use crate::common::host::Host;
use crate::common::storage::document::{self, Document, Kind, Recovery, full_path};
use crate::common::storage::home::Home;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Text, text};
use crate::maze::rules::draft::Draft;
use crate::maze::rules::faults;
use crate::maze::stage_file::pack::{parts, with_stage};

pub const STAGES: &str = "stages";
const NEW_SIZE: (usize, usize) = (15, 11);
const STAGE_FILE: Kind = Kind { folder: "recovery", limit: faults::STAGE_BYTES };
const PACK_FILE: Kind = Kind { limit: faults::PACK_BYTES, ..STAGE_FILE };

const WHOLE_PACK: Text = text(
    "this is a pack; name one of its stages, by adding #1 to #{0}",
    "스테이지 묶음입니다. 이름 뒤에 #1부터 #{0}까지 붙여 하나를 고르세요",
);
const NO_LONGER_A_STAGE: Fault = Fault::plain(text(
    "in a pack, a stage needs its pill and its exit",
    "묶음 안의 스테이지에는 파란약과 출구가 있어야 합니다",
));

/// A stage as the editor finds it.
pub struct Opened {
    pub file: StageFile,
    pub draft: Draft,
    pub warnings: Vec<Problem>,
    /// Whether it comes from elsewhere, and has no file of its own yet.
    pub is_copy: bool,
}

pub struct StageFile {
    pub work: Document,
    /// Its place in a file of several stages, from 0.
    index: Option<usize>,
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
    let work = Document::open(STAGE_FILE, path)?;
    let (draft, warnings) = match work.on_disk().filter(|file| !file.trim_ascii().is_empty()) {
        Some(file) => Draft::read(file)?,
        None => (Draft::blank(&printable(name_if_new), NEW_SIZE), Vec::new()),
    };
    Ok(Opened { file: StageFile { work, index: None }, draft, warnings, is_copy: false })
}

fn open_in_pack(entry: &Entry) -> Result<Opened, Problem> {
    let Some(index) = entry.index else { return open_named(&entry.file, "") };
    let mut work = Document::open(PACK_FILE, &entry.file)?;
    work.address.as_mut_os_string().push(format!("#{}", index + 1));
    // The entry knows on which line of the whole file a problem is.
    let placed = entry.read().map(|(_, warnings)| warnings);
    match Draft::read(&share(work.on_disk().unwrap_or_default(), index).unwrap_or_default()) {
        Ok((draft, _)) => {
            let file = StageFile { work, index: Some(index) };
            Ok(Opened { file, draft, warnings: placed.unwrap_or_default(), is_copy: false })
        }
        Err(problem) => Err(placed.err().unwrap_or(problem)),
    }
}

fn share(pack: &[u8], index: usize) -> Option<Vec<u8>> {
    Some(parts(pack).ok()?.into_iter().nth(index)?.bytes)
}

/// A built-in, generated or imported stage, to be saved among the author's own under a free name.
pub fn start_from(home: &Home, draft: Draft) -> Result<Opened, Problem> {
    let header = &draft.header;
    let path =
        free_place(home, if header.name.is_empty() { &header.name_ko } else { &header.name });
    Ok(Opened { draft, is_copy: true, ..open_named(&path, "")? })
}

impl Opened {
    /// Unsaved work on it from other sittings, newest first.
    pub fn waiting(&self, home: &mut Home) -> Vec<Recovery<Draft>> {
        let copies = self.file.work.waiting(home, |copy| Ok(Draft::read(copy)?.0));
        let is_new = |copy: &Recovery<Draft>| copy.work.to_string() != self.draft.to_string();
        let (new, spent): (Vec<_>, Vec<_>) = copies.into_iter().partition(is_new);
        spent.into_iter().for_each(Recovery::discard);
        new
    }
}

impl StageFile {
    /// Either way, it gives what to tell the author.
    pub fn save(&mut self, host: &mut Host, draft: &Draft) -> Result<String, String> {
        let mut whole = draft.to_string();
        if let Some(index) = self.index {
            self.work.catch_up(|before, now| share(before, index) == share(now, index));
            whole = with_stage(self.work.on_disk().unwrap_or_default(), index, &whole)
                .ok_or_else(|| document::not_saved(host.lang(), &NO_LONGER_A_STAGE))?;
        }
        let said = self.work.save(host, &whole)?;
        let (home, path) = (&mut host.home, self.work.path.clone());
        if !own_stages(home).contains(&path) {
            Saves::open(home).keep(home, [Record::Authored { path }]);
        }
        Ok(said)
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
pub fn free_place(home: &Home, name: &str) -> PathBuf {
    let stem = file_stem(name);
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
    document::recoverable(home, STAGE_FILE)
}
