//! One phase's iterative deepening: from all candidates at once, under one rising bound on the total
//! length.

use std::ops::ControlFlow;

use super::{
    job::{Job, Progress, Round},
    phase::{Candidate, Phase},
};
use crate::{
    base::Seen,
    search::driver::{Clock, Halt, Stop, Workers},
};

/// The jobs of a round, and the least and the most work of each. A phase with little work to do takes
/// the least, so as not to overshoot, and is over before threads could help.
const JOBS: usize = 32;
const LEAST_JOB_WORK: u64 = 4_000;
const MOST_JOB_WORK: u64 = 100_000;

/// When a phase has done enough.
pub struct Quota {
    pub results: usize,
    /// With this much work done, any result is enough.
    pub work: u64,
    /// With this much, it gives up.
    pub most_work: u64,
    /// No result may be longer.
    pub length: u32,
}

/// Adds the shortest results from some candidates, which are sorted by length. Returns the least
/// total length that it has not searched to the end.
pub fn deepen(
    phase: &Phase,
    candidates: &[Candidate],
    quota: &Quota,
    (stop, parallel): (Stop<'_>, bool),
    results: &mut Vec<Candidate>,
) -> (u32, Result<(), Halt>) {
    let spots = Vec::from_iter(candidates.iter().map(|each| each.position.inverse()));
    let job_work = (quota.work / (4 * JOBS as u64)).clamp(LEAST_JOB_WORK, MOST_JOB_WORK);
    let (clock, parallel) = (Clock::new(stop, job_work), parallel && job_work > LEAST_JOB_WORK);
    let mut harvest = Harvest { quota, results, seen: Seen::default(), work: 0 };
    for length in candidates[0].length..=quota.length {
        let mut starts = phase.starts(candidates, length, quota.work);
        let mut jobs: [Job; JOBS] = Default::default();
        loop {
            jobs.iter_mut().filter(|job| job.is_idle()).for_each(|job| job.take_from(&mut starts));
            let busy = Vec::from_iter(jobs.iter_mut().filter(|job| !job.is_idle()));
            if busy.is_empty() {
                break;
            }
            let wanted = quota.results - harvest.results.len();
            let round = Round { phase, candidates, spots: &spots, length, wanted, clock };
            let advance = |job: &mut Job, (): &mut ()| job.advance(&round);
            let join = |progress, (): &()| harvest.join(progress, phase.leg.is_last);
            let ending = Workers::default().round(busy.into_iter(), parallel, advance, join);
            if let Some(outcome) = ending.break_value().or(stop.check().err().map(Err)) {
                return (length, outcome);
            }
        }
    }
    (quota.length.saturating_add(1), Ok(()))
}

/// What a phase's jobs have found so far, and for how much work.
struct Harvest<'a> {
    quota: &'a Quota,
    results: &'a mut Vec<Candidate>,
    /// The keys of the results' looks.
    seen: Seen,
    work: u64,
}

impl Harvest<'_> {
    /// Breaks once the phase is over. The results of the last phase all look alike, and all count.
    fn join(&mut self, progress: Progress, is_last: bool) -> ControlFlow<Result<(), Halt>> {
        let Self { quota, results, seen, work } = self;
        let new = progress.results.into_iter().filter(|&(key, _)| is_last || seen.insert(key));
        let room = quota.results - results.len();
        results.extend(new.map(|(_, result)| result).take(room));
        *work += progress.work;
        if results.len() == quota.results || (!results.is_empty() && *work >= quota.work) {
            ControlFlow::Break(Ok(()))
        } else if progress.outcome.is_err() {
            ControlFlow::Break(progress.outcome)
        } else if *work >= quota.most_work {
            ControlFlow::Break(Err(Halt::OutOfWork))
        } else {
            ControlFlow::Continue(())
        }
    }
}
