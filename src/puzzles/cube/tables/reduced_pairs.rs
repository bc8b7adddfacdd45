//! The two small graphs that pair the corners with the edges, numbered up to symmetry.

use super::{
    MoveTables,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
    small_reduction::SmallReduction,
};
use crate::{
    prune::indexed::{
        classes::{Class, Representative},
        lookup::Lookup,
    },
    puzzles::cube::{
        coordinates::{Coordinate, CornerOrder, Flip, Layers, Order, Orientation},
        strokes::Stroke,
    },
};

/// Phase one without the slice.
pub struct TwistAndFlip {
    move_tables: &'static MoveTables,
    reduction: &'static SmallReduction,
    twists: Vec<Representative>,
}

impl TwistAndFlip {
    fn decode(&self, point: usize) -> Orientation {
        let (twist, flip) = (self.twists[point / Flip::SIZE].value, (point % Flip::SIZE) as u16);
        Orientation { twist, flip, slice: 0 }
    }
}

impl Graph for TwistAndFlip {
    type Entry = OrientationEntry;

    const NAME: &str = "twist-flip";
    const SIZE: usize = 324 * Flip::SIZE;

    fn new(_: &[Stroke]) -> Self {
        let (move_tables, reduction) = (MoveTables::computed(), SmallReduction::computed());
        Self { move_tables, reduction, twists: reduction.twist_representatives() }
    }

    fn sample_point() -> usize {
        2 * Flip::SIZE + 3
    }

    #[inline(always)]
    fn neighbours(&self, _: usize, _: usize, stroke: Stroke) -> impl Fn(usize) -> usize {
        let Self { move_tables, reduction, .. } = *self;
        move |point| {
            let moved =
                stroke.play(self.decode(point), |from, by| move_tables.orientation_after(from, by));
            reduction.with_flips(reduction.upright_classes[moved.twist], moved).number()
        }
    }

    #[inline(always)]
    fn aliases(&self, point: usize) -> impl Iterator<Item = usize> {
        let (class, orientation) = (point / Flip::SIZE, self.decode(point));
        let symmetries = self.twists[class].kept_by.iter();
        symmetries
            .map(move |&by| self.reduction.with_flips(Class::new(class, by), orientation).number())
    }
}

/// The order of the edges of U and D, and the corners' layers.
pub struct EdgesAndLayers {
    move_tables: &'static MoveTables,
    reduction: &'static SmallReduction,
    edges: Vec<Representative>,
    /// An order of the corners for each value of their layers.
    corners: Vec<u16>,
}

impl EdgesAndLayers {
    fn decode(&self, point: usize) -> Order {
        let edges = self.edges[point / Layers::SIZE].value;
        Order { corners: self.corners[point % Layers::SIZE], edges, slice: 0 }
    }
}

impl Graph for EdgesAndLayers {
    type Entry = OrderEntry;

    const NAME: &str = "edges-layers";
    const SIZE: usize = 2768 * Layers::SIZE;

    fn new(_: &[Stroke]) -> Self {
        let (move_tables, reduction) = (MoveTables::computed(), SmallReduction::computed());
        let example = |layers| CornerOrder::read(&Layers::example(layers));
        let corners = (0..Layers::SIZE as u16).map(example).collect();
        Self { move_tables, reduction, edges: reduction.edge_representatives(), corners }
    }

    fn sample_point() -> usize {
        2 * Layers::SIZE + 3
    }

    #[inline(always)]
    fn neighbours(&self, _: usize, _: usize, stroke: Stroke) -> impl Fn(usize) -> usize {
        let Self { move_tables, reduction, .. } = *self;
        move |point| {
            let moved =
                stroke.play(self.decode(point), |from, by| move_tables.order_after(from, by));
            reduction.with_layers(reduction.edge_classes[moved.edges], moved).number()
        }
    }

    #[inline(always)]
    fn aliases(&self, point: usize) -> impl Iterator<Item = usize> {
        let (class, order) = (point / Layers::SIZE, self.decode(point));
        let symmetries = self.edges[class].kept_by.iter();
        symmetries.map(move |&by| self.reduction.with_layers(Class::new(class, by), order).number())
    }
}
