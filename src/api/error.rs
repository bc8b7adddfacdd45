//! Everything that can go wrong, as one type.

use std::{io, path::PathBuf, str::FromStr};

use crate::{
    base::Size,
    model::Metric,
    notation::{InputError, ReadError},
    puzzles::megaminx::text::Notation,
    search::{
        Effort, Unsolved, Unsuitable, driver::Halt, exhaustive::Interrupted, general::PlanError,
    },
    store::{StoreError, TableError},
};

/// The result of any call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. Its `Display` is a message for the user, with the place, cause and remedy.
///
/// ```
/// use twistable::{Effort, Error, Options, Query, Unsolved, cube::Solver};
///
/// let solver = Solver::open(Options::default().effort(Effort::Instant))?;
/// let outcome = solver.solve_with(&"R U F".parse()?, &Query::default().max_length(2));
/// assert!(matches!(outcome, Err(Error::Unsolved(Unsolved::Impossible(_)))));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that is not a position, or a position that no real puzzle can reach.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A legal position with no answer inside the limits that were set.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// Options that the puzzle does not have, or that contradict each other.
    #[error("{0}")]
    Options(String),
    /// A table could not be built, stored or opened.
    #[error(transparent)]
    Table(#[from] TableError),
    /// A file could not be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The caller cancelled the work before it had any result.
    #[error("cancelled")]
    Cancelled,
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Input(error) => Self::Input(error),
            ReadError::File { path, source } => Self::File { path, source },
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Table(error) => Self::Table(error),
            StoreError::File { path, source } => Self::File { path, source },
            StoreError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<Interrupted> for Error {
    fn from(interruption: Interrupted) -> Self {
        match interruption {
            Interrupted::Store(error) => error.into(),
            // Its tables were checked as they were opened.
            Interrupted::Halt(Halt::Damaged) => TableError::Unrepairable.into(),
            Interrupted::Halt(_) => Self::Cancelled,
        }
    }
}

impl From<PlanError> for Error {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Unsuitable(error) => error.into(),
            PlanError::Store(error) => error.into(),
        }
    }
}

impl From<Unsuitable> for Error {
    fn from(Unsuitable(message): Unsuitable) -> Self {
        Self::Options(message)
    }
}

/// The values of options are defined below this error, so they get their `FromStr` here.
macro_rules! parsed_by {
    ($($kind:ident::$read:ident),+) => {$(
        impl FromStr for $kind {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                Self::$read(text).map_err(Error::Options)
            }
        }
    )+};
}

parsed_by!(Effort::named, Metric::named, Notation::named, Size::read);
