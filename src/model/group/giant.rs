//! Orbits on which a group is alternating or symmetric, which group theorists call *giants*.
//!
//! A stabiliser chain stores about `n² / 2` permutations for an orbit of `n` pieces, and takes far longer
//! to prove. But on most large orbits the moves can make every 3-cycle and every pair of opposite twists,
//! while nothing else moves. Once that is proved, the chain need store nothing for the orbit.
//!
//! The proof is by Jordan's theorem: a transitive group on `n` points that has a cycle of prime length
//! `p`, with `n / 2 < p < n − 2`, holds every even permutation. About one random member in eight has
//! such a cycle, and if no other cycle's length is a multiple of `p`, a power of it is that cycle alone.
//! Among hundreds of orbits some other always has such a length. It is then enough that no one orbit has it
//! every time, because commutators of those powers move only the orbits that all of them move.
//! Luck decides only whether a giant is found, never whether the proof holds.

use std::sync::Arc;

use super::{Structure, members::random_members, partners};
use crate::model::{Arrangement, Layout, arrangement::gcd};

/// With fewer pieces, there is no prime for Jordan's theorem.
const LEAST_PIECES: usize = 8;
/// The search ends after so many random members in a row have proved no further orbit.
const FRUITLESS_DRAWS: usize = 400;

/// Pieces that the group can put in every even order, with any twists that add up to nothing.
///
/// A piece here is all the stickers that only ever move as one, whatever the definition calls them.
#[derive(Clone)]
pub struct Giant {
    /// Each piece's stickers. They come in runs of `twists`, one for each orbit of stickers, and a twist
    /// rotates every run.
    pieces: Vec<Vec<u16>>,
    twists: usize,
}

impl Giant {
    /// The orbits that are proved to be giants.
    pub fn all(layout: &Layout, generators: &[&Arrangement]) -> Vec<Arc<Self>> {
        let mut candidates = candidates(layout, generators);
        let twists = Vec::from_iter(candidates.iter().map(|each| each.giant.twists));
        // A giant's cycles can be undone, but for their parity and total twist, so they hinder no proof
        // by a prime that divides neither.
        let is_usable = |&length: &usize| {
            (2..length).all(|factor| !length.is_multiple_of(factor))
                && twists.iter().all(|twists| !twists.is_multiple_of(length))
        };
        let primes = Vec::from_iter((5..layout.stickers()).filter(is_usable));
        let orbit_of = Structure::orbits(layout, generators);
        let mut is_in_giant = vec![false; layout.stickers()];
        let (mut giants, mut fruitless) = (Vec::new(), 0);
        for member in random_members(generators) {
            if candidates.is_empty() || fruitless == FRUITLESS_DRAWS {
                break;
            }
            fruitless += 1;
            let mut cycles = member.cycles();
            cycles.retain(|cycle| !is_in_giant[usize::from(cycle[0])]);
            for candidate in &mut candidates {
                candidate.look_for_prime_cycle(&cycles, &primes, &orbit_of);
                candidate.look_for_twists(&member);
            }
            for Candidate { giant, .. } in candidates.extract_if(.., |each| each.is_proved()) {
                for &sticker in giant.pieces.iter().flatten() {
                    is_in_giant[usize::from(sticker)] = true;
                }
                giants.push(Arc::new(giant));
                fruitless = 0;
            }
        }
        giants
    }

    pub fn pieces(&self) -> usize {
        self.pieces.len()
    }

    /// The same, with its pieces in the order in which a base first meets them.
    pub fn in_order_of(&self, base: &[u16]) -> Self {
        let mut sorted = self.clone();
        sorted.pieces.sort_by_cached_key(|piece| base.iter().position(|spot| piece.contains(spot)));
        sorted
    }

    /// Where a base first meets a piece.
    pub fn first_position(&self, piece: usize, base: &[u16]) -> usize {
        let position = base.iter().position(|spot| self.pieces[piece].contains(spot));
        position.expect("a base has a spot of every place")
    }

    /// The stickers that can come to one of a piece's spots, while the earlier pieces stay at home.
    pub fn stickers_from(&self, piece: usize, spot: u16) -> Vec<u16> {
        let slot = self.pieces[piece].iter().position(|&own| own == spot);
        let slot = slot.expect("the spot is the piece's");
        let twisted = |other| (0..self.twists).map(move |twist| self.twisted(other, slot, twist));
        (piece..self.pieces()).flat_map(twisted).collect()
    }

    /// A member that brings the sticker with this index in [`stickers_from`](Self::stickers_from) to the
    /// piece's spot. It disturbs at most two later pieces. `width` is the puzzle's number of stickers.
    pub fn three_cycle(&self, piece: usize, index: usize, width: usize) -> Arrangement {
        let mut shown = Vec::from_iter(0..width as u16);
        for [spot, sticker] in self.three_cycle_changes(piece, index) {
            shown[usize::from(spot)] = sticker;
        }
        shown.into_iter().collect()
    }

    /// The same, as each spot that it changes and the sticker that comes there.
    pub fn three_cycle_changes(&self, piece: usize, index: usize) -> Vec<[u16; 2]> {
        let (source, twist) = (piece + index / self.twists, index % self.twists);
        let (last, untwist) = (self.pieces() - 1, self.twists - twist);
        let spare = if source == last { last - 1 } else { last };
        let mut changes = Vec::new();
        let mut receive = |to: usize, from: usize, twist: usize| {
            for (slot, &spot) in self.pieces[to].iter().enumerate() {
                changes.push([spot, self.twisted(from, slot, twist)]);
            }
        };
        receive(piece, source, twist);
        if source == piece {
            receive(spare, spare, untwist);
        } else {
            receive(source, spare, 0);
            receive(spare, piece, untwist);
        }
        changes
    }

    /// The member that twists the last two pieces in opposite ways, if they have twists.
    pub fn last_twist(&self, width: usize) -> Arrangement {
        self.three_cycle(self.pieces() - 2, 1 % self.twists, width)
    }

    fn twisted(&self, piece: usize, slot: usize, twist: usize) -> u16 {
        let run = slot - slot % self.twists;
        self.pieces[piece][run + (slot + twist) % self.twists]
    }
}

/// An orbit that may be a giant, and how much of that is proved.
struct Candidate {
    giant: Giant,
    /// For each sticker that it has, the piece, and the index in that.
    homes: Vec<Option<(u16, u16)>>,
    /// The other orbits that every one of its prime cycles so far has moved too, once it has had one.
    moved_too: Option<Vec<u16>>,
    /// Two pieces can be twisted in opposite ways by any multiple of this, given the even orders.
    least_twist: usize,
}

impl Candidate {
    fn new(giant: Giant, width: usize) -> Self {
        let mut homes = vec![None; width];
        for (piece, stickers) in giant.pieces.iter().enumerate() {
            for (slot, &sticker) in stickers.iter().enumerate() {
                homes[usize::from(sticker)] = Some((piece as u16, slot as u16));
            }
        }
        Self { least_twist: giant.twists, giant, homes, moved_too: None }
    }

    fn is_proved(&self) -> bool {
        self.moved_too.as_ref().is_some_and(Vec::is_empty) && self.least_twist == 1
    }

    fn look_for_prime_cycle(
        &mut self,
        cycles: &[Vec<u16>],
        primes: &[usize],
        orbit_of: &Arrangement,
    ) {
        let pieces = self.giant.pieces();
        for &prime in primes.iter().filter(|&&prime| pieces / 2 < prime && prime < pieces - 2) {
            let left = cycles.iter().filter(|cycle| cycle.len().is_multiple_of(prime));
            let (own, others): (Vec<u16>, Vec<u16>) = left
                .map(|cycle| orbit_of.at(cycle[0]))
                .partition(|&it| self.homes[usize::from(it)].is_some());
            if !own.is_empty() {
                self.moved_too
                    .get_or_insert_with(|| others.clone())
                    .retain(|it| others.contains(it));
            }
        }
    }

    /// Some power of a member leaves every piece in its place. Its commutators with 3-cycles twist two
    /// pieces by the difference of any two of its twists.
    fn look_for_twists(&mut self, member: &Arrangement) {
        if self.least_twist == 1 {
            return;
        }
        let sources = |member: &Arrangement| {
            let source = |piece: &Vec<u16>| self.homes[usize::from(member.at(piece[0]))];
            Vec::from_iter(self.giant.pieces.iter().filter_map(source))
        };
        let places: Arrangement = sources(member).iter().map(|&(piece, _)| piece).collect();
        // A greater order may have overflowed, at least on a 32-bit machine.
        let order = places.order();
        if order < u32::MAX as usize {
            let twists = sources(&member.power(order));
            for (_, twist) in &twists {
                self.least_twist = gcd(self.least_twist, twist.abs_diff(twists[0].1).into());
            }
        }
    }
}

/// Groups the stickers into pieces, and those into orbits.
fn candidates(layout: &Layout, generators: &[&Arrangement]) -> Vec<Candidate> {
    let orbit_of = Structure::orbits(layout, generators);
    let mut orbits = vec![Vec::new(); layout.stickers()];
    for sticker in 0..layout.stickers() as u16 {
        orbits[usize::from(orbit_of.at(sticker))].push(sticker);
    }
    orbits.retain(|orbit| orbit.len() >= LEAST_PIECES);

    let (mut candidates, movers) = (Vec::new(), Structure::movers(generators));
    while let Some(orbit) = orbits.pop() {
        // The map that takes each of the orbit's stickers to one that always moves with it.
        let bond = |&other: &u16| {
            let may_be = movers[usize::from(other)] == movers[usize::from(orbit[0])];
            may_be.then(|| partners(generators, [orbit[0], other]))?
        };
        let mut runs = vec![Arrangement::identity(layout.stickers())];
        orbits.retain(|other| {
            let found = other.iter().filter(|_| other.len() == orbit.len()).find_map(bond);
            let is_apart = found.is_none();
            runs.extend(found);
            is_apart
        });
        // Within the orbit, those maps are the twists of all pieces at once.
        let most_twists = orbit.len() / LEAST_PIECES;
        let twists = Vec::from_iter(orbit.iter().filter_map(bond).take(most_twists + 1));
        let step = twists.iter().find(|twist| twist.order() == twists.len());
        let Some(step) = step.filter(|_| twists.len() <= most_twists) else { continue };
        let rings = match twists.len() {
            1 => Vec::from_iter(orbit.iter().map(|&sticker| vec![sticker])),
            _ => step.cycles(),
        };
        let piece = |ring: &Vec<u16>| {
            Vec::from_iter(runs.iter().flat_map(|run| ring.iter().map(|&sticker| run.at(sticker))))
        };
        let giant = Giant { pieces: rings.iter().map(piece).collect(), twists: twists.len() };
        candidates.push(Candidate::new(giant, layout.stickers()));
    }
    candidates
}
