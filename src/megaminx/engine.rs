//! Chooses the megaminx's tables and search for a set of options.

use super::{
    Megaminx, SOLID,
    search::{Chain, Search},
};
use crate::{
    Error, Metric, Options, Puzzle, Result, Unsolved,
    engine::{Engine, Failure, Solvable, Task},
    puzzle::Turn,
    table::{Recipe, Table},
};

impl Solvable for Megaminx {
    fn recipes(options: &Options) -> Result<Vec<Box<dyn Recipe>>> {
        if options.faces.is_some() {
            return Err(Error::Options("only the cube can be solved with chosen faces".into()));
        }
        let plans = Chain::new(options.effort, options.metric).into_iter().flat_map(Chain::plans);
        Ok(plans.flat_map(|plan| plan.recipes(Self::NAME, &SOLID)).collect())
    }

    fn engine(options: &Options, tables: Vec<Table>) -> Result<Box<dyn Engine>> {
        Ok(match Chain::new(options.effort, options.metric) {
            Some(chain) => Box::new(Search::open(chain, tables)),
            None => return Err(Error::Options("`instant` is not built yet".into())),
        })
    }
}

/// Drops the solutions, given shortest first, that are longer than the task accepts.
pub fn within_limit(
    mut found: Vec<Vec<Turn>>,
    task: &Task<'_>,
    metric: Metric,
) -> Result<Vec<Vec<Turn>>, Failure> {
    let Some(limit) = task.max_length else { return Ok(found) };
    let shortest = SOLID.length(&found[0], metric);
    if shortest > limit {
        let reason = format!(
            "the shortest solution found has {shortest} {metric}s, and the limit is {limit}"
        );
        return Err(Failure::Unsolved(Unsolved::GaveUp(reason)));
    }
    found.retain(|turns| SOLID.length(turns, metric) <= limit);
    Ok(found)
}
