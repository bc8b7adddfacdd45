//! A group as a *stabiliser chain*, built by the Schreier–Sims algorithm.
//!
//! The chain has a level for each spot of its *base*. For each sticker that can come to that spot while
//! the earlier spots stay as they are, the level has one member that brings it there: together, the
//! level's *transversal*. Every member of the group is one product of a member from each level, so the
//! group's order is the product of the levels' sizes. To *sift* a permutation is to undo those factors
//! one by one, which leaves the identity just if it is in the group.

use std::sync::Arc;

use super::giant::Giant;
use crate::{base::random::Random, model::Arrangement};

/// The index of a sticker that cannot come to a level's spot.
const ABSENT: u16 = u16::MAX;
/// Sums of logarithms that differ by less are equal. A level that lacks one sticker is short by far more.
pub const ROUNDING: f64 = 1e-6;

pub struct Level {
    pub spot: u16,
    /// The stickers that can come to the spot. The first is its own.
    pub stickers: Vec<u16>,
    /// The puzzle's number of stickers.
    width: usize,
    transversal: Transversal,
}

enum Transversal {
    /// Sifting needs only the inverses, so the members themselves are not kept.
    Stored {
        /// For each sticker, its index among the level's.
        indices: Vec<u16>,
        inverse_generators: Vec<Arrangement>,
        inverses: Vec<Arrangement>,
    },
    /// The spot belongs to this piece of a giant orbit, whose 3-cycles are made when they are needed.
    ThreeCycles { giant: Arc<Giant>, piece: usize },
}

/// A permutation that is being sifted.
struct Rest {
    stickers: Vec<u16>,
    /// Its inverse, or nothing if that is not known. With it, a 3-cycle need touch only what it moves.
    spots: Vec<u16>,
}

impl Rest {
    fn new(permutation: &Arrangement) -> Self {
        Self { stickers: permutation.to_vec(), spots: Vec::new() }
    }

    fn undo(&mut self, changes: &[[u16; 2]]) {
        if self.spots.is_empty() {
            self.spots = Arrangement::from_iter(self.stickers.iter().copied()).inverse().to_vec();
        }
        let spots = Vec::from_iter(changes.iter().map(|&[_, old]| self.spots[usize::from(old)]));
        for (&[new, _], spot) in changes.iter().zip(spots) {
            (self.stickers[usize::from(spot)], self.spots[usize::from(new)]) = (new, spot);
        }
    }
}

impl Level {
    /// One that has only the identity.
    fn new(spot: u16, width: usize) -> Self {
        let (mut indices, inverses) = (vec![ABSENT; width], vec![Arrangement::identity(width)]);
        indices[usize::from(spot)] = 0;
        let transversal = Transversal::Stored { indices, inverse_generators: Vec::new(), inverses };
        Self { spot, stickers: vec![spot], width, transversal }
    }

    /// The member that brings `stickers[index]` to the spot.
    pub fn member(&self, index: usize) -> Arrangement {
        match &self.transversal {
            Transversal::Stored { inverses, .. } => inverses[index].inverse(),
            Transversal::ThreeCycles { giant, piece } => {
                giant.three_cycle(*piece, index, self.width)
            }
        }
    }

    /// Takes this level's factor off the front of a permutation. `false` if it has none that fits.
    fn sift(&self, rest: &mut Rest) -> bool {
        let shown = rest.stickers[usize::from(self.spot)];
        if shown == self.spot {
            return true;
        }
        match &self.transversal {
            Transversal::Stored { indices, inverses, .. } => {
                let Some(inverse) = inverses.get(usize::from(indices[usize::from(shown)])) else {
                    return false;
                };
                rest.stickers.iter_mut().for_each(|sticker| *sticker = inverse.at(*sticker));
                rest.spots.clear();
            }
            Transversal::ThreeCycles { giant, piece } => {
                let Some(index) = self.stickers.iter().position(|&it| it == shown) else {
                    return false;
                };
                rest.undo(&giant.three_cycle_changes(*piece, index));
            }
        }
        true
    }

    /// Adds a generator, and a member for each sticker that it lets come to the spot. `repeated` gets
    /// each product that brings a known sticker, as its inverse, and then the known member's inverse.
    fn extend(
        &mut self,
        generator: &Arrangement,
        mut repeated: impl FnMut(&Arrangement, &Arrangement),
    ) {
        let Transversal::Stored { indices, inverse_generators, inverses } = &mut self.transversal
        else {
            unreachable!("a level of 3-cycles has every sticker that can come to it");
        };
        // The products still to be made, each of a generator and a known member.
        let newest = inverse_generators.len();
        let mut open = Vec::from_iter((0..inverses.len()).map(|member| (newest, member)));
        inverse_generators.push(generator.inverse());
        while let Some((generator, member)) = open.pop() {
            let inverse = inverses[member].then(&inverse_generators[generator]);
            let sticker = inverse.iter().position(|&spot| spot == self.spot);
            let sticker = sticker.expect("a permutation has every spot");
            if indices[sticker] == ABSENT {
                indices[sticker] = inverses.len() as u16;
                self.stickers.push(sticker as u16);
                open.extend((0..inverse_generators.len()).map(|each| (each, inverses.len())));
                inverses.push(inverse);
            } else {
                repeated(&inverse, &inverses[usize::from(indices[sticker])]);
            }
        }
    }
}

pub struct Chain {
    pub levels: Vec<Level>,
    /// The number of stickers.
    width: usize,
    /// Each has its pieces in the order of the base.
    giants: Vec<Arc<Giant>>,
}

impl Chain {
    /// A chain with the giants' 3-cycles, and nothing else yet. The base has a spot of every place.
    pub fn new(width: usize, base: &[u16], giants: &[Arc<Giant>]) -> Self {
        let mut levels = Vec::from_iter(base.iter().map(|_| None));
        let giants = Vec::from_iter(giants.iter().map(|giant| Arc::new(giant.in_order_of(base))));
        for giant in &giants {
            // A 3-cycle needs two more pieces, so the last two get stored levels.
            for piece in 0..giant.pieces() - 2 {
                let at = giant.first_position(piece, base);
                let stickers = giant.stickers_from(piece, base[at]);
                let transversal = Transversal::ThreeCycles { giant: giant.clone(), piece };
                levels[at] = Some(Level { spot: base[at], stickers, width, transversal });
            }
        }
        let or_stored =
            |(level, &spot): (Option<_>, _)| level.unwrap_or_else(|| Level::new(spot, width));
        Self { levels: levels.into_iter().zip(base).map(or_stored).collect(), width, giants }
    }

    pub fn giants(&self) -> &[Arc<Giant>] {
        &self.giants
    }

    pub fn base(&self) -> Vec<u16> {
        self.levels.iter().map(|level| level.spot).collect()
    }

    /// The logarithm of its order, to base ten.
    pub fn digits(&self) -> f64 {
        self.levels.iter().map(|level| (level.stickers.len() as f64).log10()).sum()
    }

    pub fn contains(&self, permutation: &Arrangement) -> bool {
        let mut rest = Rest::new(permutation);
        self.levels.iter().all(|level| level.sift(&mut rest))
            && (0..).zip(rest.stickers).all(|(a, b)| a == b)
    }

    /// The product of one member of each level, which `choose` picks from the level's size.
    pub fn member(&self, mut choose: impl FnMut(usize) -> usize) -> Arrangement {
        let mut product = Arrangement::identity(self.width);
        for level in &self.levels {
            let index = choose(level.stickers.len());
            if index > 0 {
                product = product.then(&level.member(index));
            }
        }
        product
    }

    /// A member drawn uniformly.
    pub fn random(&self, random: &mut impl Random) -> Arrangement {
        self.member(|size| random.below(size as u32) as usize)
    }

    /// Adds a member of the group that the chain is to hold, and tells whether the chain lacked it.
    /// Unlike [`generate`](Self::generate), it does not add all that follows from that member.
    pub fn absorb(&mut self, member: &Arrangement) -> bool {
        let mut rest = Rest::new(member);
        let Some(level) = self.levels.iter_mut().find(|level| !level.sift(&mut rest)) else {
            return false;
        };
        level.extend(&rest.stickers.into_iter().collect(), |_, _| {});
        true
    }

    /// Fills a new chain with the whole group of the generators, by Knuth's form of the algorithm. It
    /// stops early if it reaches `most_digits`, which must be no less than the group's.
    pub fn generate(&mut self, generators: &[&Arrangement], most_digits: f64) {
        // The stored levels need only hold the members that leave the other levels' pieces at home.
        let mut remainders = Vec::from_iter(generators.iter().map(|each| self.remainder(each)));
        remainders.extend(self.giants.iter().map(|giant| giant.last_twist(self.width)));
        let is_moved = |spot: u16| remainders.iter().any(|each| each.at(spot) != spot);
        let moved = (0..self.levels.len()).filter(|&at| is_moved(self.levels[at].spot));
        let moved = Vec::from_iter(moved);
        for remainder in remainders {
            if self.add(&moved, &remainder, most_digits) {
                return;
            }
        }
    }

    /// About how many stickers [`generate`](Self::generate) must copy to build a chain like this one.
    pub fn generating_work(&self) -> u64 {
        let stored = self.levels.iter().filter(|level| {
            level.stickers.len() > 1 && matches!(level.transversal, Transversal::Stored { .. })
        });
        sifting_work(stored, self.width)
    }

    /// The same, if it were built without its giants.
    pub fn generating_work_without_giants(&self) -> u64 {
        sifting_work(self.levels.iter().filter(|level| level.stickers.len() > 1), self.width)
    }

    /// What is left of a member after the giants' 3-cycles have brought home all that they can.
    fn remainder(&self, member: &Arrangement) -> Arrangement {
        let mut rest = Rest::new(member);
        for level in &self.levels {
            if matches!(level.transversal, Transversal::ThreeCycles { .. }) {
                level.sift(&mut rest);
            }
        }
        rest.stickers.into_iter().collect()
    }

    /// Adds a generator to the first of these levels, and all that follows from it to the others. Tells
    /// whether the chain has reached `most_digits`.
    ///
    /// Two members that bring the same sticker to a level's spot differ by a *Schreier generator*. By
    /// Schreier's lemma, those generate all that the later levels must hold.
    fn add(&mut self, levels: &[usize], generator: &Arrangement, most_digits: f64) -> bool {
        let mut rest = Rest::new(generator);
        if levels.iter().all(|&at| self.levels[at].sift(&mut rest)) {
            return false;
        }
        let (level, mut schreier_generators) = (&mut self.levels[levels[0]], Vec::new());
        let size = level.stickers.len();
        level.extend(generator, |inverse, known| {
            if inverse != known {
                schreier_generators.push(known.then(&inverse.inverse()));
            }
        });
        if level.stickers.len() > size && self.digits() > most_digits - ROUNDING {
            return true;
        }
        schreier_generators.iter().any(|each| self.add(&levels[1..], each, most_digits))
    }
}

/// Each member of a level gives a few Schreier generators, which are sifted through all later levels.
fn sifting_work<'a>(levels: impl DoubleEndedIterator<Item = &'a Level>, width: usize) -> u64 {
    let sifts = (1..).zip(levels.rev()).map(|(later, level)| later * level.stickers.len() as u64);
    sifts.sum::<u64>() * width as u64
}
