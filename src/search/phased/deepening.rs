//! One phase's iterative deepening: from all candidates at once, under one rising bound on the total
//! length.

use std::ops::ControlFlow;

use super::{
    budget::{CHUNK_PER_ROUND, Leg},
    candidates::{Candidates, Level},
    pace::{JOB_WORK, Pace},
    phase::Phase,
    probe::{Job, Probe, Scratch},
    prober::Prober,
    quota::Quota,
    starts::Starts,
};
use crate::{
    model::Form,
    search::{
        Task,
        driver::{Halt, Workers},
    },
};

/// A phase with fewer candidates and results than this is over before threads could help.
const THREADED_WIDTH: usize = 20_000;
/// How many starts with premoves each wanted result can pay for.
const STARTS_PER_RESULT: usize = 5;
/// To find this many times fewer results than expected is no longer bad luck.
const SHORTFALL: f64 = 64.0;

/// A phase that counts its work is content with fewer results after this many times the work that it
/// expects. With none at all it goes on for as long as this many results should take, and at least
/// for this many look-ups.
const OVERRUN: f64 = 3.0;
const PATIENCE: f64 = 300.0;
const LEAST_PATIENCE: f64 = 2e8;
/// It cuts its work into about so many rounds.
const ROUNDS: f64 = 12.0;
/// However few results it wants, it expects this much work for each view of a candidate.
const WORK_PER_START: f64 = 4.0;
/// It takes one renaming of each start for so many look-ups that it expects to make.
const WORK_PER_RENAMING: f64 = 8.0;

/// What a phase is to do with one chunk of candidates.
#[derive(Clone, Copy)]
pub struct Goals {
    /// How many results to find.
    pub width: usize,
    /// It gives up after the first length at which it should have had this many.
    pub hoped_for: f64,
    /// No result may be longer than this.
    pub most: u8,
    /// Premoves may make a start no longer than this.
    pub longest_start: u8,
    /// How many results to hand on at a time.
    pub chunk: usize,
    /// The most jobs in a round.
    pub jobs: usize,
    pub keeps_partners: bool,
}

/// Takes a chunk of results, and unless it is the last, how many there have been with these.
pub type HandOn<'a, F> =
    dyn FnMut(&Candidates<F>, Option<usize>, &mut Workers<Scratch<F>>) -> Result<(), Halt> + 'a;

/// A phase about to run from its candidates.
pub struct Deepening<'a, F: Form> {
    phase: &'a Phase<F>,
    prober: &'a dyn Prober<F>,
    candidates: &'a Candidates<F>,
    /// Shortest first.
    levels: Vec<Level>,
    /// The numbers of the phase's views that are searched.
    views: Vec<u8>,
    goals: Goals,
    /// How many starts each view of a candidate makes with each sequence of premoves: 1, unless it has twins.
    namings: f64,
    /// Premoves may bring a candidate up to this length.
    premoved_length: u8,
    /// How many of the phase's renamings each view of a candidate takes, or 1 if it has none.
    renamings: usize,
    /// The look-ups that it should take, if it counts them.
    work: Option<f64>,
}

impl<'a, F: Form> Deepening<'a, F> {
    pub fn new(
        leg: &Leg<'a, F>,
        candidates: &'a Candidates<F>,
        levels: Vec<Level>,
        mut goals: Goals,
    ) -> Self {
        let Leg { phase, prober, ref views, .. } = *leg;
        let views = match &candidates.positions[..] {
            [only] if candidates.partners.is_empty() => phase.views.that_differ_on(views, only),
            _ => views.clone(),
        };
        let starts = (candidates.lengths.len() * views.len()) as f64;
        let (mut work, mut renamings) = (None, 1);
        if let Some(look_ups) = phase.tuning.look_ups {
            let expected = (look_ups * goals.width as f64).max(WORK_PER_START * starts);
            goals.jobs = ((expected / ROUNDS) as usize / JOB_WORK as usize).clamp(1, goals.jobs);
            let affordable = (expected / WORK_PER_RENAMING / starts) as usize;
            (work, renamings) = (Some(expected), affordable.min(phase.renamings.len()).max(1));
        }
        let mut deepening = Self {
            phase,
            prober,
            candidates,
            levels,
            views,
            goals,
            namings: 1.0,
            premoved_length: 0,
            renamings,
            work,
        };
        deepening.premoved_length = deepening.affordable_premoved_length();
        if !candidates.partners.is_empty() {
            deepening.namings = prober.namings(deepening.starts(deepening.longest(), 0));
        }
        deepening
    }

    /// Finds the shortest results: about the width of them, and at least one unless all are too long.
    pub fn run(
        &self,
        task: &Task<'_, ()>,
        workers: &mut Workers<Scratch<F>>,
        results: &mut Candidates<F>,
        hand_on: &mut HandOn<'_, F>,
    ) -> Result<(), Halt> {
        // A full pruning table loses no result, so no shortfall would give it away.
        if self.phase.pruning_tables().iter().any(|(table, _)| table.looks_full()) {
            return Err(Halt::Damaged);
        }
        results.clear();
        let Goals { width, hoped_for, chunk, .. } = self.goals;
        let (mut quota, width, mut handed_on) = (Quota::new(width), width as f64, 0);
        // Iterations that cannot be expected to fill the quota are folded into the first that can.
        // If that takes several chunks, the shortest results get an iteration of their own, to go first.
        let mut limit = self.levels[0].length.min(self.goals.most);
        let first =
            if self.goals.width > chunk / 2 { chunk as f64 / self.phase.growth } else { width };
        while self.expected(limit) < first.min(hoped_for) && !self.is_exhausted_at(limit) {
            limit += 1;
        }
        // The last phase goes beyond its horizon one move at a time, as a lucky candidate ends it at once.
        if self.phase.is_last {
            limit = limit.min(self.longest().length.saturating_add(self.phase.horizon()));
        }
        let mut work = 0;
        loop {
            quota.raise(limit);
            // The longest candidates go first: they have the cheapest results, and the least alike.
            for level in self.levels.iter().rev() {
                let (mut round, mut done) = (Vec::new(), 0);
                while level.length < quota.bound() && !quota.is_closed() {
                    let (starts, pace) = self.plan(level, quota.bound() - 1);
                    pace.fill(&mut round, &starts, &mut done);
                    if round.is_empty() {
                        break;
                    }
                    if results.lengths.len() >= chunk {
                        results.drop_longer_than(quota.bound());
                    }
                    if results.lengths.len() >= chunk {
                        handed_on += results.lengths.len();
                        hand_on(results, Some(handed_on), workers)?;
                        results.clear();
                    }
                    round =
                        self.run_round(round, task, workers, (&mut quota, &mut work), results)?;
                    if self.has_overrun(work, handed_on + results.lengths.len())? {
                        return hand_on(results, None, workers);
                    }
                }
            }
            let (found, expected) =
                ((handed_on + results.lengths.len()) as f64, self.expected(limit));
            if expected > SHORTFALL * (found + 1.0)
                && found < width
                && !self.prober.spot_check(self.phase)
            {
                return Err(Halt::Damaged);
            }
            // A special position can lie far from every goal, where more results are too dear.
            let is_too_dear =
                (found > 0.0 && expected > SHORTFALL * width) || expected >= hoped_for;
            if found >= width || is_too_dear || self.is_exhausted_at(limit) {
                return hand_on(results, None, workers);
            }
            limit += 1;
        }
    }

    /// Whether it should make do with the results that it has. With none, it gives up in the end.
    fn has_overrun(&self, work: u64, results: usize) -> Result<bool, Halt> {
        let Some(expected) = self.work else { return Ok(false) };
        let patience = (PATIENCE * expected / self.goals.width as f64).max(LEAST_PATIENCE);
        match work as f64 > OVERRUN * expected {
            true if results == 0 && work as f64 > patience => Err(Halt::OutOfWork),
            has_overrun => Ok(has_overrun && results > 0),
        }
    }

    /// How many sequences of premoves, or renamings, each view of a candidate takes.
    fn openings(&self, premove_cost: u8) -> usize {
        match self.phase.renamings.is_empty() {
            true => self.phase.premoves_within(premove_cost).len(),
            false => self.renamings,
        }
    }

    fn is_exhausted_at(&self, limit: u8) -> bool {
        limit >= self.goals.most
            || self.phase.is_exhausted_at(limit.saturating_sub(self.longest().length))
    }

    fn longest(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    /// A candidate with premoves is as promising as any other of their joint length, and there are
    /// many times more of them at each length. So take all up to a length that can be afforded.
    fn affordable_premoved_length(&self) -> u8 {
        let starts = |length: u8| -> usize {
            let premoves = |level: &Level| self.openings(length.saturating_sub(level.length));
            self.levels.iter().map(|level| premoves(level) * level.members.len()).sum()
        };
        let for_results = self.goals.width.saturating_mul(STARTS_PER_RESULT);
        let budget = for_results.saturating_add(self.candidates.lengths.len());
        let lengths = self.levels[0].length..=self.goals.longest_start;
        lengths.take_while(|&length| starts(length) <= budget).last().unwrap_or(0)
    }

    /// The dearest premoves to try. Where no table sees the goal yet, a turn costs the same on either
    /// side, so premoves are free.
    fn premove_cost(&self, level: &Level, limit: u8) -> u8 {
        let beyond_horizon =
            limit.saturating_sub(level.length.saturating_add(self.phase.horizon()));
        self.premoved_length.saturating_sub(level.length).max(beyond_horizon)
    }

    /// How many results one view of one of a level's candidates should have within the limit.
    fn expected_each(&self, level: &Level, limit: u8) -> f64 {
        let Some(reach) = limit.checked_sub(level.length) else { return 0.0 };
        self.namings
            * self.renamings as f64
            * self.phase.expected_results(reach, self.premove_cost(level, limit))
    }

    fn expected(&self, limit: u8) -> f64 {
        let of_level =
            |level: &Level| self.expected_each(level, limit) * level.members.len() as f64;
        self.levels.iter().map(of_level).sum::<f64>() * self.views.len() as f64
    }

    /// All of a level's starts.
    fn starts<'s>(&'s self, level: &'s Level, premove_cost: u8) -> Starts<'s, F> {
        Starts {
            phase: self.phase,
            candidates: self.candidates,
            members: &level.members,
            length: level.length,
            views: &self.views,
            premoves: 0..self.openings(premove_cost),
            done: 0,
        }
    }

    fn plan<'s>(&'s self, level: &'s Level, limit: u8) -> (Starts<'s, F>, Pace) {
        let starts = self.starts(level, self.premove_cost(level, limit));
        let (starts_each, width) = (self.namings * starts.premoves.len() as f64, self.goals.width);
        let pace = if let Some(look_ups) = self.phase.tuning.look_ups {
            Pace::by_work(
                starts_each + look_ups * self.expected_each(level, limit),
                self.goals.jobs,
            )
        } else if width.max(self.candidates.lengths.len()) >= THREADED_WIDTH {
            let share = self.expected_each(level, limit) / width as f64;
            Pace::together(starts_each, share, self.goals.jobs)
        } else {
            Pace::alone(starts_each)
        };
        (starts, pace)
    }

    /// Does a round's jobs, and adds to `results` what the quota still wants. Returns what is left of
    /// the jobs that paused.
    fn run_round<'s>(
        &self,
        jobs: Vec<Job<'s, F>>,
        task: &Task<'_, ()>,
        workers: &mut Workers<Scratch<F>>,
        (quota, work): (&mut Quota, &mut u64),
        results: &mut Candidates<F>,
    ) -> Result<Vec<Job<'s, F>>, Halt> {
        let (stop, at_start) = (task.stop, quota.clone());
        let most_work = if self.work.is_some() { JOB_WORK } else { u64::MAX };
        let most_results = self.goals.chunk / CHUNK_PER_ROUND / jobs.len();
        let mut left = Vec::new();
        let probe = |job, scratch: &mut Scratch<F>| {
            stop.check()?;
            let quota = at_start.clone();
            self.prober.probe(Probe { job, quota, most_results, most_work, stop, scratch })
        };
        let gather = |outcome: Result<Option<Job<'s, F>>, Halt>, scratch: &Scratch<F>| {
            match outcome {
                Ok(rest) => left.extend(rest),
                Err(halt) => return ControlFlow::Break(Some(halt)),
            }
            let found = &scratch.found;
            *work += scratch.work;
            // Copying runs of results at once is much quicker, and most runs are a whole job's.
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
            if quota.is_closed() { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
        };
        let halt =
            workers.round(jobs.into_iter(), task.parallel, probe, gather).break_value().flatten();
        if !self.goals.keeps_partners {
            results.partners.clear();
        }
        if left.len() <= self.goals.jobs / 2 {
            left = left.into_iter().flat_map(Job::halves).collect();
        }
        halt.map_or(Ok(left), Err)
    }
}
