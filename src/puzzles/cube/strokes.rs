//! What a metric counts as one move: a turn or, in an axial metric, a turn of each of two opposite faces.

use std::iter;

use super::{
    Cube,
    moves::{MoveCode, MoveMask},
};
use crate::model::{Metric, Shape};

#[derive(Clone, Copy)]
pub struct Stroke {
    first: MoveCode,
    second: Option<MoveCode>,
}

impl Stroke {
    /// Those that these turns make, the single turns first.
    pub fn all(turns: MoveMask, metric: Metric) -> Vec<Self> {
        let mut all = Vec::from_iter(turns.map(|first| Self { first, second: None }));
        for first in turns.when(metric.is_axial()) {
            let opposite = Cube::solid().opposite(first.face());
            let seconds =
                turns.filter(|second| second.face() == opposite && opposite > first.face());
            all.extend(seconds.map(|second| Self { first, second: Some(second) }));
        }
        all
    }

    pub fn turns(self) -> MoveMask {
        iter::once(self.first).chain(self.second).collect()
    }

    pub fn cost(self, metric: Metric) -> u8 {
        self.first.cost(metric).max(self.second.map_or(0, |second| second.cost(metric)))
    }

    /// What it makes of a value, given what one turn does.
    #[inline(always)]
    pub fn play<T>(self, value: T, turn: impl Fn(T, MoveCode) -> T) -> T {
        let value = turn(value, self.first);
        match self.second {
            Some(second) => turn(value, second),
            None => value,
        }
    }
}
