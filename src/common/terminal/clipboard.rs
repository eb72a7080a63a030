//! The clipboard.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    /// The terminal was asked, and does not say whether it obeyed.
    Unknown,
    Impossible,
}
