//! The sixteen as whole figures, from `data/sprites.txt`, and the sand that they stand on.

use std::sync::LazyLock;

use super::FRAME;
use crate::common::console::{Area, Color, Console, gotoxy_c};
use crate::common::ui::picture::{Gallery, Picture};
use crate::side::twelve::cast::{self, SIXTEEN};
use crate::side::twelve::rules::board::Side;

/// In cells.
pub const WIDTH: i32 = 9;
pub const HEIGHT: i32 = 4;
pub const HEAD_WIDTH: i32 = 5;
pub const SAND: Color = Color::numbered(137);
pub const DARK_SAND: Color = Color::numbered(95);
/// For X and for O.
pub const GROUNDS: [Color; 2] = [Color::numbered(25), Color::numbered(124)];
pub const INKS: [Color; 2] = [Color::Cyan, Color::numbered(216)];

pub static ART: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("../data/sprites.txt")));
/// By person, side and stance.
static OUTLINED: LazyLock<Vec<[[Picture; 3]; 2]>> = LazyLock::new(|| {
    let figure = |her, side, stance: usize| outlined(&faced(&frames(her)[stance], side));
    let stances = |her, side| std::array::from_fn(|stance| figure(her, side, stance));
    (0..SIXTEEN).map(|her| Side::BOTH.map(|side| stances(her, side))).collect()
});

/// A figure's frames, in the file's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    Breathing,
    Striking,
}

impl Stance {
    /// Neighbours who differ in `phase` do not bob together.
    pub fn idle(clock: u32, phase: usize) -> Stance {
        if (clock / FRAME + phase as u32) % 4 == 3 { Stance::Breathing } else { Stance::Standing }
    }
}

fn faced(picture: &Picture, side: Side) -> Picture {
    if side == Side::X { picture.clone() } else { picture.flipped() }
}

fn frames(her: usize) -> &'static [Picture] {
    ART.frames(cast::id(her), "figure")
}

/// Skin and leather are the colour of sand, so she needs a shadow on either side.
fn outlined(figure: &Picture) -> Picture {
    Picture::from_fn(figure.width(), figure.height(), |x, y| {
        let edge = figure.get(x - 1, y).or(figure.get(x + 1, y));
        figure.get(x, y).or(edge.map(|_| DARK_SAND))
    })
}

/// As she is drawn on sand.
pub fn figure(her: usize, side: Side, stance: Stance) -> &'static Picture {
    &OUTLINED[her][side as usize][stance as usize]
}

/// Facing right, with no outline.
pub fn standing(her: usize) -> &'static Picture {
    &frames(her)[Stance::Standing as usize]
}

/// Two rows high.
pub fn head(her: usize, side: Side) -> Picture {
    faced(&standing(her).cropped(1, 0, HEAD_WIDTH, 4), side)
}

pub fn missile(her: usize, towards: Side) -> Picture {
    faced(&ART.frames(cast::id(her), "missile")[0], towards)
}

/// Whether figures this small can be told apart here.
pub fn can_be_drawn(console: &Console) -> bool {
    console.has_color && console.glyphs.has_half_blocks()
}

/// Among sixteen colours there is none that looks like sand.
pub fn has_sand(console: &Console) -> bool {
    can_be_drawn(console) && !console.has_few_colors
}

/// Fills the area, with a few grains that stay where they are.
pub fn sand(console: &mut Console, area: Area, color: Color) {
    let mut row = String::new();
    for y in area.y..=area.last_row() {
        let grain = |x: i32| match (x * x * 7 + y * y * 13 + x * y * 5) % 47 {
            3 => '.',
            17 => '`',
            _ => ' ',
        };
        row.clear();
        row.extend((area.x..area.x + area.width).map(grain));
        gotoxy_c(console, area.x, y, DARK_SAND.on(color), &row);
    }
}

/// The first side's fighters from the left and the second's from the right, on a strip of sand.
pub fn parade(console: &mut Console, area: Area, sides: [&[usize]; 2], clock: u32) {
    if !can_be_drawn(console) {
        return;
    }
    if has_sand(console) {
        sand(console, area, SAND);
    }
    let between = if sides[1].is_empty() { 0 } else { WIDTH };
    let gaps = (sides[0].len() + sides[1].len()).max(2) as i32 - 1;
    let step = ((area.width - 2 - WIDTH - between) / gaps).min(WIDTH + 3);
    let top = 2 * area.y + area.height - HEIGHT;
    for (side, people) in Side::BOTH.into_iter().zip(sides) {
        for (nth, &her) in people.iter().enumerate() {
            let indent = 1 + step * nth as i32;
            let x = area.x + if side == Side::X { indent } else { area.width - WIDTH - indent };
            figure(her, side, Stance::idle(clock, nth)).draw_within(console, area, x, top);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_a_figure_and_a_head_of_her_own_that_fit_a_cell() {
        let mut seen = Vec::new();
        for (her, stances) in OUTLINED.iter().enumerate() {
            assert!(stances[0].iter().all(|of| (of.width(), of.rows()) == (WIDTH, HEIGHT)));
            assert!(missile(her, Side::O).width() > 0);
            for picture in stances[0].iter().cloned().chain([head(her, Side::X)]) {
                assert!(!seen.contains(&picture), "{}", cast::id(her));
                seen.push(picture);
            }
        }
    }
}
