//! How the megaminx is written.

mod clean_turns;
mod dialect;
pub mod kilominx;
pub mod labels;
mod layers;
mod notation;
mod rows;
pub mod sticker_lines;
mod vocabulary;

use std::sync::LazyLock;

pub use dialect::Choices;
pub use notation::Notation;

use super::Megaminx;
use crate::{
    geometry::{Cuts, DODECAHEDRON, Surface},
    model::{Pattern, Shape},
    notation::{Fault, Format, InputError, Motion, Motions, Part, Parts, Spelling, Written},
};

impl Written for Megaminx {
    type Choices = Choices;

    const SYMBOLS: &'static [u8] = DODECAHEDRON.symbols;
    const MAY_HAVE_TWINS: bool = true;
    #[rustfmt::skip]
    const FACE_LAYOUT: &'static [Option<u8>] = &[
        None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7), Some(8), Some(9),
    ];

    const PARTS: Parts = Parts { of: part, ..rows::PARTS };

    fn surface() -> &'static Surface {
        static CUTS: Cuts = Cuts::of_faces(&DODECAHEDRON, &[0.7125, -0.7125]);
        static SURFACE: LazyLock<Surface> = LazyLock::new(|| Surface::new(&CUTS));
        &SURFACE
    }

    fn motions() -> &'static Motions {
        static MOTIONS: LazyLock<Motions> =
            LazyLock::new(|| Motions::new(Megaminx::solid(), &layers::wide_grips()));
        &MOTIONS
    }

    fn face_names(choices: Choices) -> &'static [&'static str] {
        choices.notation().names()
    }

    fn spelling(choices: Choices) -> &'static Spelling {
        choices.notation().spelling()
    }

    fn read_moves(choices: Choices, text: &[u8]) -> Result<Vec<Motion>, Fault> {
        rows::read_moves(text, choices.notation().for_moves(text))
    }

    fn read_pattern(choices: Choices, text: &str) -> Result<Pattern, InputError> {
        choices.position(text)
    }

    fn caveat(choices: Choices, text: &str) -> Option<&'static str> {
        Format::of::<Self>().unreadable_caveat(text).or_else(|| choices.caveat(text))
    }

    fn detect(choices: Choices, text: &str) -> Choices {
        choices.detect(text)
    }

    fn read_pieces(words: &[String]) -> Option<Result<Pattern, InputError>> {
        labels::read_words(words)
    }

    fn readings(_: &str) -> impl Iterator<Item = Choices> {
        Notation::ALL.iter().map(|&notation| Choices { notation: Some(notation), colors: None })
    }
}

fn part(line: &str) -> Option<Part> {
    if sticker_lines::is_sticker_line(line) {
        return Some(Part { whole: sticker_lines::LINES, is_row: false, is_irregular: false });
    }
    rows::part(line)
}
