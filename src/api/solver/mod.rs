//! A search behind its guards: tables opened, answers replayed, damage repaired.

mod improve;
mod partial;
mod scramble;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    marker::PhantomData,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

pub(super) use improve::{HOPELESS, WINDOWS_SHARE};
use rayon::prelude::*;

use super::{Error, Options, Position, Puzzle, Query, Result, Solution};
use crate::{
    base::Instant,
    model::{Faces, Group, State, Turn},
    notation::listed_faces,
    search::{Answer, Engine, Failure, Proof, Task, Unsolved, best_plan, driver::Stop},
    store::{Check, Table, TableError},
};

/// How many times one position is searched before the tables are given up.
const ATTEMPTS: usize = 3;
/// Positions that arrive one at a time are a batch too, once there have been this many.
const POSITIONS_BEFORE_WARM_UP: usize = 16;

/// A solver with its tables open. Open it once and share it: it is `Send` and `Sync`.
///
/// Every solution is replayed before it is returned, and a damaged table is rebuilt on the way.
///
/// ```
/// use twistable::{Effort, Options, megaminx::{Position, Solver}};
///
/// let solver = Solver::open(Options::default().effort(Effort::Instant))?;
/// assert_eq!(solver.solve(&Position::solved())?.turns(), 0);
/// # Ok::<(), twistable::Error>(())
/// ```
pub struct Solver<P: Puzzle> {
    options: Options,
    first: Generation,
    /// Held while tables are verified or rebuilt, so that one thread does it for all.
    repairing: Mutex<()>,
    is_warm: AtomicBool,
    cold_positions: AtomicUsize,
    twins: State,
    last_goal: partial::LastGoal,
    /// What its faces can make, once a scramble has asked.
    group: OnceLock<Group<'static>>,
    puzzle: PhantomData<P>,
}

/// An engine and its tables. A repair adds a successor instead of replacing it, so that searches
/// under way keep their tables and no search takes a lock.
struct Generation {
    engine: Box<dyn Engine>,
    tables: Vec<Table>,
    verified: AtomicBool,
    successor: OnceLock<Box<Generation>>,
}

impl Generation {
    fn open<P: Puzzle>(options: &Options, check: Check) -> Result<Self> {
        let plan = best_plan::<P>(&options.search)?;
        let tables = options.store.load(&plan.recipes(), check)?;
        Ok(Self {
            engine: plan.open(tables.clone())?,
            tables,
            verified: AtomicBool::new(check == Check::Entries),
            successor: OnceLock::new(),
        })
    }

    fn newest(&self) -> &Self {
        self.successor.get().map_or(self, |successor| successor.newest())
    }
}

impl<P: Puzzle> Solver<P> {
    /// Opens the tables that the options need, and builds those that are missing.
    pub fn open(options: Options) -> Result<Self> {
        // Damage could lead an optimal search astray for hours, or to a false lower bound.
        let check = if options.search.is_optimal { Check::Entries } else { Check::Header };
        Ok(Self {
            first: Generation::open::<P>(&options, check)?,
            options,
            repairing: Mutex::new(()),
            is_warm: false.into(),
            cold_positions: 0.into(),
            twins: P::solid().twin_swaps(),
            last_goal: Mutex::default(),
            group: OnceLock::new(),
            puzzle: PhantomData,
        })
    }

    /// Loads all the tables, unless that has been done. It pays off before a batch and never for one
    /// position, so a solver left to itself does it after its first few.
    pub fn warm_up(&self) {
        // Reading first spares a batch's threads a write to one cache line for every position.
        if !self.is_warm.load(Ordering::Relaxed) && !self.is_warm.swap(true, Ordering::Relaxed) {
            let Generation { engine, tables, .. } = self.first.newest();
            tables.iter().for_each(Table::populate);
            engine.warm_up();
        }
    }

    /// One solution.
    pub fn solve(&self, position: &Position<P>) -> Result<Solution<P>> {
        Ok(self.solve_with(position, &Query::default())?.swap_remove(0))
    }

    /// One solution for each position, in order, on all threads of the current rayon pool.
    /// [`batch::run`](crate::batch::run) does the same for a stream, or with a query.
    pub fn solve_many(&self, positions: &[Position<P>]) -> Result<Vec<Solution<P>>> {
        let query = Query::default().parallel(positions.len() == 1);
        let solve = |position| Ok(self.solve_with(position, &query)?.swap_remove(0));
        positions.par_iter().map(solve).collect()
    }

    /// At least one solution, and as many as the query asks for, shortest first.
    /// A position that needs no move gets the empty solution alone.
    pub fn solve_with(&self, position: &Position<P>, query: &Query<P>) -> Result<Vec<Solution<P>>> {
        query.check(&self.options)?;
        let mut answer = match &query.goal {
            Some(goal) => self.reach(position, goal, query)?,
            None => self.answer(self.task(position, query), query)?,
        };
        answer.is_optimal &= query.claims_optimal;
        self.within_limit(answer, query.max_length)
    }

    /// A replay shows that moves solve the position, but not that damage hid no shorter ones. So a
    /// claim to be optimal is believed only of verified tables.
    fn answer(&self, task: Task<'_>, query: &Query<P>) -> Result<Answer> {
        loop {
            let generation = self.first.newest();
            let answer = match &query.earlier {
                Some(earlier) => self.improve(task, &earlier.turns, query.time)?,
                None => self.search(task, query.time)?,
            };
            let needs_tables =
                query.claims_optimal && answer.is_optimal && answer.solutions[0].len() > 1;
            if !needs_tables
                || generation.verified.load(Ordering::Relaxed)
                || !self.repair(generation)?
            {
                return Ok(answer);
            }
        }
    }

    /// Those that its solutions may turn.
    pub(crate) fn faces(&self) -> Result<Faces> {
        match &self.options.search.faces {
            Some(text) => listed_faces::<P>(Default::default(), text).map_err(Error::Options),
            None => Ok(P::solid().faces()),
        }
    }

    /// Asks the engine until its answer survives a replay, repairing the tables in between.
    fn search(&self, mut task: Task<'_>, time: Option<Duration>) -> Result<Answer> {
        if self.solves(&task, &[]) {
            let proof =
                self.options.search.is_optimal.then_some(Proof { lower_bound: 0, nodes: 0 });
            return Ok(Answer { is_optimal: true, proof, ..Answer::new(vec![Vec::new()]) });
        }
        if !self.is_warm.load(Ordering::Relaxed)
            && self.cold_positions.fetch_add(1, Ordering::Relaxed) >= POSITIONS_BEFORE_WARM_UP
        {
            self.warm_up();
        }
        for _ in 0..ATTEMPTS {
            let generation = self.first.newest();
            task.stop.deadline = time.and_then(|time| Instant::now().checked_add(time));
            let is_sound = |Answer { solutions, .. }: &Answer| {
                !solutions.is_empty() && solutions.iter().all(|turns| self.solves(&task, turns))
            };
            let unsolved = match generation.engine.search(&task) {
                Ok(answer) if is_sound(&answer) => return Ok(answer),
                Ok(_) | Err(Failure::Damaged) => None,
                Err(Failure::Unsolved(unsolved)) => Some(unsolved),
                Err(Failure::Cancelled) => return Err(Error::Cancelled),
            };
            // Damage can hide every solution, so "none" is believed only of verified tables.
            // Running out of time claims nothing, and verifying would overrun the deadline.
            let believed = match unsolved {
                Some(Unsolved::GaveUp(_)) if task.stop.is_overdue() => true,
                Some(_) => generation.verified.load(Ordering::Relaxed),
                None => false,
            };
            if believed || !self.repair(generation)? {
                return Err(unsolved.map_or(TableError::Unrepairable.into(), Error::from));
            }
        }
        Err(TableError::Unrepairable.into())
    }

    /// The moves that take a position to a target are those that solve `target⁻¹ · position`.
    fn task<'a>(&'a self, position: &Position<P>, query: &'a Query<P>) -> Task<'a> {
        let solid = P::solid();
        let (position, target) = (position.pattern, query.target.map(|target| target.pattern));
        let six_colours = position.has_twins || target.is_some_and(|target| target.has_twins);
        let (mut position, mut twins) = (position.state, six_colours.then_some(self.twins));
        if let Some(target) = target {
            let undo = target.state.inverse(solid);
            position = undo.then(solid, &position);
            twins = twins.map(|twins| undo.then(solid, &twins).then(solid, &target.state));
        }
        Task {
            position,
            twins,
            solutions: query.solutions,
            max_length: query.max_length,
            effort: self.options.search.effort,
            stop: Stop {
                cancels: [Some(&self.options.store.cancel), Some(&query.cancel)],
                ..Stop::default()
            },
            parallel: query.parallel,
            memory: query.memory,
            keeps_grip: query.keeps_grip,
            on_lower_bound: query.on_lower_bound.as_ref().map(|listener| &*listener.0),
        }
    }

    /// Whether these turns leave every place with its own piece, or that piece's twin.
    fn solves(&self, task: &Task<'_>, turns: &[Turn]) -> bool {
        let reached = P::solid().play(&task.position, turns);
        let solved = P::solid().solved();
        let fits = |twins: &State| {
            let allowed = solved.0.iter().zip(&twins.0);
            reached.0.iter().zip(allowed).all(|(found, (own, twin))| found == own || found == twin)
        };
        reached == solved || task.twins.as_ref().is_some_and(fits)
    }

    fn within_limit(&self, answer: Answer, limit: Option<u32>) -> Result<Vec<Solution<P>>> {
        let Answer { mut solutions, is_optimal, is_cut_short, proof } = answer;
        let metric = self.options.search.metric;
        let length = |turns: &[Turn]| P::solid().length(turns, metric);
        if let Some(limit) = limit {
            solutions.retain(|turns| length(turns) <= limit);
            if solutions.is_empty() {
                let reason = format!(
                    "found no solution within the limit of {limit} {metric}s; one may exist, so allow more moves or more effort"
                );
                return Err(Unsolved::GaveUp(reason).into());
            }
        }
        let optimal_length = is_optimal.then(|| length(&solutions[0]));
        let solution = |turns: Vec<Turn>| {
            let mut solution = Solution::new(turns);
            solution.is_optimal =
                optimal_length.is_some_and(|least| length(&solution.turns) == least);
            solution.is_cut_short = is_cut_short;
            solution.proof = proof;
            solution
        };
        Ok(solutions.into_iter().map(solution).collect())
    }

    /// Verifies a generation's tables. Returns whether they were damaged, and now have a successor.
    fn repair(&self, generation: &Generation) -> Result<bool> {
        let _alone = self.repairing.lock().unwrap_or_else(PoisonError::into_inner);
        if generation.successor.get().is_none() {
            if generation.tables.iter().all(Table::is_intact) {
                generation.verified.store(true, Ordering::Relaxed);
                return Ok(false);
            }
            let successor = Generation::open::<P>(&self.options, Check::Entries)?;
            generation.successor.get_or_init(|| Box::new(successor));
        }
        Ok(true)
    }
}

impl<P: Puzzle> fmt::Debug for Solver<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("options", &self.options).finish_non_exhaustive()
    }
}
