//! Reading and writing moves and positions.

mod error;
mod written;

pub use error::InputError;
pub(crate) use written::Written;
