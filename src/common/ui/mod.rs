//! The kit that every game's screens are made of.

pub mod help;
pub mod letters;
pub mod menu;
pub mod notice;
pub mod page;
pub mod picture;
