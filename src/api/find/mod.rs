//! The algorithm finder: every short algorithm for a case, or for a whole set, in chosen moves.
//!
//! ```
//! use twistable::{Options, find::{Finder, Limits, Rules}, megaminx::Megaminx};
//!
//! let rules = Rules::<Megaminx>::default().moves("R,U");
//! let finder = Finder::open(Options::default().table_size(32_000_000), &rules)?;
//! for algorithm in finder.find(&"R U2 R' U' R U' R'".parse()?, &Limits::default().slack(2))? {
//!     assert_eq!(algorithm?.to_string(), "R U R' U R U2' R'");
//! }
//! # Ok::<(), twistable::Error>(())
//! ```

mod algorithm;
mod algorithms;
mod ease;
mod finder;
mod generated;
mod limits;
mod padding;
mod question;
mod repertoire;
mod rows;
mod rules;
mod search;
mod set;
mod usual;

pub use algorithm::{Algorithm, Stage};
pub use algorithms::Algorithms;
pub use finder::Finder;
pub(crate) use generated::{Generated, MOST_POSITIONS, split_algorithms};
pub use limits::Limits;
pub(crate) use padding::padded;
pub(crate) use question::Question;
pub(crate) use repertoire::{NO_MOVES, Repertoire, Weights, Words};
pub use rows::{Row, Rows};
pub use rules::Rules;
pub(crate) use search::Search;
pub(crate) use set::set_target;
pub use set::{Case, Scramble, Set};
