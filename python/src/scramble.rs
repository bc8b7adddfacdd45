//! Scrambles of random positions or of a set's, without the interpreter's lock.

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Cancel, Error, Seed,
    any::{Query, Scramble, Solution, Subset},
    batch::{self, Company},
};

use crate::{
    errors::exception,
    memory, pool,
    puzzle::Puzzle,
    settings::{Settings, read_seed},
    solvers,
};

/// How often a text may be in memory at once, as it grows in Rust and is copied for Python.
const COPIES: usize = 4;

/// Which scrambles are wanted.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Draws {
    count: usize,
    seed: Option<String>,
    set: Option<String>,
    case: Option<String>,
    has_sheet: bool,
}

/// Each scramble after the name of its case, which is empty without a set; and the sheet.
type Drawn = (Vec<(String, String)>, Option<String>);

#[pyfunction]
pub fn scramble(puzzle: &Puzzle, options: &Bound<'_, PyDict>, draws: Draws) -> PyResult<Drawn> {
    let (settings, seed) =
        (Settings::read(puzzle, options, [])?, read_seed(draws.seed.as_deref())?);
    memory::check(draws.count, memory::ITEM_BYTES)?;
    pool::run(options.py(), settings.threads, move |cancel| {
        let (mut texts, mut for_sheet) = (Vec::new(), Vec::new());
        draws.each(seed, &settings, cancel, |Scramble { case, moves }| {
            if texts.is_empty() {
                memory::check(draws.count, draws.bytes_each(&settings, &moves)?)?;
            }
            texts.push((case, moves.to_string()));
            if draws.has_sheet {
                for_sheet.push(moves);
            }
            Ok(())
        })?;
        let title = format!("{} scrambles, seed {seed}", settings.puzzle.name());
        let sheet = draws.has_sheet.then(|| settings.puzzle.scramble_sheet(&title, &for_sheet));
        Ok((texts, sheet.transpose().map_err(exception)?))
    })
}

impl Draws {
    /// Gives `keep` each scramble, in order.
    fn each(
        &self,
        seed: Seed,
        settings: &Settings,
        cancel: &Cancel,
        mut keep: impl FnMut(Scramble) -> PyResult<()> + Send,
    ) -> PyResult<()> {
        let set = self.read_set(settings).map_err(exception)?;
        if self.count == 0 {
            return Ok(());
        }
        let solver = solvers::get(settings, cancel)?;
        let query = Query::new(&settings.puzzle, settings.budget).cancel(cancel.clone());
        let draw = |seed, company| match &set {
            _ if cancel.is_requested() => Err(Error::Cancelled),
            Some(set) => set.scramble(&solver, seed),
            None => {
                let query = query.clone().parallel(company == Company::Alone);
                Ok(Scramble { case: String::new(), moves: solver.scramble(seed, &query)? })
            }
        };
        let add = |seed, company, drawn: &mut Vec<Scramble>| {
            drawn.push(draw(seed, company).map_err(exception)?);
            Ok(())
        };
        let seeds = twistable::seeds(seed).take(self.count);
        batch::run(seeds, add, |drawn| drawn.drain(..).try_for_each(&mut keep))
    }

    fn read_set(&self, settings: &Settings) -> twistable::Result<Option<Subset>> {
        let Some(name) = &self.set else { return Ok(None) };
        Subset::new(name, self.case.as_deref(), &settings.puzzle).map(Some)
    }

    /// The memory that each scramble will take, judged by one.
    fn bytes_each(&self, settings: &Settings, sample: &Solution) -> PyResult<usize> {
        let mut length = sample.to_string().len();
        if self.has_sheet {
            let sheet =
                |scrambles| settings.puzzle.scramble_sheet("", scrambles).map_err(exception);
            let two = [sample.clone(), sample.clone()];
            length += sheet(&two)?.len() - sheet(&two[..1])?.len();
        }
        Ok(memory::ITEM_BYTES + COPIES * length)
    }
}
