//! Other ways to look at a position that leave the length of its solutions unchanged.
//!
//! A solution of the inverse position, undone, solves the position: cubers call that NISS. A solution
//! of a rotated or mirrored position, turned back, does too. Each view aims the same phase at other
//! pieces, so for one look-up it buys a fresh chance of a short way through.

use crate::model::{Automorphism, Conjugation, Form, Model, Packed, Turn};

pub struct View<F: Form = Packed> {
    pub is_inverse: bool,
    pub symmetry: Automorphism,
    back: Automorphism,
    /// Applies the symmetry: to the position or, if `is_inverse`, to its inverse.
    pub conjugation: Conjugation<F>,
}

impl<F: Form> View<F> {
    pub fn new(form: &F, symmetry: Automorphism, is_inverse: bool) -> Self {
        let conjugation = Conjugation::by_symmetry(form, &symmetry);
        Self { is_inverse, back: symmetry.inverse(), conjugation, symmetry }
    }

    /// Turns a solution of the viewed position into a solution of the position itself.
    pub fn bring_back(&self, model: &Model, solution: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
        let turns = Vec::from_iter(solution.into_iter().map(|turn| self.back.turn(model, turn)));
        if self.is_inverse { model.undo(&turns) } else { turns }
    }
}
