//! The game's words. The story's and the fighters' own are in `data/`.

pub mod faults;
