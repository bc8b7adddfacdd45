//! An open solver of a defined puzzle.

use std::sync::Arc;

use pyo3::{prelude::*, types::PyDict};
use rayon::prelude::*;
use twistable::{
    Error, Result,
    puzzle::{Definition, Query, Solution, Solver},
};

use super::definition::{Defined, plan};
use crate::{
    errors::{Place, exception},
    pool,
    settings::Settings,
};

/// A solution's text, turns and steps, whether it is optimal, and whether its search was cut short.
type Measured = (String, u32, u32, bool, bool);

#[derive(IntoPyObject)]
enum Answer {
    Solutions(Vec<Measured>),
    Refusal(PyErr),
}

#[pyclass(module = "twistable._native", frozen)]
pub struct DefinedSolver(Arc<(Definition, Solver)>);

#[pymethods]
impl DefinedSolver {
    #[new]
    fn new(
        defined: &Defined,
        options: &Bound<'_, PyDict>,
        subgroups: Option<String>,
    ) -> PyResult<Self> {
        defined.with_tables(options, move |options, definition| {
            let plan = plan(options, definition, subgroups)?;
            Ok(Self(Arc::new((definition.clone(), Solver::with_plan(plan)?))))
        })
    }

    fn solve(&self, options: &Bound<'_, PyDict>, positions: Vec<String>) -> PyResult<Vec<Answer>> {
        self.each(options, positions, |definition, solver, text, query| {
            solver.solve_with(&definition.position(&text)?, query)
        })
    }

    fn shorten(&self, options: &Bound<'_, PyDict>, moves: Vec<String>) -> PyResult<Vec<Answer>> {
        self.each(options, moves, |definition, solver, text, query| {
            Ok(vec![solver.shorten(&definition.solution(&text)?, query)?])
        })
    }

    fn scramble(
        &self,
        options: &Bound<'_, PyDict>,
        count: usize,
        seed: u64,
    ) -> PyResult<Vec<Answer>> {
        let seeds = twistable::seeds(seed).take(count).collect();
        self.each(options, seeds, |_, solver, seed, query| {
            Ok(vec![solver.scramble_with(seed, query)?])
        })
    }
}

impl DefinedSolver {
    /// What `work` makes of each item, in order. A refusal takes its item's place.
    fn each<T: Send + 'static>(
        &self,
        options: &Bound<'_, PyDict>,
        items: Vec<T>,
        work: fn(&Definition, &Solver, T, &Query) -> Result<Vec<Solution>>,
    ) -> PyResult<Vec<Answer>> {
        let (settings, open) = (Settings::of_defined(options)?, self.0.clone());
        let mut query = Query::default().solutions(settings.solutions.unwrap_or(1));
        query = query.parallel(items.len() == 1);
        query = settings.time.into_iter().fold(query, Query::time);
        query = settings.max_length.into_iter().fold(query, Query::max_length);
        query = settings.memory.into_iter().fold(query, Query::memory);
        pool::run(options.py(), settings.threads, move |cancel| {
            let ((definition, solver), query) = (&*open, query.cancel(cancel.clone()));
            let answer = |(index, item): (usize, T)| {
                if cancel.is_requested() {
                    return Err(exception(Error::Cancelled));
                }
                let place = Place { file: None, line: index as u64 + 1 };
                Ok(match work(definition, solver, item, &query) {
                    Ok(solutions) => Answer::Solutions(solutions.iter().map(measured).collect()),
                    Err(Error::Input(error)) => Answer::Refusal(place.refuse(error)),
                    Err(Error::Unsolved(why)) => Answer::Refusal(place.give_up(&why)),
                    Err(error) => return Err(exception(error)),
                })
            };
            items.into_par_iter().enumerate().map(answer).collect()
        })
    }
}

fn measured(each: &Solution) -> Measured {
    (each.to_string(), each.turns(), each.steps(), each.is_optimal(), each.is_cut_short())
}
