//! What solves any position at once, and whatever the phases leave: insertions if the puzzle has short
//! cycles, and otherwise stored sequences.

use super::{Hints, PlanError};
use crate::{
    model::{Arrangement, Metric, MoveSet},
    prune::stored::{Stored, StoredRecipe},
    search::{
        Effort, Plan, SearchOptions, Unsuitable,
        insertion::{Core, InsertionPlan, Insertions},
    },
    store::{Recipe, Settings, Table, bytes_of},
};

/// The most bytes for the tables of a core. Larger ones would take longer to build than they are worth.
const MOST_CORE_BYTES: u64 = 64_000_000;
/// With less room, a known core would not get its tuned plan.
const LEAST_KNOWN_CORE_BYTES: u64 = 32_000_000;

pub enum FinishPlan {
    Stored(StoredRecipe),
    /// With their core, if they have one.
    Insertions(InsertionPlan, Option<Box<(Core, CorePlan)>>),
}

/// How a core is solved.
pub struct CorePlan {
    pub plan: Box<dyn Plan<Arrangement>>,
    /// In words, its own finish, unless a table or phases lead all the way.
    pub finish: Option<String>,
}

/// Plans a core as any other puzzle.
pub type CorePlanner =
    fn(&MoveSet, &SearchOptions, &Hints, &Settings) -> Result<CorePlan, PlanError>;

pub enum Finish {
    Stored(Stored),
    Insertions(Box<Insertions>),
}

impl FinishPlan {
    /// Insertions, if the puzzle has short cycles and their tables fit in so many bytes. They get the
    /// largest core that phases can solve, if the options' effort allows phases.
    pub fn insertions(
        (moves, hints): (&MoveSet, &Hints),
        (options, bytes): (&SearchOptions, u64),
        settings: &Settings,
        planner: CorePlanner,
    ) -> Result<Option<Self>, PlanError> {
        let Some(least) = InsertionPlan::new(moves, bytes / 2, settings)? else { return Ok(None) };
        let planned = |around: &InsertionPlan, core: &Core, hints: &Hints| {
            let own = bytes_of(&around.recipes());
            let options = SearchOptions {
                effort: options.effort.min(Effort::Normal),
                metric: if options.metric.counts_steps() { Metric::Step } else { Metric::Turn },
                table_size: Some(MOST_CORE_BYTES.min(bytes - own)),
                ..SearchOptions::default()
            };
            match planner(&core.moves, &options, hints, settings) {
                Err(PlanError::Unsuitable(_)) => Ok(None),
                outcome => outcome.map(Some),
            }
        };
        let (no_hints, mut larger) = (&Hints::default(), Vec::new());
        if options.effort > Effort::Instant {
            if let Some(known) = hints.core.as_ref().filter(|_| bytes >= LEAST_KNOWN_CORE_BYTES)
                && let Some(core) = Core::of_puzzle(moves, &known.moves, &known.faces)
            {
                larger.extend(least.around(&core).map(|around| (around, core, &known.hints)));
            }
            if let Some(around) = least.with_larger_core() {
                larger.extend(around.core().map(|core| (around, core, no_hints)));
            }
        }
        for (around, core, hints) in larger {
            if let Some(plan) = planned(&around, &core, hints)?.filter(|it| it.finish.is_none()) {
                return Ok(Some(Self::Insertions(around, Some((core, plan).into()))));
            }
        }
        let Some(core) = least.core() else { return Ok(Some(Self::Insertions(least, None))) };
        let plan = planned(&least, &core, no_hints)?;
        Ok(plan.map(|plan| Self::Insertions(least, Some((core, plan).into()))))
    }

    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        match self {
            Self::Stored(recipe) => vec![Box::new(recipe.clone())],
            Self::Insertions(plan, core) => {
                let others = core.iter().flat_map(|core| core.1.plan.recipes());
                plan.recipes().into_iter().chain(others).collect()
            }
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
                let core = match core.as_deref() {
                    Some((core, solver)) => Some((core.clone(), solver.plan.open(others)?)),
                    None => None,
                };
                plan.open(tables, core).map(|search| Finish::Insertions(search.into()))
            }
        })
    }

    /// For a plan's description.
    pub fn description(&self) -> String {
        let Self::Insertions(plan, core) = self else { return "stored sequences".into() };
        let Some(core) = core else { return "3-cycles inserted in every orbit".into() };
        let first = core.1.finish.as_deref().unwrap_or("a search");
        format!("3-cycles inserted in {} of its orbits, and for the rest {first}", plan.orbits())
    }
}
