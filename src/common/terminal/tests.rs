//! The game has no way to be made to crash, so this runs the test binary itself in a terminal.

#[allow(dead_code, reason = "the tests of the binary use the rest")]
#[path = "../../../tests/terminal/pty.rs"]
mod pty;

use std::env;

use portable_pty::CommandBuilder;

/// Runs the named test again in a terminal, where it takes the screen and then does this.
fn crashed(test: &str, crash: fn()) -> pty::Pty {
    const IS_VICTIM: &str = "GRAVITY_MAZE_TEST_CRASHES";
    if env::var_os(IS_VICTIM).is_some() {
        // A release build aborts on a panic, so nothing may depend on `Drop`.
        std::mem::forget(super::Terminal::enter().unwrap());
        crash();
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", test]);
    let folder = tempfile::tempdir().unwrap();
    command.cwd(folder.path());
    command.env(IS_VICTIM, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut victim = pty::Pty::spawn(command, (80, 50));
    assert_ne!(victim.exit_status(), 0);
    assert!(victim.output().contains("\x1b[?1049h"), "it took the screen first");
    victim
}

#[test]
fn a_panic_is_shown_on_a_restored_terminal() {
    let mut victim = crashed("a_panic_is_shown_on_a_restored_terminal", || panic!("on purpose"));
    victim.see("on purpose").assert_restored();
}

#[test]
fn an_abort_restores_the_terminal() {
    crashed("an_abort_restores_the_terminal", || std::process::abort()).assert_restored();
}
