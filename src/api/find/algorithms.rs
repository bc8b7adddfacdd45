//! One case's algorithms, as an iterator.

use std::{fmt, iter::FusedIterator, sync::Arc, vec};

use super::{Algorithm, Limits, repertoire::Repertoire};
use crate::{api::Result, search::exhaustive::Deepening};

/// The algorithms of one case, cheapest first. Unless they are ranked, its memory stays the same
/// however many there are.
///
/// An error is its last item: a cancellation, a failure of the tables, or the proof that there is
/// no algorithm within the limits. So it is never empty.
pub struct Algorithms {
    /// `None` once it is over.
    search: Option<Deepening>,
    repertoire: Arc<Repertoire>,
    limits: Limits,
    ready: vec::IntoIter<Algorithm>,
    given: usize,
}

impl Algorithms {
    pub(super) fn new(search: Deepening, repertoire: Arc<Repertoire>, limits: &Limits) -> Self {
        let (limits, ready) = (limits.clone(), vec::IntoIter::default());
        Self { search: Some(search), repertoire, limits, ready, given: 0 }
    }

    /// The next few, or if they are ranked, the best of the next cost. `None` at the end.
    fn more(&self, search: &mut Deepening) -> Result<Option<Vec<Algorithm>>> {
        let (mut found, wanted) = (Vec::new(), self.limits.count - self.given);
        while let Some(batch) = search.more()? {
            let ends_a_cost = batch.is_empty();
            found.extend(batch.iter().map(|route| self.repertoire.algorithm(route)));
            if self.limits.is_ranked && (ends_a_cost || found.len() / 2 > wanted) {
                Algorithm::rank(&mut found, wanted);
            }
            if !found.is_empty() && (!self.limits.is_ranked || ends_a_cost) {
                return Ok(Some(found));
            }
        }
        match self.given {
            0 if search.is_out_of_range() => Err(Repertoire::out_of_range().into()),
            0 => Err(self.repertoire.none_within(self.limits.most()).into()),
            _ => Ok(None),
        }
    }
}

impl Iterator for Algorithms {
    type Item = Result<Algorithm>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.given == self.limits.count {
            return None;
        }
        if self.ready.as_slice().is_empty() {
            let mut search = self.search.take()?;
            match self.more(&mut search).transpose()? {
                Ok(found) => (self.search, self.ready) = (Some(search), found.into_iter()),
                Err(error) => return Some(Err(error)),
            }
        }
        self.given += 1;
        self.ready.next().map(Ok)
    }
}

impl FusedIterator for Algorithms {}

impl fmt::Debug for Algorithms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Algorithms").field("given", &self.given).finish_non_exhaustive()
    }
}
