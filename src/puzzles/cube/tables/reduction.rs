//! Numbers positions so that those which differ only by a symmetry share an entry.
//!
//! The 16 symmetries that keep the U–D axis keep both phases' goals and moves, and so their
//! distances. They sort one coordinate's values into classes, each represented by its lowest. A
//! position is numbered by that class, and by its other coordinates as they look under the symmetry
//! that leads to the representative.

use std::{mem::offset_of, sync::LazyLock};

use bytemuck::{Pod, Zeroable};

use super::identity::SAMPLES;
use crate::{
    prune::indexed::{
        classes::{Class, Representative},
        lookup::{Lookup, Rows},
    },
    puzzles::cube::{
        coordinates::{Coordinate, CornerOrder, EdgeOrder, Flip, Order, Orientation, Slice, Twist},
        cubies::AXIS_CONJUGATIONS,
    },
};

pub const SYMMETRIES: usize = 16;

/// An entry's number, with the symmetry under which a position has that number in its lowest bits.
#[derive(Clone, Copy)]
pub struct Image(pub u32);

impl Image {
    #[inline(always)]
    pub fn new(number: usize, symmetry: usize) -> Self {
        Self((number * SYMMETRIES + symmetry) as u32)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.0 as usize / SYMMETRIES
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize % SYMMETRIES
    }
}

/// What each symmetry makes of the flips.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct FlipImages {
    pub of_flip: Rows<[u16; SYMMETRIES], { Flip::SIZE }>,
    /// A quarter rotation changes which of a slice edge's stickers is the reference. So a flip's
    /// image also depends on where those edges are: it is XORed with this.
    of_slice: Rows<[u16; SYMMETRIES], { Slice::SIZE }>,
}

impl FlipImages {
    pub fn compute(&mut self) {
        self.of_flip.tabulate(images::<Flip, Flip>);
        self.of_slice.tabulate(images::<Slice, Flip>);
    }

    #[inline(always)]
    pub fn under(&self, Orientation { flip, slice, .. }: Orientation, symmetry: usize) -> u16 {
        self.of_flip[flip][symmetry] ^ self.of_slice[slice][symmetry]
    }
}

/// Each coordinate's classes, or its images under each symmetry.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Reduction {
    pub flips: FlipImages,
    pub slice_images: Rows<[u16; SYMMETRIES], { Slice::SIZE }>,
    pub edge_images: Rows<[u16; SYMMETRIES], { EdgeOrder::SIZE }>,
    pub corner_classes: Rows<Class<SYMMETRIES>, { CornerOrder::SIZE }>,
    pub twist_classes: Rows<Class<SYMMETRIES>, { Twist::SIZE }>,
}

impl Reduction {
    pub fn twist_representatives(&self) -> Vec<Representative> {
        Representative::all(&self.twist_classes.0, images::<Twist, Twist>)
    }

    pub fn corner_representatives(&self) -> Vec<Representative> {
        Representative::all(&self.corner_classes.0, images::<CornerOrder, CornerOrder>)
    }

    /// The orientation's number, and the symmetry under which it has that number.
    #[inline(always)]
    pub fn number_orientation(&self, orientation: Orientation) -> (usize, usize) {
        let class = self.twist_classes[orientation.twist];
        let symmetry = class.symmetry();
        (self.number_orientation_under(orientation, class.number(), symmetry), symmetry)
    }

    #[inline(always)]
    pub fn number_orientation_under(
        &self,
        orientation: Orientation,
        class: usize,
        symmetry: usize,
    ) -> usize {
        let slice = self.slice_images[orientation.slice][symmetry];
        orientation_point(class, slice, self.flips.under(orientation, symmetry))
    }

    /// The number of the order without its slice, and the symmetry under which it has that number.
    #[inline(always)]
    pub fn number_order(&self, order: Order) -> (usize, usize) {
        let class = self.corner_classes[order.corners];
        (self.number_order_under(order.edges, class.number(), class.symmetry()), class.symmetry())
    }

    #[inline(always)]
    pub fn number_order_under(&self, edges: u16, class: usize, symmetry: usize) -> usize {
        order_point(class, self.edge_images[edges][symmetry])
    }
}

#[inline(always)]
pub fn orientation_point(twist_class: usize, slice: u16, flip: u16) -> usize {
    (twist_class * Slice::SIZE + usize::from(slice)) * Flip::SIZE + usize::from(flip)
}

#[inline(always)]
pub fn order_point(corner_class: usize, edges: u16) -> usize {
    corner_class * EdgeOrder::SIZE + usize::from(edges)
}

impl Lookup for Reduction {
    const NAME: &str = "cube-symmetries";

    fn identity() -> Vec<u64> {
        let layout = [
            offset_of!(Self, flips.of_slice),
            offset_of!(Self, slice_images),
            offset_of!(Self, edge_images),
            offset_of!(Self, corner_classes),
            offset_of!(Self, twist_classes),
        ];
        layout.iter().map(|&offset| offset as u64).chain(SAMPLES.iter().copied()).collect()
    }

    fn compute(&mut self) {
        self.flips.compute();
        self.slice_images.tabulate(images::<Slice, Slice>);
        self.edge_images.tabulate(images::<EdgeOrder, EdgeOrder>);
        Class::fill(&mut self.corner_classes.0, images::<CornerOrder, CornerOrder>);
        Class::fill(&mut self.twist_classes.0, images::<Twist, Twist>);
    }

    fn computed() -> &'static Self {
        static COMPUTED: LazyLock<&Reduction> = LazyLock::new(Reduction::leaked);
        *COMPUTED
    }
}

/// The coordinate `Read` of each image of a position whose coordinate `Given` has this value.
pub fn images<Given: Coordinate, Read: Coordinate>(value: u16) -> [u16; SYMMETRIES] {
    let position = Given::example(value).state();
    std::array::from_fn(|by| Read::of(&AXIS_CONJUGATIONS[by].of(&position)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::State,
        puzzles::cube::{
            cubies::{Cubies, tests::scrambled},
            moves::MoveMask,
        },
    };

    fn image(position: &State, symmetry: usize) -> Cubies {
        Cubies::new(&AXIS_CONJUGATIONS[symmetry].of(position))
    }

    #[test]
    fn the_classes_are_as_many_as_published() {
        let reduction = Reduction::computed();
        assert_eq!(reduction.twist_representatives().len(), 168);
        assert_eq!(reduction.corner_representatives().len(), 2768);
    }

    #[test]
    fn a_number_describes_the_image_in_the_full_model() {
        let reduction = Reduction::computed();
        for position in scrambled(MoveMask::ALL, 500) {
            let (number, symmetry) =
                reduction.number_orientation(Orientation::new(&Cubies::new(&position)));
            let image = Orientation::new(&image(&position, symmetry));
            assert_eq!(reduction.number_orientation(image), (number, 0));
        }
        for position in scrambled(MoveMask::PHASE_TWO, 500) {
            let (number, symmetry) = reduction.number_order(Order::new(&Cubies::new(&position)));
            let image = Order::new(&image(&position, symmetry));
            assert_eq!(reduction.number_order(image), (number, 0));
        }
    }
}
