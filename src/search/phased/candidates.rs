//! The results of one phase, which are the starts of the next.

use std::ops::Range;

use super::{phase::Phase, views::Views};
use crate::{
    model::{Form, Sequence},
    search::driver::Seen,
    simd::{Kernel, Lanes},
};

/// Sifting for duplicates looks at this many candidates, at one more for each `SIFTED_PART` of them,
/// and at a few more for each duplicate that it finds.
const LEAST_SIFTED: usize = 16;
const SIFTED_PART: usize = 256;
const SIFTED_PER_DUPLICATE: usize = 8;

/// Where a search started: `premoves · view(parent)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub parent: u32,
    /// An index into the phase's list of them.
    pub premoves: u16,
    pub view: u8,
}

/// How a phase made a result: `start · path · stored`.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub start: Start,
    /// The moves that the search made, pushed in the order to play them.
    pub path: Sequence,
    /// The rest, from the solution table.
    pub stored: Sequence,
}

/// Results, as parallel arrays.
pub struct Candidates<F: Form> {
    pub positions: Vec<F::State>,
    /// Empty unless the puzzle has twin edges.
    pub partners: Vec<F::State>,
    /// The total of all phases so far.
    pub lengths: Vec<u8>,
    pub origins: Vec<Origin>,
}

/// The candidates of one length.
pub struct Level {
    pub length: u8,
    pub members: Vec<u32>,
}

impl<F: Form> Default for Candidates<F> {
    fn default() -> Self {
        Self::new(0, false)
    }
}

impl<F: Form> Candidates<F> {
    /// None yet, with room for so many.
    pub fn new(places: usize, has_twins: bool) -> Self {
        Self {
            positions: Vec::with_capacity(places),
            partners: Vec::with_capacity(if has_twins { places } else { 0 }),
            lengths: Vec::with_capacity(places),
            origins: Vec::with_capacity(places),
        }
    }

    pub fn holds(&self, places: usize, has_twins: bool) -> bool {
        self.positions.capacity() >= places && (!has_twins || self.partners.capacity() >= places)
    }

    pub fn clear(&mut self) {
        self.positions.clear();
        self.partners.clear();
        self.lengths.clear();
        self.origins.clear();
    }

    pub fn extend_from(&mut self, other: &Self, run: Range<usize>) {
        self.positions.extend_from_slice(&other.positions[run.clone()]);
        self.partners.extend_from_slice(other.partners.get(run.clone()).unwrap_or_default());
        self.lengths.extend_from_slice(&other.lengths[run.clone()]);
        self.origins.extend_from_slice(&other.origins[run]);
    }

    /// Near the solved puzzle, shorter results keep turning up, and crowd out those found before.
    pub fn drop_longer_than(&mut self, most: u8) {
        fn keep<T>(items: &mut Vec<T>, lengths: &[u8], most: u8) {
            let mut lengths = lengths.iter();
            items.retain(|_| lengths.next().is_some_and(|&length| length <= most));
        }
        keep(&mut self.positions, &self.lengths, most);
        keep(&mut self.partners, &self.lengths, most);
        keep(&mut self.origins, &self.lengths, most);
        self.lengths.retain(|&length| length <= most);
    }

    /// The candidates by length, shortest first.
    pub fn levels(&self) -> Vec<Level> {
        let shortest = self.lengths.iter().copied().min().unwrap_or(0);
        let longest = self.lengths.iter().copied().max().unwrap_or(0);
        let mut levels: Vec<Level> =
            (shortest..=longest).map(|length| Level { length, members: Vec::new() }).collect();
        for (index, length) in (0..).zip(&self.lengths) {
            levels[usize::from(length - shortest)].members.push(index);
        }
        levels.retain(|level| !level.members.is_empty());
        levels
    }

    /// The same, without candidates that are views of earlier ones.
    pub fn distinct_levels(&self, phase: &Phase<F>) -> Vec<Level> {
        let mut levels = self.levels();
        let sift = Sift { positions: &self.positions, levels: &mut levels, views: &phase.views };
        phase.cosets.dispatch(sift);
        levels.retain(|level| !level.members.is_empty());
        levels
    }
}

struct Sift<'a, F: Form> {
    positions: &'a [F::State],
    levels: &'a mut [Level],
    views: &'a Views<F>,
}

impl<F: Form> Kernel for Sift<'_, F> {
    type Output = ();

    /// Canonical sequences leave few duplicates, except among the shortest candidates and for special
    /// positions, which have floods of them. So the sifting goes on only while it finds some.
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (mut seen, mut patience) =
            (Seen::default(), LEAST_SIFTED + self.positions.len() / SIFTED_PART);
        for level in self.levels {
            let (mut kept, mut read) = (0, 0);
            while read < level.members.len() && patience > 0 {
                let member = level.members[read];
                if seen.insert(self.views.shared_hash(lanes, &self.positions[member as usize])) {
                    level.members[kept] = member;
                    kept += 1;
                    patience -= 1;
                } else {
                    patience += SIFTED_PER_DUPLICATE;
                }
                read += 1;
            }
            level.members.drain(kept..read);
        }
    }
}
