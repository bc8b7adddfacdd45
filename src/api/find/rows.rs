//! A set's cases with their algorithms, as an iterator.

use std::{fmt, iter::FusedIterator, mem, sync::Arc};

use super::{Algorithm, Case, Limits, Set, repertoire::Repertoire};
use crate::{
    api::{Error, Family, Result},
    search::{
        Unsolved,
        driver::Halt,
        exhaustive::{Interrupted, SetSearch},
    },
};

/// One case, and what was found for it.
#[derive(Clone, Debug)]
pub struct Row<P: Family> {
    /// The case.
    pub case: Case<P>,
    /// At least one algorithm, the best first; or why there is none.
    pub algorithms: Result<Vec<Algorithm>, Unsolved>,
}

impl<P: Family> Set<P> {
    /// Puts rows in the order of its cases, as for a sheet.
    pub fn sort(&self, rows: &mut [Row<P>]) {
        rows.sort_by_cached_key(|row| self.index_of(&row.case.position));
    }
}

/// A row for each case of a set, as soon as it is complete. So those with short algorithms come first.
///
/// If the search is cancelled or its time runs out, the cases that have some algorithms by then come next,
/// and the error last.
pub struct Rows<P: Family> {
    pub(super) search: SetSearch,
    repertoire: Arc<Repertoire>,
    limits: Limits,
    cases: Vec<Case<P>>,
    found: Vec<Vec<Algorithm>>,
    /// The cases yet to be given, from the last to the first.
    waiting: Vec<usize>,
    error: Option<Error>,
}

impl<P: Family> Rows<P> {
    pub(super) fn new(
        search: SetSearch,
        cases: Vec<Case<P>>,
        repertoire: Arc<Repertoire>,
        limits: &Limits,
    ) -> Self {
        let (found, waiting) = (vec![Vec::new(); cases.len()], (0..cases.len()).rev().collect());
        let limits = limits.clone();
        Self { search, repertoire, limits, cases, found, waiting, error: None }
    }

    fn deepen(&mut self) {
        let Self { search, repertoire, found, waiting, .. } = self;
        let (wanted, by_ease) = (self.limits.count, self.limits.is_by_ease());
        let outcome = search.deepen(|case, route| {
            found[case].push(repertoire.algorithm(&route));
            if found[case].len() / 2 > wanted {
                Algorithm::rank(&mut found[case], by_ease, wanted);
            }
        });
        if let Err(interruption) = outcome {
            self.error = Some(match interruption {
                Interrupted::Halt(Halt::OutOfTime) => {
                    Unsolved::GaveUp("the time ran out before every case was finished".into())
                        .into()
                }
                other => other.into(),
            });
            waiting.retain(|&case| !found[case].is_empty());
        }
        for &case in waiting.iter() {
            if self.error.is_some() || (found[case].len() >= wanted && !by_ease) {
                search.close(case);
            }
        }
    }

    fn row(&mut self, case: usize) -> Row<P> {
        let mut found = mem::take(&mut self.found[case]);
        Algorithm::rank(&mut found, self.limits.is_by_ease(), self.limits.count);
        let algorithms = if !found.is_empty() {
            Ok(found)
        } else if self.search.is_solvable(case) {
            Err(self.repertoire.none_within(self.limits.most()))
        } else {
            Err(self.repertoire.out_of_reach())
        };
        Row { case: self.cases[case].clone(), algorithms }
    }
}

impl<P: Family> Iterator for Rows<P> {
    type Item = Result<Row<P>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.waiting.is_empty() {
            match self.waiting.iter().rposition(|&case| !self.search.is_open(case)) {
                Some(at) => {
                    let case = self.waiting.remove(at);
                    return Some(Ok(self.row(case)));
                }
                None => self.deepen(),
            }
        }
        self.error.take().map(Err)
    }
}

impl<P: Family> FusedIterator for Rows<P> {}

impl<P: Family> fmt::Debug for Rows<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows").field("waiting", &self.waiting.len()).finish_non_exhaustive()
    }
}
