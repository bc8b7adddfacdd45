//! How the cube is written.

mod track;
mod vocabulary;

use std::sync::LazyLock;

pub use track::{track, track_task};
use vocabulary::{GRIPS, Singmaster};

use super::Cube;
use crate::{
    notation::{self, Fault, Motion, Motions, Spelling, Written},
    puzzle::Shape,
};

impl Written for Cube {
    const SYMBOLS: &'static [u8] = b"URFDLB";
    const MAY_HAVE_TWINS: bool = false;
    #[rustfmt::skip]
    const FACE_LAYOUT: &'static [Option<u8>] = &[
        Some(7), Some(0), Some(1),
        Some(6), None,    Some(2),
        Some(5), Some(4), Some(3),
    ];

    fn motions() -> &'static Motions {
        static MOTIONS: LazyLock<Motions> = LazyLock::new(|| Motions::new(Cube::solid(), &GRIPS));
        &MOTIONS
    }

    fn spelling() -> &'static Spelling {
        static SPELLING: LazyLock<Spelling> =
            LazyLock::new(|| Spelling::with_primes(Cube::solid(), |face| Cube::solid().name(face)));
        &SPELLING
    }

    fn read_moves(text: &[u8]) -> Result<Vec<Motion>, Fault> {
        notation::parse(text, &Singmaster::USUAL)
    }
}
