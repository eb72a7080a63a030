//! A scene, read a line at a time.

use super::help::Help;
use super::page;
use super::picture::Picture;
use super::typewriter::Typewriter;
use crate::common::console::key::Key;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::settings::TextSpeed;
use crate::common::text::lang::{Text, text};

const KEYS: Text = text("Enter on   Bksp back   Tab skip", "Enter 다음   Bksp 이전   Tab 건너뛰기");
const HELP: [(&str, Text); 3] = [
    ("Enter", text("finish the line, then go on", "대사 바로 보기, 다음 대사")),
    ("Bksp", text("go back a line", "이전 대사")),
    ("Tab", text("skip the scene", "장면 건너뛰기")),
];

/// `Cue` is whatever else the game shows with the line, such as the place.
#[derive(Clone)]
pub struct Line<Cue = ()> {
    /// The name, and its colour. A line without one is narration.
    pub speaker: Option<(String, Color)>,
    pub words: String,
    /// Drawn in the box, left of the words.
    pub portrait: Option<Picture>,
    pub cue: Cue,
}

#[derive(Clone)]
pub struct Reader<Cue = ()> {
    lines: Vec<Line<Cue>>,
    position: usize,
    /// Lines before this one have been read, and are not typed out again.
    furthest: usize,
    typewriter: Typewriter,
}

impl<Cue> Default for Reader<Cue> {
    fn default() -> Reader<Cue> {
        Reader::new([])
    }
}

impl<Cue> Reader<Cue> {
    pub fn new(lines: impl IntoIterator<Item = Line<Cue>>) -> Reader<Cue> {
        let lines = lines.into_iter().collect();
        Reader { lines, position: 0, furthest: 0, typewriter: Typewriter::default() }
    }

    /// Adds to the scene, or starts another if it is finished.
    pub fn extend(&mut self, lines: impl IntoIterator<Item = Line<Cue>>) {
        if self.is_finished() {
            *self = Reader::default();
        }
        self.lines.extend(lines);
    }

    /// `None` once the scene is finished.
    pub fn line(&self) -> Option<&Line<Cue>> {
        self.lines.get(self.position)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_finished(&self) -> bool {
        self.line().is_none()
    }

    pub fn is_typing(&self) -> bool {
        self.line().is_some_and(|line| self.typewriter.is_typing(&line.words))
    }

    pub fn go_to(&mut self, position: usize) {
        self.position = position.min(self.lines.len());
        let is_read = self.position < self.furthest;
        self.typewriter = if is_read { Typewriter::FINISHED } else { Typewriter::default() };
        self.furthest = self.furthest.max(self.position);
    }

    /// Says whether the key was the reader's. No arrow is, since one is often still held from play.
    pub fn key(&mut self, key: Key) -> bool {
        match key.struck() {
            _ if self.is_finished() => return false,
            Key::Enter | Key::Char(' ') | Key::PageDown => match self.is_typing() {
                true => self.typewriter = Typewriter::FINISHED,
                false => self.go_to(self.position + 1),
            },
            Key::Backspace | Key::PageUp => self.go_to(self.position.saturating_sub(1)),
            Key::Tab => self.go_to(self.lines.len()),
            _ => return false,
        }
        true
    }

    pub fn tick(&mut self, speed: TextSpeed) {
        if self.is_typing() {
            self.typewriter.tick(speed);
        }
    }

    /// A box with the speaker on its top edge and the keys on its bottom. A click anywhere goes on.
    pub fn draw(&self, console: &mut Console, area: Area) {
        let Some(line) = self.line() else { return };
        let color = line.speaker.as_ref().map_or(Color::DarkGrey, |&(_, color)| color);
        console.frame(area, color);
        console.hotspot(console.window(), Key::Enter);
        let mut inside = area.inset(2, 1);
        if let Some(portrait) = &line.portrait {
            portrait.draw_centered(console, Area { width: portrait.width(), ..inside });
            let indent = portrait.width() + 2;
            inside = Area { x: inside.x + indent, width: inside.width - indent, ..inside };
        }
        if let Some((name, _)) = &line.speaker {
            gotoxy_c(console, inside.x, area.y, color, &format!(" {name} "));
        }
        let spare_rows =
            inside.height - console.glyphs.wrap(&line.words, inside.width).len() as i32;
        let margin = i32::from(spare_rows >= 2);
        self.draw_words(console, inside.inset(0, margin));
        let keys = format!(" {} ", console.say(KEYS));
        let x = area.x + area.width - 6 - console.glyphs.width(&keys);
        page::key_hints(console, x, area.last_row(), &keys);
        if !self.is_typing() {
            console.print_c(Color::Yellow, "▼ ");
        }
    }

    /// Only the words, for a page that has no box.
    pub fn draw_words(&self, console: &mut Console, area: Area) {
        if let Some(line) = self.line() {
            self.typewriter.draw(console, area, Color::White, &line.words);
        }
    }
}

/// Adds the reader's keys.
pub fn reader_help(help: Help) -> Help {
    help.keys(HELP)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(words: &str) -> Line {
        Line { speaker: None, words: words.into(), portrait: None, cue: () }
    }

    #[test]
    fn enter_finishes_then_turns_and_a_line_read_before_is_not_typed_again() {
        let mut reader = Reader::new(["one", "둘", "three"].map(told));
        let mut press = |key| (reader.key(key), reader.position(), reader.is_typing());
        assert_eq!(press(Key::Enter), (true, 0, false));
        assert_eq!(press(Key::Enter), (true, 1, true));
        assert_eq!(press(Key::Left), (false, 1, true));
        assert_eq!(press(Key::Backspace), (true, 0, false));
        assert_eq!(press(Key::Tab), (true, 3, false));
        assert!(reader.is_finished());
    }

    #[test]
    fn the_text_speed_sets_how_long_a_line_takes() {
        let ticks = |speed| {
            let mut reader = Reader::new([told("가나다라 and so.")]);
            (0..).find(|_| !reader.is_typing() || (reader.tick(speed), false).1)
        };
        let speeds = [TextSpeed::Slow, TextSpeed::Normal, TextSpeed::Fast, TextSpeed::Instant];
        assert_eq!(speeds.map(ticks), [16, 8, 4, 1].map(Some));
    }
}
