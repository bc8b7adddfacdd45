//! A chain of phases that has yet to get its tables.

use std::{iter, sync::Arc};

use super::{
    Chain, PhaseForm, PhasePlan, Stage,
    lookalikes::renamings,
    membership::Membership,
    phase::{Phase, Tables},
    prober::{PhaseSearch, Prober},
    views::Views,
};
use crate::{
    model::{Automorphism, MoveSet},
    prune::hashed::{Cosets, Tokens},
    store::{Recipe, Table},
};

/// The phases of one puzzle in one metric.
pub struct ChainPlan<F: PhaseForm> {
    form: Arc<F>,
    moves: MoveSet,
    symmetries: Vec<Automorphism>,
    phases: Vec<Planned<F>>,
    /// From this scale up, a pass ends with these phases instead of as many of the others.
    wide_ending: (f64, Vec<Planned<F>>),
}

struct Planned<F: PhaseForm> {
    from: Stage,
    plan: PhasePlan,
    moves: MoveSet,
    cosets: Arc<Cosets<F>>,
    prober: Arc<dyn Prober<F>>,
}

impl<F: PhaseForm> ChainPlan<F> {
    /// The first symmetry must be the identity.
    pub fn new(
        form: &Arc<F>,
        (moves, symmetries): (&MoveSet, &[Automorphism]),
        first: Stage,
        phases: Vec<PhasePlan>,
    ) -> Self {
        let mut plan = Self {
            form: form.clone(),
            moves: moves.clone(),
            symmetries: symmetries.to_vec(),
            phases: Vec::new(),
            wide_ending: (f64::INFINITY, Vec::new()),
        };
        plan.phases = plan.planned(first, phases);
        plan
    }

    /// Gives passes of at least this scale other last phases. A last phase with a larger group makes
    /// shorter solutions, but only a wide pass has enough candidates to get one within its tables' sight.
    pub fn with_wide_ending(
        mut self,
        least_scale: f64,
        first: Stage,
        ending: Vec<PhasePlan>,
    ) -> Self {
        self.wide_ending = (least_scale, self.planned(first, ending));
        self
    }

    fn planned(&self, mut from: Stage, phases: Vec<PhasePlan>) -> Vec<Planned<F>> {
        let mut planned = Vec::new();
        for plan in phases {
            let PhasePlan { name, to, pairs, symmetries, tuning } = &plan;
            let (moves, kept) = from.moves_to(&self.moves, to);
            let cosets =
                Cosets { kept, ..Cosets::new(&self.form, &moves, &to.colours, name.clone()) };
            let tokens = || {
                let keeping = self.moves.within(&to.strides);
                Tokens::new(&moves, &to.colours, pairs, &keeping.generators())
            };
            let symmetries = to.symmetries(&moves, symmetries.as_ref().unwrap_or(&self.symmetries));
            let (cosets, prober) = F::prober(cosets, (&moves, &symmetries), &plan, tokens);
            let next = to.clone();
            debug_assert!(cosets.images() <= tuning.most_images);
            planned.push(Planned { from, plan, moves, cosets, prober });
            from = next;
        }
        planned
    }

    /// For each phase, its solution table and then its pruning tables from the smallest.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes = Vec::new();
        for Planned { plan, prober, .. } in self.phases.iter().chain(&self.wide_ending.1) {
            recipes.push(prober.solution_recipe(plan.tuning.solution_radius));
            for (radius, kibibytes) in plan.tuning.pruning_tables() {
                recipes.push(prober.pruning_recipe(radius, kibibytes));
            }
        }
        recipes
    }

    /// Takes the tables of [`Self::recipes`].
    pub fn open(&self, tables: Vec<Table>) -> Chain<F> {
        let mut tables = tables.into_iter();
        let mut open = |planned: &Planned<F>| {
            let tuning = &planned.plan.tuning;
            let radii = tuning.pruning_tables().map(|(radius, _)| radius);
            self.open_phase(
                planned,
                iter::once(tuning.solution_radius).chain(radii).zip(&mut tables).collect(),
            )
        };
        let phases = self.phases.iter().map(&mut open).collect();
        let (least_scale, ending) = &self.wide_ending;
        Chain::new(self.moves.clone(), phases, (*least_scale, ending.iter().map(open).collect()))
    }

    fn open_phase(&self, planned: &Planned<F>, tables: Tables) -> PhaseSearch<F> {
        let Planned { from, plan: PhasePlan { to, tuning, .. }, moves, cosets, prober } = planned;
        let is_first = from.strides == self.phases[0].from.strides;
        let views = Views::new(cosets, moves, [from, to], &self.symmetries, is_first);
        let mut phase =
            Phase::new(cosets.clone(), prober.foresight(), [from, to], tuning, views, tables);
        if tuning.sifts && !to.is_solved {
            phase.membership = Some(Membership::new(cosets, &self.moves.within(&to.strides), to));
        }
        if !from.is_group && !to.is_solved {
            let renamings = renamings(moves, &to.colours);
            phase.rename(renamings.iter().map(|it| self.form.relabel_by(it, u64::MAX)).collect());
        }
        PhaseSearch { phase, prober: prober.clone() }
    }
}
