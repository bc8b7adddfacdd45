//! Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.
//!
//! ```
//! use twistable::{Options, megaminx::Solver};
//!
//! let solver = Solver::open(Options::default())?;
//! let solution = solver.solve(&"R++ D-- R-- D++ R++ D++ U F2 BL'".parse()?)?;
//! println!("{solution} ({} turns)", solution.turns());
//! # Ok::<(), twistable::Error>(())
//! ```
//!
//! The first [`Solver::open`] on a machine builds its tables, and later ones map them in
//! milliseconds. [`Options`] choose the effort, the metric and the folder, and take the callbacks
//! for progress and cancellation; the library itself never prints. A [`Query`] asks for a pattern,
//! several solutions or a deadline.
//!
//! | module | for |
//! |---|---|
//! | [`megaminx`], [`cube`], [`board`] | each puzzle's positions, moves, solutions and solver |
//! | [`notation`], [`batch`] | reading files of positions, and solving them in order on all cores |
//! | [`table`] | hearing about table builds, and looking after the folder |
//! | [`view`] | nets and the 3D player |
//!
//! The default features, `cli` and `serve`, are only for the program. A library user can turn them
//! off with `default-features = false`.

pub mod batch;
pub mod board;
pub mod cube;
pub mod megaminx;
pub mod notation;
pub mod table;
pub mod view;

mod cancel;
mod engine;
mod error;
mod options;
mod puzzle;
mod query;
mod random;
mod search;
mod simd;
mod solver;
mod words;

pub use cancel::Cancel;
pub use error::{Error, Result, Unsolved};
pub use options::{Effort, Metric, Options};
pub use puzzle::{Move, Position, Puzzle, Solution};
pub use query::Query;
pub use random::seeds;
pub use solver::Solver;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
