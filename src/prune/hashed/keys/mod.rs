//! The keys by which tables know a coset. There are three kinds, and a search is compiled for each.
//!
//! | keys | made from | chosen when |
//! |---|---|---|
//! | [`Tracker`] | where a few pieces lie | the puzzle is packed, and the goal is about few pieces |
//! | [`Colours`] | the whole recoloured position | the puzzle is packed, and the goal is about many |
//! | [`TokenKeys`] | where any stickers, or pairs of them, lie | the goal joins pieces, or the puzzle is wide |

mod colours;
mod fan;
mod tokens;
mod tracker;

pub use colours::Colours;
pub use tokens::{TokenKeys, Tokens};
pub use tracker::{Reading, Tracker};

use super::Cosets;
use crate::{
    base::wide_product,
    model::{Faces, Form, Move},
    simd::{Kernel, Lanes},
};

pub type StateOf<K> = <<K as Keys>::Form as Form>::State;
pub type VectorOf<K, L> = <<K as Keys>::Form as Form>::Vector<L>;

/// How one search gets the keys of a position and of its children.
///
/// Keys are read from a position's *source*, which is either the position or its inverse.
pub trait Keys: Send + Sync + Sized + 'static {
    type Form: Form;
    /// What one position's keys are made from.
    type Digest<L: Lanes>: Copy;
    /// What the digests of its children by one face are made from.
    type Children<L: Lanes>;
    /// Memory for what has been read of one position.
    type Scratch: Default;

    /// Whether the source is the inverse, which lists the spot of each piece.
    const READS_INVERSE: bool;

    fn cosets(&self) -> &Cosets<Self::Form>;

    fn read<L: Lanes>(
        &self,
        lanes: L,
        source: &StateOf<Self>,
        scratch: &mut Self::Scratch,
    ) -> Self::Digest<L>;

    /// The children of the position that was [read](Self::read) last, by the moves of one face.
    fn children<L: Lanes>(
        &self,
        lanes: L,
        source: &StateOf<Self>,
        scratch: &mut Self::Scratch,
        of_face: &[Move<Self::Form>],
    ) -> Self::Children<L>;

    fn child<L: Lanes>(
        &self,
        lanes: L,
        children: &Self::Children<L>,
        scratch: &Self::Scratch,
        next: &Move<Self::Form>,
    ) -> Self::Digest<L>;

    fn is_same_coset<L: Lanes>(&self, lanes: L, a: Self::Digest<L>, b: Self::Digest<L>) -> bool;

    /// The solution table's key.
    fn key<L: Lanes>(&self, lanes: L, digest: Self::Digest<L>) -> u64;

    /// A key that the coset shares with its symmetric images, which are equally far from the goal.
    fn symmetric_key<L: Lanes>(&self, lanes: L, digest: Self::Digest<L>) -> u64;

    /// Gives `take` each key by which the pruning table of this radius may know the position, if these
    /// faces are barred next.
    #[inline(always)]
    fn pruning_keys<L: Lanes>(
        &self,
        lanes: L,
        digest: Self::Digest<L>,
        _barred_and_radius: (Faces, u8),
        mut take: impl FnMut(u64),
    ) {
        take(self.symmetric_key(lanes, digest));
    }

    /// How much further a pruning table sees than the solutions that fill it.
    #[inline(always)]
    fn foresight(&self) -> u8 {
        0
    }

    #[inline(always)]
    fn source<L: Lanes>(&self, lanes: L, position: VectorOf<Self, L>) -> StateOf<Self> {
        if Self::READS_INVERSE {
            Self::Form::inverse(lanes, &self.cosets().inverter, &position)
        } else {
            Self::Form::store(lanes, position)
        }
    }

    /// A child's source. A move after a position is its inverse before the position's inverse.
    #[inline(always)]
    fn source_after<L: Lanes>(
        &self,
        lanes: L,
        source: &StateOf<Self>,
        next: &Move<Self::Form>,
    ) -> StateOf<Self> {
        let source = Self::Form::load(lanes, source);
        let after = if Self::READS_INVERSE {
            Self::Form::relabel(lanes, &source, &self.cosets().moves.inverse(next).before)
        } else {
            Self::Form::shuffle(lanes, &source, &next.after)
        };
        Self::Form::store(lanes, after)
    }

    /// What decides the entries of all the search's tables: its moves, and both keys of some positions.
    /// Between them the keys depend on the goal, the symmetries and the hash.
    fn identity(&self) -> Vec<u64> {
        // Wide registers keep the lanes that are out of play, and those count here.
        Self::Form::dispatch(u64::MAX, Identity(self))
    }
}

struct Identity<'a, K>(&'a K);

impl<K: Keys> Kernel for Identity<'_, K> {
    type Output = Vec<u64>;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Vec<u64> {
        let (keys, cosets, mut scratch) = (self.0, self.0.cosets(), K::Scratch::default());
        let mut identity = vec![cosets.kept.0.into()];
        let mut position = K::Form::load(lanes, &cosets.solved());
        for next in cosets.moves.moves() {
            position = K::Form::shuffle(lanes, &position, &next.after);
            let digest = keys.read(lanes, &keys.source(lanes, position.clone()), &mut scratch);
            let mut pruning = 0;
            keys.pruning_keys(lanes, digest, (next.bars, 0), |key| pruning ^= key);
            identity.extend(K::Form::fingerprint(&K::Form::store(lanes, position.clone())));
            identity.extend([
                next.cost.into(),
                next.bars.0.into(),
                keys.key(lanes, digest),
                pruning,
            ]);
        }
        identity
    }
}

/// Spreads a hash's quality over all its bits, as tables use both its high and its low ones.
#[inline(always)]
fn mix(hash: u64) -> u64 {
    let (high, low) = wide_product(hash, 0x9E37_79B9_7F4A_7C15);
    high ^ low
}
