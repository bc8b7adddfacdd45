//! Where a puzzle's phases come from: its user, its own tuned plans, or the planner.

use std::sync::Arc;

use super::PlanError;
use crate::{
    model::{Metric, MoveIndex, MoveSet, Strides},
    search::{
        planner::ReductionBrief,
        projected::{ChainPlan, Ending, WrittenPlan},
    },
    store::Settings,
};

/// The part of the bytes, and the most, that the planner gives to a written plan's own tables. The rest is
/// for its ending.
const OWN_SHARE: f64 = 0.45;
const MOST_OWN_BYTES: u64 = 75_000_000;

/// What is known of how to solve a puzzle, beyond its moves.
#[derive(Default)]
pub struct Hints {
    pub given: Option<Given>,
    /// From the largest tables to the smallest.
    pub tuned: Vec<WrittenPlan>,
    /// The puzzles in which a plan may end.
    pub endings: Vec<Ending>,
    /// A smaller puzzle within it that has tuned plans, to be solved before any insertions.
    pub core: Option<Box<KnownCore>>,
}

/// One puzzle within another, as a 5×5×5 is within a 7×7×7.
pub struct KnownCore {
    pub moves: MoveSet,
    /// For each of its named moves that it may make, the larger puzzle's.
    pub faces: Vec<MoveIndex>,
    pub hints: Hints,
}

/// The user's own plan.
pub enum Given {
    /// From the largest down.
    Subgroups(Vec<Strides>),
    Written(WrittenPlan),
}

impl Hints {
    pub(super) fn subgroups(&self) -> Option<&[Strides]> {
        let Some(Given::Subgroups(subgroups)) = &self.given else { return None };
        Some(subgroups)
    }

    /// The written plan to follow within so many bytes. With none, the phases go through subgroups.
    pub(super) fn written(
        &self,
        moves: &MoveSet,
        (metric, bytes): (Metric, u64),
        settings: &Settings,
    ) -> Result<Option<Arc<ChainPlan>>, PlanError> {
        let prepared = |plan: &WrittenPlan| {
            ChainPlan::new(plan.clone(), moves, (metric, bytes), &self.endings).map(Arc::new)
        };
        match &self.given {
            Some(Given::Written(plan)) => return Ok(Some(prepared(plan)?)),
            Some(Given::Subgroups(_)) => return Ok(None),
            None => {}
        }
        if let Some(tuned) = self.tuned.iter().find_map(|plan| prepared(plan).ok()) {
            return Ok(Some(tuned));
        }
        let own_bytes = MOST_OWN_BYTES.min((OWN_SHARE * bytes as f64) as u64);
        let Some(brief) = ReductionBrief::new(moves, &self.endings, own_bytes) else {
            return Ok(None);
        };
        Ok(brief.planned(settings)?.and_then(|plan| prepared(&plan).ok()))
    }
}
