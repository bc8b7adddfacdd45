//! The freedom of a puzzle whose edges come in look-alike pairs.
//!
//! Beside each position travels its *partner*: the same position with every edge named as its
//! twin. Views and turns apply to both alike, which keeps the pairs right even after an inversion.
//! Renaming one pair is then just exchanging its two lanes with the partner's.

use crate::{
    model::{Definition, Faces, Kind, State, Sticker},
    simd::{Bytes, Lanes, Relabel},
};

/// Which edges a phase can still rename, and which it cares about.
pub struct Twins {
    /// From an edge's sticker to its home lane.
    homes: Relabel,
    /// 1 for the stickers of edges in play, and for those that the phase solves.
    in_play: Relabel,
    wanted: Relabel,
    /// With half the edges solved, hardly a pair is still free.
    pub are_spent: bool,
}

/// The renamings of one position that matter to a phase: each subset of `wanted` is one.
pub struct Namings {
    /// For each edge lane, the lane of its twin.
    mates: State,
    /// One lane of each pair that holds an edge which the phase solves.
    wanted: u64,
    /// One swap alone is an odd permutation, so this pair makes up the number.
    spare: u64,
}

impl Twins {
    pub fn new(definition: &Definition, faces: Faces, kept: Faces) -> Self {
        let in_play =
            |sticker: Sticker| sticker.kind == Kind::Edge && definition.touches(sticker, faces);
        Self {
            homes: definition.relabel(|sticker| definition.piece_and_twist(sticker).0),
            in_play: definition.relabel(|sticker| in_play(sticker).into()),
            wanted: definition
                .relabel(|sticker| (in_play(sticker) && !definition.touches(sticker, kept)).into()),
            are_spent: 2 * definition.stickers(Kind::Edge).filter(|&s| in_play(s)).count()
                <= definition.sticker_count(Kind::Edge).into(),
        }
    }

    /// For each edge lane of a position, the lane of its twin, given its inverse and its partner.
    /// Premoves rename pieces but move none, so they leave this as it is.
    #[inline(always)]
    pub fn mates<L: Lanes>(&self, lanes: L, inverse: L::Vector, partner: L::Vector) -> State {
        let twin_homes = lanes.store(lanes.relabel(partner, &self.homes));
        State(lanes.store(lanes.gather(lanes.relabel(inverse, &self.homes), &twin_homes)))
    }

    #[inline(always)]
    pub fn namings<L: Lanes>(
        &self,
        lanes: L,
        position: L::Vector,
        partner: L::Vector,
        mates: State,
    ) -> Namings {
        // A pair is free while neither of its edges has been solved by an earlier phase.
        let free = marked(lanes, position, &self.in_play) & marked(lanes, partner, &self.in_play);
        let (own, twin) =
            (marked(lanes, position, &self.wanted), marked(lanes, partner, &self.wanted));
        let mut wanted = free & own;
        // Where both twins are wanted, the lower lane stands for the pair.
        for lane in bits(wanted & twin).filter(|&lane| usize::from(mates[lane]) < lane) {
            wanted &= !(1 << lane);
        }
        let lowest = |lanes: u64| lanes & lanes.wrapping_neg();
        let idle = free & !own & !twin;
        let spare = lowest(if idle == 0 { wanted } else { idle });
        Namings { mates, wanted: wanted & !spare, spare }
    }
}

impl Namings {
    /// Each naming, as one lane of every pair that it swaps. The first swaps none.
    #[inline(always)]
    pub fn swaps(&self) -> impl Iterator<Item = u64> {
        let next = |&subset: &u64| {
            (subset != self.wanted).then(|| subset.wrapping_sub(self.wanted) & self.wanted)
        };
        let even =
            |subset: u64| if subset.count_ones() % 2 == 1 { subset | self.spare } else { subset };
        std::iter::successors(Some(0), next).map(even)
    }

    #[inline(always)]
    pub fn rename(&self, swaps: u64, position: &mut Bytes, partner: &mut Bytes) {
        for lane in bits(swaps) {
            for lane in [lane, usize::from(self.mates[lane] % 64)] {
                std::mem::swap(&mut position[lane], &mut partner[lane]);
            }
        }
    }
}

/// The lanes whose stickers are labelled 1.
#[inline(always)]
fn marked<L: Lanes>(lanes: L, position: L::Vector, labels: &Relabel) -> u64 {
    lanes.equal(lanes.relabel(position, labels), lanes.load(&[1; 64]))
}

#[inline(always)]
fn bits(mask: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize % 64)
}
