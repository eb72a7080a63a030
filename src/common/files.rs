//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{process, thread};

use super::fault::{Fault, Limit, Problem};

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
    Fault::Unreadable(error.to_string()).at(0, 0)
}

/// A file as the screens name it, without its folder.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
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

/// Writes a whole new file beside the old one, then swaps it in.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // A link must go on pointing at the file, not be replaced by it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let temporary = with_suffix(&path, &format!(".{}.tmp", process::id()));
    let swapped = File::create(&temporary)
        .and_then(|file| fill(file, content))
        .and_then(|()| permissions.map_or(Ok(()), |old| fs::set_permissions(&temporary, old)))
        .and_then(|()| patiently(|| fs::rename(&temporary, &path), is_held_open));
    if swapped.is_err() {
        _ = fs::remove_file(&temporary);
    }
    swapped
}

/// Copies a file to a name that nothing has, ending `.damaged-1` or the like, and gives that name.
pub fn keep_aside(path: &Path, why: &str, content: &[u8]) -> io::Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let aside = with_suffix(path, &format!(".{why}-{number}"));
        match File::create_new(&aside) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => {
                fill(created?, content).inspect_err(|_| _ = fs::remove_file(&aside))?;
                return Ok(aside);
            }
        }
    }
}

/// Keeps other copies of the game from writing in the folder until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().append(true).read(true).create(true).open(folder.join("lock"))?;
    let try_lock = || match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // Some network drives have no locks, and saving unlocked beats not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    };
    patiently(try_lock, |error| error.kind() == ErrorKind::WouldBlock)?;
    Ok(file)
}

fn fill(mut file: File, content: &[u8]) -> io::Result<()> {
    file.write_all(content)?;
    file.sync_all()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

/// Windows cannot replace a file while a virus scanner or an indexer has it open.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Tries again for up to half a second while the trouble is of a kind that passes.
fn patiently(
    attempt: impl Fn() -> io::Result<()>,
    passes: fn(&io::Error) -> bool,
) -> io::Result<()> {
    for _ in 0..250 {
        match attempt() {
            Err(error) if passes(&error) => thread::sleep(Duration::from_millis(2)),
            done => return done,
        }
    }
    attempt()
}
