//! Writing so that a crash leaves the old content or the new.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// In bytes. Few file systems take a longer name.
const LONGEST_NAME: usize = 255;
/// A longer chain is a loop, which the system will report.
const MOST_LINKS: usize = 40;

/// Writes a whole new file beside the old one and swaps it in, with the old one's mode.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = &behind_links(path);
    let old = fs::metadata(path).ok();
    // A rename asks only the folder, and would go over a locked file or a device.
    if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // On Windows this can replace a file that is being read, which `persist` cannot.
    fs::rename(write_beside(path, old.as_ref(), content)?, path)
}

/// Copies a file to a name that nothing has, ending `.damaged-1` or the like, and gives that name.
pub fn back_up(path: &Path, why: &str, content: &[u8]) -> io::Result<PathBuf> {
    let named = |number| with_suffix(path, &format!(".{why}-{number}"));
    create_numbered(named, fs::metadata(path).ok().as_ref(), content)
}

/// Writes the first of the files `named` 1, 2 and so on that does not exist. It needs no lock.
pub fn create_numbered(
    named: impl Fn(u32) -> PathBuf,
    like: Option<&Metadata>,
    content: &[u8],
) -> io::Result<PathBuf> {
    let whole = write_beside(&named(1), like, content)?;
    for path in (1..u32::MAX).map(named) {
        match File::create_new(&path).map(drop) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            claimed => return claimed.and_then(|()| fs::rename(&whole, &path)).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// A whole file under a hidden name, which goes when the result is dropped.
fn write_beside(path: &Path, like: Option<&Metadata>, content: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(folder, |new| File::create_new(new))?;
    // A memory stick has no modes to set.
    _ = like.map(|like| file.as_file().set_permissions(like.permissions()));
    file.as_file_mut().write_all(content)?;
    flush(file.as_file())?;
    Ok(file.into_temp_path())
}

/// A shared folder on macOS has no flush. Closing the file sends it to the server all the same.
pub(super) fn flush(file: &File) -> io::Result<()> {
    const ENOTSUP: i32 = 45;
    let is_not_offered = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || (cfg!(target_os = "macos") && error.raw_os_error() == Some(ENOTSUP))
    };
    file.sync_all().or_else(|error| if is_not_offered(&error) { Ok(()) } else { Err(error) })
}

/// A symbolic link must go on pointing at its file, even one that is yet to be made.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.into()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// Shortens the name if it must.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    while name.len() + suffix.len() > LONGEST_NAME {
        name.pop();
    }
    path.with_file_name(name + suffix)
}
