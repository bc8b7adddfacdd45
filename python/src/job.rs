//! Solving and scrambling in bulk, without the interpreter's lock.

use pyo3::prelude::*;
use rayon::prelude::*;
use twistable::{
    Cancel, Error, Position, Puzzle, Query, Solution,
    batch::{self, Company},
    cube,
    notation::Dialect,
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

/// A puzzle, whichever it is, with checked options.
pub trait Job: Send {
    fn solve(&self, batch: &Batch, cancel: &Cancel) -> PyResult<Vec<PyResult<Found>>>;

    /// The first warning about how the positions are read.
    fn caveat(&self, batch: &Batch) -> Option<&'static str>;

    fn scramble(&self, count: usize, seed: u64, cancel: &Cancel) -> PyResult<Vec<String>>;
}

/// Opens no table.
pub fn new(settings: Settings) -> PyResult<Box<dyn Job>> {
    match settings.reading.puzzle {
        PuzzleName::Megaminx => Search::boxed(settings.reading.megaminx()?, settings),
        PuzzleName::Cube => Search::boxed(cube::Dialect::default(), settings),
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
    fn boxed(dialect: Dialect<P>, settings: Settings) -> PyResult<Box<dyn Job>> {
        let mut query = Query::default().solutions(settings.solutions.unwrap_or(1));
        query = settings.time.into_iter().fold(query, Query::time);
        query = settings.max_length.into_iter().fold(query, Query::max_length);
        if let Some(text) = &settings.to {
            query =
                query.to(dialect.position(text).map_err(|error| refusal(error.in_file("to")))?);
        }
        Ok(Box::new(Self { dialect, settings, query }))
    }

    /// Opens the tables, and gives what `work` makes of each item, in order.
    fn each<I: Send, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        cancel: &Cancel,
        work: impl Fn(I, Solve<'_, P>) -> PyResult<T> + Sync,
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

    fn spell(&self, solutions: &[Solution<P>]) -> Found {
        let moves =
            |it: &Solution<P>| (self.dialect.display(it).to_string(), it.turns(), it.steps());
        Found { best: moves(&solutions[0]), others: solutions[1..].iter().map(moves).collect() }
    }
}

impl<P: Puzzle> Job for Search<P> {
    fn solve(&self, batch: &Batch, cancel: &Cancel) -> PyResult<Vec<PyResult<Found>>> {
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
        self.each(batch.entries.iter(), cancel, |entry, solve| {
            let answer = match read(entry).map(|position| solve(&position)) {
                Ok(Ok(solutions)) => Ok(self.spell(&solutions)),
                Ok(Err(Error::Unsolved(why))) => Err(batch.place(entry.0).give_up(&why)),
                Ok(Err(error)) => return Err(exception(error)),
                Err(refusal) => Err(refusal),
            };
            if batch.keep_going { Ok(answer) } else { answer.map(Ok) }
        })
    }

    fn caveat(&self, batch: &Batch) -> Option<&'static str> {
        let texts = batch.entries.iter().map(|(_, text)| &**text);
        let is_read = |text| self.dialect.position(text).is_ok();
        let caveat = |text| self.dialect.caveat(text).filter(|_| is_read(text));
        texts.chain(self.settings.to.as_deref()).find_map(caveat)
    }

    fn scramble(&self, count: usize, seed: u64, cancel: &Cancel) -> PyResult<Vec<String>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        self.each(twistable::seeds(seed).take(count), cancel, |seed, solve| {
            let solutions = solve(&Position::random(seed)).map_err(exception)?;
            Ok(self.dialect.display(&solutions[0].inverse()).to_string())
        })
    }
}
