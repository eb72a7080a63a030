//! The story's screen: it shows whatever step the run is at, and saves each.

mod checking;
mod choices;
mod draw;
mod keys;
mod notebook;
mod places;
mod script;
mod stage;

use std::mem;

use super::story_match::{StoryMatch, Terms};
use super::{IDLE, MOVING, Save, sounds};
use crate::common::console::Console;
use crate::common::console::key::Key;
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::sound::CHIME;
use crate::common::ui::dialog::Dialog;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::reader::{Reader, reader_help};
use crate::side::twelve::cast::STEWARD;
use crate::side::twelve::save::Progress;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::Speaker;
use crate::side::twelve::text::story as words;
use crate::side::twelve::transcript::Transcript;
use choices::Pointer;
use notebook::NotebookView;
pub use stage::{Layout, Shot};

/// Only an honest run is saved, or earns anything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Honest,
    Cheated,
    /// An ending, read again from the gallery.
    Rereading,
}

/// What the step puts on the screen.
enum View {
    Scene(Reader<Shot>),
    Match(Box<StoryMatch>),
    Choice(Pointer),
    Checking(Pointer),
    Accusing,
}

#[derive(Clone, Copy)]
enum Answer {
    GoOn,
    Leave,
    Accuse,
}

pub struct Story {
    save: Save,
    run: Run,
    standing: Standing,
    view: View,
    notebook: NotebookView,
    is_notebook_open: bool,
    dialog: Option<Dialog<Answer>>,
    clock: u32,
    /// The clock when the line in view came.
    line_came: u32,
}

impl Story {
    fn at(
        run: Run,
        standing: Standing,
        save: &Save,
        host: &Host,
        begun: Option<&Transcript>,
    ) -> Story {
        Story {
            view: view(&run, standing, save, host, begun),
            save: save.clone(),
            run,
            standing,
            notebook: NotebookView::default(),
            is_notebook_open: false,
            dialog: None,
            clock: 0,
            line_came: 0,
        }
    }

    pub fn resume(host: &Host, save: &Save) -> Story {
        let Progress { story, story_match, .. } = Progress::clone(&save.borrow());
        Story::at(story.unwrap_or_default(), Standing::Honest, save, host, story_match.as_ref())
    }

    /// In place of the story that was saved.
    pub fn begin(run: Run, host: &mut Host, save: &Save) -> Story {
        let story = Story::at(run, Standing::Honest, save, host, None);
        story.store(host);
        story
    }

    pub fn cheated(host: &Host, save: &Save) -> Story {
        Story::at(Run::default(), Standing::Cheated, save, host, None)
    }

    pub fn rereading(her: usize, host: &Host, save: &Save) -> Story {
        Story::at(Run::at_farewell(her), Standing::Rereading, save, host, None)
    }

    fn store(&self, host: &mut Host) {
        if self.standing != Standing::Honest {
            return;
        }
        let mut save = self.save.borrow_mut();
        if let Some(her) = self.run.survivor.filter(|_| self.run.step == Step::Ending) {
            save.change(&mut host.home, |progress| progress.find_ending(her));
        }
        let begun = match &self.view {
            View::Match(story_match) => story_match.transcript(),
            _ => None,
        };
        let replace = |progress: &mut Progress, (run, begun)| {
            (mem::replace(&mut progress.story, run), mem::replace(&mut progress.story_match, begun))
        };
        save.keep_parts(&mut host.home, replace, (Some(self.run.clone()), begun));
    }

    /// Takes the run to another step.
    fn advance(&mut self, host: &mut Host, change: impl FnOnce(&mut Run)) -> Next {
        change(&mut self.run);
        self.view = view(&self.run, self.standing, &self.save, host, None);
        self.line_came = self.clock;
        self.store(host);
        match self.run.step {
            Step::TheEnd if self.standing == Standing::Rereading => return Next::Back,
            Step::TheEnd => host.sounds.play(sounds::TUNE),
            Step::Wrong | Step::Silence => host.sounds.play(sounds::SETBACK),
            Step::Miss => host.sounds.play(sounds::REFUSAL),
            Step::Secret => host.sounds.play(sounds::REVIVE),
            _ => {}
        }
        Next::Stay
    }

    fn read_to(&mut self, position: usize, host: &mut Host) -> Next {
        let lines = self.run.lines();
        let Some(line) = lines.get(position) else { return self.advance(host, Run::skip_scene) };
        match (line.speaker, line.four, line.place) {
            (Speaker::Clue(_), ..) => host.sounds.play(CHIME),
            (_, Some(1..), _) | (.., "ashes") => host.sounds.play(sounds::SMOKE),
            (.., "blaze") => host.sounds.play(sounds::HEAVY_BLOW),
            _ => {}
        }
        self.run.read_to(position);
        self.line_came = self.clock;
        self.store(host);
        Next::Stay
    }

    fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.is_notebook_open
    }

    fn line_age(&self) -> u32 {
        self.clock.wrapping_sub(self.line_came)
    }
}

fn view(
    run: &Run,
    standing: Standing,
    save: &Save,
    host: &Host,
    begun: Option<&Transcript>,
) -> View {
    match run.step {
        _ if run.scene().is_some() => View::Scene(script::reader(run, host.lang())),
        Step::Match => {
            let chapter = run.chapter();
            let terms = Terms {
                chapter: run.chapter,
                rival: if let Speaker::Woman(her) = chapter.rival { her } else { STEWARD },
                style: chapter.style,
                absent: run.absent(),
                is_kept: standing == Standing::Honest,
            };
            View::Match(Box::new(StoryMatch::new(terms, save, begun)))
        }
        Step::Checking | Step::CheckingAgain => View::Checking(Pointer::default()),
        Step::Accusing => View::Accusing,
        Step::TheEnd => View::Choice(Pointer(Some(Menu::default()))),
        _ => View::Choice(Pointer::default()),
    }
}

impl Screen for Story {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        self.take_key(key, host)
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        let is_covered = self.is_covered();
        match &mut self.view {
            View::Scene(reader) if !is_covered => reader.tick(host.settings.text_speed),
            View::Match(story_match) if !is_covered => story_match.tick(host),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        draw::story(console, self);
    }

    fn wants(&self) -> Wants {
        let question = 2 * self.run.step as u32 + u32::from(self.dialog.is_some());
        match &self.view {
            View::Match(story_match) if !self.is_covered() => story_match.wants(),
            View::Scene(reader) if !self.is_covered() => {
                let is_moving =
                    reader.line().is_some_and(|line| line.cue.is_moving(self.line_age()));
                if is_moving || reader.is_typing() { MOVING } else { IDLE }
            }
            _ => Wants { decision: Some(question), ..IDLE },
        }
    }

    fn help(&self, _: &Settings) -> Help {
        match &self.view {
            _ if self.is_notebook_open => NotebookView::help(),
            View::Accusing => NotebookView::help(),
            View::Match(story_match) => story_match.help(),
            _ => {
                reader_help(Help::new(words::THE_STORY).about(words::HOW_IT_GOES)).keys(words::KEYS)
            }
        }
    }

    fn autosave(&mut self, host: &mut Host) {
        // Only a save that has failed is tried again: every step is stored as it is taken.
        if !self.save.borrow().is_saved() {
            self.store(host);
        }
    }
}
