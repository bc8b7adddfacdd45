//! Puzzles from definition files, and the moves and positions of those puzzles.

mod draft;
mod gap;
mod goal;
mod keywords;
mod kpuzzle;
mod labels;
mod layers;
mod numbering;
mod permutations;
mod plan;
mod plan_text;
mod position;
mod rotations;
mod tws;
mod words;

pub use goal::read_goal;
pub use keywords::{first_word, opens_a_block};
pub use labels::look_of;
pub use layers::{Axis, Geometry, Layers};
pub use numbering::{Legend, Numbered, Numbering, Twists};
pub use plan::{is_written_plan, read_plan};
pub use plan_text::write_plan;
pub use position::{
    is_position, listed_orbits, read_look, read_scramble, read_stickers, write_look,
};
pub use tws::write_tws;
pub use words::{listed, read_subgroups, write_list, write_moves};

use super::{Assembler, FaceOrder, Fault, Format, InputError, Lines, Parts, ReadError, text::json};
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

/// The longest definition that is read. The largest list of permutations within the limits takes less.
pub const MAX_DEFINITION_BYTES: usize = 64 << 20;

/// The text of a definition, whatever its encoding and line ends.
pub fn read_text(lines: Lines<'_>) -> Result<String, ReadError> {
    // JSON is often one line.
    let (mut lines, mut text) = (lines.with_longest_line(MAX_DEFINITION_BYTES), String::new());
    let too_long = || format!("a definition may have {} MiB at most", MAX_DEFINITION_BYTES >> 20);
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
            return Err(InputError::new(too_long()).on_line(line.number()).into());
        }
    }
    Ok(text)
}

/// A `.tws` file, KPuzzle JSON, or permutations in JSON or in GAP's cycles, as [`read_text`] gives it.
pub fn read_definition(text: &str) -> Result<Model, InputError> {
    // JSON has no comments, but a file that was copied from a page may have them, or a fence.
    let is_aside =
        |line: &str| ["#", "//", "```"].iter().any(|it| line.trim_start().starts_with(it));
    let json =
        Vec::from_iter(text.lines().map(|line| if is_aside(line) { "" } else { line })).join("\n");
    let has_key = |key: &str| json.contains(&format!("\"{key}\""));
    if !json.trim_start().starts_with('{') {
        if gap::is_gap(&json) { gap::read(&json) } else { tws::read(text)?.finish() }
    } else if (has_key("generators") || has_key("central_state")) && !has_key("defaultPattern") {
        permutations::read(&json)
    } else {
        kpuzzle::read(&json)?.finish()
    }
}
