//! A data folder that a release filled by real play opens whole, and goes on.

mod v1_0;
mod v1_1;

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::rig::Rig;
use crate::common::fnv::fnv;
use crate::common::storage::document::full_path;
use crate::common::text::lang::Lang::English;

/// Where the folder stood when it was filled. Runs in packs and unsaved work name their files.
const FILLED_AT: &str = "/home/player/gravity-maze";

/// On the title, with a copy of that release's folder.
fn released_home(version: &str) -> (TempDir, Rig) {
    let home = tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let moved_to = full_path(home.path());
    copy(&fixtures.join(version).join("home"), &moved_to, &moved_to.to_string_lossy());
    let rig = Rig::title(home.path(), English);
    assert_eq!(rig.app.host.home.notices, []);
    (home, rig)
}

fn copy(from: &Path, to: &Path, home: &str) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        let files = fs::read_dir(from).unwrap().map(Result::unwrap);
        return files.for_each(|file| copy(&file.path(), &to.join(file.file_name()), home));
    }
    let text = fs::read_to_string(from).unwrap().replace(FILLED_AT, &home.replace('\\', "/"));
    // A recovery copy is named after the path that it belongs to.
    let owner = text.lines().next().and_then(|line| line.strip_prefix("; unsaved work on "));
    let to = owner.map_or(to.into(), |owner| to.with_file_name(fnv(owner.as_bytes()) + ".txt"));
    fs::write(to, &text).unwrap();
}
