//! Turns a numbering of positions into a table of entries.

use std::marker::PhantomData;

use rayon::prelude::*;

use super::{entries::PhaseEntry, identity::SAMPLES};
use crate::{
    base::Cancelled,
    model::Metric,
    prune::indexed::{
        bfs::{Space, fill_distances},
        packing::Packed,
    },
    puzzles::cube::{moves::MoveMask, strokes::Stroke},
    store::{Meter, Recipe},
};

/// The part of a build that finds the distances. The rest compares each with its neighbours'.
const SEARCH_SHARE: f64 = 0.5;

/// One phase's positions, or a part of what describes them, numbered from the goal at 0.
pub trait Graph: Send + Sync + Sized + 'static {
    type Entry: PhaseEntry;

    /// The end of the table's name.
    const NAME: &str;
    const SIZE: usize;
    /// See [`Space::ROW`].
    const ROW: usize = 4096;

    fn new(strokes: &[Stroke]) -> Self;

    /// The number of one fixed point, which changes if the numbering does.
    fn sample_point() -> usize;

    /// See [`Space::neighbours`]. The stroke is the one at `column` among those given to `new`.
    fn neighbours(&self, row: usize, column: usize, stroke: Stroke) -> impl Fn(usize) -> usize;

    /// See [`Space::aliases`].
    fn aliases(&self, _point: usize) -> impl Iterator<Item = usize> {
        std::iter::empty()
    }

    fn recipe(metric: Metric) -> Box<dyn Recipe> {
        Box::new(GraphRecipe::<Self>(metric, PhantomData))
    }
}

/// The table of one graph in one metric.
struct GraphRecipe<G>(Metric, PhantomData<G>);

impl<G: Graph> Recipe for GraphRecipe<G> {
    fn name(&self) -> String {
        format!("cube-{}-{}", self.0, G::NAME)
    }

    fn identity(&self) -> Vec<u64> {
        let (metric, moves) = (self.0, G::Entry::moves(self.0));
        let mut identity = vec![G::sample_point() as u64];
        for code in moves {
            let entry = G::Entry::new(
                metric,
                code.0,
                MoveMask::one(code),
                moves.rest() | MoveMask::one(code),
            );
            identity.push(code.cost(metric).into());
            identity.extend(bytemuck::bytes_of(&entry).iter().copied().map(u64::from));
        }
        [identity, SAMPLES.clone()].concat()
    }

    fn bytes(&self) -> u64 {
        (G::SIZE * size_of::<G::Entry>()) as u64
    }

    fn scratch_bytes(&self) -> u64 {
        Packed::<8>::bytes_for(G::SIZE) as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let space = Weighted::<G>::new(self.0);
        let mut words = vec![0_u64; self.scratch_bytes() as usize / size_of::<u64>()];
        let distances = bytemuck::cast_slice_mut(&mut words);
        let histogram = fill_distances::<8, _>(&space, distances, meter, SEARCH_SHARE)?;

        let rows = bytemuck::cast_slice_mut(entries).par_chunks_mut(G::ROW).enumerate();
        rows.try_for_each(|(row, entries)| {
            space.describe(row, Packed::new(distances), entries);
            meter.advance((1.0 - SEARCH_SHARE) * entries.len() as f64 / G::SIZE as f64)
        })?;
        Ok(histogram)
    }
}

/// A graph whose moves have costs, which is what the generator searches.
struct Weighted<G> {
    graph: G,
    metric: Metric,
    strokes: Vec<Stroke>,
    costs: Vec<u8>,
}

impl<G: Graph> Weighted<G> {
    fn new(metric: Metric) -> Self {
        let strokes = Stroke::all(G::Entry::moves(metric), metric);
        let costs = strokes.iter().map(|stroke| stroke.cost(metric)).collect();
        Self { graph: G::new(&strokes), metric, strokes, costs }
    }

    /// Writes a row's entries. It goes move by move, so that the comparisons run in vectors.
    fn describe(&self, row: usize, distances: Packed<'_, 8>, entries: &mut [G::Entry]) {
        let points = row * G::ROW..row * G::ROW + entries.len();
        let own: Vec<u8> = points.clone().map(|point| distances.get(point)).collect();
        let mut nearer = vec![MoveMask::NONE; own.len()];
        let (mut no_farther, mut after) = (nearer.clone(), Vec::new());
        for (column, &cost) in self.costs.iter().enumerate() {
            let (neighbour, this) = (self.neighbours(row, column), self.strokes[column].turns());
            after.clear();
            after.extend(points.clone().map(move |point| distances.get(neighbour(point))));
            let sets = nearer.iter_mut().zip(&mut no_farther);
            for ((nearer, no_farther), (&own, &after)) in sets.zip(own.iter().zip(&after)) {
                *nearer = *nearer | this.when(after + cost == own);
                *no_farther = *no_farther | this.when(after <= own);
            }
        }
        let facts = own.into_iter().zip(nearer.into_iter().zip(no_farther));
        for (entry, (own, (nearer, no_farther))) in entries.iter_mut().zip(facts) {
            *entry = PhaseEntry::new(self.metric, own, nearer, no_farther);
        }
    }
}

impl<G: Graph> Space for Weighted<G> {
    const ROW: usize = G::ROW;

    fn size(&self) -> usize {
        G::SIZE
    }

    fn costs(&self) -> &[u8] {
        &self.costs
    }

    #[inline(always)]
    fn neighbours(&self, row: usize, by_move: usize) -> impl Fn(usize) -> usize {
        self.graph.neighbours(row, by_move, self.strokes[by_move])
    }

    #[inline(always)]
    fn aliases(&self, point: usize) -> impl Iterator<Item = usize> {
        self.graph.aliases(point)
    }
}
