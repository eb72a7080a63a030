//! A question in a box, and its answers.

use super::menu::Menu;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console};
use crate::common::text::lang::Text;

#[derive(Clone, Debug)]
pub struct Dialog<T> {
    question: String,
    answers: Vec<(Text, T)>,
    on_escape: T,
    menu: Menu,
}

impl<T: Clone> Dialog<T> {
    /// The pointer starts on the first answer, and Esc gives it, so that is the harmless one.
    pub fn new(question: impl Into<String>, answers: impl Into<Vec<(Text, T)>>) -> Dialog<T> {
        let answers = answers.into();
        let on_escape = answers[0].1.clone();
        Dialog { question: question.into(), answers, on_escape, menu: Menu::default() }
    }

    pub fn on_escape(self, answer: T) -> Dialog<T> {
        Dialog { on_escape: answer, ..self }
    }

    /// The answer, once one is given.
    pub fn key(&mut self, key: Key) -> Option<T> {
        match key {
            Key::Esc => Some(self.on_escape.clone()),
            _ => self.menu.pick(key, &self.answers).map(|(_, answer)| answer.clone()),
        }
    }

    /// In the middle of the area. Nothing that was drawn before it takes the mouse.
    pub fn draw(&self, console: &mut Console, over: Area) {
        let answers = Vec::from_iter(self.answers.iter().map(|&(label, _)| console.say(label)));
        ask(console, over, self.menu, &self.question, &answers);
    }
}

/// A dialog's box, for answers whose words are made as the game runs.
pub fn ask(
    console: &mut Console,
    over: Area,
    menu: Menu,
    question: &str,
    answers: &[impl AsRef<str>],
) {
    let glyphs = console.glyphs;
    let lines = glyphs.wrap(question, 44);
    let words = lines.iter().copied().chain(answers.iter().map(AsRef::as_ref));
    let widest = words.map(|line| glyphs.width(line)).max().unwrap_or(0);
    let (top, rows) = (lines.len() as i32 + 2, answers.len() as i32);
    let area = over.middle((widest + 10).max(24) / 2 * 2, top + rows + 1);
    console.hotspots.clear();
    console.frame(area, Color::Cyan);
    for (line, y) in lines.iter().zip(area.y + 1..) {
        console.centered(area, y, Color::White, line);
    }
    let list = Area { x: area.x + 3, y: area.y + top, width: area.width - 4, height: rows };
    menu.draw(console, list, answers);
}
