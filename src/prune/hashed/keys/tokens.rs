//! Keys from where the stickers are that a goal asks about.
//!
//! A *token* is a sticker, or a pair of stickers that the goal wants joined. Tokens of one colour may
//! stand in for each other. A position's key is the sum, over its tokens, of a random number for the
//! colour times one for the location. So the keys of all its neighbours are a sum of a few rows of a
//! table, whatever the size of the puzzle.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use super::{Keys, mix};
use crate::{
    base::random::generator,
    model::{Arrangement, Form, Layout, Move, MoveSet, Structure},
    prune::hashed::Cosets,
    simd::{self, Kernel, Lanes},
};

/// Rows are padded to a multiple of this many keys, so that they fill whole vectors.
const CHUNK: usize = 16;
/// Beyond so many locations, the table of a pair would not stay in the cache.
const MOST_LOCATIONS: usize = 16_000;

pub struct Tokens {
    /// A single sticker is its own pair.
    stickers: Vec<[u16; 2]>,
    weights: Vec<u32>,
    /// The locations of pairs, by their two spots. That of a single sticker is its spot.
    pair_locations: Vec<u16>,
    spots: usize,
    /// For each location, where each turn takes it.
    next: Vec<u16>,
    salts: Vec<u32>,
    /// For each location, the salt of where each turn takes it.
    next_salts: Vec<u32>,
    turns: usize,
    /// The locations in the solved puzzle, and their key.
    pub home: Vec<u16>,
    pub goal: u64,
}

impl Tokens {
    /// The goal is to show the `colours` of the solved puzzle, with each of the `pairs` joined: that is, on one
    /// of the pairs of spots to which the `keeping` moves can take it.
    pub fn new(
        moves: &MoveSet,
        colours: &Arrangement,
        pairs: &[[u16; 2]],
        keeping: &[&Arrangement],
    ) -> Self {
        let (layout, generators) = (&moves.model.layout, moves.generators());
        let spots = layout.stickers();
        let mut classes = classes(layout, colours, &Structure::orbits(layout, &generators));
        let mut locations = Vec::from_iter((0..spots as u16).map(|spot| [spot; 2]));
        let mut pair_locations = vec![0; if pairs.is_empty() { 0 } else { spots * spots }];
        let index = |[a, b]: [u16; 2]| usize::from(a) * spots + usize::from(b);
        for &joined in pairs {
            let mut images = images(joined, &generators);
            images.retain(|&pair| pair_locations[index(pair)] == 0);
            if locations.len() + images.len() <= MOST_LOCATIONS {
                for pair in images {
                    pair_locations[index(pair)] = locations.len() as u16;
                    locations.push(pair);
                }
                classes.push(self::images(joined, keeping));
            }
        }

        let mut random = generator(0);
        let salts = Vec::from_iter(locations.iter().map(|_| random.u32(..)));
        let weights =
            classes.iter().flat_map(|class| vec![random.u32(..) | 1; class.len()]).collect();
        let (stickers, turns) = (classes.concat(), moves.moves().len());
        let (next, next_salts, home) = Default::default();
        let mut tokens = Self {
            stickers,
            weights,
            pair_locations,
            spots,
            next,
            salts,
            next_salts,
            turns,
            home,
            goal: 0,
        };
        let destinations = Vec::from_iter(
            moves.moves().iter().map(|each| moves.model.effect(each.turn).inverse()),
        );
        for pair in locations {
            let row = Vec::from_iter(
                destinations.iter().map(|to| tokens.location(pair.map(|spot| to.at(spot)))),
            );
            tokens.next_salts.extend(row.iter().map(|&to| tokens.salts[usize::from(to)]));
            tokens.next_salts.resize(tokens.next_salts.len().next_multiple_of(CHUNK), 0);
            tokens.next.extend(row);
        }
        tokens.home = tokens.locate(|sticker| sticker).collect();
        tokens.goal = tokens.key(&tokens.home);
        tokens
    }

    pub fn count(&self) -> usize {
        self.stickers.len()
    }

    #[inline]
    fn location(&self, [a, b]: [u16; 2]) -> u16 {
        if a == b { a } else { self.pair_locations[usize::from(a) * self.spots + usize::from(b)] }
    }

    /// The tokens' locations, given the spot of each sticker.
    #[inline]
    fn locate(&self, spot_of: impl Fn(u16) -> u16) -> impl Iterator<Item = u16> {
        self.stickers.iter().map(move |&[a, b]| {
            if a == b { spot_of(a) } else { self.location([spot_of(a), spot_of(b)]) }
        })
    }

    /// The locations after a turn.
    #[inline]
    pub fn after(&self, locations: &[u16], code: usize) -> impl Iterator<Item = u16> {
        locations.iter().map(move |&location| self.next[usize::from(location) * self.turns + code])
    }

    #[inline]
    fn key(&self, locations: &[u16]) -> u64 {
        let term = |(&location, &weight): (&u16, &u32)| {
            u64::from(weight) * u64::from(self.salts[usize::from(location)])
        };
        locations.iter().zip(&self.weights).map(term).fold(0, u64::wrapping_add)
    }

    /// The key after each turn, by code.
    #[inline]
    pub fn next_keys(&self, locations: &[u16], keys: &mut Vec<u64>) {
        keys.resize(self.turns.next_multiple_of(CHUNK), 0);
        simd::dispatch(NextKeys { tokens: self, locations, keys });
    }
}

/// Tokens as the keys of a search, in either form.
pub struct TokenKeys<F: Form> {
    pub cosets: Arc<Cosets<F>>,
    pub tokens: Tokens,
}

#[derive(Default)]
pub struct TokenScratch {
    locations: Vec<u16>,
    /// The children's keys by code, once they have been asked for.
    next_keys: Vec<u64>,
}

impl<F: Form> Keys for TokenKeys<F> {
    type Form = F;
    type Digest<L: Lanes> = u64;
    type Children<L: Lanes> = ();
    type Scratch = TokenScratch;

    const READS_INVERSE: bool = true;

    #[inline(always)]
    fn cosets(&self) -> &Cosets<F> {
        &self.cosets
    }

    #[inline(always)]
    fn read<L: Lanes>(&self, _: L, inverse: &F::State, scratch: &mut TokenScratch) -> u64 {
        let form = &*self.cosets.form;
        scratch.next_keys.clear();
        scratch.locations.clear();
        scratch.locations.extend(self.tokens.locate(|sticker| form.at(inverse, sticker)));
        self.tokens.key(&scratch.locations)
    }

    #[inline(always)]
    fn children<L: Lanes>(&self, _: L, _: &F::State, scratch: &mut TokenScratch, _: &[Move<F>]) {
        if scratch.next_keys.is_empty() {
            self.tokens.next_keys(&scratch.locations, &mut scratch.next_keys);
        }
    }

    #[inline(always)]
    fn child<L: Lanes>(&self, _: L, (): &(), scratch: &TokenScratch, next: &Move<F>) -> u64 {
        scratch.next_keys[usize::from(next.code)]
    }

    #[inline(always)]
    fn is_same_coset<L: Lanes>(&self, _: L, a: u64, b: u64) -> bool {
        a == b
    }

    #[inline(always)]
    fn key<L: Lanes>(&self, _: L, sum: u64) -> u64 {
        mix(sum)
    }

    #[inline(always)]
    fn symmetric_key<L: Lanes>(&self, _: L, sum: u64) -> u64 {
        mix(sum)
    }
}

/// Plain loops, which the compiler turns into the processor's widest instructions.
struct NextKeys<'a> {
    tokens: &'a Tokens,
    locations: &'a [u16],
    keys: &'a mut [u64],
}

impl Kernel for NextKeys<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, _: L) {
        let (chunks, _) = self.keys.as_chunks_mut::<CHUNK>();
        let (salts, chunks_per_row) = (self.tokens.next_salts.as_chunks::<CHUNK>().0, chunks.len());
        for (column, keys) in chunks.iter_mut().enumerate() {
            // A chunk's sums stay in registers.
            let mut sums = [0_u64; CHUNK];
            for (&location, &weight) in self.locations.iter().zip(&self.tokens.weights) {
                let row = &salts[usize::from(location) * chunks_per_row + column];
                for (sum, &salt) in sums.iter_mut().zip(row) {
                    *sum = sum.wrapping_add(u64::from(weight) * u64::from(salt));
                }
            }
            *keys = sums;
        }
    }
}

/// The stickers of each colour, without those whose spots follow from the others'.
fn classes(layout: &Layout, colours: &Arrangement, orbit_of: &Arrangement) -> Vec<Vec<[u16; 2]>> {
    let class_of = |sticker: u16| (orbit_of.at(sticker), colours.at(sticker));
    let mut classes = BTreeMap::<(u16, u16), Vec<u16>>::new();
    for sticker in 0..layout.stickers() as u16 {
        classes.entry(class_of(sticker)).or_default().push(sticker);
    }
    // One sticker tells where the others of its piece are.
    let siblings = |sticker: u16| layout.places[layout.place_of(sticker)].clone().map(class_of);
    classes.retain(|&class, stickers| siblings(stickers[0]).min() == Some(class));
    // The pieces of one class lie wherever no others do, so it is needed only to show their twists.
    let mut largest = BTreeMap::<u16, (usize, u16)>::new();
    for (&(orbit, colour), stickers) in &classes {
        if siblings(stickers[0]).all(|other| other.0 != orbit || other.1 == colour) {
            let known = largest.entry(orbit).or_default();
            *known = (stickers.len(), colour).max(*known);
        }
    }
    classes
        .retain(|(orbit, colour), _| largest.get(orbit).is_none_or(|(_, spared)| spared != colour));
    classes
        .into_values()
        .map(|stickers| stickers.into_iter().map(|each| [each; 2]).collect())
        .collect()
}

/// Everywhere that some moves can take a pair.
fn images(pair: [u16; 2], generators: &[&Arrangement]) -> Vec<[u16; 2]> {
    let (mut images, mut seen, mut done) = (vec![pair], HashSet::from([pair]), 0);
    while let Some(&known) = images.get(done) {
        let next = generators.iter().map(|each| known.map(|sticker| each.at(sticker)));
        images.extend(next.filter(|&image| seen.insert(image)));
        done += 1;
    }
    images
}
