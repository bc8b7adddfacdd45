//! A chain of phases that has yet to get its tables.

use std::sync::{Arc, LazyLock};

use super::{
    Chain, PhaseForm, PhasePlan, Stage,
    planned::{Planned, Puzzle},
    prober::PhaseSearch,
};
use crate::{
    model::{Automorphism, MoveSet},
    store::{Recipe, Table},
};

/// The phases of one puzzle in one metric.
pub struct ChainPlan<F: PhaseForm> {
    puzzle: Arc<Puzzle<F>>,
    phases: Vec<Arc<Planned<F>>>,
    /// From this scale up, a pass ends with these phases instead of as many of the others.
    wide_ending: (f64, Vec<Arc<Planned<F>>>),
}

impl<F: PhaseForm> ChainPlan<F> {
    /// The first symmetry must be the identity.
    pub fn new(
        form: &Arc<F>,
        (moves, symmetries): (&MoveSet, &[Automorphism]),
        first: Stage,
        phases: Vec<PhasePlan>,
    ) -> Self {
        let puzzle = Arc::new(Puzzle {
            form: form.clone(),
            moves: moves.clone(),
            symmetries: symmetries.into(),
            first_strides: first.strides.clone(),
        });
        let phases = Planned::chain(&puzzle, first, phases);
        Self { puzzle, phases, wide_ending: (f64::INFINITY, Vec::new()) }
    }

    /// Gives passes of at least this scale other last phases. A last phase with a larger group makes
    /// shorter solutions, but only a wide pass has enough candidates to get one within its tables' sight.
    pub fn with_wide_ending(self, least_scale: f64, first: Stage, ending: Vec<PhasePlan>) -> Self {
        Self { wide_ending: (least_scale, Planned::chain(&self.puzzle, first, ending)), ..self }
    }

    /// Those of each phase in turn.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes = Vec::new();
        for phases in [&self.phases, &self.wide_ending.1] {
            for (at, planned) in phases.iter().enumerate() {
                recipes.extend(planned.recipes(&phases[at + 1..]));
            }
        }
        recipes
    }

    /// Takes the tables of [`Self::recipes`].
    pub fn open(&self, tables: Vec<Table>) -> Chain<F> {
        let mut tables = tables.into_iter();
        let phases = self.phases.iter().map(|planned| planned.open(&mut tables)).collect();
        let (least_scale, ending) = self.wide_ending.clone();
        let open_ending: Box<dyn FnOnce() -> Vec<PhaseSearch<F>> + Send> =
            Box::new(move || ending.iter().map(|planned| planned.open(&mut tables)).collect());
        Chain::new(self.puzzle.moves.clone(), phases, (least_scale, LazyLock::new(open_ending)))
    }
}
