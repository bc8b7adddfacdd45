//! How a defined puzzle is to be solved, and with which tables.

use std::sync::Arc;

use super::{
    leg::Leg,
    planner::{Planner, rounded},
    stage::{Stage, Stages, is_within},
};
use crate::{
    base::{Cancelled, Size},
    model::{Moves, Strides, Subgroup},
    prune::defined::{CompleteRecipe, StoredRecipe, table_name},
    search::{Effort, Unsuitable},
    store::{Check, Meter, Recipe, Settings, StoreError, file_bytes},
};

/// A puzzle with more positions takes too long to tabulate unasked.
const SMALL: u64 = 150_000_000;
/// The most bytes for one phase's table, and the share of the room that it may have.
const MOST_TABLE: u64 = 400_000_000;
const TABLE_SHARE: u64 = 3;
/// The most bytes for the table of the optimal search that comes before the phases.
const NEAR_TABLE: u64 = 8_000_000;
/// A user's own phase may take this many digits of work for a result: about a minute.
const HARDEST_GIVEN: f64 = 9.5;
const MOST_PHASES: usize = 40;
/// Raise it when a change gives other plans.
const VERSION: u64 = 1;

pub enum Plan {
    Complete(CompleteRecipe),
    Phased {
        /// Straight to the solved puzzle, unless the effort is `instant` or the one phase is that.
        near: Option<Box<Leg>>,
        phases: Vec<Leg>,
        stored: StoredRecipe,
    },
}

/// What a plan is derived from.
pub struct Outline<'a> {
    pub moves: &'a Arc<Moves>,
    pub group: &'a Subgroup,
    pub effort: Effort,
    pub room: u64,
    /// The user's own subgroups, from the largest down.
    pub given: Option<&'a [Strides]>,
}

/// One phase, for a user to read.
pub struct PhaseOutline {
    pub to: Strides,
    pub cosets: f64,
    pub bytes: u64,
}

impl Outline<'_> {
    /// The complete table, if the puzzle is small and it fits.
    pub fn complete(&self) -> Option<Plan> {
        let recipe =
            CompleteRecipe::new(self.moves, self.group, SMALL).filter(|_| self.given.is_none())?;
        (recipe.is_quick() && file_bytes(&[&recipe]) <= self.room.min(4 * SMALL))
            .then_some(Plan::Complete(recipe))
    }

    fn most_table(&self) -> u64 {
        MOST_TABLE.min(self.room / TABLE_SHARE)
    }

    /// The subgroups at which the phases end. Those that are derived are kept with the tables.
    pub fn subgroups(&self, settings: &Settings) -> Result<Vec<Strides>, StoreError> {
        if self.effort == Effort::Instant {
            return Ok(Vec::new());
        }
        if let Some(given) = self.given {
            return Ok(given.to_vec());
        }
        let recipe = PlanRecipe { moves: self.moves.clone(), most_table: self.most_table() };
        let table = settings.load(&[Box::new(recipe)], Check::Entries)?.swap_remove(0);
        let numbers: &[u16] = bytemuck::cast_slice(table.bytes());
        let all = numbers[1..].chunks(self.moves.model.moves.len());
        Ok(all.take(numbers[0].into()).map(<[u16]>::to_vec).collect())
    }

    /// Phases through these subgroups, and on to the solved puzzle if one more can get there.
    pub fn phased(&self, subgroups: &[Strides]) -> Result<Plan, Unsuitable> {
        let (moves, stages) = (self.moves, Stages::new(self.moves));
        let solved = stages.of(&vec![0; moves.model.moves.len()]);
        let (mut chain, mut phases) = (vec![stages.of(&moves.strides())], Vec::new());
        for (number, strides) in (1..).zip(subgroups) {
            let (from, to) = (&chain[chain.len() - 1], stages.of(strides));
            let leg = self.leg(from, &to);
            phases.push(
                leg.map_err(|why| Unsuitable(format!("subgroup {number} of the plan {why}")))?,
            );
            chain.push(to);
        }
        if self.given.is_some() && self.effort > Effort::Instant {
            phases.extend(self.leg(&chain[chain.len() - 1], &solved).ok());
        }
        let subgroups = Vec::from_iter(chain.iter().map(|stage| moves.within(&stage.strides)));
        let stored = StoredRecipe::new(moves, self.group, &subgroups, self.room / TABLE_SHARE);

        let is_direct = phases.first().is_some_and(|first| first.is_last);
        let near = (self.effort > Effort::Instant && !is_direct).then(|| {
            let mut leg = Leg::new(moves, &chain[0], &solved);
            leg.fit(NEAR_TABLE.min(self.room / 16));
            Box::new(leg)
        });
        let mut plan = Plan::Phased { near, phases, stored };
        while plan.bytes() > self.room {
            if !plan.shrink() {
                let size = Size(self.room);
                let message =
                    format!("no tables for this search fit in {size}: raise --table-size");
                return Err(Unsuitable(message));
            }
        }
        Ok(plan)
    }

    /// One phase, or why there can be none.
    fn leg(&self, from: &Stage, to: &Stage) -> Result<Leg, String> {
        if !from.is_above(to) {
            let cause = match is_within(&to.strides, &from.strides) {
                true => "reaches all that the moves before it do",
                false => "has a move that those before it cannot make",
            };
            return Err(cause.into());
        }
        let mut leg = Leg::new(self.moves, from, to);
        leg.fit(self.most_table());
        if self.given.is_some() && leg.forecast().hardness > HARDEST_GIVEN {
            return Err(format!(
                "is too far for one phase, with about 1e{:.0} cosets: put another before it, or raise --table-size",
                leg.digits
            ));
        }
        Ok(leg)
    }
}

impl Plan {
    pub fn bytes(&self) -> u64 {
        file_bytes(&Vec::from_iter(self.recipes().iter().map(Box::as_ref)))
    }

    /// Takes a tenth off the table of the easiest phase that has a large one, if any has.
    fn shrink(&mut self) -> bool {
        let Self::Phased { phases, .. } = self else { return false };
        let largest = phases.iter().map(|leg| leg.recipe.kibibytes).max().unwrap_or(0);
        let large = phases.iter_mut().filter(|leg| leg.recipe.kibibytes > (largest / 4).max(1));
        let Some(leg) = large.min_by_key(|leg| rounded(leg.forecast().hardness)) else {
            return false;
        };
        leg.recipe.kibibytes -= leg.recipe.kibibytes.div_ceil(10);
        true
    }

    pub fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        match self {
            Self::Complete(recipe) => vec![Box::new(recipe.clone())],
            Self::Phased { near, phases, stored } => {
                let filters = near
                    .as_deref()
                    .into_iter()
                    .chain(phases)
                    .map(|phase| Box::new(phase.recipe.clone()) as _);
                [Box::new(stored.clone()) as Box<dyn Recipe>].into_iter().chain(filters).collect()
            }
        }
    }

    /// Its phases, and whether stored sequences come after them. `None` for a complete table.
    pub fn outline(&self) -> Option<(Vec<PhaseOutline>, bool)> {
        let Self::Phased { phases, .. } = self else { return None };
        let outline = |phase: &Leg| PhaseOutline {
            to: if phase.is_last { Vec::new() } else { phase.target.strides() },
            cosets: 10_f64.powf(phase.digits),
            bytes: phase.recipe.bytes(),
        };
        Some((
            phases.iter().map(outline).collect(),
            phases.last().is_none_or(|phase| !phase.is_last),
        ))
    }
}

/// The planner's choice as a table: the number of subgroups, and then the strides of each.
struct PlanRecipe {
    moves: Arc<Moves>,
    most_table: u64,
}

impl Recipe for PlanRecipe {
    fn name(&self) -> String {
        table_name(&self.moves, &self.identity(), "plan")
    }

    fn identity(&self) -> Vec<u64> {
        [self.moves.fingerprint(), vec![self.most_table, VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        2 * (1 + MOST_PHASES * self.moves.model.moves.len()) as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        let mut chain = Planner::new(&Stages::new(&self.moves), self.most_table).chain(meter)?;
        chain.truncate(MOST_PHASES);
        let numbers = [vec![chain.len() as u16], chain.concat()].concat();
        entries[..2 * numbers.len()].copy_from_slice(bytemuck::cast_slice(&numbers));
        Ok(Vec::new())
    }
}
