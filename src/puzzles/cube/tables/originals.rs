//! The moves of a position, from those of its image.

use std::sync::LazyLock;

use super::{Estimate, reduction::SYMMETRIES};
use crate::{
    model::{Automorphism, Shape},
    puzzles::cube::{
        Cube,
        cubies::axis_symmetries,
        moves::{MoveCode, MoveMask},
    },
};

/// An entry's moves are those of a position's image under a symmetry. This takes them back to the
/// position's own, six bits at a time.
pub struct Originals([[MoveMask; 64]; 3]);

impl Originals {
    pub fn new(symmetry: &Automorphism) -> Self {
        let back = symmetry.inverse();
        let original =
            |code: MoveCode| MoveCode::new(back.turn(Cube::solid().model(), code.turn()));
        let originals = |bits: usize| MoveMask(bits as u32).map(original).collect();
        Self([0, 6, 12].map(|shift| std::array::from_fn(|bits| originals(bits << shift))))
    }

    /// For each of the symmetries that tables are reduced by.
    pub fn of_reduction() -> &'static [Self; SYMMETRIES] {
        static ALL: LazyLock<[Originals; SYMMETRIES]> = LazyLock::new(|| {
            let symmetries: Vec<_> = axis_symmetries().collect();
            std::array::from_fn(|symmetry| {
                Originals::new(&Cube::solid().automorphism(&symmetries[symmetry]))
            })
        });
        &ALL
    }

    #[inline(always)]
    pub fn of(&self, image: Estimate) -> Estimate {
        let part = |part: usize| self.0[part][(image.moves.0 as usize >> (6 * part)) % 64];
        Estimate { moves: part(0) | part(1) | part(2), ..image }
    }
}
