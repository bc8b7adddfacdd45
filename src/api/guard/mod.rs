//! What stands round every engine: it opens the tables, replays each answer, and repairs damage.

mod improve;
mod partial;
#[cfg(test)]
mod tests;

use std::{
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use super::{Error, Options, Result, query::Request, solution::Checked};
use crate::{
    base::Instant,
    model::{MoveSet, Playable, Turn},
    search::{Answer, Engine, Failure, Plan, Proof, Task, Unsolved, driver::Stop},
    store::{Check, Settings, Table, TableError},
};

/// How many times one position is searched before the tables are given up.
const ATTEMPTS: usize = 3;

/// Positions that arrive one at a time are a batch too, once there have been this many.
const POSITIONS_BEFORE_WARM_UP: usize = 16;

/// What a guard knows of its puzzle, without any table.
pub trait Judge {
    type Puzzle: Playable;

    fn puzzle(&self) -> &Self::Puzzle;

    /// Those that its solutions may make.
    fn moves(&self) -> &MoveSet;

    /// How the names begin of the tables that it builds for a goal.
    fn table_family(&self) -> String;

    fn solves(&self, task: &Task<'_, State<Self>>, turns: &[Turn]) -> bool;

    /// The position that some turns make, unless its solutions might undo them only to the eye.
    fn position_of(&self, effect: State<Self>) -> Option<State<Self>>;

    /// Whether given turns may stand in an answer.
    fn allows(&self, turns: &[Turn]) -> bool;

    /// Merged turns as the ones that were listed.
    fn spelled(&self, turns: Vec<Turn>) -> Vec<Turn>;
}

type State<J> = <<J as Judge>::Puzzle as Playable>::State;

pub struct Guard<J: Judge> {
    pub judge: J,
    pub options: Options,
    plan: Box<dyn Plan<State<J>>>,
    first: Generation<State<J>>,
    /// Held while tables are verified or rebuilt, so that one thread does it for all.
    repairing: Mutex<()>,
    is_warm: AtomicBool,
    cold_positions: AtomicUsize,
    last_goal: partial::LastGoal,
}

/// An engine and its tables. A repair adds a successor instead of replacing it, so that searches
/// under way keep their tables and no search takes a lock.
struct Generation<S> {
    engine: Box<dyn Engine<S>>,
    tables: Vec<Table>,
    verified: AtomicBool,
    successor: OnceLock<Box<Self>>,
}

impl<S> Generation<S> {
    fn open(plan: &dyn Plan<S>, settings: &Settings, check: Check) -> Result<Self> {
        let tables = settings.load(&plan.recipes(), check)?;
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

impl<J: Judge> Guard<J> {
    /// Opens the plan's tables, and builds those that are missing.
    pub fn open(judge: J, plan: Box<dyn Plan<State<J>>>, options: Options) -> Result<Self> {
        // Damage could lead an optimal search astray for hours, or to a false lower bound.
        let check = if options.search.is_optimal { Check::Entries } else { Check::Header };
        Ok(Self {
            first: Generation::open(&*plan, &options.store, check)?,
            judge,
            options,
            plan,
            repairing: Mutex::new(()),
            is_warm: false.into(),
            cold_positions: 0.into(),
            last_goal: Mutex::default(),
        })
    }

    /// Loads all the tables, unless that has been done.
    pub fn warm_up(&self) {
        // Reading first spares a batch's threads a write to one cache line for every position.
        if !self.is_warm.load(Ordering::Relaxed) && !self.is_warm.swap(true, Ordering::Relaxed) {
            let Generation { engine, tables, .. } = self.first.newest();
            tables.iter().for_each(Table::populate);
            engine.warm_up();
        }
    }

    /// The task of bringing a position to just the solved one.
    pub fn task<'a>(&'a self, position: State<J>, request: &'a Request) -> Task<'a, State<J>> {
        Task {
            position,
            orientations: &[],
            twins: None,
            solutions: request.solutions,
            max_length: request.max_length,
            effort: self.options.search.effort,
            work: None,
            stop: Stop {
                cancels: [Some(&self.options.store.cancel), Some(&request.cancel)],
                ..Stop::default()
            },
            parallel: request.parallel,
            memory: request.memory,
            keeps_grip: request.keeps_grip,
            on_lower_bound: request.on_lower_bound.as_ref().map(|listener| &*listener.0),
            on_shorter: None,
        }
    }

    /// A replay shows that moves solve the position, but not that damage hid no shorter ones. So a
    /// claim to be optimal is believed only of verified tables.
    pub fn answer(
        &self,
        task: Task<'_, State<J>>,
        earlier: Option<&[Turn]>,
        request: &Request,
    ) -> Result<Answer> {
        let shortest = Mutex::new(u32::MAX);
        let tell_if_shorter = |length: u32| {
            let mut shortest = shortest.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(listener) = request.on_shorter.as_ref().filter(|_| length < *shortest) {
                *shortest = length;
                listener.0(length);
            }
        };
        let mut task = task;
        if request.on_shorter.is_some() {
            task.on_shorter = Some(&tell_if_shorter);
        }
        loop {
            let generation = self.first.newest();
            let answer = match earlier {
                Some(earlier) => self.improve(&mut task, earlier, request.time)?,
                None => self.search(&mut task, request.time)?,
            };
            let needs_tables = request.claims_optimal
                && answer.is_optimal
                && self.length(&answer.solutions[0]) > 1;
            if !needs_tables
                || generation.verified.load(Ordering::Relaxed)
                || !self.repair(generation)?
            {
                return Ok(answer);
            }
        }
    }

    /// An answer's solutions that are within the request's limit, of which there must be one.
    pub fn solutions<T>(
        &self,
        answer: Answer,
        request: &Request,
        make: impl Fn(Checked) -> T,
    ) -> Result<Vec<T>> {
        let Answer { mut solutions, is_optimal, is_cut_short, proof } = answer;
        if let Some(limit) = request.max_length {
            solutions.retain(|turns| self.length(turns) <= limit);
            if solutions.is_empty() {
                let gave_up = Unsolved::none_found(limit, self.options.search.metric);
                return Err(if is_cut_short { Error::Cancelled } else { gave_up.into() });
            }
        }
        let least = (is_optimal && request.claims_optimal).then(|| self.length(&solutions[0]));
        let solution = |turns: Vec<Turn>| {
            let is_optimal = least.is_some_and(|least| self.length(&turns) == least);
            make(Checked { turns: self.judge.spelled(turns), is_optimal, is_cut_short, proof })
        };
        Ok(solutions.into_iter().map(solution).collect())
    }

    fn length(&self, turns: &[Turn]) -> u32 {
        self.judge.puzzle().length(turns, self.options.search.metric)
    }

    /// Asks the engine until its answer survives a replay, repairing the tables in between.
    fn search(&self, task: &mut Task<'_, State<J>>, time: Option<Duration>) -> Result<Answer> {
        if self.judge.solves(task, &[]) {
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
                !solutions.is_empty()
                    && solutions.iter().all(|turns| self.judge.solves(task, turns))
            };
            let unsolved = match generation.engine.search(task) {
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

    /// Verifies a generation's tables. Returns whether they were damaged, and now have a successor.
    fn repair(&self, generation: &Generation<State<J>>) -> Result<bool> {
        let _alone = self.repairing.lock().unwrap_or_else(PoisonError::into_inner);
        if generation.successor.get().is_none() {
            if generation.tables.iter().all(Table::is_intact) {
                generation.verified.store(true, Ordering::Relaxed);
                return Ok(false);
            }
            let successor = Generation::open(&*self.plan, &self.options.store, Check::Entries)?;
            generation.successor.get_or_init(|| Box::new(successor));
        }
        Ok(true)
    }
}
