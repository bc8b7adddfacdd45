//! The names of the megaminx's moves.

use super::{
    Notation,
    clean_turns::CleanTurns,
    layers::{self, face_named, letters, wide},
};
use crate::notation::{Fault, Grips, LONG_DASH, Motion, Vocabulary, Word, parse, unknown_word};

/// WCA's `R` leaves the L face behind, and its `D` the U face. csTimer's `L` leaves the R face.
pub const WCA_R: u8 = wide(8);
pub const WCA_D: u8 = wide(6);
const WCA_L: u8 = wide(11);

pub fn read_moves(text: &[u8], notation: Notation) -> Result<Vec<Motion>, Fault> {
    match notation {
        Notation::CayleyPy => parse(text, &Dotted),
        _ => parse(text, &Spaced::new(text, notation)),
    }
}

pub fn is_sign(byte: u8) -> bool {
    matches!(byte, b'+' | b'-' | LONG_DASH)
}

/// The WCA move of a grip in the direction of a sign.
#[inline(always)]
fn wca(grip: u8, sign: u8) -> Motion {
    Motion::new(grip, 2 + u8::from(sign != b'+'))
}

/// The two signs that `text` starts with, and their length. A long dash alone stands for two.
fn signs(text: &[u8]) -> Option<([u8; 2], usize)> {
    match *text {
        [first, second, ..] if is_sign(first) && is_sign(second) => Some(([first, second], 2)),
        [LONG_DASH, ..] => Some(([LONG_DASH; 2], 1)),
        _ => None,
    }
}

/// Twizzle's or csTimer's face turns, and WCA and Carrot moves.
pub struct Spaced {
    notation: Notation,
    clean: &'static CleanTurns,
    /// Signs alone are moves only in a scramble that starts with them. Elsewhere, `R ++` is a slip.
    is_carrot: bool,
}

impl Vocabulary for Spaced {
    const ORDER: u8 = 5;

    #[inline(always)]
    fn clean_move(&self, text: &[u8]) -> Option<(Motion, usize)> {
        // The signs are random, so this shortcut for a clean WCA move must not branch on them.
        if let [letter, sign, second, after, ..] = *text
            && sign.wrapping_sub(b'+') & !(b'-' - b'+') == 0
            && matches!((letter, after), (b'R' | b'D', b' '))
            && sign == second
        {
            return Some((wca(if letter == b'D' { WCA_D } else { WCA_R }, sign), 3));
        }
        self.clean.read(text)
    }

    fn rotation(&self, letter: u8) -> Option<Grips> {
        let face = face_named(&[letter.to_ascii_uppercase()], self.notation)?;
        letter.is_ascii_lowercase().then(|| layers::rotation(face))
    }

    #[inline(never)]
    fn word(&self, text: &[u8]) -> Result<Word, String> {
        let (name, rest) = text.split_at(letters(text));
        let signed = match name {
            b"R" => Some(WCA_R),
            b"D" => Some(WCA_D),
            b"L" => Some(WCA_L),
            _ => None,
        };
        match (name, signs(rest)) {
            (_, Some(([sign, second], length)))
                if let Some(grip) = signed
                    && (sign == b'+') == (second == b'+') =>
            {
                Ok(Word::Motion(wca(grip, sign), 1 + length))
            }
            // One sign is one step.
            (_, None) if let (Some(grip), [sign @ (b'+' | b'-'), ..]) = (signed, rest) => {
                Ok(Word::Motion(Motion::new(grip, if *sign == b'+' { 1 } else { 4 }), 2))
            }
            (b"", Some(([r, d], length))) if self.is_carrot => {
                Ok(Word::Pair([wca(WCA_R, r), wca(WCA_D, d)], length))
            }
            // The end of one unspaced row, and the start of the next.
            (b"UR", Some(_)) => Ok(Word::Grip(0, 1)),
            (b"U", Some(_)) if self.is_carrot => Ok(Word::Grip(0, 1)),
            (_, None) if let Some(face) = face_named(name, self.notation) => {
                Ok(Word::Grip(face, name.len()))
            }
            (_, None) if let Some(word) = layers::word(text, self.notation) => Ok(word),
            _ => Err(self.refusal(text, name)),
        }
    }
}

impl Spaced {
    /// The words of this scramble.
    pub fn new(text: &[u8], notation: Notation) -> Self {
        let is_carrot = text.trim_ascii_start().first().is_some_and(|&first| is_sign(first));
        Self { notation, clean: CleanTurns::of(notation), is_carrot }
    }

    #[cold]
    fn refusal(&self, text: &[u8], name: &[u8]) -> String {
        let (word, notation) = (String::from_utf8_lossy(name), self.notation);
        let other =
            if notation == Notation::CsTimer { Notation::Twizzle } else { Notation::CsTimer };
        match text[name.len()..] {
            [b'.', ..] | [b'-', b'A'..=b'Z', ..] if name.is_empty() => {
                "moves with `.` and `-` are CayleyPy's: choose --notation cayleypy, or --format cayleypy for its files".into()
            }
            [sign, ..] if is_sign(sign) => {
                "the moves with signs are R++, R--, D++ and D--, or R+ for one step".into()
            }
            _ if matches!(name, b"x" | b"z" | b"X" | b"Y" | b"Z" | b"M" | b"E" | b"S") => format!(
                "`{word}` has no agreed meaning on a megaminx: rotate it about a face, as in Rv or y, \
                 turn a slice as in 2R, or repeat a group as in (R U)2"
            ),
            _ if layers::word(text, other).is_some() => format!(
                "`{word}` is a face in {other} notation, but this input is being read as {notation}: \
                 keep to one, and choose it with --notation"
            ),
            _ => {
                let faces = notation.names().join(" ");
                unknown_word(text, &format!("use {faces} with spaces between, or R++ and D--"))
            }
        }
    }
}

/// CayleyPy's steps.
struct Dotted;

impl Vocabulary for Dotted {
    const ORDER: u8 = 5;

    fn word(&self, text: &[u8]) -> Result<Word, String> {
        let start = usize::from(text[0] == b'-');
        let end = start + letters(&text[start..]);
        let face = face_named(&text[start..end], Notation::CayleyPy);
        let step = face.map(|face| Motion::new(face, if start == 1 { 1 } else { 4 }));
        match (step, &text[end..]) {
            (Some(step), [b'.', ..]) => Ok(Word::Motion(step, end + 1)),
            (Some(step), rest) if rest.trim_ascii_start().is_empty() => Ok(Word::Motion(step, end)),
            _ => Err("expected a face or `-` and a face, joined by `.`, as in U.-BL.F.F".into()),
        }
    }
}
