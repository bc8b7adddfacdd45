//! How a puzzle is to be solved, and with which tables.

use super::{Effort, Engine};
use crate::{
    base::Size,
    model::{Faces, Metric, State},
    store::{Recipe, Table, bytes_of},
};

/// The most bytes of tables, unless the caller gives another.
const DEFAULT_TABLE_SIZE: u64 = 1_000_000_000;
const DEFAULT_OPTIMAL_TABLE_SIZE: u64 = 2_000_000_000;

/// The caller's choices that decide the plan.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SearchOptions {
    pub effort: Effort,
    pub metric: Metric,
    /// The only faces that may turn, as the user wrote them.
    pub faces: Option<String>,
    /// The general engine's plan, or only the subgroups at which its phases end, as the user wrote that.
    pub plan: Option<String>,
    pub table_size: Option<u64>,
    /// Whether only optimal solutions will do, whatever the effort.
    pub is_optimal: bool,
}

impl SearchOptions {
    /// The most bytes that the tables may take.
    pub fn table_limit(&self) -> u64 {
        let usual = if self.is_optimal { DEFAULT_OPTIMAL_TABLE_SIZE } else { DEFAULT_TABLE_SIZE };
        self.table_size.unwrap_or(usual)
    }

    /// Refuses the metrics in which a move's cost depends on the one before it.
    pub fn refuse_axial(&self, for_what: &str) -> Result<(), Unsuitable> {
        if self.metric.is_axial() {
            let metric = self.metric;
            return Err(Unsuitable(format!(
                "{for_what} counts turns or steps, and not `{metric}`"
            )));
        }
        Ok(())
    }
}

/// Why options do not suit a puzzle, as a message for the user.
#[derive(Debug)]
pub struct Unsuitable(pub String);

/// A puzzle that has a search.
pub(crate) trait Solvable {
    /// Refuses the options that only some puzzles have.
    fn check(options: &SearchOptions) -> Result<(), Unsuitable> {
        if options.is_optimal {
            return Err(Unsuitable("this puzzle's own searches are not optimal".into()));
        }
        options.refuse_axial("this puzzle")
    }

    /// Whether its own searches can keep to these faces. If not, the general engine does.
    fn searches_with(faces: Faces) -> bool;

    /// The plans for these options at any table size, from the largest tables to the smallest.
    fn plans(options: &SearchOptions) -> Result<Vec<Box<dyn Plan>>, Unsuitable>;
}

/// A search that has yet to get its tables.
pub trait Plan<S = State>: Send + Sync {
    fn recipes(&self) -> Vec<Box<dyn Recipe>>;

    /// The search over those tables, given in the same order.
    fn open(&self, tables: Vec<Table>) -> Result<Box<dyn Engine<S>>, Unsuitable>;
}

/// The plan with the largest tables that fit the options' table size.
pub(crate) fn best_plan<P: Solvable>(options: &SearchOptions) -> Result<Box<dyn Plan>, Unsuitable> {
    P::check(options)?;
    let limit = options.table_limit();
    let mut least = u64::MAX;
    for plan in P::plans(options)? {
        let bytes = bytes_of(&plan.recipes());
        if bytes <= limit {
            return Ok(plan);
        }
        least = least.min(bytes);
    }
    Err(Unsuitable(format!(
        "no tables for this search fit in {}: the least is --table-size {}M",
        Size(limit),
        least.div_ceil(1_000_000),
    )))
}
