//! The distance of every position of a small puzzle, which gives optimal solutions with no search.
//!
//! A position is numbered by a [`Covering`]: some listed coordinates, and perhaps a rank. The file holds
//! each coordinate's keys and move table, and then a byte for each number, or *point*. The first
//! coordinate varies fastest, and the rank slowest. An entry is the cost of going from its position to
//! the solved one, which differs from the cost of coming back where a move may only turn one way.

mod coordinates;
mod covering;
mod ranking;
mod sweep;
#[cfg(test)]
mod tests;

use std::{mem, ops::ControlFlow, sync::Arc};

use covering::{Covering, MOST_ENTRY_BITS};
use ranking::Unranked;

use super::{family_name, table_name};
use crate::{
    base::Cancelled,
    model::{Arrangement, Faces, Group, MoveSet, Turn},
    prune::indexed::grid::{self, BAND, FAR, Grid},
    simd::prefetch,
    store::{Meter, Recipe, Table},
};

/// About how many places one core reads in a second of building a table that has ranks.
const PLACES_A_SECOND: u64 = 400_000_000;
const QUICK_SECONDS: u64 = 30;

#[derive(Clone)]
pub struct CompleteRecipe {
    moves: Arc<MoveSet>,
    covering: Arc<Covering>,
    pub positions: u64,
}

impl CompleteRecipe {
    /// `None` unless the puzzle has at most so many positions, and they can be numbered.
    pub fn new(moves: &MoveSet, group: &Group, most: u64) -> Option<Self> {
        let is_cheap = moves.moves().iter().all(|choice| choice.cost < FAR);
        if !is_cheap || group.least_digits_of_looks() > (most as f64).log10() {
            return None;
        }
        let positions =
            u64::try_from(group.looks()?).ok().filter(|&positions| positions <= most)?;
        let covering = Covering::new(moves, group, positions)?.into();
        Some(Self { moves: moves.clone().into(), covering, positions })
    }

    /// Whether it is built soon enough for a user who only asked for a solution.
    pub fn is_quick(&self) -> bool {
        self.processor_seconds() <= QUICK_SECONDS
    }

    fn is_ranked(&self) -> bool {
        self.covering.ranking.values > 1
    }
}

impl Recipe for CompleteRecipe {
    fn name(&self) -> String {
        table_name(&family_name(&self.moves.model), &self.identity()) + "-distances"
    }

    fn identity(&self) -> Vec<u64> {
        let Covering { coordinates, ranking, .. } = &*self.covering;
        let colours = &self.moves.model.colours;
        let mut identity = self.moves.fingerprint();
        identity.extend(coordinates.iter().map(|coordinate| coordinate.key(colours)));
        if self.is_ranked() {
            let rank = |generator| ranking.rank(&colours.then(generator)).map(|rank| rank as u64);
            identity.extend(self.moves.generators().into_iter().filter_map(rank));
        }
        identity.push(BAND as u64);
        identity
    }

    fn bytes(&self) -> u64 {
        self.covering.bytes()
    }

    fn scratch_bytes(&self) -> u64 {
        let points = self.covering.points() as u64;
        if self.is_ranked() {
            return sweep::scratch_bytes(points);
        }
        let highest_cost = self.moves.moves().iter().map(|choice| choice.cost).max().unwrap_or(1);
        grid::scratch_bytes(points, highest_cost.into())
    }

    fn processor_seconds(&self) -> u64 {
        let Covering { ranking, strides, .. } = &*self.covering;
        let rows = (self.covering.points() / strides[0]) as u64;
        rows * self.moves.moves().len() as u64 * ranking.places() as u64 / PLACES_A_SECOND
    }

    fn fill(&self, mut entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let (covering, turns) = (&*self.covering, self.moves.moves().len());
        let mut tables = Vec::new();
        for (at, sizes) in covering.parts().enumerate() {
            let [keys, next] = sizes.map(|bytes| {
                let part;
                (part, entries) = mem::take(&mut entries).split_at_mut(bytes);
                part
            });
            let (keys, next) = (bytemuck::cast_slice_mut(keys), bytemuck::cast_slice_mut(next));
            let rows = &mut next[..covering.strides[at] * turns];
            covering.coordinates[at].tabulate(&self.moves, keys, rows, meter)?;
            tables.push((&*keys, &*next));
        }
        let costs = self.moves.moves().iter().map(|choice| choice.cost).collect();
        let graph = Graph { recipe: self, covering, tables, costs };
        if self.is_ranked() {
            sweep::fill_distances(&graph, entries, meter)
        } else {
            grid::fill_distances(&graph, entries, meter)
        }
    }
}

/// The points, and the turns between them.
struct Graph<'a> {
    recipe: &'a CompleteRecipe,
    covering: &'a Covering,
    /// Each coordinate's keys and move table.
    tables: Vec<(&'a [u64], &'a [u32])>,
    costs: Vec<u8>,
}

/// A position, as its coordinates and its rank.
#[derive(Clone, Copy)]
struct Values {
    /// Every coordinate but the first at least doubles the table, so no table has more.
    listed: [u32; MOST_ENTRY_BITS],
    rank: usize,
}

impl Graph<'_> {
    fn values(&self, look: &Arrangement) -> Option<Values> {
        let mut listed = [0; MOST_ENTRY_BITS];
        for (at, coordinate) in self.covering.coordinates.iter().enumerate() {
            listed[at] = self.tables[at].0.binary_search(&coordinate.key(look)).ok()? as u32;
        }
        Some(Values { listed, rank: self.covering.ranking.rank(look)? })
    }

    fn point(&self, values: &Values) -> usize {
        let digits = self.covering.strides.iter().zip(&values.listed).rev();
        digits.fold(values.rank, |point, (stride, &value)| point * stride + value as usize)
    }

    /// The point after a turn, given the rank after it.
    #[inline]
    fn point_after(&self, values: &Values, code: usize, rank: usize) -> usize {
        let digits = self.covering.strides.iter().zip(&self.tables).zip(&values.listed).rev();
        digits.fold(rank, |point, ((stride, (_, next)), &value)| {
            point * stride + next[code * stride + value as usize] as usize
        })
    }

    fn turn(&self, from: &Values, code: usize, rank: usize, to: &mut Values) {
        for (at, stride) in self.covering.strides.iter().enumerate() {
            to.listed[at] = self.tables[at].1[code * stride + from.listed[at] as usize];
        }
        to.rank = rank;
    }
}

/// The first coordinate's values are the columns, and the other coordinates number the rows.
impl Grid for Graph<'_> {
    fn columns(&self) -> usize {
        self.covering.strides[0]
    }

    fn costs(&self) -> &[u8] {
        &self.costs
    }

    fn columns_after(&self, code: usize) -> &[u32] {
        &self.tables[0].1[code * self.columns()..][..self.columns()]
    }

    fn row_after(&self, mut row: usize, code: usize) -> usize {
        let (mut after, mut weight) = (0, 1);
        for (&stride, (_, next)) in self.covering.strides.iter().zip(&self.tables).skip(1) {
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
        let tables = self.recipe.covering.parts().map(|sizes| {
            let [keys, next] = sizes.map(|bytes| rest.split_off(..bytes).unwrap_or_default());
            (bytemuck::cast_slice(keys), bytemuck::cast_slice(next))
        });
        let (recipe, covering) = (&self.recipe, &*self.recipe.covering);
        let graph = Graph { recipe, covering, tables: tables.collect(), costs: Vec::new() };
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

/// One position in the table.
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
        self.descend(&self.values, cost, Faces::NONE, &mut Vec::with_capacity(cost as usize), take)
    }

    fn descend(
        &self,
        values: &Values,
        left: u32,
        barred: Faces,
        path: &mut Vec<Turn>,
        take: &mut impl FnMut(&[Turn]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if left == 0 {
            return take(path);
        }
        let (graph, moves, mut next) = (&self.graph, &self.graph.recipe.moves, *values);
        let (ranking, mut unranked) = (&graph.covering.ranking, Unranked::default());
        ranking.unrank(values.rank, &mut unranked);
        let rank = |code: usize| ranking.rank_after(&unranked, code);
        let allowed = moves.allowed(barred).flatten().map(|each| (each, usize::from(each.code)));
        for (_, code) in allowed.clone() {
            prefetch(self.distances, graph.point_after(values, code, rank(code)));
        }
        for (each, code) in allowed {
            let (cost, point) = (u32::from(each.cost), graph.point_after(values, code, rank(code)));
            if u32::from(self.distances[point]) + cost <= left {
                graph.turn(values, code, rank(code), &mut next);
                path.push(each.turn);
                self.descend(&next, left - cost, each.barred_after(barred), path, take)?;
                path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
