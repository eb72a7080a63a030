//! The maze's art, apart from its patients.

use std::sync::LazyLock;

use crate::common::ui::picture::Gallery;

pub static SCENES: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("pictures/scenes.txt")));

/// Each at twice, three times and four times a cell's size. `X` takes the sprite's own colour and
/// `x` a shade of it. What points, points right.
pub static PIECES: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("pictures/pieces.txt")));
