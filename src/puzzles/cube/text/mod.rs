//! How the cube is written.

mod caveats;
mod reid;
mod vocabulary;

use std::sync::LazyLock;

use vocabulary::GRIPS;
pub use vocabulary::Singmaster;

use super::{Cube, NAMES};
use crate::{
    geometry::{CUBE, Cuts, Surface},
    model::{Pattern, Shape},
    notation::{self, FaceOrder, Fault, InputError, Motion, Motions, Spelling, Written},
};

impl Written for Cube {
    type Choices = FaceOrder;

    const SYMBOLS: &'static [u8] = CUBE.symbols;
    const MAY_HAVE_TWINS: bool = false;
    #[rustfmt::skip]
    const FACE_LAYOUT: &'static [Option<u8>] = &[
        Some(7), Some(0), Some(1),
        Some(6), None,    Some(2),
        Some(5), Some(4), Some(3),
    ];

    fn surface() -> &'static Surface {
        static CUTS: Cuts = Cuts::of_faces(&CUBE, &[1.0 / 3.0, -1.0 / 3.0]);
        static SURFACE: LazyLock<Surface> = LazyLock::new(|| Surface::new(&CUTS));
        &SURFACE
    }

    fn motions() -> &'static Motions {
        static MOTIONS: LazyLock<Motions> = LazyLock::new(|| Motions::new(Cube::solid(), &GRIPS));
        &MOTIONS
    }

    fn face_names(_: FaceOrder) -> &'static [&'static str] {
        &NAMES
    }

    fn spelling(_: FaceOrder) -> &'static Spelling {
        static SPELLING: LazyLock<Spelling> = LazyLock::new(|| {
            Spelling::with_primes(Cube::solid(), |face| Cube::solid().face_name(face))
        });
        &SPELLING
    }

    fn read_moves(_: FaceOrder, text: &[u8]) -> Result<Vec<Motion>, Fault> {
        if reid::is_written_so(text) {
            return Err(Fault::new(0, "this is a position in Reid's notation, and not moves"));
        }
        notation::parse(text, &Singmaster::USUAL)
    }

    fn read_pattern(order: FaceOrder, text: &str) -> Result<Pattern, InputError> {
        notation::pattern::<Self>(order, text)
    }

    fn caveat(order: FaceOrder, text: &str) -> Option<&'static str> {
        caveats::of(order, text)
    }

    fn face_order(order: FaceOrder) -> FaceOrder {
        order
    }

    fn read_pieces(words: &[String]) -> Option<Result<Pattern, InputError>> {
        reid::read(words)
    }

    fn starts_pieces(line: &str) -> bool {
        reid::is_the_edges(line.as_bytes())
    }
}
