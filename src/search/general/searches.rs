//! The searches of a puzzle that is too large for a complete table, with their tables open.

use std::sync::Arc;

use super::{finish::Finish, out_of_reach, phases::Phases};
use crate::{
    model::{Arrangement, Form, Group, Metric, Reduction, Way},
    search::{
        Effort, Failure, Unsolved, driver::Semaphore, exhaustive::Shortest, insertion::Insertions,
    },
};

pub struct Searches<F: Form> {
    pub reduction: Arc<Reduction>,
    pub group: Arc<Group>,
    pub finish: Option<Finish>,
    /// Whether one of the finish's tables is damaged.
    pub is_damaged: bool,
    /// The exhaustive search. There is none at `instant`.
    pub shortest: Option<Shortest>,
    /// Whether the exhaustive search is expected to solve every position.
    pub is_direct: bool,
    /// Whether it must find a shortest solution, however long that takes.
    pub is_optimal: bool,
    /// Whether the puzzle is the core of a larger one.
    pub is_core: bool,
    pub phases: Phases<F>,
    pub metric: Metric,
    pub effort: Effort,
    pub memory: Semaphore,
}

impl<F: Form> Searches<F> {
    pub fn insertions(&self) -> Option<&Insertions> {
        let Some(Finish::Insertions(insertions)) = &self.finish else { return None };
        Some(insertions)
    }

    /// Its insertions, if they are the only way to solve a position that is far from solved.
    pub fn sole_insertions(&self) -> Option<&Insertions> {
        self.insertions()
            .filter(|_| matches!(self.phases, Phases::None) && !self.is_direct && !self.is_optimal)
    }

    /// For each look that the moves can solve, a member of their group that looks so. Also whether that is
    /// surely all of them.
    pub fn name_pieces(&self, looks: &[Arrangement]) -> Result<(Vec<Arrangement>, bool), Failure> {
        let moves = &self.reduction.moves;
        let (mut positions, mut has_every_look) = (Vec::new(), true);
        for look in looks {
            match self.group.naming(look) {
                Way::By(position) => positions.push(position),
                Way::None => {}
                Way::Unknown => has_every_look = false,
            }
            // Stored sequences alone need only one.
            if self.shortest.is_none() && !positions.is_empty() {
                break;
            }
        }
        match positions[..] {
            [] if has_every_look => Err(out_of_reach(moves)),
            [] => Err(Failure::Unsolved(Unsolved::GaveUp(
                "whether it can be solved is too hard to prove: its identical pieces match in too many \
                 ways, or its group is very large".into(),
            ))),
            _ => Ok((positions, has_every_look)),
        }
    }
}
