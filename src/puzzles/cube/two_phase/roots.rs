//! The six views of a position: along each of three axes, as it is and inverted.
//!
//! All six need equally many moves, but their phase ones have nothing in common, so searching them
//! together gives six chances of a short phase one.

use std::sync::LazyLock;

use crate::{
    model::{Faces, Shape, State, Turn},
    puzzles::cube::{Cube, coordinates::Orientation, cubies::Cubies, moves::MoveMask},
    search::driver::View,
};

/// By the three rotations about the corner where U, R and F meet.
pub static VIEWS: LazyLock<Vec<View>> = LazyLock::new(|| {
    let solid = Cube::solid();
    let rotations = [[0, 1], [1, 2], [2, 0]].map(|onto| solid.rotation_taking([0, 1], onto));
    let along_axes = |is_inverse| {
        rotations
            .map(|rotation| View::new(&**solid.form(), solid.automorphism(&rotation), is_inverse))
    };
    [false, true].into_iter().flat_map(along_axes).collect()
});

/// Where the search of one view starts.
pub struct Root {
    pub view: &'static View,
    pub position: State,
    pub orientation: Orientation,
    /// The moves of the permitted faces, as they lie in this view.
    pub moves: MoveMask,
}

impl Root {
    pub fn all(position: &State, faces: Faces) -> Vec<Self> {
        let sides = [*position, position.inverse(Cube::solid())];
        let root = |view: &'static View| {
            let position = view.conjugation.of(&sides[usize::from(view.is_inverse)]);
            let orientation = Orientation::new(&Cubies::new(&position));
            Self {
                view,
                position,
                orientation,
                moves: MoveMask::of_faces(view.symmetry.faces(faces)),
            }
        };
        VIEWS.iter().map(root).collect()
    }

    /// Drops views that repeat an earlier one, as those of a symmetric pattern do. Their solutions
    /// are other sequences, but no shorter.
    pub fn drop_repeats(roots: &mut Vec<Self>) {
        for later in (1..roots.len()).rev() {
            let Self { position, moves, .. } = roots[later];
            if roots[..later].iter().any(|root| (root.position, root.moves) == (position, moves)) {
                roots.remove(later);
            }
        }
    }

    /// The solution of the original position that a solution of this view stands for.
    pub fn restore(&self, turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
        Cube::solid().merged(self.view.bring_back(Cube::solid().model(), turns))
    }
}
