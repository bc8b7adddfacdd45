//! What a caller chooses once, for the finder of a definition.

use super::{Definition, Goal};
use crate::api::{Error, Result, find::Weights};

/// What the moves cost, and where algorithms end, as in [`find::Rules`](crate::find::Rules). The moves
/// themselves are the definition's.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(super) weights: Weights,
    pub(super) goal: Option<String>,
    pub(super) then: Vec<String>,
    pub(super) auf: bool,
}

impl Rules {
    /// Whole costs from 1 to 20 for some moves or single amounts, as in `R2=3,F=2`.
    #[must_use]
    pub fn costs(self, costs: impl Into<String>) -> Self {
        Self { weights: Weights { costs: costs.into(), ..self.weights }, ..self }
    }

    /// Changes the [model](crate::find::Rules::ease) that ranks algorithms.
    #[must_use]
    pub fn ease(self, efforts: impl Into<String>) -> Self {
        Self { weights: Weights { ease: efforts.into(), ..self.weights }, ..self }
    }

    /// Where algorithms end, as [`Definition::goal`] reads it.
    #[must_use]
    pub fn goal(self, goal: impl Into<String>) -> Self {
        Self { goal: Some(goal.into()), ..self }
    }

    /// Adds a [step](crate::find::Rules::then) to this goal, which keeps what is solved.
    #[must_use]
    pub fn then(mut self, goal: impl Into<String>) -> Self {
        self.then.push(goal.into());
        self
    }

    /// Allows a free turn of the move called `U` before each algorithm, and one after it.
    #[must_use]
    pub fn auf(self, auf: bool) -> Self {
        Self { auf, ..self }
    }

    pub(super) fn goal_of(&self, definition: &Definition) -> Result<Goal> {
        read(definition, "--goal", self.goal.as_deref().unwrap_or("solved"))
    }

    pub(super) fn steps_of(&self, definition: &Definition) -> Result<Vec<Goal>> {
        self.then.iter().map(|text| read(definition, "--then", text)).collect()
    }
}

fn read(definition: &Definition, flag: &str, text: &str) -> Result<Goal> {
    definition.goal(text).map_err(|error| Error::Options(format!("{flag}: {}", error.message())))
}
