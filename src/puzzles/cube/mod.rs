//! The Rubik's cube.

mod coordinates;
mod cubies;
mod faces;
mod finding;
mod moves;
mod optimal;
mod plans;
mod sequences;
mod strokes;
mod tables;
pub mod text;
mod trail;
mod two_phase;

use std::sync::LazyLock;

use crate::model::{Face, Shape, Solid};

/// Names the cube as the puzzle of a generic type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube;

/// In the order of a facelet string.
const NAMES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];

/// Each ring starts at the face that a facelet string draws above it.
const NEIGHBOURS: [[Face; 4]; 6] =
    [[5, 1, 2, 4], [0, 5, 3, 2], [0, 1, 3, 4], [2, 1, 5, 4], [0, 2, 3, 5], [0, 4, 3, 1]];

static SOLID: LazyLock<Solid> = LazyLock::new(|| Solid::new("cube", &NAMES, &NEIGHBOURS));

impl Shape for Cube {
    fn solid() -> &'static Solid {
        &SOLID
    }
}
