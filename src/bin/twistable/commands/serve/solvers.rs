//! The solvers that stay open between requests, and the cores that they share.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::{runtime::Handle, sync::Semaphore};
use twistable::{
    Cancel, Error, Options, Result,
    service::Host,
    table::{Event, Progress, Size},
};

use crate::output::{remark, tables::note_unused};

pub struct Solvers {
    options: Options,
    open: twistable::Solvers,
    cores: Semaphore,
    timeout: Duration,
    progress: Arc<Mutex<Value>>,
}

impl Solvers {
    pub fn new(options: Options, timeout: Duration) -> Self {
        let progress = Arc::new(Mutex::new(Value::Null));
        let heard = Arc::clone(&progress);
        Self {
            options: options.progress(Progress::new(move |event| note(event, &mut lock(&heard)))),
            open: twistable::Solvers::default(),
            cores: Semaphore::new(rayon::current_num_threads()),
            timeout,
            progress,
        }
    }

    /// What the table store is doing, or `null`.
    pub fn progress(&self) -> Value {
        lock(&self.progress).clone()
    }
}

/// One request's use of the solvers. It blocks, so it belongs in a blocking task.
pub struct Visit<'a> {
    pub solvers: &'a Solvers,
    /// Lives for as long as someone waits for the answer.
    pub client: Weak<()>,
}

impl Host for Visit<'_> {
    fn options(&self) -> Options {
        self.solvers.options.clone()
    }

    fn solvers(&self) -> &twistable::Solvers {
        &self.solvers.open
    }

    fn search<T>(&self, search: impl FnOnce(Cancel) -> Result<T>) -> Result<T> {
        let timeout = self.solvers.timeout;
        let turn = tokio::time::timeout(timeout, self.solvers.cores.acquire());
        let _core = Handle::current().block_on(turn).map_err(|_| Error::Cancelled)?;
        let (client, start) = (self.client.clone(), Instant::now());
        search(Cancel::when(move || client.strong_count() == 0 || start.elapsed() > timeout))
    }
}

/// Keeps the page's report up to date, and tells the terminal when a wait begins.
fn note(event: Event<'_>, progress: &mut Value) {
    let activity = match event {
        Event::Waiting { .. } => "waiting for other tables to be built".into(),
        Event::Repairing { path, fault, .. } => format!("rebuilding {}: {fault}", path.display()),
        Event::Starting { folder, bytes, .. } => {
            note_unused(folder);
            format!("building {} of tables, which happens only once", Size(bytes))
        }
        Event::Building { fraction, .. } if progress.is_object() => {
            return progress["fraction"] = fraction.into();
        }
        Event::Building { .. } => "building tables".into(),
        Event::ShortOfMemory { .. } => return remark(format_args!("note: {event}")),
        _ => return *progress = Value::Null,
    };
    remark(format_args!("note: {activity}"));
    *progress = json!({ "activity": activity, "fraction": null });
}

/// Nothing here is left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
