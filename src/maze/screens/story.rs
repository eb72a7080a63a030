//! What comes before a round: its story, or a moment's wait for its maze.

use std::sync::Arc;

use super::bedside::{page_and_zoom, portrait};
use super::legend::maze_help;
use super::pictures::SCENES;
use super::place::Place;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::dice::Dice;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{BACK, GO_ON, Help};
use crate::common::ui::page;
use crate::common::ui::picture::Picture;
use crate::common::ui::typewriter::Typewriter;
use crate::maze::patients::{PICTURE, Patient};
use crate::maze::rules::stage::Stage;
use crate::maze::run::flow::skip_round;
use crate::maze::run::generating::Generating;
use crate::maze::run::mode::Mode;
use crate::maze::run::session::Session;
use crate::maze::text::phrases::{stage_name, stage_story};
use crate::maze::text::{help, rounds};

pub struct Story {
    session: Session,
    stage: Arc<Stage>,
    patient: &'static Patient,
    /// The campaign opens on it.
    hospital: Option<Picture>,
    words: String,
    typewriter: Typewriter,
}

pub struct Building {
    session: Session,
    generating: Generating,
}

impl Story {
    /// A story that has been read is not typed out again.
    pub fn new(
        session: Session,
        stage: Arc<Stage>,
        is_read: bool,
        lang: Lang,
        dice: &mut Dice,
    ) -> Story {
        let is_opening = session.mode == Mode::Campaign && session.run.round == 0;
        Story {
            hospital: is_opening.then(|| hospital(dice.roll())),
            patient: Patient::of(&stage),
            words: stage_story(lang, stage.header()),
            typewriter: if is_read { Typewriter::FINISHED } else { Typewriter::default() },
            session,
            stage,
        }
    }

    fn is_typing(&self) -> bool {
        self.typewriter.is_typing(&self.words)
    }

    /// The heading at row `y`, and the words typed below it.
    fn speak(&self, console: &mut Console, page: Area, y: i32) {
        let name = stage_name(console.lang, self.stage.header());
        let heading = format!("{} · {name}", self.session.heading(console.lang));
        let width = if page.width > 100 { page.width - 8 } else { (page.width - 4).min(68) };
        // The longest stories need the blank rows round the heading too.
        let spare = page.last_row() - y - 1 - console.glyphs.wrap(&self.words, width).len() as i32;
        let y = y + i32::from(spare > 0);
        console.centered(page, y, Color::Cyan, &heading);
        let y = y + 1 + i32::from(spare > 2);
        let column = Area { y, height: page.last_row() - y, ..page.middle(width, 1) };
        self.typewriter.draw(console, column, Color::White, &self.words);
    }
}

/// Other windows are lit each night.
fn hospital(lit: u64) -> Picture {
    let art = SCENES.picture("hospital");
    let is_pane = |x, y| art.get(x, y) == Some(Color::Yellow) && y > 8;
    Picture::from_fn(art.width(), art.height(), |x, y| {
        let window = (x - i32::from(is_pane(x - 1, y))) + 17 * (y / 2);
        let is_dark = is_pane(x, y) && lit >> (window % 61) & 3 == 0;
        if is_dark { Some(Color::DarkBlue) } else { art.get(x, y) }
    })
}

impl Screen<Place> for Story {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        let (session, stage) = (self.session.clone(), Arc::clone(&self.stage));
        match key.struck() {
            CHEAT | Key::Tab => Next::Become(Place::AfterStory(session, stage)),
            Key::Esc => Next::Back,
            // One is often still held from the last round.
            Key::Left | Key::Right => Next::Stay,
            _ if self.is_typing() => {
                self.typewriter = Typewriter::FINISHED;
                Next::Stay
            }
            _ => Next::Become(Place::AfterStory(session, stage)),
        }
    }

    fn tick(&mut self, host: &mut Host) -> Next<Place> {
        self.typewriter.tick(host.settings.text_speed);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (page, zoom) = page_and_zoom(console.window());
        console.hotspot(console.window(), Key::Enter);
        match &self.hospital {
            Some(hospital) => print_hospital(console, self, hospital, page),
            None => start_story(console, self, page, zoom),
        }
        let keys = if self.session.mode.has_splits() {
            rounds::STORY_KEYS_IN_A_RUN
        } else {
            rounds::STORY_KEYS
        };
        page::centered_keys(console, page, console.say(keys));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.is_typing())
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::ROUND).keys([GO_ON, help::SKIP_STORY, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

/// A wide page has the first patient too.
fn print_hospital(console: &mut Console, story: &Story, hospital: &Picture, page: Area) {
    let height = hospital.rows().min(page.height - 8);
    let mut view = Area { y: page.y + (page.height - height - 9).max(0) / 2, height, ..page };
    if page.width >= hospital.width() + PICTURE.0 {
        view.width /= 2;
        let y = view.y + height - story.patient.ill.rows();
        portrait(console, Area { x: view.x + view.width, y, ..view }, &story.patient.ill, 1);
    }
    hospital.draw_centered(console, view);
    story.speak(console, page, view.y + height);
}

fn start_story(console: &mut Console, story: &Story, page: Area, zoom: i32) {
    let y = match page.height {
        ..23 => page.y,
        _ => portrait(console, page, &story.patient.ill, zoom),
    };
    story.speak(console, page, y);
}

impl Building {
    pub fn new(mut session: Session) -> Building {
        Building { generating: session.take_maze(), session }
    }
}

impl Screen<Place> for Building {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        match key.struck() {
            CHEAT => skip_round(self.session.clone()).into(),
            Key::Esc => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        let Some(stage) = self.generating.maze() else { return Next::Stay };
        self.session.make_next_maze();
        Next::Become(Place::Story(self.session.clone(), Arc::new(stage.clone())))
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let middle = console.page().middle(80, 3);
        console.centered(middle, middle.y, Color::Cyan, &self.session.heading(console.lang));
        console.centered(middle, middle.last_row(), Color::Grey, console.say(rounds::MAKING_MAZE));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(true)
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::ROUND).keys([BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
