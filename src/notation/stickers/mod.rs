//! Sticker strings: one symbol for each sticker, face by face, with the centres naming the colours.

mod identify;
mod partial;
mod scheme;
mod unreadable;
pub mod words;

use std::{
    collections::BTreeSet,
    fmt::{self, Write},
};

pub(crate) use identify::{Names, identify};
pub(crate) use partial::partial_colours;
use scheme::{Scheme, Stickers};
use unreadable::UNREADABLE;
pub(crate) use unreadable::are_unreadable;

use super::{FaceOrder, InputError, Written, error::printable, spots, text::is_space};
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

fn length<P: Written>() -> usize {
    P::SYMBOLS.len() * P::FACE_LAYOUT.len()
}

pub(super) fn is_separator(symbol: char) -> bool {
    is_space(symbol) || matches!(symbol, ',' | ';' | '/' | '|')
}

/// Whether a symbol is of the kind that people use for colours: a letter, a digit, an emoji or `?`.
pub(super) fn is_colour(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol >= '\u{2500}' || symbol == UNREADABLE
}

pub(super) fn has_length<P: Written>(text: &str) -> bool {
    symbols(text).count() == length::<P>()
}

/// Whether the text has a symbol for each sticker, and about as many kinds of them as colours.
/// Unlike [`is_certain`], this holds of no prose, and of stickers with a slip in them.
pub(super) fn has_shape<P: Written>(text: &str) -> bool {
    has_length::<P>(text) && {
        let mut kinds: Vec<char> = symbols(text).map(|c| c.to_ascii_lowercase()).collect();
        kinds.sort_unstable();
        kinds.dedup();
        (P::SYMBOLS.len() / 2..=P::SYMBOLS.len() + 1).contains(&kinds.len())
            && kinds.into_iter().all(is_colour)
    }
}

/// Whether the centres differ, and the colours are no more than a slip or two from even.
pub(super) fn is_nearly_balanced<P: Written>(text: &str) -> bool {
    let symbols: Vec<char> = symbols(text).collect();
    symbols.len() == length::<P>()
        && Scheme::of::<P>(&symbols, &String::from).is_ok_and(|scheme| scheme.excess(&symbols) <= 2)
}

pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_separator(symbol))
}

/// Whether the text is stickers even if it could be read as moves, as `UUUUUUUUURRR…` could.
pub(super) fn is_certain<P: Written>(text: &str) -> bool {
    let is_letters = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_alphabetic);
    let runs = || text.split(is_separator).map(str::as_bytes);
    // Any run of many letters covers one of these chunks, which are quick to rule out.
    if text.as_bytes().chunks_exact(MANY / 2).any(is_letters)
        && runs().any(|run| run.len() >= MANY && is_letters(run))
    {
        return true;
    }
    if !symbols(text).all(|symbol| symbol.is_ascii_alphanumeric()) {
        return false;
    }
    let count = symbols(text).count();
    let is_no_move = |run: &[u8]| run.len() >= 8 || run.windows(2).any(|pair| pair[0] == pair[1]);
    // What could well be moves is moves, unless it has just the right number of each colour.
    count >= MANY && runs().all(is_letters) && runs().any(is_no_move)
        || count == length::<P>() && {
            let symbols: Vec<char> = symbols(text).collect();
            Scheme::of::<P>(&symbols, &String::from)
                .is_ok_and(|scheme| scheme.is_balanced(&symbols))
        }
}

/// Whether text that is not moves is better explained as stickers.
pub(super) fn is_likely<P: Written>(text: &str) -> bool {
    let count = symbols(text).count();
    let runs = text.split(is_separator).filter(|run| !run.is_empty()).count();
    let is_move_mark = |symbol| matches!(symbol, '\'' | '’' | '′' | '(' | '[');
    count == length::<P>() && !text.contains(is_move_mark)
        || count >= MANY && count >= 5 * runs && symbols(text).all(is_colour)
        || other_cube(text).is_some()
}

/// Reads `content`, which is `text` with its comments blanked.
pub(super) fn read<P: Written>(
    order: FaceOrder,
    content: &str,
    text: &str,
) -> Result<Pattern, InputError> {
    let mut given = Vec::with_capacity(length::<P>() + 1);
    given.extend(symbols(content).take(length::<P>() + 1));
    if given.len() != length::<P>() {
        return Err(miscounted::<P>(content, symbols(content).count()));
    }
    let point_at = |error: InputError, index| {
        let mut columns = content.chars().enumerate().filter(|&(_, c)| !is_separator(c));
        error.pointing(text, columns.nth(index).map_or(0, |(column, _)| column))
    };
    let name = |symbol| printable(symbol).to_string();
    Stickers { symbols: &given, name: &name, point_at: &point_at }.read::<P>(order)
}

/// The cube of another size that has this many stickers.
fn cube_with(count: usize) -> Option<&'static str> {
    match count {
        24 => Some("24 facelets may be a 2×2×2 cube's, and only the 3×3×3 is solved"),
        96 => Some("96 facelets may be a 4×4×4 cube's, and only the 3×3×3 is solved"),
        150 => Some("150 facelets may be a 5×5×5 cube's, and only the 3×3×3 is solved"),
        _ => None,
    }
}

/// What to say of a text that has as many stickers as a cube of another size: six colours in even
/// numbers, or about six written as no scramble is.
pub(crate) fn other_cube(text: &str) -> Option<&'static str> {
    if !symbols(text).all(is_colour) {
        return None;
    }
    let count = symbols(text).count();
    let is_fair = |colour| symbols(text).filter(|&other| other == colour).count() * 6 == count;
    cube_with(count).filter(|_| symbols(text).all(is_fair) || is_in_faces(text, count / 6))
}

/// Whether the text has about six letters or six digits, and spaces only between faces of this size.
fn is_in_faces(text: &str, each: usize) -> bool {
    let kinds: BTreeSet<char> = symbols(text).collect();
    let digits = kinds.iter().filter(|kind| kind.is_ascii_digit()).count();
    (5..=7).contains(&kinds.len())
        && (digits == 0 || digits == kinds.len())
        && text.split(is_separator).all(|run| run.chars().count() % each == 0)
}

fn miscounted<P: Written>(text: &str, count: usize) -> InputError {
    let (solid, each) = (P::solid(), P::FACE_LAYOUT.len());
    let mut message = format!(
        "this looks like facelets but has {count} stickers, and a {} has {}, {each} a face",
        P::solid().name(),
        length::<P>(),
    );
    let runs = || text.split(is_separator).map(|run| run.chars().count()).filter(|&size| size > 0);
    if let Some(other) = cube_with(count) {
        message += &format!("; {other}");
    } else if runs().count() == solid.faces().count() {
        for (face, size) in (0..).zip(runs()).filter(|&(_, size)| size != each) {
            message += &format!("; face {} has {size}", solid.face_name(face));
        }
    } else {
        message += "; if it is a scramble, put spaces between its moves";
    }
    InputError::new(message)
}
