//! The group that some moves generate: how many positions it has, which they are, and random ones.
//!
//! A group is kept as a [stabiliser chain](chain). The chain is first filled with [random
//! members](members), and then proved complete, by an [upper bound](bound) on its order if possible. On a
//! large puzzle, the orbits that are [alternating or symmetric](giant) are recognised first, and take no
//! room in the chain. Where pieces look alike, a [backtrack search](backtrack) takes the place of sifting.

mod backtrack;
mod bound;
mod chain;
mod giant;
mod members;
mod structure;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use backtrack::{MOST_TRIES, Way};
use bound::Quotient;
use chain::{Chain, Level, ROUNDING};
use giant::Giant;
use members::random_members;
use num_bigint::BigUint;
pub use structure::{Structure, follow, partners};

use super::{Arrangement, Layout};
use crate::base::random::{Random, generator};

/// A chain is probably complete once it has had so many random members in a row.
const QUIET_DRAWS: usize = 24;
/// The same for a chain that cannot be proved, for each sticker: one that lacks a single sticker of a
/// level still holds nearly every member.
const UNPROVED_DRAWS: usize = 4;
/// Giants are sought if a chain without them could store more stickers than this.
const LARGE_CHAIN: usize = 250_000;
/// The most [work](Chain::generating_work) that a proof may take: some tens of seconds.
const MOST_PROOF_WORK: u64 = 1_500_000_000;
/// The limits on the [stored chain for draws](Group::member): the stickers that it holds, and the
/// work of its proof. To change them is to change the positions that seeds give.
const MOST_DRAWN_STICKERS: usize = 40_000_000;
const MOST_DRAWN_WORK: u64 = 1_000_000_000;

/// A group, with the colours of its puzzle's stickers. The levels of its chain are in the order that suits
/// those: the places whose colours leave the fewest choices come first.
pub struct Group {
    layout: Layout,
    colours: Arrangement,
    generators: Arc<[Arrangement]>,
    chain: Chain,
    /// Whether it was to be exact, but the proof would have taken too long.
    is_unproved: bool,
    /// The chain that random members are drawn from, if that is another.
    drawn_from: OnceLock<Option<Chain>>,
}

impl Group {
    /// The group of the generators, proved complete. If a large group is too far from alternating or
    /// symmetric for that, whatever needs the proof is answered as unknown.
    pub fn exact(layout: &Layout, colours: &Arrangement, generators: &[&Arrangement]) -> Self {
        let mut group = Self::probable(layout, colours, generators);
        if reaches_bound(layout, generators, &group.chain) {
            return group;
        }
        if group.chain.generating_work() <= MOST_PROOF_WORK {
            group.chain = Chain::new(layout.stickers(), &group.chain.base(), group.chain.giants());
            group.chain.generate(generators, f64::INFINITY);
        } else {
            fill(&mut group.chain, generators, UNPROVED_DRAWS * layout.stickers());
            group.is_unproved = !reaches_bound(layout, generators, &group.chain);
        }
        group
    }

    /// The group sooner, from random members. What it holds is in the group, but it may
    /// very rarely lack some of that, so nothing is refused on its word.
    pub fn probable(layout: &Layout, colours: &Arrangement, generators: &[&Arrangement]) -> Self {
        let giants = match is_large(layout, generators) {
            true => Giant::all(layout, generators),
            false => Vec::new(),
        };
        let mut chain = Chain::new(layout.stickers(), &base(layout, colours), &giants);
        fill(&mut chain, generators, QUIET_DRAWS);
        Self {
            layout: layout.clone(),
            colours: colours.clone(),
            generators: generators.iter().map(|&each| each.clone()).collect(),
            chain,
            is_unproved: false,
            drawn_from: OnceLock::new(),
        }
    }

    /// The exact group of a small puzzle, with its levels at these spots, which must include one of each
    /// place that moves. Its transversals depend on nothing but the base and the generators.
    pub fn on_base(
        layout: &Layout,
        colours: &Arrangement,
        base: Vec<u16>,
        generators: &[&Arrangement],
    ) -> Self {
        let mut group = Self::probable(layout, colours, generators);
        let is_complete = reaches_bound(layout, generators, &group.chain);
        let most_digits = if is_complete { group.digits() } else { f64::INFINITY };
        group.chain = Chain::new(layout.stickers(), &base, &[]);
        group.chain.generate(generators, most_digits);
        group
    }

    /// The same group, as exactly, for another colouring.
    pub fn recoloured(&self, colours: &Arrangement) -> Self {
        self.rebased(colours, base(&self.layout, colours))
    }

    /// The same group, with its levels at these spots, one of each place. Random members fill it until
    /// it is as large.
    pub fn rebased(&self, colours: &Arrangement, base: Vec<u16>) -> Self {
        let mut chain = Chain::new(self.layout.stickers(), &base, self.chain.giants());
        let (digits, mut random) = (self.digits(), generator(0));
        while chain.digits() < digits - ROUNDING {
            let mut member = self.chain.random(&mut random);
            // One draw costs as much as many products, which are as good while the chain lacks them.
            let factor = self.chain.random(&mut random);
            while chain.absorb(&member) {
                member = factor.then(&member).then(&member);
            }
        }
        Self {
            layout: self.layout.clone(),
            colours: colours.clone(),
            generators: self.generators.clone(),
            chain,
            is_unproved: self.is_unproved,
            drawn_from: OnceLock::new(),
        }
    }

    /// Each level's spot, and how many stickers can come there.
    pub fn levels(&self) -> impl Iterator<Item = (u16, usize)> {
        self.chain.levels.iter().map(|level| (level.spot, level.stickers.len()))
    }

    /// The spot of each level that has more than the identity, and the inverses of its members.
    pub fn inverse_transversals(&self) -> impl Iterator<Item = (u16, Vec<Arrangement>)> {
        let inverses = |level: &Level| {
            (
                level.spot,
                (0..level.stickers.len()).map(|index| level.member(index).inverse()).collect(),
            )
        };
        self.chain.levels.iter().filter(|level| level.stickers.len() > 1).map(inverses)
    }

    /// The logarithm of its order, to base ten.
    pub fn digits(&self) -> f64 {
        self.chain.digits()
    }

    /// A lower bound on the logarithm of its [looks](Self::looks), which takes no search.
    pub fn least_digits_of_looks(&self) -> f64 {
        let digits = |Level { spot, stickers, .. }: &Level| {
            let is_alike = |sticker: &&u16| self.colours.at(**sticker) == self.colours.at(*spot);
            (stickers.len() as f64 / stickers.iter().filter(is_alike).count() as f64).log10()
        };
        self.chain.levels.iter().map(digits).sum()
    }

    pub fn contains(&self, permutation: &Arrangement) -> bool {
        self.chain.contains(permutation)
    }

    /// A member drawn uniformly. Every look has equally many members, so its look is uniform too.
    pub fn random(&self, random: &mut impl Random) -> Arrangement {
        self.member(|size| random.below(size as u32) as usize)
    }

    /// The product of one member of each level, which `choose` picks from the level's size.
    ///
    /// The product depends on the chain's transversals, and must never change, since seeds fix positions.
    /// It is that of a chain without giants, unless such a chain would be too large or too slow to build.
    pub fn member(&self, choose: impl FnMut(usize) -> usize) -> Arrangement {
        let stored = self.drawn_from.get_or_init(|| self.chain_without_giants());
        stored.as_ref().unwrap_or(&self.chain).member(choose)
    }

    fn chain_without_giants(&self) -> Option<Chain> {
        let (width, members) = (self.layout.stickers(), self.levels().map(|(_, count)| count));
        if self.chain.giants().is_empty() || members.sum::<usize>() * width > MOST_DRAWN_STICKERS {
            return None;
        }
        let (generators, base) = (Vec::from_iter(self.generators.iter()), self.chain.base());
        let mut chain = Chain::new(width, &base, &[]);
        fill(&mut chain, &generators, QUIET_DRAWS);
        if reaches_bound(&self.layout, &generators, &chain) {
            return Some(chain);
        }
        if self.chain.generating_work_without_giants() > MOST_DRAWN_WORK {
            return None;
        }
        chain = Chain::new(width, &base, &[]);
        chain.generate(&generators, self.digits());
        Some(chain)
    }

    /// A member that has this look, which gives every piece a name.
    pub fn naming(&self, look: &Arrangement) -> Way<Arrangement> {
        self.naming_within(look, MOST_TRIES)
    }

    pub fn naming_within(&self, look: &Arrangement, tries: usize) -> Way<Arrangement> {
        // Where each sticker is its own colour, a look is a permutation, and sifting is far quicker.
        if self.colours.is_identity() {
            let lacking = if self.is_unproved { Way::Unknown } else { Way::None };
            return if self.contains(look) { Way::By(look.clone()) } else { lacking };
        }
        match backtrack::solving_member(&self.chain.levels, &self.colours, look, tries) {
            Way::By(member) => Way::By(member.inverse()),
            Way::None if !self.is_unproved => Way::None,
            Way::None | Way::Unknown => Way::Unknown,
        }
    }

    /// How many looks its members have, unless that is too hard to prove.
    pub fn looks(&self) -> Option<BigUint> {
        if self.is_unproved {
            return None;
        }
        backtrack::count_looks(&self.chain.levels, &self.colours)
    }
}

/// The first spot of each place, with the rarest colours first.
fn base(layout: &Layout, colours: &Arrangement) -> Vec<u16> {
    let mut counts = vec![0; layout.stickers()];
    for &colour in colours.iter() {
        counts[usize::from(colour)] += 1;
    }
    let mut spots = Vec::from_iter(layout.first_spots());
    spots.sort_by_key(|&spot| counts[usize::from(colours.at(spot))]);
    spots
}

fn is_large(layout: &Layout, generators: &[&Arrangement]) -> bool {
    let orbit_of = Structure::orbits(layout, generators);
    let mut sizes = vec![0; layout.stickers()];
    for &lowest in orbit_of.iter() {
        sizes[usize::from(lowest)] += 1;
    }
    // On average, half of an orbit's stickers can still come to one of its levels.
    let members = layout.first_spots().map(|spot| sizes[usize::from(orbit_of.at(spot))] / 2);
    members.sum::<usize>() * layout.stickers() > LARGE_CHAIN
}

/// Adds random members to a chain, until it has already held `quiet_draws` in a row.
fn fill(chain: &mut Chain, generators: &[&Arrangement], quiet_draws: usize) {
    let mut quiet = 0;
    for member in random_members(generators) {
        quiet = if chain.absorb(&member) { 0 } else { quiet + 1 };
        if quiet == quiet_draws {
            return;
        }
    }
}

/// Whether the [upper bound](bound) proves that a chain holds the whole group.
fn reaches_bound(layout: &Layout, generators: &[&Arrangement], chain: &Chain) -> bool {
    let Quotient { layout, generators, kernel_digits } = Quotient::new(layout, generators, chain);
    if kernel_digits == 0.0 {
        return false;
    }
    let generators = Vec::from_iter(&generators);
    let quotient = Group::exact(&layout, &Arrangement::identity(layout.stickers()), &generators);
    !quotient.is_unproved && chain.digits() > quotient.digits() + kernel_digits - ROUNDING
}
