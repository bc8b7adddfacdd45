//! One phase's iterative deepening: from all candidates at once, under one rising bound on the total
//! length.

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
/// How many starts with premoves each wanted result can pay for.
const STARTS_PER_RESULT: usize = 5;
/// To find this many times fewer results than expected is no longer bad luck.
const SHORTFALL: f64 = 64.0;
/// A ranking aims for its width. It may keep this many times that, and is content with this part.
const SURPLUS: f64 = 1.5;
const ENOUGH: f64 = 0.4;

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

/// Takes a chunk of results, and the part of the phase's weight that is done with these.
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
    pub fn new(leg: &'a Leg<'a, F>, candidates: &'a Candidates<F>, goals: Goals) -> Self {
        let Leg { phase, prober, ref views, mut jobs, .. } = *leg;
        let views = match &candidates.positions[..] {
            [only] if candidates.partners.is_empty() => phase.views.that_differ_on(views, only),
            _ => views.clone(),
        };
        let starts = (candidates.lengths.len() * views.len()) as f64;
        let (mut work, mut renamings) = (None, 1);
        if let Some(look_ups) = phase.tuning.look_ups {
            let expected = (look_ups * goals.width as f64).max(WORK_PER_START * starts);
            jobs = ((expected / ROUNDS) as usize / JOB_WORK as usize).clamp(1, jobs);
            let affordable = (expected / WORK_PER_RENAMING / starts) as usize;
            (work, renamings) = (Some(expected), affordable.min(phase.renamings.len()).max(1));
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
        let (Goals { hoped_for, ranking, .. }, &Leg { chunk, prober, .. }) =
            (&self.goals, self.leg);
        let width = self.goals.width as f64;
        let (wanted, enough) = if ranking.is_some() { (SURPLUS, ENOUGH) } else { (1.0, 1.0) };
        let most_work = if self.work.is_some() { JOB_WORK } else { u64::MAX };
        let quota = Quota::new((wanted * width) as usize);
        let mut rounds = Rounds { leg: self.leg, task, jobs: self.jobs, most_work, quota, work: 0 };
        let mut hand_on = |results: &mut Candidates<F>, done, workers: &mut Workers<Scratch<F>>| {
            ranking.iter().for_each(|ranking| ranking.restore_lengths(results));
            hand_on(results, done, workers)
        };
        // The results that were handed on, and those that the jobs so far should have had.
        let (mut handed_on, mut due) = (0, 0.0);
        for limit in self.first_limit().. {
            rounds.quota.raise(limit);
            // The longest candidates go first: they have the cheapest results, and the least alike.
            for level in self.goals.levels.iter().rev() {
                let (mut round, mut units) = (Vec::new(), 0);
                while level.length < rounds.quota.bound() && !rounds.quota.is_closed() {
                    let (starts, pace) = self.plan(level, rounds.quota.bound() - 1);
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
            // A special position can lie far from every goal, where more results are too dear.
            let is_too_dear =
                (found > 0.0 && expected > SHORTFALL * width) || expected >= *hoped_for;
            if found >= enough * width || is_too_dear || self.is_exhausted_at(limit) {
                break;
            }
        }
        hand_on(results, 1.0, workers)
    }

    /// Iterations that cannot be expected to fill the quota are folded into the first that can. If that
    /// takes several chunks, the shortest results get an iteration of their own, to go first.
    fn first_limit(&self) -> u8 {
        let (Goals { levels, width, hoped_for, most, ranking, .. }, chunk) =
            (&self.goals, self.leg.chunk);
        if let Some(ranking) = ranking {
            return ranking.limit;
        }
        let first =
            if *width > chunk / 2 { chunk as f64 / self.phase.growth } else { *width as f64 };
        let mut limit = levels[0].length.min(*most);
        while self.expected(limit) < first.min(*hoped_for) && !self.is_exhausted_at(limit) {
            limit += 1;
        }
        // The last phase goes beyond its horizon one move at a time, as a lucky candidate ends it at once.
        if self.phase.is_last {
            limit = limit.min(self.longest().length.saturating_add(self.phase.horizon()));
        }
        limit
    }

    /// The part of its weight that lies in so many results, from jobs of which so many were `due`.
    fn part_done(&self, results: usize, due: f64) -> f64 {
        match &self.goals.ranking {
            // Its results come in no order, so each job's are as good as any other's.
            Some(ranking) => (due / self.expected(ranking.limit)).clamp(f64::EPSILON, 1.0),
            None => {
                let phases = [self.phase, self.leg.next.unwrap_or(self.phase)];
                part_of_weight(results as f64, self.goals.width as f64, phases)
            }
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
            true => self.phase.premoves.within(premove_cost),
            false => self.renamings,
        }
    }

    fn is_exhausted_at(&self, limit: u8) -> bool {
        limit >= self.goals.most
            || self.phase.is_exhausted_at(limit.saturating_sub(self.longest().length))
    }

    fn longest(&self) -> &Level {
        self.goals.levels.iter().max_by_key(|level| level.length).expect("there are candidates")
    }

    /// A candidate with premoves is as promising as any other of their joint length, and there are
    /// many times more of them at each length. So take all up to a length that can be afforded.
    fn affordable_premoved_length(&self) -> u8 {
        let starts = |length: u8| -> usize {
            let premoves = |level: &Level| self.openings(length.saturating_sub(level.length));
            self.goals.levels.iter().map(|level| premoves(level) * level.members.len()).sum()
        };
        let for_results = self.goals.width.saturating_mul(STARTS_PER_RESULT);
        let budget = for_results.saturating_add(self.candidates.lengths.len());
        let lengths = self.goals.levels[0].length..=self.goals.longest_start;
        lengths.take_while(|&length| starts(length) <= budget).last().unwrap_or(0)
    }

    /// The dearest premoves to try.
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
            premoves: 0..self.openings(premove_cost),
            done: 0,
        }
    }

    fn plan<'s>(&'s self, level: &'s Level, limit: u8) -> (Starts<'s, F>, Pace) {
        let starts = self.starts(level, self.premove_cost(level, limit));
        let (starts_each, width) = (self.namings * starts.premoves.len() as f64, self.goals.width);
        let pace = if let Some(look_ups) = self.phase.tuning.look_ups {
            Pace::by_work(starts_each + look_ups * self.expected_each(level, limit), self.jobs)
        } else if (self.leg.width as usize).max(self.candidates.found()) >= THREADED_WIDTH {
            let share = self.expected_each(level, limit) / width as f64;
            Pace::together(starts_each, (share, level.members.len() * self.views.len()), self.jobs)
        } else {
            Pace::alone(starts_each)
        };
        (starts, pace)
    }
}
