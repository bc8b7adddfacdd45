//! The distance of every position of a small puzzle.
//!
//! The file holds each coordinate's keys and move table, and then a byte for each combination of their
//! values. The largest coordinate varies fastest: its values are the columns of a [`Grid`].

mod coordinates;

use std::{mem, ops::ControlFlow, sync::Arc};

use coordinates::Coordinate;
pub use coordinates::MOST_VALUES;

use super::defined::table_name;
use crate::{
    base::Cancelled,
    model::{Arrangement, MoveMask, Moves, Subgroup, Turn},
    prune::indexed::grid::{self, BAND, FAR, Grid, fill_distances},
    simd::prefetch,
    store::{Meter, Recipe, Table},
};

/// Every coordinate but the first at least doubles the table, so no table has more.
const MOST_COORDINATES: usize = 36;

#[derive(Clone)]
pub struct CompleteRecipe {
    moves: Arc<Moves>,
    coordinates: Arc<[Coordinate]>,
    /// For each coordinate, how many values it has. The first is padded to whole words of bits.
    strides: Vec<usize>,
    pub positions: u64,
}

impl CompleteRecipe {
    /// `None` unless the puzzle has at most so many positions, and coordinates that can be listed.
    pub fn new(moves: &Arc<Moves>, group: &Subgroup, most: u64) -> Option<Self> {
        let is_cheap = moves.choices.iter().all(|choice| choice.cost < FAR.into());
        if !is_cheap || group.least_digits_of_looks() > (most as f64).log10() {
            return None;
        }
        let positions = Some(group.looks()?.saturated()).filter(|&positions| positions <= most)?;
        let coordinates = Coordinate::covering(&moves.model, group)?;
        let mut strides = Vec::from_iter(coordinates.iter().map(|each| each.values));
        strides[0] = strides[0].next_multiple_of(BAND);
        let size = strides.iter().map(|&stride| stride as f64).product::<f64>();
        let recipe =
            Self { moves: moves.clone(), coordinates: coordinates.into(), strides, positions };
        (size < 2_f64.powi(MOST_COORDINATES as i32).min(usize::MAX as f64 / 2.0)).then_some(recipe)
    }

    fn size(&self) -> usize {
        self.strides.iter().product()
    }

    /// The bytes of each coordinate's keys, and of its move table.
    fn parts(&self) -> impl Iterator<Item = [usize; 2]> {
        let turns = self.moves.choices.len().next_multiple_of(2);
        self.coordinates
            .iter()
            .zip(&self.strides)
            .map(move |(each, stride)| [8 * each.values, 4 * stride * turns])
    }
}

impl Recipe for CompleteRecipe {
    fn name(&self) -> String {
        table_name(&self.moves, &self.identity(), "distances")
    }

    fn identity(&self) -> Vec<u64> {
        let keys = self.coordinates.iter().map(|each| each.key(&self.moves.model.colours));
        self.moves.fingerprint().into_iter().chain(keys).chain([BAND as u64]).collect()
    }

    fn bytes(&self) -> u64 {
        (self.parts().flatten().sum::<usize>() + self.size()) as u64
    }

    fn scratch_bytes(&self) -> u64 {
        let highest_cost = self.moves.choices.iter().map(|choice| choice.cost).max().unwrap_or(1);
        grid::scratch_bytes(self.size() as u64, highest_cost.into())
    }

    fn fill(&self, mut entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let (mut tables, turns) = (Vec::new(), self.moves.choices.len());
        for ((coordinate, stride), sizes) in
            self.coordinates.iter().zip(&self.strides).zip(self.parts())
        {
            let [keys, next] = sizes.map(|bytes| {
                let part;
                (part, entries) = mem::take(&mut entries).split_at_mut(bytes);
                part
            });
            let (keys, next) = (bytemuck::cast_slice_mut(keys), bytemuck::cast_slice_mut(next));
            coordinate.tabulate(&self.moves, keys, &mut next[..stride * turns], meter)?;
            tables.push((&*keys, &*next));
        }
        let costs = self.moves.choices.iter().map(|choice| choice.cost as u8).collect();
        fill_distances(&Graph { recipe: self, tables, costs }, entries, meter)
    }
}

/// The coordinates' keys and move tables.
struct Graph<'a> {
    recipe: &'a CompleteRecipe,
    tables: Vec<(&'a [u64], &'a [u32])>,
    costs: Vec<u8>,
}

type Values = [u32; MOST_COORDINATES];

impl Graph<'_> {
    fn values(&self, look: &Arrangement) -> Option<Values> {
        let mut values = [0; MOST_COORDINATES];
        for (at, coordinate) in self.recipe.coordinates.iter().enumerate() {
            values[at] = self.tables[at].0.binary_search(&coordinate.key(look)).ok()? as u32;
        }
        Some(values)
    }

    fn point(&self, values: &Values) -> usize {
        let digits = self.recipe.strides.iter().zip(values).rev();
        digits.fold(0, |point, (stride, &value)| point * stride + value as usize)
    }

    #[inline]
    fn point_after(&self, values: &Values, code: usize) -> usize {
        let digits = self.recipe.strides.iter().zip(&self.tables).zip(values).rev();
        digits.fold(0, |point, ((stride, (_, next)), &value)| {
            point * stride + next[code * stride + value as usize] as usize
        })
    }

    fn turn(&self, from: &Values, code: usize, to: &mut Values) {
        for (at, stride) in self.recipe.strides.iter().enumerate() {
            to[at] = self.tables[at].1[code * stride + from[at] as usize];
        }
    }
}

impl Grid for Graph<'_> {
    fn columns(&self) -> usize {
        self.recipe.strides[0]
    }

    fn costs(&self) -> &[u8] {
        &self.costs
    }

    fn columns_after(&self, code: usize) -> &[u32] {
        &self.tables[0].1[code * self.columns()..][..self.columns()]
    }

    fn row_after(&self, mut row: usize, code: usize) -> usize {
        let (mut after, mut weight) = (0, 1);
        for (&stride, (_, next)) in self.recipe.strides.iter().zip(&self.tables).skip(1) {
            after += weight * next[code * stride + row % stride] as usize;
            (row, weight) = (row / stride, weight * stride);
        }
        after
    }

    fn goal(&self) -> usize {
        let solved = self.values(&self.recipe.moves.model.colours);
        self.point(&solved.expect("the solved look was listed first"))
    }
}

/// The table in use.
pub struct Complete {
    recipe: CompleteRecipe,
    table: Table,
}

impl Complete {
    /// `None` if some positions lie farther than an entry can say.
    pub fn new(recipe: CompleteRecipe, table: Table) -> Option<Self> {
        (table.histogram().iter().sum::<u64>() == recipe.positions)
            .then_some(Self { recipe, table })
    }

    /// How many positions lie at each distance.
    pub fn depths(&self) -> &[u64] {
        self.table.histogram()
    }

    /// A look's distance and its solutions, unless the moves cannot reach it.
    pub fn entry(&self, look: &Arrangement) -> Option<Entry<'_>> {
        let mut rest = self.table.bytes();
        let tables = self.recipe.parts().map(|sizes| {
            let [keys, next] = sizes.map(|bytes| rest.split_off(..bytes).unwrap_or_default());
            (bytemuck::cast_slice(keys), bytemuck::cast_slice(next))
        });
        let graph = Graph { recipe: &self.recipe, tables: tables.collect(), costs: Vec::new() };
        let values = graph.values(look)?;
        let distance = rest[graph.point(&values)];
        (distance < FAR).then_some(Entry {
            graph,
            distances: rest,
            values,
            distance: distance.into(),
        })
    }
}

pub struct Entry<'a> {
    graph: Graph<'a>,
    distances: &'a [u8],
    values: Values,
    pub distance: u32,
}

impl Entry<'_> {
    /// Gives `take` each canonical solution of exactly this cost, until it breaks.
    pub fn solutions(
        &self,
        cost: u32,
        take: &mut impl FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.descend(&self.values, cost, 0, &mut Vec::with_capacity(cost as usize), take)
    }

    fn descend(
        &self,
        values: &Values,
        left: u32,
        barred: MoveMask,
        path: &mut Vec<Turn>,
        take: &mut impl FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if left == 0 {
            return take(path);
        }
        let (graph, moves, mut next) = (&self.graph, &self.graph.recipe.moves, *values);
        moves
            .allowed(barred)
            .for_each(|code| prefetch(self.distances, graph.point_after(values, code)));
        for code in moves.allowed(barred) {
            let choice = &moves.choices[code];
            if u32::from(self.distances[graph.point_after(values, code)]) + choice.cost <= left {
                graph.turn(values, code, &mut next);
                path.push(choice.turn);
                self.descend(&next, left - choice.cost, choice.barred_after(barred), path, take)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
