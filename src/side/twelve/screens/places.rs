//! The story's places, from `data/places.txt`.

use std::sync::LazyLock;

use crate::common::console::{Area, Console};
use crate::common::ui::picture::Gallery;

static PLACES: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::read(include_str!("../data/places.txt")));

pub fn place(console: &mut Console, area: Area, id: &str) {
    PLACES.picture(id).draw_centered(console, area);
}
