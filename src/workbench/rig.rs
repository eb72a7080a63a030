//! The whole game with no terminal and no clock, for tests and benchmarks to drive.

use std::path::Path;
use std::sync::Arc;

use crate::app::App;
use crate::app::router::Layer;
use crate::common::console::glyphs::Glyphs;
use crate::common::console::key::Key;
use crate::common::console::{Area, Console};
use crate::common::host::Host;
use crate::common::screen::Screen;
use crate::common::settings::Settings;
use crate::common::storage::home::Home;
use crate::common::terminal::charset::Charset;
use crate::common::terminal::clipboard::Delivery;
use crate::common::terminal::frame::Painter;
use crate::common::terminal::palette::Palette;
use crate::common::text::lang::Lang;
use crate::common::utc::{Moment, SECONDS_A_DAY};
use crate::main_loop;
use crate::maze::controls::CONTROLS;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::stage::Stage;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::screens::place::Place;
use crate::maze::screens::play::Phase;

/// In ticks. Only a benchmark has to wait for other threads.
const PATIENCE: u32 = if cfg!(test) { 20_000 } else { 20_000_000 };

pub struct Rig {
    pub(crate) app: App,
    console: Console,
    painter: Painter,
}

impl Rig {
    /// It is always noon on Christmas Day, 2026.
    pub(crate) fn at(home: &Path, lang: Lang, places: Vec<Place>) -> Rig {
        let mut host = Host::new(Home::new(Some(home.into())), CONTROLS, lang, 0);
        host.now = || Moment { date: "2026-12-25".parse().unwrap(), seconds: SECONDS_A_DAY / 2 };
        Rig {
            app: App::new(host, places, None),
            console: Console::new(),
            painter: Painter::new(Palette::Fixed, Charset::Utf8),
        }
    }

    pub fn title(home: &Path, lang: Lang) -> Rig {
        Rig::at(home, lang, vec![Place::Title(None)])
    }

    /// On a side game's first screen.
    pub fn guest(
        home: &Path,
        lang: Lang,
        open: impl FnOnce(&mut Host) -> Box<dyn Screen> + 'static,
    ) -> Rig {
        Rig::at(home, lang, vec![Place::Guest(Box::new(open))])
    }

    /// At READY, in a window that shows the whole stage.
    pub fn playing(stage: Stage, home: &Path) -> Rig {
        let side = stage.draft.width().max(stage.draft.height()).max(22) as i32;
        let play = Place::Play(Session::new(Mode::Single, 0), Arc::new(stage));
        let mut rig = Rig::at(home, Lang::English, vec![Place::Title(None), play]);
        rig.app.resize(Area::sized((2 * side + 30).max(80), side + 2));
        rig
    }

    pub fn endless(seed: u64, home: &Path) -> Rig {
        Rig::at(home, Lang::English, vec![Place::Round(Session::new(Mode::Endless, seed))])
    }

    /// A deliberate press, by a player who has seen the screen.
    pub(crate) fn key(&mut self, key: Key) -> &mut Rig {
        self.app.fresh_press.other_key();
        self.mash(key)
    }

    /// A press that may come too soon after the last.
    pub(crate) fn mash(&mut self, key: Key) -> &mut Rig {
        main_loop::key(&mut self.app, key);
        self.app.send_copy(|_| Delivery::Done);
        self
    }

    /// A press of the left button on the first of these words.
    #[cfg(test)]
    #[track_caller]
    pub(crate) fn click_on(&mut self, words: &str) -> Key {
        use crate::common::console::key::{Mouse, MouseAct};
        let text = self.see(words).text();
        let found = text.lines().zip(0..).find_map(|(row, y)| Some((row.split_once(words)?.0, y)));
        let (before, y) = found.expect("the words are on one row");
        let x = self.console.glyphs.width(before);
        Key::Mouse(Mouse { x, y, is_right_button: false, act: MouseAct::Press })
    }

    /// Types each character. `←→↑↓` are the arrows, `⏎` is Enter, `⎋` is Esc and `⌫` is Backspace.
    pub fn keys(&mut self, keys: &str) -> &mut Rig {
        for typed in keys.chars() {
            self.key(match typed {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '⏎' => Key::Enter,
                '\t' => Key::Tab,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                _ => Key::Char(typed),
            });
        }
        self
    }

    pub fn ticks(&mut self, count: u32) -> &mut Rig {
        (0..count).for_each(|_| main_loop::tick(&mut self.app));
        self.app.host.sounds.0.clear();
        self
    }

    /// The screen as it now is.
    pub fn text(&mut self) -> String {
        main_loop::draw(&mut self.app, &mut self.console, Glyphs::Narrow);
        self.console.text()
    }

    /// Whether the screen has these words, however many spaces part them.
    pub fn shows(&mut self, words: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Rig {
        assert!(self.shows(words), "no {words:?} on\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) -> &mut Rig {
        assert!(!self.shows(words), "{words:?} is on\n{}", self.text());
        self
    }

    /// Lets ticks pass until the words appear.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Rig {
        for _ in 0..PATIENCE {
            if self.shows(words) {
                break;
            }
            self.ticks(1);
        }
        self.see(words)
    }

    /// Moves the pointer down to a menu item and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, item: &str) -> &mut Rig {
        self.point_at(item).keys("⏎")
    }

    #[track_caller]
    pub fn point_at(&mut self, item: &str) -> &mut Rig {
        const EXTRAS: [&str; 6] = ["STAGES", "ENDLESS", "DAILY", "RECORDS", "EDITOR", "SETTINGS"];
        // The title keeps those one level down.
        match (EXTRAS.contains(&item), self.shows("─ EXTRAS")) {
            (true, false) if self.shows("END GAME") => _ = self.choose("EXTRAS"),
            (false, true) => _ = self.keys("⎋"),
            _ => {}
        }
        for _ in 0..60 {
            if self
                .text()
                .lines()
                .filter_map(|line| line.split_once('▶'))
                .any(|(_, row)| row.contains(item))
            {
                return self;
            }
            self.keys("↓");
        }
        panic!("{item} cannot be chosen on\n{}", self.text());
    }

    /// Goes through whatever comes before the next round, and stops at READY.
    #[track_caller]
    pub fn go_to_round(&mut self) -> &mut Rig {
        for _ in 0..PATIENCE {
            if matches!(&self.app.in_view, Some(Layer::Round(play)) if matches!(play.phase, Phase::Held))
            {
                return self;
            }
            self.keys("⏎").ticks(1);
        }
        panic!("no round follows\n{}", self.text());
    }

    /// Draws and paints, and gives the bytes that a terminal would be sent.
    pub fn frame(&mut self) -> Vec<u8> {
        let mut written = Vec::new();
        main_loop::draw(&mut self.app, &mut self.console, Glyphs::Narrow);
        let colors = self.app.host.settings.colors;
        self.painter.paint(&self.console, colors, &mut written).expect("memory can be written to");
        written
    }

    /// Presses the keys and lets the steps pass. `watch` looks on after each key and each step.
    pub fn perform(&mut self, moves: &Moves, mut watch: impl FnMut(&mut Rig)) -> &mut Rig {
        let Settings { keys, speed, .. } = self.app.host.settings;
        for &next in moves.list() {
            match next {
                Move::Press(action) => watch(self.key(keys.key(action))),
                Move::Wait(steps) => {
                    (0..steps).for_each(|_| watch(self.ticks(speed.ticks_per_step().into())))
                }
            }
        }
        self
    }

    /// From READY, plays moves such as `3R6N3L`.
    pub fn play(&mut self, moves: &str) -> &mut Rig {
        self.keys("⏎").perform(&Moves::parse(moves).expect("a test's moves are valid"), |_| ())
    }
}
