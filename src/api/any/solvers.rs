//! Solvers that stay open from one request to the next.

use std::{
    any::Any,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    Puzzle, Solver,
    dispatch::{ByPuzzle, each, map},
    solver::Typed,
};
use crate::{
    api::{self, Options, Result, puzzle::Orbit},
    search::SearchOptions,
    store::Location,
};

/// Callers may bring definitions without end, so only those used last keep their solvers.
const MOST_DEFINITIONS: usize = 16;

/// All that decides which tables a solver has, and what it answers.
#[derive(Debug, PartialEq)]
struct Key {
    search: SearchOptions,
    location: Location,
    subgroups: Option<Arc<str>>,
    puzzle: ByPuzzle<(), (), DefinitionKey>,
}

#[derive(Debug, PartialEq)]
struct DefinitionKey {
    moves: String,
    has_any_orientation: bool,
    /// They tell a distinguished puzzle from its original.
    orbits: Vec<Orbit>,
    text: String,
}

impl Key {
    fn new(options: &Options, puzzle: &Puzzle) -> Result<Self> {
        let Options { search, store } = puzzle.solver_options(options.clone())?;
        let kind = map!(&puzzle.reader, _ => (), it => DefinitionKey {
            moves: it.listed(),
            has_any_orientation: it.has_any_orientation(),
            orbits: it.orbits(),
            text: it.text().into(),
        });
        let subgroups = puzzle.subgroups.clone();
        Ok(Self { search, location: store.location, subgroups, puzzle: kind })
    }

    fn is_of_definition(&self) -> bool {
        matches!(self.puzzle, ByPuzzle::Definition(_))
    }
}

/// A cache of open solvers, for a server or a binding whose callers each bring their own options.
///
/// ```
/// use std::sync::Arc;
/// use twistable::{Effort, Options, Solvers, megaminx::Megaminx};
///
/// let (solvers, options) = (Solvers::default(), Options::default().effort(Effort::Instant));
/// let solver = solvers.open::<Megaminx>(options.clone())?;
/// assert!(Arc::ptr_eq(&solver, &solvers.open(options)?));
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Solvers {
    /// The one that was used last comes last.
    open: Mutex<Vec<(Key, Typed)>>,
}

impl Solvers {
    /// The solver for this puzzle and these options, if one is open. The options' callbacks and the
    /// puzzle's notation make no difference to which it is.
    pub fn get_for(&self, options: &Options, puzzle: &Puzzle) -> Option<Solver> {
        let (key, mut open) = (Key::new(options, puzzle).ok()?, self.lock());
        let index = open.iter().rposition(|(known, _)| *known == key)?;
        let typed = open[index].1.clone();
        open[index..].rotate_left(1);
        Some(Solver { typed, puzzle: puzzle.clone() })
    }

    /// The same, opened with the options' callbacks if none is yet.
    ///
    /// Other calls go on meanwhile. Those that need the same tables wait for the folder's lock.
    pub fn open_for(&self, options: Options, puzzle: &Puzzle) -> Result<Solver> {
        if let Some(solver) = self.get_for(&options, puzzle) {
            return Ok(solver);
        }
        let (key, solver) = (Key::new(&options, puzzle)?, Solver::open(options, puzzle)?);
        let mut open = self.lock();
        open.retain(|(known, _)| *known != key);
        open.push((key, solver.typed.clone()));
        let definitions =
            Vec::from_iter((0..open.len()).filter(|&at| open[at].0.is_of_definition()));
        if definitions.len() > MOST_DEFINITIONS {
            open.remove(definitions[0]);
        }
        Ok(solver)
    }

    /// As [`get_for`](Self::get_for), in the megaminx's or the cube's own type.
    pub fn get<P: api::Puzzle>(&self, options: &Options) -> Option<Arc<api::Solver<P>>> {
        self.get_for(options, &Puzzle::named(P::NAME).ok()?).map(built_in)
    }

    /// As [`open_for`](Self::open_for), in the megaminx's or the cube's own type.
    pub fn open<P: api::Puzzle>(&self, options: Options) -> Result<Arc<api::Solver<P>>> {
        self.open_for(options, &Puzzle::named(P::NAME)?).map(built_in)
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Key, Typed)>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn built_in<P: api::Puzzle>(solver: Solver) -> Arc<api::Solver<P>> {
    let typed: Arc<dyn Any + Send + Sync> = each!(solver.typed, it => it);
    typed.downcast().expect("it was opened by this puzzle's name")
}
