//! The story's page: it shows whatever step the run is at, and saves each.

use super::notebook::Notebook;
use super::reader::{self, Reader};
use super::story_match::{Request, StoryMatch, Terms};
use super::urn::Urn;
use super::widgets::{Question, is_onward, pick, put_before};
use super::{IDLE, MOVING, Save, sounds};
use crate::common::console::key::Key;
use crate::common::console::{Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::sound::CHIME;
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::side::twelve::cast::STEWARD;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::scenes::Speaker;
use crate::side::twelve::text::story as words;
use crate::side::twelve::transcript::Transcript;

/// Only an honest run is saved, or earns anything.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Honest,
    Cheated,
    /// An ending, read again from the gallery.
    Rereading,
}

pub struct Story {
    save: Save,
    clock: u32,
    run: Run,
    standing: Standing,
    reader: Reader,
    choice: Menu,
    bout: Option<StoryMatch>,
    notebook: Notebook,
    is_notebook_open: bool,
    question: Option<Question>,
}

impl Story {
    fn at(run: Run, standing: Standing, save: &Save) -> Story {
        Story {
            save: save.clone(),
            clock: 0,
            run,
            standing,
            reader: Reader::default(),
            choice: Menu::default(),
            bout: None,
            notebook: Notebook::default(),
            is_notebook_open: false,
            question: None,
        }
    }

    pub fn resume(host: &mut Host, save: &Save) -> Story {
        let mut story =
            Story::at(save.borrow().story.clone().unwrap_or_default(), Standing::Honest, save);
        story.set_stage(host, save, save.borrow().story_match.as_ref());
        story
    }

    pub fn cheated(save: &Save) -> Story {
        Story::at(Run::default(), Standing::Cheated, save)
    }

    pub fn rereading(her: usize, save: &Save) -> Story {
        Story::at(Run::at_ending(her), Standing::Rereading, save)
    }

    /// Readies whatever the step needs.
    fn set_stage(&mut self, host: &mut Host, save: &Save, begun: Option<&Transcript>) {
        (self.reader, self.choice) = (Reader::default(), Menu::default());
        let chapter = self.run.chapter();
        self.bout = (self.run.step == Step::Match).then(|| {
            let rival = if let Speaker::Woman(her) = chapter.rival { her } else { STEWARD };
            let (absent, is_kept) =
                (self.run.wrongly_named.clone(), self.standing == Standing::Honest);
            StoryMatch::new(
                Terms { chapter: self.run.chapter, rival, style: chapter.style, absent, is_kept },
                save,
                begun,
            )
        });
        match (self.run.step, self.run.line_in_view().map(|line| line.speaker)) {
            (_, Some(Speaker::Clue(_))) => host.sounds.play(CHIME),
            (Step::Wrong, _) if self.run.line == 0 => host.sounds.play(sounds::SETBACK),
            (Step::ChoosingFriend | Step::ChoosingSurvivor, _) => host.held_keys.start_ignoring(),
            (Step::TheEnd, _) => host.sounds.play(sounds::TUNE),
            _ => {}
        }
    }

    /// Tickets can be spent before each match, without leaving the story.
    fn offers_gacha(&self) -> bool {
        let is_before_match =
            matches!(self.run.step, Step::ChoosingFriend | Step::Challenge | Step::Setback);
        is_before_match && self.standing == Standing::Honest && !self.is_notebook_open
    }

    fn store(&self, host: &mut Host, save: &Save) {
        if self.standing != Standing::Honest {
            return;
        }
        let ending = self.run.survivor.filter(|_| self.run.step == Step::Ending);
        save.borrow_mut().change(&mut host.home, |progress| {
            progress.story = Some(self.run.clone());
            progress.story_match = self.bout.as_ref().and_then(StoryMatch::transcript);
            progress.endings.extend(ending.filter(|her| !progress.endings.contains(her)));
        });
    }

    fn advance(&mut self, host: &mut Host, save: &Save, change: impl FnOnce(&mut Run)) {
        change(&mut self.run);
        self.set_stage(host, save, None);
        self.store(host, save);
    }

    /// Skips to what follows the next match, or from there to the end.
    fn cheat(&mut self, host: &mut Host, save: &Save) {
        if self.standing == Standing::Honest {
            self.standing = Standing::Cheated;
        }
        (self.question, self.is_notebook_open) = (None, false);
        self.advance(host, save, |run| {
            run.cheat();
            while !matches!(run.step, Step::Verdict | Step::Ending | Step::TheEnd) {
                run.cheat();
            }
        });
    }

    fn answer(&mut self, answer: Text, host: &mut Host, save: &Save) -> Next {
        self.question = None;
        match answer {
            words::LEAVE => return Next::Back,
            words::NAME_THEM => self.advance(host, save, Run::accuse),
            _ => {}
        }
        Next::Stay
    }

    fn match_key(&mut self, key: Key, host: &mut Host, save: &Save) -> Next {
        let Some(bout) = &mut self.bout else { return Next::Stay };
        match bout.key(key, host) {
            Request::Go(next) => return next,
            Request::Save => self.store(host, save),
            Request::Finish { has_won, deeds } => {
                self.advance(host, save, |run| run.finish_match(has_won, deeds))
            }
        }
        Next::Stay
    }

    fn scene_key(&mut self, key: Key, host: &mut Host, save: &Save) {
        let is_onward = is_onward(key) || key == Key::Right;
        match key {
            _ if is_onward && !self.reader.is_done => self.reader.is_done = true,
            _ if is_onward => self.advance(host, save, Run::read_on),
            Key::Tab => self.advance(host, save, Run::skip_scene),
            Key::Left | Key::Backspace if self.run.line > 0 => {
                self.run.line -= 1;
                self.reader.is_done = true;
            }
            _ => {}
        }
    }

    fn notebook_key(&mut self, key: Key, host: &mut Host, save: &Save) {
        let marks = self.run.marks;
        match key.struck() {
            Key::Enter if self.run.step == Step::Accusing && self.run.can_accuse() => {
                self.question = Some(Question::new(words::ARE_YOU_SURE, &words::ACCUSE_ANSWERS));
            }
            Key::Enter if self.run.step == Step::Accusing => host.sounds.play(sounds::REFUSAL),
            Key::Esc | Key::Char('n') | Key::Enter => self.is_notebook_open = false,
            key => self.notebook.key(key, &mut self.run),
        }
        if self.run.marks != marks {
            self.store(host, save);
        }
    }
}

impl Screen for Story {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let save = &self.save.clone();
        let (step, offers_gacha) = (self.run.step, self.offers_gacha());
        match (key.struck(), &mut self.question) {
            (CHEAT, _) if step == Step::TheEnd => {}
            (CHEAT, _) => self.cheat(host, save),
            (_, Some(question)) => {
                return question
                    .answer(key)
                    .map_or(Next::Stay, |answer| self.answer(answer, host, save));
            }
            _ if self.is_notebook_open => self.notebook_key(key, host, save),
            (Key::Esc, _) if step == Step::TheEnd || self.standing == Standing::Rereading => {
                return Next::Back;
            }
            (Key::Char('n'), _)
                if step != Step::Accusing && self.standing != Standing::Rereading =>
            {
                self.is_notebook_open = true;
            }
            (Key::Char('g'), _) if offers_gacha => {
                return Next::open(Urn::new(save));
            }
            _ if step == Step::Match => return self.match_key(key, host, save),
            (Key::Esc, _) => {
                self.question = Some(Question::new(words::PAUSED, &words::PAUSE_ANSWERS))
            }
            _ if step == Step::TheEnd && is_onward(key) => return Next::Back,
            _ if step == Step::Accusing => self.notebook_key(key, host, save),
            _ if self.run.scene().is_some() => self.scene_key(key, host, save),
            _ => match pick(&mut self.choice, key, reader::choice_rows(&self.run)) {
                Some(nth) if step == Step::Setback => {
                    self.advance(host, save, |run| run.answer_setback(nth == 0));
                }
                Some(nth) => self.advance(host, save, |run| run.choose(run.candidates()[nth])),
                None => {}
            },
        }
        Next::Stay
    }

    fn tick(&mut self, host: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        if self.question.is_some() || self.is_notebook_open {
            return Next::Stay;
        }
        self.reader.tick(&self.run, host.lang());
        if let Some(bout) = &mut self.bout {
            bout.tick(host);
        }
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (progress, clock) = (&self.save.borrow(), self.clock);
        match (&self.bout, self.run.step) {
            _ if self.is_notebook_open => self.notebook.draw(console, &self.run),
            (Some(bout), _) => bout.draw(console),
            (_, Step::Accusing) => self.notebook.draw(console, &self.run),
            (_, Step::TheEnd) => {
                let found = (self.standing != Standing::Cheated).then_some(progress.endings.len());
                reader::the_end(console, &self.run, found, clock);
            }
            _ if self.run.scene().is_some() => self.reader.draw(console, &self.run, clock),
            _ => reader::choice(console, &self.run, self.choice, clock),
        }
        let collection = &progress.collection;
        if self.standing == Standing::Cheated {
            let ink = Color::Black.on(Color::Magenta);
            put_before(console, 79, 1, ink, console.say(words::CHEATED));
        } else if self.offers_gacha() && collection.tickets > 0 && !collection.urn().is_empty() {
            let offer = console.fill(words::GACHA, &[&collection.tickets]);
            put_before(console, 78, 1, Color::Yellow, &offer);
        }
        if let Some(question) = &self.question {
            question.draw(console);
        }
    }

    fn wants(&self) -> Wants {
        match &self.bout {
            _ if self.question.is_some() || self.is_notebook_open => IDLE,
            Some(bout) => bout.wants(),
            None if self.reader.is_done => IDLE,
            None => MOVING,
        }
    }

    fn autosave(&mut self, _: &mut Host) {}

    fn help(&self, _: &Settings) -> Help {
        match &self.bout {
            _ if self.is_notebook_open || self.run.step == Step::Accusing => Notebook::help(),
            Some(bout) => bout.help(),
            None => Help::new(words::THE_STORY).about(words::HOW_IT_GOES).keys(words::KEYS),
        }
    }
}
