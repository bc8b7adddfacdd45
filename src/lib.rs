//! Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.
//!
//! ```no_run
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
//! | [`puzzle`] | the same for any puzzle, from its definition |
//! | [`any`] | one set of types for all those but the board, chosen at run time |
//! | [`event`], [`scramble`] | scrambles for the WCA's events, with their pictures |
//! | [`notation`], [`batch`] | reading files of positions, and solving them in order on all cores |
//! | [`find`] | every short algorithm for a case or a set, and scrambles to practise them |
//! | [`table`] | hearing about table builds, and looking after the folder |
//! | [`view`] | nets and the 3D player |
//!
//! The default features, `cli` and `serve`, are only for the program. A library user can turn them
//! off with `default-features = false`.

// The layers, from the bottom. Each imports only from those before it, which `.ci/layers.py` checks.
mod base;

mod simd;

mod model;

mod geometry;

mod store;

mod prune;

mod search;

// The public module of this name adds types from above, and hands on the rest.
#[path = "notation/mod.rs"]
mod notation_layer;

mod puzzles;

mod api;

mod formats;
pub mod view;

#[cfg(feature = "service")]
#[doc(hidden)]
pub mod service;

#[cfg(not(target_family = "wasm"))]
pub use api::event::scramble;
pub use api::{
    Error, Family, Goal, Move, Options, Position, Puzzle, Query, Result, Solution, Solver,
    any::{self, Solvers},
    batch, find,
};
pub use base::{
    Cancel,
    random::{Seed, SeedError, seeds},
};
pub use model::Metric;
pub use search::{Effort, Proof, Unsolved};
pub use simd::vector_path;

/// The megaminx, with twelve colours or six.
pub mod megaminx {
    pub use crate::{
        formats::{cayleypy, contest},
        puzzles::megaminx::{Megaminx, guide_weights, instant_sequences, text::Notation},
    };

    /// A megaminx position.
    pub type Position = crate::Position<Megaminx>;
    /// A turn of one megaminx face.
    pub type Move = crate::Move<Megaminx>;
    /// Megaminx face turns in the order to play them.
    pub type Solution = crate::Solution<Megaminx>;
    /// A megaminx input's notation and number of colours.
    pub type Dialect = crate::notation::Dialect<Megaminx>;
    /// A megaminx solver with its tables open.
    pub type Solver = crate::Solver<Megaminx>;
}

/// The Rubik's cube.
pub mod cube {
    pub use crate::{
        formats::track::{track, track_task},
        puzzles::cube::Cube,
    };

    /// A cube position.
    pub type Position = crate::Position<Cube>;
    /// A turn of one cube face.
    pub type Move = crate::Move<Cube>;
    /// Cube face turns in the order to play them.
    pub type Solution = crate::Solution<Cube>;
    /// The order of the faces in a cube input's facelets.
    pub type Dialect = crate::notation::Dialect<Cube>;
    /// A cube solver with its tables open.
    pub type Solver = crate::Solver<Cube>;
}

/// The 2×4 magic board, answered exactly from a table of all 40,320 boards.
///
/// ```
/// use twistable::board::{Board, Solver};
///
/// let solution = Solver::default().solve(Board::START, "26841375".parse()?);
/// assert_eq!(solution.to_string(), "BCABCCB");
/// # Ok::<(), twistable::Error>(())
/// ```
pub mod board {
    pub use crate::{
        api::board::Solver,
        formats::judges::Format,
        puzzles::board::{Board, Operation, Solution},
    };
}

/// Any puzzle, from its definition: a `.tws` file, KPuzzle JSON, or one of a few names.
///
/// ```
/// use twistable::{Options, puzzle::{Definition, Solver}};
///
/// let definition = Definition::open("2x2x2")?;
/// let solver = Solver::open(Options::default(), &definition)?;
/// assert_eq!(solver.solve(&definition.position("R U F2")?)?.to_string(), "F2 U' R'");
/// # Ok::<(), twistable::Error>(())
/// ```
pub mod puzzle {
    pub use crate::api::puzzle::{
        Case, Definition, Finder, Goal, Orbit, Plan, Position, Query, Row, Rows, Rules, Scramble,
        Set, Solution, Solver,
    };
}

/// Scrambles for the WCA's events, by its regulation 4b3 and in the form of its official scrambler.
///
/// A competition may use only that official program. These are for timers and for practice.
///
/// ```
/// use twistable::{Options, event::Scrambler};
///
/// let scrambler = Scrambler::open(Options::default(), "skewb".parse()?)?;
/// let scramble = scrambler.scramble(7)?;
/// assert_eq!(scramble.turns(), 11);
/// assert!(scramble.svg().starts_with("<svg"));
/// # Ok::<(), twistable::Error>(())
/// ```
pub mod event {
    pub use crate::{
        api::event::{Event, Scramble, Scrambler},
        view::event::Scheme,
    };
}

/// Reading and writing moves and positions.
///
/// Positions, moves and solutions implement `FromStr` and `Display`, which is all that most callers
/// need. This module adds the refusal that they share, and the types for reading whole files.
pub mod notation {
    pub(crate) use crate::notation_layer::*;
    pub use crate::{
        api::{Dialect, Entries},
        notation_layer::{Entry, InputError, Line, Lines, MAX_LINE_BYTES, MAX_MOVES, MAX_NESTING},
    };
}

/// Tables that are built once, kept in files and used in place.
///
/// A solver builds, opens and repairs its own tables. This module is for hearing about that
/// ([`Progress`](table::Progress)) and for looking after the folder ([`Store`](table::Store)).
pub mod table {
    pub use crate::{
        api::Store,
        base::Size,
        store::{Event, Fault, Header, Progress, Shelf, Storage, TableError, TableFile},
    };
}

// These examples build full-size tables, so only `.ci/run` asks for them.
#[cfg(all(doctest, manual))]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, manual))]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../docs/find.md")]
struct Finding;

#[cfg(doctest)]
#[doc = include_str!("../docs/puzzles.md")]
struct Defining;

#[cfg(doctest)]
#[doc = include_str!("../docs/scrambles.md")]
struct Scrambling;
