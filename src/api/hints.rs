//! What the general engine is told beside a puzzle's moves.

use std::sync::Arc;

use super::{Error, Result};
use crate::{
    model::{Model, Shape},
    notation::definition::{is_written_plan, read_plan, read_subgroups},
    puzzles::{cube::Cube, megaminx::Megaminx},
    search::{
        best_plan,
        general::{Given, Hints},
        projected::Ending,
    },
};

/// With the user's plan, if there is one: a list of subgroups, or a written plan.
pub fn hints(model: &Arc<Model>, plan: Option<&str>) -> Result<Hints> {
    let given = |text: &str| match is_written_plan(text) {
        true => read_plan(model, text).map(Given::Written).map_err(|error| match error.line() {
            Some(line) => format!("on line {line} of the plan, {}", error.message()),
            None => format!("in the plan, {}", error.message()),
        }),
        false => read_subgroups(model, text).map(Given::Subgroups),
    };
    let endings = vec![
        Ending { solid: Cube::solid(), plan: best_plan::<Cube> },
        Ending { solid: Megaminx::solid(), plan: best_plan::<Megaminx> },
    ];
    let given = plan.map(given).transpose().map_err(Error::Options)?;
    Ok(Hints { given, tuned: Vec::new(), endings, core: None })
}
