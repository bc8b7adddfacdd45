//! The requests that the algorithm finder answers.

use serde_json::{Value, json};

use super::{fields::Fields, host::Host, notes::Notes, request};
use crate::{
    Cancel, Error, Result,
    any::{Finder, Puzzle, Row, Rules, Set},
    find::Limits,
};

/// A list is held whole, so it has an end even if the request sets none.
const LONGEST_LIST: usize = u16::MAX as usize;

/// A position's algorithms or a set's cases. The search runs as they are asked for.
pub type Items = Box<dyn Iterator<Item = Result<Value>>>;

pub fn items(
    host: &impl Host,
    puzzle: Puzzle,
    mut fields: Fields,
    cancel: Cancel,
) -> Result<(Items, Notes)> {
    let puzzle = request::restricted(puzzle, &mut fields)?;
    let limits = limits(host, &mut fields)?.cancel(cancel);
    let options = host.options().metric(fields.word("metric")?.unwrap_or_default());
    let rules = rules(&puzzle, &mut fields)?;
    let finder = Finder::open(options, &puzzle, &rules)?;
    if let Some(set) = set(&puzzle, &rules, &mut fields)? {
        fields.finish()?;
        let cases = finder.find_set(&set, &limits)?.map(|row| Ok(case(&row?)));
        return Ok((Box::new(cases), Notes::new(&puzzle, [])));
    }
    let text = fields.required("position")?;
    fields.finish()?;
    let algorithms = finder.find_in(&finder.position(&text)?, &text, &limits)?;
    Ok((Box::new(algorithms.map(|each| Ok(json!(each?)))), Notes::new(&puzzle, [&text])))
}

/// All the items at once, or those that were found before the search had to stop.
pub fn list(host: &impl Host, puzzle: Puzzle, fields: Fields) -> Result<Value> {
    host.search(|cancel| {
        let (items, notes) = items(host, puzzle, fields, cancel)?;
        let mut found = Vec::new();
        for item in items {
            match item {
                Ok(item) if found.len() < LONGEST_LIST => found.push(item),
                Ok(_) | Err(Error::Cancelled | Error::Unsolved(_)) if !found.is_empty() => {
                    return Ok(notes.add_to(json!({ "found": found, "cut_short": true })));
                }
                failure => return failure,
            }
        }
        Ok(notes.add_to(json!({ "found": found })))
    })
}

/// The request's set, if it has one, or the one case of it that it chooses.
pub fn set(puzzle: &Puzzle, rules: &Rules, fields: &mut Fields) -> Result<Option<Set>> {
    let Some(text) = fields.text("set")? else { return Ok(None) };
    Ok(Some(Set::new(&text, fields.text("case")?.as_deref(), puzzle, rules)?))
}

fn rules(puzzle: &Puzzle, fields: &mut Fields) -> Result<Rules> {
    let read = |name: &str, text: &str| {
        puzzle.goal(text).map_err(|error| Error::Options(format!("{name}: {error}")))
    };
    Ok(Rules {
        goal: fields.text("goal")?.map(|text| read("goal", &text)).transpose()?,
        then: fields.texts("then")?.iter().map(|text| read("then", text)).collect::<Result<_>>()?,
        costs: fields.text("cost")?,
        ease: fields.text("ease")?,
        auf: fields.flag("auf")?,
    })
}

fn limits(host: &impl Host, fields: &mut Fields) -> Result<Limits> {
    let mut limits = host.limits();
    if fields.peek("ease").is_some() {
        limits = limits.easiest_first();
    }
    if let Some(time) = fields.seconds("time")? {
        limits = limits.time(time);
    }
    Ok(limits.given(
        fields.number("slack")?,
        fields.number("max_length")?,
        fields.count("solutions")?,
    ))
}

fn case(Row { case, algorithms, .. }: &Row) -> Value {
    json!({
        "case": case.name,
        "position": case.position.to_string(),
        "algorithms": Vec::from_iter(algorithms.iter().flatten()),
        "unsolved": algorithms.as_ref().err().map(ToString::to_string),
    })
}
