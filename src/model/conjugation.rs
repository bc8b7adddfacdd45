//! A state seen in other coordinates, in two vector instructions.

use super::{Orbits, State, Sticker, Symmetry};
use crate::simd::{self, Kernel, Lanes, Relabel, Shuffle};

/// Reads a state at other spots, and gives its stickers other names: `a⁻¹ · state · a` for a
/// symmetry `a`.
pub struct Conjugation {
    spots: Shuffle,
    labels: Relabel,
}

impl Conjugation {
    pub fn new(
        orbits: &Orbits,
        source: impl Fn(Sticker) -> Sticker,
        label: impl Fn(Sticker) -> u8,
    ) -> Self {
        let spots = State::from_fn(orbits, source).played_after(orbits);
        Self { spots, labels: orbits.relabel(label) }
    }

    /// Gives the state that the images of a scramble's turns would make.
    pub fn by_symmetry(orbits: &Orbits, symmetry: &Symmetry) -> Self {
        Self::coloured(orbits, symmetry, |sticker| sticker.number)
    }

    /// The same, and then recolours the stickers.
    pub fn coloured(orbits: &Orbits, symmetry: &Symmetry, colour: impl Fn(Sticker) -> u8) -> Self {
        let back = symmetry.inverse();
        Self::new(orbits, |spot| back.sticker(spot), |shown| colour(symmetry.sticker(shown)))
    }

    /// The same, but that it gives zero in all lanes other than these.
    pub fn within(self, lanes: u64) -> Self {
        Self { labels: self.labels.within(lanes), ..self }
    }

    #[inline(always)]
    pub fn apply<L: Lanes>(&self, lanes: L, position: L::Vector) -> L::Vector {
        lanes.relabel(lanes.shuffle(position, &self.spots), &self.labels)
    }

    /// As [`apply`](Self::apply), outside a kernel.
    #[inline]
    pub fn of(&self, state: &State) -> State {
        struct Apply<'a>(&'a Conjugation, &'a State);

        impl Kernel for Apply<'_> {
            type Output = State;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> State {
                State(lanes.store(self.0.apply(lanes, lanes.load(self.1))))
            }
        }

        simd::dispatch(Apply(self, state))
    }
}
