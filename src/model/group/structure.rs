//! What can be told of a group without a stabiliser chain: the orbits of its stickers, and which pieces
//! always move together.

use crate::model::{Arrangement, Layout};

const UNSET: u16 = u16::MAX;

/// Which pieces a group never parts. Two stickers are *bonded* if the spot of each always tells the other's.
pub struct Structure {
    /// For each place, the lowest place of its *body*: the pieces that only ever move as one, such
    /// as the two halves of a 4×4×4's edge when no inner layer turns.
    pub body_of: Vec<usize>,
    /// Pairs of stickers, whose images under the moves join all the pieces of each body.
    pub bonds: Vec<[u16; 2]>,
}

impl Structure {
    /// Finds bonds among the stickers that are `wanted`, beyond those that are `known` from a larger group.
    pub fn new(
        layout: &Layout,
        generators: &[&Arrangement],
        wanted: impl Fn(u16) -> bool,
        known: Option<&Self>,
    ) -> Self {
        let orbit_of = Self::orbits(layout, generators);
        let mut body_of = match known {
            Some(known) => known.body_of.clone(),
            None => Vec::from_iter(0..layout.places.len()),
        };
        let (mut bonds, stickers) = (Vec::new(), 0..layout.stickers() as u16);
        let is_moved = |sticker: u16| generators.iter().any(|each| each.at(sticker) != sticker);
        let candidates = Vec::from_iter(stickers.filter(|&each| wanted(each) && is_moved(each)));
        for &first in candidates.iter().filter(|&&each| orbit_of.at(each) == each) {
            for &second in &candidates {
                let [a, b] = [first, second].map(|each| body_of[layout.place_of(each)]);
                if a != b
                    && let Some(pairs) = bonded(generators, [first, second])
                {
                    for pair in pairs {
                        let [a, b] = pair.map(|each| body_of[layout.place_of(each)]);
                        for body in body_of.iter_mut().filter(|body| **body == a.max(b)) {
                            *body = a.min(b);
                        }
                    }
                    bonds.push([first, second]);
                }
            }
        }
        Self { body_of, bonds }
    }

    /// For each sticker, the lowest that the generators can carry it onto.
    pub fn orbits(layout: &Layout, generators: &[&Arrangement]) -> Arrangement {
        Self::orbits_of(layout.stickers(), generators)
    }

    /// The same for so many stickers, whatever their pieces.
    pub fn orbits_of(stickers: usize, generators: &[&Arrangement]) -> Arrangement {
        let (mut lowest, mut open) = (vec![UNSET; stickers], Vec::new());
        for first in 0..stickers as u16 {
            open.push(first);
            while let Some(sticker) = open.pop() {
                if lowest[usize::from(sticker)] == UNSET {
                    lowest[usize::from(sticker)] = first;
                    open.extend(generators.iter().map(|each| each.at(sticker)));
                }
            }
        }
        lowest.into_iter().collect()
    }

    /// For each sticker, a hash of which generators move it. Bonded stickers have the same.
    pub fn movers(generators: &[&Arrangement]) -> Vec<u64> {
        let mut hashes = vec![0_u64; generators.first().map_or(0, |first| first.len())];
        for (number, generator) in (1..).zip(generators) {
            for spot in generator.moved() {
                let hash = &mut hashes[usize::from(spot)];
                *hash = (*hash ^ number).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
            }
        }
        hashes
    }
}

/// If two stickers are bonded: for each of the first one's orbit, its partner. The others stay.
pub fn partners(generators: &[&Arrangement], pair: [u16; 2]) -> Option<Arrangement> {
    let pairs = bonded(generators, pair)?;
    let mut partners = Vec::from_iter(0..generators[0].len() as u16);
    for [own, other] in pairs {
        partners[usize::from(own)] = other;
    }
    Some(partners.into_iter().collect())
}

/// Every pair of spots to which the moves take two stickers, if those are bonded.
fn bonded(generators: &[&Arrangement], pair: [u16; 2]) -> Option<Vec<[u16; 2]>> {
    let stickers = generators[0].len();
    let (mut partners, mut pairs, mut done) = (vec![[UNSET; 2]; stickers], vec![pair], 0);
    partners[usize::from(pair[0])][0] = pair[1];
    partners[usize::from(pair[1])][1] = pair[0];
    while let Some(&known) = pairs.get(done) {
        for each in generators {
            let [a, b] = known.map(|sticker| each.at(sticker));
            let found = [partners[usize::from(a)][0], partners[usize::from(b)][1]];
            if found == [UNSET; 2] {
                partners[usize::from(a)][0] = b;
                partners[usize::from(b)][1] = a;
                pairs.push([a, b]);
            } else if found != [b, a] {
                return None;
            }
        }
        done += 1;
    }
    Some(pairs)
}

/// The pairs of spots to which two puzzles' moves take one pair, if each spot has just one partner.
pub fn follow(
    [steps, own_steps]: [&[&Arrangement]; 2],
    first: (u16, u16),
) -> Option<Vec<(u16, u16)>> {
    let (mut pairs, mut done) = (vec![first], 0);
    while let Some(&(spot, own)) = pairs.get(done) {
        for (step, own_step) in steps.iter().zip(own_steps) {
            let next = (step.at(spot), own_step.at(own));
            match pairs.iter().find(|known| known.0 == next.0 || known.1 == next.1) {
                Some(&known) => (known == next).then_some(())?,
                None => pairs.push(next),
            }
        }
        done += 1;
    }
    Some(pairs)
}
