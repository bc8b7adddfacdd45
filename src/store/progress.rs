//! How a caller hears that tables are being built.

use std::{
    fmt,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use super::Fault;
use crate::base::{Cancel, Cancelled, Size};

/// Something that the store is doing. Opening complete tables causes no event, if they fit in memory.
///
/// It prints as a note for the user.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Another process or thread is building tables, and this one waits for it.
    #[non_exhaustive]
    Waiting {
        /// The table folder.
        folder: &'a Path,
    },
    /// A file cannot be used, and will be built again.
    #[non_exhaustive]
    Repairing {
        /// The file.
        path: &'a Path,
        /// What is wrong with it.
        fault: &'a Fault,
    },
    /// A repair has removed a file that only the search that needs it can build again.
    #[non_exhaustive]
    Removed {
        /// The file.
        path: &'a Path,
        /// What was wrong with it.
        fault: &'a Fault,
    },
    /// Building is about to start.
    #[non_exhaustive]
    Starting {
        /// The table folder, or the word `memory` for tables that have none.
        folder: &'a Path,
        /// How many tables will be built.
        tables: usize,
        /// Their size in all.
        bytes: u64,
        /// About how long that will take, where it is known to be more than a moment.
        expected: Option<Duration>,
    },
    /// Building has advanced.
    #[non_exhaustive]
    Building {
        /// The table in hand.
        name: &'a str,
        /// How much of all that `Starting` announced is done, from 0 to 1.
        fraction: f64,
    },
    /// The waiting or building is over, whether or not it went well.
    Finished,
    /// Complete tables are opened although they do not fit in memory, so searches may be slow.
    #[non_exhaustive]
    ShortOfMemory {
        /// The tables' size.
        needed: u64,
        /// The bytes to be had.
        available: u64,
    },
}

impl fmt::Display for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Waiting { folder } => {
                write!(
                    f,
                    "waiting for another process that is building tables in {}",
                    folder.display()
                )
            }
            Self::Repairing { path, fault } => write!(f, "rebuilding {}: {fault}", path.display()),
            Self::Removed { path, fault } => write!(
                f,
                "removed {}: {fault}. The next search that needs it builds it again",
                path.display()
            ),
            Self::Starting { folder, tables, bytes, expected } => {
                let plural = if tables == 1 { "" } else { "s" };
                write!(
                    f,
                    "building {tables} table{plural} ({}) in {}",
                    Size(bytes),
                    folder.display()
                )?;
                match expected.map(|time| time.as_secs()) {
                    Some(seconds @ ..100) => write!(f, ", which takes about {seconds} s"),
                    Some(seconds) => {
                        write!(f, ", which takes about {} minutes", seconds.div_ceil(60))
                    }
                    None => Ok(()),
                }
            }
            Self::Building { name, fraction } => {
                write!(f, "building {name}: {:.0}% of all is done", 100.0 * fraction)
            }
            Self::Finished => write!(f, "the work on the tables is over"),
            Self::ShortOfMemory { needed, available } => write!(
                f,
                "the tables take {}, but only {} of memory is available, so searches may be slow: free some, or choose a smaller --table-size",
                Size(needed),
                Size(available)
            ),
        }
    }
}

type Listener = dyn Fn(Event<'_>) + Send + Sync;

/// A callback that hears about table building. The default ignores it.
///
/// ```
/// use twistable::{Options, table::{Event, Progress}};
///
/// let options = Options::default().progress(Progress::new(|event| {
///     if let Event::Building { name, fraction, .. } = event {
///         eprintln!("{name}: {:.0}%", 100.0 * fraction);
///     }
/// }));
/// ```
#[derive(Clone, Default)]
pub struct Progress(Option<Arc<Listener>>);

impl Progress {
    /// Calls `listener` with each event, from any thread.
    pub fn new(listener: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    pub(super) fn tell(&self, event: Event<'_>) {
        if let Some(listener) = &self.0 {
            listener(event);
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Progress").finish_non_exhaustive()
    }
}

/// The least advance of one table that is worth an event.
const GRAIN: f64 = 1.0 / 512.0;

/// Carries a build's progress out, and cancellation in.
#[derive(Default)]
pub struct Meter {
    pub(super) name: String,
    /// The fraction of the whole job that came before this table.
    pub(super) start: f64,
    /// This table's fraction of the whole job.
    pub(super) share: f64,
    pub(super) progress: Progress,
    pub(super) cancel: Cancel,
    pub(super) done: Mutex<f64>,
}

impl Meter {
    /// Adds to the fraction done, which should end at 1. Call it, from any thread, many times a
    /// second: it fails when the build should stop.
    pub fn advance(&self, fraction: f64) -> Result<(), Cancelled> {
        if self.cancel.is_requested() {
            return Err(Cancelled);
        }
        // The lock is held while telling, so that the fractions heard never fall.
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        let before = *done;
        *done = (before + fraction).min(1.0);
        if (*done / GRAIN).floor() > (before / GRAIN).floor() {
            let fraction = (self.start + self.share * *done).min(1.0);
            self.progress.tell(Event::Building { name: &self.name, fraction });
        }
        Ok(())
    }
}
