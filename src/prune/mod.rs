//! The tables that tell a search which ways are worth trying, or that stand in for a search.
//!
//! | tables | know a position by | serve |
//! |---|---|---|
//! | [`hashed`] | a hash of its colours | any puzzle and any goal |
//! | [`indexed`] | coordinates, which are exact and several times quicker to read | a puzzle that has those |
//! | [`projected`] | a hash of where a few of its pieces lie | the large phases of a written plan |
//! | [`complete`] | coordinates that follow from its model | a puzzle whose positions can all be listed |
//! | [`cycles`] | three of its pieces | insertions, on a puzzle of any size |
//! | [`stored`] | where its next piece lies | a puzzle that has no short cycles, with long answers |

pub mod complete;
pub mod cycles;
pub mod hashed;
pub mod indexed;
pub mod projected;
pub mod stored;

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    model::{Model, MoveSet, Solid},
    store::name_prefix,
};

/// How the names of a puzzle's tables begin, unless it lists them itself.
pub fn family_name(model: &Model) -> String {
    name_prefix(&model.name).trim_end_matches('-').into()
}

/// The same for the tables that a built-in puzzle makes on demand, for these moves.
pub fn solid_family(solid: &Solid, moves: &MoveSet) -> String {
    format!("{}-find-{}", solid.name(), moves.names().replace(", ", "_"))
}

/// Puzzles may share a name, so a table's name holds a hash of its identity too.
pub fn table_name(family: &str, identity: &[u64]) -> String {
    let bytes = Vec::from_iter(identity.iter().flat_map(|number| number.to_le_bytes()));
    format!("{family}-{:016x}", xxh3_64(&bytes))
}
