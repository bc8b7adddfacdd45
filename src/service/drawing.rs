//! Pictures in replies, and the request that asks for nothing else.

use serde_json::{Value, json};

use super::{fields::Fields, request::Call};
use crate::{Puzzle, Result, view::Picture};

/// The forms in which a reply is to hold its picture.
pub struct Illustration {
    /// The data that the player draws.
    pub data: bool,
    svg: bool,
    html: bool,
    title: String,
}

impl Illustration {
    pub fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            data: fields.flag("picture")?,
            svg: fields.flag("svg")?,
            html: fields.flag("html")?,
            title: fields.text("title")?.unwrap_or_default(),
        })
    }

    pub fn add_to(self, mut reply: Value, picture: impl FnOnce() -> Picture) -> Value {
        if !(self.data || self.svg || self.html) {
            return reply;
        }
        let picture = picture().title(self.title);
        if self.data {
            reply["picture"] = json!(picture);
        }
        if self.svg {
            reply["svg"] = picture.svg().into();
        }
        if self.html {
            reply["html"] = picture.html().into();
        }
        reply
    }
}

pub fn check<P: Puzzle>(Call { dialect, mut fields, .. }: Call<P>) -> Result<Value> {
    let (text, solution) = (fields.required("position")?, fields.text("solution")?);
    let illustration = Illustration { data: true, ..Illustration::read(&mut fields)? };
    fields.allow(&["effort", "metric"]);
    fields.finish()?;

    let position = dialect.position(&text)?;
    let picture = match solution {
        Some(moves) => {
            let moves = dialect.solution(&moves).map_err(|error| error.in_file("solution"))?;
            Picture::solving(&position, &moves)
        }
        None => Picture::new(&position),
    };
    let reply = json!({ "position": position.to_string() });
    Ok(illustration.add_to(reply, || picture.read_from(&text).named_in(dialect)))
}
