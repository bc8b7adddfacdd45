//! The two ways in which a search holds a position.
//!
//! A search is written once, over a [`Form`]. A puzzle that fits in 64 bytes has the
//! [`Packed`](super::Packed) form, in which a move is a few vector instructions. Any puzzle has the
//! [`Wide`] form, which is its [`Arrangement`] as it stands.

use std::sync::Arc;

use super::{Arrangement, Model};
use crate::simd::{self, Kernel, Lanes};

/// Permutations that are made ready for a form to multiply by.
pub trait Operands {
    /// Moves pieces between places: it multiplies a position on the right.
    type Shuffle: Clone + Send + Sync;
    /// Renames stickers wherever they are: it multiplies a position on the left, or recolours it.
    type Relabel: Clone + Send + Sync;
}

/// For code that only lists and counts moves, and plays none in a loop.
impl Operands for () {
    type Shuffle = ();
    type Relabel = ();
}

/// One bit for each lane of a packed position. The wide form has no lanes, and ignores it.
pub type LaneMask = u64;

pub trait Form: Operands + Sized + Send + Sync + 'static {
    /// A position in memory.
    type State: Clone + Default + Eq + Send + Sync;
    /// The same, in the registers of one instruction set.
    type Vector<L: Lanes>: Clone;
    type Inverter: Send + Sync;

    fn model(&self) -> &Arc<Model>;

    /// The memory that one state takes.
    fn state_bytes(&self) -> usize;

    fn state(&self, permutation: &Arrangement) -> Self::State;

    /// The sticker that shows at a spot.
    fn at(&self, state: &Self::State, spot: u16) -> u16;

    fn arrangement(&self, state: &Self::State) -> Arrangement {
        (0..self.model().layout.stickers() as u16).map(|spot| self.at(state, spot)).collect()
    }

    /// Numbers that tell a state from any other, for the identities of tables.
    fn fingerprint(state: &Self::State) -> Vec<u64>;

    /// The lanes of the places that have a spot like this.
    fn lanes_where(&self, holds: impl Fn(u16) -> bool) -> LaneMask;

    /// The same colouring, with each colour named as one of its own stickers.
    fn labels(&self, colours: &Arrangement) -> Arrangement;

    /// Takes any position `p` to `p.then(permutation)`.
    fn shuffle_by(&self, permutation: &Arrangement) -> Self::Shuffle;

    /// Takes any position `p` to `labels.then(p)`. It may clear what lies outside the lanes.
    fn relabel_by(&self, labels: &Arrangement, lanes: LaneMask) -> Self::Relabel;

    /// For positions that are solved outside these lanes.
    fn inverter(&self, lanes: LaneMask) -> Self::Inverter;

    /// Runs a kernel whose pieces never leave these lanes. Any other lane may come out as anything.
    fn dispatch<K: Kernel>(lanes: LaneMask, kernel: K) -> K::Output;

    fn load<L: Lanes>(lanes: L, state: &Self::State) -> Self::Vector<L>;
    fn store<L: Lanes>(lanes: L, vector: Self::Vector<L>) -> Self::State;
    fn shuffle<L: Lanes>(lanes: L, vector: &Self::Vector<L>, by: &Self::Shuffle)
    -> Self::Vector<L>;
    fn relabel<L: Lanes>(lanes: L, vector: &Self::Vector<L>, by: &Self::Relabel)
    -> Self::Vector<L>;
    fn invert<L: Lanes>(lanes: L, by: &Self::Inverter, of: &Self::Vector<L>, to: &mut Self::State);
    fn equals<L: Lanes>(lanes: L, vector: &Self::Vector<L>, state: &Self::State) -> bool;

    /// The same on every machine.
    fn hash<L: Lanes>(lanes: L, vector: &Self::Vector<L>) -> u64;

    #[inline(always)]
    fn inverse<L: Lanes>(lanes: L, by: &Self::Inverter, of: &Self::Vector<L>) -> Self::State {
        let mut inverse = Self::State::default();
        Self::invert(lanes, by, of, &mut inverse);
        inverse
    }
}

pub struct Wide(pub Arc<Model>);

impl Operands for Wide {
    type Shuffle = Arrangement;
    type Relabel = Arrangement;
}

impl Form for Wide {
    type State = Arrangement;
    type Vector<L: Lanes> = Arrangement;
    type Inverter = ();

    fn model(&self) -> &Arc<Model> {
        &self.0
    }

    fn state_bytes(&self) -> usize {
        size_of::<Arrangement>() + size_of_val(&*self.0.colours)
    }

    fn state(&self, permutation: &Arrangement) -> Arrangement {
        permutation.clone()
    }

    #[inline(always)]
    fn at(&self, state: &Arrangement, spot: u16) -> u16 {
        state.at(spot)
    }

    fn fingerprint(state: &Arrangement) -> Vec<u64> {
        vec![state.key()]
    }

    fn lanes_where(&self, _: impl Fn(u16) -> bool) -> LaneMask {
        LaneMask::MAX
    }

    fn labels(&self, colours: &Arrangement) -> Arrangement {
        colours.lowest_alike(|sticker| sticker)
    }

    fn shuffle_by(&self, permutation: &Arrangement) -> Arrangement {
        permutation.clone()
    }

    fn relabel_by(&self, labels: &Arrangement, _: LaneMask) -> Arrangement {
        labels.clone()
    }

    fn inverter(&self, _: LaneMask) {}

    fn dispatch<K: Kernel>(_: LaneMask, kernel: K) -> K::Output {
        simd::run_portably(kernel)
    }

    fn load<L: Lanes>(_: L, state: &Arrangement) -> Arrangement {
        state.clone()
    }

    fn store<L: Lanes>(_: L, vector: Arrangement) -> Arrangement {
        vector
    }

    fn shuffle<L: Lanes>(_: L, vector: &Arrangement, by: &Arrangement) -> Arrangement {
        vector.then(by)
    }

    fn relabel<L: Lanes>(_: L, vector: &Arrangement, by: &Arrangement) -> Arrangement {
        by.then(vector)
    }

    fn invert<L: Lanes>(_: L, (): &(), of: &Arrangement, to: &mut Arrangement) {
        *to = of.inverse();
    }

    fn equals<L: Lanes>(_: L, vector: &Arrangement, state: &Arrangement) -> bool {
        vector == state
    }

    fn hash<L: Lanes>(_: L, vector: &Arrangement) -> u64 {
        vector.key()
    }
}
