//! A chain of phases, as data.

use std::{iter, sync::Arc};

use super::{Chain, phase::Phase};
use crate::{
    model::{Definition, Faces, Metric},
    prune::hashed::{Cosets, InPlay, PruningRecipe, SolutionRecipe},
    search::Unsuitable,
    store::{Recipe, Table},
};

/// One phase. It may turn the faces that the earlier ones left in play, and ends where those that it
/// does not retire can finish the puzzle.
#[derive(Clone, Copy, Debug)]
pub struct PhasePlan {
    /// The names of the faces that go out of play.
    pub retires: &'static str,
    /// Whether it may make [detours](crate::model::Detour) as well as turns.
    pub takes_detours: bool,
    /// Solutions up to this cost are stored whole.
    pub solution_radius: u8,
    /// The size in KiB of the pruning table for each further radius. It needs a byte or two for each
    /// coset inside; a smaller one lets more positions through, which costs only time. For a size of 0
    /// the next table stands in, which suits a phase in which hardly anything passes.
    pub pruning: &'static [u32],
    /// How many results it keeps at scale 1.
    pub width: f64,
}

impl PhasePlan {
    /// The radius and the size of each.
    fn pruning_tables(&self) -> impl Iterator<Item = (u8, u32)> {
        (self.solution_radius + 1..).zip(self.pruning.iter().copied()).filter(|&(_, size)| size > 0)
    }
}

/// The phases of one puzzle in one metric.
pub struct ChainPlan {
    metric: Metric,
    phases: Vec<Planned>,
    /// From this scale up, a pass ends with these phases instead of as many of the others.
    wide_ending: (f64, Vec<Planned>),
}

struct Planned {
    plan: PhasePlan,
    cosets: Arc<Cosets>,
    /// Its own moves, and those of the next phase.
    in_play: [InPlay; 2],
}

impl ChainPlan {
    /// The first phase may turn these `faces`.
    pub fn new(
        definition: &'static Definition,
        metric: Metric,
        faces: Faces,
        phases: &[PhasePlan],
    ) -> Self {
        let phases = planned(definition, metric, faces, phases);
        Self { metric, phases, wide_ending: (f64::INFINITY, Vec::new()) }
    }

    /// Gives passes of at least this scale other last phases. A last phase with a larger group makes
    /// shorter solutions, but only a wide pass has enough candidates to get one within its tables' sight.
    pub fn with_wide_ending(mut self, least_scale: f64, ending: &[PhasePlan]) -> Self {
        if let Some(Planned { cosets, .. }) = self.phases.get(self.phases.len() - ending.len()) {
            let ending = planned(cosets.definition, self.metric, cosets.moves.faces(), ending);
            self.wide_ending = (least_scale, ending);
        }
        self
    }

    fn all(&self) -> impl Iterator<Item = &Planned> {
        self.phases.iter().chain(&self.wide_ending.1)
    }

    /// For each phase, its solution table and then its pruning tables from the smallest.
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes: Vec<Box<dyn Recipe>> = Vec::new();
        for Planned { plan, cosets, .. } in self.all() {
            recipes.push(Box::new(SolutionRecipe::new(cosets.clone(), plan.solution_radius)));
            for (radius, kibibytes) in plan.pruning_tables() {
                recipes.push(Box::new(PruningRecipe { cosets: cosets.clone(), radius, kibibytes }));
            }
        }
        recipes
    }

    /// Refuses a phase whose goal the colours cannot tell, as that would hand on positions that the
    /// next phase can never solve.
    pub fn prove(&self) -> Result<(), Unsuitable> {
        for Planned { cosets, in_play: [_, kept], .. } in self.all() {
            if !kept.is_told_by_colours(cosets.definition) {
                let faces = cosets.definition.names_of(kept.faces, ", ");
                return Err(Unsuitable(format!(
                    "no phase can end in the group of {faces}: some positions outside it look the same"
                )));
            }
        }
        Ok(())
    }

    /// [Proves](Self::prove) the plan, and takes the tables of [`Self::recipes`].
    pub fn open(&self, tables: Vec<Table>) -> Result<Chain, Unsuitable> {
        self.prove().map(|()| self.open_proved(tables))
    }

    /// The same for a fixed plan, which a test proves. The proof takes longer than all else in opening.
    pub fn open_proved(&self, tables: Vec<Table>) -> Chain {
        let mut tables = tables.into_iter();
        let mut open = |Planned { plan, cosets, in_play: [own, _] }: &Planned| {
            let order = |goal| cosets.definition.states_that_reach(goal);
            let count = order(&own.goal(cosets.definition)) / order(&cosets.goal);
            let radii = plan.pruning_tables().map(|(radius, _)| radius);
            let tables = iter::once(plan.solution_radius).chain(radii).zip(&mut tables).collect();
            (Phase::new(cosets.clone(), count, tables), plan.width)
        };
        let phases = self.phases.iter().map(&mut open).collect();
        let (least_scale, ending) = &self.wide_ending;
        Chain::new(self.metric, phases, (*least_scale, ending.iter().map(open).collect()))
    }
}

fn planned(
    definition: &'static Definition,
    metric: Metric,
    faces: Faces,
    phases: &[PhasePlan],
) -> Vec<Planned> {
    let takes_detours = |at: usize| phases.get(at).is_some_and(|plan| plan.takes_detours);
    let mut own = InPlay::new(definition, faces, takes_detours(0));
    let mut planned = Vec::new();
    for (at, &plan) in phases.iter().enumerate() {
        let kept = own.faces - definition.faces_named(plan.retires);
        let next = InPlay::new(definition, kept, takes_detours(at + 1));
        let cosets = Arc::new(Cosets::between(definition, &own, &next, metric));
        planned.push(Planned { plan, cosets, in_play: [own, next.clone()] });
        own = next;
    }
    planned
}
