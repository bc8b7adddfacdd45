//! Text before any puzzle reads it: bytes, lines, look-alike characters, and what wraps a position.

mod characters;
pub mod json;
mod line;
mod lines;
pub mod link;
mod wrappers;

pub use characters::{LONG_DASH, ascii, is_space, offset_in, split_lines};
pub use line::Line;
pub use lines::{Lines, too_long};
pub use link::is_link;
pub use wrappers::{
    blank_extra, content, unwrapped, without_comment, without_extra, without_number, without_tail,
};
