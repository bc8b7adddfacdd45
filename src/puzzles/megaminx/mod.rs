//! The megaminx, with twelve colours or six.

mod engine;
mod instant;
mod near;
mod phases;
mod plans;
#[cfg(test)]
mod tests;
pub mod text;

use std::sync::LazyLock;

pub use instant::instant_sequences;
pub use near::guide_weights;

use crate::{
    model::{Face, Shape, Solid},
    search::exhaustive::Findable,
};

/// Names the megaminx as the puzzle of a generic type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Megaminx;

/// In the contest's order: the top, its ring clockwise from above, then their opposites.
const NAMES: [&str; 12] = ["U", "F", "L", "BL", "BR", "R", "D", "B", "DR", "FR", "FL", "DL"];

const NEIGHBOURS: [[Face; 5]; 12] = [
    [1, 2, 3, 4, 5],
    [0, 5, 9, 10, 2],
    [0, 1, 10, 11, 3],
    [0, 2, 11, 7, 4],
    [0, 3, 7, 8, 5],
    [0, 4, 8, 9, 1],
    [7, 11, 10, 9, 8],
    [3, 11, 6, 8, 4],
    [4, 7, 6, 9, 5],
    [1, 5, 8, 6, 10],
    [1, 9, 6, 11, 2],
    [2, 10, 6, 7, 3],
];

static SOLID: LazyLock<Solid> = LazyLock::new(|| Solid::new("megaminx", &NAMES, &NEIGHBOURS));

impl Shape for Megaminx {
    fn solid() -> &'static Solid {
        &SOLID
    }
}

impl Findable for Megaminx {}
