//! The same [reduction](super::reduction) by symmetry, for the small tables.
//!
//! Flips are reckoned by the F–B axis, which eight of the symmetries exchange with R–L. A table of
//! twists and flips alone is therefore reduced by the other eight, the *upright* ones. Looked up once
//! more, under a *sideways* one, it tells about the flips by the R–L axis as well.

use std::{mem::offset_of, sync::LazyLock};

use bytemuck::{Pod, Zeroable};

use super::{
    identity::SAMPLES,
    reduction::{FlipImages, Image, SYMMETRIES, images},
};
use crate::{
    model::Face,
    prune::indexed::{
        classes::{Class, Representative},
        lookup::{Lookup, Rows},
    },
    puzzles::cube::{
        coordinates::{
            Coordinate, CornerOrder, EdgeOrder, Flip, Layers, Order, Orientation, Twist,
        },
        cubies::axis_symmetries,
    },
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SmallReduction {
    flips: FlipImages,
    /// The twist's class under the upright symmetries.
    pub upright_classes: Rows<Class<SYMMETRIES>, { Twist::SIZE }>,
    /// That of its sideways images, with the symmetry that leads to the representative.
    pub sideways_classes: Rows<Class<SYMMETRIES>, { Twist::SIZE }>,
    pub edge_classes: Rows<Class<SYMMETRIES>, { EdgeOrder::SIZE }>,
    layers: Rows<u16, { CornerOrder::SIZE }>,
    layer_images: Rows<[u16; SYMMETRIES], { Layers::SIZE }>,
}

impl SmallReduction {
    pub fn twist_representatives(&self) -> Vec<Representative> {
        Representative::all(&self.upright_classes.0, |twist| twist_images(twist, true))
    }

    pub fn edge_representatives(&self) -> Vec<Representative> {
        Representative::all(&self.edge_classes.0, images::<EdgeOrder, EdgeOrder>)
    }

    /// Numbers a class of the twist, with the flips as they look under its symmetry.
    #[inline(always)]
    pub fn with_flips(&self, class: Class<SYMMETRIES>, orientation: Orientation) -> Image {
        let flip = self.flips.under(orientation, class.symmetry());
        Image::new(class.number() * Flip::SIZE + usize::from(flip), class.symmetry())
    }

    /// The same for a class of the edges, with the corners' layers.
    #[inline(always)]
    pub fn with_layers(&self, class: Class<SYMMETRIES>, order: Order) -> Image {
        let layers = self.layer_images[self.layers[order.corners]][class.symmetry()];
        Image::new(class.number() * Layers::SIZE + usize::from(layers), class.symmetry())
    }
}

impl Lookup for SmallReduction {
    const NAME: &str = "cube-small-symmetries";

    fn identity() -> Vec<u64> {
        let layout = [
            offset_of!(Self, upright_classes),
            offset_of!(Self, sideways_classes),
            offset_of!(Self, edge_classes),
            offset_of!(Self, layers),
            offset_of!(Self, layer_images),
        ];
        layout.iter().map(|&offset| offset as u64).chain(SAMPLES.iter().copied()).collect()
    }

    fn compute(&mut self) {
        self.flips.compute();
        Class::fill(&mut self.upright_classes.0, |twist| twist_images(twist, true));
        self.sideways_classes.tabulate(|twist| {
            let images = twist_images(twist, false).into_iter().zip(0..);
            let (lowest, symmetry) = images.min().expect("there are symmetries");
            Class::new(self.upright_classes[lowest].number(), symmetry)
        });
        Class::fill(&mut self.edge_classes.0, images::<EdgeOrder, EdgeOrder>);
        self.layers.tabulate(|corners| Layers::read(&CornerOrder::example(corners)));
        self.layer_images.tabulate(images::<Layers, Layers>);
    }

    fn computed() -> &'static Self {
        static COMPUTED: LazyLock<&SmallReduction> = LazyLock::new(SmallReduction::leaked);
        *COMPUTED
    }
}

/// A twist's images under the upright symmetries, or the sideways ones. The rest are never the lowest.
fn twist_images(twist: u16, is_upright: bool) -> [u16; SYMMETRIES] {
    const F: Face = 2;
    let mut images = images::<Twist, Twist>(twist);
    for (image, symmetry) in images.iter_mut().zip(axis_symmetries()) {
        if (symmetry.face(F) % 3 == F) != is_upright {
            *image = u16::MAX;
        }
    }
    images
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_are_as_many_as_published() {
        let reduction = SmallReduction::computed();
        assert_eq!(reduction.twist_representatives().len(), 324);
        assert_eq!(reduction.edge_representatives().len(), 2768);
    }
}
