//! Questions about *looks*, where identical pieces or ignored twists give several stickers one colour.
//!
//! Sifting cannot answer them, since it does not know which of those stickers is which. A backtrack
//! search tries at each level of the chain every member that gives the level's spot its solved colour.

use std::{cell::LazyCell, collections::HashSet};

use num_bigint::BigUint;
use xxhash_rust::xxh3::xxh3_128;

use super::chain::Level;
use crate::model::Arrangement;

/// Bounds the time and memory of one search. The usual ones take dozens.
pub const MOST_TRIES: usize = 200_000;

/// Whether a group can bring a position to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way<E> {
    /// This member does.
    By(E),
    /// It is proved that none does.
    None,
    Unknown,
}

/// Looks for a member of these levels that brings a look to the solved `colours`, and gives up after so
/// many `tries`.
pub fn solving_member(
    levels: &[Level],
    colours: &Arrangement,
    look: &Arrangement,
    tries: usize,
) -> Way<Arrangement> {
    Search { colours, tries, tried: 0, failed: HashSet::new() }.solve(levels, look)
}

struct Search<'a> {
    colours: &'a Arrangement,
    tries: usize,
    tried: usize,
    /// The looks that the last so many levels cannot solve: that number, and the look's hash.
    failed: HashSet<(usize, u128)>,
}

impl Search<'_> {
    fn solve(&mut self, levels: &[Level], look: &Arrangement) -> Way<Arrangement> {
        if look == self.colours {
            return Way::By(Arrangement::identity(look.len()));
        }
        let hash = LazyCell::new(|| xxh3_128(bytemuck::cast_slice(look)));
        // The identity is tried first at every level, so that the member does little. It changes
        // nothing, so the search goes straight on to the first spot that has a wrong colour.
        let mut reached = 0;
        for (at, level) in levels.iter().enumerate() {
            if !self.failed.is_empty() && self.failed.contains(&(levels.len() - at, *hash)) {
                break;
            }
            reached += 1;
            if look.at(level.spot) != self.colours.at(level.spot) {
                break;
            }
        }
        self.tried += reached;
        if self.tried > self.tries {
            return Way::Unknown;
        }
        for (at, level) in levels[..reached].iter().enumerate().rev() {
            for (index, &sticker) in level.stickers.iter().enumerate().skip(1) {
                if look.at(sticker) == self.colours.at(level.spot) {
                    let member = level.member(index);
                    match self.solve(&levels[at + 1..], &look.then(&member)) {
                        Way::By(rest) => return Way::By(member.then(&rest)),
                        Way::None => {}
                        Way::Unknown => return Way::Unknown,
                    }
                }
            }
            self.failed.insert((levels.len() - at, *hash));
        }
        Way::None
    }
}

/// How many looks the members of a chain have, unless a search gives up.
///
/// It is the group's order over that of the members that look solved. Those are a subgroup, whose own
/// chain has at each level the stickers from which the later levels can restore the look.
pub fn count_looks(levels: &[Level], colours: &Arrangement) -> Option<BigUint> {
    let (mut order, mut hidden_order) = (BigUint::from(1_u8), BigUint::from(1_u8));
    // The orbits of the subgroup's members that have been found. One member often saves many searches.
    let mut orbits = Partition((0..colours.len() as u16).collect());
    for (at, level) in levels.iter().enumerate().rev() {
        for (index, &sticker) in level.stickers.iter().enumerate() {
            if colours.at(sticker) != colours.at(level.spot) || orbits.joins(sticker, level.spot) {
                continue;
            }
            let member = level.member(index);
            match solving_member(&levels[at + 1..], colours, &colours.then(&member), MOST_TRIES) {
                Way::By(rest) => orbits.join_cycles(&member.then(&rest)),
                Way::None => {}
                Way::Unknown => return None,
            }
        }
        order *= level.stickers.len();
        hidden_order *=
            level.stickers.iter().filter(|&&each| orbits.joins(each, level.spot)).count();
    }
    Some(order / hidden_order)
}

/// A union-find structure: for each sticker, another of its part that is nearer to the part's root.
struct Partition(Vec<u16>);

impl Partition {
    fn root(&mut self, mut sticker: u16) -> u16 {
        while self.0[usize::from(sticker)] != sticker {
            let grandparent = self.0[usize::from(self.0[usize::from(sticker)])];
            self.0[usize::from(sticker)] = grandparent;
            sticker = grandparent;
        }
        sticker
    }

    fn joins(&mut self, one: u16, other: u16) -> bool {
        self.root(one) == self.root(other)
    }

    fn join_cycles(&mut self, permutation: &Arrangement) {
        for spot in permutation.moved() {
            let root = self.root(spot);
            self.0[usize::from(root)] = self.root(permutation.at(spot));
        }
    }
}
