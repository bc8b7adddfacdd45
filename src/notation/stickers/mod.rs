//! Sticker strings: one symbol for each sticker, face by face.
//!
//! A [`Reader`] takes any form of one, for any puzzle, as far as a symbol for each facelet. From there,
//! [`identify`] finds the pieces of a packed solid, and an [`Assembler`] those of any other shape.

mod assemble;
mod format;
mod identify;
mod partial;
mod reader;
mod scheme;
mod telling;
mod unreadable;
pub mod words;

use std::fmt::{self, Write};

pub(crate) use assemble::Assembler;
pub(crate) use format::Format;
pub(crate) use identify::{Names, identify, pattern_of};
pub(crate) use partial::partial_colours;
pub(crate) use reader::Reader;
use unreadable::UNREADABLE;

use super::{Written, spots, text::is_space};
use crate::model::Pattern;

/// This many letters with nothing of a move about them are stickers, however badly counted.
const MANY: usize = 36;

pub(crate) fn write_stickers<P: Written>(position: &Pattern, out: &mut impl Write) -> fmt::Result {
    let solid = P::solid();
    let colours = solid.faces().count() / if position.has_twins { 2 } else { 1 };
    spots::<P>().try_for_each(|(face, spot)| {
        let home = spot.map_or(face, |spot| solid.faces_of(position.state.at(solid, spot))[0]);
        out.write_char(P::SYMBOLS[usize::from(home) % colours].into())
    })
}

pub(super) fn is_separator(symbol: char) -> bool {
    is_space(symbol) || matches!(symbol, ',' | ';' | '/' | '|')
}

/// Whether a symbol is of the kind that people use for colours: a letter, a digit, an emoji or `?`.
pub(super) fn is_colour(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol >= '\u{2500}' || symbol == UNREADABLE
}

pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_separator(symbol))
}

/// Items as a sentence lists them.
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
