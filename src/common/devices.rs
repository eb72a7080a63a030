//! All that the loop touches of the real world: the terminal, the keyboard, the speaker and the clock.

use std::io;
use std::time::Instant;

use super::clock::Clock;
use super::console::Console;
use super::console::glyphs::Glyphs;
use super::console::key::Key;
use super::host::Host;
use super::screen::{Pointing, Wants};
use super::settings::GlyphSet;
use super::settings::Settings;
use super::sound::{Cue, Speaker};
use super::terminal::input::Input;
use super::terminal::{Terminal, locale, system};

/// Even a still screen is looked at this often, for results from other threads and for signals.
const LONGEST_REST: u8 = 8;

pub struct Devices {
    pub terminal: Terminal,
    /// How the terminal draws symbols, unless the player says otherwise.
    pub measured: Glyphs,
    speaker: Option<Speaker>,
    clock: Clock,
}

impl Devices {
    pub fn open(settings: &Settings) -> io::Result<Devices> {
        let mut terminal = Terminal::enter()?;
        let measured = match settings.glyphs {
            _ if system::has_plain_font() => Glyphs::Basic,
            glyphs if glyphs != GlyphSet::Ascii && locale::is_east_asian() => {
                terminal.measure_glyphs()?
            }
            _ => Glyphs::Narrow,
        };
        Ok(Devices { terminal, measured, speaker: None, clock: Clock::starting(Instant::now()) })
    }

    /// Sends the terminal what changed, and plays the sounds that were asked for.
    pub fn show(&mut self, console: &Console, wants: Wants, host: &mut Host) -> io::Result<()> {
        self.terminal.show(console, host.settings.colors)?;
        let by_hotspot = |(_, key): &(_, Key)| match key {
            Key::Item(_) => Pointing::Hover,
            _ => Pointing::Clicks,
        };
        self.terminal
            .want_mouse(console.hotspots.iter().map(by_hotspot).fold(wants.mouse, Ord::max));
        for cue in host.sounds.0.drain(..) {
            if host.settings.has_sound() || (matches!(cue, Cue::Hush) && self.speaker.is_some()) {
                self.speaker.get_or_insert_with(Speaker::new).cue(cue);
            }
        }
        Ok(())
    }

    /// Sleeps until a key or the next tick that is wanted. Gives the ticks that fell due, and the input.
    pub fn wait(&mut self, wants: Wants) -> io::Result<(u32, Vec<Input>)> {
        let rest = wants.tick.unwrap_or(LONGEST_REST).clamp(1, LONGEST_REST);
        let mut inputs = self.terminal.wait(self.clock.after(rest))?;
        if wants.mouse == Pointing::No {
            inputs.iter_mut().for_each(system::paste_on_right_click);
        }
        Ok((self.clock.take_ticks(Instant::now(), rest), inputs))
    }
}
