//! The one move grammar. A puzzle adds only its [`Vocabulary`].
//!
//! ```text
//! sequence = { word amount | group amount }
//! group    = "(" sequence ")" | "[" sequence "," sequence "]" | "[" sequence ":" sequence "]"
//! amount   = [ digits ] [ "'" ] | "'" digits
//! ```

use std::ops::Range;

use super::{Fault, MAX_MOVES, MAX_NESTING, Motion};

/// The names of a puzzle's moves.
pub trait Vocabulary {
    /// How many steps bring a face back round.
    const ORDER: u8;

    /// The word that `text` starts with, or why there is none. `text` is never empty.
    fn word(&self, text: &[u8]) -> Result<Word, String>;
}

/// A word, and how many bytes it takes.
pub enum Word {
    /// The name of a grip, which an amount may follow.
    Grip(u8, usize),
    /// A motion that is complete as written, such as `R++`.
    Motion(Motion, usize),
    /// Two of those in one word.
    Pair([Motion; 2], usize),
}

/// The motions that folded text spells, with its brackets expanded.
pub fn parse<V: Vocabulary>(text: &[u8], vocabulary: &V) -> Result<Vec<Motion>, Fault> {
    let motions = Vec::with_capacity(text.len() / 2 + 1);
    let mut parser = Parser { text, vocabulary, at: 0, motions, dropped: 0 };
    match parser.sequence(0)? {
        None => Ok(parser.motions),
        Some(b',' | b':') => Err(Fault::new(
            parser.at,
            "`,` and `:` belong inside `[ ]`: separate moves with spaces, one position a line",
        )),
        Some(_) => Err(Fault::new(parser.at, "this bracket was never opened")),
    }
}

/// The refusal of the word that `text` starts with, followed by `advice`.
#[cold]
pub fn unknown_word(text: &[u8], advice: &str) -> String {
    let letters = text.iter().take(20).take_while(|byte| byte.is_ascii_alphabetic()).count();
    match text[0] {
        b'0'..=b'9' | b'\'' => "an amount must follow its move directly and once, as in R2'".into(),
        b'!'..=b'~' => {
            format!(
                "`{}` is not a move: {advice}",
                String::from_utf8_lossy(&text[..letters.max(1)])
            )
        }
        _ => format!("this character is not a move: {advice}"),
    }
}

struct Parser<'a, V> {
    text: &'a [u8],
    vocabulary: &'a V,
    at: usize,
    motions: Vec<Motion>,
    /// Motions repeated zero times. They count towards the limit, so that it bounds the work too.
    dropped: usize,
}

impl<V: Vocabulary> Parser<'_, V> {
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
            match self.vocabulary.word(&text[at..]).map_err(|message| Fault::new(at, message))? {
                Word::Grip(grip, length) if text.get(at + length) == Some(&b' ') => {
                    motions.push(Motion::new(grip, 1));
                    at += length + 1;
                }
                Word::Grip(grip, length) => {
                    let amount = Amount::read(&text[at + length..]);
                    motions.push(Motion::new(grip, amount.steps(V::ORDER)));
                    at += length + amount.length;
                }
                Word::Motion(motion, length) => {
                    motions.push(motion);
                    at += length + usize::from(text.get(at + length) == Some(&b' '));
                }
                Word::Pair(pair, length) => {
                    motions.extend(pair);
                    at += length;
                }
            }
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
        let amount = Amount::read(&self.text[self.at..]);
        let (length, count) = (self.motions.len() - start, amount.count());
        let total = length.saturating_mul(count);
        self.make_room(total.saturating_sub(length))?;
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
        self.make_room(range.len())?;
        let start = self.motions.len();
        self.motions.extend_from_within(range);
        self.invert(start);
        Ok(())
    }

    fn invert(&mut self, start: usize) {
        self.motions[start..].reverse();
        self.motions[start..].iter_mut().for_each(|motion| *motion = motion.inverse(V::ORDER));
    }

    fn make_room(&self, more: usize) -> Result<(), Fault> {
        let total = more.saturating_add(self.motions.len() + self.dropped);
        if total > MAX_MOVES { Err(too_many(self.at)) } else { Ok(()) }
    }
}

#[cold]
fn too_many(at: usize) -> Fault {
    Fault::new(at, format!("the scramble expands to more than the limit of {MAX_MOVES} moves"))
}

/// What follows a move or a group.
struct Amount<'a> {
    digits: &'a [u8],
    is_inverse: bool,
    length: usize,
}

impl<'a> Amount<'a> {
    #[inline]
    fn read(text: &'a [u8]) -> Self {
        let start = usize::from(text.first() == Some(&b'\''));
        let end = start + text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let prime_after = start == 0 && text.get(end) == Some(&b'\'');
        let length = end + usize::from(prime_after);
        Self { digits: &text[start..end], is_inverse: start == 1 || prime_after, length }
    }

    fn count(&self) -> usize {
        let add = |count: usize, &digit| {
            count.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
        };
        if self.digits.is_empty() { 1 } else { self.digits.iter().fold(0, add) }
    }

    /// Clockwise steps, exact for any number of digits.
    #[inline]
    fn steps(&self, order: u8) -> u8 {
        let add = |steps, &digit| (steps * 10 + (digit - b'0')) % order;
        let steps = if self.digits.is_empty() { 1 } else { self.digits.iter().fold(0, add) };
        if self.is_inverse { (order - steps) % order } else { steps }
    }
}
