//! What solves any position at once, and whatever the phases leave: insertions if the puzzle has short
//! cycles, and otherwise stored sequences.

use super::{GeneralPlan, Hints, PlanError};
use crate::{
    model::{Metric, MoveSet},
    prune::stored::{Stored, StoredRecipe},
    search::{
        Effort, Plan, SearchOptions, Unsuitable,
        insertion::{Core, InsertionPlan, Insertions},
    },
    store::{Recipe, Settings, Table, file_bytes},
};

/// The most bytes for the tables of a core. Larger ones would take longer to build than they are worth.
const MOST_CORE_BYTES: u64 = 64_000_000;
/// With less room, a known core would not get its tuned plan.
const LEAST_KNOWN_CORE_BYTES: u64 = 32_000_000;

pub enum FinishPlan {
    Stored(StoredRecipe),
    /// With the plan that solves their core, if they have one.
    Insertions(InsertionPlan, Option<Box<(Core, GeneralPlan)>>),
}

pub enum Finish {
    Stored(Stored),
    Insertions(Insertions),
}

impl FinishPlan {
    /// Insertions, if the puzzle has short cycles and their tables fit in so many bytes. Their core gets
    /// phases if the options' effort allows that.
    pub fn insertions(
        moves: &MoveSet,
        (options, hints): (&SearchOptions, &Hints),
        bytes: u64,
        settings: &Settings,
    ) -> Result<Option<Self>, PlanError> {
        let Some(plan) = InsertionPlan::new(moves, bytes / 2, settings)? else { return Ok(None) };
        let with_core = |plan: InsertionPlan, core: Option<Core>, hints: &Hints| {
            let Some(core) = core else { return Ok(Some(Self::Insertions(plan, None))) };
            let own = file_bytes(&Vec::from_iter(plan.recipes().iter().map(Box::as_ref)));
            let options = SearchOptions {
                effort: options.effort.min(Effort::Normal),
                metric: if options.metric.counts_steps() { Metric::Step } else { Metric::Turn },
                table_size: Some(MOST_CORE_BYTES.min(bytes - own)),
                ..SearchOptions::default()
            };
            match GeneralPlan::new(&core.moves, &options, hints, settings) {
                Ok(inner) => {
                    Ok(Some(Self::Insertions(plan, Some((core, inner.built(settings)?).into()))))
                }
                Err(PlanError::Unsuitable(_)) => Ok(None),
                Err(error) => Err(error),
            }
        };
        let known =
            hints.core.as_ref().filter(|_| bytes >= LEAST_KNOWN_CORE_BYTES).and_then(|known| {
                let core = Core::of_puzzle(moves, &known.moves, &known.faces)?;
                Some((plan.around(&core)?, Some(core), &known.hints))
            });
        let none = &Hints::default();
        let twisting = plan.with_larger_core().map(|larger| {
            let core = larger.core();
            (larger, core, none)
        });
        for (larger, core, hints) in
            known.into_iter().chain(twisting).filter(|_| options.effort > Effort::Instant)
        {
            if let Some(Self::Insertions(larger, Some(core))) = with_core(larger, core, hints)?
                && core.1.searches_all_the_way()
            {
                return Ok(Some(Self::Insertions(larger, Some(core))));
            }
        }
        let core = plan.core();
        with_core(plan, core, none)
    }

    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        match self {
            Self::Stored(recipe) => vec![Box::new(recipe.clone())],
            Self::Insertions(plan, core) => plan
                .recipes()
                .into_iter()
                .chain(core.iter().flat_map(|core| core.1.recipes()))
                .collect(),
        }
    }

    /// Takes the tables of its recipes. They hold indices, so they are checked whole: `None` means damage.
    pub fn open(&self, mut tables: Vec<Table>) -> Result<Option<Finish>, Unsuitable> {
        Ok(match self {
            Self::Stored(recipe) => {
                let table = tables.pop().filter(Table::is_intact);
                table.map(|table| Finish::Stored(Stored { recipe: recipe.clone(), table }))
            }
            Self::Insertions(plan, core) => {
                let others = tables.split_off(plan.recipes().len());
                let core =
                    core.as_ref().map(|it| it.1.open(others).map(|engine| (it.0.clone(), engine)));
                plan.open(tables, core.transpose()?).map(Finish::Insertions)
            }
        })
    }

    /// For a plan's description.
    pub fn description(&self) -> String {
        let Self::Insertions(plan, core) = self else { return "stored sequences".into() };
        let Some(core) = core else { return "3-cycles inserted in every orbit".into() };
        let first = core.1.finish().unwrap_or("a search".into());
        format!("3-cycles inserted in {} orbits, and for the rest {first}", plan.orbits())
    }
}
