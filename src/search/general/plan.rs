//! How a puzzle is to be solved by the general engine, and with which tables.
//!
//! A small puzzle gets a table of every position. Any other gets [several searches](super::search_plans).

use std::sync::Arc;

use super::{
    Hints, PlanError,
    finish::{CorePlan, FinishPlan},
    lookup::Lookup,
    phases::Phases,
    search_plans::{AnyChain, Request, SearchPlans, is_direct, reaches_solved},
    searches::Searches,
};
use crate::{
    base::Size,
    model::{Arrangement, Group, MoveSet, Packed, Reduction},
    prune::complete::{Complete, CompleteRecipe},
    search::{
        Engine, Plan, SearchOptions, Unsuitable,
        driver::Semaphore,
        exhaustive::Shortest,
        phased::{ChainPlan, PhaseForm},
        planner::Record,
        projected::{self, WrittenPlan},
    },
    store::{Check, Recipe, Settings, Table, bytes_of, file_bytes},
};

/// A larger complete table takes too long to build unasked.
const MOST_COMPLETE_POSITIONS: u64 = 150_000_000;
const MOST_COMPLETE_BYTES: u64 = 600_000_000;

pub struct GeneralPlan {
    reduction: Arc<Reduction>,
    group: Arc<Group>,
    options: SearchOptions,
    method: Method,
    is_core: bool,
}

enum Method {
    Complete(CompleteRecipe),
    Searches(Box<SearchPlans>),
}

impl GeneralPlan {
    pub fn new(
        moves: &MoveSet,
        options: &SearchOptions,
        hints: &Hints,
        settings: &Settings,
    ) -> Result<Self, PlanError> {
        let (reduction, group) = reduced(moves);
        let complete = CompleteRecipe::new(&reduction.moves, &group, MOST_COMPLETE_POSITIONS)
            .filter(|recipe| {
                hints.given.is_none()
                    && !options.metric.is_axial()
                    && recipe.is_quick()
                    && file_bytes(&[recipe]) <= options.table_limit().min(MOST_COMPLETE_BYTES)
            });
        let method = match complete {
            Some(recipe) => Method::Complete(recipe),
            None => {
                let (whole, moves) = (moves, &reduction.moves);
                let request = Request { whole, moves, group: &group, options, hints, settings };
                Method::Searches(request.plan(core_plan)?.into())
            }
        };
        let plan = Self { reduction, group, options: options.clone(), method, is_core: false };
        if plan.bytes() > options.table_limit() {
            let size = Size(options.table_limit());
            return Err(Unsuitable(format!(
                "no tables for this search fit in {size}: raise --table-size"
            ))
            .into());
        }
        Ok(plan)
    }

    /// Builds its complete table, if it has one. It changes to searches if some positions turn out to lie
    /// too deep for that table's entries.
    pub fn built(mut self, settings: &Settings) -> Result<Self, PlanError> {
        if let Method::Complete(recipe) = &self.method {
            let table = settings.load(&self.recipes(), Check::Header)?.swap_remove(0);
            if Complete::new(recipe.clone(), table).is_none() {
                let (moves, hints) = (&self.reduction.moves, &Hints::default());
                let (group, options) = (&*self.group, &self.options);
                let request = Request { whole: moves, moves, group, options, hints, settings };
                self.method = Method::Searches(request.plan(core_plan)?.into());
            }
        }
        Ok(self)
    }

    /// The recipe of a table of every position, if one can be made in so many bytes.
    pub fn complete(moves: &MoveSet, most_bytes: u64) -> Option<CompleteRecipe> {
        let (reduction, group) = reduced(moves);
        CompleteRecipe::new(&reduction.moves, &group, most_bytes)
    }

    pub fn bytes(&self) -> u64 {
        bytes_of(&self.recipes())
    }

    /// Its phases. `None` for a complete table.
    pub fn phases(&self) -> Option<&[Record]> {
        let Method::Searches(plans) = &self.method else { return None };
        Some(&plans.records)
    }

    /// Whether a table or phases lead all the way to the solved puzzle.
    fn searches_all_the_way(&self) -> bool {
        self.written().is_some() || self.phases().is_none_or(reaches_solved)
    }

    /// Describes what solves the rest, if the phases stop short of the solved puzzle.
    pub fn finish(&self) -> Option<String> {
        let Method::Searches(plans) = &self.method else { return None };
        plans.finish.as_ref().filter(|_| !self.searches_all_the_way()).map(FinishPlan::description)
    }

    /// The written plan that it follows instead of phases through subgroups, if it has one.
    pub fn written(&self) -> Option<&WrittenPlan> {
        let Method::Searches(plans) = &self.method else { return None };
        let AnyChain::Written(chain) = &plans.chain else { return None };
        Some(&chain.written)
    }

    fn searches<F: PhaseForm>(
        &self,
        plans: &SearchPlans,
        chain: Option<(&Arc<F>, &ChainPlan<F>)>,
        mut tables: Vec<Table>,
    ) -> Result<Box<dyn Engine<Arrangement>>, Unsuitable> {
        let finish = plans
            .finish
            .as_ref()
            .map(|plan| plan.open(tables.drain(..plan.recipes().len()).collect()));
        // A finish that was planned but did not open has a damaged table.
        let finish = finish.transpose()?;
        let shortest = plans.ladder.as_ref().map(|(ladder, horizon)| {
            let own = tables.drain(..ladder.horizons(*horizon).count()).collect();
            Shortest::new(ladder.open(*horizon, own))
        });
        let phases = match (chain, &plans.chain) {
            (Some((form, plan)), _) => Phases::Subgroups(form.clone(), plan.open(tables).into()),
            (_, AnyChain::Written(plan)) => {
                Phases::Written(projected::Chain::open(plan.clone(), tables)?)
            }
            _ => Phases::None,
        };
        Ok(Box::new(Searches {
            reduction: self.reduction.clone(),
            group: self.group.clone(),
            is_damaged: matches!(finish, Some(None)),
            finish: finish.flatten(),
            shortest,
            is_direct: is_direct(&plans.records),
            is_optimal: self.options.is_optimal,
            is_core: self.is_core,
            phases,
            metric: self.options.metric,
            effort: self.options.effort,
            memory: Semaphore::default(),
        }))
    }
}

fn reduced(moves: &MoveSet) -> (Arc<Reduction>, Arc<Group>) {
    let reduction = Reduction::new(moves, &moves.model.colours);
    let model = &reduction.moves.model;
    let group = Group::exact(&model.layout, &model.colours, &reduction.moves.generators());
    (reduction.into(), group.into())
}

/// Plans the core of a larger puzzle as a puzzle of its own.
fn core_plan(
    moves: &MoveSet,
    options: &SearchOptions,
    hints: &Hints,
    settings: &Settings,
) -> Result<CorePlan, PlanError> {
    let plan = GeneralPlan::new(moves, options, hints, settings)?.built(settings)?;
    Ok(CorePlan { finish: plan.finish(), plan: Box::new(GeneralPlan { is_core: true, ..plan }) })
}

impl Plan<Arrangement> for GeneralPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        match &self.method {
            Method::Complete(recipe) => vec![Box::new(recipe.clone())],
            Method::Searches(plans) => plans.recipes(),
        }
    }

    /// A complete table holds indices, so it is checked whole.
    fn open(&self, mut tables: Vec<Table>) -> Result<Box<dyn Engine<Arrangement>>, Unsuitable> {
        Ok(match &self.method {
            Method::Complete(recipe) => {
                let table = tables.pop().filter(Table::is_intact);
                Box::new(Lookup {
                    reduction: self.reduction.clone(),
                    table: table.and_then(|table| Complete::new(recipe.clone(), table)),
                    metric: self.options.metric,
                    is_optimal: self.options.is_optimal,
                })
            }
            Method::Searches(plans) => match &plans.chain {
                AnyChain::None | AnyChain::Written(_) => {
                    self.searches::<Packed>(plans, None, tables)
                }
                AnyChain::Packed(form, chain) => self.searches(plans, Some((form, chain)), tables),
                AnyChain::Wide(form, chain) => self.searches(plans, Some((form, chain)), tables),
            }?,
        })
    }
}
