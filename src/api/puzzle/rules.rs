//! What a caller chooses once, for a finder of a defined puzzle.

/// What the moves cost, and where algorithms end, as in [`find::Rules`](crate::find::Rules). The moves
/// themselves are the definition's.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(super) costs: String,
    pub(super) ease: String,
    pub(super) goal: Option<String>,
    pub(super) auf: bool,
    pub(super) is_for_set: bool,
}

impl Rules {
    /// Whole costs from 1 to 20 for some moves or single amounts, as in `R2=3,F=2`.
    #[must_use]
    pub fn costs(self, costs: impl Into<String>) -> Self {
        Self { costs: costs.into(), ..self }
    }

    /// Changes the [model](crate::find::Rules::ease) that ranks algorithms of equal cost.
    #[must_use]
    pub fn ease(self, efforts: impl Into<String>) -> Self {
        Self { ease: efforts.into(), ..self }
    }

    /// Where algorithms end: the orbits that matter, as in `EDGES:twists,CORNERS:0-3`, or any position.
    /// In a pattern, the pieces under one number may stand in for each other, and a twist may be left open.
    #[must_use]
    pub fn goal(self, goal: impl Into<String>) -> Self {
        Self { goal: Some(goal.into()), ..self }
    }

    /// Allows a free turn of the move called `U` before each algorithm, and one after it.
    #[must_use]
    pub fn auf(self, auf: bool) -> Self {
        Self { auf, ..self }
    }

    /// Allows those free turns if solutions may use a move called `U`, as is usual for a set's cases.
    #[must_use]
    pub fn for_set(self) -> Self {
        Self { is_for_set: true, ..self }
    }
}
