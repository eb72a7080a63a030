//! Gravity Maze itself: screens over saves and the solver, and those over the rules.

pub mod catalog;
pub mod controls;
pub mod editor;
pub mod generator;
pub mod patients;
pub mod puzzle;
pub mod rules;
pub mod run;
pub mod saves;
pub mod screens;
pub mod solver;
pub mod stage_file;
pub mod text;
