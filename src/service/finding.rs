//! The requests that the algorithm finder answers.

use serde_json::{Value, json};

use super::{fields::Fields, host::Host, request::Call, solving::set};
use crate::{
    Cancel, Error, Puzzle, Result,
    find::{Algorithm, Finder, Limits, Row, Rules},
    notation::Dialect,
};

/// A list is held whole, so it has an end even if the request sets none.
const LONGEST_LIST: usize = u16::MAX as usize;

/// A position's algorithms or a set's cases. The search runs as they are asked for.
pub type Items = Box<dyn Iterator<Item = Result<Value>>>;

pub fn items<P: Puzzle>(host: &impl Host, call: Call<P>, cancel: Cancel) -> Result<Items> {
    let Call { dialect, mut fields, .. } = call;
    let limits = limits(host, &mut fields)?.cancel(cancel);
    let options = host.options().metric(fields.word("metric")?.unwrap_or_default());
    let rules = rules(dialect, &mut fields)?;
    let finder = Finder::open(options, &rules)?;
    if let Some(name) = fields.text("set")? {
        let set = set(&name, &rules, &mut fields)?;
        fields.finish()?;
        return Ok(Box::new(finder.find_set(&set, &limits)?.map(|row| Ok(case(&row?)))));
    }
    let position = fields.required("position")?;
    fields.finish()?;
    let algorithms = finder.find(&dialect.position(&position)?, &limits)?;
    Ok(Box::new(algorithms.map(|each| Ok(measured(&each?)))))
}

/// All the items at once, or those that were found before the search had to stop.
pub fn list<P: Puzzle>(host: &impl Host, call: Call<P>) -> Result<Value> {
    host.search(|cancel| {
        let (mut items, mut found) = (items(host, call, cancel)?, Vec::new());
        loop {
            match items.next() {
                None => return Ok(json!({ "found": found })),
                Some(Ok(item)) if found.len() < LONGEST_LIST => found.push(item),
                Some(Ok(_) | Err(Error::Cancelled)) if !found.is_empty() => {
                    return Ok(json!({ "found": found, "cut_short": true }));
                }
                Some(failure) => return failure,
            }
        }
    })
}

fn rules<P: Puzzle>(dialect: Dialect<P>, fields: &mut Fields) -> Result<Rules<P>> {
    let mut rules = Rules::default()
        .dialect(dialect)
        .auf(fields.flag("auf")?)
        .costs(fields.text("cost")?.unwrap_or_default())
        .ease(fields.text("ease")?.unwrap_or_default());
    if let Some(moves) = fields.text("moves")? {
        rules = rules.moves(moves);
    }
    if let Some(goal) = fields.text("goal")? {
        let goal = dialect.goal(&goal).map_err(|error| Error::Options(format!("goal: {error}")))?;
        rules = rules.goal(goal);
    }
    Ok(rules)
}

fn limits(host: &impl Host, fields: &mut Fields) -> Result<Limits> {
    let mut limits = host.limits().ranked(fields.peek("ease").is_some());
    if let Some(slack) = fields.number("slack")? {
        limits = limits.slack(slack);
    }
    if let Some(length) = fields.number("max_length")? {
        limits = limits.max_length(length);
    }
    if let Some(count) = fields.count("solutions")? {
        limits = limits.solutions(count);
    }
    Ok(limits)
}

fn measured(algorithm: &Algorithm) -> Value {
    json!({
        "solution": algorithm.to_string(),
        "turns": algorithm.turns(),
        "steps": algorithm.steps(),
        "cost": algorithm.cost(),
        "effort": algorithm.effort(),
    })
}

fn case<P: Puzzle>(Row { case, algorithms }: &Row<P>) -> Value {
    json!({
        "case": case.name(),
        "position": case.position().to_string(),
        "algorithms": Vec::from_iter(algorithms.iter().flatten().map(measured)),
        "unsolved": algorithms.as_ref().err().map(ToString::to_string),
    })
}
