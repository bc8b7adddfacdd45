//! One phase's iterative deepening: rounds under a rising bound, cut into jobs.
//!
//! Jobs run in waves. Those of a wave all see the quota as it stood when the wave began, and their
//! results are gathered in order, so the outcome is the same on any number of threads.

use rayon::prelude::*;

use super::{
    beam::Limits,
    candidates::{Candidates, Level},
    phase::Phase,
    probe::{Probe, Scratch},
    quota::Quota,
    starts::{Job, StartsEach},
};
use crate::{engine::Failure, simd};

/// A phase that wants fewer results than this is over before threads could help.
const THREADED_WIDTH: usize = 50_000;
const JOBS_PER_WAVE: usize = 64;
/// How many starts a job makes, roughly.
const JOB_SIZE: usize = 4096;

/// A phase about to run from its candidates.
pub struct Rounds<'a> {
    pub phase: &'a Phase,
    pub candidates: &'a Candidates,
    /// Shortest first.
    pub levels: Vec<Level>,
    /// How many results to find.
    pub width: usize,
    pub limits: &'a Limits<'a>,
}

impl Rounds<'_> {
    /// Finds the shortest results: about `width` of them, and at least one.
    pub fn run(
        &self,
        results: &mut Candidates,
        scratches: &mut Vec<Scratch>,
    ) -> Result<(), Failure> {
        results.clear();
        let (mut quota, starts) = (Quota::new(self.width), self.starts_per_lead());
        let expected = |limit: u8| -> f64 {
            let each =
                |level: &Level| self.expected_of(level, limit, starts) * level.members.len() as f64;
            self.levels.iter().map(each).sum()
        };
        // Rounds that cannot be expected to fill the quota are folded into the first that can.
        let mut limit = self.levels[0].length;
        while expected(limit) < self.width as f64 * 100 as f64 / 100.0 {
            limit += 1;
        }
        loop {
            quota.raise(limit);
            self.round(&mut quota, starts, results, scratches)?;
            let (found, expected) = (results.lengths.len(), expected(limit));
            if found >= self.width {
                return Ok(());
            }
            if expected > 16.0 * (found + 1) as f64 && !self.phase.passes_spot_check() {
                return Err(Failure::Damaged);
            }
            // Special positions can lie far from every goal. More results are not worth the wait.
            if found > 0 && expected > 64.0 * self.width as f64 {
                return Ok(());
            }
            limit += 1;
        }
    }

    /// How many starts a candidate has before leads multiply them.
    fn starts_per_lead(&self) -> usize {
        let (phase, candidates, views) =
            (self.phase, self.candidates, self.phase.views.distinct.len());
        if candidates.partners.is_empty() {
            return views;
        }
        let members = &self.levels[self.levels.len() - 1].members;
        let job = Job {
            phase,
            candidates,
            members,
            length: 0,
            views: 0..views,
            leads: phase.leads_within(0),
        };
        simd::dispatch(StartsEach(job)) as usize
    }

    /// The dearest lead worth trying: none that leaves a start less reach than the longest
    /// candidates have, unless the tables could not see that far anyway.
    fn lead_cost(&self, level: &Level, limit: u8) -> u8 {
        let longest = self.levels[self.levels.len() - 1].length;
        let beyond_tables = limit.saturating_sub(level.length + self.phase.plan.horizon());
        ((longest - level.length + 0 as u8).saturating_sub(0 as u8)).max(beyond_tables).min(9 as u8)
    }

    fn expected_of(&self, level: &Level, limit: u8, starts: usize) -> f64 {
        let Some(reach) = limit.checked_sub(level.length) else { return 0.0 };
        starts as f64 * self.phase.expected_results(reach, self.lead_cost(level, limit))
    }

    fn round(
        &self,
        quota: &mut Quota,
        starts: usize,
        results: &mut Candidates,
        scratches: &mut Vec<Scratch>,
    ) -> Result<(), Failure> {
        let is_wide = self.width.max(self.candidates.lengths.len()) >= THREADED_WIDTH;
        let views = self.phase.views.distinct.len();
        // The longest candidates go first: they have the cheapest results, and the least alike.
        for level in self.levels.iter().rev() {
            let mut done = 0;
            while done < level.members.len() * views
                && level.length < quota.bound()
                && !quota.is_closed()
            {
                let limit = quota.bound() - 1;
                let lead_cost = self.lead_cost(level, limit);
                let each = self.expected_of(level, limit, starts) / views as f64;
                let leads = self.phase.leads_within(lead_cost);
                // A wave is too small to overshoot the quota by much.
                let by_work = JOB_SIZE * views / (starts * leads.len());
                let by_results = (self.width as f64 / 16.0 / each) as usize;
                let jobs = if is_wide { JOBS_PER_WAVE } else { 1 };
                let size = by_work.min(by_results / jobs).max(1);
                let count = if is_wide { (by_results / size).clamp(2, jobs) } else { 1 };
                let size = if is_wide { size } else { by_work.max(1) };
                let mut wave = Vec::new();
                while wave.len() < count && done < level.members.len() * views {
                    let (member, view) = (done / views, done % views);
                    let (members, seen) = if view == 0 && size >= views {
                        (member..level.members.len().min(member + size / views), 0..views)
                    } else {
                        (member..member + 1, view..views.min(view + size))
                    };
                    done += members.len() * seen.len();
                    wave.push(Job {
                        phase: self.phase,
                        candidates: self.candidates,
                        members: &level.members[members],
                        length: level.length,
                        views: seen,
                        leads,
                    });
                }
                self.wave(wave, quota, results, scratches)?;
            }
        }
        Ok(())
    }

    fn wave(
        &self,
        jobs: Vec<Job<'_>>,
        quota: &mut Quota,
        results: &mut Candidates,
        scratches: &mut Vec<Scratch>,
    ) -> Result<(), Failure> {
        let Limits { must_stop, parallel } = *self.limits;
        if must_stop() {
            return Err(Failure::Cancelled);
        }
        let count = jobs.len();
        scratches.resize_with(scratches.len().max(count), Scratch::default);
        let probe = |(job, scratch)| {
            let quota = quota.clone();
            simd::dispatch(Probe { job, quota, must_stop, scratch })
        };
        if parallel && count > 1 {
            jobs.into_par_iter()
                .zip(&mut scratches[..count])
                .with_max_len(1)
                .try_for_each(probe)?;
        } else {
            jobs.into_iter().zip(&mut scratches[..count]).try_for_each(probe)?;
        }
        for Scratch { found, .. } in &scratches[..count] {
            for (index, &length) in found.lengths.iter().enumerate() {
                if length < quota.bound() {
                    quota.record(length);
                    results.push_copy(found, index);
                }
            }
        }
        Ok(())
    }
}
