//! The distance of each key near the goal, in four bits.
//!
//! Keys that share a slot share the least of their distances, so an entry is a lower bound. The table is
//! filled breadth first, as far as its size allows, and an empty slot stands for any greater distance.

use std::{
    hint::select_unpredictable,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Keys, Token};
use crate::{
    base::Cancelled,
    prune::{indexed::packing, table_name},
    simd::{self, HAS_PREFETCH, Kernel, Lanes, prefetch},
    store::{Meter, Recipe, Table, shared},
};

type Entries<'a> = packing::Packed<'a, 4>;

/// A level is listed, and gone on from, only if the table has this many slots for each position so far.
const LEAST_SLOTS: f64 = 3.0;
/// A level is taken to grow by at least this part of what the last one did.
const SLOWING: f64 = 0.7;
/// One job goes on from so many positions, and one round has so many jobs.
const JOB: usize = 256;
const ROUND: usize = 64;
/// Raise it when the same keys give other entries.
const VERSION: u64 = 2;

#[derive(Clone)]
pub struct DistanceTable {
    table: Table,
    /// What an empty slot stands for.
    beyond: u8,
}

impl DistanceTable {
    /// The distance of a position that cannot reach the goal.
    const NEVER: u8 = u8::MAX;

    pub fn new(table: Table) -> Self {
        let levels = table.histogram();
        let beyond = if levels.last() == Some(&0) { Self::NEVER } else { levels.len() as u8 };
        Self { table, beyond }
    }

    #[inline(always)]
    pub fn distances(&self) -> Distances<'_> {
        Distances { bytes: self.table.bytes(), beyond: self.beyond }
    }

    pub fn is_intact(&self) -> bool {
        self.table.is_intact()
    }
}

/// A table in use, held by value so that it can stay in registers.
#[derive(Clone, Copy)]
pub struct Distances<'a> {
    bytes: &'a [u8],
    beyond: u8,
}

impl Distances<'_> {
    #[inline(always)]
    pub fn prefetch(self, key: u32) {
        if HAS_PREFETCH {
            prefetch(self.bytes, slot(key, self.bytes.len()) / 2);
        }
    }

    /// No position with this key is nearer to the goal.
    #[inline(always)]
    pub fn get(self, key: u32) -> u8 {
        let entry = Entries::new(self.bytes).get(slot(key, self.bytes.len()));
        select_unpredictable(entry == Entries::FAR, self.beyond, entry)
    }
}

#[inline(always)]
fn slot(key: u32, bytes: usize) -> usize {
    ((u64::from(key) * bytes as u64) >> 31) as usize
}

#[derive(Clone)]
pub struct DistanceRecipe {
    pub family: String,
    pub keys: Arc<Keys>,
    /// Of the projection's strokes, each of which costs as much as its inverse.
    pub costs: Vec<u8>,
    pub bytes: u64,
}

impl Recipe for DistanceRecipe {
    fn name(&self) -> String {
        table_name(&self.family, &self.identity()) + "-distances"
    }

    fn identity(&self) -> Vec<u64> {
        let transitions = self.keys.projection.transitions().iter().map(|&token| token.into());
        let costs = self.costs.iter().map(|&cost| cost.into());
        self.keys.identity().chain(transitions).chain(costs).chain([self.bytes, VERSION]).collect()
    }

    fn bytes(&self) -> u64 {
        self.bytes.max(1).next_multiple_of(8)
    }

    /// Levels multiply by about ten in a large table, so it lists a fifth as many positions as it has bytes.
    fn scratch_bytes(&self) -> u64 {
        self.bytes / 5 * (8 + 2 * self.keys.projection.length() as u64)
    }

    /// The histogram has the slots that each distance was first to fill, and ends in 0 if there are no more.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        entries.fill(u8::MAX);
        let mut filling = Filling {
            recipe: self,
            words: shared(bytemuck::cast_slice_mut(entries)),
            levels: vec![Vec::new()],
            listed: FxHashSet::default(),
        };
        for tokens in self.keys.projection.goals() {
            if filling.listed.insert(self.keys.of(tokens)) {
                filling.levels[0].extend(tokens);
                filling.mark(self.keys.of(tokens), 0);
            }
        }
        let dearest = usize::from(self.costs.iter().copied().max().unwrap_or(1));
        let mut histogram = vec![filling.listed.len() as u64];
        for distance in 1..Entries::FAR {
            let (marked, is_listed) = filling.add_level(distance, meter)?;
            let is_over = is_listed && filling.levels.iter().rev().take(dearest).all(Vec::is_empty);
            histogram.push(if is_over { 0 } else { marked.max(1) });
            if is_over || !is_listed {
                break;
            }
        }
        meter.advance(1.0)?;
        Ok(histogram)
    }
}

struct Filling<'a> {
    recipe: &'a DistanceRecipe,
    words: &'a [AtomicU64],
    /// For each distance so far, its positions' tokens.
    levels: Vec<Vec<Token>>,
    /// Their keys. A slot cannot tell whether a position is new, since another may have filled it.
    listed: FxHashSet<u32>,
}

impl Filling<'_> {
    /// Marks the positions at a distance. Says how many slots that filled, and whether they were few enough
    /// to list. Threads only mark, and one lists in order, so the table is the same with any number.
    fn add_level(&mut self, distance: u8, meter: &Meter) -> Result<(u64, bool), Cancelled> {
        let DistanceRecipe { keys, costs, .. } = self.recipe;
        let (length, growth) = (keys.projection.length(), self.growth());
        // Beyond this many, the level after this one would not fit.
        let most = (self.words.len() * Entries::PER_WORD) as f64 / growth.max(LEAST_SLOTS);
        let last = self.levels.last().map_or(0, Vec::len) / length;
        let fewest = SLOWING * growth * last as f64;
        let (mut level, mut marked) = (Vec::new(), 0);
        let mut is_listed = self.listed.len() as f64 + fewest < most;
        if is_listed {
            self.listed.reserve(fewest as usize);
            // A list that grew by copying would leave twice its size in use, where memory never shrinks.
            level.reserve_exact((growth * last as f64).min(most) as usize * length);
        }
        for cost in 1..=distance {
            let strokes = Vec::from_iter((0..costs.len()).filter(|&it| costs[it] == cost));
            let parents = &self.levels[usize::from(distance - cost)];
            for round in parents.chunks(ROUND * JOB * length).filter(|_| !strokes.is_empty()) {
                let (filling, strokes) = (&*self, &strokes[..]);
                let job = |parents| Expansion { filling, parents, strokes, distance, is_listed };
                let jobs = round.par_chunks(JOB * length).map(|it| simd::dispatch(job(it)));
                for (parents, (filled, children)) in
                    round.chunks(JOB * length).zip(Vec::from_par_iter(jobs))
                {
                    marked += filled;
                    for Child { key, parent, stroke } in children {
                        if self.listed.insert(key) {
                            let next = keys.projection.next(stroke.into());
                            let tokens = &parents[usize::from(parent) * length..][..length];
                            level.extend(tokens.iter().map(|&it| next[usize::from(it)]));
                        }
                    }
                }
                is_listed &= (self.listed.len() as f64) < most;
                meter.advance(0.0)?;
            }
        }
        self.levels.push(level);
        Ok((marked, is_listed))
    }

    /// By how much the last level was larger than the one before.
    fn growth(&self) -> f64 {
        match &self.levels[..] {
            [.., before, last] if !before.is_empty() => last.len() as f64 / before.len() as f64,
            _ => 1.0,
        }
    }

    /// Whether it was the first to fill the key's slot.
    #[inline(always)]
    fn mark(&self, key: u32, distance: u8) -> bool {
        let slot = slot(key, 8 * self.words.len());
        let word = &self.words[slot / Entries::PER_WORD];
        let is_empty = |word: u64| Entries::extract(word, slot) == Entries::FAR;
        is_empty(word.load(Relaxed))
            && is_empty(word.fetch_and(Entries::lowering(slot, distance), Relaxed))
    }
}

/// Marks the children of some positions.
struct Expansion<'a> {
    filling: &'a Filling<'a>,
    parents: &'a [Token],
    strokes: &'a [usize],
    distance: u8,
    is_listed: bool,
}

struct Child {
    key: u32,
    parent: u16,
    stroke: u16,
}

impl Kernel for Expansion<'_> {
    /// The slots that it filled and, if the level is listed, the children that may be new.
    type Output = (u64, Vec<Child>);

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) -> Self::Output {
        let Self { filling, parents, strokes, distance, is_listed } = self;
        let (keys, words) = (&*filling.recipe.keys, filling.words);
        let mut all = Vec::with_capacity(JOB * strokes.len());
        let fetch = |key| prefetch(words, slot(key, 8 * words.len()) / Entries::PER_WORD);
        for tokens in parents.chunks(keys.projection.length()) {
            keys.of_children(tokens, strokes.iter().copied(), |key| {
                if HAS_PREFETCH {
                    fetch(key);
                }
                all.push(key);
            });
        }
        if !HAS_PREFETCH {
            all.iter().copied().for_each(fetch);
        }
        let (mut filled, mut children) = (0, Vec::new());
        for (parent, keys) in (0..).zip(all.chunks(strokes.len())) {
            for (&key, &stroke) in keys.iter().zip(strokes) {
                let is_first = filling.mark(key, distance);
                filled += u64::from(is_first);
                if is_listed && (is_first || !filling.listed.contains(&key)) {
                    children.push(Child { key, parent, stroke: stroke as u16 });
                }
            }
        }
        (filled, children)
    }
}
