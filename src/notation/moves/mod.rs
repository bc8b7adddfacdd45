//! Moves: how they are read, what they do, and how they are printed.

mod amount;
mod grammar;
mod motion;
mod refusals;
mod spelling;
mod vocabulary;

pub use amount::{Amount, rotation_caveat};
pub use grammar::{Words, parse};
pub use motion::{Layer, Motion, Motions};
pub use refusals::unknown_word;
pub use spelling::Spelling;
pub use vocabulary::{Grips, Vocabulary, Word};
