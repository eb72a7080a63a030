mod curing;
mod floors;
mod screens;
pub mod story;
mod words;
