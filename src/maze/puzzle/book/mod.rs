//! The book: which built-in puzzles make up each chapter. `contents.txt` lists them, and
//! `hints.txt` has a hint for each.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::ideas::Idea;
use crate::common::text::lang::Text;
use crate::common::text::sheet::{self, Entry};
use crate::maze::catalog;
use crate::maze::rules::geometry::Pos;
use crate::maze::rules::stage::Stage;

pub const CHAPTER_LENGTH: usize = 10;
/// No puzzle in the book is wider or higher.
const LONGEST_SIDE: usize = 13;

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
    pub hint: Hint,
}

/// A puzzle's own idea.
pub struct Hint {
    pub words: Text,
    /// The cell that the words call ◎, with its key in `hints.txt`, which says what happens there.
    pub mark: Option<(&'static str, Pos)>,
}

impl Hint {
    fn read(entry: &Entry) -> Hint {
        let mark = entry.pairs().find(|(key, _)| !key.starts_with("hint")).map(|(key, cell)| {
            let numbers = Vec::from_iter(cell.split(' ').flat_map(str::parse));
            let [x, y] = numbers[..] else { panic!("[{}]: `{cell}` is no cell", entry.id) };
            (key, Pos::new(x, y))
        });
        Hint { words: entry.text("hint"), mark }
    }
}

pub struct Book {
    pub chapters: Vec<Chapter>,
    /// In the book's order.
    pub puzzles: Vec<Puzzle>,
}

pub static BOOK: LazyLock<Book> = LazyLock::new(Book::read);

impl Book {
    fn read() -> Book {
        let chapters = sheet::read(include_str!("contents.txt"));
        let hints = sheet::read(include_str!("hints.txt"));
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
                let hint = hints.iter().find(|entry| entry.id == name);
                book.puzzles.push(Puzzle {
                    address: built_in.name.split('-').next().unwrap_or_default(),
                    fingerprint: stage.draft.fingerprint(),
                    stage,
                    ideas: [chapter.id].into_iter().chain(words).map(idea).collect(),
                    hint: Hint::read(hint.unwrap_or_else(|| panic!("`{name}` has no hint"))),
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

/// Where the stage is in the book. Its size is asked first, since reading the book takes longer
/// than all the rest of starting a maze.
pub fn place_of(stage: &Stage) -> Option<usize> {
    let could_be = stage.draft.width().max(stage.draft.height()) <= LONGEST_SIDE;
    could_be.then(|| BOOK.find(&stage.draft.fingerprint())).flatten()
}

/// A place in the book as its chapter and its place there: `4-5`.
pub fn number(place: usize) -> String {
    format!("{}-{}", place / CHAPTER_LENGTH + 1, place % CHAPTER_LENGTH + 1)
}
