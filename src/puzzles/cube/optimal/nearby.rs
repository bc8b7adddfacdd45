//! The keys within a distance of the subgroup, listed class by class, and those a few moves further.

use std::ops::BitXor;

use rayon::prelude::*;

use super::{
    classes::{CLASSES, Classes},
    edges::{EdgeMap, PairTerms, Terms, exact_terms},
    key::Key,
};
use crate::{
    model::{Metric, Shape, State},
    puzzles::cube::{Cube, sequences::sequences},
};

/// For each class, the edges of every key that has the representative's corners. Corners that are
/// symmetric thus list all the images of their edges, and a search may come by any of them.
pub struct NearbyKeys(Vec<Vec<u64>>);

impl NearbyKeys {
    /// The subgroup alone.
    pub fn subgroup() -> Self {
        let mut lists = vec![Vec::new(); CLASSES];
        lists[0].push(Key::of(&Cube::solid().solved()).edges());
        Self(lists)
    }

    /// Those within one more move.
    pub fn grown(&self, metric: Metric) -> Self {
        let (leaps, terms) = (Leaps::new(metric, 1), exact_terms());
        let list = |class: usize| {
            let mut list = self.0[class].clone();
            self.leap_into(class, &leaps, &terms, |edges| list.push(edges));
            list.sort_unstable();
            list.dedup();
            list.shrink_to_fit();
            list
        };
        Self((0..CLASSES).into_par_iter().map(list).collect())
    }

    pub fn size(&self) -> u64 {
        self.0.iter().map(|list| list.len() as u64).sum()
    }

    /// For each class, how many walks of so many moves lead into it from these. That is nearly in
    /// proportion to the keys that it has within such a distance.
    pub fn crowding(&self, metric: Metric, moves: u8) -> Vec<u64> {
        let leaps = Leaps::new(metric, 1);
        let mut walks = Vec::from_iter(self.0.iter().map(|list| list.len() as u64));
        for _ in 0..moves {
            let into = |class| leaps.sources(class).map(|(source, ..)| walks[source]).sum();
            walks = (0..CLASSES).map(into).collect();
        }
        walks
    }

    /// Visits the keys of a class that a leap reaches from these, each as the value of its edges.
    #[inline(always)]
    pub fn leap_into<T: Copy + Default + BitXor<Output = T>>(
        &self,
        class: usize,
        leaps: &Leaps,
        terms: &Terms<T>,
        mut visit: impl FnMut(T),
    ) {
        for (source, turning, playing) in leaps.sources(class) {
            if !self.0[source].is_empty() {
                let landing = turning.before(&playing.before(terms));
                let landing = PairTerms::new(&landing);
                self.0[source].iter().for_each(|&edges| visit(landing.of(edges)));
            }
        }
    }
}

/// Every sequence of one length.
pub struct Leaps {
    /// What undoes each, and what it does to the edges.
    sequences: Vec<(State, EdgeMap)>,
    /// What undoes each symmetry.
    from_representative: Vec<EdgeMap>,
}

impl Leaps {
    pub fn new(metric: Metric, length: u8) -> Self {
        let (solid, mut all) = (Cube::solid(), Vec::new());
        sequences(&solid.solved(), solid.faces(), metric, length, &mut |_, moves| {
            all.push((moves.inverse(solid), EdgeMap::playing(moves)));
        });
        let back = solid.symmetries().iter().map(|by| EdgeMap::conjugating(&by.inverse()));
        Self { sequences: all, from_representative: back.collect() }
    }

    /// For each sequence, the class from which it leads into this one, and what then happens to that
    /// class's edges: a symmetry, and the sequence.
    fn sources(&self, class: usize) -> impl Iterator<Item = (usize, &EdgeMap, &EdgeMap)> {
        let classes = Classes::get();
        self.sequences.iter().map(move |(undoing, playing)| {
            let start = classes.representatives[class].then(Cube::solid(), undoing);
            let (source, symmetry) = classes.of(Key::of(&start).corners());
            (source, &self.from_representative[symmetry], playing)
        })
    }
}
