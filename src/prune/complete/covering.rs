//! Chooses how a complete table numbers its positions.
//!
//! [Listed coordinates](super::coordinates) are much the quickest to search, and on a whole puzzle nearly
//! every combination of their values is a position. But a move table takes tens of bytes for each value,
//! and where a mask follows a few pieces, their places and twists are far from independent. Orbits that
//! waste room in either way are [ranked](super::ranking) instead.

use std::{cmp::Reverse, ops::Range};

use super::{coordinates::Coordinate, ranking::Ranking};
use crate::{
    model::{Group, MoveSet},
    prune::indexed::grid::BAND,
};

/// No table has more entries, which also bounds its coordinates.
pub const MOST_ENTRY_BITS: usize = 36;
/// A table is small enough if it has at most so many bytes for each position, and so many more.
const GOOD_BYTES_EACH: f64 = 1.3;
const SPARE_BYTES: f64 = 65_536.0;
/// An orbit is ranked only if the table then shrinks to this share of its size.
const WORTH_RANKING: f64 = 0.85;

/// Coordinates and a ranking that tell all positions apart between them.
pub struct Covering {
    /// The largest first. There is at least one.
    pub coordinates: Vec<Coordinate>,
    /// For each coordinate, how many values it has in the table.
    pub strides: Vec<usize>,
    /// The product of those.
    pub listed_points: usize,
    pub ranking: Ranking,
    turns: usize,
}

impl Covering {
    /// `None` if every table would be too large.
    pub fn new(moves: &MoveSet, group: &Group, positions: u64) -> Option<Self> {
        let choices = Choices::new(moves, group);
        let mut is_ranked = vec![false; choices.orbits.len()];
        let mut best = choices.covering(&is_ranked);
        let bytes = |covering: &Option<Self>| {
            covering.as_ref().map_or(f64::INFINITY, |it| it.bytes() as f64)
        };
        let values =
            |at: usize| choices.aspects[at].iter().flatten().map(|aspect| aspect.values).max();
        let mut candidates =
            Vec::from_iter((0..is_ranked.len()).filter(|&at| values(at) > Some(1)));
        candidates.sort_by_key(|&at| Reverse(values(at)));
        for at in candidates {
            if bytes(&best) <= GOOD_BYTES_EACH * positions as f64 + SPARE_BYTES {
                break;
            }
            is_ranked[at] = true;
            let other = choices.covering(&is_ranked);
            if bytes(&other) < WORTH_RANKING * bytes(&best) {
                best = other;
            } else if best.is_some() {
                is_ranked[at] = false;
            }
        }
        best
    }

    fn of(coordinates: Vec<Coordinate>, ranking: Ranking, turns: usize) -> Option<Self> {
        let mut strides = Vec::from_iter(coordinates.iter().map(|each| each.values));
        if ranking.values == 1 {
            // The search of a grid needs whole words of bits in each row.
            strides[0] = strides[0].next_multiple_of(BAND);
        }
        let points =
            strides.iter().map(|&stride| stride as f64).product::<f64>() * ranking.values as f64;
        let most = 2_f64.powi(MOST_ENTRY_BITS as i32).min(usize::MAX as f64 / 2.0);
        (points < most).then(|| Self {
            coordinates,
            listed_points: strides.iter().product(),
            strides,
            ranking,
            turns,
        })
    }

    pub fn points(&self) -> usize {
        self.listed_points * self.ranking.values
    }

    /// The bytes of each coordinate's keys, and of its move table.
    pub fn parts(&self) -> impl Iterator<Item = [usize; 2]> {
        // An even number of rows keeps the next part's keys aligned.
        let rows = self.turns.next_multiple_of(2);
        let sizes = self.coordinates.iter().zip(&self.strides);
        sizes.map(move |(coordinate, stride)| [8 * coordinate.values, 4 * stride * rows])
    }

    pub fn bytes(&self) -> u64 {
        self.parts().flatten().map(|bytes| bytes as u64).sum::<u64>() + self.points() as u64
    }
}

/// What a puzzle's coverings are made from.
pub struct Choices<'a> {
    moves: &'a MoveSet,
    group: &'a Group,
    /// The places of each of the definition's orbits.
    orbits: Vec<Range<usize>>,
    /// Each orbit's, unless they are too large to list.
    aspects: Vec<Option<[Coordinate; 2]>>,
}

impl<'a> Choices<'a> {
    pub fn new(moves: &'a MoveSet, group: &'a Group) -> Self {
        let orbits = Vec::from_iter(moves.model.layout.spans().map(|(_, places)| places));
        let aspects = orbits.iter().map(|places| Coordinate::aspects(&moves.model, group, places));
        Self { moves, group, aspects: aspects.collect(), orbits }
    }

    /// The covering that ranks these orbits, and any that cannot be listed.
    pub fn covering(&self, is_ranked: &[bool]) -> Option<Covering> {
        let (mut listed, mut places) = (Vec::new(), Vec::new());
        for (at, &is_ranked) in is_ranked.iter().enumerate() {
            match &self.aspects[at] {
                Some(aspects) if !is_ranked => listed.extend(aspects.clone()),
                _ => places.extend(self.orbits[at].clone()),
            }
        }
        let ranking = Ranking::new(self.moves, &places, 1 << MOST_ENTRY_BITS)?;
        let coordinates = Coordinate::joined(&self.moves.model, self.group, listed);
        Covering::of(coordinates, ranking, self.moves.moves().len())
    }
}
