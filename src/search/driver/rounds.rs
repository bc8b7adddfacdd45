//! Parallel work whose outcome does not depend on the number of threads.
//!
//! A search cuts its work into jobs, and takes them a *round* at a time. Every job of a round starts
//! from what was known when the round began, and their results are joined in order. One thread does
//! just the same, only that it need not start the jobs whose results would be thrown away.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Mutex, PoisonError},
};

use rayon::prelude::*;

/// The memory that jobs work in, kept from round to round because fresh pages are slow to touch.
#[derive(Default)]
pub struct Workers<W>(Vec<W>);

impl<W: Default + Send> Workers<W> {
    /// Does each job by `work`, and gives its result and its memory to `join`, until that breaks.
    pub fn round<J: Send, R: Send, B: Send>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = J>,
        parallel: bool,
        work: impl Fn(J, &mut W) -> R + Sync,
        mut join: impl FnMut(R, &W) -> ControlFlow<B> + Send,
    ) -> ControlFlow<B> {
        let at_once = if parallel { jobs.len().max(1) } else { 1 };
        self.0.resize_with(self.0.len().max(at_once), W::default);
        if at_once == 1 {
            let worker = &mut self.0[0];
            return jobs.into_iter().try_for_each(|job| join(work(job, worker), worker));
        }
        // Threads take the jobs in order, and each joins what it can while the others work on.
        let joining = Mutex::new((BTreeMap::new(), 0, ControlFlow::Continue(()), join));
        let pairs = Vec::from_iter(jobs).into_iter().zip(&mut self.0).enumerate();
        pairs.par_bridge().try_for_each(|(index, (job, worker))| {
            let result = work(job, worker);
            let mut joining = joining.lock().unwrap_or_else(PoisonError::into_inner);
            let (finished, next, flow, join) = &mut *joining;
            finished.insert(index, (result, worker));
            while flow.is_continue()
                && let Some((result, worker)) = finished.remove(next)
            {
                (*flow, *next) = (join(result, worker), *next + 1);
            }
            flow.is_continue().then_some(())
        });
        let (_, _, flow, _) = joining.into_inner().unwrap_or_else(PoisonError::into_inner);
        flow
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_joined_in_order_up_to_the_break_with_or_without_threads() {
        for parallel in [false, true] {
            let mut joined = Vec::new();
            let work = |job: u32, square: &mut u32| {
                *square = job * job;
                job
            };
            let outcome = Workers::default().round(0..100, parallel, work, |job, &square| {
                joined.push(square);
                if job == 4 { ControlFlow::Break("enough") } else { ControlFlow::Continue(()) }
            });
            assert_eq!((outcome, joined), (ControlFlow::Break("enough"), vec![0, 1, 4, 9, 16]));
        }
    }
}
