//! The rules of Twelve. They report events, and know no clock, file or terminal.

pub mod board;
pub mod clash;
pub mod duel;
pub mod field;
pub mod fighter;
pub mod forecast;
pub mod table;
pub mod verdict;
