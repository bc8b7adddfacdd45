//! The three ways of naming the megaminx's turns.

use std::{fmt, sync::LazyLock};

use super::{
    contest, rows,
    vocabulary::{self, is_dotted},
};
use crate::{
    megaminx::{Megaminx, NAMES, Position, Solution},
    notation::{self, InputError, Spelling, ascii, content},
    puzzle::Shape,
    words::words,
};

const CSTIMER_NAMES: [&str; 12] =
    ["U", "F", "L", "BL", "BR", "R", "D", "B", "DBR", "DR", "DL", "DBL"];

/// A way of writing megaminx face turns. WCA and Carrot scrambles read the same in all of them.
///
/// ```
/// use twistable::megaminx::{Notation, Solution};
///
/// let moves: Solution = "FR DR2'".parse()?;
/// assert_eq!(moves.display(Notation::CsTimer).to_string(), "DR DBR2'");
/// assert_eq!(moves.display(Notation::CayleyPy).to_string(), "-FR.DR.DR");
/// # Ok::<(), twistable::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Twizzle and cubing.js. The lower faces are `FR FL DR DL B D`.
    #[default]
    Twizzle,
    /// csTimer and TNoodle. The same faces are `DR DL DBR DBL B D`.
    CsTimer,
    /// CayleyPy: Twizzle's names, in single steps joined by `.`. `X` is anticlockwise, `-X` clockwise.
    CayleyPy,
}

words!(Notation, "a notation", Twizzle = "twizzle", CsTimer = "cstimer", CayleyPy = "cayleypy");

impl Notation {
    /// The notation that a scramble's names give away: `FR` and `FL` are only Twizzle's, `DBR` and
    /// `DBL` only csTimer's. A text with both, or neither, gives nothing away.
    pub fn detect(text: &str) -> Option<Self> {
        // This spares a file of WCA scrambles a closer look.
        if text.is_ascii() && memchr::memchr2(b'F', b'B', text.as_bytes()).is_none() {
            return None;
        }
        Self::told_by(&ascii(&content(text)))
    }

    pub(super) fn told_by(text: &[u8]) -> Option<Self> {
        match (has_word(text, ["FR", "FL"]), has_word(text, ["DBR", "DBL"])) {
            (true, false) => Some(Self::Twizzle),
            (false, true) => Some(Self::CsTimer),
            _ => None,
        }
    }

    /// Whether a scramble turns `DR` or `DL`, which are other faces in csTimer than in Twizzle.
    pub fn matters_to(text: &str) -> bool {
        memchr::memchr(b'L', text.as_bytes()).is_some() | text.contains("DR")
            && has_word(&ascii(&content(text)), ["DR", "DL"])
    }

    /// Reads a position in any form, with its face turns in this notation.
    pub fn position(self, text: &str) -> Result<Position, InputError> {
        if contest::is_case(text) {
            return contest::parse_case(text);
        }
        rows::at_most_one_scramble(text)?;
        notation::position(text, |moves| vocabulary::read_moves(moves, self.for_moves(moves)))
    }

    /// Reads face turns in this notation.
    pub fn solution(self, text: &str) -> Result<Solution, InputError> {
        let read = |moves: &[u8]| vocabulary::read_moves(moves, self.for_moves(moves));
        notation::face_turns::<Megaminx>(text, read).map(Solution::new)
    }

    /// Moves with spaces or primes cannot be CayleyPy's, so they keep their usual meaning.
    fn for_moves(self, moves: &[u8]) -> Self {
        if self == Self::CayleyPy && !is_dotted(moves) { Self::Twizzle } else { self }
    }

    pub(super) fn names(self) -> &'static [&'static str; 12] {
        if self == Self::CsTimer { &CSTIMER_NAMES } else { &NAMES }
    }

    pub(super) fn spelling(self) -> &'static Spelling {
        fn with_primes(names: [&str; 12]) -> Spelling {
            Spelling::with_primes(Megaminx::solid(), |face| names[usize::from(face)])
        }
        static SPELLINGS: [LazyLock<Spelling>; 3] = [
            LazyLock::new(|| with_primes(NAMES)),
            LazyLock::new(|| with_primes(CSTIMER_NAMES)),
            LazyLock::new(|| {
                Spelling::new(Megaminx::solid(), ".", |face, steps| {
                    let step =
                        format!("{}{}", if steps > 0 { "-" } else { "" }, NAMES[usize::from(face)]);
                    vec![step; steps.unsigned_abs().into()].join(".")
                })
            }),
        ];
        &SPELLINGS[self as usize]
    }
}

fn has_word(text: &[u8], words: [&str; 2]) -> bool {
    let mut runs = text.split(|byte| !byte.is_ascii_alphabetic());
    runs.any(|run| words.iter().any(|word| word.as_bytes() == run))
}

impl Solution {
    /// The moves as a notation writes them.
    pub fn display(&self, notation: Notation) -> impl fmt::Display {
        fmt::from_fn(move |f| notation.spelling().write(&self.turns, f))
    }
}
