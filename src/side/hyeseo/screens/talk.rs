//! Lines of the story, typed out one at a time.

use std::collections::VecDeque;

use crate::common::console::gotoxy_c;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, speak_c};
use crate::common::text::lang::{Lang, Text};
use crate::side::hyeseo::text;

const LETTERS_A_TICK: usize = 3;

#[derive(Default)]
pub struct Talk {
    lines: VecDeque<Text>,
    /// How many of the first lines are read on a black screen.
    in_the_dark: usize,
    typed: usize,
    lang: Lang,
}

impl Talk {
    pub fn add(&mut self, lines: &[Text], lang: Lang) {
        self.lines.extend(lines);
        self.lang = lang;
    }

    /// The lines so far belong to where she was, so where she now is stays hidden until they are read.
    pub fn fade_out(&mut self) {
        self.in_the_dark = self.lines.len();
    }

    pub fn is_faded_out(&self) -> bool {
        self.in_the_dark > 0
    }

    pub fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        self.lines
            .front()
            .is_some_and(|&line| self.typed < spoken(self.lang.say(line)).1.chars().count())
    }

    pub fn tick(&mut self) {
        self.typed += if self.is_typing() { LETTERS_A_TICK } else { 0 };
    }

    /// Arrows do nothing, because one is often still held from walking up to the speaker.
    pub fn key(&mut self, key: Key) {
        match key {
            Key::Enter | Key::Char(' ') if self.is_typing() => self.typed = usize::MAX,
            Key::Enter | Key::Char(' ') => {
                self.lines.pop_front();
                (self.typed, self.in_the_dark) = (0, self.in_the_dark.saturating_sub(1));
            }
            _ => {}
        }
    }

    pub fn draw(&self, console: &mut Console, area: Area) {
        let Some(&line) = self.lines.front() else { return };
        let (speaker, words) = spoken(console.say(line));
        console.frame(area, if speaker.is_some() { Color::DarkYellow } else { Color::DarkGrey });
        if let Some(speaker) = speaker {
            let is_her = speaker == console.say(text::HER_NAME);
            let color = if is_her { Color::Cyan } else { Color::Yellow };
            gotoxy_c(console, area.x + 2, area.y, color, &format!(" {speaker} "));
        }
        let inside =
            Area { x: area.x + 2, y: area.y + 1, width: area.width - 4, height: area.height - 2 };
        speak_c(
            console,
            inside,
            if speaker.is_some() { Color::White } else { Color::Grey },
            words,
            self.typed,
        );
        gotoxy_c(console, area.x + area.width - 13, area.last_row(), Color::Grey, " Enter ▶ ");
    }
}

/// A line that starts with a name and a colon is spoken. Any other is told.
pub fn spoken(line: &str) -> (Option<&str>, &str) {
    const LONGEST_NAME: usize = 16;
    match line.split_once(": ") {
        Some((name, words)) if name.len() <= LONGEST_NAME => (Some(name), words),
        _ => (None, line),
    }
}
