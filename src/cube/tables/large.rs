//! The guide that reads the large tables.

use std::sync::LazyLock;

use super::{
    Advice, Guide, Places, Prospect, Transitions,
    entries::{OrderEntry, OrientationEntry},
    graph::Graph,
    lookup::Lookup,
    pairs::CornersAndSlice,
    reduced::{Orders, Orientations},
    reduction::{Reduction, SYMMETRIES},
};
use crate::{
    Metric,
    cube::{
        Cube,
        coordinates::{Order, Orientation},
        cubies::axis_symmetries,
        moves::{MoveCode, MoveSet},
    },
    puzzle::{Shape, Symmetry},
    simd::prefetch,
    table::{Recipe, Table},
};

/// Exact distances for phase one, and nearly exact ones for phase two.
#[derive(Clone, Copy)]
pub struct LargeGuide<'a> {
    metric: Metric,
    transitions: &'a Transitions,
    reduction: &'a Reduction,
    phase_one: &'a [OrientationEntry],
    phase_two: &'a [OrderEntry],
    corners_and_slice: &'a [OrderEntry],
    originals: &'a [Originals; SYMMETRIES],
}

impl<'a> LargeGuide<'a> {
    pub fn recipes(metric: Metric) -> Vec<Box<dyn Recipe>> {
        vec![
            Transitions::recipe(),
            Reduction::recipe(),
            Orientations::recipe(metric),
            Orders::recipe(metric),
            CornersAndSlice::recipe(metric),
        ]
    }

    /// Reads the tables of [`Self::recipes`].
    pub fn new(metric: Metric, tables: &'a [Table]) -> Self {
        static ORIGINALS: LazyLock<[Originals; SYMMETRIES]> = LazyLock::new(|| {
            let symmetries: Vec<_> = axis_symmetries().collect();
            std::array::from_fn(|symmetry| Originals::new(&symmetries[symmetry]))
        });
        Self {
            metric,
            transitions: bytemuck::from_bytes(tables[0].bytes()),
            reduction: bytemuck::from_bytes(tables[1].bytes()),
            phase_one: bytemuck::cast_slice(tables[2].bytes()),
            phase_two: bytemuck::cast_slice(tables[3].bytes()),
            corners_and_slice: bytemuck::cast_slice(tables[4].bytes()),
            originals: &ORIGINALS,
        }
    }
}

impl Guide for LargeGuide<'_> {
    fn transitions(&self) -> &Transitions {
        self.transitions
    }
}

impl Advice<Orientation> for LargeGuide<'_> {
    #[inline(always)]
    fn locate(&self, orientation: Orientation) -> Places {
        let (number, symmetry) = self.reduction.number_orientation(orientation);
        [number as u32, symmetry as u32]
    }

    #[inline(always)]
    fn prefetch(&self, [number, _]: Places) {
        prefetch(self.phase_one, number as usize);
    }

    #[inline(always)]
    fn read(&self, [number, symmetry]: Places, left: u8) -> Option<Prospect> {
        let image = OrientationEntry::read(self.phase_one, number, self.metric, left)?;
        Some(self.originals[symmetry as usize % SYMMETRIES].of(image))
    }
}

/// The large table's place has the symmetry in its lowest bits.
impl Advice<Order> for LargeGuide<'_> {
    #[inline(always)]
    fn locate(&self, order: Order) -> Places {
        let (number, symmetry) = self.reduction.number_order(order);
        let with_slice = CornersAndSlice::number(order.corners, order.slice);
        [(number * SYMMETRIES + symmetry) as u32, with_slice as u32]
    }

    #[inline(always)]
    fn prefetch(&self, [place, with_slice]: Places) {
        prefetch(self.phase_two, place as usize / SYMMETRIES);
        prefetch(self.corners_and_slice, with_slice as usize);
    }

    #[inline(always)]
    fn read(&self, [place, with_slice]: Places, left: u8) -> Option<Prospect> {
        let image = OrderEntry::read(self.phase_two, place / SYMMETRIES as u32, left)?;
        let original = self.originals[place as usize % SYMMETRIES].of(image);
        Some(original.and(OrderEntry::read(self.corners_and_slice, with_slice, left)?))
    }
}

/// An entry's moves are those of a position's image under a symmetry. This takes them back to the
/// position's own, six bits at a time.
struct Originals([[MoveSet; 64]; 3]);

impl Originals {
    fn new(symmetry: &Symmetry) -> Self {
        let back = symmetry.inverse();
        let original = |code: MoveCode| MoveCode::new(back.turn(Cube::solid(), code.turn()));
        let originals = |bits: usize| MoveSet(bits as u32).map(original).collect();
        Self([0, 6, 12].map(|shift| std::array::from_fn(|bits| originals(bits << shift))))
    }

    #[inline(always)]
    fn of(&self, image: Prospect) -> Prospect {
        let part = |part: usize| self.0[part][(image.moves.0 as usize >> (6 * part)) % 64];
        Prospect { moves: part(0) | part(1) | part(2), ..image }
    }
}
