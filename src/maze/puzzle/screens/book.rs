//! PUZZLES: the whole book on one page, a row to a chapter.

use std::sync::Arc;

use super::Page;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::host::Host;
use crate::common::screen::{Next, Screen, Wants};
use crate::common::settings::Settings;
use crate::common::settings::keys::CHEAT;
use crate::common::storage::home::Home;
use crate::common::storage::save_file::SaveFile;
use crate::common::text::lang::Text;
use crate::common::ui::help::{BACK, Help};
use crate::common::ui::page;
use crate::maze::patients::PICTURE;
use crate::maze::puzzle::book::{BOOK, CHAPTER_LENGTH, number};
use crate::maze::puzzle::ideas::Idea;
use crate::maze::puzzle::saves::{Mark, PuzzleSave, Standing, next_unsolved};
use crate::maze::puzzle::text;
use crate::maze::saves::records::Records;
use crate::maze::screens::board::{Layout, output, thumbnail};
use crate::maze::screens::place::Place;
use crate::maze::screens::scene::Scene;
use crate::maze::text::phrases::{stage_name, stage_story};

const NAME_WIDTH: i32 = 21;
const MARKS: [Mark; 4] = [Mark::Unsolved, Mark::Begun, Mark::Solved, Mark::AtPar];

pub struct Contents {
    standings: Vec<Standing>,
    chosen: usize,
    /// Of the chosen puzzle.
    scene: Scene,
}

fn look(mark: Mark) -> (Color, &'static str, Text) {
    match mark {
        Mark::Unsolved => (Color::DarkGrey, "·", text::UNSOLVED),
        Mark::Begun => (Color::Cyan, "+", text::BEGUN),
        Mark::Solved => (Color::Green, "●", text::SOLVED),
        Mark::AtPar => (Color::Yellow, "★", text::AT_PAR),
    }
}

fn scene(place: usize) -> Scene {
    Scene::new(Arc::clone(&BOOK.puzzles[place].stage))
}

impl Contents {
    /// It opens at the puzzle that was last played, or at the next if that was solved.
    pub fn new(records: &Records, home: &mut Home) -> Contents {
        let save = SaveFile::<PuzzleSave>::open(home);
        let standings = save.standings(records, home);
        let last = save.last_played.as_deref().and_then(|id| BOOK.find(id)).unwrap_or(0);
        let is_open = save.positions.contains_key(&BOOK.puzzles[last].fingerprint);
        let chosen = next_unsolved(&standings, last).filter(|_| !is_open).unwrap_or(last);
        Contents { standings, chosen, scene: scene(chosen) }
    }

    fn chapter(&self) -> usize {
        self.chosen / CHAPTER_LENGTH
    }

    fn least_mark(&self, chapter: usize) -> Mark {
        let marks = self.standings.iter().skip(chapter * CHAPTER_LENGTH).take(CHAPTER_LENGTH);
        marks.map(|standing| standing.mark).min().unwrap_or(Mark::Unsolved)
    }

    fn draw_marks(&self, console: &mut Console, area: Area, pitch: i32) {
        for ((index, chapter), y) in BOOK.chapters.iter().enumerate().zip(area.y..) {
            let color = match self.least_mark(index) {
                mark @ (Mark::Solved | Mark::AtPar) => look(mark).0,
                _ if index == self.chapter() => Color::White,
                _ => Color::Grey,
            };
            gotoxy_c(
                console,
                area.x,
                y,
                color,
                &format!("{:>2} {}", index + 1, console.say(chapter.name)),
            );
        }
        let corner = |place: usize| {
            let (row, column) = (place / CHAPTER_LENGTH, place % CHAPTER_LENGTH);
            (area.x + NAME_WIDTH + pitch * column as i32, area.y + row as i32)
        };
        for (place, standing) in self.standings.iter().enumerate() {
            let ((x, y), (color, glyph, _)) = (corner(place), look(standing.mark));
            console.hotspot(Area::row(x, y, pitch), Key::Item(place));
            gotoxy_c(console, x + 1, y, color, glyph);
        }
        let ((x, y), (_, glyph, _)) = (corner(self.chosen), look(self.standings[self.chosen].mark));
        gotoxy_c(console, x, y, Color::Black.on(Color::White), &format!("[{glyph}]"));
        console.focus = Some((x, y));
    }

    fn draw_legend(&self, console: &mut Console, x: i32, y: i32) {
        gotoxy_c(console, x, y, Color::Grey, "   ");
        for (color, glyph, name) in MARKS.map(look) {
            console.print_c(color, glyph);
            console.print_c(Color::DarkGrey, &format!(" {}   ", console.say(name)));
        }
    }

    /// The chosen puzzle's name, figures and line, and the earlier chapters that it draws on.
    fn draw_puzzle(&self, console: &mut Console, area: Area) {
        let (lang, puzzle, standing) =
            (console.lang, &BOOK.puzzles[self.chosen], self.standings[self.chosen]);
        let header = puzzle.stage.header();
        let name = format!("{}  {}", number(self.chosen), stage_name(lang, header));
        gotoxy_c(console, area.x, area.y, Color::White, &name);
        let par = header.par.map(|par| (Color::Grey, lang.fill(text::PAR_IS, &[&par])));
        let best = standing
            .fewest_turns
            .map(|turns| (look(standing.mark).0, lang.fill(text::FEWEST_IS, &[&turns])));
        for (color, words) in
            par.into_iter().chain(best).chain([(Color::DarkGrey, puzzle.address.into())])
        {
            console.print_c(color, &format!("   {words}"));
        }
        let below = Area { y: area.y + 1, height: area.height - 1, ..area };
        let mut lines = vec![(Color::Grey, stage_story(lang, header))];
        let chapter = |&idea: &Idea| lang.say(BOOK.chapters[idea as usize].name);
        let joined = Vec::from_iter(puzzle.ideas[1..].iter().map(chapter)).join(", ");
        if !joined.is_empty() {
            lines.push((Color::Cyan, lang.fill(text::JOINED, &[&joined])));
        }
        page::paragraphs(console, below, &lines);
    }

    fn draw_board(&self, console: &mut Console, area: Area, settings: &Settings) {
        let draft = &self.scene.stage.draft;
        match (area.width / 2 / draft.width() as i32).min(area.height / draft.height() as i32) {
            zoom @ 2.. => {
                let layout = Layout::of_stage(console.window(), &self.scene.stage);
                let layout = Layout { maze: area, zoom: zoom.min(3), map: None, ..layout };
                output(console, layout, &self.scene, settings, &[]);
            }
            _ => thumbnail(console, area, draft, settings.look),
        }
    }
}

impl Screen<Place> for Contents {
    fn key(&mut self, key: Key, host: &mut Host) -> Next<Place> {
        let (count, chosen) = (self.standings.len(), self.chosen);
        self.chosen = match host.settings.keys.or_arrow(key) {
            Key::Enter | CHEAT => {
                return Next::Visit { to: Page::in_book(chosen).into(), back: Page::Book.into() };
            }
            Key::Esc => return Next::Back,
            Key::Left => chosen + count - 1,
            Key::Right => chosen + 1,
            Key::Up => chosen + count - CHAPTER_LENGTH,
            Key::Down => chosen + CHAPTER_LENGTH,
            Key::Home | Key::PageUp => 0,
            Key::End | Key::PageDown => count - 1,
            Key::Tab => next_unsolved(&self.standings, chosen + 1).unwrap_or(chosen),
            Key::Item(place) => place,
            _ => chosen,
        } % count;
        if self.chosen != chosen {
            self.scene = scene(self.chosen);
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Host) -> Next<Place> {
        Next::Stay
    }

    fn draw(&self, console: &mut Console, settings: &Settings) {
        page::heading(console, text::PUZZLES, &[], 0);
        let count = |least| self.standings.iter().filter(|standing| standing.mark >= least).count();
        let tally = console
            .fill(text::TALLY, &[&count(Mark::Solved), &self.standings.len(), &count(Mark::AtPar)]);
        let whole = page::area(console);
        gotoxy_c(console, whole.x + 14, whole.y, Color::Grey, &tally);

        // The page is two columns, over three rows about the puzzle.
        let body = Area { height: whole.height - 7, ..page::body(console) };
        let pitch = if body.width >= 110 { 4 } else { 3 };
        let left = Area { width: NAME_WIDTH + pitch * CHAPTER_LENGTH as i32, ..body };
        self.draw_marks(console, left, pitch);
        let mut y = left.y + BOOK.chapters.len() as i32;
        if left.last_row() - y >= 4 {
            self.draw_legend(console, left.x, y);
            y += 1;
        }
        if left.width >= PICTURE.0 && left.last_row() - y > PICTURE.1 / 2 {
            let patient = self.scene.patient;
            let is_cured = self.least_mark(self.chapter()) >= Mark::Solved;
            let art = if is_cured { &patient.well } else { &patient.ill };
            art.draw_centered(console, Area { y, height: art.rows(), ..left });
            y += art.rows() - 1;
        }
        let about =
            Area { x: left.x + 1, y: y + 1, width: left.width - 1, height: left.last_row() - y };
        let words = console.say(BOOK.chapters[self.chapter()].about);
        page::paragraphs(console, about, &[(Color::Cyan, words)]);

        let right = Area { x: left.x + left.width + 1, width: body.width - left.width - 1, ..body };
        self.draw_board(console, right, settings);
        self.draw_puzzle(console, Area { y: body.last_row() + 1, height: 4, ..body.inset(1, 0) });
        page::keys(console, text::BOOK_KEYS);
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn help(&self, _: &Settings) -> Help {
        let help =
            Help::new(text::PUZZLES).about(text::ABOUT_THE_BOOK).keys(text::BOOK_HELP).keys([BACK]);
        MARKS
            .map(look)
            .into_iter()
            .fold(help, |help, (color, glyph, name)| help.piece(color, glyph, name))
    }

    fn autosave(&mut self, _: &mut Host) {}
}
