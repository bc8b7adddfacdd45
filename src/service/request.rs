//! Which puzzle a request is about, and how its texts are to be read.

use super::fields::Fields;
use crate::{Error, Result, any::Puzzle};

/// The fields that may name faces, and so give the notation away.
const NAMING_FACES: [&str; 8] =
    ["position", "solution", "to", "improve", "faces", "moves", "cost", "goal"];

/// The request's puzzle, or `None` for the board.
pub fn puzzle(fields: &mut Fields) -> Result<Option<Puzzle>> {
    let mut puzzle = match (fields.text("puzzle")?, fields.text("definition")?) {
        (Some(name), None) if name == "board" => return Ok(None),
        (Some(name), None) => Puzzle::named(&name).map_err(|error| match error {
            Error::Options(reason) => Error::Options(format!("{reason}, board")),
            other => other,
        })?,
        (None, Some(text)) => text.parse().map_err(|error| match error {
            Error::Input(error) => error.in_file("definition").into(),
            other => other,
        })?,
        _ => {
            let reason = "give either a `puzzle`, which is a name, or the text of a `definition`";
            return Err(Error::Options(reason.into()));
        }
    };
    if let Some(notation) = fields.word("notation")? {
        puzzle = puzzle.with_notation(notation)?;
    }
    if let Some(count) = fields.colors()? {
        puzzle = puzzle.with_colors(count)?;
    }
    if let Some(order) = fields.text("face_order")? {
        puzzle = puzzle.with_face_order(&order)?;
    }
    if fields.flag("any_orientation")? {
        puzzle = puzzle.any_orientation()?;
    }
    for text in NAMING_FACES.into_iter().filter_map(|name| fields.peek(name)) {
        puzzle.detect(text);
    }
    Ok(Some(puzzle))
}

/// The same puzzle, with only the `faces` or `moves` that the request allows.
pub fn restricted(puzzle: Puzzle, fields: &mut Fields) -> Result<Puzzle> {
    match (fields.text("faces")?, fields.text("moves")?) {
        (None, None) => Ok(puzzle),
        (Some(faces), None) => puzzle.with_faces(&faces),
        (None, Some(moves)) => puzzle.with_moves(&moves),
        (Some(_), Some(_)) => Err(Error::Options("choose `faces` or `moves`, not both".into())),
    }
}
