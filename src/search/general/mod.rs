//! The engine for any puzzle, which picks its searches by what the puzzle allows.
//!
//! | the puzzle | gets |
//! |---|---|
//! | has few enough positions | a [complete table](lookup) |
//! | is within one phase of solved | the [exhaustive](super::exhaustive) search |
//! | has a written plan | that search near the solved puzzle, and [its phases](super::projected) beyond |
//! | has a chain of subgroups | that search, and [phases](super::phased) through those |
//! | has none, or no time for one | that search, and [insertions](super::insertion) |
//! | has no short cycles either | that search, and [stored sequences](crate::prune::stored) |
//!
//! It serves every definition, and a built-in puzzle whose own searches lack the moves that were chosen.
//! All of it works on the [`Reduction`](crate::model::Reduction) of the puzzle.

mod engine;
mod finish;
mod hints;
mod lookup;
mod passes;
mod phases;
mod plan;
mod search_plans;
mod searches;
mod solid;
#[cfg(test)]
mod tests;

pub use hints::{Given, Hints, KnownCore};
pub use plan::GeneralPlan;
pub use solid::SolidPlan;

use super::{
    Answer, Failure, Task, Unsolved, Unsuitable,
    driver::{Halt, Shortlist},
};
use crate::{
    model::{Arrangement, Metric, MoveSet, Reduction},
    store::StoreError,
};

/// Why there is no plan.
pub enum PlanError {
    Unsuitable(Unsuitable),
    Store(StoreError),
}

impl From<Unsuitable> for PlanError {
    fn from(error: Unsuitable) -> Self {
        Self::Unsuitable(error)
    }
}

impl From<StoreError> for PlanError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// How a task's position looks on the smaller puzzle, in each way of holding it that may be solvable.
fn looks(reduction: &Reduction, task: &Task<'_, Arrangement>) -> Vec<Arrangement> {
    if task.orientations.is_empty() {
        return Vec::from_iter(reduction.look(&task.position));
    }
    let held = |orientation| reduction.recoloured_look(orientation, &task.position);
    task.orientations.iter().filter_map(held).collect()
}

fn out_of_reach(moves: &MoveSet) -> Failure {
    let reason = format!("no turns of {} alone solve this position", moves.names());
    Failure::Unsolved(Unsolved::Impossible(reason))
}

/// What a search has to show, if no solution is shorter than `least`.
fn answer(
    found: Shortlist<'_, MoveSet>,
    (task, metric): (&Task<'_, Arrangement>, Metric),
    least: u32,
    outcome: Result<(), Halt>,
) -> Result<Answer, Failure> {
    let best = found.best_length();
    let is_within_limit = best.is_some_and(|best| task.max_length.is_none_or(|most| best <= most));
    match (outcome, task.max_length) {
        (Err(Halt::Damaged), _) => Err(Failure::Damaged),
        _ if is_within_limit => Ok(Answer {
            is_optimal: best <= Some(least),
            is_cut_short: outcome == Err(Halt::Cancelled),
            solutions: found.into_solutions(),
            proof: None,
        }),
        (_, Some(most)) if most < least => {
            Err(Failure::Unsolved(Unsolved::none_within(most, metric)))
        }
        (Err(Halt::Cancelled), _) => Err(Failure::Cancelled),
        (_, Some(most)) => Err(Failure::Unsolved(Unsolved::none_found(most, metric))),
        (_, None) => Err(Failure::Unsolved(Unsolved::GaveUp(
            "no sequences short enough to store were found for this puzzle's moves: a larger \
             --table-size helps only if it is below 100M"
                .into(),
        ))),
    }
}
