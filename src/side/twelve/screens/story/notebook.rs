//! The notebook: a table of the sixteen against the clues, with the player's marks, and its pages.

use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, Ink, gotoxy_c};
use crate::common::text::lang::Text;
use crate::common::ui::help::Help;
use crate::common::ui::menu::Menu;
use crate::common::ui::page;
use crate::side::twelve::cast::{CAST, SIXTEEN};
use crate::side::twelve::screens::portraits::Portrait;
use crate::side::twelve::story::clues::{About, Clue};
use crate::side::twelve::story::notebook::Mark;
use crate::side::twelve::story::run::{Run, Step};
use crate::side::twelve::story::suspects::SUSPECTS;
use crate::side::twelve::text::names::CLASSES;
use crate::side::twelve::text::story as words;

const NAMES_WIDTH: i32 = 20;
const COLUMN_WIDTH: i32 = 6;
const TABLE_WIDTH: i32 = NAMES_WIDTH + 10 * COLUMN_WIDTH;

#[derive(Default)]
pub struct NotebookView {
    women: Menu,
    column: usize,
    /// The pages are open in place of the table.
    pages: Option<Menu>,
    /// The player has tried to accuse more or fewer than four.
    pub was_refused: bool,
}

/// A column of the table. The leads share one.
struct Column {
    label: Text,
    clues: Vec<&'static Clue>,
}

/// The clues that tell some of the sixteen from the rest.
fn columns(run: &Run) -> Vec<Column> {
    let sorts_them = |clue: &&Clue| match &clue.about {
        About::Named(named) => named.len() < SIXTEEN,
        About::SeenCharging | About::SeenAtGate => true,
        About::Nobody | About::Cleared(_) => false,
    };
    let column = |clue: &'static Clue| Column { label: clue.label, clues: vec![clue] };
    let leads = Vec::from_iter(run.notebook.found().filter(|clue| clue.is_lead()));
    let leads = (!leads.is_empty()).then_some(Column { label: words::LEADS, clues: leads });
    run.notebook.found().filter(sorts_them).map(column).chain(leads).collect()
}

fn look(mark: Mark) -> (Color, &'static str) {
    match mark {
        Mark::Unsure => (Color::Grey, "[ ]"),
        Mark::Honest => (Color::Green, "[o]"),
        Mark::Traitor => (Color::Red, "[X]"),
    }
}

/// A list of pages that scrolls, with the whole of the chosen one beneath it.
pub fn draw_pages(console: &mut Console, area: Area, menu: Menu, pages: &[&Clue]) {
    let list = Area { height: area.height - 2, ..area };
    console.frame(list, Color::DarkGrey);
    let chosen = pages.get(menu.selected);
    let scroll = if chosen.is_some() { menu } else { Menu::default() };
    let place =
        format!(" {} {}/{} ", console.say(words::NOTEBOOK), scroll.selected + 1, pages.len());
    gotoxy_c(console, list.x + 2, list.y, Color::Green, &place);
    let rows = list.inset(1, 1);
    for (nth, y) in scroll.visible(pages.len(), rows.height).zip(rows.y..) {
        let color = menu.mark(console, Area::row(rows.x, y, rows.width), nth);
        let cells = [(pages[nth].label, 8), (pages[nth].says, rows.width - 12)];
        let cells = cells.map(|(words, width)| (console.say(words).into(), width));
        page::row(console, rows.x + 3, y, color, &cells.into());
    }
    let below = Area { y: list.last_row() + 1, height: 2, ..area }.inset(2, 0);
    let (color, words) = match chosen {
        Some(page) => (Color::White, page.says),
        None if pages.is_empty() => (Color::Grey, words::NO_CLUES),
        None => (Color::Yellow, words::POINT_FIRST),
    };
    page::paragraphs(console, below, &[(color, console.say(words))]);
}

impl NotebookView {
    pub fn shows_table(&self) -> bool {
        self.pages.is_none()
    }

    pub fn key(&mut self, key: Key, run: &mut Run) {
        let (her, last_column) = (self.women.selected, columns(run).len().saturating_sub(1));
        self.was_refused = false;
        match (key.struck().or_arrow(), &mut self.pages) {
            (Key::Tab, pages) => *pages = pages.xor(Some(Menu::default())),
            (_, Some(pages)) => _ = pages.steer(key, run.notebook.found().count()),
            (Key::Left, _) => self.column = self.column.saturating_sub(1),
            (Key::Right, _) => self.column = last_column.min(self.column + 1),
            (Key::OpenTab(column), _) => self.column = last_column.min(column),
            (Key::Char('x'), _) => run.mark(her, Mark::Traitor),
            (Key::Char('o'), _) => run.mark(her, Mark::Honest),
            (Key::Char(' ') | Key::Enter, _) => match run.notebook.marks[her] {
                Mark::Unsure => run.mark(her, Mark::Traitor),
                Mark::Traitor | Mark::Honest => run.mark(her, Mark::Honest),
            },
            _ => _ = self.women.steer(key, SIXTEEN),
        }
    }

    pub fn draw(&self, console: &mut Console, run: &Run, clock: u32) {
        let (page, is_accusing) = (page::area(console), run.step == Step::Accusing);
        let heading = if is_accusing { words::NAME_THE_FOUR } else { words::NOTEBOOK };
        page::heading(console, heading, &[], 0);
        if run.notebook.found().any(|clue| clue.id == "four") {
            let marked = console.fill(words::MARKED, &[&run.notebook.accused().len()]);
            let color = if run.can_accuse() { Color::Green } else { Color::White };
            let x = page.x + page.width - 2 - console.glyphs.width(&marked);
            gotoxy_c(console, x, page.y, color, &marked);
        }
        let body = Area { y: page.y + 2, height: page.height - 3, ..page };
        match self.pages {
            Some(menu) => draw_pages(console, body, menu, &Vec::from_iter(run.notebook.found())),
            None => self.draw_table(console, run, body, clock),
        }
        let keys = match self.pages {
            Some(_) => words::PAGES_KEYS,
            None if is_accusing => words::ACCUSING_KEYS,
            None => words::NOTEBOOK_KEYS,
        };
        page::keys(console, keys);
    }

    fn draw_table(&self, console: &mut Console, run: &Run, body: Area, clock: u32) {
        let (columns, her) = (columns(run), self.women.selected);
        let rows = Area { y: body.y + 1, width: TABLE_WIDTH, height: SIXTEEN as i32, ..body };
        (0..SIXTEEN).for_each(|her| self.draw_name(console, run, rows, her));
        for (nth, column) in columns.iter().enumerate() {
            self.draw_column(console, run, rows, nth, column);
        }

        let mut notes = match columns.get(self.column).map(|column| &column.clues[..]) {
            _ if self.was_refused => {
                let marked = run.notebook.accused().len();
                vec![(Color::Red, console.fill(words::MARK_FOUR, &[&marked]))]
            }
            Some([clue]) if !clue.is_lead() => vec![(Color::White, console.say(clue.says).into())],
            Some(_) => vec![(Color::White, console.say(words::ABOUT_LEADS).into())],
            None => vec![(Color::Grey, console.say(words::NO_CLUES).into())],
        };
        let about_her =
            about(run, her).into_iter().map(|(color, note)| (color, console.say(note).into()));
        let side = Area { x: rows.x + rows.width + 3, width: body.width - rows.width - 4, ..body };
        if side.width >= 30 && !run.wrongly_named.contains(&her) {
            let about_her = Vec::from_iter(about_her);
            draw_card(console, side, her, &about_her, clock);
            // There is room too for the other clues that she is in.
            let others = columns.iter().enumerate().filter(|&(nth, _)| nth != self.column);
            let hers =
                others.flat_map(|(_, column)| &column.clues).filter(|clue| run.is_about(clue, her));
            notes.extend(hers.map(|clue| (Color::Grey, console.say(clue.says).into())));
        } else {
            notes.extend({ about_her }.next_back());
        }
        let y = rows.last_row() + 2 + i32::from(body.height > 22);
        let below = Area { y, height: body.last_row() + 1 - y, ..body };
        page::paragraphs(console, below.inset(2, 0), &notes);
    }

    fn draw_name(&self, console: &mut Console, run: &Run, rows: Area, her: usize) {
        let row = Area::row(rows.x, rows.y + her as i32, rows.width);
        let pointed = self.women.mark(console, row, her);
        let (mut color, mark) = look(run.notebook.marks[her]);
        if run.wrongly_named.contains(&her) {
            return gotoxy_c(console, row.x + 6, row.y, Color::DarkRed, &"░".repeat(12));
        }
        gotoxy_c(console, row.x + 2, row.y, color, mark);
        if her == self.women.selected {
            console.hotspot(row, Key::Char(' '));
            color = pointed;
        }
        gotoxy_c(console, row.x + 6, row.y, color, console.say(CAST[her].name));
    }

    fn draw_column(
        &self,
        console: &mut Console,
        run: &Run,
        rows: Area,
        nth: usize,
        column: &Column,
    ) {
        let (x, is_open) = (rows.x + NAMES_WIDTH + COLUMN_WIDTH * nth as i32, nth == self.column);
        let ink: Ink = if is_open { Color::Black.on(Color::Yellow) } else { Color::Grey.into() };
        let traitors = match column.clues[0].traitors {
            None => "1+".into(),
            Some(0) => console.say(words::NONE).into(),
            Some(count) => count.to_string(),
        };
        let below = rows.last_row() + 1;
        gotoxy_c(console, rows.x + 2, below, Color::Grey, console.say(words::AMONG_THEM));
        for (y, words) in [(rows.y - 1, console.say(column.label)), (below, &traitors)] {
            let cell = Area::row(x, y, COLUMN_WIDTH - 1);
            gotoxy_c(console, x, y, ink, &" ".repeat(cell.width as usize));
            console.centered(cell, y, ink, words);
            console.hotspot(cell, Key::OpenTab(nth));
        }
        for (her, y) in (0..SIXTEEN).zip(rows.y..) {
            let (color, sign) = match column.clues.iter().any(|clue| run.is_about(clue, her)) {
                true if is_open => (Color::Yellow, "#"),
                true => (Color::White, "#"),
                false => (Color::DarkGrey, "·"),
            };
            gotoxy_c(console, x + 2, y, color, sign);
        }
    }

    pub fn help() -> Help {
        let help =
            Help::new(words::NOTEBOOK).about(words::HOW_TO_REASON).keys(words::NOTEBOOK_HELP);
        let (honest, traitor) = (look(Mark::Honest), look(Mark::Traitor));
        help.piece(Color::White, "#", words::IS_NAMED)
            .piece(honest.0, honest.1, words::IS_HONEST)
            .piece(traitor.0, traitor.1, words::IS_TRAITOR)
    }
}

/// What looks bad, once her night has come, and then what lay behind it.
fn about(run: &Run, her: usize) -> Vec<(Color, Text)> {
    let suspect = &SUSPECTS[her];
    let is_tonight = run.step == Step::ChoosingSuspect || run.suspect.is_some();
    let has_come = suspect.chapter < run.reached || (suspect.chapter == run.chapter && is_tonight);
    let looks = has_come.then_some((Color::Cyan, suspect.looks));
    let secret = run.notebook.secrets.contains(&her).then_some((Color::Green, suspect.secret));
    looks.into_iter().chain(secret).filter(|_| !run.wrongly_named.contains(&her)).collect()
}

fn draw_card(console: &mut Console, area: Area, her: usize, notes: &[(Color, String)], clock: u32) {
    let face = Portrait::idle(her, clock).picture();
    face.draw(console, area.x, area.y);
    let class = console.say(CLASSES[CAST[her].fighter.class as usize]);
    let y = area.y + face.rows() + 1;
    gotoxy_c(
        console,
        area.x,
        y,
        Color::Yellow,
        &format!("{} · {class}", console.say(CAST[her].name)),
    );
    page::paragraphs(console, Area { y: y + 2, height: area.last_row() - y - 1, ..area }, notes);
}
