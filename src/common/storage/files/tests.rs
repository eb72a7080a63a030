use tempfile::tempdir;

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries.map(|entry| name(&entry.unwrap().path())).collect();
    names.sort();
    names
}

#[test]
fn a_folder_where_a_file_is_wanted_is_called_one() {
    assert_eq!(unreadable(ErrorKind::IsADirectory.into()).fault, A_FOLDER);
}

#[cfg(unix)]
#[test]
fn the_longest_names_are_saved_and_kept_aside() {
    for long in ["a".repeat(250), "a".repeat(255), "가".repeat(85)] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(long);
        replace(&path, b"first").unwrap();
        replace(&path, b"second").unwrap();
        let aside = back_up(&path, "other", b"first").unwrap();
        assert!(name(&aside).ends_with(".other-1"));
        assert_eq!(
            [path, aside].map(|file| fs::read_to_string(file).unwrap()),
            ["second", "first"]
        );
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_and_the_mode_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [file, near, far, plain] =
        ["file", "near", "far", "plain"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("file", &near).unwrap();
    symlink(&near, &far).unwrap();
    replace(&far, b"made through two links").unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&file), mode(&plain));
    for wanted in [0o666, 0o755, 0o600] {
        fs::set_permissions(&file, PermissionsExt::from_mode(wanted)).unwrap();
        replace(&far, b"new").unwrap();
        assert_eq!((mode(&file), fs::read(&file).unwrap()), (wanted, b"new".into()));
    }
    assert!(near.is_symlink() && far.is_symlink());
    assert_eq!(mode(&back_up(&file, "other", b"private").unwrap()), 0o600);
}

/// A socket refuses a flush as SMB does.
#[cfg(unix)]
#[test]
fn a_refused_flush_is_no_failure() {
    let (near, _far) = std::os::unix::net::UnixStream::pair().unwrap();
    let file = File::from(std::os::fd::OwnedFd::from(near));
    assert!(file.sync_all().is_err());
    write::flush(&file).unwrap();
}

#[test]
fn a_folder_or_a_read_only_file_is_not_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(replace(&path, b"new").is_err() && replace(folder.path(), b"new").is_err());
    assert_eq!((fs::read(path).unwrap(), names_in(folder.path()).len()), (b"old".into(), 1));
}

#[test]
fn a_name_that_macos_wrote_in_pieces_is_shown_whole() {
    let pieces = "folder/\u{1109}\u{1169}\u{110b}\u{1161} cafe\u{301}.txt";
    assert_eq!(name(Path::new(pieces)), "소아 café.txt");
}

#[cfg(unix)]
#[test]
fn a_kill_in_mid_write_leaves_the_old_file_whole() {
    use std::os::unix::process::ExitStatusExt;
    const VICTIM_WRITES: &str = "GRAVITY_MAZE_TEST_WRITES";
    if let Some(path) = std::env::var_os(VICTIM_WRITES) {
        return replace(Path::new(&path), &[b'x'; 9000]).unwrap();
    }
    let folder = tempdir().unwrap();
    let path = folder.path().join("records");
    fs::write(&path, "the old content").unwrap();
    // This test runs itself again, and the system kills that with SIGXFSZ as it passes one block.
    let victim = std::process::Command::new("/bin/sh")
        .args([
            "-c",
            "ulimit -c 0; ulimit -f 1; exec \"$0\" a_kill_in_mid_write_leaves_the_old_file",
        ])
        .arg(std::env::current_exe().unwrap())
        .env(VICTIM_WRITES, &path)
        .output();
    assert_eq!(victim.unwrap().status.signal(), Some(libc::SIGXFSZ));
    assert_eq!(fs::read_to_string(&path).unwrap(), "the old content");
    assert_eq!(names_in(folder.path()).len(), 2, "it was half written");
}
