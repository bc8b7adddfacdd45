//! The freedom of a puzzle whose edges come in look-alike pairs.
//!
//! Beside each position travels its *partner*: the same position with every edge named as its
//! twin. Views and turns apply to both alike, which keeps the pairs right even after an inversion.
//! Renaming one pair is then just exchanging its two lanes with the partner's. A *naming* of a start
//! renames some of the edges that its phase solves.

use super::Stage;
use crate::{
    model::{Form, Packed, State},
    prune::hashed::Cosets,
    simd::{Bytes, Lanes, Relabel},
};

/// How many of the edges that a phase solves may take their twins' names. No usual phase solves more.
pub const MOST_RENAMED: usize = 3;

/// Which edges a phase can still rename, and which it cares about.
pub struct Twins {
    /// From an edge's sticker to its home lane.
    homes: Relabel,
    /// 1 for the stickers of edges in play, and for those that are still so after the phase.
    in_play: Relabel,
    idle: Relabel,
    /// With half the edges solved, hardly a pair is still free.
    pub are_spent: bool,
}

impl Twins {
    /// The edges must fill the first half of the lanes.
    pub fn new(Cosets { form, moves, lanes, .. }: &Cosets<Packed>, to: &Stage) -> Self {
        let edges = form.lanes_where(|spot| form.address(spot).lane < 32);
        let in_play = |sticker: u16| ((lanes & edges) >> form.address(sticker).lane) & 1 == 1;
        let kept = moves.model.moves.iter().zip(&to.strides).filter(|(_, stride)| **stride > 0);
        let stays =
            |sticker: u16| kept.clone().any(|(named, _)| named.step().at(sticker) != sticker);
        Self {
            homes: form.relabel_to(|sticker| form.address(sticker).lane % 32),
            in_play: form.relabel_to(|sticker| in_play(sticker).into()),
            idle: form.relabel_to(|sticker| (in_play(sticker) && stays(sticker)).into()),
            are_spent: 2 * (lanes & edges).count_ones() <= edges.count_ones(),
        }
    }

    /// For each edge lane of a position, the lane of its twin, given its inverse and its partner.
    /// Premoves rename pieces but move none, so they leave this as it is.
    #[inline(always)]
    pub fn mates<L: Lanes>(&self, lanes: L, inverse: L::Vector, partner: L::Vector) -> State {
        let twin_homes = lanes.store(lanes.relabel(partner, &self.homes));
        State(lanes.store(lanes.gather(lanes.relabel(inverse, &self.homes), &twin_homes)))
    }

    /// Whether a piece is an edge whose twin no earlier phase has solved, given the partner's inverse.
    #[inline(always)]
    pub fn is_free(&self, inverse_of_partner: &Bytes, lane: u8) -> bool {
        let spot = inverse_of_partner[usize::from(lane % 64)];
        lane < 32 && self.in_play.labels[0][usize::from(spot % 64)] == 1
    }

    /// The lanes in which a position has these edges, given its inverse.
    #[inline(always)]
    pub fn places(&self, inverse: &Bytes, edges: impl Iterator<Item = u8>) -> u64 {
        let place = |edge: u8| self.homes.labels[0][usize::from(inverse[usize::from(edge)])];
        edges.fold(0, |places, edge| places | (1 << place(edge)))
    }

    /// Swaps the edges in some lanes with their twins. One swap alone is an odd permutation, so a pair
    /// that the phase does not solve makes up the number, and it fails if there is none.
    #[inline(always)]
    pub fn rename<L: Lanes>(
        &self,
        lanes: L,
        (chosen, mates): (u64, &State),
        position: &mut Bytes,
        partner: &mut Bytes,
    ) -> Option<()> {
        let with_mates = |own: u64| bits(own).fold(own, |all, lane| all | (1 << mates[lane]));
        let mut swapped = with_mates(chosen);
        if swapped.count_ones() % 4 == 2 {
            let idle = marked(lanes, lanes.load(position), &self.idle)
                & marked(lanes, lanes.load(partner), &self.idle);
            swapped |= with_mates(1 << bits(idle).next()?);
        }
        for lane in bits(swapped) {
            std::mem::swap(&mut position[lane], &mut partner[lane]);
        }
        Some(())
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
