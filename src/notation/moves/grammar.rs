//! The one move grammar. A puzzle adds only its [`Words`].
//!
//! ```text
//! sequence = { word amount | group [ times ] amount }
//! group    = "(" sequence ")" | "[" sequence "," sequence "]" | "[" sequence ":" sequence "]"
//! times    = "x" | "*" | "^"
//! amount   = [ digits ] [ "'" | "i" ] | "'" digits
//! ```

use std::ops::Range;

use super::{amount::Amount, refusals};
use crate::notation::{Fault, MAX_MOVES, MAX_NESTING};

/// All that the grammar asks of a puzzle.
pub trait Words {
    type Motion: Copy;

    /// Adds the move that `text` starts with, amount and all, and returns how many bytes it takes.
    fn read(&self, text: &[u8], motions: &mut Vec<Self::Motion>) -> Result<usize, String>;

    /// The same for a rotation in square brackets, as in `[u']`, without the closing one.
    fn read_rotation(&self, _text: &[u8], _motions: &mut Vec<Self::Motion>) -> Option<usize> {
        None
    }

    /// A group of one move, as in `(M1)2`, if its amount makes one move of it again.
    fn repeated(&self, _motion: Self::Motion, _amount: &Amount<'_>) -> Option<Self::Motion> {
        None
    }

    fn inverse(&self, motion: Self::Motion) -> Self::Motion;
}

/// The motions that folded text spells, with its brackets expanded.
pub fn parse<W: Words>(text: &[u8], words: &W) -> Result<Vec<W::Motion>, Fault> {
    let motions = Vec::with_capacity(text.len() / 2 + 1);
    let mut parser = Parser { text, words, at: 0, motions, dropped: 0 };
    match parser.sequence(0)? {
        None => Ok(parser.motions),
        Some(b',' | b':') => Err(Fault::new(parser.at, refusals::DIVIDER)),
        Some(_) => Err(Fault::new(parser.at, "this bracket was never opened")),
    }
}

struct Parser<'a, W: Words> {
    text: &'a [u8],
    words: &'a W,
    at: usize,
    motions: Vec<W::Motion>,
    /// Motions repeated zero times. They count towards the limit, so that it bounds the work too.
    dropped: usize,
}

impl<W: Words> Parser<'_, W> {
    /// Reads up to the end, or up to the punctuation that it returns.
    fn sequence(&mut self, depth: usize) -> Result<Option<u8>, Fault> {
        loop {
            self.words()?;
            match self.text.get(self.at) {
                Some(b'(' | b'[') => self.group(depth + 1)?,
                end => return Ok(end.copied()),
            }
        }
    }

    /// Reads up to any punctuation. Nearly all input is read in this loop.
    fn words(&mut self) -> Result<(), Fault> {
        let (text, mut at) = (self.text, self.at);
        let mut motions = std::mem::take(&mut self.motions);
        while let Some(&first) = text.get(at) {
            if !first.is_ascii_uppercase() {
                match first {
                    b' ' => {
                        at += 1;
                        continue;
                    }
                    b'(' | b')' | b'[' | b']' | b',' | b':' => break,
                    _ => {}
                }
            }
            if motions.len() + self.dropped >= MAX_MOVES {
                return Err(too_many(at));
            }
            let length = self.words.read(&text[at..], &mut motions);
            at += length.map_err(|message| refusals::of_word(text, at, message))?;
        }
        (self.at, self.motions) = (at, motions);
        Ok(())
    }

    fn group(&mut self, depth: usize) -> Result<(), Fault> {
        let (opening, start) = (self.at, self.motions.len());
        if depth > MAX_NESTING {
            let message = format!("brackets nest deeper than the limit of {MAX_NESTING}");
            return Err(Fault::new(opening, message));
        }
        if self.text[opening] == b'(' {
            self.part(depth, opening, b")", "expected `)`")?;
        } else if let Some(length) =
            self.words.read_rotation(&self.text[opening..], &mut self.motions)
        {
            self.reserve(0)?;
            self.at += length;
        } else {
            let expected = "expected `,` or `:`, as in [R, U] or [F: R U]";
            let divider = self.part(depth, opening, b",:", expected)?;
            let middle = self.motions.len();
            self.part(depth, opening, b"]", "expected `]`")?;
            // [A: B] is A B A', and [A, B] is A B A' B'.
            let end = self.motions.len();
            self.append_inverse(start..middle)?;
            if divider == b',' {
                self.append_inverse(middle..end)?;
            }
        }
        self.at += 1;
        self.repeat(start)
    }

    /// Steps over a bracket or divider, and reads a sequence that must end in one of `ends`.
    fn part(&mut self, depth: usize, opening: usize, ends: &[u8], or: &str) -> Result<u8, Fault> {
        self.at += 1;
        match self.sequence(depth)? {
            Some(end) if ends.contains(&end) => Ok(end),
            Some(_) => Err(Fault::new(self.at, or)),
            None => Err(Fault::new(opening, "this bracket is never closed")),
        }
    }

    /// Applies the amount after a group to the motions from `start` on.
    fn repeat(&mut self, start: usize) -> Result<(), Fault> {
        let amount = Amount::of_group(&self.text[self.at..]);
        if let [motion] = &mut self.motions[start..]
            && let Some(repeated) = self.words.repeated(*motion, &amount)
        {
            *motion = repeated;
            self.at += amount.length;
            return Ok(());
        }
        let (length, count) = (self.motions.len() - start, amount.count());
        let total = length.saturating_mul(count);
        self.reserve(total.saturating_sub(length))?;
        if amount.is_inverse {
            self.invert(start);
        }
        while self.motions.len() < start + total {
            let made = self.motions.len() - start;
            self.motions.extend_from_within(start..start + made.min(total - made));
        }
        self.dropped += length.saturating_sub(total);
        self.motions.truncate(start + total);
        self.at += amount.length;
        Ok(())
    }

    fn append_inverse(&mut self, range: Range<usize>) -> Result<(), Fault> {
        self.reserve(range.len())?;
        let start = self.motions.len();
        self.motions.extend_from_within(range);
        self.invert(start);
        Ok(())
    }

    fn invert(&mut self, start: usize) {
        self.motions[start..].reverse();
        self.motions[start..].iter_mut().for_each(|motion| *motion = self.words.inverse(*motion));
    }

    fn reserve(&self, more: usize) -> Result<(), Fault> {
        let total = more.saturating_add(self.motions.len() + self.dropped);
        if total > MAX_MOVES { Err(too_many(self.at)) } else { Ok(()) }
    }
}

#[cold]
fn too_many(at: usize) -> Fault {
    Fault::new(at, format!("the scramble expands to more than the limit of {MAX_MOVES} moves"))
}
