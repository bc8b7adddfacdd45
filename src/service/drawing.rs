//! Pictures in replies, and the request that asks for nothing else.

use serde_json::{Value, json};

use super::fields::Fields;
use crate::{
    Result,
    any::{Position, Puzzle, Solution},
    notation::InputError,
    view::Picture,
};

/// A few bytes such as `(R U)500000` stand for a million moves, and each takes hundreds to draw.
const MAX_DRAWN_MOVES: u32 = 10_000;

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

    pub fn add_to(
        self,
        mut reply: Value,
        picture: impl FnOnce() -> Result<Picture>,
    ) -> Result<Value> {
        if !(self.data || self.svg || self.html) {
            return Ok(reply);
        }
        let picture = picture()?.title(self.title);
        if self.data {
            reply["picture"] = json!(picture);
        }
        if self.svg {
            reply["svg"] = picture.svg().into();
        }
        if self.html {
            reply["html"] = picture.html().into();
        }
        Ok(reply)
    }
}

/// The position that was read from `text`, with any moves to play on it.
pub fn draw(
    puzzle: &Puzzle,
    position: &Position,
    moves: Option<&Solution>,
    text: &str,
) -> Result<Picture> {
    let count = moves.map_or(0, Solution::turns);
    if count > MAX_DRAWN_MOVES {
        let reason = format!("{count} moves are over the limit of {MAX_DRAWN_MOVES} for a picture");
        return Err(InputError::new(reason).in_file("solution").into());
    }
    puzzle.picture(position, moves, Some(text))
}

pub fn check(puzzle: &Puzzle, mut fields: Fields) -> Result<Value> {
    let (text, solution) = (fields.required("position")?, fields.text("solution")?);
    let illustration = Illustration { data: true, ..Illustration::read(&mut fields)? };
    fields.allow(&["effort", "metric"]);
    fields.finish()?;

    let position = puzzle.position(&text)?;
    let moves = solution.map(|moves| puzzle.solution(&moves)).transpose();
    let moves = moves.map_err(|error| error.in_file("solution"))?;
    let reply = json!({ "position": position.to_string(), "facelets": position.stickers() });
    illustration.add_to(reply, || draw(puzzle, &position, moves.as_ref(), &text))
}
