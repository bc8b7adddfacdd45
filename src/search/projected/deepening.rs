//! One phase's iterative deepening: from all its candidates at once, under one rising bound on the total
//! length.

use std::ops::ControlFlow;

use super::{
    descent::{Accept, Descent, Start, Tally},
    starts::{Candidate, Opened},
};
use crate::{
    search::{
        Task,
        driver::{Halt, Workers},
    },
    simd,
};

/// About how much work a job has, and how many jobs a round has.
const JOB_WORK: u64 = 150_000;
const ROUND_JOBS: usize = 128;
/// The most jobs that share one start.
const MOST_PARTS: usize = 512;
/// A bound is expected to take this many times the work of the one before, and this much for each start.
const GROWTH: u64 = 10;
const START_WORK: u64 = 300;
/// With no result, a phase goes on for this many times its work, and at least for some seconds.
const PATIENCE: u64 = 50;
const LEAST_PATIENCE: u64 = 2_000_000_000;

pub struct Deepening<'a, R> {
    pub opened: Opened<'a>,
    pub candidates: &'a [Candidate],
    pub accept: &'a Accept<'a, R>,
    /// It stops at this many results, or after this much work if it has one.
    pub results: usize,
    pub work: u64,
    /// No result may be longer than this.
    pub most: u8,
    pub task: &'a Task<'a, ()>,
}

impl<R: Send> Deepening<'_, R> {
    /// The shortest results come first. There are none only if all would be too long, or it has given up.
    pub fn run(&self) -> Result<Vec<R>, Halt> {
        let least =
            self.candidates.iter().map(|it| it.outcome.length.saturating_add(it.choices[0].0));
        let (mut tally, mut last_work) = (Tally { results: Vec::new(), work: 0 }, 0);
        for bound in least.min().unwrap_or(u8::MAX)..=self.most {
            let (starts, before) = (self.starts(bound), tally.work);
            let expected = (GROWTH * last_work).max(START_WORK * starts.len() as u64);
            if self.search(&starts, (expected / JOB_WORK) as usize + 1, &mut tally)? {
                break;
            }
            last_work = tally.work - before;
        }
        Ok(tally.results)
    }

    /// Those with the least left to spend come first, since their results take the least work.
    fn starts(&self, bound: u8) -> Vec<Start> {
        let mut starts = Vec::new();
        for (candidate, Candidate { outcome, choices, .. }) in (0..).zip(self.candidates) {
            let Some(cost) = bound.checked_sub(outcome.length) else { continue };
            let near = choices
                .iter()
                .take_while(|&&(least, _)| least <= self.opened.phase.limits[usize::from(cost)]);
            starts.extend(near.map(|&(least, choice)| (least, Start { candidate, choice, cost })));
        }
        starts.sort_by_key(|&(least, start)| (start.cost, least));
        starts.into_iter().map(|(_, start)| start).collect()
    }

    /// Searches some starts, in about so many jobs. Says whether the phase is over.
    fn search(&self, starts: &[Start], jobs: usize, tally: &mut Tally<R>) -> Result<bool, Halt> {
        let Self { opened, candidates, accept, task, .. } = *self;
        let parts = (jobs / starts.len().max(1)).clamp(1, MOST_PARTS);
        let chunks = starts.chunks(starts.len().div_ceil(jobs).clamp(1, u16::MAX.into()));
        let jobs = Vec::from_iter(chunks.flat_map(|it| (0..parts).map(move |part| (it, part))));
        for round in jobs.chunks(ROUND_JOBS) {
            let most_results = self.results - tally.results.len();
            let most_work = [!tally.results.is_empty(), true]
                .map(|has_result| self.most_work(has_result).saturating_sub(tally.work));
            let run = |&(starts, part): &(&[Start], usize), (): &mut ()| {
                let (part, stop) = ((part, parts), task.stop);
                stop.check()?;
                simd::dispatch(Descent {
                    opened,
                    candidates,
                    starts,
                    part,
                    accept,
                    most_results,
                    most_work,
                    stop,
                })
            };
            let join = |job: Result<Tally<R>, Halt>, (): &()| {
                let Tally { results, work } = match job {
                    Ok(found) => found,
                    Err(halt) => return ControlFlow::Break(Err(halt)),
                };
                tally.results.extend(results.into_iter().take(self.results - tally.results.len()));
                tally.work += work;
                if tally.results.len() == self.results
                    || tally.work >= self.most_work(!tally.results.is_empty())
                {
                    return ControlFlow::Break(Ok(true));
                }
                ControlFlow::Continue(())
            };
            if let Some(end) =
                Workers::default().round(round.iter(), task.parallel, run, join).break_value()
            {
                return end;
            }
        }
        Ok(false)
    }

    fn most_work(&self, has_result: bool) -> u64 {
        if has_result { self.work } else { self.work.saturating_mul(PATIENCE).max(LEAST_PATIENCE) }
    }
}
