//! The large pruning tables, in use.

use super::{
    Address, Estimate, MoveTables, Pruning, TwoPhaseTables,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
    originals::Originals,
    pairs::CornersAndSlice,
    reduced::{Orders, Orientations},
    reduction::{Image, Reduction, SYMMETRIES},
};
use crate::{
    model::Metric,
    prune::indexed::lookup::Lookup,
    puzzles::cube::coordinates::{Order, Orientation},
    simd::prefetch,
    store::{Recipe, Table},
};

/// Exact distances for phase one, and nearly exact ones for phase two.
#[derive(Clone, Copy)]
pub struct LargeTables<'a> {
    metric: Metric,
    move_tables: &'a MoveTables,
    reduction: &'a Reduction,
    phase_one: &'a [OrientationEntry],
    phase_two: &'a [OrderEntry],
    corners_and_slice: &'a [OrderEntry],
    originals: &'a [Originals; SYMMETRIES],
}

impl<'a> LargeTables<'a> {
    pub fn recipes(metric: Metric) -> [Box<dyn Recipe>; 4] {
        [
            Reduction::recipe(),
            Orientations::recipe(metric),
            Orders::recipe(metric),
            CornersAndSlice::recipe(metric),
        ]
    }

    /// Reads the tables of [`Self::recipes`].
    pub fn new(metric: Metric, move_tables: &'a MoveTables, tables: &'a [Table; 4]) -> Self {
        Self {
            metric,
            move_tables,
            reduction: bytemuck::from_bytes(tables[0].bytes()),
            phase_one: bytemuck::cast_slice(tables[1].bytes()),
            phase_two: bytemuck::cast_slice(tables[2].bytes()),
            corners_and_slice: bytemuck::cast_slice(tables[3].bytes()),
            originals: Originals::of_reduction(),
        }
    }
}

impl TwoPhaseTables for LargeTables<'_> {
    type PhaseOneAddress = Address;

    fn metric(&self) -> Metric {
        self.metric
    }

    fn move_tables(&self) -> &MoveTables {
        self.move_tables
    }
}

impl Pruning<Orientation> for LargeTables<'_> {
    #[inline(always)]
    fn locate(&self, orientation: Orientation) -> Address {
        let (number, symmetry) = self.reduction.number_orientation(orientation);
        [number as u32, symmetry as u32]
    }

    #[inline(always)]
    fn prefetch(&self, [number, _]: Address) {
        prefetch(self.phase_one, number as usize);
    }

    #[inline(always)]
    fn read(&self, [number, symmetry]: Address, left: u8) -> Option<Estimate> {
        let image = OrientationEntry::read(self.phase_one, number as usize, self.metric, left)?;
        Some(self.originals[symmetry as usize % SYMMETRIES].of(image))
    }
}

impl Pruning<Order> for LargeTables<'_> {
    #[inline(always)]
    fn locate(&self, order: Order) -> Address {
        let (number, symmetry) = self.reduction.number_order(order);
        let with_slice = CornersAndSlice::number(order.corners, order.slice);
        [Image::new(number, symmetry).0, with_slice as u32]
    }

    #[inline(always)]
    fn prefetch(&self, [image, with_slice]: Address) {
        prefetch(self.phase_two, Image(image).number());
        prefetch(self.corners_and_slice, with_slice as usize);
    }

    #[inline(always)]
    fn read(&self, [image, with_slice]: Address, left: u8) -> Option<Estimate> {
        let estimate = OrderEntry::read(self.phase_two, Image(image).number(), left)?;
        let original = self.originals[Image(image).symmetry()].of(estimate);
        Some(original.and(OrderEntry::read(self.corners_and_slice, with_slice as usize, left)?))
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, sync::LazyLock};

    use super::*;
    use crate::{
        model::Shape,
        puzzles::cube::{
            Cube,
            coordinates::{Coordinate, Twist},
            moves::{MoveCode, MoveMask},
            tables::pruning::tests::{assert_offers_what_stays_within_reach, estimate},
        },
        store::{Check, Settings},
    };

    fn tables() -> LargeTables<'static> {
        static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
            Settings::default().load(&LargeTables::recipes(Metric::Turn), Check::Header).unwrap()
        });
        LargeTables::new(Metric::Turn, MoveTables::computed(), TABLES.first_chunk().unwrap())
    }

    #[test]
    #[ignore = "builds full-size tables"]
    fn phase_one_has_the_published_count_at_each_distance() {
        let tables = tables();
        let twists = tables.reduction.twist_representatives();
        let per_class = Orientations::SIZE / twists.len();
        let mut counts = [0; 13];
        for number in 0..Orientations::SIZE {
            let twists_in_class = SYMMETRIES / (1 + twists[number / per_class].kept_by.len());
            let entry = OrientationEntry::read(tables.phase_one, number, Metric::Turn, 0);
            counts[usize::from(entry.unwrap().distance)] += twists_in_class;
        }
        let near = [1, 4, 50, 592, 7_156, 87_236, 1_043_817, 12_070_278];
        let far = [124_946_368, 821_605_960, 1_199_128_738, 58_202_444, 476];
        assert_eq!(counts[..], [&near[..], &far[..]].concat());
        assert_eq!(counts.iter().sum::<usize>(), Twist::SIZE * per_class);
    }

    #[test]
    #[ignore = "builds full-size tables"]
    fn phase_one_offers_exactly_the_moves_that_stay_within_reach() {
        assert_offers_what_stays_within_reach(&tables(), 2_000, 6..14);
    }

    #[test]
    #[ignore = "builds full-size tables"]
    fn phase_two_hides_no_shortest_way_back_from_its_published_counts() {
        let tables = tables();
        let key = |order: Order| (order.corners, order.edges, order.slice);
        let mut seen = HashSet::from([key(Order::default())]);
        let mut level = vec![Order::default()];
        for (distance, count) in (1..).zip([10, 67, 456, 3_079, 19_948, 123_074]) {
            let mut next = Vec::new();
            for (&from, code) in
                level.iter().flat_map(|from| MoveMask::PHASE_TWO.map(move |c| (from, c)))
            {
                let order = tables.move_tables.order_after(from, code);
                if seen.insert(key(order)) {
                    let back = MoveCode::new(code.turn().inverse(Cube::solid().order()));
                    assert!(estimate(&tables, order, distance).moves.contains(back));
                    next.push(order);
                }
            }
            assert_eq!(next.len(), count);
            level = next;
        }
    }
}
