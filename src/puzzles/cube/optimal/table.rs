//! The optimal search's pruning table: a [graded filter](Grades) of the keys near the subgroup, with
//! one block of words for each class of corners.
//!
//! Corners that are nearly solved go with many more near keys than others do. So each block is as long
//! as its class is crowded, and the table begins with where each one lies.

use rayon::prelude::*;

use super::{
    classes::{CLASSES, Classes},
    edges::hash_terms,
    key::Key,
    nearby::{Leaps, NearbyKeys},
};
use crate::{
    base::Cancelled,
    model::{Metric, Shape},
    prune::hashed::{Grades, word_of},
    puzzles::cube::{Cube, moves::MoveMask},
    simd::prefetch,
    store::{Meter, Recipe, Table},
};

/// With fewer tenths of a bit for each key, a filter passes so much that a smaller radius is better.
const LEAST_TENTHS: u64 = 16;
/// The most keys that a build lists. From a longer list the leaps are shorter and repeat each other
/// less, but it takes 8 bytes a key.
const MOST_LISTED: u64 = 20_000_000;
/// What one key costs a build, on a core of 2021.
const NANOSECONDS_A_KEY: u64 = 15;

/// The start and the length of a class's words.
type Block = [u32; 2];

/// One size of the table, in one metric.
#[derive(Clone, Copy)]
pub struct FilterRecipe {
    metric: Metric,
    words: usize,
    /// The greatest distance that it knows.
    radius: u8,
}

impl FilterRecipe {
    /// The best table within so many bytes.
    pub fn new(metric: Metric, bytes: u64) -> Self {
        let fits = |&radius: &u8| keys_within(metric, radius) * LEAST_TENTHS <= bytes * 8 * 10;
        let radius = (0..).take_while(fits).last().expect("there is room for one key");
        Self { metric, words: (bytes / 8) as usize, radius }
    }

    /// A Bloom filter is at its best about half full.
    fn grades(&self) -> Grades {
        let (bits, keys) = (self.bytes() * 8, keys_within(self.metric, self.radius));
        Grades::new(self.radius, ((bits + keys) / (2 * keys)).clamp(1, 6) as usize)
    }

    /// The radius of the largest set of keys that a build lists.
    fn listed_radius(&self) -> u8 {
        let fits = |&radius: &u8| keys_within(self.metric, radius) <= MOST_LISTED;
        (0..self.radius - 1).take_while(fits).last().unwrap_or(0)
    }
}

/// About how many keys lie within a distance, up to symmetry.
fn keys_within(metric: Metric, radius: u8) -> u64 {
    let (known, keys, growth): (u8, u64, u64) =
        if metric == Metric::Step { (9, 7_600_000, 9) } else { (8, 7_600_000, 12) };
    keys * growth.pow(radius.saturating_sub(known).into())
}

impl Recipe for FilterRecipe {
    fn name(&self) -> String {
        format!("cube-{}-optimal{}-{}m", self.metric, self.radius, self.bytes().div_ceil(1_000_000))
    }

    fn identity(&self) -> Vec<u64> {
        let (solid, grades) = (Cube::solid(), self.grades());
        let (mut position, mut identity) = (solid.solved(), Vec::new());
        for code in MoveMask::ALL {
            position = solid.play(&position, &[code.turn()]);
            let (class, hash) = Classes::get().address(Key::of(&position));
            let word = word_of(hash, self.words);
            identity.extend([class as u64, word as u64, grades.within(code.0).of(hash)]);
        }
        identity
    }

    fn bytes(&self) -> u64 {
        self.words as u64 * 8
    }

    fn scratch_bytes(&self) -> u64 {
        10 * keys_within(self.metric, self.listed_radius())
    }

    fn processor_seconds(&self) -> u64 {
        keys_within(self.metric, self.radius) * NANOSECONDS_A_KEY / 1_000_000_000
    }

    /// The keys near the subgroup are listed. The far more beyond are reached by leaps from that
    /// list, a class at a time, so that the block in hand stays in the cache.
    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let mut lists = vec![NearbyKeys::subgroup()];
        for _ in 0..self.listed_radius() {
            meter.advance(0.0)?;
            lists.push(lists[lists.len() - 1].grown(self.metric));
        }
        let (blocks, words) = bytemuck::cast_slice_mut::<u8, u64>(entries).split_at_mut(CLASSES);
        let crowding =
            lists[lists.len() - 1].crowding(self.metric, self.radius - self.listed_radius());
        let mut blocks = share_out(words, &crowding, bytemuck::cast_slice_mut(blocks));

        let (grades, terms) = (self.grades(), hash_terms());
        let work = |distance| keys_within(self.metric, distance) as f64;
        let all_work: f64 = (0..=self.radius).map(work).sum();
        for distance in 0..=self.radius {
            let listed = distance.min(self.listed_radius());
            let (leaps, marks) =
                (Leaps::new(self.metric, distance - listed), grades.within(distance));
            blocks.par_iter_mut().enumerate().try_for_each(|(class, block)| {
                let block = &mut **block;
                lists[usize::from(listed)].leap_into(class, &leaps, &terms, |hash| {
                    block[word_of(hash, block.len())] |= marks.of(hash);
                });
                meter.advance(work(distance) / all_work / CLASSES as f64)
            })?;
        }
        let inner_sizes = [0].into_iter().chain(lists.iter().map(NearbyKeys::size));
        Ok(lists.iter().zip(inner_sizes).map(|(list, inner)| list.size() - inner).collect())
    }
}

/// Cuts the words into blocks in proportion to some weights, and notes where each lies.
fn share_out<'a>(
    mut words: &'a mut [u64],
    weights: &[u64],
    notes: &mut [Block],
) -> Vec<&'a mut [u64]> {
    let (spare, total) = ((words.len() - weights.len()) as u128, weights.iter().sum::<u64>());
    let (mut blocks, mut start) = (Vec::new(), 0);
    for (&weight, note) in weights.iter().zip(notes) {
        let length = 1 + (spare * u128::from(weight) / u128::from(total)) as u32;
        blocks.push(words.split_off_mut(..length as usize).expect("the shares are rounded down"));
        *note = [start, length];
        start += length;
    }
    blocks
}

/// Where a key's marks are.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    word: u32,
    hash: u32,
}

/// The table in use.
pub struct Filter {
    table: Table,
    recipe: FilterRecipe,
    grades: Grades,
}

impl Filter {
    pub fn new(recipe: FilterRecipe, table: Table) -> Self {
        Self { table, recipe, grades: recipe.grades() }
    }

    pub fn reader(&self) -> Reader<'_> {
        let (blocks, words) = bytemuck::cast_slice(self.table.bytes()).split_at(CLASSES);
        let (blocks, radius) = (bytemuck::cast_slice(blocks), self.recipe.radius);
        Reader { blocks, words, classes: Classes::get(), grades: &self.grades, radius }
    }
}

/// All that a probe needs, at hand.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    blocks: &'a [Block],
    words: &'a [u64],
    classes: &'static Classes,
    grades: &'a Grades,
    pub radius: u8,
}

impl Reader<'_> {
    /// Starts loading what [`Self::locate`] will read first.
    #[inline(always)]
    pub fn prepare(&self, key: Key) {
        self.classes.prefetch(key);
    }

    #[inline(always)]
    pub fn locate(&self, key: Key) -> Probe {
        let (class, hash) = self.classes.address(key);
        let [start, length] = self.blocks[class];
        let word = start as usize + word_of(hash, length as usize);
        Probe { word: word as u32, hash }
    }

    #[inline(always)]
    pub fn prefetch(&self, probe: Probe) {
        prefetch(self.words, probe.word as usize);
    }

    /// The test of whether a key may be within a distance of the subgroup. It passes all that are.
    #[inline(always)]
    pub fn within(&self, distance: u8) -> impl Fn(Probe) -> bool {
        let (marks, words) = (self.grades.within(distance), self.words);
        move |probe| marks.are_in(words[probe.word as usize], probe.hash)
    }
}
