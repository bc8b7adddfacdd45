//! A defined puzzle's search behind its guards.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use rayon::prelude::*;

use super::{Definition, Plan, Position, Query, Solution};
use crate::{
    api::{
        Error, Options, Result,
        solver::{HOPELESS, WINDOWS_SHARE},
    },
    base::Instant,
    base::random::Seed,
    model::{Arrangement, Moves, Playable, Turn},
    search::{
        Effort, Failure, Unsolved, cancelled,
        derived::{Engine, Found, Request},
        driver::Stop,
        shorten_windows,
    },
    store::TableError,
};

/// A solver of a defined puzzle, with its tables open. Open it once and share it: it is `Send` and `Sync`.
/// Every solution is replayed before it is returned.
pub struct Solver {
    definition: Definition,
    options: Options,
    moves: Arc<Moves>,
    engine: Engine,
    /// For `shorten`, where the puzzle has lookalikes.
    distinguished: Mutex<Option<Arc<Self>>>,
}

impl Solver {
    /// Derives a [`Plan`], opens its tables, and builds those that are missing.
    pub fn open(options: Options, definition: &Definition) -> Result<Self> {
        Self::with_plan(Plan::new(options, definition)?)
    }

    /// The same, for a plan of the caller's.
    pub fn with_plan(plan: Plan) -> Result<Self> {
        let (definition, options, moves) =
            (plan.definition.clone(), plan.options.clone(), plan.moves.clone());
        Ok(Self {
            definition,
            options,
            moves,
            engine: plan.open()?,
            distinguished: Mutex::default(),
        })
    }

    /// One solution.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        Ok(self.solve_with(position, &Query::default())?.swap_remove(0))
    }

    /// One solution for each position, in order, on all threads of the current rayon pool.
    pub fn solve_many(&self, positions: &[Position]) -> Result<Vec<Solution>> {
        let query = Query::default().parallel(positions.len() == 1);
        let solve = |position| Ok(self.solve_with(position, &query)?.swap_remove(0));
        positions.par_iter().map(solve).collect()
    }

    /// At least one solution, and as many as the query asks for, shortest first. A position that the
    /// moves cannot reach is refused, by proof.
    pub fn solve_with(&self, position: &Position, query: &Query) -> Result<Vec<Solution>> {
        self.definition.owns(&position.model)?;
        for holding in self.definition.holdings.iter() {
            if let Some(found) =
                self.search(&holding.then(&position.look), query, self.options.search.effort)?
            {
                return self.within_limit(found, query.max_length);
            }
        }
        let names =
            Vec::from_iter(self.definition.moves().into_iter().map(|(name, _)| name)).join(", ");
        Err(Unsolved::Impossible(format!("no moves of {names} reach this position")).into())
    }

    /// Moves that make [`Definition::random`]'s position for this seed.
    pub fn scramble(&self, seed: impl Into<Seed>) -> Result<Solution> {
        self.scramble_with(seed, &Query::default())
    }

    /// The same, with a query's threads, cancellation and limits.
    pub fn scramble_with(&self, seed: impl Into<Seed>, query: &Query) -> Result<Solution> {
        Ok(self.solve_with(&self.definition.random(seed), query)?[0].inverse())
    }

    /// Moves with the same effect as these on every piece, and never longer in the solver's metric.
    ///
    /// Identical pieces end in the same places too, so the result can stand for the moves anywhere. That
    /// takes the tables of the [distinguished](Definition::distinguished) puzzle, which are opened on the
    /// first call unless the solver's definition is that already.
    pub fn shorten(&self, given: &Solution, query: &Query) -> Result<Solution> {
        self.definition.owns(&given.model)?;
        if !self.moves.model.has_lookalikes() {
            return self.shorten_turns(&given.turns, query);
        }
        let mut known = self.distinguished.lock().unwrap_or_else(PoisonError::into_inner);
        let solver = match &*known {
            Some(solver) => solver.clone(),
            None => known
                .insert(Self::open(self.options.clone(), &self.definition.distinguished())?.into())
                .clone(),
        };
        drop(known);
        Ok(Solution { model: given.model.clone(), ..solver.shorten_turns(&given.turns, query)? })
    }

    fn shorten_turns(&self, given: &[Turn], query: &Query) -> Result<Solution> {
        let (moves, model, began) = (&*self.moves, &self.moves.model, Instant::now());
        let (metric, effort) = (self.options.search.metric, self.options.search.effort);
        let mut turns = cancelled(moves, given);
        let whole = model.play(&model.colours, &model.undo(given));
        let quick = |look: &Arrangement| match self.search(
            look,
            &Query::default().parallel(query.parallel).cancel(query.cancel.clone()),
            effort.min(Effort::Fast),
        )? {
            Some(found) if found.is_cut_short => Err(Error::Cancelled),
            found => {
                Ok(found.and_then(|found| Some((found.solutions.into_iter().next()?, found.least))))
            }
        };
        let mut improve = || {
            let glance = quick(&whole)?.map(|(turns, least)| (moves.length(&turns, metric), least));
            if glance.is_none_or(|(length, least)| {
                length > least && moves.length(&turns, metric) <= HOPELESS * length
            }) {
                let until = query.time.map(|time| began + time.mul_f64(WINDOWS_SHARE));
                shorten_windows(moves, metric, &mut turns, |position| {
                    let is_late = until.is_some_and(|until| Instant::now() >= until);
                    let found = if is_late { None } else { quick(&model.colours.then(&position))? };
                    Ok::<_, Error>(found.map(|(turns, _)| turns))
                })?;
            }
            let time = query.time.map(|time| time.saturating_sub(began.elapsed()));
            self.search(&whole, &Query { solutions: 1, time, ..query.clone() }, effort)
        };
        let mut found = match improve() {
            Ok(found) => found.unwrap_or_default(),
            Err(Error::Cancelled) => Found { is_cut_short: true, ..Found::default() },
            Err(error) => return Err(error),
        };
        found.solutions.push(turns);
        let mut all = self.solutions(&found);
        // The given moves may have amounts that the solver could only spell by repeats.
        all.push(Solution {
            is_cut_short: found.is_cut_short,
            ..Solution::new(model.clone(), given.to_vec())
        });
        all.sort_by_key(|solution| solution.length(metric));
        Ok(self.limited(all, query.max_length, 0)?.swap_remove(0))
    }

    /// `None` if the moves cannot reach the look.
    fn search(&self, look: &Arrangement, query: &Query, effort: Effort) -> Result<Option<Found>> {
        let model = &self.moves.model;
        if *look == model.colours {
            return Ok(Some(Found { solutions: vec![Vec::new()], ..Found::default() }));
        }
        let stop = Stop {
            cancels: [Some(&self.options.store.cancel), Some(&query.cancel)],
            deadline: query.time.map(|time| Instant::now() + time),
            ..Stop::default()
        };
        let request = Request {
            look,
            solutions: query.solutions,
            max_length: query.max_length,
            effort,
            memory: query.memory,
            parallel: query.parallel,
            stop,
        };
        let solves = |turns: &Vec<Turn>| model.play(look, turns) == model.colours;
        match self.engine.search(&request) {
            Ok(found) if found.solutions.iter().all(solves) => Ok(Some(found)),
            Ok(_) | Err(Failure::Damaged) => Err(TableError::Unrepairable.into()),
            Err(Failure::Unsolved(Unsolved::Impossible(_))) => Ok(None),
            Err(Failure::Unsolved(why)) => Err(why.into()),
            Err(Failure::Cancelled) => Err(Error::Cancelled),
        }
    }

    fn solutions(&self, found: &Found) -> Vec<Solution> {
        let solution = |turns: &Vec<Turn>| {
            let mut solution = Solution::new(self.moves.model.clone(), self.moves.spelled(turns));
            solution.is_optimal = solution.length(self.options.search.metric) == found.least;
            solution.is_cut_short = found.is_cut_short;
            solution
        };
        found.solutions.iter().map(solution).collect()
    }

    fn within_limit(&self, found: Found, limit: Option<u32>) -> Result<Vec<Solution>> {
        self.limited(self.solutions(&found), limit, found.least)
    }

    /// No solution is shorter than `least`.
    fn limited(
        &self,
        mut solutions: Vec<Solution>,
        limit: Option<u32>,
        least: u32,
    ) -> Result<Vec<Solution>> {
        let metric = self.options.search.metric;
        solutions.retain(|solution| limit.is_none_or(|limit| solution.length(metric) <= limit));
        let why = match limit {
            _ if !solutions.is_empty() => return Ok(solutions),
            Some(limit) if least > limit => {
                Unsolved::Impossible(format!("there is no solution of at most {limit} {metric}s"))
            }
            Some(limit) => Unsolved::GaveUp(format!(
                "found no solution within the limit of {limit} {metric}s; one may exist, so allow more moves or more effort"
            )),
            None => Unsolved::GaveUp(
                "this puzzle's stored sequences are too long for their table: raise --table-size"
                    .into(),
            ),
        };
        Err(why.into())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("definition", &self.definition).finish_non_exhaustive()
    }
}
