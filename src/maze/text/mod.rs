//! Every word of the maze that the player reads.

pub mod board;
pub mod daily;
pub mod editor;
pub mod generator;
pub mod help;
pub mod import;
pub mod lessons;
pub mod menus;
pub mod notices;
pub mod packs;
pub mod phrases;
pub mod rounds;
pub mod sharing;
pub mod solver;
