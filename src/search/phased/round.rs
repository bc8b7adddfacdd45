//! Does one round of a phase's jobs, and gathers their results.

use std::ops::ControlFlow;

use super::{
    budget::{CHUNK_PER_ROUND, Leg},
    candidates::Candidates,
    probe::{Job, Probe, Scratch},
    quota::Quota,
};
use crate::{
    model::Form,
    search::{
        Task,
        driver::{Halt, Workers},
    },
};

/// What one phase's rounds share.
pub struct Rounds<'a, F: Form> {
    pub leg: &'a Leg<'a, F>,
    pub task: &'a Task<'a, ()>,
    /// The most jobs in a round.
    pub jobs: usize,
    /// The work after which a job pauses.
    pub most_work: u64,
    pub quota: Quota,
    /// The work of all rounds so far.
    pub work: u64,
}

impl<F: Form> Rounds<'_, F> {
    /// Adds to `results` what the quota still wants. Returns what is left of the jobs that paused.
    pub fn run<'s>(
        &mut self,
        jobs: Vec<Job<'s, F>>,
        workers: &mut Workers<Scratch<F>>,
        results: &mut Candidates<F>,
    ) -> Result<Vec<Job<'s, F>>, Halt> {
        let Self { leg, task, most_work, ref mut quota, ref mut work, .. } = *self;
        let (stop, at_start) = (task.stop, quota.clone());
        let most_results = leg.chunk / CHUNK_PER_ROUND / jobs.len();
        let mut left = Vec::new();
        let probe = |job, scratch: &mut Scratch<F>| {
            stop.check()?;
            let quota = at_start.clone();
            let rest =
                leg.prober.probe(Probe { job, quota, most_results, most_work, stop, scratch })?;
            if let Some(next) = leg.next {
                scratch.found.estimate(next, leg.least_estimate, &mut scratch.dropped);
            }
            Ok(rest)
        };
        let gather = |outcome: Result<Option<Job<'s, F>>, Halt>, scratch: &Scratch<F>| {
            match outcome {
                Ok(rest) => left.extend(rest),
                Err(halt) => return ControlFlow::Break(Some(halt)),
            }
            *work += scratch.work;
            take_wanted(scratch, quota, results);
            if quota.is_closed() { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
        };
        let halt =
            workers.round(jobs.into_iter(), task.parallel, probe, gather).break_value().flatten();
        if !leg.keeps_partners {
            results.partners.clear();
        }
        if left.len() <= self.jobs / 2 {
            left = left.into_iter().flat_map(Job::halves).collect();
        }
        halt.map_or(Ok(left), Err)
    }
}

/// Copying runs of results at once is much quicker, and most runs are a whole job's.
fn take_wanted<F: Form>(
    Scratch { found, dropped, .. }: &Scratch<F>,
    quota: &mut Quota,
    results: &mut Candidates<F>,
) {
    let mut run = 0;
    for (index, &length) in found.lengths.iter().enumerate() {
        if length < quota.bound() {
            quota.record(length);
        } else {
            results.extend_from(found, run..index);
            run = index + 1;
        }
    }
    results.extend_from(found, run..found.lengths.len());
    for &length in dropped {
        if length < quota.bound() {
            quota.record(length);
            results.dropped += 1;
        }
    }
}
