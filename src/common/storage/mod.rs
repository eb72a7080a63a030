//! The data folder, versioned saves, and files that are being edited.

pub mod document;
pub mod files;
pub mod home;
pub mod save_file;
