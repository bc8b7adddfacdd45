//! How a puzzle is to be solved by the general engine, and with which tables.

use std::sync::Arc;

use super::{Hints, PlanError, lookup::Lookup, passes::Searches, phases::Phases};
use crate::{
    base::Size,
    model::{Arrangement, Group, MoveSet, Packed, Reduction, Wide},
    prune::{
        complete::{Complete, CompleteRecipe},
        family_name,
        stored::{Stored, StoredRecipe},
    },
    search::{
        Effort, Engine, Plan, SearchOptions, Unsuitable,
        driver::Semaphore,
        exhaustive::{Ladder, Shortest},
        phased::{ChainPlan, PhaseForm},
        planner::{Brief, Record},
        projected::{self, WrittenPlan},
    },
    store::{Check, Recipe, Settings, Table, file_bytes},
};

/// A puzzle with more positions takes too long to tabulate unasked.
const SMALL: u64 = 150_000_000;
/// The parts of the table size that stored sequences and the exhaustive search may have.
const STORED_PART: u64 = 6;
const EXHAUSTIVE_PART: u64 = 12;
/// The most bytes for that search where it comes before phases, and where it stands in for the only one.
const MOST_NEAR_BYTES: u64 = 12_000_000;
const MOST_DIRECT_BYTES: u64 = 128_000_000;
/// There it gets this many times the phase's bytes, as its keys use less symmetry.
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
    stored: Option<StoredRecipe>,
    ladder: Option<Arc<Ladder>>,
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
        file_bytes(&Vec::from_iter(self.recipes().iter().map(Box::as_ref)))
    }

    /// Its phases. `None` for a complete table.
    pub fn phases(&self) -> Option<&[Record]> {
        let Method::Searches(parts) = &self.method else { return None };
        Some(&parts.records)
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
        let stored = parts.stored.clone().map(|recipe| Stored { recipe, table: tables.remove(0) });
        let shortest = parts.ladder.as_ref().map(|ladder| {
            let own = tables.drain(..ladder.horizons(ladder.top()).count()).collect();
            Shortest::new(ladder.open(ladder.top(), own))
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
            is_damaged: stored.as_ref().is_some_and(|it| !it.table.is_intact()),
            stored,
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

impl Parts {
    /// A written plan names the pieces of the whole puzzle. All else works on the reduced one.
    fn new(
        [whole, moves]: [&MoveSet; 2],
        group: &Group,
        options: &SearchOptions,
        hints: &Hints,
        settings: &Settings,
    ) -> Result<Self, PlanError> {
        let limit = options.table_limit();
        let stored = |records: &[Record]| {
            let ends = records.iter().filter(|record| !record.is_last);
            let subgroups =
                [moves.clone()].into_iter().chain(ends.map(|it| moves.within(&it.strides)));
            Some(StoredRecipe::new(moves, group, &Vec::from_iter(subgroups), limit / STORED_PART))
        };
        if options.effort == Effort::Instant && !options.is_optimal {
            return Ok(Self {
                stored: stored(&[]),
                ladder: None,
                records: Vec::new(),
                chain: AnyChain::None,
            });
        }

        // An optimal search has phases only to give some answer if it is stopped.
        let mut ladder_bytes = match options.is_optimal {
            true => limit - limit / 4,
            false => MOST_NEAR_BYTES.min(limit / EXHAUSTIVE_PART),
        };
        let others = ladder_bytes + (limit / STORED_PART).min(MOST_NEAR_BYTES) + limit / 50;
        let chain_bytes = limit.saturating_sub(others);
        let (family, looks) =
            (family_name(&moves.model), 10_f64.powf(group.least_digits_of_looks()));
        let ladder = |bytes| Ladder::new(moves, &moves.model.colours, &family, looks, bytes);
        let mut parts = Self {
            stored: stored(&[]),
            ladder: Some(ladder(ladder_bytes).into()),
            records: Vec::new(),
            chain: AnyChain::None,
        };
        let left = limit
            .saturating_sub(file_bytes(&Vec::from_iter(parts.recipes().iter().map(Box::as_ref))));
        if let Some(written) = hints.written(whole, (options.metric, left), settings)? {
            parts.stored.take_if(|_| hints.tuned.contains(&written.written));
            parts.chain = AnyChain::Written(written);
            return Ok(parts);
        }
        let brief = Brief::new(moves, group, hints.subgroups().unwrap_or_default(), chain_bytes);
        let mut records = match hints.subgroups() {
            Some(given) => brief.through(given)?,
            None => brief.planned(settings)?,
        };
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
        Ok(Self { stored: stored(&records), ladder: Some(ladder.into()), records, chain })
    }

    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes =
            Vec::from_iter(self.stored.clone().map(|it| Box::new(it) as Box<dyn Recipe>));
        if let Some(ladder) = &self.ladder {
            recipes.extend(ladder.horizons(ladder.top()).map(|horizon| ladder.recipe(horizon)));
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

    /// A complete table and stored sequences hold indices, so those are checked whole.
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
