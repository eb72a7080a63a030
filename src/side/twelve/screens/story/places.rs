//! The story's backdrops, from `data/story/places.txt`.

use std::sync::LazyLock;

use crate::common::text::sheet::{self, Entry};
use crate::common::ui::picture::{Gallery, Picture};

pub struct Place {
    id: &'static str,
    pub frames: Vec<Picture>,
    /// The pixel under the survivor's feet, if she is in the picture.
    pub feet: Option<(i32, i32)>,
    /// The women stand in it, passing the bowls.
    pub has_crowd: bool,
}

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let entries = sheet::read(include_str!("../../data/story/places.txt"));
    let gallery = Gallery::of_entries(&entries, |_| true);
    entries.iter().map(|entry| read(entry, &gallery)).collect()
});

pub fn place(id: &str) -> &'static Place {
    let found = PLACES.iter().find(|place| place.id == id);
    found.unwrap_or_else(|| panic!("there is no picture of `{id}`"))
}

fn read(entry: &Entry, gallery: &Gallery) -> Place {
    let point = |value: &str| {
        let (x, y) = value.split_once(' ')?;
        x.parse().ok().zip(y.parse().ok())
    };
    let feet = |value| point(value).unwrap_or_else(|| panic!("[{}]: wrong `feet`", entry.id));
    Place {
        id: entry.id,
        frames: gallery.frames(entry.id, "art").to_vec(),
        feet: entry.get("feet").map(feet),
        has_crowd: entry.get("crowd").is_some(),
    }
}
