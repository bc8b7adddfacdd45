//! What requests share: the solvers that stay open, and the cores.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::{runtime::Handle, sync::Semaphore};
use twistable::{
    Cancel, Error, Options, Result, Seed,
    any::{Puzzle, Solver, Solvers},
    service::{self, Host, Verb},
    table::{Event, Progress, Size},
};

use crate::{
    flags::Globals,
    output::{remark, tables::note_unused},
};

/// Clients can send new definitions without end, so each gets only small tables, and none on disk.
const MAX_DEFINITION_TABLES: u64 = 64_000_000;

pub struct Shared {
    options: Options,
    definition_table_size: u64,
    solvers: Solvers,
    cores: Semaphore,
    timeout: Duration,
    progress: Arc<Mutex<Value>>,
}

impl Shared {
    pub fn new(globals: &Globals, timeout: Duration) -> Self {
        let progress = Arc::new(Mutex::new(Value::Null));
        let heard = Arc::clone(&progress);
        let listener = Progress::new(move |event| note(event, &mut lock(&heard)));
        let table_size = globals.table_size.map_or(u64::MAX, |Size(bytes)| bytes);
        Self {
            options: globals.options().progress(listener),
            definition_table_size: table_size.min(MAX_DEFINITION_TABLES),
            solvers: Solvers::default(),
            cores: Semaphore::new(rayon::current_num_threads()),
            timeout,
            progress,
        }
    }

    /// What the table store is doing, or `null`.
    pub fn progress(&self) -> Value {
        lock(&self.progress).clone()
    }

    /// It blocks, so it belongs in a blocking task. `client` lives for as long as someone waits.
    pub fn answer(&self, verb: Verb, request: Value, client: Weak<()>) -> Result<Value> {
        let host = NamedHost { shared: self, client };
        if !has_definition(&request) {
            return service::answer(&host, verb, request);
        }
        host.search(|cancel| {
            service::answer(&DefinitionHost { shared: self, cancel }, verb, request)
        })
    }
}

pub fn has_definition(request: &Value) -> bool {
    !request["definition"].is_null()
}

/// For a request about a named puzzle. Only its search is timed: a build goes on if the client
/// leaves, so that a reload of the page loses none of it.
struct NamedHost<'a> {
    shared: &'a Shared,
    client: Weak<()>,
}

impl Host for NamedHost<'_> {
    fn options(&self) -> Options {
        self.shared.options.clone()
    }

    fn open(&self, options: Options, puzzle: &Puzzle) -> Result<Solver> {
        self.shared.solvers.open_for(options, puzzle)
    }

    fn seed(&self) -> Seed {
        Seed::from_system()
    }

    fn search<T>(&self, search: impl FnOnce(Cancel) -> Result<T>) -> Result<T> {
        let timeout = self.shared.timeout;
        let turn = tokio::time::timeout(timeout, self.shared.cores.acquire());
        let _core = Handle::current().block_on(turn).map_err(|_| Error::Cancelled)?;
        let (client, start) = (self.client.clone(), Instant::now());
        search(Cancel::when(move || client.strong_count() == 0 || start.elapsed() > timeout))
    }
}

/// For a request that brings its own definition. All its work counts as one search, which already
/// has its core.
struct DefinitionHost<'a> {
    shared: &'a Shared,
    cancel: Cancel,
}

impl Host for DefinitionHost<'_> {
    fn options(&self) -> Options {
        let options = self.shared.options.clone().table_size(self.shared.definition_table_size);
        options.tables_in_memory().cancel(self.cancel.clone())
    }

    fn open(&self, options: Options, puzzle: &Puzzle) -> Result<Solver> {
        // The solver keeps its signal and serves later requests, so this one holds only while it opens.
        let opening = Arc::new(self.cancel.clone());
        let weak = Arc::downgrade(&opening);
        let cancel = Cancel::when(move || weak.upgrade().is_some_and(|it| it.is_requested()));
        self.shared.solvers.open_for(options.cancel(cancel), puzzle)
    }

    fn seed(&self) -> Seed {
        Seed::from_system()
    }

    fn search<T>(&self, search: impl FnOnce(Cancel) -> Result<T>) -> Result<T> {
        search(self.cancel.clone())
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
