//! The library's [`service`] as a WebAssembly module. Messages go both ways as JSON.

#[cfg(not(target_feature = "simd128"))]
compile_error!("build this from its own folder, or add `-C target-feature=+simd128` to RUSTFLAGS");

mod host;

use std::{cell::RefCell, panic, sync::LazyLock};

use serde::Deserialize;
use serde_json::{Value, json};
use twistable::{
    Error, Options, Result, Seed,
    any::{Puzzle, Solver, Solvers},
    find::Limits,
    service::{self, Host, Items, Verb},
    table::{Event, Progress, Shelf, Size},
    view,
};

static SOLVERS: LazyLock<Solvers> = LazyLock::new(Solvers::default);
static SHELF: LazyLock<Shelf> = LazyLock::new(|| Shelf::new(host::HostStorage));

thread_local! {
    /// The search that [`Order::Next`] advances.
    static FINDING: RefCell<Option<Items>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Order {
    /// Gives the reply to a request.
    Answer { verb: Verb, request: Value, size: String },
    /// Begins a search for algorithms, in place of any earlier one.
    Find { request: Value, size: String },
    /// Gives that search's next item, or `null` at its end.
    Next,
    /// Gives the page that runs this module.
    Page,
}

/// Has a panic reported to the host. Call it first.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    panic::set_hook(Box::new(|cause| host::tell(&json!({ "failure": cause.to_string() }))));
}

/// Obeys the host's message of this length. It sends any `progress`, and last the `reply`.
#[unsafe(no_mangle)]
pub extern "C" fn obey(length: usize) {
    let reply = serde_json::from_slice(&host::message(length))
        .map_err(|error| Error::Options(format!("the call cannot be read: {error}")))
        .and_then(carry_out);
    host::tell(&json!({ "reply": reply.unwrap_or_else(|error| service::refusal(&error)) }));
}

fn carry_out(order: Order) -> Result<Value> {
    match order {
        Order::Answer { verb, request, size } => {
            service::answer(&Worker { table_size: size.parse()? }, verb, request)
        }
        Order::Find { request, size } => {
            FINDING.set(Some(service::find(&Worker { table_size: size.parse()? }, request)?));
            Ok(Value::Null)
        }
        Order::Next => {
            let item = FINDING.with_borrow_mut(|items| items.as_mut()?.next());
            item.unwrap_or(Ok(Value::Null))
        }
        Order::Page => Ok(view::standalone_page().into()),
    }
}

/// Nothing waits for a turn here, and the host stops a search by ending the whole worker.
struct Worker {
    table_size: Size,
}

impl Host for Worker {
    fn options(&self) -> Options {
        let options = Options::default().tables_on(SHELF.clone()).table_size(self.table_size.0);
        options.progress(Progress::new(report))
    }

    fn open(&self, options: Options, puzzle: &Puzzle) -> Result<Solver> {
        SOLVERS.open_for(options, puzzle)
    }

    fn seed(&self) -> Seed {
        host::random_key().into()
    }

    fn limits(&self) -> Limits {
        let tell =
            |depth| host::tell(&json!({ "progress": { "stage": "searching", "depth": depth } }));
        Limits::default().parallel(false).on_depth(tell)
    }
}

fn report(event: Event<'_>) {
    let progress = match event {
        Event::Repairing { .. } => json!({ "stage": "repairing", "message": event.to_string() }),
        Event::Starting { .. } => json!({ "stage": "building", "fraction": 0 }),
        Event::Building { fraction, .. } => json!({ "stage": "building", "fraction": fraction }),
        _ => json!({ "stage": "searching" }),
    };
    host::tell(&json!({ "progress": progress }));
}
