//! From the text of one position, or one sequence, to its value.

use super::{
    Fault, InputError, MAX_LINE_BYTES, Motion, Written,
    stickers::{Format, Reader, pattern_of},
    text::{ascii, content, is_link, link::Link, too_long, without_comment, without_number},
};
use crate::model::{Pattern, Turn};

/// A position in any form. Scrambles and sticker strings are tried first, being nearly all input.
pub(crate) fn pattern<P: Written>(choices: P::Choices, text: &str) -> Result<Pattern, InputError> {
    let content = content(within_limit(text)?);
    let (format, mut fault) = (Format::of::<P>(), None);
    if !format.is_certain(&content) {
        match P::read_moves(choices, &ascii(&content)) {
            Ok(motions) => return Ok(Pattern::new(P::motions().play(&motions).state)),
            Err(found) => fault = Some(found),
        }
    }
    if is_link(&content) {
        return Ok(Pattern::new(P::motions().play(&motions::<P>(choices, text)?).state));
    }
    let reader = Reader { format, order: P::face_order(choices), identify: &pattern_of::<P> };
    match (reader.read([text, &content], fault.is_none(), P::read_pieces), fault) {
        (Some(outcome), _) => outcome,
        (None, fault) => Err(refusal(fault.expect("certain stickers are read or refused"), text)),
    }
}

/// Whether a text is a position under some reading, or stickers that were meant as one.
pub(crate) fn is_position<P: Written>(text: &str) -> bool {
    let content = content(text);
    !content.trim().is_empty()
        && (P::readings(text).any(|choices| P::read_pattern(choices, text).is_ok())
            || Format::of::<P>().has_shape(&content))
}

/// A note for a link whose position is not the one that its moves make.
pub(crate) fn link_caveat(text: &str) -> Option<&'static str> {
    memchr::memchr(b'?', text.as_bytes())?;
    Link::read(&content(text)).ok()?.ends_at_setup.then_some(
        "the link's algorithm ends at its setup, so the position is the one that the algorithm starts from",
    )
}

#[cold]
fn refusal(fault: Fault, text: &str) -> InputError {
    let lines = text.split(['\n', '\r']).map(without_comment);
    match lines.filter_map(without_number).count() {
        0 | 1 => fault.shown_in(text),
        count => InputError::new(format!("these are {count} positions, and one is wanted")),
    }
}

/// Moves that leave the centres where they are.
pub(crate) fn face_turns<P: Written>(
    choices: P::Choices,
    text: &str,
) -> Result<Vec<Turn>, InputError> {
    let motions = motions::<P>(choices, text)?;
    let turn = |(number, motion): (usize, &Motion)| {
        motion.turn(P::solid()).ok_or_else(|| {
            InputError::new(format!("move {number} moves the centres: use face turns only here"))
        })
    };
    (1..).zip(&motions).filter(|(_, motion)| motion.steps() > 0).map(turn).collect()
}

/// Any moves, as the face turns that make the same position. Stickers are not taken for moves.
pub(crate) fn turns_as_held<P: Written>(
    choices: P::Choices,
    text: &str,
) -> Result<Vec<Turn>, InputError> {
    if Format::of::<P>().is_certain(&content(within_limit(text)?)) {
        return Err(InputError::new("these are stickers, and moves are wanted here"));
    }
    Ok(P::motions().face_turns(&motions::<P>(choices, text)?))
}

/// The moves of a scramble or a link.
pub(crate) fn motions<P: Written>(
    choices: P::Choices,
    text: &str,
) -> Result<Vec<Motion>, InputError> {
    sequence(text, P::solid().name(), |moves, is_linked| {
        P::read_moves(if is_linked { P::Choices::default() } else { choices }, moves)
    })
}

/// The moves of a scramble, or of a link to this puzzle. `parse` is told which it reads, since a link's moves
/// are in its site's notation, whatever the rest of the input is in.
pub(crate) fn sequence<T>(
    text: &str,
    puzzle: &str,
    parse: impl Fn(&[u8], bool) -> Result<Vec<T>, Fault>,
) -> Result<Vec<T>, InputError> {
    let inner = content(within_limit(text)?);
    let moves = match parse(&ascii(&inner), false) {
        Err(_) if is_link(&inner) => Link::read(&inner)?.moves(puzzle)?,
        outcome => return outcome.map_err(|fault| refusal(fault, text)),
    };
    parse(&ascii(&content(&moves)), true).map_err(|fault| {
        let rest: String = moves.chars().skip(fault.at).take(20).collect();
        let word = rest.split_whitespace().next().unwrap_or_default().escape_debug();
        InputError::new(format!("in the link, at `{word}`: {}", fault.message))
    })
}

fn within_limit(text: &str) -> Result<&str, InputError> {
    if text.len() > MAX_LINE_BYTES { Err(InputError::new(too_long())) } else { Ok(text) }
}
