//! Opens what a path names: a stage, a pack in a file or a folder, or `PACK#3`.

use std::fs;
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_str;

use crate::common::storage::files;
use crate::common::text::fault::{Fault, Problem};
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Text, text};
use crate::maze::rules::faults::{PACK_BYTES, PACK_STAGES};
use crate::maze::rules::header::Header;
use crate::maze::rules::stage::Stage;
use crate::maze::stage_file::import;
use crate::maze::stage_file::pack::{Part, parts};

const NO_STAGES: Fault = Fault::plain(text(
    "there are no stage files in this folder; put some in it, each ending in .txt",
    "이 폴더에는 스테이지 파일이 없습니다. .txt로 끝나는 스테이지 파일을 넣으세요",
));
const NO_SUCH_NUMBER: Text = text(
    "the pack has no such stage; give #1 to #{0}",
    "묶음에 없는 번호입니다. #1부터 #{0}까지 쓰세요",
);
/// Files that come with a pack and are no part of it.
const PAPERS: [&str; 6] = ["readme", "license", "licence", "copying", "credits", "notes"];

/// A stage that has been found but not yet read, so that a large pack opens at once.
#[derive(Clone, Debug)]
pub struct Entry {
    pub file: PathBuf,
    /// Its place in a file of several stages, from 0.
    pub index: Option<usize>,
    part: Result<Part, Problem>,
}

/// It has at least one entry.
#[derive(Clone, Debug)]
pub struct Pack {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
}

pub enum Found {
    Stage(Entry),
    Pack(Pack),
}

impl Entry {
    /// The list holds its warnings.
    pub fn read(&self) -> Result<(Stage, Vec<Problem>), Problem> {
        let (mut stage, warnings) = self.part.as_ref().map_err(Problem::clone)?.read()?;
        name_after_file(&mut stage.draft.header, &self.file, self.index);
        Ok((stage, warnings))
    }

    /// Whether it is a maze from elsewhere, which could be imported.
    pub fn is_foreign(&self) -> bool {
        self.index.is_none() && self.part.as_ref().is_ok_and(|part| import::is_foreign(&part.bytes))
    }
}

impl Pack {
    /// A file with one stage is a pack of one.
    pub fn open(path: &Path) -> Result<Pack, Problem> {
        let entries = if path.is_dir() { in_folder(path)? } else { in_file(path)? };
        // `ward/` and `ward` are one pack.
        Ok(Pack { path: path.components().collect(), entries })
    }

    /// What to type for one of its stages.
    pub fn address(&self, index: usize) -> String {
        format!("{}#{}", self.path.display(), index + 1)
    }
}

/// A stage with no name takes its file's.
pub fn name_after_file(header: &mut Header, file: &Path, index: Option<usize>) {
    if header.name.is_empty() && header.name_ko.is_empty() {
        let stem = printable(&file.file_stem().unwrap_or_default().to_string_lossy());
        header.name = index.map_or(stem.clone(), |index| format!("{stem} {}", index + 1));
    }
}

/// Parts `PACK#3` into the pack and the number, unless a file has that very name.
pub fn split_address(path: &Path) -> (&Path, Option<usize>) {
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|c| c.is_ascii_digit());
    match path.to_str().and_then(|path| path.rsplit_once('#')) {
        Some((pack, number)) if is_number(number) && !path.exists() => {
            (Path::new(pack), Some(number.parse().unwrap_or(usize::MAX)))
        }
        _ => (path, None),
    }
}

pub fn open(address: &Path) -> Result<Found, Problem> {
    let (path, number) = split_address(address);
    let mut pack = Pack::open(path)?;
    let stages = pack.entries.len();
    match number {
        None if stages > 1 || path.is_dir() => Ok(Found::Pack(pack)),
        None => Ok(Found::Stage(pack.entries.swap_remove(0))),
        Some(number @ 1..) if number <= stages => {
            Ok(Found::Stage(pack.entries.swap_remove(number - 1)))
        }
        Some(_) => Err(Fault::Other(NO_SUCH_NUMBER, vec![stages.to_string()]).at(0, 0)),
    }
}

/// What the screens call the pack at a path.
pub fn name(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    printable(&name.unwrap_or_default().to_string_lossy())
}

fn in_file(file: &Path) -> Result<Vec<Entry>, Problem> {
    let parts = parts(&files::read(file, PACK_BYTES).map_err(files::unreadable)?)?;
    let is_shared = parts.len() > 1;
    let entry = |(index, part)| Entry {
        file: file.into(),
        index: is_shared.then_some(index),
        part: Ok(part),
    };
    Ok(parts.into_iter().enumerate().map(entry).collect())
}

/// A broken file counts too, if its name ends in `.txt` or as a good stage's does.
fn in_folder(folder: &Path) -> Result<Vec<Entry>, Problem> {
    let (mut entries, mut bytes) = (Vec::new(), 0);
    let mut paths = contents(folder).map_err(files::unreadable)?;
    paths.retain(|path| path.is_file());
    let ending = |path: &Path| path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut endings = vec!["txt".into()];
    for path in &paths {
        let is_stage = || in_file(path).is_ok_and(|found| found[0].read().is_ok());
        if !endings.contains(&ending(path)) && is_stage() {
            endings.push(ending(path));
        }
    }
    for file in paths.into_iter().filter(|path| endings.contains(&ending(path))) {
        let name = files::name(&file).to_lowercase();
        let is_meant = !PAPERS.iter().any(|paper| name.starts_with(paper));
        let found = in_file(&file)
            .unwrap_or_else(|problem| vec![Entry { file, index: None, part: Err(problem) }]);
        if is_meant || found[0].read().is_ok() {
            bytes += found
                .iter()
                .flat_map(|entry| &entry.part)
                .map(|part| part.bytes.len())
                .sum::<usize>();
            entries.extend(found);
        }
        for (count, limit) in [(entries.len(), PACK_STAGES), (bytes, PACK_BYTES)] {
            if count > limit.most {
                return Err(Fault::Past(limit).at(0, 0));
            }
        }
    }
    if entries.is_empty() { Err(NO_STAGES.at(0, 0)) } else { Ok(entries) }
}

/// What a folder holds, in natural order, less hidden files and the copies that editors leave.
pub fn contents(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_litter = |name: &str| {
        let is_copy = [".bak", ".tmp", "~"].iter().any(|end| name.ends_with(end));
        name.starts_with('.')
            || is_copy
            || [".other-", ".original-", ".backup-"].iter().any(|why| name.contains(why))
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| !is_litter(&files::name(path))));
    // `2` comes before `10`, whatever the letter case.
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.sort_by(|one, other| compare_str(stem(one), stem(other)).then_with(|| one.cmp(other)));
    Ok(paths)
}
