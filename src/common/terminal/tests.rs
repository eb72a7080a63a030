//! The game has no way to be made to panic, so this runs the test binary itself in a terminal.

#[allow(dead_code, reason = "the tests of the binary use the rest")]
#[path = "../../../tests/terminal/pty.rs"]
mod pty;

use std::env;

use portable_pty::CommandBuilder;

#[test]
fn a_panic_is_shown_on_a_restored_terminal() {
    const IS_VICTIM: &str = "GRAVITY_MAZE_TEST_PANICS";
    if env::var_os(IS_VICTIM).is_some() {
        // A release build aborts on a panic, so nothing may depend on `Drop`.
        std::mem::forget(super::Terminal::enter().unwrap());
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_is_shown_on_a_restored_terminal"]);
    command.env(IS_VICTIM, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut victim = pty::Pty::spawn(command, (80, 50));
    assert_eq!(victim.exit_status(), 101);
    assert!(victim.output().contains("\x1b[?1049h"), "it took the screen first");
    victim.see("on purpose").assert_restored();
}
