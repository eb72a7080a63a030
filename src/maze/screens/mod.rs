//! The screens. Each takes keys and ticks, draws itself, and says where to go next.

use crate::maze::editor;

pub mod banner;
pub mod board;
pub mod context;
mod controls;
pub mod flow;
pub mod notice;
pub mod page;
pub mod panel;
pub mod play;
pub mod playback;
pub mod records;
mod scene;
pub mod session;
pub mod settings;
pub mod sprites;
pub mod stages;
pub mod story;
pub mod summary;
pub mod title;
mod tutorial;

pub enum Screen {
    Title(title::Title),
    Story(story::Story),
    Building(story::Building),
    Play(Box<play::Play>),
    Summary(summary::Summary),
    Ending(banner::Ending),
    Playback(playback::Playback),
    Stages(stages::Stages),
    Records(records::RecordBook),
    Settings(settings::SettingsPage),
    Chooser(editor::chooser::Chooser),
    Editor(Box<editor::Editor>),
}

/// Screens stand in a pile, with the title at the bottom.
pub enum Next {
    Stay,
    /// Lays a screen on this one, which waits underneath.
    Open(Screen),
    Become(Screen),
    /// Takes this screen off the pile. Taking off the last ends the game.
    Back,
}
