//! The solvers that this process has opened, which it keeps.

use std::{
    any::Any,
    sync::{Arc, Mutex, PoisonError},
};

use pyo3::prelude::*;
use twistable::{
    Cancel, Puzzle, Solver,
    table::{Event, Progress},
};

use crate::{
    errors::exception,
    pool,
    settings::{Settings, SolverChoice},
};

static KEPT: Mutex<Vec<(SolverChoice, Arc<dyn Any + Send + Sync>)>> = Mutex::new(Vec::new());

/// The solver for these settings.
pub fn get<P: Puzzle>(settings: &Settings, cancel: &Cancel) -> PyResult<Arc<Solver<P>>> {
    find(&settings.solver).map_or_else(|| open(settings, cancel), Ok)
}

fn find<P: Puzzle>(choice: &SolverChoice) -> Option<Arc<Solver<P>>> {
    let all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut alike = all.iter().filter(|(chosen, _)| chosen == choice);
    alike.find_map(|(_, kept)| Arc::clone(kept).downcast().ok())
}

/// No lock is held meanwhile: the table folder has its own, which a waiting caller can leave.
fn open<P: Puzzle>(settings: &Settings, cancel: &Cancel) -> PyResult<Arc<Solver<P>>> {
    // The solver keeps its callback, and later calls must not be cancelled along with this one.
    let opening = Arc::new(cancel.clone());
    let while_opening = Arc::downgrade(&opening);
    let cancel = Cancel::when(move || while_opening.upgrade().is_some_and(|it| it.is_requested()));

    let options = settings.solver.options().progress(Progress::new(tell)).cancel(cancel);
    let solver = pool::start(settings.threads)?.install(|| Solver::open(options));
    let kept = Arc::new(solver.map_err(exception)?);
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    all.push((settings.solver.clone(), kept.clone()));
    Ok(kept)
}

/// Writes to `sys.stderr` and not to the descriptor, so that a notebook shows it.
fn tell(event: Event<'_>) {
    if matches!(event, Event::Building { .. } | Event::Finished) {
        return;
    }
    // If standard error fails, there is nowhere left to say so.
    Python::try_attach(|py| {
        let stderr = py.import("sys")?.getattr("stderr")?;
        stderr.call_method1("write", (format!("twistable: {event}\n"),))?;
        stderr.call_method0("flush").map(drop)
    });
}
