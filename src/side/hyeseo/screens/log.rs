//! What the last few moves came to: in words below the map, and in figures on it.

use crate::common::console::{Area, Color, Console, set_current_cursor_pos};
use crate::common::text::lang::Lang;
use crate::side::hyeseo::rules::event::Event;
use crate::side::hyeseo::rules::game::Game;
use crate::side::hyeseo::rules::grid::Pos;
use crate::side::hyeseo::text::{look, news};

const MOVES_KEPT: usize = 4;
const FLASH_TICKS: u8 = 8;

type Said = Vec<(Color, String)>;

#[derive(Default)]
pub struct Log {
    /// The latest last.
    moves: Vec<Said>,
    /// Figures that show for a moment over whoever was eased or hurt.
    pub flashes: Vec<(Pos, Color, u32)>,
    flash_ticks: u8,
}

impl Log {
    pub fn report(&mut self, events: &[Event], game: &Game, lang: Lang) {
        let mut said = Vec::new();
        (self.flashes, self.flash_ticks) = (Vec::new(), FLASH_TICKS);
        for &event in events {
            said.extend(news::event(lang, event).map(|words| (color(event), words)));
            match event {
                Event::Bumped(at) => {
                    said.extend(look::bumped(lang, game, at).map(|it| (Color::White, it)))
                }
                Event::Eased { at, by, .. } => self.flashes.push((at, Color::Green, by)),
                Event::Struck(_, harm) | Event::Fed(_, harm) | Event::Spilled(_, harm) => {
                    self.flashes.push((game.layout.her, Color::Red, harm))
                }
                Event::Fell { .. } | Event::Arrived => {
                    (self.flashes, self.moves, said) = Default::default()
                }
                Event::Told(scene) => {
                    self.moves.clear();
                    let gifts = scene.gifts.iter().filter_map(|&gift| news::gift(lang, gift));
                    said.extend(gifts.map(|words| (Color::Yellow, words)));
                    said.extend(scene.note.map(|_| (Color::Cyan, lang.say(news::NOTED).into())));
                }
                _ => {}
            }
        }
        self.write(said);
    }

    pub fn remark(&mut self, words: String) {
        self.write(vec![(Color::White, words)]);
    }

    pub fn tick(&mut self) {
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        self.flashes.retain(|_| self.flash_ticks > 0);
    }

    fn write(&mut self, said: Said) {
        // Walking into a wall again and again says nothing new, but a second blow does.
        let is_new = self.moves.last() != Some(&said) || !self.flashes.is_empty();
        if is_new && !said.is_empty() {
            self.moves.push(said);
            self.moves.drain(..self.moves.len().saturating_sub(MOVES_KEPT));
        }
    }

    /// Each move starts a line. The latest is in colour, and the earlier ones are dim.
    pub fn draw(&self, console: &mut Console, area: Area) {
        let glyphs = console.glyphs;
        let mut rows: Vec<Vec<(Color, &str)>> = Vec::new();
        for (age, said) in self.moves.iter().rev().enumerate().rev() {
            let mut room = 0;
            for (color, words) in said {
                for line in glyphs.wrap(words, area.width) {
                    let piece = (if age == 0 { *color } else { Color::DarkGrey }, line);
                    match rows.last_mut().filter(|_| glyphs.width(line) <= room) {
                        Some(row) => row.push(piece),
                        None => {
                            rows.push(vec![piece]);
                            room = area.width;
                        }
                    }
                    room -= glyphs.width(line) + 1;
                }
            }
        }
        let first = rows.len().saturating_sub(area.height as usize);
        for (row, y) in rows[first..].iter().zip(area.y..) {
            set_current_cursor_pos(console, area.x, y);
            row.iter().for_each(|&(color, words)| console.print_c(color, &format!("{words} ")));
        }
    }
}

fn color(event: Event) -> Color {
    match event {
        Event::Struck(..) | Event::Fed(..) | Event::Spilled(..) | Event::Suffered(..) => Color::Red,
        Event::Relapsed(..) => Color::Orange,
        Event::Eased { .. } | Event::Broke(_) | Event::Cured(_) => Color::Green,
        Event::Found(_) | Event::Won { .. } | Event::Levelled => Color::Yellow,
        Event::Woke { .. } => Color::Magenta,
        _ => Color::White,
    }
}
