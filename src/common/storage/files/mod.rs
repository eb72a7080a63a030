//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

#[cfg(test)]
mod tests;
mod write;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

pub use write::{back_up, create_numbered, replace};

use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::key_value::printable;
use crate::common::text::lang::text;

const A_FOLDER: Fault = Fault::plain(text(
    "this is a folder; name a file in it",
    "폴더입니다. 그 안의 파일을 고르세요",
));

/// Stops one byte past the limit: enough for the reader to refuse, however large the source.
pub fn read_within(source: impl Read, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit.most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    read_within(File::open(path)?, limit)
}

pub fn read_if_there(path: &Path, limit: Limit) -> io::Result<Option<Vec<u8>>> {
    match read(path, limit) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

pub fn unreadable(error: io::Error) -> Problem {
    match error.kind() {
        ErrorKind::IsADirectory => A_FOLDER.at(0, 0),
        _ => Fault::Unreadable(error.to_string()).at(0, 0),
    }
}

/// A file as the screens name it, without its folder.
pub fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The `.txt` files in a folder, in name order.
pub fn text_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_text =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_text).collect();
    files.retain(|path| path.is_file());
    files.sort();
    files
}

/// Keeps other copies of the game from writing in the folder until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().append(true).read(true).create(true).open(folder.join("lock"))?;
    // For half a second, since the game stands still meanwhile.
    for _ in 0..250 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            // Some network drives have no locks, and saving unlocked beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(ErrorKind::ResourceBusy.into())
}
