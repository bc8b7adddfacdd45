//! How a puzzle is to be solved by the general engine, and with which tables.

use std::sync::Arc;

use super::{
    Hints, PlanError,
    finish::{CorePlan, FinishPlan},
    lookup::Lookup,
    passes::Searches,
    phases::Phases,
};
use crate::{
    base::Size,
    model::{Arrangement, Group, MoveSet, Packed, Reduction, Wide},
    prune::{
        complete::{Complete, CompleteRecipe},
        family_name,
        stored::StoredRecipe,
    },
    search::{
        Effort, Engine, Plan, SearchOptions, Unsuitable,
        driver::Semaphore,
        exhaustive::{Ladder, Shortest},
        phased::{ChainPlan, PhaseForm},
        planner::{Brief, MOST_DIGITS, Record},
        projected::{self, WrittenPlan},
    },
    store::{Check, Recipe, Settings, Table, file_bytes},
};

/// A puzzle with more positions takes too long to tabulate unasked.
const SMALL: u64 = 150_000_000;
/// The parts of the table size that the finish and the exhaustive search may have.
const STORED_PART: u64 = 6;
const EXHAUSTIVE_PART: u64 = 12;
/// The most bytes for that search where it comes before phases, and where it stands in for the only one.
const MOST_NEAR_BYTES: u64 = 12_000_000;
const MOST_DIRECT_BYTES: u64 = 128_000_000;
/// Where insertions follow it, its tables hold no more sequences than this over the puzzle's stickers.
const MOST_NEAR_WORK: f64 = 2e8;
/// Where it stands in, it gets this many times the phase's bytes, as its keys use less symmetry.
const DIRECT_FACTOR: u64 = 3;

pub struct GeneralPlan {
    reduction: Arc<Reduction>,
    group: Arc<Group>,
    options: SearchOptions,
    method: Method,
}

enum Method {
    Complete(CompleteRecipe),
    Searches(Box<Parts>),
}

struct Parts {
    /// A tuned plan never stops short, and is spared the seconds that these take to find.
    finish: Option<FinishPlan>,
    /// With the horizon up to which its tables are built.
    ladder: Option<(Arc<Ladder>, u8)>,
    records: Vec<Record>,
    chain: AnyChain,
}

enum AnyChain {
    None,
    Packed(Arc<Packed>, ChainPlan<Packed>),
    Wide(Arc<Wide>, ChainPlan<Wide>),
    Written(Arc<projected::ChainPlan>),
}

impl GeneralPlan {
    pub fn new(
        moves: &MoveSet,
        options: &SearchOptions,
        hints: &Hints,
        settings: &Settings,
    ) -> Result<Self, PlanError> {
        let (reduction, group) = reduced(moves);
        let complete = CompleteRecipe::new(&reduction.moves, &group, SMALL).filter(|recipe| {
            hints.given.is_none()
                && !options.metric.is_axial()
                && recipe.is_quick()
                && file_bytes(&[recipe]) <= options.table_limit().min(4 * SMALL)
        });
        let method = match complete {
            Some(recipe) => Method::Complete(recipe),
            None => Method::Searches(
                Parts::new([moves, &reduction.moves], &group, options, hints, settings)?.into(),
            ),
        };
        let plan = Self { reduction, group, options: options.clone(), method };
        if plan.bytes() > options.table_limit() {
            let size = Size(options.table_limit());
            return Err(Unsuitable(format!(
                "no tables for this search fit in {size}: raise --table-size"
            ))
            .into());
        }
        Ok(plan)
    }

    /// The same plan, unless its complete table turns out to lack positions that are too far to count.
    pub fn built(mut self, settings: &Settings) -> Result<Self, PlanError> {
        if let Method::Complete(recipe) = &self.method {
            let table = settings.load(&self.recipes(), Check::Header)?.swap_remove(0);
            if Complete::new(recipe.clone(), table).is_none() {
                let (moves, hints) = ([&self.reduction.moves; 2], &Hints::default());
                let parts = Parts::new(moves, &self.group, &self.options, hints, settings)?;
                self.method = Method::Searches(parts.into());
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
        let Method::Searches(parts) = &self.method else { return None };
        Some(&parts.records)
    }

    /// Whether a table or phases lead all the way to the solved puzzle.
    fn searches_all_the_way(&self) -> bool {
        self.written().is_some() || self.phases().is_none_or(reach_solved)
    }

    /// In words, what solves the rest if they do not.
    pub fn finish(&self) -> Option<String> {
        let Method::Searches(parts) = &self.method else { return None };
        parts.finish.as_ref().filter(|_| !self.searches_all_the_way()).map(FinishPlan::description)
    }

    /// The written plan that it follows instead of such phases, if it has one.
    pub fn written(&self) -> Option<&WrittenPlan> {
        let Method::Searches(parts) = &self.method else { return None };
        let AnyChain::Written(chain) = &parts.chain else { return None };
        Some(&chain.written)
    }

    fn searches<F: PhaseForm>(
        &self,
        parts: &Parts,
        chain: Option<(&Arc<F>, &ChainPlan<F>)>,
        mut tables: Vec<Table>,
    ) -> Result<Box<dyn Engine<Arrangement>>, Unsuitable> {
        let finish = parts
            .finish
            .as_ref()
            .map(|plan| plan.open(tables.drain(..plan.recipes().len()).collect()));
        let finish = finish.transpose()?;
        let shortest = parts.ladder.as_ref().map(|(ladder, horizon)| {
            let own = tables.drain(..ladder.horizons(*horizon).count()).collect();
            Shortest::new(ladder.open(*horizon, own))
        });
        let phases = match (chain, &parts.chain) {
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
            is_direct: is_direct(&parts.records),
            is_optimal: self.options.is_optimal,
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

/// Whether one phase leads all the way. The exhaustive search then takes its place.
fn is_direct(records: &[Record]) -> bool {
    matches!(records, [only] if only.is_last)
}

fn reach_solved(records: &[Record]) -> bool {
    records.last().is_some_and(|record| record.is_last)
}

fn bytes_of(recipes: &[Box<dyn Recipe>]) -> u64 {
    file_bytes(&Vec::from_iter(recipes.iter().map(Box::as_ref)))
}

fn core_plan(
    moves: &MoveSet,
    options: &SearchOptions,
    hints: &Hints,
    settings: &Settings,
) -> Result<CorePlan, PlanError> {
    let plan = GeneralPlan::new(moves, options, hints, settings)?.built(settings)?;
    Ok(CorePlan { finish: plan.finish(), plan: Box::new(plan) })
}

fn whole_ladder(ladder: Ladder) -> Option<(Arc<Ladder>, u8)> {
    let top = ladder.top();
    Some((ladder.into(), top))
}

impl Parts {
    /// A written plan names the pieces of the whole puzzle. All else works on the reduced one.
    fn new(
        [whole, moves]: [&MoveSet; 2],
        group: &Group,
        options: &SearchOptions,
        hints: &Hints,
        settings: &Settings,
    ) -> Result<Self, PlanError> {
        let (limit, digits) = (options.table_limit(), group.least_digits_of_looks());
        let stored = |records: &[Record]| {
            let ends = records.iter().filter(|record| !record.is_last);
            let subgroups =
                [moves.clone()].into_iter().chain(ends.map(|it| moves.within(&it.strides)));
            let subgroups = Vec::from_iter(subgroups);
            FinishPlan::Stored(StoredRecipe::new(moves, group, &subgroups, limit / STORED_PART))
        };
        // Insertions get the bytes that the rest leave. Behind phases, they are only for the rare failure.
        let finished = |mut parts: Self| -> Result<Self, PlanError> {
            let is_alone = parts.records.is_empty() && matches!(parts.chain, AnyChain::None);
            let mut effort = Effort::Instant;
            if is_alone
                && !options.is_optimal
                && let Some((ladder, horizon)) = &mut parts.ladder
            {
                effort = options.effort;
                *horizon = ladder
                    .depth_within(MOST_NEAR_WORK / moves.model.colours.len() as f64)
                    .max(1)
                    .min(*horizon);
            }
            let (options, left) = (
                SearchOptions { effort, ..options.clone() },
                limit.saturating_sub(bytes_of(&parts.recipes())),
            );
            let finish =
                FinishPlan::insertions((moves, hints), (&options, left), settings, core_plan)?;
            Ok(Self { finish: finish.or_else(|| Some(stored(&parts.records))), ..parts })
        };
        let mut parts =
            Self { finish: None, ladder: None, records: Vec::new(), chain: AnyChain::None };
        if options.effort == Effort::Instant && !options.is_optimal {
            return finished(parts);
        }

        // An optimal search has phases only to give some answer if it is stopped.
        let mut ladder_bytes = match options.is_optimal {
            true => limit - limit / 4,
            false => MOST_NEAR_BYTES.min(limit / EXHAUSTIVE_PART),
        };
        let others = ladder_bytes + (limit / STORED_PART).min(MOST_NEAR_BYTES) + limit / 50;
        let chain_bytes = limit.saturating_sub(others);
        let (family, looks) = (family_name(&moves.model), 10_f64.powf(digits));
        let ladder = |bytes| Ladder::new(moves, &moves.model.colours, &family, looks, bytes);
        parts.ladder = whole_ladder(ladder(ladder_bytes));
        if digits > MOST_DIGITS && hints.given.is_none() && hints.tuned.is_empty() {
            return finished(parts);
        }
        let taken = bytes_of(&parts.recipes()) + bytes_of(&stored(&[]).recipes());
        let left = limit.saturating_sub(taken);
        if let Some(written) = hints.written(whole, (options.metric, left), settings)? {
            let is_tuned = hints.tuned.contains(&written.written);
            parts.chain = AnyChain::Written(written);
            return if is_tuned { Ok(parts) } else { finished(parts) };
        }
        let brief = Brief::new(moves, group, hints.subgroups().unwrap_or_default(), chain_bytes);
        let mut records = match hints.subgroups() {
            Some(given) => brief.through(given)?,
            None => brief.planned(settings)?,
        };
        // Insertions into the whole do better than phases that stop short, and insertions after those.
        if hints.given.is_none() && !reach_solved(&records) {
            let alone = finished(parts)?;
            if matches!(alone.finish, Some(FinishPlan::Insertions(..))) {
                return Ok(alone);
            }
        }
        let mut chain = AnyChain::None;
        if is_direct(&records) {
            let wanted = (DIRECT_FACTOR * records[0].bytes).min(MOST_DIRECT_BYTES);
            ladder_bytes = wanted.clamp(ladder_bytes, ladder_bytes + chain_bytes);
        } else if !records.is_empty() {
            let (first, phases) = brief.phases(&records);
            let puzzle = (&brief.moves, &brief.symmetries[..]);
            chain = match Packed::new(&moves.model).map(Arc::new) {
                Some(form) => {
                    AnyChain::Packed(form.clone(), ChainPlan::new(&form, puzzle, first, phases))
                }
                None => {
                    let form = Arc::new(Wide(moves.model.clone()));
                    AnyChain::Wide(form.clone(), ChainPlan::new(&form, puzzle, first, phases))
                }
            };
        }
        let ladder = ladder(ladder_bytes);
        if is_direct(&records) {
            let recipes = ladder.horizons(ladder.top()).map(|horizon| ladder.recipe(horizon));
            records[0].bytes = recipes.map(|recipe| file_bytes(&[&*recipe])).sum();
        }
        finished(Self { finish: None, ladder: whole_ladder(ladder), records, chain })
    }

    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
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

impl Plan<Arrangement> for GeneralPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        match &self.method {
            Method::Complete(recipe) => vec![Box::new(recipe.clone())],
            Method::Searches(parts) => parts.recipes(),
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
            Method::Searches(parts) => match &parts.chain {
                AnyChain::None | AnyChain::Written(_) => {
                    self.searches::<Packed>(parts, None, tables)
                }
                AnyChain::Packed(form, chain) => self.searches(parts, Some((form, chain)), tables),
                AnyChain::Wide(form, chain) => self.searches(parts, Some((form, chain)), tables),
            }?,
        })
    }
}
