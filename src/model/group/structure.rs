//! What some moves visibly keep: which stickers they exchange, and which pieces they never part.

use crate::model::{Arrangement, Layout};

const UNSET: u16 = u16::MAX;

/// The bonds of a group.
pub struct Structure {
    /// For each place, the lowest place of its *body*: the pieces that only ever move as one, such
    /// as the two halves of a 4×4×4's edge when no inner layer turns.
    pub body_of: Vec<usize>,
    /// Pairs of stickers, whose images under the moves join all the pieces of each body.
    pub bonds: Vec<[u16; 2]>,
}

impl Structure {
    /// Only the stickers that are `heeded` are bonded, and none that is in one body `already`.
    pub fn new(
        layout: &Layout,
        generators: &[&Arrangement],
        heeded: impl Fn(u16) -> bool,
        already: Option<&Self>,
    ) -> Self {
        let orbit_of = Self::orbits(layout, generators);
        let mut body_of =
            already.map_or(Vec::from_iter(0..layout.places.len()), |s| s.body_of.clone());
        let (mut bonds, stickers) = (Vec::new(), 0..layout.stickers() as u16);
        let is_moved = |sticker: u16| generators.iter().any(|each| each.at(sticker) != sticker);
        let candidates = Vec::from_iter(stickers.filter(|&each| heeded(each) && is_moved(each)));
        for &first in candidates.iter().filter(|&&each| orbit_of.at(each) == each) {
            for &second in &candidates {
                let [a, b] = [first, second].map(|each| body_of[layout.place_of(each)]);
                if a != b
                    && let Some(pairs) = bonded(generators, [first, second])
                {
                    for pair in pairs {
                        let [a, b] = pair.map(|each| body_of[layout.place_of(each)]);
                        body_of
                            .iter_mut()
                            .filter(|body| **body == a.max(b))
                            .for_each(|body| *body = a.min(b));
                    }
                    bonds.push([first, second]);
                }
            }
        }
        Self { body_of, bonds }
    }

    /// For each sticker, the lowest that the generators can carry it onto.
    pub fn orbits(layout: &Layout, generators: &[&Arrangement]) -> Arrangement {
        let (mut lowest, mut open) = (vec![UNSET; layout.stickers()], Vec::new());
        for first in 0..layout.stickers() as u16 {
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
}

/// Everywhere that the moves take two stickers, if the spot of each always tells the other's.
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
