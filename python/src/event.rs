//! The scrambles of the WCA's events, without the interpreter's lock.

use pyo3::{prelude::*, types::PyDict};
use twistable::{
    Error,
    batch::{self, Company},
    event::{Event, Scheme, Scramble},
};

use crate::{
    errors::exception,
    memory, pool,
    puzzle::Puzzle,
    settings::{Settings, read_seed},
    solvers,
};

/// What the longest scramble takes in Rust and in Python, and what it adds to a sheet.
const SCRAMBLE_BYTES: usize = 10_000;
const SHEET_BYTES: usize = 200_000;

/// Which scrambles are wanted.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Draws {
    event: String,
    count: usize,
    seed: Option<String>,
    random_state: bool,
    effort: Option<String>,
    scheme: String,
    has_sheet: bool,
}

/// A scramble's event, rows, turns and seed.
type Fields = (&'static str, Vec<String>, usize, String);

/// The name of an event's puzzle.
#[pyfunction]
pub fn event_puzzle(event: &str) -> PyResult<&'static str> {
    Ok(event.parse::<Event>().map_err(exception)?.puzzle())
}

#[pyfunction]
pub fn event_svg(event: &str, moves: &str, scheme: &str) -> PyResult<String> {
    let draw = || Scheme::new(event.parse()?, scheme)?.svg(moves);
    draw().map_err(exception)
}

/// The scrambles, and their sheet if one is wanted.
#[pyfunction]
pub fn event_scrambles(
    puzzle: &Puzzle,
    options: &Bound<'_, PyDict>,
    draws: Draws,
) -> PyResult<(Vec<Fields>, Option<String>)> {
    let (settings, seed) =
        (Settings::read(puzzle, options, [])?, read_seed(draws.seed.as_deref())?);
    let event = draws.event().map_err(exception)?;
    let scheme = Scheme::new(event, &draws.scheme).map_err(exception)?;
    memory::check(draws.count, if draws.has_sheet { SHEET_BYTES } else { SCRAMBLE_BYTES })?;
    pool::run(options.py(), settings.threads, move |cancel| {
        let alone = solvers::scrambler(&settings, event, cancel)?.cancel(cancel.clone());
        let in_batch = alone.clone().parallel(false);
        let add = |seed, company, drawn: &mut Vec<Scramble>| {
            if cancel.is_requested() {
                return Err(Error::Cancelled);
            }
            let scrambler = if company == Company::Alone { &alone } else { &in_batch };
            drawn.push(scrambler.scramble(seed)?);
            Ok(())
        };
        let mut scrambles = Vec::new();
        let keep = |drawn: &mut Vec<Scramble>| {
            scrambles.append(drawn);
            Ok(())
        };
        batch::run(twistable::seeds(seed).take(draws.count), add, keep).map_err(exception)?;

        let title = format!("{event} scrambles, seed {seed}");
        let sheet = draws.has_sheet.then(|| scheme.sheet(&title, &scrambles));
        let fields = |it: &Scramble| (event.name(), it.rows(), it.turns(), it.seed().to_string());
        Ok((scrambles.iter().map(fields).collect(), sheet.transpose().map_err(exception)?))
    })
}

impl Draws {
    fn event(&self) -> twistable::Result<Event> {
        let event = self.event.parse::<Event>()?.random_state(self.random_state);
        match &self.effort {
            Some(effort) => Ok(event.effort(effort.parse()?)),
            None => Ok(event),
        }
    }
}
