//! The two plainest graphs. Each pairs one coordinate with its phase's coordinate of the slice.

use super::{
    MoveTables,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
};
use crate::{
    prune::indexed::lookup::Lookup,
    puzzles::cube::{
        coordinates::{Coordinate, CornerOrder, Slice, SliceOrder, Twist},
        moves::MoveCode,
        strokes::Stroke,
    },
};

/// Declares a graph from its two coordinates, each with its field of [`MoveTables`].
macro_rules! pair {
    ($graph:ident, $name:literal, $entry:ty, $column:path,
     $first:ty: $first_rows:ident, $second:ty: $second_rows:ident) => {
        pub struct $graph(&'static MoveTables);

        impl $graph {
            #[inline(always)]
            pub fn number(first: u16, second: u16) -> usize {
                usize::from(first) * <$second>::SIZE + usize::from(second)
            }
        }

        impl Graph for $graph {
            type Entry = $entry;

            const NAME: &str = $name;
            const SIZE: usize = <$first>::SIZE * <$second>::SIZE;

            fn new(_: &[Stroke]) -> Self {
                Self(MoveTables::computed())
            }

            fn sample_point() -> usize {
                Self::number(2, 3)
            }

            #[inline(always)]
            fn neighbours(&self, _: usize, _: usize, stroke: Stroke) -> impl Fn(usize) -> usize {
                let move_tables = self.0;
                let turn = move |(first, second): (u16, u16), code: MoveCode| {
                    let rows = (&move_tables.$first_rows[first], &move_tables.$second_rows[second]);
                    (rows.0[$column(code)], rows.1[$column(code)])
                };
                move |point| {
                    let pair = ((point / <$second>::SIZE) as u16, (point % <$second>::SIZE) as u16);
                    let (first, second) = stroke.play(pair, turn);
                    Self::number(first, second)
                }
            }
        }
    };
}

pair!(TwistAndSlice, "twist-slice", OrientationEntry, MoveCode::index,
      Twist: twist, Slice: slice);
pair!(CornersAndSlice, "corners-slice", OrderEntry, MoveCode::phase_two_index,
      CornerOrder: corner_order, SliceOrder: slice_order);
