//! Puzzles from definition files, and the moves and positions of those puzzles.

mod draft;
mod goal;
mod keywords;
mod kpuzzle;
mod layers;
mod numbering;
mod plan;
mod plan_text;
mod position;
mod rotations;
mod tws;
mod words;

pub use goal::read_goal;
pub use keywords::{first_word, opens_a_block};
pub use layers::{Axis, Geometry, Layers};
pub use numbering::{Legend, Numbered, Numbering, Twists};
pub use plan::{is_written_plan, read_plan};
pub use plan_text::write_plan;
pub use position::{
    is_position, listed_orbits, read_look, read_scramble, read_stickers, write_look,
};
pub use tws::write_tws;
pub use words::{listed, read_subgroups, write_list, write_moves};

use super::{
    Assembler, FaceOrder, Fault, Format, InputError, Lines, Parts, ReadError,
    text::{json, too_long},
};
use crate::model::{Model, Turn};

/// A definition, with the habits of those who write its positions.
pub trait Readable: Send + Sync {
    fn model(&self) -> &Model;

    /// How its patterns are numbered, if not as the model's are.
    fn numbering(&self) -> Option<&'static Numbering>;

    /// How its sticker strings are laid out, if its shape is known.
    fn format(&self) -> Option<Format>;

    /// What finds its pieces in those, and the order of their faces.
    fn assembler(&self) -> Option<(&'static Assembler, FaceOrder)>;

    /// How its scrambles are spread over lines.
    fn parts(&self) -> Parts;

    /// The turns in folded text. Those of a link are in its site's notation.
    fn parse(&self, text: &[u8], is_linked: bool) -> Result<Vec<Turn>, Fault>;
}

/// The longest definition that is read. The largest puzzle within the limits takes far less.
pub const MAX_DEFINITION_BYTES: usize = 16 << 20;

/// The text of a definition, whatever its encoding and line ends.
pub fn read_text(mut lines: Lines<'_>) -> Result<String, ReadError> {
    let mut text = String::new();
    while let Some(line) = lines.advance(true) {
        // The reader's own words for a long line are about positions.
        let line = line.map_err(|error| match error {
            ReadError::Input(error) if error.message() == json::REFUSAL => {
                InputError::new(too_long()).on_line(error.line().unwrap_or(1)).into()
            }
            error => error,
        })?;
        text.extend([line.written(), "\n"]);
        if text.len() > MAX_DEFINITION_BYTES {
            let message =
                format!("a definition may have {} MiB at most", MAX_DEFINITION_BYTES >> 20);
            return Err(InputError::new(message).on_line(line.number()).into());
        }
    }
    Ok(text)
}

/// A `.tws` file or KPuzzle JSON, as [`read_text`] gives it.
pub fn read_definition(text: &str) -> Result<Model, InputError> {
    // JSON has no comments, but a file that was copied from a page may have them, or a fence.
    let is_aside =
        |line: &str| ["#", "//", "```"].iter().any(|it| line.trim_start().starts_with(it));
    let json =
        Vec::from_iter(text.lines().map(|line| if is_aside(line) { "" } else { line })).join("\n");
    let draft =
        if json.trim_start().starts_with('{') { kpuzzle::read(&json) } else { tws::read(text) };
    draft?.finish()
}
