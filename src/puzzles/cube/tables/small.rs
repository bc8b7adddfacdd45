//! The small pruning tables, in use.

use super::{
    Address, Estimate, MoveTables, Originals, Pruning, TwoPhaseTables,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
    pairs::{CornersAndSlice, TwistAndSlice},
    reduced_pairs::{EdgesAndLayers, TwistAndFlip},
    reduction::{Image, SYMMETRIES},
    small_reduction::SmallReduction,
};
use crate::{
    model::Metric,
    puzzles::cube::coordinates::{Order, Orientation},
    simd::prefetch,
    store::{Recipe, Table},
};

/// Lower bounds from two pairs of coordinates in each phase, which take a moment to build.
#[derive(Clone, Copy)]
pub struct SmallTables<'a> {
    metric: Metric,
    move_tables: &'a MoveTables,
    reduction: &'a SmallReduction,
    twist_and_slice: &'a [OrientationEntry],
    twist_and_flip: &'a [OrientationEntry],
    corners_and_slice: &'a [OrderEntry],
    edges_and_layers: &'a [OrderEntry],
    originals: &'a [Originals; SYMMETRIES],
}

impl<'a> SmallTables<'a> {
    pub fn recipes(metric: Metric) -> [Box<dyn Recipe>; 4] {
        [
            TwistAndSlice::recipe(metric),
            TwistAndFlip::recipe(metric),
            CornersAndSlice::recipe(metric),
            EdgesAndLayers::recipe(metric),
        ]
    }

    /// Reads the tables of [`Self::recipes`].
    pub fn new(
        metric: Metric,
        move_tables: &'a MoveTables,
        reduction: &'a SmallReduction,
        tables: &'a [Table; 4],
    ) -> Self {
        Self {
            metric,
            move_tables,
            reduction,
            twist_and_slice: bytemuck::cast_slice(tables[0].bytes()),
            twist_and_flip: bytemuck::cast_slice(tables[1].bytes()),
            corners_and_slice: bytemuck::cast_slice(tables[2].bytes()),
            edges_and_layers: bytemuck::cast_slice(tables[3].bytes()),
            originals: Originals::of_reduction(),
        }
    }
}

impl TwoPhaseTables for SmallTables<'_> {
    type PhaseOneAddress = [u32; 3];

    fn metric(&self) -> Metric {
        self.metric
    }

    fn move_tables(&self) -> &MoveTables {
        self.move_tables
    }
}

/// The twist with the slice, and with the flips by each of two axes.
impl Pruning<Orientation, [u32; 3]> for SmallTables<'_> {
    #[inline(always)]
    fn locate(&self, orientation: Orientation) -> [u32; 3] {
        let (Orientation { twist, slice, .. }, reduction) = (orientation, self.reduction);
        [
            TwistAndSlice::number(twist, slice) as u32,
            reduction.with_flips(reduction.upright_classes[twist], orientation).0,
            reduction.with_flips(reduction.sideways_classes[twist], orientation).0,
        ]
    }

    #[inline(always)]
    fn prefetch(&self, [with_slice, upright, sideways]: [u32; 3]) {
        prefetch(self.twist_and_slice, with_slice as usize);
        prefetch(self.twist_and_flip, Image(upright).number());
        prefetch(self.twist_and_flip, Image(sideways).number());
    }

    #[inline(always)]
    fn read(&self, [with_slice, upright, sideways]: [u32; 3], left: u8) -> Option<Estimate> {
        let mut all =
            OrientationEntry::read(self.twist_and_slice, with_slice as usize, self.metric, left)?;
        for image in [Image(upright), Image(sideways)] {
            let estimate =
                OrientationEntry::read(self.twist_and_flip, image.number(), self.metric, left)?;
            all = all.and(self.originals[image.symmetry()].of(estimate));
        }
        Some(all)
    }
}

impl Pruning<Order> for SmallTables<'_> {
    #[inline(always)]
    fn locate(&self, order: Order) -> Address {
        let class = self.reduction.edge_classes[order.edges];
        let image = self.reduction.with_layers(class, order);
        [CornersAndSlice::number(order.corners, order.slice) as u32, image.0]
    }

    #[inline(always)]
    fn prefetch(&self, [corners, edges]: Address) {
        prefetch(self.corners_and_slice, corners as usize);
        prefetch(self.edges_and_layers, Image(edges).number());
    }

    #[inline(always)]
    fn read(&self, [corners, edges]: Address, left: u8) -> Option<Estimate> {
        let estimate = OrderEntry::read(self.edges_and_layers, Image(edges).number(), left)?;
        let original = self.originals[Image(edges).symmetry()].of(estimate);
        Some(original.and(OrderEntry::read(self.corners_and_slice, corners as usize, left)?))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::{
        prune::indexed::lookup::Lookup,
        puzzles::cube::{
            cubies::{Cubies, tests::scrambled},
            moves::MoveMask,
            tables::pruning::tests::{assert_offers_what_stays_within_reach, estimate},
        },
        store::{Check, Settings},
    };

    fn tables() -> SmallTables<'static> {
        static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
            Settings::default().load(&SmallTables::recipes(Metric::Turn), Check::Header).unwrap()
        });
        SmallTables::new(
            Metric::Turn,
            MoveTables::computed(),
            SmallReduction::computed(),
            TABLES.first_chunk().unwrap(),
        )
    }

    #[test]
    fn phase_one_offers_exactly_the_moves_that_stay_within_reach() {
        assert_offers_what_stays_within_reach(&tables(), 1_000, 4..12);
    }

    #[test]
    fn phase_two_offers_every_move_that_leads_nearer_and_none_that_leads_farther() {
        let tables = tables();
        for position in scrambled(MoveMask::PHASE_TWO, 1_000) {
            let from = Order::new(&Cubies::new(&position));
            let distance = estimate(&tables, from, 0).distance;
            let offered = estimate(&tables, from, distance).moves;
            for code in MoveMask::PHASE_TWO {
                let after = estimate(&tables, tables.move_tables.order_after(from, code), 0);
                assert!(after.distance.abs_diff(distance) <= 1);
                assert!(
                    after.distance == distance
                        || offered.contains(code) == (after.distance < distance)
                );
            }
        }
    }
}
