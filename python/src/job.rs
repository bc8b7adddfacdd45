//! Solving in bulk, without the interpreter's lock.

use std::sync::{
    Arc,
    mpsc::{Receiver, Sender},
};

use pyo3::prelude::*;
use rayon::prelude::*;
use twistable::{
    Cancel, Error, Position, Puzzle, Query, Solution, Solver,
    batch::{self, Company, Source},
    notation::{Dialect, InputError},
};

use crate::{
    entries::Entry,
    errors::{OptionsError, Place, exception, refusal},
    reading::PuzzleName,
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

/// A puzzle, whichever it is, with checked options.
pub trait Job: Send + Sync {
    fn solve(&self, batch: &Batch, cancel: &Cancel) -> PyResult<Vec<Answer>>;

    /// Reports each answer the moment that it is found, so in any order.
    fn stream(&self, arrivals: Arrivals, reports: Sender<Report>, cancel: &Cancel);

    /// Shorter moves with the same effect, and the stickers of the position that they solve.
    fn shorten(&self, moves: &str, cancel: &Cancel) -> PyResult<(Found, String)>;

    /// A warning about how a position is read.
    fn caveat(&self, text: &str) -> Option<&'static str>;

    fn table_bytes(&self) -> PyResult<u64>;
}

/// Opens no table.
pub fn new(settings: Settings) -> PyResult<Arc<dyn Job>> {
    let settings = settings.with_faces_named()?;
    match settings.reading.puzzle {
        PuzzleName::Megaminx => Search::shared(settings.reading.megaminx()?, settings),
        PuzzleName::Cube => Search::shared(settings.reading.cube, settings),
        PuzzleName::Board => Err(OptionsError::new_err("the board has no search")),
    }
}

struct Search<P: Puzzle> {
    dialect: Dialect<P>,
    settings: Settings,
    query: Query<P>,
}

/// Gives a position's solutions, shortest first.
type Solve<'a, P> = &'a dyn Fn(&Position<P>) -> twistable::Result<Vec<Solution<P>>>;

impl<P: Puzzle> Search<P> {
    fn shared(dialect: Dialect<P>, settings: Settings) -> PyResult<Arc<dyn Job>> {
        let mut query = Query::default().solutions(settings.solutions.unwrap_or(1));
        query = settings.time.into_iter().fold(query, Query::time);
        query = settings.max_length.into_iter().fold(query, Query::max_length);
        query = settings.memory.into_iter().fold(query, Query::memory);
        if let Some(text) = &settings.to {
            let refuse = |error: InputError| refusal(error.in_file("to"));
            query = match dialect.partial_goal(text).map_err(refuse)? {
                Some(goal) => query.towards(goal),
                None => query.to(dialect.position(text).map_err(refuse)?),
            };
        }
        if let Some(text) = &settings.improve {
            let earlier =
                dialect.solution(text).map_err(|error| refusal(error.in_file("improve")))?;
            query = query.improve(earlier);
        }
        query.check(&settings.options).map_err(exception)?;
        Ok(Arc::new(Self { dialect, settings, query }))
    }

    /// Opens the tables, and gives what `work` makes of each item, in order.
    fn each<S: Source, T: Send>(
        &self,
        items: S,
        cancel: &Cancel,
        work: impl Fn(S::Item, Solve<'_, P>) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let solver = solvers::get::<P>(&self.settings, cancel)?;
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
    fn answer(&self, place: Place<'_>, text: &str, solve: Solve<'_, P>) -> PyResult<Answer> {
        match self.dialect.position(text).map(|position| solve(&position)) {
            Ok(Ok(solutions)) => Ok(Ok(self.spell(&solutions))),
            Ok(Err(Error::Unsolved(why))) => Ok(Err(place.give_up(&why))),
            Ok(Err(error)) => Err(exception(error)),
            Err(error) => Ok(Err(place.refuse(error))),
        }
    }

    fn spell(&self, solutions: &[Solution<P>]) -> Found {
        let moves =
            |it: &Solution<P>| (self.dialect.display(it).to_string(), it.turns(), it.steps());
        Found {
            best: moves(&solutions[0]),
            others: solutions[1..].iter().map(moves).collect(),
            optimal: solutions.iter().take_while(|solution| solution.is_optimal()).count(),
            is_cut_short: solutions[0].is_cut_short(),
            lower_bound: solutions[0].proof().map(|proof| proof.lower_bound),
        }
    }
}

impl<P: Puzzle> Job for Search<P> {
    fn solve(&self, batch: &Batch, cancel: &Cancel) -> PyResult<Vec<Answer>> {
        let read = |(line, text): &Entry| {
            self.dialect.position(text).map_err(|error| batch.place(*line).refuse(error))
        };
        // All is read first, so that a typing error costs neither a table build nor hours of search.
        // Reading it again later is quicker than touching the memory that would keep it.
        if !batch.keep_going
            && let Some(refusal) = batch.entries.par_iter().find_map_first(|it| read(it).err())
        {
            return Err(refusal);
        }
        // With no position to solve, no table is opened.
        let refusal = |entry| read(entry).err().map(Err);
        if let Some(only_refusals) = batch.entries.iter().map(refusal).collect() {
            return Ok(only_refusals);
        }
        self.each(batch.entries.iter(), cancel, |(line, text), solve| {
            let answer = self.answer(batch.place(*line), text, solve)?;
            if batch.keep_going { Ok(answer) } else { answer.map(Ok) }
        })
    }

    fn stream(&self, arrivals: Arrivals, reports: Sender<Report>, cancel: &Cancel) {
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

    fn shorten(&self, moves: &str, cancel: &Cancel) -> PyResult<(Found, String)> {
        let place = Place { file: None, line: 1 };
        let moves = self.dialect.moves_as_held(moves).map_err(|error| place.refuse(error))?;
        let start = Position::solved().after(&moves.inverse()).to_string();
        let solver = solvers::get::<P>(&self.settings, cancel)?;
        match solver.shorten(&moves, &self.query.clone().cancel(cancel.clone())) {
            Ok(shorter) => Ok((self.spell(&[shorter]), start)),
            Err(Error::Unsolved(why)) => Err(place.give_up(&why)),
            Err(error) => Err(exception(error)),
        }
    }

    fn caveat(&self, text: &str) -> Option<&'static str> {
        self.dialect.caveat(text).filter(|_| self.dialect.position(text).is_ok())
    }

    fn table_bytes(&self) -> PyResult<u64> {
        Solver::<P>::table_bytes(&self.settings.options).map_err(exception)
    }
}
