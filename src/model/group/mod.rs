//! All that some moves of a defined puzzle can do.

mod ceiling;
pub(super) mod chain;
mod count;
mod structure;

use ceiling::Totals;
pub use chain::Way;
use chain::{Action, Chain, Colouring, Level};
pub use count::Count;
pub use structure::Structure;

use super::{Arrangement, Layout, face_group::MOST_TRIES};
use crate::base::random::{Random, generator};

/// A probable chain is taken for complete after so many random members in a row were no news.
const QUIET_DRAWS: usize = 24;
/// How many products are mixed to draw members from, at least.
const MIXED: usize = 10;
/// Sums of logarithms that differ by less are equal. A level that lacks one sticker is short by far more.
const ROUNDING: f64 = 1e-6;

/// A stabiliser chain whose levels are in the order that suits one colouring: the places whose colours
/// leave the fewest choices come first.
pub struct Subgroup {
    layout: Layout,
    colours: Arrangement,
    chain: Chain<Arrangement>,
}

impl Subgroup {
    /// The group of the generators, proved complete.
    pub fn exact(layout: &Layout, colours: &Arrangement, generators: &[&Arrangement]) -> Self {
        let probable = Self::probable(layout, colours, generators);
        let totals = Totals::new(layout, generators, probable.levels());
        if totals.forgotten > 0.0 {
            let (small, steps) = (&totals.layout, Vec::from_iter(&totals.generators));
            let image = Self::closed(small, &Arrangement::identity(small.stickers()), &steps);
            if probable.digits() > image.digits() + totals.forgotten - ROUNDING {
                return probable;
            }
        }
        Self::closed(layout, colours, generators)
    }

    /// The same by sifting every Schreier generator, which takes long on a large puzzle.
    fn closed(layout: &Layout, colours: &Arrangement, generators: &[&Arrangement]) -> Self {
        let mut group = Self::trivial(layout, colours, Self::base(layout, colours));
        for &each in generators {
            group.chain.add(layout, each.clone());
        }
        group
    }

    /// The group sooner, from random members. What it holds is in the group, but it may
    /// very rarely lack some of that, so nothing is refused on its word.
    pub fn probable(layout: &Layout, colours: &Arrangement, generators: &[&Arrangement]) -> Self {
        let mut group = Self::trivial(layout, colours, Self::base(layout, colours));
        // Product replacement: the generators are multiplied into each other, and into a running product.
        let count = if generators.is_empty() { 0 } else { MIXED.max(2 * generators.len()) };
        let mut mixed =
            Vec::from_iter(generators.iter().cycle().take(count).map(|&each| each.clone()));
        let (mut random, mut member) = (generator(0), Arrangement::identity(layout.stickers()));
        let (mut draws, mut quiet) = (0, 0);
        while count > 0 && quiet < QUIET_DRAWS {
            let first = random.u32(..count as u32) as usize;
            let second = (first + random.u32(1..count as u32) as usize) % count;
            mixed[first] = mixed[first].then(&mixed[second]);
            member = member.then(&mixed[first]);
            draws += 1;
            if draws > 6 * count {
                quiet = if group.chain.absorb(layout, &member) { 0 } else { quiet + 1 };
            }
        }
        group
    }

    /// The same group, as exactly, for another colouring.
    pub fn recoloured(&self, colours: &Arrangement) -> Self {
        self.rebased(colours, Self::base(&self.layout, colours))
    }

    /// The same group, with its levels at these spots. Random members fill it until it is as large.
    pub fn rebased(&self, colours: &Arrangement, base: Vec<u16>) -> Self {
        let mut group = Self::trivial(&self.layout, colours, base);
        let (digits, mut random) = (self.digits(), generator(0));
        while group.digits() < digits - ROUNDING {
            let mut member = self.random(&mut random);
            // One draw costs as much as many products, which are as good while they bring news.
            let factor = self.random(&mut random);
            while group.chain.absorb(&self.layout, &member) {
                member = factor.then(&member).then(&member);
            }
        }
        group
    }

    fn trivial(layout: &Layout, colours: &Arrangement, base: Vec<u16>) -> Self {
        let chain = Chain::new(layout, base.into_iter().map(usize::from), f64::INFINITY);
        Self { layout: layout.clone(), colours: colours.clone(), chain }
    }

    fn base(layout: &Layout, colours: &Arrangement) -> Vec<u16> {
        let mut counts = vec![0; layout.stickers()];
        colours.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
        let mut spots = Vec::from_iter(layout.first_spots());
        spots.sort_by_key(|&spot| counts[usize::from(colours.at(spot))]);
        spots
    }

    /// Each level's spot, and how many stickers can come there.
    pub fn levels(&self) -> impl Iterator<Item = (u16, usize)> {
        self.chain.levels.iter().map(|level| (level.place as u16, level.transversal.len()))
    }

    /// The logarithm of its order, to base ten.
    pub fn digits(&self) -> f64 {
        self.levels().map(|(_, count)| (count as f64).log10()).sum()
    }

    /// A lower bound on the logarithm of its [looks](Self::looks), which takes no search.
    pub fn least_digits_of_looks(&self) -> f64 {
        let share = |level: &Level<Arrangement>| {
            let suits = |[member, _]: &&[Arrangement; 2]| {
                self.suits(&self.colours, member[level.place].into(), level.place)
            };
            (level.transversal.len() as f64 / level.transversal.iter().filter(suits).count() as f64)
                .log10()
        };
        self.chain.levels.iter().map(share).sum()
    }

    pub fn contains(&self, permutation: &Arrangement) -> bool {
        self.layout.sifts(&self.chain.levels, permutation)
    }

    /// A member drawn uniformly. Every look has equally many members, so its look is uniform too.
    pub fn random(&self, random: &mut impl Random) -> Arrangement {
        self.chain.random(&self.layout, |count| random.below(count as u32) as usize)
    }

    /// A member that has this look, which gives every piece a name.
    pub fn naming(&self, look: &Arrangement) -> Way<Arrangement> {
        self.naming_within(look, MOST_TRIES)
    }

    pub fn naming_within(&self, look: &Arrangement, tries: usize) -> Way<Arrangement> {
        match self.chain.way_to(&self.layout, self, look, 0, tries) {
            Way::By(member) => Way::By(member.inverse()),
            other => other,
        }
    }

    /// How many looks its members have, unless that is too hard to tell.
    ///
    /// It is the order over that of the members that look solved. Those are a subgroup, whose own
    /// chain has the stickers from which the later levels can restore the look.
    pub fn looks(&self) -> Option<Count> {
        let mut unseen = Vec::new();
        for (at, level) in self.chain.levels.iter().enumerate() {
            let mut count = 0;
            for [member, _] in &level.transversal {
                if self.suits(&self.colours, member[level.place].into(), level.place) {
                    let look = self.colours.then(member);
                    match self.chain.way_to(&self.layout, self, &look, at + 1, MOST_TRIES) {
                        Way::By(_) => count += 1,
                        Way::None => {}
                        Way::Unknown => return None,
                    }
                }
            }
            unseen.push(count);
        }
        Some(Count::ratio(&Vec::from_iter(self.levels().map(|(_, count)| count)), &unseen))
    }
}

/// Its positions are looks already.
impl Colouring<Arrangement> for Subgroup {
    fn look_of(&self, position: &Arrangement) -> Arrangement {
        position.clone()
    }

    fn suits(&self, position: &Arrangement, spot: usize, place: usize) -> bool {
        position[spot] == self.colours[place]
    }

    fn is_goal(&self, look: &Arrangement) -> bool {
        *look == self.colours
    }
}
