//! Solving in bulk, without the interpreter's lock.

use std::sync::mpsc::{Receiver, Sender};

use pyo3::prelude::*;
use rayon::prelude::*;
use twistable::{
    Cancel, Error,
    any::{Position, Query, Solution},
    batch::{self, Company, Source},
    notation::InputError,
};

use crate::{
    entries::Entry,
    errors::{Place, exception, refusal},
    settings::Settings,
    solution::Found,
    solvers,
};

pub struct Batch {
    pub entries: Vec<Entry>,
    /// What messages call them.
    pub file: Option<String>,
    /// Whether a refusal takes its position's place, instead of ending the batch.
    pub keep_going: bool,
}

impl Batch {
    fn place(&self, line: u64) -> Place<'_> {
        Place { file: self.file.as_deref(), line }
    }
}

/// Texts that arrive while others are being solved, each after its line.
pub struct Arrivals(pub Receiver<(u64, String)>);

impl Source for Arrivals {
    type Item = (u64, String);

    fn pull(&mut self, may_wait: bool) -> Option<Self::Item> {
        if may_wait { self.0.recv().ok() } else { self.0.try_recv().ok() }
    }
}

/// A position's solutions or refusal.
pub type Answer = PyResult<Found>;

/// A position's line and answer, or the failure that ends a stream.
pub type Report = PyResult<(u64, Answer)>;

/// Gives a position's solutions, shortest first.
type Solve<'a> = &'a dyn Fn(&Position) -> twistable::Result<Vec<Solution>>;

/// A search with checked options.
pub struct Job {
    pub settings: Settings,
    pub query: Query,
}

impl Job {
    /// Opens no table. The given moves, if there are any, are a solution to improve.
    pub fn new(settings: Settings) -> PyResult<Self> {
        let mut query = Query::new(&settings.puzzle, settings.budget);
        if let Some(text) = &settings.choices.to {
            query = query.to(text).map_err(|error| refusal(error.in_file("to")))?;
        }
        if let Some(text) = &settings.choices.given {
            let refuse = |error: InputError| refusal(error.in_file("improve"));
            let earlier = settings.reader_of_given()?.solution(text).map_err(refuse)?;
            query = query.improve(&earlier).map_err(refuse)?;
        }
        query.check(&settings.options).map_err(exception)?;
        Ok(Self { settings, query })
    }

    pub fn solve(&self, batch: &Batch, cancel: &Cancel) -> PyResult<Vec<Answer>> {
        let refusal = |(line, text): &Entry| {
            self.settings.puzzle.position(text).err().map(|error| batch.place(*line).refuse(error))
        };
        // All is read first, so that a typing error costs neither a table build nor hours of search.
        // Reading it again later is quicker than touching the memory that would keep it.
        if !batch.keep_going
            && let Some(first) = batch.entries.par_iter().find_map_first(refusal)
        {
            return Err(first);
        }
        // With no position to solve, no table is opened.
        if let Some(only_refusals) = batch.entries.iter().map(|it| refusal(it).map(Err)).collect() {
            return Ok(only_refusals);
        }
        self.each(batch.entries.iter(), cancel, |(line, text), solve| {
            let answer = self.answer(batch.place(*line), text, solve)?;
            if batch.keep_going { Ok(answer) } else { answer.map(Ok) }
        })
    }

    /// Reports each answer the moment that it is found, so in any order.
    pub fn stream(&self, arrivals: Arrivals, reports: Sender<Report>, cancel: &Cancel) {
        // Sending fails only once the caller has cancelled and gone.
        let outcome = self.each(arrivals, cancel, |(line, text), solve| {
            let answer = self.answer(Place { file: None, line }, &text, solve)?;
            reports.send(Ok((line, answer))).ok();
            Ok(())
        });
        if let Err(failure) = outcome {
            reports.send(Err(failure)).ok();
        }
    }

    /// A warning about how a position is read.
    pub fn caveat(&self, text: &str) -> Option<&'static str> {
        let puzzle = &self.settings.puzzle;
        puzzle.caveat(text).filter(|_| puzzle.position(text).is_ok())
    }

    /// Opens the tables, and gives what `work` makes of each item, in order.
    fn each<S: Source, T: Send>(
        &self,
        items: S,
        cancel: &Cancel,
        work: impl Fn(S::Item, Solve<'_>) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let solver = solvers::get(&self.settings, cancel)?;
        let alone = self.query.clone().cancel(cancel.clone());
        let in_batch = alone.clone().parallel(false);
        let add = |item, company, done: &mut Vec<T>| {
            if cancel.is_requested() {
                return Err(exception(Error::Cancelled));
            }
            let query = if company == Company::Alone { &alone } else { &in_batch };
            done.push(work(item, &|position| solver.solve_with(position, query))?);
            Ok(())
        };
        let mut results = Vec::new();
        batch::run(items, add, |done| {
            results.append(done);
            Ok(())
        })?;
        Ok(results)
    }

    /// The inner error refuses this position, and the outer one ends the whole run.
    fn answer(&self, place: Place<'_>, text: &str, solve: Solve<'_>) -> PyResult<Answer> {
        match self.settings.puzzle.position(text).map(|position| solve(&position)) {
            Ok(Ok(solutions)) => Ok(Ok(Found::new(&solutions))),
            Ok(Err(Error::Unsolved(why))) => Ok(Err(place.give_up(&why))),
            Ok(Err(Error::Input(error))) | Err(error) => Ok(Err(place.refuse(error))),
            Ok(Err(error)) => Err(exception(error)),
        }
    }
}
