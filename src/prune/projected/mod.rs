//! Tables that see only some of the pieces: pattern databases.
//!
//! A filter of whole positions sees only a few moves ahead in a hard phase. A few pieces alone have far
//! fewer arrangements, so a table of the same size sees much further, and a search can ask several.
//!
//! A [`Projection`] names the pieces, and reads a position as a short list of *tokens*: numbers that each
//! say where one piece or one joined group lies. A move is a table from token to token. [`Keys`] hash such a
//! list, and a [`DistanceTable`] holds the distance of each key near the goal.

mod keys;
mod piece_set;
mod projection;
mod table;
#[cfg(test)]
mod tests;

pub use keys::Keys;
pub use piece_set::{MOST_JOINED, PieceSet};
pub use projection::{Projection, Token};
pub use table::{DistanceRecipe, DistanceTable};
