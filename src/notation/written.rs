//! What a puzzle tells the shared readers.

use std::fmt::Debug;

use super::{FaceOrder, Fault, InputError, Motion, Motions, Spelling};
use crate::{
    geometry::Surface,
    model::{Face, Kind, Pattern, Shape, Sticker},
};

/// What a line is when it is only part of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many such lines make a position.
    pub whole: usize,
    /// Whether they form a scramble. That ends at a blank line, and is a position even if short.
    pub is_row: bool,
    /// Whether it is a scramble that is nearly a row. It starts rows only if they lack one.
    pub is_irregular: bool,
}

/// How a puzzle's positions are spread over lines.
#[derive(Clone, Copy)]
pub struct Parts {
    /// What a line is, if it is only part of a position.
    pub of: fn(&str) -> Option<Part>,
    /// Whether a line is the start of a scramble's row, and no more.
    pub is_cut_off: fn(&str) -> bool,
    /// A note for a scramble that lacks some of its rows.
    pub note: fn(&str) -> Option<String>,
}

impl Parts {
    pub const NONE: Self = Self { of: |_| None, is_cut_off: |_| false, note: |_| None };
}

/// A puzzle that has a notation.
pub(crate) trait Written: Shape {
    /// What one input leaves open, such as the names of the faces.
    type Choices: Copy + Debug + Default + Eq + Send + Sync;

    /// The symbol that a sticker string prints for each face's colour.
    const SYMBOLS: &'static [u8];
    /// Whether opposite faces may share a colour.
    const MAY_HAVE_TWINS: bool;
    /// One face of a sticker string. `None` is the centre. The others count clockwise round the face,
    /// edge, corner, edge and so on, from the edge shared with its first neighbour.
    const FACE_LAYOUT: &'static [Option<u8>];

    const PARTS: Parts = Parts::NONE;

    /// Its stickers in space, in the order of a sticker string.
    fn surface() -> &'static Surface;

    fn motions() -> &'static Motions;

    fn face_names(choices: Self::Choices) -> &'static [&'static str];

    fn spelling(choices: Self::Choices) -> &'static Spelling;

    /// The moves in folded text.
    fn read_moves(choices: Self::Choices, text: &[u8]) -> Result<Vec<Motion>, Fault>;

    /// One position, in any form that the puzzle has.
    fn read_pattern(choices: Self::Choices, text: &str) -> Result<Pattern, InputError>;

    /// A note for the user, if this position is read by a rule that its writer may not expect.
    fn caveat(choices: Self::Choices, text: &str) -> Option<&'static str>;

    /// The choices, with any that are still open settled by what this text gives away.
    fn detect(choices: Self::Choices, _text: &str) -> Self::Choices {
        choices
    }

    fn face_order(_choices: Self::Choices) -> FaceOrder {
        FaceOrder::default()
    }

    /// The position or its refusal, if these words are a form that this puzzle alone has.
    fn read_pieces(_words: &[String]) -> Option<Result<Pattern, InputError>> {
        None
    }

    /// Whether a line is the start of such a form, and the rest is worth waiting for.
    fn starts_pieces(_line: &str) -> bool {
        false
    }

    /// The choices under which a text may be a position, when nothing else is known of it.
    fn readings(text: &str) -> impl Iterator<Item = Self::Choices> {
        [Self::detect(Self::Choices::default(), text)].into_iter()
    }
}

/// What each symbol of a sticker string stands for: a face, and a spot on it or else its centre.
pub(crate) fn spots<P: Written>() -> impl Iterator<Item = (Face, Option<Sticker>)> + Clone {
    let solid = P::solid();
    solid.faces().iter().flat_map(move |face| {
        let spot = move |round: u8| {
            let next = solid.neighbours(face)[usize::from(round / 2)];
            solid.sticker(Kind::BOTH[usize::from(round % 2)], face, next)
        };
        P::FACE_LAYOUT.iter().map(move |round| (face, round.and_then(spot)))
    })
}
