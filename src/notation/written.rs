//! What a puzzle tells the shared readers.

/// A puzzle that has a notation.
pub trait Written {}
