//! The author's own stages, and the copies that keep unsaved work safe.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::Saves;
use super::records::Record;
use crate::common::fault::Problem;
use crate::common::files;
use crate::common::fnv::fnv;
use crate::common::home::Home;
use crate::maze::rules::draft::{Draft, Slot};
use crate::maze::rules::faults;

const STAGES: &str = "stages";
const RECOVERY: &str = "recovery";
/// A recovery copy is a stage file whose first line says where it belongs.
const RECOVERY_OF: &str = "; unsaved work on ";

/// A stage file as the editor finds it.
pub struct Opened {
    pub path: PathBuf,
    /// `None` if it does not exist yet.
    pub on_disk: Option<Vec<u8>>,
    /// With its warnings; `None` if the file has nothing in it.
    pub read: Option<(Draft, Vec<Problem>)>,
    pub name_if_new: String,
    pub recovery: Option<Draft>,
}

/// A file that does not exist yet starts a new stage, and is not made until it is saved.
pub fn open(home: &Home, path: &Path) -> Result<Opened, Problem> {
    let name_if_new = path.file_stem().unwrap_or_default().to_string_lossy().into();
    let path = full_path(path);
    let on_disk = files::read_if_there(&path, faults::STAGE_BYTES).map_err(files::unreadable)?;
    let content = on_disk.as_deref().filter(|file| !file.trim_ascii().is_empty());
    let read = content.map(Draft::read).transpose()?;
    Ok(Opened { recovery: recovery(home, &path), path, on_disk, read, name_if_new })
}

/// A name that is safe for a file on every system.
pub fn file_stem(name: &str) -> String {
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

/// One spelling for a file, even one that does not exist yet.
pub fn full_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    // On Windows the real folder is spelt `\\?\C:\`, which nobody should have to read.
    in_real_folder().filter(|_| cfg!(unix)).unwrap_or(path)
}

/// Where a new stage of this name is saved.
pub fn place_for_stage(home: &Home, name: &str) -> PathBuf {
    let folder = home.folder().map(|folder| folder.join(STAGES)).unwrap_or_default();
    full_path(&folder.join(file_stem(name) + ".txt"))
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

/// Saves a stage over `opened`, the file as the editor last saw it. If another program has
/// changed the file since, its version is kept aside, and this gives the name.
pub fn save_stage(
    home: &mut Home,
    path: &Path,
    opened: Option<&[u8]>,
    text: &str,
) -> io::Result<Option<PathBuf>> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let changed =
        files::read_if_there(path, faults::STAGE_BYTES)?.filter(|now| Some(&now[..]) != opened);
    let aside = changed.map(|_| files::keep_aside(path, "other", &fs::read(path)?)).transpose()?;
    files::replace(path, text.as_bytes())?;
    drop_recovery(home, path);
    if !own_stages(home).iter().any(|own| own == path) {
        Saves::open(home).keep(home, [Record::Authored { path: path.into() }]);
    }
    Ok(aside)
}

fn recovery_place(home: &Home, stage: &Path) -> Option<PathBuf> {
    let name = fnv(stage.as_os_str().as_encoded_bytes()) + ".txt";
    Some(home.folder()?.join(RECOVERY).join(name))
}

pub fn keep_recovery(home: &mut Home, stage: &Path, draft: &Draft) {
    let place = recovery_place(home, stage).unwrap_or_default();
    let owner = stage.display().to_string().replace(['\n', '\r'], " ");
    home.attempt(|_, folder| {
        fs::create_dir_all(folder.join(RECOVERY))?;
        files::replace(&place, format!("{RECOVERY_OF}{owner}\n{draft}").as_bytes())
    });
}

pub fn recovery(home: &Home, stage: &Path) -> Option<Draft> {
    read_recovery(&recovery_place(home, stage)?).map(|(_, draft)| draft)
}

pub fn drop_recovery(home: &Home, stage: &Path) {
    _ = recovery_place(home, stage).map(fs::remove_file);
}

/// The stages that have unsaved work waiting.
pub fn recoverable(home: &Home) -> Vec<PathBuf> {
    let copies = home.text_files(RECOVERY);
    copies.iter().filter_map(|copy| read_recovery(copy)).map(|(stage, _)| stage).collect()
}

fn read_recovery(copy: &Path) -> Option<(PathBuf, Draft)> {
    let (mut draft, _) = Draft::read(&files::read(copy, faults::STAGE_BYTES).ok()?).ok()?;
    let Slot::Kept(first_line) = draft.layout.remove(0) else { return None };
    Some((first_line.strip_prefix(RECOVERY_OF)?.into(), draft))
}
