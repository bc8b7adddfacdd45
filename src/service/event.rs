//! The request for an event's scramble.

use serde_json::{Value, json};

use super::{fields::Fields, host::Host};
use crate::{
    Result,
    event::{Event, Scheme, Scrambler},
};

pub fn scramble(host: &impl Host, mut event: Event, mut fields: Fields) -> Result<Value> {
    event = event.random_state(fields.flag("random_state")?);
    if let Some(effort) = fields.word("effort")? {
        event = event.effort(effort);
    }
    let seed = fields.seed()?.unwrap_or_else(|| host.seed());
    let scheme = Scheme::new(event, &fields.text("scheme")?.unwrap_or_default())?;
    fields.finish()?;

    let scrambler = Scrambler::open_by(host.options(), event, |it, puzzle| host.open(it, puzzle))?;
    let scrambler = scrambler.parallel(rayon::current_num_threads() > 1);
    let scramble = host.search(|cancel| scrambler.cancel(cancel).scramble(seed))?;
    let mut reply = json!(scramble);
    reply["svg"] = scheme.svg(&scramble.to_string())?.into();
    Ok(reply)
}
