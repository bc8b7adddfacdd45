//! What a caller chooses once, for a solver.

use std::path::PathBuf;

use crate::{
    base::{Cancel, memory},
    model::Metric,
    search::{Effort, SearchOptions},
    store::{Location, Progress, Settings, Shelf},
};

/// Every puzzle has tables that fit in this.
const LEAST_TABLE_SIZE: u64 = 32_000_000;

/// The choices that decide which tables a solver opens.
///
/// ```
/// use twistable::{Effort, Metric, Options};
///
/// let options = Options::default().effort(Effort::Fast).metric(Metric::Step);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) search: SearchOptions,
    pub(crate) store: Settings,
}

impl Options {
    /// How hard to search. The default is [`Effort::Normal`].
    #[must_use]
    pub fn effort(mut self, effort: Effort) -> Self {
        self.search.effort = effort;
        self
    }

    /// What to minimise. The default is [`Metric::Turn`].
    #[must_use]
    pub fn metric(mut self, metric: Metric) -> Self {
        self.search.metric = metric;
        self
    }

    /// Whether only optimal solutions will do, in turns or in steps. The effort then
    /// plays no part, and the default [`table_size`](Self::table_size) is 2 GB. A search that is
    /// stopped gives the best solution known, with its [`proof`](crate::Solution::proof) so far.
    #[must_use]
    pub fn optimal(mut self, optimal: bool) -> Self {
        self.search.is_optimal = optimal;
        self
    }

    /// The only faces that a solution may turn, such as `URFDL` or `R,U,F`, or single amounts of them, as
    /// in `U,D,R2,L2`. Two faces of the megaminx
    /// are solved optimally.
    #[must_use]
    pub fn faces(mut self, faces: impl Into<String>) -> Self {
        self.search.faces = Some(faces.into());
        self
    }

    /// The table folder. The default is `TWISTABLE_TABLES`, else the user's cache folder.
    #[must_use]
    pub fn tables(mut self, folder: impl Into<PathBuf>) -> Self {
        self.store.location = Location::Folder(folder.into());
        self
    }

    /// Keeps the tables in memory instead of a folder. Nothing is read or written, so they are built
    /// each time that a solver opens: this suits a small [`table_size`](Self::table_size).
    #[must_use]
    pub fn tables_in_memory(mut self) -> Self {
        self.store.location = Location::Memory;
        self
    }

    /// Keeps the tables in the caller's own storage instead of a folder.
    #[must_use]
    pub fn tables_on(mut self, shelf: Shelf) -> Self {
        self.store.location = Location::Shelf(shelf);
        self
    }

    /// The most bytes that the tables may take, on disk and in memory. The solver uses the largest
    /// tables that fit. Smaller ones are quicker to build and slower to search. The default is 1 GB.
    ///
    /// ```
    /// use twistable::{Options, cube::Solver};
    ///
    /// let solver = Solver::open(Options::default().table_size(32_000_000))?;
    /// assert!(solver.solve(&"R U F2 D".parse()?)?.turns() <= 4);
    /// assert!(Solver::open(Options::default().table_size(1000)).is_err());
    /// # Ok::<(), twistable::Error>(())
    /// ```
    #[must_use]
    pub fn table_size(mut self, bytes: u64) -> Self {
        self.search.table_size = Some(bytes);
        self
    }

    /// Halves the [`table_size`](Self::table_size), as it stands, until the tables would leave a third
    /// of the machine's free memory to the search. That suits a search for a [`time`](crate::Query::time).
    /// An effort's answer would then depend on the machine.
    #[must_use]
    pub fn tables_within_memory(self) -> Self {
        self.tables_within(memory::available().map_or(u64::MAX, |free| free / 3 * 2))
    }

    fn tables_within(mut self, room: u64) -> Self {
        while self.search.table_limit() > room.max(2 * LEAST_TABLE_SIZE) {
            self.search.table_size = Some(self.search.table_limit() / 2);
        }
        self
    }

    /// Who hears about tables being built, waited for or repaired.
    #[must_use]
    pub fn progress(mut self, progress: Progress) -> Self {
        self.store.progress = progress;
        self
    }

    /// Stops table building and every search of this solver.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.store.cancel = cancel;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_shrink_to_the_room_that_there_is_but_never_to_nothing() {
        let size = |options: Options, room| options.tables_within(room).search.table_size;
        let large = || Options::default().table_size(8_000_000_000);
        assert_eq!(size(Options::default(), 1_000_000_000), None);
        assert_eq!(size(Options::default(), 600_000_000), Some(500_000_000));
        assert_eq!(size(large(), 3_000_000_000), Some(2_000_000_000));
        assert_eq!(size(large(), 0), Some(62_500_000));
    }
}
