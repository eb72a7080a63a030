//! Random keys, clicks, resizes and ticks through the real screens.

use std::collections::BTreeSet;
use std::io;
use std::iter::repeat_n;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::app::App;
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::{self, Key};
use crate::common::console::{Area, Console};
use crate::common::lang::Lang;
use crate::common::terminal::frame::Painter;
use crate::maze::saves::Store;
use crate::maze::screens::Screen;
use crate::maze::screens::context::Context;
use crate::maze::screens::title::Title;

const EVENTS_A_VISIT: u32 = 250;

/// Panics if the game does, or if a screen cannot be left. Gives the screens that it saw.
pub fn rampage(seed: u64, events: u32, home: &Path) -> BTreeSet<&'static str> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut console, mut painter, mut seen) =
        (Console::new(), Painter::new(true), BTreeSet::new());
    for visit in 0..events.div_ceil(EVENTS_A_VISIT) {
        let context = Context::new(Store::open(Some(home.into())), Lang::English, rng.random());
        let mut app = App::new(context, vec![Screen::Title(Title::new())]);
        // Left to chance, nearly every visit would be to GAME START.
        (0..visit % 11).map(|_| Key::Down).chain([Key::Enter]).for_each(|key| app.key(key));
        for _ in 0..EVENTS_A_VISIT {
            if app.is_over() {
                app.screens.push(Screen::Title(Title::new()));
            }
            meddle(&mut app, &mut rng);
            console.glyphs = app.context.store.settings.glyphs().unwrap_or(Glyphs::Narrow);
            app.draw(&mut console);
            painter.paint(&console, app.context.store.settings.colors(), &mut io::sink()).unwrap();
            app.context.cues.clear();
            seen.extend(app.screens.last().map(name));
        }
        app.keep_unsaved_work();
        leave_every_screen(&mut app);
    }
    seen
}

fn meddle(app: &mut App, rng: &mut Xoshiro256PlusPlus) {
    use Key::*;
    const COMMON: [Key; 10] = [Left, Left, Right, Right, Up, Down, Down, Enter, Enter, Enter];
    const RARE: [Key; 11] = [
        Esc,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Home,
        End,
        PageUp,
        PageDown,
        Control('s'),
        Control('u'),
    ];
    const TYPED: &str = "  nnprrhgwtsuyebm0#%*^v<>8246+=~&.;:19ㅜ가é\u{301}\u{202e}😀";
    let window = app.context.window;
    match rng.random_range(0..100) {
        0..45 => app.key(COMMON[rng.random_range(0..COMMON.len())]),
        45..51 => app.key(RARE[rng.random_range(0..RARE.len())]),
        51..70 => TYPED
            .chars()
            .nth(rng.random_range(0..TYPED.chars().count()))
            .into_iter()
            .for_each(|typed| app.key(Char(typed))),
        70..75 => {
            let (x, y) = (rng.random_range(0..=window.width), rng.random_range(0..=window.height));
            app.key(Mouse(key::Mouse {
                x,
                y,
                is_right_button: rng.random(),
                is_drag: rng.random(),
            }));
        }
        75 => app.resize(Area::sized(rng.random_range(0..=467), rng.random_range(0..=145))),
        76 => app.resize(Area::sized(rng.random_range(55..=85), rng.random_range(18..=26))),
        77 => app.resize(Area::sized(rng.random_range(0..4), rng.random_range(0..4))),
        78..82 => app.resize(Area::sized(80, 24)),
        82 => (0..1500).for_each(|_| app.tick()),
        _ => (0..rng.random_range(1..20)).for_each(|_| app.tick()),
    }
}

/// Esc goes back, or opens a menu whose last item does.
fn leave_every_screen(app: &mut App) {
    app.resize(Area::sized(80, 24));
    for attempt in 0..12 {
        let depth = app.screens.len();
        if depth <= 1 {
            return;
        }
        for key in repeat_n(Key::Esc, 1 + attempt % 3).chain([Key::End, Key::Enter]) {
            if app.screens.len() == depth {
                app.key(key);
            }
        }
    }
    panic!("{:?} cannot be left", app.screens.last().map(name));
}

fn name(screen: &Screen) -> &'static str {
    match screen {
        Screen::Title(_) => "title",
        Screen::Story(_) => "story",
        Screen::Building(_) => "building",
        Screen::Play(_) => "play",
        Screen::Summary(_) => "summary",
        Screen::Ending(_) => "ending",
        Screen::Playback(_) => "playback",
        Screen::Stages(_) => "stages",
        Screen::Records(_) => "records",
        Screen::Settings(_) => "settings",
        Screen::Chooser(_) => "chooser",
        Screen::Editor(_) => "editor",
    }
}

#[test]
fn random_input_breaks_nothing_and_traps_nobody() {
    let home = tempfile::tempdir().unwrap();
    let seen = rampage(1, 20_000, home.path());
    for screen in ["story", "play", "ending", "stages", "records", "settings", "editor"] {
        assert!(seen.contains(screen), "only saw {seen:?}");
    }
}
