//! The solvers that this process has opened, which it keeps.

use std::{
    sync::{Arc, LazyLock, Mutex, MutexGuard, TryLockError},
    thread,
};

use pyo3::prelude::*;
use twistable::{
    Cancel, Error, Options,
    any::{Solver, Solvers},
    event::{self, Scrambler},
    table::{Event, Progress},
};

use crate::{errors::exception, pool, settings::Settings};

static KEPT: LazyLock<Solvers> = LazyLock::new(Solvers::default);

/// The solver for these settings.
pub fn get(settings: &Settings, cancel: &Cancel) -> PyResult<Solver> {
    if let Some(solver) = KEPT.get_for(&settings.options, &settings.puzzle) {
        return Ok(solver);
    }
    opening(settings, cancel, |options| KEPT.open_for(options, &settings.puzzle))
}

/// An event's scrambler, on a solver that is kept.
pub fn scrambler(settings: &Settings, event: event::Event, cancel: &Cancel) -> PyResult<Scrambler> {
    opening(settings, cancel, |options| {
        Scrambler::open_by(options, event, |options, puzzle| KEPT.open_for(options, puzzle))
    })
}

/// Gives `open` options that tell of table builds, and that `cancel` stops until it returns.
pub fn opening<T: Send>(
    settings: &Settings,
    cancel: &Cancel,
    open: impl FnOnce(Options) -> twistable::Result<T> + Send,
) -> PyResult<T> {
    let _alone = settings.tables_in_memory.then(|| wait_for_other_builds(cancel)).transpose()?;
    // The solver keeps its callback, and later calls must not be cancelled along with this one.
    let opening = Arc::new(cancel.clone());
    let while_opening = Arc::downgrade(&opening);
    let cancel = Cancel::when(move || while_opening.upgrade().is_some_and(|it| it.is_requested()));

    let options = settings.options.clone().progress(Progress::new(tell)).cancel(cancel);
    pool::start(settings.threads)?.install(|| open(options)).map_err(exception)
}

/// Tables in memory have no folder to lock, so without this every thread would build its own.
fn wait_for_other_builds(cancel: &Cancel) -> PyResult<MutexGuard<'static, ()>> {
    static BUILDING: Mutex<()> = Mutex::new(());
    while !cancel.is_requested() {
        match BUILDING.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
            Err(TryLockError::WouldBlock) => thread::sleep(pool::SIGNAL_POLL),
        }
    }
    Err(exception(Error::Cancelled))
}

/// Tells the user of a table build.
pub fn tell(event: Event<'_>) {
    if matches!(event, Event::Building { .. } | Event::Finished) {
        return;
    }
    // If standard error fails, there is nowhere left to say so.
    Python::try_attach(|py| {
        py.import("twistable._messages")?.call_method1("note", (event.to_string(),)).map(drop)
    });
}
