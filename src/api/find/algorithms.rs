//! One case's algorithms, as an iterator.

use std::{fmt, iter::FusedIterator, sync::Arc, vec};

use super::{Algorithm, Limits, question::Question, repertoire::Repertoire};
use crate::{
    api::{Error, Result},
    search::{
        Unsolved,
        driver::Halt,
        exhaustive::{Interrupted, StepSearch},
    },
};

/// The algorithms of one case, cheapest first. Unless they are ranked, its memory stays the same
/// however many there are.
///
/// An error is its last item: a cancellation, a failure of the tables, or the reason why it has found
/// no algorithm within the limits. So it is never empty.
pub struct Algorithms {
    /// `None` once it is over.
    search: Option<StepSearch>,
    question: Arc<Question>,
    repertoire: Arc<Repertoire>,
    limits: Limits,
    ready: vec::IntoIter<Algorithm>,
    /// What follows those.
    error: Option<Error>,
    given: usize,
    is_cut_short: bool,
}

impl Algorithms {
    pub(super) fn new(
        search: StepSearch,
        question: Arc<Question>,
        repertoire: Arc<Repertoire>,
        limits: &Limits,
    ) -> Self {
        let (search, limits, ready) = (Some(search), limits.clone(), vec::IntoIter::default());
        Self {
            search,
            question,
            repertoire,
            limits,
            ready,
            error: None,
            given: 0,
            is_cut_short: false,
        }
    }

    /// Whether the [time](Limits::time) ran out, so that some algorithms may be missing.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The next few: if they are ranked, the best of the next cost, or of all. None at the end.
    fn more(&mut self, mut search: StepSearch) -> Vec<Algorithm> {
        let (mut found, wanted) = (Vec::new(), self.limits.count - self.given);
        let (is_ranked, by_ease) = (self.limits.is_ranked, self.limits.is_by_ease());
        loop {
            let batch = match search.more() {
                Ok(Some(batch)) => batch,
                end => {
                    self.end(end.err(), &search, self.given == 0 && found.is_empty());
                    break;
                }
            };
            found.extend(batch.iter().map(|it| self.question.algorithm(it, &self.repertoire)));
            if is_ranked && found.len() / 2 > wanted {
                Algorithm::rank(&mut found, by_ease, wanted);
            }
            if !found.is_empty() && !by_ease && (!is_ranked || batch.is_empty()) {
                self.search = Some(search);
                break;
            }
        }
        if is_ranked {
            Algorithm::rank(&mut found, by_ease, wanted);
        }
        found
    }

    fn end(&mut self, interruption: Option<Interrupted>, search: &StepSearch, has_none: bool) {
        self.is_cut_short = matches!(interruption, Some(Interrupted::Halt(Halt::OutOfTime)));
        let why = match interruption {
            Some(interruption) if !self.is_cut_short => {
                return self.error = Some(interruption.into());
            }
            _ if !has_none => return,
            Some(_) => Unsolved::GaveUp("the time ran out before any algorithm was found".into()),
            None if search.is_out_of_range() => Repertoire::out_of_range(),
            None if self.question.is_exhaustive() => {
                self.repertoire.none_within(self.limits.most())
            }
            None => self.repertoire.none_in_steps(self.limits.most()),
        };
        self.error = Some(why.into());
    }
}

impl Iterator for Algorithms {
    type Item = Result<Algorithm>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.as_slice().is_empty()
            && self.given < self.limits.count
            && let Some(search) = self.search.take()
        {
            self.ready = self.more(search).into_iter();
        }
        match self.ready.next().filter(|_| self.given < self.limits.count) {
            Some(algorithm) => {
                self.given += 1;
                Some(Ok(algorithm))
            }
            None => self.error.take().map(Err),
        }
    }
}

impl FusedIterator for Algorithms {}

impl fmt::Debug for Algorithms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Algorithms").field("given", &self.given).finish_non_exhaustive()
    }
}
