//! A move, as something that happens in space.

use serde::Serialize;

use super::vector::{Vector, dot};

/// Neighbouring layers that turn together. One step is clockwise as seen from the tip of the axis.
#[derive(Clone, Debug, Serialize)]
pub struct Block {
    pub axis: Vector,
    /// How many steps make a whole turn.
    pub order: usize,
    /// How far along the axis each plane between two layers lies, from the tip down.
    pub cuts: Vec<f64>,
    /// The first and the last of its layers, counted from 1 at the tip.
    pub layers: [usize; 2],
}

impl Block {
    /// The whole puzzle.
    pub fn rotation(axis: Vector, order: usize) -> Self {
        Self { axis, order, cuts: Vec::new(), layers: [1, 1] }
    }

    /// Other layers of the same axis.
    pub fn with_layers(&self, first: usize, last: usize) -> Self {
        Self { layers: [first, last], ..self.clone() }
    }

    /// How many layers its axis has.
    pub fn layer_count(&self) -> usize {
        self.cuts.len() + 1
    }

    pub fn layer_of(&self, point: Vector) -> usize {
        1 + self.cuts.iter().filter(|&&cut| dot(point, self.axis) < cut).count()
    }

    pub fn contains(&self, point: Vector) -> bool {
        (self.layers[0]..=self.layers[1]).contains(&self.layer_of(point))
    }
}
