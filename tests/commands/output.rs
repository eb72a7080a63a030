use std::fs;

use crate::run_in;

const GENERATE: &[&str] = &["generate", "--seed", "7", "--level", "1"];
const IMPORT: &[&str] = &["import", "미로.txt"];

#[test]
fn output_writes_what_would_be_printed_and_replaces_only_by_force() {
    for command in [GENERATE, IMPORT] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("미로.txt"), "#####\n#S G#\n#####\n").unwrap();
        let run = |flags: &[&str]| run_in(folder.path(), &[command, flags].concat(), b"");
        let new = folder.path().join("new.txt");
        let printed = run(&[]).stdout;
        assert_eq!(run(&["-o", "-"]).stdout, printed);

        let written = run(&["-o", "new.txt"]);
        assert_eq!((written.status, written.stdout.as_str()), (0, ""));
        assert_eq!(fs::read_to_string(&new).unwrap(), printed);

        fs::write(&new, "mine").unwrap();
        let refused = run(&["--output", "new.txt"]);
        assert!(refused.status == 2 && refused.stderr.contains("--force"), "{}", refused.stderr);
        assert_eq!(fs::read_to_string(&new).unwrap(), "mine");

        assert_eq!(run(&["--output", "new.txt", "--force"]).status, 0);
        assert_eq!(fs::read_to_string(&new).unwrap(), printed);

        for (flags, cause) in [
            (&["-o", ".", "--force"][..], "this is a folder"),
            (&["-o", "nowhere/new.txt"], "nowhere/new.txt: "),
            (&["--force"], "--output"),
        ] {
            let refused = run(flags);
            assert!(refused.status == 2 && refused.stderr.contains(cause), "{}", refused.stderr);
        }
    }
}

#[test]
fn a_refused_import_writes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let reply = run_in(folder.path(), &["import", "-", "-o", "new.txt"], b"Nothing to see.\n");
    assert_eq!((reply.status, folder.path().join("new.txt").exists()), (2, false));
}
