//! Block letters.

use std::iter::repeat_n;

use super::picture::block;
use crate::common::console::{Area, Color, Console};

pub const HEIGHT: i32 = 5;

/// Anything but a capital is a space.
#[rustfmt::skip]
fn shape(letter: char) -> [&'static str; HEIGHT as usize] {
    match letter {
        'A' => [" ### ",   "## ##",   "#####",   "## ##",   "## ##"],
        'B' => ["#### ",   "## ##",   "#### ",   "## ##",   "#### "],
        'C' => [" ####",   "##   ",   "##   ",   "##   ",   " ####"],
        'D' => ["#### ",   "## ##",   "## ##",   "## ##",   "#### "],
        'E' => ["#####",   "##   ",   "#### ",   "##   ",   "#####"],
        'F' => ["#####",   "##   ",   "#### ",   "##   ",   "##   "],
        'G' => [" ####",   "##   ",   "## ##",   "## ##",   " ####"],
        'H' => ["## ##",   "## ##",   "#####",   "## ##",   "## ##"],
        'I' => ["####",    " ## ",    " ## ",    " ## ",    "####"],
        'J' => ["   ##",   "   ##",   "   ##",   "## ##",   " ### "],
        'K' => ["##  ##",  "## ## ",  "####  ",  "## ## ",  "##  ##"],
        'L' => ["##   ",   "##   ",   "##   ",   "##   ",   "#####"],
        'M' => ["##   ##", "### ###", "## # ##", "##   ##", "##   ##"],
        'N' => ["##  ##",  "### ##",  "######",  "## ###",  "##  ##"],
        'O' => [" ### ",   "## ##",   "## ##",   "## ##",   " ### "],
        'P' => ["#### ",   "## ##",   "#### ",   "##   ",   "##   "],
        'Q' => [" ###  ",  "## ## ",  "## ## ",  "## ## ",  " #####"],
        'R' => ["#### ",   "## ##",   "#### ",   "## ##",   "## ##"],
        'S' => [" ####",   "##   ",   " ### ",   "   ##",   "#### "],
        'T' => ["######",  "  ##  ",  "  ##  ",  "  ##  ",  "  ##  "],
        'U' => ["## ##",   "## ##",   "## ##",   "## ##",   " ### "],
        'V' => ["##  ##",  "##  ##",  "##  ##",  " #### ",  "  ##  "],
        'W' => ["##   ##", "##   ##", "## # ##", "### ###", "##   ##"],
        'X' => ["##  ##",  " #### ",  "  ##  ",  " #### ",  "##  ##"],
        'Y' => ["##  ##",  " #### ",  "  ##  ",  "  ##  ",  "  ##  "],
        'Z' => ["#####",   "   ##",   " ### ",   "##   ",   "#####"],
        _ => ["  "; HEIGHT as usize],
    }
}

/// Draws the words across the middle of the area's top rows, `stretch` times their usual width.
/// Words that are too wide are left out, so the caller prints them in plain text as well.
pub fn block_letters(
    console: &mut Console,
    area: Area,
    words: &str,
    stretch: usize,
    [upper, lower]: [Color; 2],
) {
    for (row, color) in [upper, upper, upper, lower, lower].into_iter().enumerate() {
        let line = words.chars().map(|letter| shape(letter)[row]).collect::<Vec<_>>().join(" ");
        let margin = area.width - (line.len() * stretch) as i32;
        let inked = line.bytes().flat_map(|mark| repeat_n(mark == b'#' && margin >= 0, stretch));
        for (_, x) in inked.zip(area.x + margin / 2..).filter(|&(is_inked, _)| is_inked) {
            block(console, x, area.y + row as i32, color);
        }
    }
}
