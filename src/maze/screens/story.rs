//! What comes before a round: the opening, the round's story, or a moment's wait for its maze.

use std::sync::Arc;

use rand::RngExt;

use super::context::Context;
use super::session::{MazeInMaking, Session};
use super::{Next, flow, page};
use crate::common::console::key::Key;
use crate::common::console::picture::picture;
use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::settings::keys::CHEAT;
use crate::maze::rules::stage::Stage;
use crate::maze::text::rounds;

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
    maze: MazeInMaking,
}

impl Story {
    fn new(session: Session, stage: Option<Arc<Stage>>, art: String, words: String) -> Story {
        Story { session, stage, art, typed: 0, length: words.chars().count(), words }
    }

    /// Other windows are lit each night.
    pub fn opening(session: Session, context: &mut Context) -> Story {
        let lit: u64 = context.rng.random();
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
        Story::new(session, None, art, context.say(rounds::OPENING).into())
    }

    /// Each patient has a blanket of their own.
    pub fn of_stage(session: Session, stage: Arc<Stage>, context: &Context) -> Story {
        let blanket = ["C", "M", "G", "B", "m", "c", "R"][usize::from(session.run.round) % 7];
        let art = include_str!("pictures/ward.txt").replace('?', blanket);
        let words = context.story(stage.header());
        Story::new(session, Some(stage), art, words)
    }

    pub fn is_typing(&self) -> bool {
        self.typed < self.length
    }

    pub fn tick(&mut self) {
        self.typed = self.length.min(self.typed + 1);
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let session = self.session.clone();
        match (key.struck(), &self.stage) {
            (CHEAT, _) => flow::skip_round(session, context),
            _ if self.is_typing() => {
                self.typed = self.length;
                Next::Stay
            }
            (Key::Esc, _) => Next::Back,
            (_, Some(stage)) => Next::Become(flow::play(session, Arc::clone(stage), context)),
            (_, None) => Next::Become(flow::open_round(session, context)),
        }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        match &self.stage {
            Some(stage) => start_story(console, context, self, stage),
            None => print_hospital(console, context, self),
        }
        page::keys(console, context, rounds::STORY_KEYS);
    }

    /// Types the words into the page, from row `y` down.
    fn speak(&self, console: &mut Console, page: Area, y: i32) {
        let column = page.middle((page.width - 4).min(68), 1);
        let area = Area { y, height: page.last_row() - 1 - y, ..column };
        speak_c(console, area, Color::White, &self.words, self.typed);
    }
}

fn print_hospital(console: &mut Console, context: &Context, story: &Story) {
    let page = context.page();
    let height = page.height - 8;
    picture(console, Area { height, ..page }, &story.art);
    story.speak(console, page, page.y + height + 1);
}

fn start_story(console: &mut Console, context: &Context, story: &Story, stage: &Stage) {
    let page = context.page();
    let height = if page.height < 23 { 0 } else { 8 };
    picture(console, Area { y: page.y + 1, height, ..page }, &story.art);
    let heading =
        format!("{} · {}", story.session.heading(context), context.stage_name(stage.header()));
    console.centered(page, page.y + height + 2, Color::Cyan, &heading);
    story.speak(console, page, page.y + height + 4);
}

impl Building {
    pub fn new(mut session: Session) -> Building {
        Building { maze: session.take_maze(), session }
    }

    pub fn tick(&mut self, context: &mut Context) -> Next {
        let Some(Some(stage)) = self.maze.result() else { return Next::Stay };
        self.session.make_next_maze();
        Next::Become(flow::open_stage(self.session.clone(), Arc::new(stage.clone()), context))
    }

    pub fn key(&mut self, key: Key, context: &mut Context) -> Next {
        match key.struck() {
            CHEAT => flow::skip_round(self.session.clone(), context),
            Key::Esc => Next::Back,
            _ => Next::Stay,
        }
    }

    pub fn draw(&self, console: &mut Console, context: &Context) {
        let middle = context.page().middle(80, 3);
        console.centered(middle, middle.y, Color::Cyan, &self.session.heading(context));
        console.centered(middle, middle.last_row(), Color::Grey, context.say(rounds::MAKING_MAZE));
    }
}
