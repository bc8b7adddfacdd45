//! The two large graphs, whose points are numbered up to symmetry.
//!
//! A row's points differ in one coordinate only, and a move takes the whole row to another row.

use super::{
    MoveTables,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
    reduction::{Reduction, SYMMETRIES, order_point, orientation_point},
};
use crate::{
    prune::indexed::{classes::Representative, lookup::Lookup},
    puzzles::cube::{
        coordinates::{Coordinate, EdgeOrder, Flip, Orientation, Slice},
        strokes::Stroke,
    },
};

/// All of phase one.
pub struct Orientations {
    move_tables: &'static MoveTables,
    reduction: &'static Reduction,
    twists: Vec<Representative>,
    /// XORed with what becomes of flip 0. A flip's bits are only moved and XORed, so the
    /// difference is the same whatever the twist and the slice.
    flips: ColumnMaps<{ Flip::SIZE }>,
}

impl Orientations {
    /// A point's class, and the orientation that has that number under the identity.
    #[inline(always)]
    fn decode(&self, point: usize) -> (usize, Orientation) {
        let (row, flip) = (point / Flip::SIZE, (point % Flip::SIZE) as u16);
        let (class, slice) = (row / Slice::SIZE, (row % Slice::SIZE) as u16);
        (class, Orientation { twist: self.twists[class].value, flip, slice })
    }
}

impl Graph for Orientations {
    type Entry = OrientationEntry;

    const NAME: &str = "phase1";
    const SIZE: usize = 168 * Slice::SIZE * Flip::SIZE;
    const ROW: usize = Flip::SIZE;

    fn new(strokes: &[Stroke]) -> Self {
        let (move_tables, reduction) = (MoveTables::computed(), Reduction::computed());
        let twists = reduction.twist_representatives();
        let flips = ColumnMaps::new(strokes.len(), |column, symmetry, flip| {
            let moved =
                |flip| strokes[column].play(flip, |flip, by| move_tables.flip[flip][by.index()]);
            let image = |flip| reduction.flips.of_flip[moved(flip)][symmetry];
            image(flip) ^ image(0)
        });
        Self { move_tables, reduction, twists, flips }
    }

    fn sample_point() -> usize {
        orientation_point(2, 3, 5)
    }

    #[inline(always)]
    fn neighbours(&self, row: usize, column: usize, stroke: Stroke) -> impl Fn(usize) -> usize {
        let (_, unflipped) = self.decode(row * Self::ROW);
        let moved = stroke.play(unflipped, |from, by| self.move_tables.orientation_after(from, by));
        let (first, symmetry) = self.reduction.number_orientation(moved);
        let flips = self.flips.get(column, symmetry);
        move |point| first ^ usize::from(flips[point % Self::ROW])
    }

    #[inline(always)]
    fn aliases(&self, point: usize) -> impl Iterator<Item = usize> {
        let (class, orientation) = self.decode(point);
        let symmetries = self.twists[class].kept_by.iter();
        symmetries.map(move |&by| self.reduction.number_orientation_under(orientation, class, by))
    }
}

/// Phase two without the slice: the orders of the corners and of the edges of U and D.
pub struct Orders {
    move_tables: &'static MoveTables,
    reduction: &'static Reduction,
    corners: Vec<Representative>,
    edges: ColumnMaps<{ EdgeOrder::SIZE }>,
}

impl Graph for Orders {
    type Entry = OrderEntry;

    const NAME: &str = "phase2";
    const SIZE: usize = 2768 * EdgeOrder::SIZE;
    const ROW: usize = EdgeOrder::SIZE;

    fn new(strokes: &[Stroke]) -> Self {
        let (move_tables, reduction) = (MoveTables::computed(), Reduction::computed());
        let corners = reduction.corner_representatives();
        let edges = ColumnMaps::new(strokes.len(), |column, symmetry, edges| {
            let rows = &move_tables.edge_order;
            let moved = strokes[column].play(edges, |edges, by| rows[edges][by.phase_two_index()]);
            reduction.edge_images[moved][symmetry]
        });
        Self { move_tables, reduction, corners, edges }
    }

    fn sample_point() -> usize {
        order_point(2, 3)
    }

    #[inline(always)]
    fn neighbours(&self, row: usize, column: usize, stroke: Stroke) -> impl Fn(usize) -> usize {
        let (rows, corners) = (&self.move_tables.corner_order, self.corners[row].value);
        let moved = stroke.play(corners, |corners, by| rows[corners][by.phase_two_index()]);
        let class = self.reduction.corner_classes[moved];
        let edges = self.edges.get(column, class.symmetry());
        move |point| class.number() * Self::ROW + usize::from(edges[point - row * Self::ROW])
    }

    #[inline(always)]
    fn aliases(&self, point: usize) -> impl Iterator<Item = usize> {
        let (class, edges) = (point / Self::ROW, (point % Self::ROW) as u16);
        let symmetries = self.corners[class].kept_by.iter();
        symmetries.map(move |&by| self.reduction.number_order_under(edges, class, by))
    }
}

/// What each move, followed by each symmetry, does to the coordinate that varies along a row.
struct ColumnMaps<const SIZE: usize>(Vec<u16>);

impl<const SIZE: usize> ColumnMaps<SIZE> {
    fn new(moves: usize, image: impl Fn(usize, usize, u16) -> u16) -> Self {
        let mut maps = Vec::with_capacity(moves * SYMMETRIES * SIZE);
        for map in 0..moves * SYMMETRIES {
            maps.extend(
                (0..SIZE as u16).map(|value| image(map / SYMMETRIES, map % SYMMETRIES, value)),
            );
        }
        Self(maps)
    }

    fn get(&self, by_move: usize, symmetry: usize) -> &[u16; SIZE] {
        &self.0.as_chunks().0[by_move * SYMMETRIES + symmetry]
    }
}
