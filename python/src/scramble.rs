//! Scrambles of random positions or of a set's, without the interpreter's lock.

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Cancel, Error, Puzzle, Query, Solution,
    batch::{self, Company},
    find::{Rules, Set},
    notation::Dialect,
    view::ScrambleSheet,
};

use crate::{
    errors::{OptionsError, exception},
    pool,
    reading::PuzzleName,
    settings::Settings,
    solvers,
};

/// Which scrambles are wanted.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Draws {
    count: usize,
    seed: u64,
    set: Option<String>,
    case: Option<String>,
    /// The heading of their sheet, if that is wanted too.
    title: Option<String>,
}

/// Each scramble after the name of its case, which is empty without a set; and the sheet.
type Drawn = (Vec<(String, String)>, Option<String>);

#[pyfunction]
pub fn scramble(puzzle: &str, options: &Bound<'_, PyDict>, draws: Draws) -> PyResult<Drawn> {
    let settings = Settings::read(puzzle, options)?.detecting(&[]).with_faces_named()?;
    pool::run(options.py(), settings.threads, move |cancel| match settings.reading.puzzle {
        PuzzleName::Megaminx => draws.make(settings.reading.megaminx()?, &settings, cancel),
        PuzzleName::Cube => draws.make(settings.reading.cube, &settings, cancel),
        PuzzleName::Board => Err(OptionsError::new_err("the board has no search")),
    })
}

impl Draws {
    fn make<P: Puzzle>(
        &self,
        dialect: Dialect<P>,
        settings: &Settings,
        cancel: &Cancel,
    ) -> PyResult<Drawn> {
        let set = self.read_set(dialect).map_err(exception)?;
        let (cases, scrambles): (Vec<_>, Vec<_>) =
            self.draw(set.as_ref(), settings, cancel)?.into_iter().unzip();
        let sheet = |title| ScrambleSheet { title, dialect, scrambles: &scrambles }.html();
        let texts = scrambles.iter().map(|moves| dialect.display(moves).to_string());
        Ok((cases.into_iter().zip(texts).collect(), self.title.as_deref().map(sheet)))
    }

    fn read_set<P: Puzzle>(&self, dialect: Dialect<P>) -> twistable::Result<Option<Set<P>>> {
        let Some(name) = &self.set else { return Ok(None) };
        let whole = Set::new(name, &Rules::default().dialect(dialect))?;
        match &self.case {
            Some(case) => whole.only(case).map(Some),
            None => Ok(Some(whole)),
        }
    }

    fn draw<P: Puzzle>(
        &self,
        set: Option<&Set<P>>,
        settings: &Settings,
        cancel: &Cancel,
    ) -> PyResult<Vec<(String, Solution<P>)>> {
        let mut all = Vec::new();
        if self.count == 0 {
            return Ok(all);
        }
        let solver = solvers::get::<P>(settings, cancel)?;
        let add = |seed, company, drawn: &mut Vec<_>| {
            if cancel.is_requested() {
                return Err(Error::Cancelled);
            }
            if let Some(set) = set {
                let scramble = set.scramble(&solver, seed)?;
                drawn.push((scramble.case.name().to_owned(), scramble.moves));
            } else {
                let query = Query::default().cancel(cancel.clone());
                let query = query.parallel(company == Company::Alone);
                drawn.push((String::new(), solver.scramble_with(seed, &query)?));
            }
            Ok(())
        };
        let keep = |drawn: &mut Vec<_>| {
            all.append(drawn);
            Ok(())
        };
        batch::run(twistable::seeds(self.seed).take(self.count), add, keep).map_err(exception)?;
        Ok(all)
    }
}
