//! The one loop: draw, wait for a key or a tick, update, and round again.

use std::io;
use std::time::Instant;

use crate::app::App;
use crate::common::clock::Clock;
use crate::common::console::Console;
use crate::common::console::glyphs::Glyphs;
use crate::common::settings::Colors;
use crate::common::sound::{Cue, Speaker};
use crate::common::terminal::input::{Input, Inputs};
use crate::common::terminal::{Terminal, locale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Quit,
    Interrupted,
}

/// Runs the game on the real terminal. An error means that the terminal is gone or unusable.
pub fn run(mut app: App) -> io::Result<Farewell> {
    let farewell = play(&mut app);
    app.keep_unsaved_work();
    farewell
}

fn play(app: &mut App) -> io::Result<Farewell> {
    let mut inputs = Inputs::open()?;
    let mut terminal = Terminal::enter()?;
    let is_wide = locale::is_east_asian()
        && app.context.store.settings.glyphs() != Some(Glyphs::Ascii)
        && terminal.draws_symbols_wide();
    let measured = if is_wide { Glyphs::Wide } else { Glyphs::Narrow };

    let (mut console, mut speaker) = (Console::new(), None);
    let mut clock = Clock::starting(Instant::now());
    while !app.is_over() {
        app.resize(terminal.window()?);
        let settings = &app.context.store.settings;
        console.glyphs = settings.glyphs().unwrap_or(measured);
        console.has_color = settings.colors() != Colors::None;
        app.draw(&mut console);
        terminal.show(&console, settings.colors())?;
        terminal.want_mouse(app.wants_mouse());
        for cue in app.context.cues.drain(..) {
            if settings.has_sound() || (cue == Cue::Hush && speaker.is_some()) {
                speaker.get_or_insert_with(Speaker::new).cue(cue);
            }
        }

        let rest = app.rest();
        let arrived = inputs.wait(clock.after(rest))?;
        // Ticks first: they fell due before the key was pressed.
        for _ in 0..clock.take_ticks(Instant::now(), rest) {
            app.tick();
        }
        let mut is_asked_to_stop = false;
        for input in arrived {
            match input {
                Input::Key(key) => app.key(key),
                Input::Redraw => terminal.forget_picture(),
                Input::Suspend => is_asked_to_stop = true,
                Input::Interrupt => return Ok(Farewell::Interrupted),
            }
        }
        if terminal.stop_if(is_asked_to_stop, || app.keep_unsaved_work())? {
            app.interrupt();
        }
    }
    Ok(Farewell::Quit)
}
