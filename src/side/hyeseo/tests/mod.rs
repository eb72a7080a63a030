mod curing;
mod floors;
mod screens;
mod story;
mod words;
