//! Requests and replies in JSON, which `twistable serve` takes over HTTP and the JavaScript package
//! from a worker. `docs/http-api.md` describes them.

mod board;
mod drawing;
mod fields;
mod finding;
mod host;
mod refusal;
mod request;
mod solving;

use serde_json::Value;

pub use finding::Items;
pub use host::{Host, Verb};
pub use refusal::refusal;
use request::Request;

use crate::{Cancel, Error, Puzzle, Result};

/// The reply to a request. It blocks while tables are built and searched.
pub fn answer(host: &impl Host, verb: Verb, body: Value) -> Result<Value> {
    match Request::read(body)? {
        Request::Megaminx(call) => answer_turning(host, verb, call),
        Request::Cube(call) => answer_turning(host, verb, call),
        Request::Board(fields) => board::answer(verb, fields),
    }
}

/// What [`Verb::Find`] lists, or a set's cases, for a caller that takes them as they are found.
pub fn find(host: &impl Host, body: Value) -> Result<Items> {
    match Request::read(body)? {
        Request::Megaminx(call) => finding::items(host, call, Cancel::default()),
        Request::Cube(call) => finding::items(host, call, Cancel::default()),
        Request::Board(_) => Err(Error::Options("the board has no finder".into())),
    }
}

fn answer_turning<P: Puzzle>(
    host: &impl Host,
    verb: Verb,
    call: request::Call<P>,
) -> Result<Value> {
    match verb {
        Verb::Solve => solving::solve(host, call),
        Verb::Shorten => solving::shorten(host, call),
        Verb::Scramble => solving::scramble(host, call),
        Verb::Check => drawing::check(call),
        Verb::Find => finding::list(host, call),
    }
}
