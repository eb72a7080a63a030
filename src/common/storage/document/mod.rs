//! A file that is being edited. Saving it loses nobody's version, and until it is saved a recovery
//! copy is never more than a second behind.

mod recovery;
#[cfg(test)]
mod tests;

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use recovery::OwnCopy;
pub use recovery::{Origin, Recovery, origins};

use crate::common::fnv::fnv;
use crate::common::host::Host;
use crate::common::storage::files;
use crate::common::storage::home::{Home, Notice};
use crate::common::text::fault::{Fault, Limit, Problem};
use crate::common::text::key_value::printable;
use crate::common::text::lang::{Lang, Text, text};
use crate::common::text::{encoding, fault_words};

pub const TICKS_A_COPY: u8 = 40;

const SAVED: Text = text("Saved: {0}", "저장했습니다: {0}");
const SAVED_OVER_OTHER: Text = text(
    "Saved. The file had changed meanwhile; that version is kept as {0}",
    "저장했습니다. 그사이 바뀐 파일은 여기 두었습니다: {0}",
);
const SAVED_OVER_ORIGINAL: Text =
    text("Saved. The file as it came is kept as {0}", "저장했습니다. 원본은 여기 두었습니다: {0}");
const NOT_SAVED: Text = text("Not saved: {0}", "저장하지 못했습니다: {0}");
const NOWHERE_TO_KEEP: Text = text(
    "; Your work on {0} could not be saved anywhere. Copy it from here:",
    "; {0} 작업을 저장할 곳이 없었습니다. 아래 내용을 복사해 두세요.",
);

/// What an editor edits.
#[derive(Clone, Copy)]
pub struct Kind {
    /// Where its recovery copies go, in the data folder.
    pub folder: &'static str,
    pub limit: Limit,
}

pub struct Document {
    pub path: PathBuf,
    /// The path, and then `#3` if the work is on one part of the file.
    pub address: PathBuf,
    /// A fingerprint of the part that the work began from, by which to find it if it moves.
    pub part: Option<String>,
    /// Whether the file has something that saving would lose. One that is not Unicode always may.
    pub is_worth_keeping: bool,
    kind: Kind,
    /// The file as it was last read or written, if it exists.
    on_disk: Option<Vec<u8>>,
    /// The fingerprint of the file that the work began from. Recovered work began from an older one.
    base: String,
    copy: Option<OwnCopy>,
    ticks: u8,
    /// What waits to be printed at the end, because no copy could be written.
    pub last_resort: Option<String>,
}

fn fingerprint(file: Option<&[u8]>) -> String {
    file.map_or("nothing".into(), fnv)
}

/// One spelling for a file, even one that does not exist yet.
pub fn full_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.into());
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    // On Windows the real folder is spelt `\\?\C:\`, which nobody should have to read.
    in_real_folder().filter(|_| cfg!(unix)).unwrap_or(path)
}

impl Document {
    /// Writes nothing. A file that does not exist is not made until it is saved.
    pub fn open(kind: Kind, path: &Path) -> Result<Document, Problem> {
        let path = full_path(path);
        let on_disk = files::read_if_there(&path, kind.limit).map_err(files::unreadable)?;
        Ok(Document {
            is_worth_keeping: false,
            base: fingerprint(on_disk.as_deref()),
            address: path.clone(),
            part: None,
            path,
            kind,
            on_disk,
            copy: None,
            ticks: 0,
            last_resort: None,
        })
    }

    pub fn on_disk(&self) -> Option<&[u8]> {
        self.on_disk.as_deref()
    }

    /// The unsaved work that other sittings left, newest first, as `read` makes it out. A copy that
    /// cannot be read is kept, and the player is told.
    pub fn waiting<T>(
        &self,
        home: &mut Home,
        read: impl Fn(&[u8]) -> Result<T, Problem>,
    ) -> Vec<Recovery<T>> {
        self.waiting_at(home, |_| None, read)
    }

    /// The same, where work can move: `moved_to` gives its address now, if it knows better.
    pub fn waiting_at<T>(
        &self,
        home: &mut Home,
        moved_to: impl Fn(&Origin) -> Option<PathBuf>,
        read: impl Fn(&[u8]) -> Result<T, Problem>,
    ) -> Vec<Recovery<T>> {
        recovery::waiting(home, self, moved_to, read)
    }

    /// Takes the work over, and with it what it knew of the file.
    pub fn recover<T>(&mut self, recovery: Recovery<T>) -> T {
        (self.base, self.part) = (recovery.base, recovery.part);
        self.copy.replace(recovery.copy).into_iter().for_each(OwnCopy::remove);
        recovery.work
    }

    /// For every tick of the editor. `unsaved` gives the work, unless it is all saved.
    pub fn tick(&mut self, host: &mut Host, unsaved: impl FnOnce() -> Option<String>) {
        self.ticks = (self.ticks + 1) % TICKS_A_COPY;
        if self.ticks == 0 {
            self.autosave(host, unsaved());
        }
    }

    /// Brings the recovery copy up to date now. `None` says that nothing is unsaved, or that the
    /// author has thrown it away.
    pub fn autosave(&mut self, host: &mut Host, unsaved: Option<String>) {
        let stale = self.last_resort.take();
        let Some(work) = unsaved else {
            return self.copy.take().into_iter().for_each(OwnCopy::remove);
        };
        let folder = host.home.folder().ok_or(io::ErrorKind::NotFound.into());
        match folder.and_then(|folder| recovery::write(folder, self, &work)) {
            Ok(copy) => self.copy = Some(copy),
            Err(error) => {
                if stale.is_none() {
                    host.home.notices.push(Notice::NoRecovery { why: error.to_string() });
                }
                let heading = host.lang().fill(NOWHERE_TO_KEEP, &[&files::name(&self.address)]);
                let lines = [&*heading].into_iter().chain(work.lines()).map(printable);
                self.last_resort = Some(Vec::from_iter(lines).join("\n"));
            }
        }
    }

    /// The file as it is now, if it exists.
    pub fn read_again(&self) -> Result<Option<Vec<u8>>, Problem> {
        files::read_if_there(&self.path, self.kind.limit).map_err(files::unreadable)
    }

    /// Whether that is still the file that the work began from.
    pub fn is_unchanged(&self, now: Option<&[u8]>) -> bool {
        fingerprint(now) == self.base
    }

    /// Replaces the whole file. Either way, it gives what to tell the author.
    pub fn save(&mut self, host: &mut Host, whole: &str) -> Result<String, String> {
        self.save_as_part(host, whole, self.address.clone(), None)
    }

    /// The same, for work that is now at this `address`. `merged` is a newer file of which `whole`
    /// loses nothing, so that it need not be kept.
    pub fn save_as_part(
        &mut self,
        host: &mut Host,
        whole: &str,
        address: PathBuf,
        merged: Option<&[u8]>,
    ) -> Result<String, String> {
        let lang = host.lang();
        if whole.len() > self.kind.limit.most {
            return Err(not_saved(lang, &Fault::Past(self.kind.limit)));
        }
        let said = self.write(lang, whole.as_bytes(), &address, merged);
        let said = said.map_err(|error| lang.fill(NOT_SAVED, &[&error]))?;
        (self.base, self.on_disk) = (fnv(whole.as_bytes()), Some(whole.into()));
        self.address = address;
        self.autosave(host, None);
        Ok(said)
    }

    fn write(
        &mut self,
        lang: Lang,
        whole: &[u8],
        address: &Path,
        merged: Option<&[u8]>,
    ) -> io::Result<String> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let now = files::read_if_there(&self.path, self.kind.limit)?;
        let at_risk = match now.as_deref() {
            Some(now) if now == whole => None,
            Some(now) if fnv(now) != self.base && Some(now) != merged => {
                Some(("other", SAVED_OVER_OTHER))
            }
            Some(now) if self.is_worth_keeping || encoding::is_guessed(now) => {
                Some(("original", SAVED_OVER_ORIGINAL))
            }
            _ => None,
        };
        let mut said = lang.fill(SAVED, &[&address.display()]);
        if let Some((why, words)) = at_risk {
            let aside = files::back_up(&self.path, why, &fs::read(&self.path)?)?;
            said = lang.fill(words, &[&files::name(&aside)]);
        }
        files::replace(&self.path, whole)?;
        self.is_worth_keeping = false;
        Ok(said)
    }
}

pub fn not_saved(lang: Lang, why: &Fault) -> String {
    lang.fill(NOT_SAVED, &[&fault_words::fault(lang, why)])
}
