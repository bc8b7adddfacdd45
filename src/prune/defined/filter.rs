//! The pruning table of some [`Tokens`]: is this position within so much of the goal?
//!
//! It is one Bloom filter, which holds each position once for every radius that it lies within.
//! Nobody knows beforehand how fast a puzzle's positions multiply, so the size is fixed and the build
//! goes as far as fits. The first word says how far that was.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Tokens, growth::list, table_name};
use crate::{
    base::Cancelled,
    model::{MoveMask, Moves},
    prune::hashed::{Marked, PruningTable},
    simd::prefetch,
    store::{Meter, Recipe, Table, shared},
};

/// The most positions, and the most bytes of them, that a build lists without repeats. Beyond those it
/// walks all sequences, which takes no memory.
const MOST_LISTED: [f64; 2] = [4e6, 2e8];
/// Keys wait for their words to be fetched in batches of about this many.
const BATCH: usize = 256;

#[inline(always)]
fn salted(key: u64, radius: u32) -> u64 {
    let key = key.wrapping_add(u64::from(radius).wrapping_mul(0xD6E8_FEB8_6659_FD93));
    let mixed = (key ^ (key >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ (mixed >> 40)
}

#[derive(Clone, Copy)]
pub struct Filter<'a> {
    /// The greatest cost that it knows about.
    pub radius: u32,
    words: PruningTable<'a>,
}

impl<'a> Filter<'a> {
    pub fn new(table: &'a Table) -> Self {
        let (first, words) = table.bytes().split_at(size_of::<u64>());
        Self {
            radius: bytemuck::pod_read_unaligned::<u64>(first) as u32,
            words: PruningTable::new(words),
        }
    }

    #[inline(always)]
    pub fn prefetch(self, key: u64, radius: u32) {
        self.words.prefetch(salted(key, radius));
    }

    #[inline(always)]
    pub fn may_be_within(self, key: u64, radius: u32) -> bool {
        self.words.may_hold(salted(key, radius))
    }
}

#[derive(Clone)]
pub struct FilterRecipe {
    pub moves: Arc<Moves>,
    pub tokens: Arc<Tokens>,
    /// It takes up to one key for each byte, and then lets one stranger in thirty through.
    pub kibibytes: u64,
}

impl Recipe for FilterRecipe {
    fn name(&self) -> String {
        table_name(&self.moves, &self.identity(), &format!("pruning-{}k", self.kibibytes))
    }

    fn identity(&self) -> Vec<u64> {
        let (word, marks) =
            PruningTable::marking(salted(self.tokens.goal, 1), self.bytes() as usize);
        [self.moves.fingerprint(), self.tokens.fingerprint(), vec![word as u64, marks]].concat()
    }

    fn bytes(&self) -> u64 {
        self.kibibytes << 10
    }

    fn scratch_bytes(&self) -> u64 {
        self.most_listed() as u64 * (2 * self.tokens.count() as u64 + 32)
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let room = self.bytes() as f64;
        let (layers, growth) = list(&self.moves, &self.tokens, [self.most_listed(), room], meter)?;
        let radius = growth.radius(room);
        let (first, words) = bytemuck::cast_slice_mut::<u8, u64>(entries).split_at_mut(1);
        first[0] = radius.into();
        let (words, listed) = (shared(words), layers.len() as u32 - 1);
        let total: usize = layers.iter().map(|layer| layer.keys.len()).sum();
        let (backwards, count) = (self.moves.inverse_codes(), self.tokens.count());
        for (cost, layer) in (0..).zip(&layers) {
            layer.keys.par_chunks(BATCH).enumerate().try_for_each(|(chunk, keys)| {
                let mut walk = Walk {
                    recipe: self,
                    backwards: &backwards,
                    words,
                    radius,
                    listed,
                    batch: Vec::new(),
                    spare: Vec::new(),
                };
                for (index, &key) in (chunk * BATCH..).zip(keys) {
                    walk.add(key, cost);
                    walk.extend(&layer.locations[index * count..][..count], cost, 0);
                }
                walk.flush();
                meter.advance(keys.len() as f64 / total as f64)
            })?;
        }
        Ok(Vec::new())
    }
}

impl FilterRecipe {
    fn most_listed(&self) -> f64 {
        let [positions, bytes] = MOST_LISTED;
        positions.min(bytes / (2.0 * self.tokens.count() as f64)).min(self.bytes() as f64 / 4.0)
    }
}

/// One thread's part of the walk from the listed positions out to the radius.
struct Walk<'a> {
    recipe: &'a FilterRecipe,
    /// For each turn, the one that leads away from the goal at its cost.
    backwards: &'a [usize],
    words: &'a [AtomicU64],
    radius: u32,
    /// Every position within this cost is listed.
    listed: u32,
    batch: Vec<(usize, u64)>,
    spare: Vec<(Vec<u64>, Vec<u16>)>,
}

impl Walk<'_> {
    fn extend(&mut self, locations: &[u16], cost: u32, barred: MoveMask) {
        if self.radius <= self.listed {
            return;
        }
        let FilterRecipe { moves, tokens, .. } = self.recipe;
        let (mut keys, mut next) = self.spare.pop().unwrap_or_default();
        tokens.next_keys(locations, &mut keys);
        for code in moves.allowed(barred) {
            let (choice, back) = (&moves.choices[code], self.backwards[code]);
            let cost = cost + choice.cost;
            if cost > self.listed && cost <= self.radius {
                self.add(keys[back], cost);
                if cost < self.radius {
                    next.clear();
                    next.extend(tokens.after(locations, back));
                    self.extend(&next, cost, choice.barred_after(barred));
                }
            }
        }
        self.spare.push((keys, next));
    }

    #[inline]
    fn add(&mut self, key: u64, cost: u32) {
        for radius in cost..self.radius + 1 {
            let marking = PruningTable::marking(salted(key, radius), self.words.len());
            prefetch(self.words, marking.0);
            self.batch.push(marking);
        }
        if self.batch.len() >= BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        for (word, marks) in self.batch.drain(..) {
            if self.words[word].load(Relaxed) & marks != marks {
                self.words[word].fetch_or(marks, Relaxed);
            }
        }
    }
}
