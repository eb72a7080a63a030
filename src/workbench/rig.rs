//! The whole game with no terminal and no clock, for the benchmarks to drive.

use std::path::Path;
use std::sync::Arc;

use crate::app::App;
use crate::common::console::key::Key;
use crate::common::console::{Area, Console};
use crate::common::lang::Lang;
use crate::common::terminal::frame::Painter;
use crate::maze::rules::moves::{Move, Moves};
use crate::maze::rules::stage::Stage;
use crate::maze::saves::Store;
use crate::maze::screens::context::Context;
use crate::maze::screens::session::{Mode, Session};
use crate::maze::screens::{Screen, flow};

pub struct Rig {
    app: App,
    console: Console,
    painter: Painter,
}

impl Rig {
    fn new(home: &Path, first_screen: impl FnOnce(&mut Context) -> Screen) -> Rig {
        let mut context = Context::new(Store::open(Some(home.into())), Lang::English, 0);
        let screens = vec![first_screen(&mut context)];
        Rig {
            app: App::new(context, screens),
            console: Console::new(),
            painter: Painter::new(true),
        }
    }

    /// At READY, in a window that shows the whole stage.
    pub fn playing(stage: Stage, home: &Path) -> Rig {
        let side = stage.draft.width().max(stage.draft.height()).max(22) as i32;
        let mut rig =
            Rig::new(home, |context| flow::begin_stage(Mode::Single, Arc::new(stage), context));
        rig.app.resize(Area::sized((2 * side + 30).max(80), side + 2));
        rig
    }

    pub fn endless(seed: u64, home: &Path) -> Rig {
        Rig::new(home, |context| {
            context.endless_seed = Some(seed);
            flow::begin(Session::new(Mode::Endless, context), context)
        })
    }

    /// Draws and paints, and gives the bytes that a terminal would be sent.
    pub fn frame(&mut self) -> Vec<u8> {
        let mut written = Vec::new();
        self.app.context.cues.clear();
        self.app.draw(&mut self.console);
        let colors = self.app.context.store.settings.colors();
        self.painter.paint(&self.console, colors, &mut written).expect("memory can be written to");
        written
    }

    pub fn enter(&mut self) {
        self.app.key(Key::Enter);
    }

    /// Presses the keys and lets the ticks pass, with a frame for each key and each step.
    pub fn perform(&mut self, moves: &Moves) {
        let settings = self.app.context.store.settings.clone();
        for &next in moves.list() {
            match next {
                Move::Press(action) => {
                    self.app.key(settings.keys.key(action.into()));
                    self.frame();
                }
                Move::Wait(steps) => (0..steps).for_each(|_| {
                    (0..settings.speed().ticks_per_step()).for_each(|_| self.app.tick());
                    self.frame();
                }),
            }
        }
    }

    /// Goes on from a won round to READY in the next, and says whether there was a win to go on from.
    pub fn go_to_next_round(&mut self) -> bool {
        self.enter();
        let has_won = matches!(self.app.screens.last(), Some(Screen::Summary(_)));
        self.enter();
        self.wait_for_maze();
        has_won
    }

    pub fn wait_for_maze(&mut self) {
        while matches!(self.app.screens.last(), Some(Screen::Building(_))) {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.app.tick();
        }
    }
}
