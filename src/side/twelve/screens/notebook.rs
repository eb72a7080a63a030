//! The notebook: the sixteen down its side, the clues across its top, and the player's marks.

use super::widgets::{area, click, item, padded, paragraphs, put, put_before};
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink};
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::story::clues::{About, CLUES, Clue};
use crate::side::twelve::story::run::{Mark, Run, Step};
use crate::side::twelve::text::names::CLASSES;
use crate::side::twelve::text::story as words;

const ROWS: Area = area(0, 3, 80, SIXTEEN as i32);
const FIRST_COLUMN: i32 = 26;
const COLUMN_WIDTH: i32 = 6;
/// In the order of [`Mark`].
const MARKS: [(Color, &str); 3] =
    [(Color::Grey, "[ ]"), (Color::Green, "[o]"), (Color::Red, "[X]")];

#[derive(Default)]
pub struct Notebook {
    suspects: Menu,
    column: usize,
}

/// The first clue is about everyone, so it heads the page instead.
fn columns(run: &Run) -> &'static [Clue] {
    CLUES.get(1..run.clues_found).unwrap_or_default()
}

impl Notebook {
    pub fn key(&mut self, key: Key, run: &mut Run) {
        let last = columns(run).len().saturating_sub(1);
        match key {
            Key::Left => self.column = self.column.saturating_sub(1),
            Key::Right => self.column = last.min(self.column + 1),
            Key::Char(' ') => run.cycle_mark(self.suspects.selected),
            Key::Mouse(at) => {
                if at.x >= FIRST_COLUMN {
                    self.column = last.min(((at.x - FIRST_COLUMN) / COLUMN_WIDTH) as usize);
                }
                if ROWS.contains(at.x, at.y) {
                    self.suspects.selected = (at.y - ROWS.y) as usize;
                    click(key).into_iter().for_each(|_| run.cycle_mark(self.suspects.selected));
                }
            }
            _ => _ = self.suspects.steer(key, SIXTEEN),
        }
    }

    pub fn draw(&self, console: &mut Console, run: &Run) {
        let is_accusing = run.step == Step::Accusing;
        page::heading(
            console,
            if is_accusing { words::NAME_THE_FOUR } else { words::NOTEBOOK },
            &[],
            0,
        );
        if is_accusing {
            let color = if run.can_accuse() { Color::Green } else { Color::White };
            put_before(
                console,
                78,
                0,
                color,
                &console.fill(words::MARKED, &[&run.accused().len()]),
            );
        } else if run.clues_found > 0 {
            put_before(console, 78, 0, Color::White, console.say(CLUES[0].says));
        }
        (0..SIXTEEN).for_each(|her| self.suspect(console, run, her));
        for (nth, clue) in columns(run).iter().enumerate() {
            self.column(console, run, nth, clue);
        }
        let note = match columns(run).get(self.column) {
            Some(Clue { says, about: About::Named(_), .. }) => vec![(Color::White, *says)],
            Some(clue) => vec![(Color::White, clue.says), (Color::Grey, words::TALLY)],
            None => vec![(Color::Grey, words::NO_CLUES)],
        };
        let note: Vec<_> =
            note.into_iter().map(|(color, words)| (color, console.say(words))).collect();
        paragraphs(console, area(2, 20, 76, 3), &note);
        page::keys(console, if is_accusing { words::ACCUSING_KEYS } else { words::NOTEBOOK_KEYS });
    }

    fn suspect(&self, console: &mut Console, run: &Run, her: usize) {
        let (y, pointed) = item(console, self.suspects, ROWS, her);
        if run.wrongly_named.contains(&her) {
            return put(console, 6, y, Color::DarkRed, &"░".repeat(12));
        }
        let (color, mark) = MARKS[run.marks[her] as usize];
        put(console, 2, y, color, mark);
        let color = if her == self.suspects.selected { pointed } else { color };
        put(console, 6, y, color, console.say(CAST[her].name));
        put(
            console,
            19,
            y,
            Color::DarkGrey,
            console.say(CLASSES[CAST[her].fighter.class as usize]),
        );
    }

    fn column(&self, console: &mut Console, run: &Run, nth: usize, clue: &Clue) {
        let (x, is_open) = (FIRST_COLUMN + COLUMN_WIDTH * nth as i32, nth == self.column);
        let label: Ink = if is_open { Color::Black.on(Color::Yellow) } else { Color::Grey.into() };
        put(
            console,
            x,
            ROWS.y - 1,
            label,
            &padded(console, console.say(clue.label), COLUMN_WIDTH - 1),
        );
        let (traitors, below) =
            (clue.traitors.map_or("1+".into(), |count| count.to_string()), ROWS.last_row() + 1);
        put_before(console, FIRST_COLUMN - 1, below, Color::Grey, console.say(words::AMONG_THEM));
        put(console, x, below, label, &format!(" {traitors:<4}"));
        for (her, y) in (0..SIXTEEN).zip(ROWS.y..) {
            let (color, sign) = match (run.evidence(clue, her), &clue.about) {
                (None, _) => (Color::DarkGrey, "·".into()),
                (Some(_), About::Named(_)) => (Color::White, "#".into()),
                (Some(times), _) => (Color::White, times.to_string()),
            };
            let is_lit = is_open && color == Color::White;
            put(console, x + 1, y, if is_lit { Color::Yellow } else { color }, &sign);
        }
    }

    pub fn help() -> Help {
        let help =
            Help::new(words::NOTEBOOK).about(words::HOW_TO_REASON).keys(words::NOTEBOOK_HELP);
        help.piece(Color::White, "#", words::IS_NAMED)
            .piece(Color::White, "3", words::WAS_SEEN)
            .piece(MARKS[Mark::Honest as usize].0, MARKS[Mark::Honest as usize].1, words::IS_HONEST)
            .piece(
                MARKS[Mark::Traitor as usize].0,
                MARKS[Mark::Traitor as usize].1,
                words::IS_TRAITOR,
            )
    }
}
