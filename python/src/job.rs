//! Solving, scrambling and drawing the megaminx and the cube.

use std::{iter, sync::Arc};

use pyo3::{prelude::*, types::PyDict};
use rayon::prelude::*;
use twistable::{
    Cancel, Error, Position, Puzzle, Query, Solution,
    batch::{self, Company},
    cube::Cube,
    megaminx::Megaminx,
    notation::Dialect,
    view::Picture,
};

use crate::{
    Entry,
    errors::{Answer, OptionsError, Place, exception, refusal},
    pool,
    settings::Settings,
    solvers,
};

/// Each entry's answer, and the first warning about how they were read.
type Answers = (Vec<Answer>, Option<&'static str>);

/// A puzzle with checked options. Making one opens no table.
#[pyclass(frozen, module = "twistable._native")]
pub struct Job(Arc<dyn Work>);

#[pymethods]
impl Job {
    #[new]
    fn new(puzzle: &str, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let settings = Settings::read(options)?;
        Ok(Self(match puzzle {
            Megaminx::NAME => Arc::new(On::new(settings.megaminx()?, settings)?),
            Cube::NAME => Arc::new(On::<Cube>::new(Dialect::default(), settings)?),
            _ => return Err(OptionsError::new_err(format!("`{puzzle}` has no search"))),
        }))
    }

    fn solve(&self, py: Python<'_>, entries: Vec<Entry>, keep_going: bool) -> PyResult<Answers> {
        let work = Arc::clone(&self.0);
        pool::run(py, self.0.threads(), move |cancel| {
            work.solve(&entries, None, keep_going, cancel)
        })
    }

    fn solve_part(&self, py: Python<'_>, entries: Vec<Entry>, file: String) -> PyResult<Answers> {
        let work = Arc::clone(&self.0);
        pool::run(py, Some(1), move |cancel| work.solve(&entries, Some(&file), true, cancel))
    }

    fn scramble(&self, py: Python<'_>, count: usize, seed: u64) -> PyResult<Vec<String>> {
        let work = Arc::clone(&self.0);
        pool::run(py, self.0.threads(), move |cancel| work.scramble(count, seed, cancel))
    }

    fn player(&self, position: &str, moves: &str) -> PyResult<String> {
        self.0.player(position, moves)
    }
}

/// A job with its puzzle's type erased, since a Python class cannot be generic.
trait Work: Send + Sync {
    fn threads(&self) -> Option<usize>;

    /// Unless it is to `keep_going`, the first refusal ends it.
    fn solve(
        &self,
        entries: &[Entry],
        file: Option<&str>,
        keep_going: bool,
        cancel: &Cancel,
    ) -> PyResult<Answers>;

    fn scramble(&self, count: usize, seed: u64, cancel: &Cancel) -> PyResult<Vec<String>>;

    fn player(&self, position: &str, moves: &str) -> PyResult<String>;
}

struct On<P: Puzzle> {
    dialect: Dialect<P>,
    settings: Settings,
    query: Query<P>,
}

impl<P: Puzzle> On<P> {
    fn new(dialect: Dialect<P>, settings: Settings) -> PyResult<Self> {
        let mut query = Query::default().solutions(settings.solutions.unwrap_or(1));
        query = settings.time.into_iter().fold(query, Query::time);
        query = settings.max_length.into_iter().fold(query, Query::max_length);
        if let Some(text) = &settings.to {
            let target = dialect.position(text);
            query = query.to(target.map_err(|error| refusal(error.in_file("to")))?);
        }
        Ok(Self { dialect, settings, query })
    }

    /// What `finish` makes of each item's search, in order.
    fn search_each<I: Send, T: Send>(
        &self,
        positions: impl ExactSizeIterator<Item = (I, Position<P>)> + Send,
        cancel: &Cancel,
        finish: impl Fn(I, twistable::Result<Vec<Solution<P>>>) -> PyResult<T> + Sync,
    ) -> PyResult<Vec<T>> {
        let mut results = Vec::new();
        if positions.len() == 0 {
            return Ok(results);
        }
        let kept = solvers::get::<P>(&self.settings, positions.len(), cancel)?;
        let alone = self.query.clone().cancel(cancel.clone());
        let in_batch = alone.clone().parallel(false);
        let search = |(item, position), company, done: &mut Vec<T>| {
            if cancel.is_requested() {
                return Err(exception(Error::Cancelled));
            }
            let query = if company == Company::Alone { &alone } else { &in_batch };
            done.push(finish(item, kept.solver.solve_with(&position, query))?);
            Ok(())
        };
        batch::run(positions, search, |done| {
            results.append(done);
            Ok(())
        })?;
        Ok(results)
    }
}

impl<P: Puzzle> Work for On<P> {
    fn threads(&self) -> Option<usize> {
        self.settings.threads
    }

    fn solve(
        &self,
        entries: &[Entry],
        file: Option<&str>,
        keep_going: bool,
        cancel: &Cancel,
    ) -> PyResult<Answers> {
        let settings = &self.settings;
        // All is read first, so that a typing error costs neither a table build nor hours of search.
        let read: Vec<_> = entries.par_iter().map(|(_, it)| self.dialect.position(it)).collect();
        let (mut valid, mut refusals, mut caveat) = (Vec::new(), Vec::new(), None);
        for ((line, text), position) in entries.iter().zip(read) {
            let place = Place { file, line: *line };
            refusals.push(match position {
                Ok(position) => {
                    valid.push((place, position));
                    caveat = caveat.or_else(|| self.dialect.caveat(text));
                    None
                }
                Err(error) if keep_going => Some(Answer(Err(place.refuse(error)))),
                Err(error) => return Err(place.refuse(error)),
            });
        }

        let spell =
            |it: &Solution<P>| (self.dialect.display(it).to_string(), it.turns(), it.steps());
        let searched = self.search_each(valid.into_iter(), cancel, |place, found| match found {
            Ok(solutions) => Ok(Answer(Ok(solutions.iter().map(spell).collect()))),
            Err(Error::Unsolved(why)) if keep_going => Ok(Answer(Err(place.give_up(&why)))),
            Err(Error::Unsolved(why)) => Err(place.give_up(&why)),
            Err(error) => Err(exception(error)),
        });
        let mut searched = searched?.into_iter();
        let answers = refusals.into_iter().filter_map(|it| it.or_else(|| searched.next()));
        let caveat = caveat.or_else(|| self.dialect.caveat(settings.to.as_deref()?));
        Ok((answers.collect(), caveat))
    }

    fn scramble(&self, count: usize, seed: u64, cancel: &Cancel) -> PyResult<Vec<String>> {
        let mut seeds = fastrand::Rng::with_seed(seed);
        let positions = iter::repeat_n((), count).map(|()| ((), Position::random(seeds.u64(..))));
        self.search_each(positions, cancel, |(), found| {
            Ok(self.dialect.display(&found.map_err(exception)?[0].inverse()).to_string())
        })
    }

    fn player(&self, position: &str, moves: &str) -> PyResult<String> {
        let start = self.dialect.position(position).map_err(refusal)?;
        let moves = self.dialect.solution(moves).map_err(refusal)?;
        let picture = Picture::solving(&start, &moves).read_from(position);
        Ok(picture.named_in(self.dialect).html())
    }
}
