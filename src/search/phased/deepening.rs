//! Iterative deepening for one phase. It runs once for each chunk of *candidates*, which are the results
//! of the phase before.
//!
//! All the candidates are searched under one rising limit on the total length, so a short candidate is
//! searched further than a long one. It stops when it has about as many results as the phase's *width*.
//!
//! It can predict how many results each limit should give. That lets it skip the limits that would give
//! too few, size its [jobs](super::probe), and notice a damaged table.

use super::{
    budget::Leg,
    candidates::{Candidates, Level},
    flow::part_of_weight,
    goals::Goals,
    pace::{JOB_WORK, Pace},
    phase::Phase,
    probe::Scratch,
    quota::Quota,
    round::Rounds,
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
/// Premoves may add this many starts for each result that is wanted.
const STARTS_PER_RESULT: usize = 5;
/// Finding this many times fewer results than expected is more than bad luck: a table may be damaged,
/// or the position a special one.
const SHORTFALL: f64 = 64.0;
/// A [ranked](super::ranking) phase only aims at its width. It keeps up to this many times the width.
const SURPLUS: f64 = 1.5;
/// It stops deepening once it has this share of the width.
const ENOUGH: f64 = 0.4;

// The rest are for a phase whose tuning says how many look-ups a result takes. Such a phase counts its work.

/// After this many times the expected work, it makes do with the results that it has.
const OVERRUN: f64 = 3.0;
/// If it has none, it goes on for the work that this many results should take, and then gives up.
const PATIENCE_IN_RESULTS: f64 = 300.0;
/// It never gives up before this many look-ups.
const LEAST_PATIENCE: f64 = 2e8;
/// It cuts its work into about this many rounds.
const ROUNDS: f64 = 12.0;
/// However few results it wants, it expects this much work for each view of a candidate.
const WORK_PER_START: f64 = 4.0;
/// Each start gets one [renaming](super::lookalikes) for every this many look-ups that it should take.
const WORK_PER_RENAMING: f64 = 8.0;

/// Passes a chunk of results to the next phase. The number, from 0 to 1, is the share of this phase's
/// [weight](part_of_weight) that has been passed on so far, this chunk included.
pub type HandOn<'a, F> =
    dyn FnMut(&Candidates<F>, f64, &mut Workers<Scratch<F>>) -> Result<(), Halt> + 'a;

/// A phase about to run from its candidates.
pub struct Deepening<'a, F: Form> {
    leg: &'a Leg<'a, F>,
    phase: &'a Phase<F>,
    candidates: &'a Candidates<F>,
    /// The numbers of the phase's views that are searched.
    views: Vec<u8>,
    goals: Goals,
    /// The most jobs in a round.
    jobs: usize,
    /// The mean number of [namings](super::twins) of each start, which is 1 unless the puzzle has twins.
    namings: f64,
    /// Premoves may bring a candidate up to this length.
    premoved_length: u8,
    /// How many of the phase's renamings each view of a candidate takes, or 1 if it has none.
    renamings: usize,
    /// In look-ups. `None` if the phase does not count its work.
    expected_work: Option<f64>,
}

impl<'a, F: Form> Deepening<'a, F> {
    pub fn new(leg: &'a Leg<'a, F>, candidates: &'a Candidates<F>, goals: Goals) -> Self {
        let Leg { phase, prober, ref views, mut jobs, .. } = *leg;
        let views = match &candidates.positions[..] {
            [only] if candidates.partners.is_empty() => phase.views.that_differ_on(views, only),
            _ => views.clone(),
        };
        let starts = (candidates.lengths.len() * views.len()) as f64;
        let (mut expected_work, mut renamings) = (None, 1);
        if let Some(look_ups) = phase.tuning.look_ups {
            let expected = (look_ups * goals.width as f64).max(WORK_PER_START * starts);
            jobs = ((expected / ROUNDS) as usize / JOB_WORK as usize).clamp(1, jobs);
            let affordable = (expected / WORK_PER_RENAMING / starts) as usize;
            renamings = affordable.min(phase.renamings.len()).max(1);
            expected_work = Some(expected);
        }
        let mut deepening = Self {
            leg,
            phase,
            candidates,
            jobs,
            views,
            goals,
            namings: 1.0,
            premoved_length: 0,
            renamings,
            expected_work,
        };
        deepening.premoved_length = deepening.affordable_premoved_length();
        if !candidates.partners.is_empty() {
            deepening.namings = prober.namings(deepening.starts(deepening.longest(), 0));
        }
        deepening
    }

    /// Finds the shortest results and hands them on in chunks. There are about as many as the width, and
    /// at least one unless all are too long.
    pub fn run(
        &self,
        task: &Task<'_, ()>,
        workers: &mut Workers<Scratch<F>>,
        results: &mut Candidates<F>,
        hand_on: &mut HandOn<'_, F>,
    ) -> Result<(), Halt> {
        // A damaged pruning table that lets everything pass loses no results, so the check for a shortfall
        // below would miss it.
        if self.phase.pruning_tables().iter().any(|(table, _)| table.looks_full()) {
            return Err(Halt::Damaged);
        }
        results.clear();
        let Goals { hoped_for, ranking, .. } = &self.goals;
        let Leg { chunk, prober, .. } = *self.leg;
        let width = self.goals.width as f64;
        let (wanted, enough) = if ranking.is_some() { (SURPLUS, ENOUGH) } else { (1.0, 1.0) };
        let most_work = if self.expected_work.is_some() { JOB_WORK } else { u64::MAX };
        let quota = Quota::new((wanted * width) as usize);
        let mut rounds = Rounds { leg: self.leg, task, jobs: self.jobs, most_work, quota, work: 0 };
        let mut hand_on = |results: &mut Candidates<F>, done, workers: &mut Workers<Scratch<F>>| {
            if let Some(ranking) = ranking {
                ranking.restore_lengths(results);
            }
            hand_on(results, done, workers)
        };
        // How many results have been handed on, and how many the jobs so far were expected to find.
        let (mut handed_on, mut due) = (0, 0.0);
        for limit in self.first_limit().. {
            rounds.quota.raise(limit);
            // The longest candidates go first: their results take the least work, and differ the most.
            for level in self.goals.levels.iter().rev() {
                // A unit is one view of one candidate. This counts those that have been made into jobs.
                let (mut round, mut units) = (Vec::new(), 0);
                while level.length < rounds.quota.bound() && !rounds.quota.is_closed() {
                    let (starts, pace) = self.starts_and_pace(level, rounds.quota.bound() - 1);
                    let due = due + units as f64 * self.expected_each(level, limit);
                    pace.fill(&mut round, &starts, &mut units);
                    if round.is_empty() {
                        break;
                    }
                    if results.lengths.len() >= chunk {
                        results.drop_longer_than(rounds.quota.bound());
                    }
                    if results.lengths.len() >= chunk {
                        handed_on += results.found();
                        hand_on(results, self.part_done(handed_on, due), workers)?;
                        results.clear();
                    }
                    round = rounds.run(round, workers, results)?;
                    if self.has_overrun(rounds.work, handed_on + results.found())? {
                        return hand_on(results, 1.0, workers);
                    }
                }
                due += units as f64 * self.expected_each(level, limit);
            }
            let (found, expected) = ((handed_on + results.found()) as f64, self.expected(limit));
            if expected > SHORTFALL * (found + 1.0)
                && found < width
                && !prober.spot_check(self.phase)
            {
                return Err(Halt::Damaged);
            }
            // A special position can lie far from every goal, where more results would take too long.
            let is_too_dear =
                (found > 0.0 && expected > SHORTFALL * width) || expected >= *hoped_for;
            if found >= enough * width || is_too_dear || self.is_exhausted_at(limit) {
                break;
            }
        }
        hand_on(results, 1.0, workers)
    }

    /// The limit of the first iteration: the lowest that is expected to fill the quota. If the quota takes
    /// several chunks, it is lower, so that the shortest results are found and handed on first.
    fn first_limit(&self) -> u8 {
        let Goals { levels, width, hoped_for, most, ranking, .. } = &self.goals;
        let chunk = self.leg.chunk;
        if let Some(ranking) = ranking {
            return ranking.limit;
        }
        let wanted =
            if *width > chunk / 2 { chunk as f64 / self.phase.growth } else { *width as f64 };
        let mut limit = levels[0].length.min(*most);
        while self.expected(limit) < wanted.min(*hoped_for) && !self.is_exhausted_at(limit) {
            limit += 1;
        }
        // Beyond its horizon the last phase deepens one move at a time, since one lucky candidate is enough.
        if self.phase.is_last {
            limit = limit.min(self.longest().length.saturating_add(self.phase.horizon()));
        }
        limit
    }

    /// The share of the phase's weight that its first `results` have. `due` is how many the jobs so far
    /// were expected to find.
    fn part_done(&self, results: usize, due: f64) -> f64 {
        match &self.goals.ranking {
            // A ranked phase's results come in no order, so each job's are as good as any other's.
            Some(ranking) => (due / self.expected(ranking.limit)).clamp(f64::EPSILON, 1.0),
            None => {
                let phases = [self.phase, self.leg.next.unwrap_or(self.phase)];
                part_of_weight(results as f64, self.goals.width as f64, phases)
            }
        }
    }

    /// Whether it has worked so long that it should make do with the results that it has. It fails if it
    /// still has none when its patience ends.
    fn has_overrun(&self, work: u64, results: usize) -> Result<bool, Halt> {
        let Some(expected) = self.expected_work else { return Ok(false) };
        let patience =
            (PATIENCE_IN_RESULTS * expected / self.goals.width as f64).max(LEAST_PATIENCE);
        let is_over = work as f64 > OVERRUN * expected;
        if is_over && results == 0 && work as f64 > patience {
            return Err(Halt::OutOfWork);
        }
        Ok(is_over && results > 0)
    }

    /// How many starts each view of a candidate has: one for each sequence of premoves, or for each renaming.
    fn starts_per_view(&self, premove_cost: u8) -> usize {
        if self.phase.renamings.is_empty() {
            self.phase.premoves.within(premove_cost)
        } else {
            self.renamings
        }
    }

    /// Whether a higher limit is not allowed, or could find nothing more.
    fn is_exhausted_at(&self, limit: u8) -> bool {
        limit >= self.goals.most
            || self.phase.is_exhausted_at(limit.saturating_sub(self.longest().length))
    }

    fn longest(&self) -> &Level {
        self.goals.levels.iter().max_by_key(|level| level.length).expect("there are candidates")
    }

    /// The greatest length of a candidate and its premoves together. Such a start is as promising as any
    /// other of that length, but each further move multiplies their number, so a budget sets the length.
    fn affordable_premoved_length(&self) -> u8 {
        let starts = |length: u8| -> usize {
            let premoves =
                |level: &Level| self.starts_per_view(length.saturating_sub(level.length));
            self.goals.levels.iter().map(|level| premoves(level) * level.members.len()).sum()
        };
        let for_results = self.goals.width.saturating_mul(STARTS_PER_RESULT);
        let budget = for_results.saturating_add(self.candidates.lengths.len());
        let lengths = self.goals.levels[0].length..=self.goals.longest_start;
        lengths.take_while(|&length| starts(length) <= budget).last().unwrap_or(0)
    }

    /// The greatest cost of the premoves to try on a level's candidates.
    fn premove_cost(&self, level: &Level, limit: u8) -> u8 {
        let reach = limit.saturating_sub(level.length);
        self.phase.premove_cost(reach, self.premoved_length.saturating_sub(level.length))
    }

    /// How many results one view of one of a level's candidates should have within the limit.
    fn expected_each(&self, level: &Level, limit: u8) -> f64 {
        let Some(reach) = limit.checked_sub(level.length) else { return 0.0 };
        self.namings
            * self.candidates.worth_of_each()
            * self.renamings as f64
            * self.phase.expected_results(reach, self.premove_cost(level, limit))
    }

    /// How many results all the candidates should have within the limit.
    fn expected(&self, limit: u8) -> f64 {
        let of_level =
            |level: &Level| self.expected_each(level, limit) * level.members.len() as f64;
        self.goals.levels.iter().map(of_level).sum::<f64>() * self.views.len() as f64
    }

    /// All of a level's starts.
    fn starts<'s>(&'s self, level: &'s Level, premove_cost: u8) -> Starts<'s, F> {
        Starts {
            phase: self.phase,
            candidates: self.candidates,
            members: &level.members,
            length: level.length,
            views: &self.views,
            premoves: 0..self.starts_per_view(premove_cost),
            done: 0,
        }
    }

    /// A level's starts within a limit, and how to cut them into jobs.
    fn starts_and_pace<'s>(&'s self, level: &'s Level, limit: u8) -> (Starts<'s, F>, Pace) {
        let starts = self.starts(level, self.premove_cost(level, limit));
        let starts_each = self.namings * starts.premoves.len() as f64;
        let pace = if let Some(look_ups) = self.phase.tuning.look_ups {
            Pace::by_work(starts_each + look_ups * self.expected_each(level, limit), self.jobs)
        } else if (self.leg.width as usize).max(self.candidates.found()) >= THREADED_WIDTH {
            let share = self.expected_each(level, limit) / self.goals.width as f64;
            Pace::together(starts_each, (share, level.members.len() * self.views.len()), self.jobs)
        } else {
            Pace::alone(starts_each)
        };
        (starts, pace)
    }
}
