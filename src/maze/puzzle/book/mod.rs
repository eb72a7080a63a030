//! The book: which built-in puzzles make up each chapter. `contents.txt` lists them.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::ideas::Idea;
use crate::common::text::lang::Text;
use crate::common::text::sheet;
use crate::maze::catalog;
use crate::maze::rules::stage::Stage;

pub const CHAPTER_LENGTH: usize = 10;

pub struct Chapter {
    pub name: Text,
    pub about: Text,
}

pub struct Puzzle {
    /// As `play` takes it: `puzzles/10`.
    pub address: &'static str,
    pub stage: Arc<Stage>,
    pub fingerprint: String,
    /// Its chapter's idea, and any that it is joined with.
    pub ideas: Vec<Idea>,
    /// For a puzzle whose idea has words of its own.
    pub hint: Option<Text>,
}

pub struct Book {
    pub chapters: Vec<Chapter>,
    /// In the book's order.
    pub puzzles: Vec<Puzzle>,
}

pub static BOOK: LazyLock<Book> = LazyLock::new(|| Book::read(include_str!("contents.txt")));

impl Book {
    fn read(file: &'static str) -> Book {
        let entries = sheet::read(file);
        let (hints, chapters): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.get("hint").is_some());
        let idea = |word| {
            let found = Idea::ALL.into_iter().find(|idea| idea.word() == word);
            found.unwrap_or_else(|| panic!("`{word}` is no idea"))
        };
        let mut book = Book { chapters: Vec::new(), puzzles: Vec::new() };
        for chapter in chapters {
            book.chapters
                .push(Chapter { name: chapter.text("name"), about: chapter.text("about") });
            for line in chapter.all("puzzle") {
                let mut words = line.split(" + ");
                let name = words.next().unwrap_or_default();
                let built_in =
                    catalog::find(name).unwrap_or_else(|| panic!("no stage is `{name}`"));
                let stage = Arc::new(built_in.stage());
                book.puzzles.push(Puzzle {
                    address: built_in.name.split('-').next().unwrap_or_default(),
                    fingerprint: stage.draft.fingerprint(),
                    stage,
                    ideas: [chapter.id].into_iter().chain(words).map(idea).collect(),
                    hint: hints
                        .iter()
                        .find(|entry| entry.id == name)
                        .map(|entry| entry.text("hint")),
                });
            }
        }
        book
    }

    /// The place in the book of the puzzle that has this fingerprint.
    pub fn find(&self, fingerprint: &str) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| puzzle.fingerprint == fingerprint)
    }
}

/// A place in the book as its chapter and its place there: `4-5`.
pub fn number(place: usize) -> String {
    format!("{}-{}", place / CHAPTER_LENGTH + 1, place % CHAPTER_LENGTH + 1)
}
