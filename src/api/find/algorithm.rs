//! One solution that the finder has found.

use std::{cmp::Ordering, fmt};

/// An algorithm. It prints with its free turns, which count towards none of its measures.
///
/// It may hold slices and wide moves. One of face turns alone also parses as a
/// [`Solution`](crate::Solution).
#[derive(Clone, Debug, PartialEq)]
pub struct Algorithm {
    pub(crate) text: String,
    pub(crate) turns: u32,
    pub(crate) steps: u32,
    pub(crate) cost: u32,
    pub(crate) effort: f64,
}

impl Algorithm {
    /// The number of moves. A slice or a wide move is one.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The length in single steps: 72° on the megaminx, 90° on the cube.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The length that the search minimised: by the metric, or by the rules' costs.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// How hard it is to turn, by the rules' model of [ease](super::Rules::ease). Less is easier.
    pub fn effort(&self) -> f64 {
        self.effort
    }

    /// Puts the cheapest first, and among those the easiest, and keeps no more than `count`.
    pub(super) fn rank(algorithms: &mut Vec<Self>, count: usize) {
        algorithms.sort_by(Self::by_rank);
        algorithms.truncate(count);
    }

    fn by_rank(&self, other: &Self) -> Ordering {
        let by_ease = self.cost.cmp(&other.cost).then(self.effort.total_cmp(&other.effort));
        by_ease.then_with(|| self.text.cmp(&other.text))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
