//! The puzzles that the generic types serve.

use std::{fmt::Debug, hash::Hash};

use crate::{
    notation::Written,
    puzzles::{cube::Cube, megaminx::Megaminx},
    search::{Solvable, exhaustive::Findable},
};

/// A face-turning puzzle: [`Megaminx`] or [`Cube`]. It lets one function serve both.
///
/// ```
/// use twistable::{Position, Puzzle, cube::Cube, megaminx::Megaminx};
///
/// fn stickers<P: Puzzle>() -> usize {
///     Position::<P>::solved().to_string().len()
/// }
/// assert_eq!((stickers::<Cube>(), stickers::<Megaminx>()), (54, 132));
/// ```
///
/// It is sealed, and gives no way into the library's internals:
///
/// ```compile_fail,E0624
/// fn inside<P: twistable::Puzzle>() {
///     P::solid();
/// }
/// ```
#[expect(private_bounds, reason = "private supertraits seal the trait, and hide their methods")]
pub trait Puzzle:
    Written + Solvable + Findable + Copy + Debug + Eq + Hash + Send + Sync + 'static
{
    /// The puzzle's name on the command line.
    const NAME: &'static str;
}

impl Puzzle for Megaminx {
    const NAME: &'static str = "megaminx";
}

impl Puzzle for Cube {
    const NAME: &'static str = "cube";
}
