//! All disk access.

pub mod files;
