//! One set of types for every puzzle, where the puzzle is chosen at run time.
//!
//! The program, the Python package and the HTTP and JavaScript service stand on these, so that each
//! of their commands is written once.
//!
//! ```
//! use twistable::{Options, any::{Puzzle, Solver}};
//!
//! for name in ["cube", "2x2x2"] {
//!     let puzzle = Puzzle::open(name)?;
//!     let solver = Solver::open(Options::default().table_size(32_000_000), &puzzle)?;
//!     assert_eq!(solver.solve(&puzzle.position("R U")?)?.to_string(), "U' R'");
//! }
//! # Ok::<(), twistable::Error>(())
//! ```

mod dispatch;
mod finder;
mod goal;
mod masked;
mod position;
mod puzzle;
mod query;
mod reading;
mod set;
mod solution;
mod solver;
mod solvers;
mod subset;
mod tables;

pub(crate) use dispatch::{ByPuzzle, each};
pub use finder::{Finder, Row, Rows};
pub use goal::Goal;
pub use position::Position;
pub use puzzle::Puzzle;
pub use query::{Budget, Query};
pub use set::{Case, Rules, Scramble, Set};
pub use solution::Solution;
pub use solver::Solver;
pub use solvers::Solvers;
pub use subset::Subset;
