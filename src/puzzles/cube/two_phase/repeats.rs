//! Spares a symmetric position the parts of its search that are only images of other parts.
//!
//! If a symmetry that keeps the phases takes one node to another, it takes the solutions below the
//! one to those below the other, and they are just as long. The superflip has all sixteen.

use std::collections::HashSet;

use super::{node::CubeNode, roots::Root, successors::Successors};
use crate::{
    model::{Shape, State},
    puzzles::cube::{
        Cube,
        coordinates::Orientation,
        cubies::{AXIS_CONJUGATIONS, axis_symmetries},
        moves::{MoveCode, MoveMask},
    },
};

/// The nodes that have been seen, and all their images: each a position, the moves that may come next,
/// and the moves that are permitted at all.
#[derive(Default)]
pub struct Repeats(HashSet<(State, [u32; 2])>);

impl Repeats {
    /// `None` unless a view is symmetric, or is the image of another.
    pub fn among(roots: &[Root]) -> Option<Self> {
        let is_root = |image: State| roots.iter().any(|root| root.position == image);
        let has_image =
            |root: &Root| AXIS_CONJUGATIONS[1..].iter().any(|by| is_root(by.of(&root.position)));
        roots.iter().any(has_image).then(Self::default)
    }

    /// Whether no image of this node has been seen.
    pub fn is_first(
        &mut self,
        node: &CubeNode<Orientation>,
        root: &Root,
        successors: &Successors,
    ) -> bool {
        let solid = Cube::solid();
        let position = solid.play(&root.position, &Vec::from_iter(node.trail.turns()));
        let masks = [successors.in_phase_one_after(node.trail).paid, root.moves];
        if self.0.contains(&(position, masks.map(|mask| mask.0))) {
            return false;
        }
        for (symmetry, conjugation) in axis_symmetries().zip(AXIS_CONJUGATIONS.iter()) {
            let image = |code: MoveCode| MoveCode::new(symmetry.turn(solid.order(), code.turn()));
            let masks = masks.map(|mask| mask.map(image).collect::<MoveMask>().0);
            self.0.insert((conjugation.of(&position), masks));
        }
        true
    }
}
