//! What the built-in puzzles and definitions have in common, so that a query or a set is written once.

use std::fmt::Debug;

use super::{Goal, Position, Puzzle, Solution};
use crate::model::{Arrangement, Pattern};

/// The types of one puzzle: a [`Puzzle`], or a [`Definition`](crate::puzzle::Definition). It is sealed.
#[expect(private_bounds, reason = "a private supertrait seals the trait")]
pub trait Family: Sealed + Clone + Debug + Send + Sync + 'static {
    /// Its positions.
    type Position: Clone + Debug + Eq + Send + Sync;
    /// Its moves in a row.
    type Solution: Clone + Debug + Send + Sync;
    /// Where its searches may end.
    type Goal: Clone + Debug + Send + Sync;

    #[doc(hidden)]
    fn look(position: &Self::Position) -> Look;

    #[doc(hidden)]
    fn is_goal(
        position: &Self::Position,
        goal: Option<&Self::Goal>,
        target: Option<&Self::Position>,
    ) -> bool;
}

pub(crate) trait Sealed {}

/// What a position shows at every spot.
#[derive(Debug)]
pub struct Look(pub(crate) Arrangement);

impl<P: Puzzle> Sealed for P {}

impl<P: Puzzle> Family for P {
    type Position = Position<P>;
    type Solution = Solution<P>;
    type Goal = Goal<P>;

    fn look(position: &Position<P>) -> Look {
        Look(position.arrangement())
    }

    fn is_goal(
        position: &Position<P>,
        goal: Option<&Goal<P>>,
        target: Option<&Position<P>>,
    ) -> bool {
        if let Some(goal) = goal {
            return goal.is_reached(position);
        }
        let Some(target) = target else { return position.is_solved() };
        let (position, target) = (position.pattern, target.pattern);
        if position.has_twins || target.has_twins {
            let in_six = |pattern: Pattern| Pattern::with_twins(P::solid(), pattern.state);
            return in_six(position) == in_six(target);
        }
        position == target
    }
}
