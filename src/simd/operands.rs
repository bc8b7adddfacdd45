//! Permutations prepared for the two things that vector registers do in one instruction.

use super::{Kernel, Lanes, dispatch};
use crate::puzzle::{Kind, Pieces, Solid, Sticker, Symmetry};

/// A rearrangement of places: each lane takes the piece from `source` and twists it.
#[derive(Clone, Debug)]
pub struct Shuffle {
    /// Always a lane of the same half.
    pub(super) source: Pieces,
    /// Added to the sticker number, modulo `modulus`.
    pub(super) twist: Pieces,
    pub(super) modulus: u8,
}

impl Shuffle {
    /// The shuffle that takes a position `p` to `p.then(next)`.
    pub fn new(solid: &Solid, next: &Pieces) -> Self {
        let mut source = Pieces(std::array::from_fn(|lane| lane as u8));
        let mut twist = Pieces::default();
        for spot in Kind::BOTH.into_iter().flat_map(|kind| solid.places(kind)) {
            let (lane, from) = (Pieces::lane(spot.kind, spot.number), next.at(solid, spot));
            let (place, _) = solid.piece_and_twist(from);
            source.0[lane] = Pieces::lane(spot.kind, place) as u8;
            twist.0[lane] = from.number - place;
        }
        Self { source, twist, modulus: solid.sticker_count() }
    }
}

/// A new value for each sticker number. Unused lanes stay zero.
#[derive(Clone, Debug, Default)]
pub struct Relabel {
    pub(super) labels: [Pieces; 2],
    pub(super) used_lanes: u64,
}

impl Relabel {
    pub fn new(solid: &Solid, mut label: impl FnMut(Sticker) -> u8) -> Self {
        let (mut labels, mut used_lanes) = ([Pieces::default(); 2], 0);
        for kind in Kind::BOTH {
            for sticker in solid.stickers(kind) {
                labels[kind as usize].0[usize::from(sticker.number)] = label(sticker);
            }
            used_lanes |= ((1 << solid.piece_count(kind)) - 1) << Pieces::lane(kind, 0);
        }
        Self { labels, used_lanes }
    }
}

/// A position read at other spots and under other names: a shuffle, and then a relabelling.
pub struct Recasting {
    spots: Shuffle,
    labels: Relabel,
}

impl Recasting {
    pub fn new(
        solid: &Solid,
        source: impl Fn(Sticker) -> Sticker,
        label: impl Fn(Sticker) -> u8,
    ) -> Self {
        let spots = Shuffle::new(solid, &Pieces::from_fn(solid, source));
        Self { spots, labels: Relabel::new(solid, label) }
    }

    /// Does what [`Symmetry::pieces`] does.
    pub fn by_symmetry(solid: &Solid, symmetry: &Symmetry) -> Self {
        Self::coloured(solid, symmetry, |sticker| sticker.number)
    }

    /// The same, and then recolours the stickers.
    pub fn coloured(solid: &Solid, symmetry: &Symmetry, colour: impl Fn(Sticker) -> u8) -> Self {
        let back = symmetry.inverse();
        let label = |shown| colour(symmetry.sticker(solid, shown));
        Self::new(solid, |spot| back.sticker(solid, spot), label)
    }

    #[inline(always)]
    pub fn apply<L: Lanes>(&self, lanes: L, position: L::Vector) -> L::Vector {
        lanes.relabel(lanes.shuffle(position, &self.spots), &self.labels)
    }

    /// As [`apply`](Self::apply), outside a kernel.
    #[inline]
    pub fn of(&self, pieces: &Pieces) -> Pieces {
        struct Apply<'a>(&'a Recasting, &'a Pieces);

        impl Kernel for Apply<'_> {
            type Output = Pieces;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> Pieces {
                lanes.store(self.0.apply(lanes, lanes.load(self.1)))
            }
        }

        dispatch(Apply(self, pieces))
    }
}

/// Multiplies two positions that are both in registers.
#[derive(Default)]
pub struct Product {
    sources: Relabel,
    twists: Relabel,
    /// Changes no sticker, but clears the unused lanes.
    tidy: Relabel,
    modulus: u8,
}

impl Product {
    pub fn new(solid: &Solid) -> Self {
        let place = |sticker| solid.piece_and_twist(sticker).0;
        Self {
            sources: Relabel::new(solid, |sticker| {
                Pieces::lane(sticker.kind, place(sticker)) as u8
            }),
            twists: Relabel::new(solid, |sticker| sticker.number - place(sticker)),
            tidy: Relabel::new(solid, |sticker| sticker.number),
            modulus: solid.sticker_count(),
        }
    }

    /// `first.then(next)`.
    #[inline(always)]
    pub fn of<L: Lanes>(&self, lanes: L, first: L::Vector, next: L::Vector) -> L::Vector {
        let source = lanes.store(lanes.relabel(next, &self.sources));
        let twist = lanes.store(lanes.relabel(next, &self.twists));
        lanes.relabel(
            lanes.shuffle(first, &Shuffle { source, twist, modulus: self.modulus }),
            &self.tidy,
        )
    }
}
