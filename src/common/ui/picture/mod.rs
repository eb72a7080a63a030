//! Block pictures. A pixel is square, so two fit in a cell, one above the other.

mod art;
mod draw;
#[cfg(test)]
mod tests;

use crate::common::console::Color;
pub use art::{Gallery, Palette};
pub use draw::block;

/// `None` is transparent.
pub type Pixel = Option<Color>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<Pixel>,
}

impl Picture {
    pub fn from_fn(width: i32, height: i32, mut pixel: impl FnMut(i32, i32) -> Pixel) -> Picture {
        let (width, height) = (width.max(0), height.max(0));
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
        Picture { width, height, pixels }
    }

    pub fn filled(width: i32, height: i32, pixel: Pixel) -> Picture {
        Picture::from_fn(width, height, |_, _| pixel)
    }

    /// In pixels, which is also in columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Its height in rows of the console.
    pub fn rows(&self) -> i32 {
        (self.height + 1) / 2
    }

    /// All round the picture is transparent.
    pub fn get(&self, x: i32, y: i32) -> Pixel {
        self.index(x, y).and_then(|index| self.pixels[index])
    }

    pub fn set(&mut self, x: i32, y: i32, pixel: Pixel) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    /// Lays another picture on this one, with its corner at the pixel.
    pub fn overlay(&mut self, top: &Picture, left: i32, upper: i32) {
        for (x, y) in (0..top.height).flat_map(|y| (0..top.width).map(move |x| (x, y))) {
            if let Some(color) = top.get(x, y) {
                self.set(left + x, upper + y, Some(color));
            }
        }
    }

    /// Facing the other way.
    pub fn flipped(&self) -> Picture {
        Picture::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    pub fn scaled(&self, zoom: i32) -> Picture {
        self.resized(self.width * zoom, self.height * zoom)
    }

    /// Stretched or squashed to this many pixels.
    pub fn resized(&self, width: i32, height: i32) -> Picture {
        let pixel = |x, y| self.get(x * self.width / width, y * self.height / height);
        Picture::from_fn(width, height, pixel)
    }

    pub fn cropped(&self, left: i32, upper: i32, width: i32, height: i32) -> Picture {
        Picture::from_fn(width, height, |x, y| self.get(left + x, upper + y))
    }

    /// With each colour changed. What is transparent stays so.
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Picture {
        Picture::from_fn(self.width, self.height, |x, y| self.get(x, y).map(&change))
    }

    /// At 100 per cent it is a silhouette.
    pub fn tinted(&self, tint: Color, percent: u32) -> Picture {
        self.recolored(|color| color.mixed(tint, percent))
    }

    /// Going up in smoke: each pixel has its moment to turn grey, then rises, and at 100 per cent
    /// all are gone.
    pub fn dissolved(&self, percent: u32) -> Picture {
        Picture::from_fn(self.width, self.height, |x, y| {
            let scrambled = ((y * 100 + x) as u32).wrapping_mul(0x9e37_79b9);
            let moment = (scrambled ^ scrambled >> 15).wrapping_mul(0x85eb_ca6b) % 35;
            match percent.saturating_sub(moment) {
                0 => self.get(x, y),
                61.. => None,
                age => {
                    let smoke = if age < 30 { Color::Grey } else { Color::DarkGrey };
                    self.get(x, y + age as i32 / 8).and(Some(smoke))
                }
            }
        })
    }
}
