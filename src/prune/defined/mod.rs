//! The tables of a puzzle that is defined at run time, all derived from its moves.
//!
//! A small puzzle gets a [`Complete`] table. A search of a larger one follows [`Tokens`] and is pruned
//! by a [`Filter`]. [`Stored`] sequences solve whatever no search can.

mod filter;
mod growth;
mod tokens;

pub use super::{
    complete::{Complete, CompleteRecipe},
    stored::{Stored, StoredRecipe},
};
pub use filter::{Filter, FilterRecipe};
pub use growth::Growth;
pub use tokens::Tokens;
use xxhash_rust::xxh3::xxh3_64;

use crate::model::Moves;

/// A table's name. Puzzles may share a name, so it holds a hash of the table's identity too.
pub fn table_name(moves: &Moves, identity: &[u64], kind: &str) -> String {
    let bytes = Vec::from_iter(identity.iter().flat_map(|number| number.to_le_bytes()));
    format!("{}{:016x}-{kind}", crate::store::name_prefix(&moves.model.name), xxh3_64(&bytes))
}
