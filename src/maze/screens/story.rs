//! What comes before a round: the opening, the round's story, or a moment's wait for its maze.

use std::sync::Arc;

use super::bedside::{page_and_zoom, portrait};
use super::flow;
use super::legend::maze_help;
use super::place::Place;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::dice::Dice;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::text::lang::Lang;
use crate::common::ui::help::{BACK, GO_ON, Help};
use crate::common::ui::picture::{enlarged, picture};
use crate::maze::patients::Patient;
use crate::maze::rules::stage::Stage;
use crate::maze::run::generating::Generating;
use crate::maze::run::session::Session;
use crate::maze::text::phrases::{stage_name, stage_story};
use crate::maze::text::{help, rounds};

const TEXT_WIDTH: i32 = 68;

pub struct Story {
    session: Session,
    /// The opening has none.
    stage: Option<Arc<Stage>>,
    art: String,
    words: String,
    typed: usize,
    length: usize,
}

pub struct Building {
    session: Session,
    making: Generating,
}

impl Story {
    fn new(session: Session, stage: Option<Arc<Stage>>, art: String, words: String) -> Story {
        Story { session, stage, art, typed: 0, length: words.chars().count(), words }
    }

    /// Other windows are lit each night.
    pub fn opening(session: Session, lang: Lang, dice: &mut Dice) -> Story {
        let lit = dice.roll();
        let light_row = |(y, row): (usize, &str)| {
            let light = |(pane, wall): (usize, &str)| match lit >> ((y / 2 * 13 + pane) % 61) & 3 {
                0 => format!("bb{wall}"),
                _ => format!("YY{wall}"),
            };
            // The first piece has no window before it.
            row.split("??").enumerate().map(light).collect::<String>()[2..].to_string() + "\n"
        };
        let art =
            include_str!("pictures/hospital.txt").lines().enumerate().map(light_row).collect();
        Story::new(session, None, art, lang.say(rounds::OPENING).into())
    }

    pub fn of_stage(session: Session, stage: Arc<Stage>, lang: Lang) -> Story {
        let art = Patient::of(&stage).ill;
        let words = stage_story(lang, stage.header());
        Story::new(session, Some(stage), art, words)
    }

    /// Types the words into the page, from row `y` down.
    fn speak(&self, console: &mut Console, page: Area, y: i32) {
        let column = page.middle((page.width - 4).min(TEXT_WIDTH), 1);
        let area = Area { y, height: page.last_row() - 1 - y, ..column };
        speak_c(console, area, Color::White, &self.words, self.typed);
    }
}

impl Screen<Place> for Story {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        let session = self.session.clone();
        match (key.struck(), &self.stage) {
            (CHEAT, _) => flow::skip_round(session),
            _ if self.typed < self.length => {
                self.typed = self.length;
                Next::Stay
            }
            (Key::Esc, _) => Next::Back,
            (_, Some(stage)) => Next::Become(Place::Play(session, Arc::clone(stage))),
            (_, None) => Next::Become(Place::Round(session)),
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        self.typed = self.length.min(self.typed + 1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (page, zoom) = page_and_zoom(console);
        match &self.stage {
            Some(stage) => start_story(console, self, stage, page, zoom),
            None => print_hospital(console, self, page, zoom),
        }
        console.centered(page, page.last_row(), Color::DarkGrey, console.say(rounds::STORY_KEYS));
    }

    fn wants(&self) -> Wants {
        Wants::tick_if(self.typed < self.length)
    }

    fn help(&self, _: &Settings) -> Help {
        maze_help(rounds::ROUND).keys([GO_ON, help::CHEAT, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}

fn print_hospital(console: &mut Console, story: &Story, page: Area, zoom: i32) {
    let height = page.height - 8;
    picture(console, Area { height, ..page }, &enlarged(&story.art, zoom as usize));
    story.speak(console, page, page.y + height + 1);
}

fn start_story(console: &mut Console, story: &Story, stage: &Stage, page: Area, zoom: i32) {
    let y = match page.height {
        ..23 => page.y,
        _ => portrait(console, page, &story.art, zoom),
    };
    let name = stage_name(console.lang, stage.header());
    let heading = format!("{} · {name}", story.session.heading(console.lang));
    console.centered(page, y + 1, Color::Cyan, &heading);
    // The longest stories need the row below the heading too.
    let rows = console.glyphs.wrap(&story.words, (page.width - 4).min(TEXT_WIDTH)).len() as i32;
    story.speak(console, page, y + 2 + i32::from(y + 3 + rows < page.last_row()));
}

impl Building {
    pub fn new(mut session: Session) -> Building {
        Building { making: session.take_maze(), session }
    }
}

impl Screen<Place> for Building {
    fn key(&mut self, key: Key, _: &mut Host) -> Next<Place> {
        match key.struck() {
            CHEAT => flow::skip_round(self.session.clone()),
            Key::Esc => Next::Back,
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        let Some(stage) = self.making.maze() else { return Next::Stay };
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
        maze_help(rounds::ROUND).keys([help::CHEAT, BACK])
    }

    fn autosave(&mut self, _: &mut Host) {}
}
