//! The chapters that have been reached, any of which can be played again.

use super::story::Story;
use super::widgets::{Question, area, item, paragraphs, pick, put};
use super::{IDLE, Save};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::run::{Record, Run};
use crate::side::twelve::text::names::speaker_name;
use crate::side::twelve::text::{menus as words, story};

pub struct Chapters {
    save: Save,
    clock: u32,
    menu: Menu,
    question: Option<Question>,
}

/// The chapters, and under them a new story.
fn rows() -> Area {
    area(2, 3, 76, CHAPTERS.len() as i32 + 1)
}

fn begin(host: &mut Host, save: &Save, change: impl FnOnce(&mut Run)) -> Next {
    save.borrow_mut().change(&mut host.home, |progress| {
        change(progress.story.get_or_insert_default());
        progress.story_match = None;
    });
    Next::replace(Story::resume(host, save))
}

impl Chapters {
    pub fn new(save: &Save) -> Chapters {
        let selected = save.borrow().story.as_ref().map_or(0, |run| run.chapter);
        Chapters { save: save.clone(), clock: 0, menu: Menu { selected }, question: None }
    }
}

impl Screen for Chapters {
    fn key(&mut self, key: Key, host: &mut Host) -> Next {
        let save = &self.save.clone();
        if let Some(question) = &mut self.question {
            let answer = question.answer(key);
            self.question.take_if(|_| answer.is_some());
            return match answer {
                Some(words::NEW_STORY) => begin(host, save, |run| *run = Run::default()),
                Some(words::OPEN_CHAPTER) => {
                    begin(host, save, |run| run.open_chapter(self.menu.selected))
                }
                _ => Next::Stay,
            };
        }
        let reached = save.borrow().story.as_ref().map_or(0, |run| run.reached);
        match pick(&mut self.menu, key, rows()) {
            _ if key == Key::Esc => return Next::Back,
            Some(nth) if nth == CHAPTERS.len() => {
                self.question =
                    Some(Question::new(words::FORGETS_STORY, &words::NEW_STORY_ANSWERS));
            }
            Some(nth) if nth <= reached && save.borrow().story_match.is_some() => {
                self.question = Some(Question::new(words::DROPS_MATCH, &words::CHAPTER_ANSWERS));
            }
            Some(nth) if nth <= reached => return begin(host, save, |run| run.open_chapter(nth)),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next {
        self.clock = self.clock.wrapping_add(1);
        Next::Stay
    }

    fn draw(&self, console: &mut Console, _: &Settings) {
        let (progress, _) = (&self.save.borrow(), self.clock);
        page::heading(console, words::CHAPTERS, &[], 0);
        let run = progress.story.clone().unwrap_or_default();
        for (nth, chapter) in CHAPTERS.iter().enumerate() {
            let (y, color) = item(console, self.menu, rows(), nth);
            if nth > run.reached {
                put(
                    console,
                    5,
                    y,
                    Color::DarkGrey,
                    &console.fill(story::CHAPTER, &[&(nth + 1), &"???"]),
                );
                continue;
            }
            put(
                console,
                5,
                y,
                color,
                &console.fill(story::CHAPTER, &[&(nth + 1), &console.say(chapter.title)]),
            );
            let rival = speaker_name(chapter.rival).map_or("", |name| console.say(name));
            put(console, 32, y, Color::DarkGrey, &console.fill(words::AGAINST, &[&rival]));
            if let Some(&Record { friend: Some(her), has_won, .. }) = run.records.get(nth) {
                let (color, result) = if has_won {
                    (Color::Green, words::LAUREL)
                } else {
                    (Color::Grey, words::NO_LAUREL)
                };
                put(console, 52, y, color, &console.fill(result, &[&console.say(CAST[her].name)]));
            }
        }
        let (y, color) = item(console, self.menu, rows(), CHAPTERS.len());
        put(console, 5, y, color, console.say(words::NEW_STORY));
        paragraphs(
            console,
            area(5, y + 3, 70, 4),
            &[(Color::Grey, console.say(words::GOING_BACK))],
        );
        page::keys(console, words::MENU_KEYS);
        if let Some(question) = &self.question {
            question.draw(console);
        }
    }

    fn wants(&self) -> Wants {
        IDLE
    }

    fn autosave(&mut self, _: &mut Host) {}

    fn help(&self, _: &Settings) -> Help {
        Help::new(words::CHAPTERS).about(words::GOING_BACK).keys([
            help::CHOOSE,
            help::SELECT,
            help::BACK,
        ])
    }
}
