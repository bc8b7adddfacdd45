//! What a caller can choose: [`Options`] once for a solver, a [`Query`] for each position.

use std::{fmt, path::PathBuf, str::FromStr, sync::Arc, time::Duration};

use crate::{Error, Position, Puzzle, table::Progress};

/// A budget of work, not of seconds: the same effort gives the same answer on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// The longest answers, with no wait for tables.
    Instant,
    /// A search of under a millisecond.
    Fast,
    /// A search of milliseconds.
    #[default]
    Normal,
    /// A search of about a second.
    Best,
}

/// What counts as one move when solutions are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Any rotation of one face.
    #[default]
    Turn,
    /// 72° on the megaminx, 90° on the cube.
    Step,
}

/// Gives an enum of plain words its list of values, and their parsing and printing.
macro_rules! words {
    ($kind:ident, $what:literal, $($value:ident = $word:literal),+) => {
        impl $kind {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            /// The word that the command line uses.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $kind {
            type Err = Error;

            fn from_str(word: &str) -> Result<Self, Error> {
                let known = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(word));
                known.copied().ok_or_else(|| {
                    let choices = [$($word),+].join(", ");
                    Error::Options(format!("`{word}` is not {}: choose from {choices}", $what))
                })
            }
        }
    };
}

words!(Effort, "an effort", Instant = "instant", Fast = "fast", Normal = "normal", Best = "best");
words!(Metric, "a metric", Turn = "turn", Step = "step");

/// A callback that long work polls, from any thread, and stops when it returns `true`.
#[derive(Clone, Default)]
pub struct Cancel(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Cancel {
    /// Cancels once `requested` returns `true`. It is called often, so keep it cheap.
    pub fn when(requested: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(requested)))
    }

    /// Whether the work should stop.
    pub fn is_requested(&self) -> bool {
        self.0.as_ref().is_some_and(|requested| requested())
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel").finish_non_exhaustive()
    }
}

/// The choices that decide which tables a solver opens.
///
/// ```
/// use twistable::{Effort, Metric, Options};
///
/// let options = Options::default().effort(Effort::Fast).metric(Metric::Step);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) effort: Effort,
    pub(crate) metric: Metric,
    pub(crate) faces: Option<String>,
    pub(crate) tables: Option<PathBuf>,
    pub(crate) progress: Progress,
    pub(crate) cancel: Cancel,
}

impl Options {
    /// How hard to search. The default is [`Effort::Normal`].
    #[must_use]
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// What to minimise. The default is [`Metric::Turn`].
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The only faces that a cube's solution may turn, such as `URFDL`.
    #[must_use]
    pub fn faces(self, faces: impl Into<String>) -> Self {
        Self { faces: Some(faces.into()), ..self }
    }

    /// The table folder. The default is `TWISTABLE_TABLES`, else the user's cache folder.
    #[must_use]
    pub fn tables(self, folder: impl Into<PathBuf>) -> Self {
        Self { tables: Some(folder.into()), ..self }
    }

    /// Who hears about tables being built, waited for or repaired.
    #[must_use]
    pub fn progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// Stops table building and every search of this solver.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}

/// The choices that may differ from one position to the next.
///
/// ```
/// use std::time::Duration;
/// use twistable::{Query, megaminx::Megaminx};
///
/// let query = Query::<Megaminx>::default().solutions(3).time(Duration::from_secs(2));
/// ```
#[derive(Clone, Debug)]
pub struct Query<P: Puzzle> {
    pub(crate) target: Option<Position<P>>,
    pub(crate) solutions: usize,
    pub(crate) max_length: Option<u32>,
    pub(crate) time: Option<Duration>,
    pub(crate) parallel: bool,
    pub(crate) cancel: Cancel,
}

impl<P: Puzzle> Default for Query<P> {
    fn default() -> Self {
        Self {
            target: None,
            solutions: 1,
            max_length: None,
            time: None,
            parallel: true,
            cancel: Cancel::default(),
        }
    }
}

impl<P: Puzzle> Query<P> {
    /// Solves to this pattern instead of the solved puzzle.
    #[must_use]
    pub fn to(self, target: Position<P>) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Asks for up to `count` distinct solutions, shortest first: at least 1, and at most 65,535.
    #[must_use]
    pub fn solutions(self, count: usize) -> Self {
        Self { solutions: count.clamp(1, u16::MAX.into()), ..self }
    }

    /// Accepts no solution longer than this, in the solver's metric.
    #[must_use]
    pub fn max_length(self, length: u32) -> Self {
        Self { max_length: Some(length), ..self }
    }

    /// Keeps improving for this long, instead of spending the effort's fixed budget.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Whether a long search may spread over the current rayon pool, as it does by default.
    /// Turn it off when other positions keep the cores busy. An effort's answer stays the same.
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Stops this search, which then returns the best that it has found, if anything.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}
