//! Printing turns, by one table look-up each.

use std::fmt;

use crate::model::{Solid, Turn};

/// Every word is stored and copied at this width, so that copying one is a single instruction.
const WIDTH: usize = 16;
/// How many turns are written at a time.
const RUN: usize = 64;

/// One way to write every turn of a puzzle.
pub struct Spelling {
    /// By [`Turn::index`]: the separator and the word, and their length.
    words: [([u8; WIDTH], u8); Turn::INDICES],
    separator: usize,
}

impl Spelling {
    /// `word` spells a turn of a face by some steps, which are negative for anticlockwise.
    pub fn new(solid: &Solid, separator: &str, word: impl Fn(u8, i8) -> String) -> Self {
        let mut words = [([0; WIDTH], 0); Turn::INDICES];
        for turn in solid.turns(solid.faces()) {
            let text =
                format!("{separator}{}", word(turn.solid_face(), turn.signed_steps(solid.order())));
            let (bytes, length) = &mut words[turn.index()];
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            *length = text.len() as u8;
        }
        Self { words, separator: separator.len() }
    }

    /// The usual `R`, `R2`, `R2'` and `R'`, with spaces between.
    pub fn with_primes<'a>(solid: &Solid, name: impl Fn(u8) -> &'a str) -> Self {
        Self::new(solid, " ", |face, steps| {
            let count = if steps.abs() == 2 { "2" } else { "" };
            format!("{}{count}{}", name(face), if steps < 0 { "'" } else { "" })
        })
    }

    pub fn write(&self, turns: &[Turn], out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if out.width().is_some() {
            return out.pad(&fmt::from_fn(|f| self.write(turns, f)).to_string());
        }
        let mut buffer = [0; RUN * WIDTH];
        let mut start = self.separator;
        for run in turns.chunks(RUN) {
            let mut end = 0;
            for &turn in run {
                let (bytes, length) = &self.words[turn.index()];
                buffer[end..end + WIDTH].copy_from_slice(bytes);
                end += usize::from(*length);
            }
            out.write_str(str::from_utf8(&buffer[start..end]).map_err(|_| fmt::Error)?)?;
            start = 0;
        }
        Ok(())
    }
}
