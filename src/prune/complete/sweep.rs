//! Breadth-first search of a table that has a [ranking](super::ranking).
//!
//! Ranks take long to work out, so it visits as few as it can. While the frontier is small, each of its
//! points marks those that lead to it. Later, each point that is left looks for one turn to the frontier.
//! A row shares its rank among all the values of the first listed coordinate, which are its columns.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Graph, ranking::Unranked};
use crate::{
    base::Cancelled,
    prune::indexed::grid::{FAR, Grid},
    store::Meter,
};

/// About how many points a thread takes at a time.
const BATCH: usize = 1 << 16;

/// The memory that [`fill_distances`] needs beside the entries.
pub fn scratch_bytes(points: u64) -> u64 {
    points / 8
}

/// Writes each point's distance to the goal as a byte, and returns how many lie at each distance.
pub(super) fn fill_distances(
    graph: &Graph<'_>,
    entries: &mut [u8],
    meter: &Meter,
) -> Result<Vec<u64>, Cancelled> {
    entries.fill(FAR);
    entries[graph.goal()] = 0;
    let marks = Vec::from_iter((0..entries.len().div_ceil(64)).map(|_| AtomicU64::new(0)));
    let highest_cost = usize::from(graph.costs.iter().copied().max().unwrap_or(1));
    let (positions, moves) = (graph.recipe.positions, graph.recipe.moves.moves());
    let inverses = Vec::from_iter(moves.iter().map(|each| usize::from(each.inverse)));
    let (mut histogram, mut reached) = (vec![1], 1);
    while reached < positions && histogram.len() < FAR.into() {
        let frontier: u64 = histogram.iter().rev().take(highest_cost).sum();
        let (distance, is_early) =
            (histogram.len() as u8, 2 * frontier < entries.len() as u64 - reached);
        let level = Level { graph, inverses: &inverses, entries, marks: &marks, distance };
        let batch = BATCH.next_multiple_of(graph.columns());
        (0..entries.len().div_ceil(batch)).into_par_iter().try_for_each(|number| {
            let points = number * batch..level.entries.len().min((number + 1) * batch);
            if is_early {
                level.mark_from_frontier(points);
            } else {
                level.mark_those_left(points);
            }
            meter.advance(0.0)
        })?;
        let count = entries.par_chunks_mut(64).zip(&marks).map(|(entries, marks)| {
            let mut marks = marks.swap(0, Relaxed);
            let count = marks.count_ones();
            while marks != 0 {
                entries[marks.trailing_zeros() as usize] = distance;
                marks &= marks - 1;
            }
            u64::from(count)
        });
        let count: u64 = count.sum();
        meter.advance(count as f64 / positions as f64)?;
        histogram.push(count);
        reached += count;
    }
    Ok(histogram)
}

/// One step of the search, which marks every point at a distance.
struct Level<'a> {
    graph: &'a Graph<'a>,
    /// For each turn, the code of its inverse.
    inverses: &'a [usize],
    entries: &'a [u8],
    marks: &'a [AtomicU64],
    distance: u8,
}

impl Level<'_> {
    fn mark_from_frontier(&self, points: Range<usize>) {
        let mut row = Row::default();
        let mut costs = self.graph.costs.clone();
        costs.sort_unstable();
        costs.dedup();
        for cost in costs.into_iter().filter(|&cost| cost <= self.distance) {
            let mut from = points.start;
            while self.next_row(&mut from, points.end, self.distance - cost, &mut row) {
                // Going back over a turn costs what the turn does, and not what its inverse does.
                for code in (0..self.inverses.len()).filter(|&code| self.graph.costs[code] == cost)
                {
                    let (start, columns) = self.after(&row, self.inverses[code]);
                    for &column in &row.columns {
                        let point = start + columns[column] as usize;
                        if self.entries[point] == FAR {
                            self.mark(point);
                        }
                    }
                }
            }
        }
    }

    fn mark_those_left(&self, points: Range<usize>) {
        let (mut row, mut from) = (Row::default(), points.start);
        while self.next_row(&mut from, points.end, FAR, &mut row) {
            for (code, &cost) in self.graph.costs.iter().enumerate() {
                let Some(wanted) = self.distance.checked_sub(cost) else { continue };
                let (start, columns) = self.after(&row, code);
                row.columns.retain(|&column| {
                    let is_next = self.entries[start + columns[column] as usize] == wanted;
                    if is_next {
                        self.mark(row.start + column);
                    }
                    !is_next
                });
                if row.columns.is_empty() {
                    break;
                }
            }
        }
    }

    /// Loads the next row that has this entry, and moves `from` past it. `false` if there is none.
    fn next_row(&self, from: &mut usize, end: usize, entry: u8, row: &mut Row) -> bool {
        let Some(skipped) = memchr::memchr(entry, &self.entries[*from..end]) else { return false };
        let (covering, width, point) = (self.graph.covering, self.graph.columns(), *from + skipped);
        row.start = point - point % width;
        row.listed = point % covering.listed_points / width;
        covering.ranking.unrank(point / covering.listed_points, &mut row.unranked);
        row.columns.clear();
        row.columns.extend((0..width).filter(|column| self.entries[row.start + column] == entry));
        *from = row.start + width;
        true
    }

    /// Where a turn takes a row's first point, and what it makes of each column.
    #[inline]
    fn after(&self, row: &Row, code: usize) -> (usize, &[u32]) {
        let (graph, covering) = (self.graph, self.graph.covering);
        let start = covering.ranking.rank_after(&row.unranked, code) * covering.listed_points
            + graph.row_after(row.listed, code) * graph.columns();
        (start, graph.columns_after(code))
    }

    fn mark(&self, point: usize) {
        self.marks[point / 64].fetch_or(1 << (point % 64), Relaxed);
    }
}

#[derive(Default)]
struct Row {
    /// Its first point.
    start: usize,
    /// Its number among the rows that have the same rank.
    listed: usize,
    unranked: Unranked,
    /// Those of its points that are being worked on.
    columns: Vec<usize>,
}
