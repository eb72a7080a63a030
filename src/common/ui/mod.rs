//! The kit that every game's screens are made of.

pub mod dialog;
pub mod fresh_press;
pub mod help;
pub mod letters;
pub mod menu;
pub mod notice;
pub mod page;
pub mod picture;
pub mod reader;
pub mod text_field;
pub mod typewriter;
