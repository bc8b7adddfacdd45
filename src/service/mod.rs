//! Requests and replies in JSON, which `twistable serve` takes over HTTP and the JavaScript package
//! from a worker. `docs/http-api.md` describes them.

mod board;
mod drawing;
mod event;
mod fields;
mod finding;
mod host;
mod notes;
mod refusal;
mod request;
mod solving;

use serde_json::Value;

use fields::Fields;
pub use finding::Items;
pub use host::{Host, Verb};
pub use refusal::refusal;

use crate::{Cancel, Error, Result};

/// The reply to a request. It blocks while tables are built and searched.
pub fn answer(host: &impl Host, verb: Verb, body: Value) -> Result<Value> {
    let mut fields = Fields::new(body)?;
    if verb == Verb::Scramble
        && let Some(event) = fields.word("event")?
    {
        return event::scramble(host, event, fields);
    }
    let Some(puzzle) = request::puzzle(&mut fields)? else {
        return board::answer(host, verb, fields);
    };
    match verb {
        Verb::Solve => solving::solve(host, puzzle, fields),
        Verb::Shorten => solving::shorten(host, puzzle, fields),
        Verb::Scramble => solving::scramble(host, puzzle, fields),
        Verb::Check => drawing::check(&puzzle, fields),
        Verb::Find => finding::list(host, puzzle, fields),
    }
}

/// What [`Verb::Find`] lists, each item with the list's note, for a caller that takes them as they
/// are found.
pub fn find(host: &impl Host, body: Value) -> Result<Items> {
    let mut fields = Fields::new(body)?;
    let Some(puzzle) = request::puzzle(&mut fields)? else {
        return Err(Error::Options("the board has no finder".into()));
    };
    let (items, notes) = finding::items(host, puzzle, fields, Cancel::default())?;
    Ok(Box::new(items.map(move |item| Ok(notes.add_to(item?)))))
}
