//! The game's words. The story's and the fighters' own are in `data/`.

pub mod bout;
pub mod editor;
pub mod faults;
pub mod menus;
pub mod names;
pub mod story;
