//! From text to patterns and turns, and back: lines, records, the move grammar and sticker strings.
//! A puzzle adds its own words through [`Written`].

pub(crate) mod definition;
mod entries;
mod error;
mod face_order;
mod goals;
mod move_list;
mod moves;
mod reader;
pub(crate) mod stickers;
pub(crate) mod text;
mod written;

pub use entries::{Divider, Entry};
pub use error::{InputError, ReadError};
pub use text::{Line, Lines};

pub(crate) use entries::Syntax;
pub(crate) use error::{Fault, printable};
pub(crate) use face_order::FaceOrder;
pub(crate) use goals::{Choice, Label, Setting, is_goal_name, is_like_a_name, read_goal, subgroup};
pub(crate) use move_list::{Listed, list_words, listed, listed_turns, move_set, usual_moves};
pub(crate) use moves::{
    Amount, Grips, Layer, Motion, Motions, Spelling, Vocabulary, Word, Words, parse,
    rotation_caveat, unknown_word,
};
pub(crate) use reader::{
    face_turns, is_position, link_caveat, motions, pattern, sequence, turns_as_held,
};
pub(crate) use stickers::{Assembler, Format, Names, identify, partial_colours, write_stickers};
pub(crate) use text::{
    LONG_DASH, ascii, blank_extra, content, is_link, is_space, offset_in, without_extra,
    without_number,
};
pub(crate) use written::{Part, Parts, Written, spots};

/// The longest line, or text of one position, that is read.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// The deepest that brackets may nest.
pub const MAX_NESTING: usize = 32;
/// The most moves that one scramble may expand to.
pub const MAX_MOVES: usize = 1_000_000;
