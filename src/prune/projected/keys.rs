//! Hashes of lists of tokens, sixteen sums at a time.
//!
//! A key is the sum of a random word for each token. Plain keys give the sixteen lanes to as many strokes, so
//! that a few additions make the keys of all a position's children. Symmetric keys give them to the
//! symmetries and then fold them, so that a position and its images share one entry of a table. A plain sum
//! of those would forget which tokens came together.

use std::array::from_fn;

use super::{Projection, Token};
use crate::{base::random::generator, simd::Words};

const LANES: usize = Words::LANES;

pub struct Keys {
    pub projection: Projection,
    /// For each token, the words of its images.
    own: Vec<Words>,
    /// By stroke, or by sixteen strokes for plain keys, and then by token: the words of what follows.
    children: Vec<Words>,
    /// How many positions share a key. It is 1 for plain keys.
    images: usize,
}

impl Keys {
    /// The most positions that can share a key.
    pub const MOST_IMAGES: usize = LANES;

    /// `symmetries` give each token's image. With the identity they must be a group.
    pub fn new(projection: Projection, strokes: usize, symmetries: &[Vec<Token>]) -> Self {
        let mut random = generator(1);
        let words = Vec::from_iter((0..projection.count()).map(|_| random.u32(..)));
        let word = |images: &[Token], token: usize| words[usize::from(images[token])];
        let own = |token: usize| {
            Words(from_fn(|lane| match lane.checked_sub(1) {
                None => words[token],
                Some(at) => symmetries.get(at).map_or(0, |images| word(images, token)),
            }))
        };
        let (own, mut children) = (Vec::from_iter((0..words.len()).map(own)), Vec::new());
        if symmetries.is_empty() {
            for first in (0..strokes).step_by(LANES) {
                let next = |lane: usize| projection.next((first + lane) % strokes);
                children
                    .extend((0..words.len()).map(|it| Words(from_fn(|lane| word(next(lane), it)))));
            }
        } else {
            children.extend(projection.transitions().iter().map(|&next| own[usize::from(next)]));
        }
        Self { own, children, images: 1 + symmetries.len(), projection }
    }

    /// About how long a child's key takes, as a multiple of a plain one's time.
    pub fn work(&self) -> u64 {
        if self.images > 1 { 4 } else { 1 }
    }

    #[inline(always)]
    pub fn of(&self, tokens: &[Token]) -> u32 {
        let sums = Words::sum(&self.own, tokens);
        if self.images > 1 { sums.folded() } else { sums.0[0] }
    }

    /// Gives `take` the keys of a position's children by some strokes, which must come in rising order.
    #[inline(always)]
    pub fn of_children(
        &self,
        tokens: &[Token],
        strokes: impl Iterator<Item = usize>,
        mut take: impl FnMut(u32),
    ) {
        let row = |index: usize| &self.children[index * self.own.len()..];
        if self.images > 1 {
            for stroke in strokes {
                take(Words::sum(row(stroke), tokens).folded());
            }
            return;
        }
        let (mut summed, mut sums) = (usize::MAX, [0; LANES]);
        for stroke in strokes {
            if summed != stroke / LANES {
                summed = stroke / LANES;
                sums = Words::sum(row(summed), tokens).0;
            }
            take(sums[stroke % LANES]);
        }
    }

    /// Numbers that change whenever a key would.
    pub(super) fn identity(&self) -> impl Iterator<Item = u64> {
        let keys = self.projection.goals().map(|tokens| self.of(tokens));
        self.own.iter().flat_map(|words| words.0).chain(keys).map(u64::from)
    }
}
