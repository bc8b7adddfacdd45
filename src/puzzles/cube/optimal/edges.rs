//! What moves and symmetries do to the edges' part of a key, and the hash of that part.
//!
//! Both act on each place by itself. So any run of them, and the hash after it, comes down to one
//! small table for each pair of places.

use std::{array::from_fn, ops::BitXor, sync::LazyLock};

use super::key::{COLOURS, EDGE_BITS, EDGES, colour};
use crate::{
    base::random::generator,
    model::{Kind, Shape, State, Sticker, Symmetry},
    puzzles::cube::Cube,
};

/// A value for each colour at each place. Those of a key's twelve edges are XORed together.
pub type Terms<T> = [[T; COLOURS]; EDGES];

/// The terms that make the edges' part of a key itself.
pub fn exact_terms() -> Terms<u64> {
    from_fn(|place| from_fn(|colour| (colour as u64) << (place * EDGE_BITS)))
}

/// Random terms, which make a Zobrist hash.
pub fn hash_terms() -> Terms<u32> {
    let mut random = generator(0);
    from_fn(|_| from_fn(|_| random.u32(..)))
}

/// For each place, where its edge goes and what each colour then becomes.
pub struct EdgeMap([(u8, [u8; COLOURS]); EDGES]);

impl EdgeMap {
    /// Plays the moves that make this state.
    pub fn playing(moves: &State) -> Self {
        Self::new(|spot| moves.at(Cube::solid(), spot), |shown| shown)
    }

    pub fn conjugating(symmetry: &Symmetry) -> Self {
        let back = symmetry.inverse();
        Self::new(|spot| back.sticker(spot), |shown| symmetry.sticker(shown))
    }

    /// Each spot gets the `image` of the sticker at its `source`.
    fn new(source: impl Fn(Sticker) -> Sticker, image: impl Fn(Sticker) -> Sticker) -> Self {
        static EXAMPLES: LazyLock<[Sticker; COLOURS]> = LazyLock::new(|| {
            let edges = || Cube::solid().stickers(Kind::Edge);
            from_fn(|wanted| {
                edges().find(|&edge| colour(edge) == wanted as u8).expect("six colours")
            })
        });
        let (solid, mut map) = (Cube::solid(), [(0, [0; COLOURS]); EDGES]);
        for place in solid.places(Kind::Edge) {
            let (from, twist) = solid.piece_and_twist(source(place));
            let colours = EXAMPLES.map(|example| colour(image(solid.twisted(example, twist))));
            map[usize::from(from)] = (place.number, colours);
        }
        Self(map)
    }

    /// The terms that give edges the value which these give their image.
    #[inline]
    pub fn before<T: Copy>(&self, terms: &Terms<T>) -> Terms<T> {
        from_fn(|place| {
            let (target, colours) = self.0[place];
            from_fn(|colour| terms[usize::from(target)][usize::from(colours[colour])])
        })
    }
}

const PAIR_BITS: usize = 2 * EDGE_BITS;

/// Terms joined two places at a time, which halves the look-ups.
pub struct PairTerms<T>([[T; 1 << PAIR_BITS]; EDGES / 2]);

impl<T: Copy + Default + BitXor<Output = T>> PairTerms<T> {
    #[inline]
    pub fn new(terms: &Terms<T>) -> Self {
        let mut pairs = [[T::default(); 1 << PAIR_BITS]; EDGES / 2];
        for (pair, [firsts, seconds]) in pairs.iter_mut().zip(terms.as_chunks().0) {
            for (row, &second) in pair.chunks_exact_mut(1 << EDGE_BITS).zip(seconds) {
                row[..COLOURS].copy_from_slice(&firsts.map(|first| first ^ second));
            }
        }
        Self(pairs)
    }

    #[inline(always)]
    pub fn of(&self, edges: u64) -> T {
        let mut value = T::default();
        for (number, pair) in self.0.iter().enumerate() {
            value = value ^ pair[(edges >> (number * PAIR_BITS)) as usize % (1 << PAIR_BITS)];
        }
        value
    }
}
