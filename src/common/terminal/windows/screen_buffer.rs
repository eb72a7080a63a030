//! An alternate screen for the legacy console. crossterm closes the buffer that it makes for one,
//! so the game would draw over the prompt and leave its last frame there.

use std::fs::File;
use std::io::{self, Write};
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, OwnedHandle, RawHandle};
use std::ptr;
use std::sync::OnceLock;

const STD_OUTPUT_HANDLE: i32 = -11;

/// The player's own screen, and the game's. A panic's hook has to find them too.
static SCREENS: OnceLock<(File, OwnedHandle)> = OnceLock::new();

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn CreateConsoleScreenBuffer(
        access: u32,
        sharing: u32,
        security: *const (),
        kind: u32,
        reserved: *const (),
    ) -> HandleOrInvalid;
    safe fn SetConsoleActiveScreenBuffer(screen: RawHandle) -> i32;
    safe fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
}

pub fn enter() -> io::Result<()> {
    const READ_AND_WRITE: u32 = 0xc000_0000;
    const SHARED: u32 = 3;
    const TEXT: u32 = 1;
    let players = File::options().read(true).write(true).open("CONOUT$")?;
    let own = CreateConsoleScreenBuffer(READ_AND_WRITE, SHARED, ptr::null(), TEXT, ptr::null());
    let own = OwnedHandle::try_from(own).map_err(io::Error::other)?;
    show(&SCREENS.get_or_init(|| (players, own)).1)
}

pub fn leave() -> io::Result<()> {
    SCREENS.get().map_or(Ok(()), |(players, _)| show(players))
}

fn show(screen: &impl AsRawHandle) -> io::Result<()> {
    io::stdout().flush()?;
    let screen = screen.as_raw_handle();
    match SetConsoleActiveScreenBuffer(screen) != 0 && SetStdHandle(STD_OUTPUT_HANDLE, screen) != 0
    {
        true => Ok(()),
        false => Err(io::Error::last_os_error()),
    }
}
