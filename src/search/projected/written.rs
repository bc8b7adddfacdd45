//! A plan as data. `docs/plans.md` has its text.

use serde::{Deserialize, Serialize};

use crate::{model::Strides, prune::projected::PieceSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenPlan {
    /// The phases name these by their indices.
    pub sets: Vec<PieceSet>,
    pub phases: Vec<WrittenPhase>,
    pub ending: Option<WrittenEnding>,
    /// What `fast`, `normal` and `best` multiply all results and work by.
    pub scales: [f64; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WrittenPhase {
    pub moves: Strides,
    /// Faces among those that it does not turn, because they are others with a rotation. A symmetric
    /// table needs them all the same.
    pub skipped: Strides,
    /// Its sets must come to lie as these moves can leave them. The list may have rotations.
    pub goal: Strides,
    pub choice: Option<Choice>,
    pub tables: Vec<WrittenTable>,
    /// Sets that have no table. Each member must end where the goal's moves can take it.
    pub checks: Vec<usize>,
    /// With at least one of these left to spend, a position must seem a move nearer to the goal than that; with
    /// two, two moves. That loses some solutions, and far more of the work.
    pub margins: Vec<u8>,
    /// It stops at this many results, or after this much work if it has one.
    pub results: f64,
    pub work: f64,
}

/// Other pieces may stand in for those that a phase names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// Any that these moves can put in their place.
    pub moves: Strides,
    /// It tries so many for a position: those that are nearest to the goal.
    pub most: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenTable {
    pub bytes: u64,
    pub is_symmetric: bool,
    /// The sets that it is of, and then any others of the same shape for which it is asked too.
    pub readings: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenEnding {
    pub puzzle: String,
    pub work: f64,
}

impl WrittenPlan {
    pub fn sets(&self, indices: &[usize]) -> Vec<PieceSet> {
        indices.iter().map(|&index| self.sets[index].clone()).collect()
    }
}
