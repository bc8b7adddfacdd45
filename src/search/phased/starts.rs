//! Makes the starts of a search from its candidates: each view, premoves and naming of twins.

use super::{
    candidates::{Candidates, Start},
    frontier::{Node, Route},
    phase::Phase,
};
use crate::{
    model::{Sequence, State},
    simd::{Kernel, Lanes, prefetch},
};

/// How many candidates ahead the next ones are prefetched.
const PREFETCH_AHEAD: usize = 4;
/// How many candidates stand for all, when their starts are counted.
const SAMPLE: usize = 4;

/// Some candidates of one length, in some of their views, and how far their starts have been made.
#[derive(Clone)]
pub struct Starts<'a> {
    pub phase: &'a Phase,
    pub candidates: &'a Candidates,
    /// Those that are not done with.
    pub members: &'a [u32],
    pub length: u8,
    /// Numbers among the phase's views.
    pub views: &'a [u8],
    pub premoves: &'a [(Sequence, u8)],
    /// The indices of the view and the premoves that come next.
    pub next: (usize, usize),
}

impl Starts<'_> {
    /// Adds starts that are shorter than `bound`, until there are `count` nodes or no more starts.
    /// If the puzzle has twins, each start's partner goes into `partners`.
    #[inline(always)]
    pub fn fill<L: Lanes>(
        &mut self,
        lanes: L,
        (nodes, partners): (&mut Vec<Node>, &mut Vec<State>),
        count: usize,
        bound: u8,
    ) {
        let Self { phase, candidates, length, .. } = *self;
        let Phase { views, twins, cosets, .. } = phase;
        let affordable = self.premoves.partition_point(|&(_, cost)| length + cost < bound).max(1);
        while let Some(&parent) = self.members.first() {
            if let Some(&later) = self.members.get(PREFETCH_AHEAD) {
                prefetch(&candidates.positions, later as usize);
            }
            let sides = views.both_sides(lanes, &candidates.positions[parent as usize]);
            let partner = candidates.partners.get(parent as usize);
            let mut partner_sides = sides;
            if let Some(partner) = partner {
                partner_sides = views.both_sides_of_partner(lanes, partner);
            }
            let (first_view, mut first_premoves) = self.next;
            for (view_index, &number) in self.views.iter().enumerate().skip(first_view) {
                let view = &views.distinct[usize::from(number)];
                let side = usize::from(view.is_inverse);
                let viewed = view.conjugation.apply(lanes, sides[side]);
                for index in std::mem::take(&mut first_premoves)..affordable {
                    if nodes.len() >= count {
                        self.next = (view_index, index);
                        return;
                    }
                    let (premoves, cost) = self.premoves[index];
                    let position = cosets.moves.play_before(lanes, premoves, viewed);
                    let start = Start { parent, premoves: index as u16, view: number };
                    let route = Route::new(start, length + cost);
                    if partner.is_none() {
                        nodes.push(Node { position: lanes.store(position), route });
                        continue;
                    }
                    let inverse = view.conjugation.apply(lanes, sides[1 - side]);
                    let partner = view.conjugation.apply(lanes, partner_sides[side]);
                    let mates = twins.mates(lanes, inverse, partner);
                    let partner = cosets.moves.play_before(lanes, premoves, partner);
                    let namings = twins.namings(lanes, position, partner, mates);
                    for swaps in namings.swaps() {
                        let (at, index) = (nodes.len(), partners.len());
                        let route = Route { partner: index as u32, ..route };
                        nodes.push(Node { position: lanes.store(position), route });
                        partners.push(State(lanes.store(partner)));
                        namings.rename(swaps, &mut nodes[at].position, &mut partners[index]);
                    }
                }
            }
            (self.members, self.next) = (&self.members[1..], (0, 0));
        }
    }
}

/// Counts the starts of the first few candidates, for each one.
pub struct StartsEach<'a>(pub &'a Starts<'a>);

impl Kernel for StartsEach<'_> {
    type Output = f64;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> f64 {
        let members = &self.0.members[..self.0.members.len().min(SAMPLE)];
        let mut nodes = Vec::new();
        let mut sample = Starts { members, ..self.0.clone() };
        sample.fill(lanes, (&mut nodes, &mut Vec::new()), usize::MAX, u8::MAX);
        nodes.len() as f64 / members.len() as f64
    }
}
