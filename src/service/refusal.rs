//! Errors as replies.

use serde_json::{Value, json};

use super::fields::naming_fields;
use crate::{Error, Unsolved};

/// The object that tells why a request got no answer.
pub fn refusal(error: &Error) -> Value {
    let message = naming_fields(&error.to_string());
    match error {
        Error::Input(input) => {
            let (message, stickers) = (naming_fields(&input.headline()), input.stickers());
            let mut reply =
                json!({ "kind": "input", "line": 1, "error": message, "stickers": stickers });
            if let Some((line, column)) = input.line().zip(input.column()) {
                reply["place"] = json!({ "line": line, "column": column });
            }
            reply
        }
        Error::Unsolved(why) => {
            let impossible = matches!(why, Unsolved::Impossible(_));
            json!({ "kind": "unsolved", "line": 1, "error": message, "impossible": impossible })
        }
        Error::Options(_) => json!({ "kind": "options", "error": message }),
        Error::Table(_) | Error::File { .. } => json!({ "kind": "table", "error": message }),
        Error::Cancelled => json!({ "error": message }),
    }
}
