//! From the text of one position, or one sequence, to its value.

use super::{
    Fault, InputError, MAX_LINE_BYTES, Motion,
    characters::{ascii, content},
    lines::too_long,
    stickers,
};
use crate::{Position, Puzzle, puzzle::Turn};

/// A scramble, whose moves `read_moves` knows, or a sticker string.
pub fn position<P: Puzzle>(
    text: &str,
    read_moves: impl FnOnce(&[u8]) -> Result<Vec<Motion>, Fault>,
) -> Result<Position<P>, InputError> {
    let content = content(within_limit(text)?);
    if stickers::is_certain::<P>(&content) {
        return stickers::read(&content, text);
    }
    match read_moves(&ascii(&content)) {
        Ok(motions) => Ok(Position::new(P::motions().play(&motions).pieces)),
        Err(_) if stickers::is_likely::<P>(&content) => stickers::read(&content, text),
        Err(fault) => Err(fault.shown_in(text)),
    }
}

/// Moves that leave the centres where they are.
pub fn face_turns<P: Puzzle>(
    text: &str,
    read_moves: impl FnOnce(&[u8]) -> Result<Vec<Motion>, Fault>,
) -> Result<Vec<Turn>, InputError> {
    let content = content(within_limit(text)?);
    let motions = read_moves(&ascii(&content)).map_err(|fault| fault.shown_in(text))?;
    let turn = |(number, motion): (usize, &Motion)| {
        motion.turn(P::solid()).ok_or_else(|| {
            InputError::new(format!("move {number} moves the centres: use face turns only here"))
        })
    };
    (1..).zip(&motions).filter(|(_, motion)| motion.steps() > 0).map(turn).collect()
}

fn within_limit(text: &str) -> Result<&str, InputError> {
    if text.len() > MAX_LINE_BYTES { Err(InputError::new(too_long())) } else { Ok(text) }
}
