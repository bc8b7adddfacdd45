//! Moves of a definition.

use std::{fmt, sync::Arc};

use crate::{
    api::solution::Checked,
    model::{Metric, Model, Turn},
    notation::definition::write_moves,
    search::Proof,
};

/// Moves in the order to play them. It prints with the definition's names, as cubing.js reads them.
#[derive(Clone)]
pub struct Solution {
    pub(super) model: Arc<Model>,
    /// Each is one word.
    pub(super) turns: Vec<Turn>,
    pub(super) is_optimal: bool,
    pub(super) is_cut_short: bool,
    pub(super) proof: Option<Proof>,
}

impl Solution {
    pub(super) fn new(model: Arc<Model>, turns: Vec<Turn>) -> Self {
        Self { model, turns, is_optimal: false, is_cut_short: false, proof: None }
    }

    pub(super) fn found(
        model: Arc<Model>,
        Checked { turns, is_optimal, is_cut_short, proof }: Checked,
    ) -> Self {
        Self { model, turns, is_optimal, is_cut_short, proof }
    }

    pub(crate) fn parts(&self) -> (&Model, &[Turn]) {
        (&self.model, &self.turns)
    }

    /// The number of moves.
    pub fn turns(&self) -> u32 {
        self.turns.len() as u32
    }

    /// The length in single steps, each move going the shorter way round.
    pub fn steps(&self) -> u32 {
        self.length(Metric::Step)
    }

    /// The length in any metric.
    pub fn length(&self, metric: Metric) -> u32 {
        self.model.length(&self.turns, metric, |turn| self.model.cost(turn, metric))
    }

    /// The moves as the axial metrics count them: in runs about one axis, which can turn together.
    pub fn groups(&self) -> impl Iterator<Item = Self> {
        self.model.groups(&self.turns).map(|group| Self::new(self.model.clone(), group.into()))
    }

    /// Whether there are no moves.
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Whether it is proved that no solution is shorter, in the solver's metric and with its moves.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal
    }

    /// Whether the search was cancelled, or ran out of time while it listed optimal solutions.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// What the [optimal](crate::Options::optimal) search that returned this has established.
    pub fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// Each move's name, and its steps: negative for a prime. A listed generator is one step of its own name.
    pub fn moves(
        &self,
    ) -> impl ExactSizeIterator<Item = (&str, i32)> + DoubleEndedIterator + Clone {
        let model = &self.model;
        self.turns.iter().map(|&turn| match model.word(turn) {
            Some(word) => (word, 1),
            None => (&*model.named(turn).name, model.signed_steps(turn)),
        })
    }

    /// The moves that undo these. A position's solution, inverted, is a scramble for it.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::new(self.model.clone(), self.model.undo(&self.turns))
    }
}

/// Solutions are equal when they are written alike.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.moves().eq(other.moves())
    }
}

impl Eq for Solution {}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(&self.model, &self.turns, f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
