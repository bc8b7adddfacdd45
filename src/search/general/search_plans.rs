//! Chooses the searches of a puzzle that is too large for a complete table, and shares the table size out
//! among them.
//!
//! It gets an exhaustive search for positions near solved, phases if it has a plan or the planner finds one,
//! and a [finish](super::finish) for whatever those leave.

use std::sync::Arc;

use super::{
    Hints, PlanError,
    finish::{CorePlanner, FinishPlan},
};
use crate::{
    model::{Group, MoveSet, Packed, Wide},
    prune::{family_name, stored::StoredRecipe},
    search::{
        Effort, SearchOptions,
        exhaustive::Ladder,
        phased::ChainPlan,
        planner::{Brief, MOST_DIGITS, Record},
        projected,
    },
    store::{Recipe, Settings, bytes_of, file_bytes},
};

/// The table size is divided by these: stored sequences may have a sixth of it, and the exhaustive search a
/// twelfth. An optimal search leaves a quarter to the others, and a fiftieth is always kept spare.
const STORED_DIVISOR: u64 = 6;
const EXHAUSTIVE_DIVISOR: u64 = 12;
const NOT_OPTIMAL_DIVISOR: u64 = 4;
const SPARE_DIVISOR: u64 = 50;
/// The most bytes for the exhaustive search where it comes before phases.
const MOST_NEAR_BYTES: u64 = 12_000_000;
/// Where it comes before insertions, its tables hold at most this many sequences, divided by the number of
/// stickers.
const MOST_NEAR_WORK: f64 = 2e8;
/// Where it replaces a plan's only phase, it gets this many times that phase's bytes, as its keys use less
/// symmetry.
const DIRECT_FACTOR: u64 = 3;
const MOST_DIRECT_BYTES: u64 = 128_000_000;
/// If a puzzle's number of positions has more digits, insertions are quicker than the planner's phases through
/// subgroups, and give shorter answers. A megaminx has 69.
const MOST_DIGITS_FOR_SUBGROUPS: f64 = 70.0;

#[derive(Default)]
pub struct SearchPlans {
    /// A tuned plan has none. It always reaches the solved puzzle, and a finish takes seconds to plan.
    pub finish: Option<FinishPlan>,
    /// The exhaustive search's tables, and the horizon up to which they are built.
    pub ladder: Option<(Arc<Ladder>, u8)>,
    /// One for each phase through subgroups.
    pub records: Vec<Record>,
    pub chain: AnyChain,
}

#[derive(Default)]
pub enum AnyChain {
    #[default]
    None,
    Packed(Arc<Packed>, ChainPlan<Packed>),
    Wide(Arc<Wide>, ChainPlan<Wide>),
    Written(Arc<projected::ChainPlan>),
}

impl SearchPlans {
    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes = self.finish.as_ref().map_or(Vec::new(), FinishPlan::recipes);
        if let Some((ladder, horizon)) = &self.ladder {
            recipes.extend(ladder.horizons(*horizon).map(|horizon| ladder.recipe(horizon)));
        }
        match &self.chain {
            AnyChain::None => {}
            AnyChain::Packed(_, chain) => recipes.extend(chain.recipes()),
            AnyChain::Wide(_, chain) => recipes.extend(chain.recipes()),
            AnyChain::Written(chain) => recipes.extend(chain.recipes()),
        }
        recipes
    }
}

/// Whether one phase leads all the way. The exhaustive search then takes its place.
pub fn is_direct(records: &[Record]) -> bool {
    matches!(records, [only] if only.is_last)
}

pub fn reaches_solved(records: &[Record]) -> bool {
    records.last().is_some_and(|record| record.is_last)
}

/// What the searches are planned for.
pub struct Request<'a> {
    /// The moves of the whole puzzle, whose pieces a written plan names.
    pub whole: &'a MoveSet,
    /// The moves of the reduced puzzle, on which all else works.
    pub moves: &'a MoveSet,
    pub group: &'a Group,
    pub options: &'a SearchOptions,
    pub hints: &'a Hints,
    pub settings: &'a Settings,
}

impl Request<'_> {
    pub fn plan(&self, core_planner: CorePlanner) -> Result<SearchPlans, PlanError> {
        let &Self { whole, moves, group, options, hints, settings } = self;
        let mut plans = SearchPlans::default();
        if options.effort == Effort::Instant && !options.is_optimal {
            return self.with_finish(plans, core_planner);
        }

        // An optimal search has phases only to give some answer if it is stopped.
        let limit = options.table_limit();
        let mut ladder_bytes = match options.is_optimal {
            true => limit - limit / NOT_OPTIMAL_DIVISOR,
            false => MOST_NEAR_BYTES.min(limit / EXHAUSTIVE_DIVISOR),
        };
        plans.ladder = Some(self.ladder(ladder_bytes));
        let is_too_large = group.least_digits_of_looks() > MOST_DIGITS;
        if is_too_large && hints.given.is_none() && hints.tuned.is_empty() {
            return self.with_finish(plans, core_planner);
        }

        let taken = bytes_of(&plans.recipes()) + bytes_of(&self.stored(&[]).recipes());
        let left = limit.saturating_sub(taken);
        if let Some(written) = hints.written(whole, (options.metric, left), settings)? {
            let is_tuned = hints.tuned.contains(&written.written);
            plans.chain = AnyChain::Written(written);
            return if is_tuned { Ok(plans) } else { self.with_finish(plans, core_planner) };
        }

        let finish_bytes = (limit / STORED_DIVISOR).min(MOST_NEAR_BYTES);
        let chain_bytes = limit.saturating_sub(ladder_bytes + finish_bytes + limit / SPARE_DIVISOR);
        let brief = Brief::new(moves, group, hints.subgroups().unwrap_or_default(), chain_bytes);
        let mut records = match hints.subgroups() {
            Some(given) => brief.through(given)?,
            None => brief.planned(settings)?,
        };
        // Insertions alone also give shorter answers than phases that stop short, followed by insertions.
        let is_large = group.least_digits_of_looks() > MOST_DIGITS_FOR_SUBGROUPS;
        if hints.given.is_none() && (is_large || !reaches_solved(&records)) {
            let alone = self.with_finish(plans, core_planner)?;
            if matches!(alone.finish, Some(FinishPlan::Insertions(..))) {
                return Ok(alone);
            }
        }

        let mut chain = AnyChain::None;
        if is_direct(&records) {
            let wanted = (DIRECT_FACTOR * records[0].bytes).min(MOST_DIRECT_BYTES);
            ladder_bytes = wanted.clamp(ladder_bytes, ladder_bytes + chain_bytes);
        } else if !records.is_empty() {
            chain = self.chain(&brief, &records);
        }
        let (ladder, top) = self.ladder(ladder_bytes);
        if is_direct(&records) {
            let recipes = ladder.horizons(top).map(|horizon| ladder.recipe(horizon));
            records[0].bytes = recipes.map(|recipe| file_bytes(&[&*recipe])).sum();
        }
        let plans = SearchPlans { finish: None, ladder: Some((ladder, top)), records, chain };
        self.with_finish(plans, core_planner)
    }

    /// The exhaustive search's tables within so many bytes, and their greatest horizon.
    fn ladder(&self, bytes: u64) -> (Arc<Ladder>, u8) {
        let (model, looks) = (&self.moves.model, 10_f64.powf(self.group.least_digits_of_looks()));
        let ladder = Ladder::new(self.moves, &model.colours, &family_name(model), looks, bytes);
        let top = ladder.top();
        (ladder.into(), top)
    }

    /// The phases of some records, in the packed form if the puzzle fits that.
    fn chain(&self, brief: &Brief, records: &[Record]) -> AnyChain {
        let (first, phases) = brief.phases(records);
        let puzzle = (&brief.moves, &brief.symmetries[..]);
        if let Some(form) = Packed::new(&self.moves.model).map(Arc::new) {
            return AnyChain::Packed(form.clone(), ChainPlan::new(&form, puzzle, first, phases));
        }
        let form = Arc::new(Wide(self.moves.model.clone()));
        AnyChain::Wide(form.clone(), ChainPlan::new(&form, puzzle, first, phases))
    }

    /// Stored sequences, which can start from any subgroup at which one of these phases ends.
    fn stored(&self, records: &[Record]) -> FinishPlan {
        let ends = records.iter().filter(|record| !record.is_last);
        let mut subgroups = vec![self.moves.clone()];
        subgroups.extend(ends.map(|record| self.moves.within(&record.strides)));
        let bytes = self.options.table_limit() / STORED_DIVISOR;
        FinishPlan::Stored(StoredRecipe::new(self.moves, self.group, &subgroups, bytes))
    }

    /// Adds insertions, in the bytes that the other searches leave, or else stored sequences.
    fn with_finish(
        &self,
        mut plans: SearchPlans,
        core_planner: CorePlanner,
    ) -> Result<SearchPlans, PlanError> {
        let &Self { moves, options, hints, settings, .. } = self;
        // Behind phases, the finish is only for their rare failure, and so needs no effort.
        let mut effort = Effort::Instant;
        let has_phases = !plans.records.is_empty() || !matches!(plans.chain, AnyChain::None);
        if !has_phases
            && !options.is_optimal
            && let Some((ladder, horizon)) = &mut plans.ladder
        {
            effort = options.effort;
            let depth = ladder.depth_within(MOST_NEAR_WORK / moves.model.colours.len() as f64);
            *horizon = depth.max(1).min(*horizon);
        }
        let left = options.table_limit().saturating_sub(bytes_of(&plans.recipes()));
        let options = SearchOptions { effort, ..options.clone() };
        let insertions =
            FinishPlan::insertions((moves, hints), (&options, left), settings, core_planner)?;
        plans.finish = Some(insertions.unwrap_or_else(|| self.stored(&plans.records)));
        Ok(plans)
    }
}
