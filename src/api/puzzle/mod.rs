//! Puzzles from their definitions, with types whose sizes are known only at run time.

mod definition;
mod dialect;
mod finder;
mod goal;
mod labels;
mod moves;
mod plan;
mod position;
mod rules;
mod shown;
mod solution;
mod solver;

pub use definition::{Definition, Orbit};
pub use finder::Finder;
pub use goal::Goal;
pub use plan::Plan;
pub use position::Position;
pub use rules::Rules;
pub use solution::Solution;
pub use solver::Solver;

use super::{
    family::{Family, Look, Sealed},
    find,
};

/// The choices that may differ from one position to the next.
pub type Query = super::Query<Definition>;
/// Cases that share a goal, from [`Definition::set`].
pub type Set = find::Set<Definition>;
/// A position that wants an algorithm, under a name.
pub type Case = find::Case<Definition>;
/// One case, and what was found for it.
pub type Row = find::Row<Definition>;
/// A row for each case of a set, as soon as it is complete.
pub type Rows = find::Rows<Definition>;
/// A way to set up one of a set's cases.
pub type Scramble = find::Scramble<Definition>;

impl Sealed for Definition {}

impl Family for Definition {
    type Position = Position;
    type Solution = Solution;
    type Goal = Goal;

    fn look(position: &Position) -> Look {
        Look(position.look.clone())
    }

    fn is_goal(position: &Position, goal: Option<&Goal>, target: Option<&Position>) -> bool {
        match (goal, target) {
            (Some(goal), _) => goal.is_reached(position),
            (None, Some(target)) => position.looks_like(target),
            (None, None) => position.is_solved(),
        }
    }
}
