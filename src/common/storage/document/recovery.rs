//! Recovery copies: the unsaved work, under comments that say where it belongs.
//!
//! Each editor has a copy of its own. It knows that copy by its content, so it never changes or
//! removes another's, and writes its own again if another has removed it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Document, Kind};
use crate::common::fnv::fnv;
use crate::common::storage::files;
use crate::common::storage::home::{Home, Notice};
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::key_value;

const VERSION: u32 = 3;
const OWNER: &str = "; unsaved work on ";
/// Version 1 has no such line.
const STAMP: &str = "; recovery copy, version ";
const BASE: &str = ", begun from ";
/// From version 3, and only if the editor gives one.
const PART: &str = ", part ";
const ROOM_FOR_COMMENTS: usize = 8192;

/// What a copy says that it is work on.
pub struct Origin {
    pub address: PathBuf,
    pub part: Option<String>,
}

pub struct Recovery<T> {
    pub work: T,
    pub(super) base: String,
    pub(super) part: Option<String>,
    pub(super) copy: OwnCopy,
}

pub(super) struct OwnCopy {
    place: PathBuf,
    content: Vec<u8>,
}

impl<T> Recovery<T> {
    pub fn discard(self) {
        self.copy.remove();
    }
}

impl OwnCopy {
    fn is_there(&self) -> bool {
        fs::read(&self.place).is_ok_and(|now| now == self.content)
    }

    pub(super) fn remove(self) {
        if self.is_there() {
            _ = fs::remove_file(self.place);
        }
    }
}

fn stem(file: &Document) -> String {
    fnv(file.address.as_os_str().as_encoded_bytes())
}

fn read_copy(place: &Path, kind: Kind) -> io::Result<Vec<u8>> {
    files::read(place, Limit { most: kind.limit.most + ROOM_FOR_COMMENTS, ..kind.limit })
}

/// What follows the first line's `opening`, and the other lines.
fn first_line<'a>(content: &'a [u8], opening: &str) -> Option<(&'a str, &'a [u8])> {
    let (line, rest) = content.split_at(content.iter().position(|&byte| byte == b'\n')? + 1);
    Some((str::from_utf8(line).ok()?.strip_prefix(opening)?.trim_end_matches(['\r', '\n']), rest))
}

fn split_part(stamp: &str) -> (&str, Option<String>) {
    stamp.split_once(PART).map_or((stamp, None), |(rest, part)| (rest, Some(part.into())))
}

fn origin(place: &Path, kind: Kind) -> Option<Origin> {
    let content = read_copy(place, kind).ok()?;
    let (address, rest) = first_line(&content, OWNER)?;
    let part = first_line(rest, STAMP).and_then(|(stamp, _)| split_part(stamp).1);
    Some(Origin { address: address.into(), part })
}

/// All that has unsaved work waiting.
pub fn origins(home: &Home, kind: Kind) -> Vec<Origin> {
    home.text_files(kind.folder).iter().filter_map(|place| origin(place, kind)).collect()
}

pub(super) fn write(home: &Path, file: &Document, work: &str) -> io::Result<OwnCopy> {
    let owner = file.address.display().to_string().replace(['\n', '\r'], " ");
    let part = file.part.as_ref().map_or(String::new(), |part| format!("{PART}{part}"));
    let content =
        format!("{OWNER}{owner}\n{STAMP}{VERSION}{BASE}{}{part}\n{work}", file.base).into_bytes();
    if let Some(copy) = file.copy.as_ref().filter(|copy| copy.is_there()) {
        if copy.content != content {
            files::replace(&copy.place, &content)?;
        }
        return Ok(OwnCopy { place: copy.place.clone(), content });
    }
    let (folder, stem) = (home.join(file.kind.folder), stem(file));
    fs::create_dir_all(&folder)?;
    let named = |number| match number {
        1 => folder.join(format!("{stem}.txt")),
        _ => folder.join(format!("{stem}-{number}.txt")),
    };
    Ok(OwnCopy { place: files::create_numbered(named, None, &content)?, content })
}

pub(super) fn waiting<T>(
    home: &mut Home,
    file: &Document,
    moved_to: impl Fn(&Origin) -> Option<PathBuf>,
    read: impl Fn(&[u8]) -> Result<T, Problem>,
) -> Vec<Recovery<T>> {
    let (mut places, stem) = (home.text_files(file.kind.folder), stem(file));
    places.retain(|place| {
        let origin = origin(place, file.kind);
        match origin.and_then(|origin| moved_to(&origin).filter(|now| *now != origin.address)) {
            Some(address) => address == file.address,
            None => files::name(place).starts_with(&stem),
        }
    });
    places.sort_by_cached_key(|place| std::cmp::Reverse(modified(place)));
    let open = |place: PathBuf| {
        let opened = read_copy(&place, file.kind).map_err(files::unreadable).and_then(|content| {
            let (base, part, work) = unpack(&content, &place, file)?;
            let work = read(work)?;
            Ok(Recovery { work, base, part, copy: OwnCopy { place: place.clone(), content } })
        });
        opened.map_err(|problem| home.notices.push(set_aside(place, problem.fault))).ok()
    };
    places.into_iter().filter_map(open).collect()
}

fn modified(path: &Path) -> Option<std::time::SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// The fingerprints of the file and of the part that the work began from, and the work.
fn unpack<'a>(
    content: &'a [u8],
    place: &Path,
    file: &Document,
) -> Result<(String, Option<String>, &'a [u8]), Problem> {
    let rest = first_line(content, OWNER).map_or(content, |(_, rest)| rest);
    let Some((stamp, work)) = first_line(rest, STAMP) else {
        let has_changed = modified(&file.path) > modified(place);
        return Ok((if has_changed { String::new() } else { file.base.clone() }, None, rest));
    };
    let (stamp, part) = split_part(stamp);
    let (version, base) = stamp.split_once(BASE).unwrap_or((stamp, ""));
    let version = version.split(',').next().unwrap_or_default();
    key_value::check_version(version, VERSION).map_err(|fault| fault.at(2, 1))?;
    Ok((base.into(), part, work))
}

/// A later version may yet come for its copy. A damaged one is moved, so that it is told of once.
fn set_aside(place: PathBuf, fault: Fault) -> Notice {
    let moved = || {
        let aside = files::back_up(&place, "damaged", &fs::read(&place).ok()?).ok()?;
        _ = fs::remove_file(&place);
        Some(aside)
    };
    let is_later = matches!(fault, Fault::LaterVersion { .. });
    let moved = if is_later { None } else { moved() };
    Notice::UnreadRecovery { is_later, kept_as: moved.unwrap_or(place) }
}
