//! A position as a symmetry makes it look, in two vector instructions.

use super::{Arrangement, Automorphism, Form, LaneMask, Packed};
use crate::simd::{Kernel, Lanes, Relabel};

/// Reads a position at other spots, and gives its stickers other names: `a · position · a⁻¹` for a
/// symmetry `a`.
pub struct Conjugation<F: Form = Packed> {
    spots: F::Shuffle,
    labels: F::Relabel,
}

impl Conjugation {
    /// Reads a position at these spots, and replaces each sticker by any byte.
    pub fn to_bytes(form: &Packed, spots: &Arrangement, bytes: Relabel) -> Self {
        Self { spots: form.shuffle_by(spots), labels: bytes }
    }
}

impl<F: Form> Conjugation<F> {
    /// Takes a position `p` to `labels.then(p).then(spots)`, in these lanes.
    pub fn new(form: &F, spots: &Arrangement, labels: &Arrangement, lanes: LaneMask) -> Self {
        Self { spots: form.shuffle_by(spots), labels: form.relabel_by(labels, lanes) }
    }

    /// Gives the position that the images of a scramble's turns would make.
    pub fn by_symmetry(form: &F, symmetry: &Automorphism) -> Self {
        Self::new(form, &symmetry.sources, &symmetry.images, LaneMask::MAX)
    }

    /// The same in these lanes, and then gives each sticker its label.
    pub fn labelled(form: &F, by: &Automorphism, labels: &Arrangement, lanes: LaneMask) -> Self {
        Self::new(form, &by.sources, &labels.then(&by.images), lanes)
    }

    #[inline(always)]
    pub fn apply<L: Lanes>(&self, lanes: L, position: &F::Vector<L>) -> F::Vector<L> {
        F::relabel(lanes, &F::shuffle(lanes, position, &self.spots), &self.labels)
    }

    /// As [`apply`](Self::apply), outside a kernel.
    #[inline]
    pub fn of(&self, state: &F::State) -> F::State {
        struct Apply<'a, F: Form>(&'a Conjugation<F>, &'a F::State);

        impl<F: Form> Kernel for Apply<'_, F> {
            type Output = F::State;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> F::State {
                F::store(lanes, self.0.apply(lanes, &F::load(lanes, self.1)))
            }
        }

        F::dispatch(LaneMask::MAX, Apply(self, state))
    }
}
