//! The chapters that have been reached, any of which can be played again.

use super::story::Story;
use super::widgets::{Question, area, item, paragraphs, pick, put};
use super::{Go, IDLE, Page, Save};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::host::Host;
use crate::common::screen::Wants;
use crate::common::ui::help::{self, Help};
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::CAST;
use crate::side::twelve::save::Progress;
use crate::side::twelve::story::chapters::CHAPTERS;
use crate::side::twelve::story::run::{Record, Run};
use crate::side::twelve::text::names::speaker_name;
use crate::side::twelve::text::{menus as words, story};

pub struct Chapters {
    menu: Menu,
    question: Option<Question>,
}

/// The chapters, and under them a new story.
fn rows() -> Area {
    area(2, 3, 76, CHAPTERS.len() as i32 + 1)
}

fn begin(host: &mut Host, save: &mut Save, change: impl FnOnce(&mut Run)) -> Go {
    save.change(&mut host.home, |progress| {
        change(progress.story.get_or_insert_default());
        progress.story_match = None;
    });
    Go::Become(Box::new(Story::resume(host, save)))
}

impl Chapters {
    pub fn new(progress: &Progress) -> Chapters {
        let selected = progress.story.as_ref().map_or(0, |run| run.chapter);
        Chapters { menu: Menu { selected }, question: None }
    }
}

impl Page for Chapters {
    fn key(&mut self, key: Key, host: &mut Host, save: &mut Save) -> Go {
        if let Some(question) = &mut self.question {
            let answer = question.answer(key);
            self.question.take_if(|_| answer.is_some());
            return match answer {
                Some(words::NEW_STORY) => begin(host, save, |run| *run = Run::default()),
                Some(words::OPEN_CHAPTER) => {
                    begin(host, save, |run| run.open_chapter(self.menu.selected))
                }
                _ => Go::Stay,
            };
        }
        let reached = save.story.as_ref().map_or(0, |run| run.reached);
        match pick(&mut self.menu, key, rows()) {
            _ if key == Key::Esc => return Go::Back,
            Some(nth) if nth == CHAPTERS.len() => {
                self.question =
                    Some(Question::new(words::FORGETS_STORY, &words::NEW_STORY_ANSWERS));
            }
            Some(nth) if nth <= reached && save.story_match.is_some() => {
                self.question = Some(Question::new(words::DROPS_MATCH, &words::CHAPTER_ANSWERS));
            }
            Some(nth) if nth <= reached => return begin(host, save, |run| run.open_chapter(nth)),
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, _: &mut Host, _: &mut Save) {}

    fn draw(&self, console: &mut Console, progress: &Progress, _: u32) {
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

    fn help(&self) -> Help {
        Help::new(words::CHAPTERS).about(words::GOING_BACK).keys([
            help::CHOOSE,
            help::SELECT,
            help::BACK,
        ])
    }
}
