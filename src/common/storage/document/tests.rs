use tempfile::{TempDir, tempdir};

use super::*;
use crate::common::storage::home::Notice;

const NOTES: Kind = Kind { folder: "recovery", limit: Limit::kib(1, text("notes", "메모")) };

/// One run of an editor on `notes.txt`.
struct Sitting {
    host: Host,
    file: Document,
}

fn folder_with(notes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), notes).unwrap();
    folder
}

fn sit(folder: &TempDir) -> Sitting {
    let host = Host::new(Home::new(Some(folder.path().join("home"))), &[], Lang::English, 0);
    Sitting { host, file: Document::open(NOTES, &folder.path().join("notes.txt")).unwrap() }
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

impl Sitting {
    fn keep(&mut self, unsaved: Option<&str>) {
        self.file.autosave(&mut self.host, unsaved.map(String::from));
    }

    fn waiting(&mut self) -> Vec<Recovery<String>> {
        let text = |work: &[u8]| String::from_utf8(work.into());
        self.file.waiting(&mut self.host.home, |work| text(work).or(Err(Fault::NotText.at(1, 1))))
    }

    fn offered(&mut self) -> Vec<String> {
        let mut offered = Vec::from_iter(self.waiting().into_iter().map(|copy| copy.work));
        offered.sort();
        offered
    }

    fn recover_and_save(&mut self) -> String {
        let copy = self.waiting().remove(0);
        let work = self.file.recover(copy);
        self.file.save(&mut self.host, &work).unwrap()
    }

    fn only_copy(&self) -> PathBuf {
        let [copy] = &self.host.home.text_files(NOTES.folder)[..] else { panic!("not one copy") };
        copy.clone()
    }
}

#[test]
fn saving_keeps_what_another_program_wrote_meanwhile() {
    let folder = folder_with("as opened");
    let Sitting { mut host, mut file } = sit(&folder);
    fs::write(&file.path, "theirs").unwrap();
    assert!(file.save(&mut host, "ours").unwrap().ends_with("notes.txt.other-1"));
    assert!(file.save(&mut host, "ours again").unwrap().starts_with("Saved: "));
    assert_eq!(read(&folder, "notes.txt"), "ours again");
    assert_eq!(read(&folder, "notes.txt.other-1"), "theirs");
}

#[test]
fn recovered_work_knows_whether_the_file_has_changed_since() {
    let folder = folder_with("first");
    sit(&folder).keep(Some("second"));
    assert!(sit(&folder).recover_and_save().starts_with("Saved: "));
    sit(&folder).keep(Some("third"));
    fs::write(folder.path().join("notes.txt"), "theirs").unwrap();
    sit(&folder).recover_and_save();
    assert_eq!(read(&folder, "notes.txt"), "third");
    assert_eq!(read(&folder, "notes.txt.other-1"), "theirs");
    assert!(sit(&folder).offered().is_empty());
}

#[test]
fn the_copy_keeps_up_with_work_that_never_rests() {
    let folder = folder_with("");
    let mut busy = sit(&folder);
    for tick in 1..=200 {
        busy.file.tick(&mut busy.host, || Some(tick.to_string()));
        let kept: u32 = sit(&folder).offered().first().map_or(0, |work| work.parse().unwrap());
        assert!(tick - kept < 40, "{kept} at {tick}");
    }
}

#[test]
fn no_editor_takes_anothers_copy_away() {
    let folder = folder_with("");
    let [mut one, mut other, mut idle] = [(); 3].map(|()| sit(&folder));
    one.keep(Some("one"));
    other.keep(Some("other"));
    idle.keep(None);
    idle.file.save(&mut idle.host, "saved").unwrap();
    assert_eq!(idle.offered(), ["one", "other"]);
    let origins = origins(&idle.host.home, NOTES).into_iter().map(|origin| origin.address);
    assert_eq!(Vec::from_iter(origins), [&*idle.file.path; 2]);

    idle.waiting().into_iter().for_each(Recovery::discard);
    other.keep(Some("other"));
    one.keep(Some("one, later"));
    assert_eq!(idle.offered(), ["one, later", "other"]);
    one.keep(None);
    assert_eq!(idle.offered(), ["other"]);
}

#[test]
fn a_damaged_or_later_copy_is_kept_and_told_of() {
    let later = b"; unsaved work on notes.txt\n; recovery copy, version 4, sealed\nnew";
    for (content, is_from_later) in [(&b"\xff\xfe\xfd"[..], false), (later, true)] {
        let folder = folder_with("");
        sit(&folder).keep(Some("work"));
        let mut next = sit(&folder);
        fs::write(next.only_copy(), content).unwrap();
        assert!(next.offered().is_empty());
        next.keep(Some("more"));
        next.keep(None);
        let [Notice::UnreadRecovery { is_later, kept_as }] = &next.host.home.notices[..] else {
            panic!("{:?}", next.host.home.notices)
        };
        assert_eq!((*is_later, fs::read(kept_as).unwrap()), (is_from_later, content.into()));
    }
}

#[test]
fn with_nowhere_to_keep_it_the_work_is_printed_once_and_safely() {
    let folder = folder_with("");
    fs::write(folder.path().join("home"), "in the way").unwrap();
    let mut sitting = sit(&folder);
    sitting.keep(Some("early"));
    sitting.keep(Some("late\x1b[2J\nwork\n"));
    let words = sitting.file.last_resort.clone().unwrap();
    let is_news = |notice: &&Notice| matches!(notice, Notice::NoRecovery { .. });
    assert_eq!(sitting.host.home.notices.iter().filter(is_news).count(), 1);
    assert!(words.starts_with("; Your work on notes.txt") && words.ends_with("\nlate[2J\nwork"));
    sitting.file.save(&mut sitting.host, "late work").unwrap();
    assert_eq!(sitting.file.last_resort, None);
}

#[test]
fn a_file_in_a_guessed_encoding_is_kept_as_it_came() {
    let folder = folder_with(b"name: Caf\xe9");
    let Sitting { mut host, mut file } = sit(&folder);
    assert!(file.save(&mut host, "name: Café").unwrap().ends_with("notes.txt.original-1"));
    assert!(file.save(&mut host, "name: Thé").unwrap().starts_with("Saved: "));
    assert_eq!(fs::read(folder.path().join("notes.txt.original-1")).unwrap(), b"name: Caf\xe9");
}

#[test]
fn work_past_the_limit_is_refused_and_the_file_left_whole() {
    let folder = folder_with("old");
    let Sitting { mut host, mut file } = sit(&folder);
    assert!(file.save(&mut host, &"x".repeat(1025)).unwrap_err().starts_with("Not saved: "));
    assert_eq!(read(&folder, "notes.txt"), "old");
}
