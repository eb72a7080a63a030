//! Writing so that a crash leaves the old content or the new, and the file stays what it was.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use super::retry_briefly;

/// In bytes. Few file systems take a longer name.
const LONGEST_NAME: usize = 255;
/// A longer chain is a loop, which the system will report.
const MOST_LINKS: usize = 40;

/// Writes a whole new file beside the old one and swaps it in. Where a new file could not take the
/// old one's place, it writes in the old one and has a backup meanwhile.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = &behind_links(path);
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Ok(old) if !old.is_file() => return Err(ErrorKind::InvalidInput.into()),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        old => Some(old?),
    };
    let create = |new: &Path| create_like(new, old.as_ref());
    let mut new = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
    if old.is_some_and(|old| !can_stand_in(new.as_file(), path, &old)) {
        drop(new);
        return overwrite(path, content);
    }
    fill(new.as_file_mut(), content)?;
    let mut new = new.into_temp_path();
    retry_briefly(|| fs::rename(&new, path), is_held_open)?;
    new.disable_cleanup(true);
    Ok(())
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
    for path in (1..u32::MAX).map(named) {
        match create_like(&path, like) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => {
                let filled = fill(&mut created?, content);
                return filled.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
            }
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// A symbolic link must go on pointing at its file, even one that is yet to be made.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.into()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// The backup stays only if the file may be left broken.
fn overwrite(path: &Path, content: &[u8]) -> io::Result<()> {
    let (mut file, old) = (File::options().write(true).open(path)?, fs::read(path)?);
    let backup = back_up(path, "backup", &old)?;
    let mut put = |content: &[u8]| {
        file.rewind()?;
        file.set_len(content.len() as u64)?;
        fill(&mut file, content)
    };
    let written = put(content);
    if written.is_ok() || put(&old).is_ok() {
        _ = fs::remove_file(backup);
    }
    written
}

pub(super) fn fill(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.write_all(content)?;
    match file.sync_all() {
        // SMB on macOS refuses a full flush. Closing the file sends it to the server all the same.
        Err(error) if is_not_offered(&error) => Ok(()),
        flushed => flushed,
    }
}

/// Shortens the name if it must.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_name().unwrap_or_default().to_os_string();
    while name.len() + suffix.len() > LONGEST_NAME {
        let mut shorter = name.to_string_lossy().into_owned();
        shorter.pop();
        name = shorter.into();
    }
    name.push(suffix);
    path.with_file_name(name)
}

/// Windows cannot replace a file while a virus scanner or an indexer has it open.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

#[cfg(unix)]
use unix::{can_stand_in, create_like, is_not_offered};
#[cfg(windows)]
use windows::{can_stand_in, create_like, is_not_offered};

#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    use std::path::Path;

    /// A copy of a private file is private from the start.
    pub fn create_like(path: &Path, like: Option<&Metadata>) -> io::Result<File> {
        let mode = like.map_or(0o666, |like| like.mode() & 0o777);
        File::options().write(true).create_new(true).mode(mode).open(path)
    }

    /// Gives the new file the old one's owner and mode. It cannot have the old one's other names.
    pub fn can_stand_in(new: &File, _: &Path, old: &Metadata) -> bool {
        _ = fchown(new, Some(old.uid()), Some(old.gid()));
        _ = new.set_permissions(old.permissions());
        let traits = |file: &Metadata| (file.uid(), file.gid(), file.mode());
        old.nlink() <= 1 && new.metadata().is_ok_and(|new| traits(&new) == traits(old))
    }

    pub fn is_not_offered(error: &io::Error) -> bool {
        let codes = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::EINVAL, libc::ENOTTY, libc::ENOSYS];
        error.raw_os_error().is_some_and(|code| codes.contains(&code))
    }
}

#[cfg(windows)]
mod windows {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::Path;

    pub fn create_like(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
        File::create_new(path)
    }

    pub fn can_stand_in(_: &File, old: &Path, _: &Metadata) -> bool {
        let information = File::open(old).and_then(winapi_util::file::information);
        !information.is_ok_and(|old| old.number_of_links() > 1)
    }

    pub fn is_not_offered(error: &io::Error) -> bool {
        const INVALID_FUNCTION: i32 = 1;
        const NOT_SUPPORTED: i32 = 50;
        matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED))
    }
}
