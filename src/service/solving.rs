//! The requests that a solver answers.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    drawing::{Illustration, draw},
    fields::Fields,
    host::Host,
    notes::Notes,
    request,
};
use crate::{
    Effort, Metric, Options, Result,
    any::{Budget, Puzzle, Query, Solution, Solver, Subset},
    base::{Instant, Size},
};

pub fn solve(host: &impl Host, puzzle: Puzzle, mut fields: Fields) -> Result<Value> {
    let mut puzzle = request::restricted(puzzle, &mut fields)?;
    if let Some(subgroups) = fields.text("plan")? {
        puzzle = puzzle.with_plan(&subgroups);
    }
    let options = options(host, &mut fields, Effort::Best)?.optimal(fields.flag("optimal")?);
    let budget = Budget { solutions: fields.count("solutions")?, ..budget(&mut fields)? };
    let (to, improve) = (fields.text("to")?, fields.text("improve")?);
    let (text, illustration) = (fields.required("position")?, Illustration::read(&mut fields)?);
    fields.finish()?;

    let (position, mut query) = (puzzle.position(&text)?, Query::new(&puzzle, budget));
    if let Some(to) = &to {
        query = query.to(to).map_err(|error| error.in_file("to"))?;
    }
    if let Some(earlier) = &improve {
        let earlier = puzzle.solution(earlier).map_err(|error| error.in_file("improve"))?;
        query = query.improve(&earlier)?;
    }
    query.check(&options)?;
    let (metric, solver) = (options.search.metric, open(host, options, &puzzle)?);
    let (solutions, time) = timed(host, query, |query| solver.solve_with(&position, query))?;

    let mut reply = answer(&solutions[0], metric, time);
    if solutions.len() > 1 {
        reply["alternatives"] = solutions[1..].iter().map(measured).collect();
    }
    let reply = Notes::new(&puzzle, [&text].into_iter().chain(&to)).add_to(reply);
    illustration.add_to(reply, || draw(&puzzle, &position, Some(&solutions[0]), &text))
}

pub fn shorten(host: &impl Host, puzzle: Puzzle, mut fields: Fields) -> Result<Value> {
    // Here `moves` are those to shorten, so only `faces` is left to restrict the answer.
    let text = fields.required("moves")?;
    let puzzle = request::restricted(puzzle, &mut fields)?.distinguished();
    let options = options(host, &mut fields, Effort::Best)?;
    let query = Query::new(&puzzle, budget(&mut fields)?);
    fields.finish()?;

    let moves = puzzle.moves_as_held(&text)?;
    let (metric, solver) = (options.search.metric, open(host, options, &puzzle)?);
    let (shorter, time) = timed(host, query, |query| solver.shorten(&moves, query))?;
    Ok(Notes::new(&puzzle, [&text]).add_to(answer(&shorter, metric, time)))
}

pub fn scramble(host: &impl Host, puzzle: Puzzle, mut fields: Fields) -> Result<Value> {
    let (puzzle, seed) = (request::restricted(puzzle, &mut fields)?, fields.seed()?);
    // Unless it is to be repeated, a scramble is not worth a long search.
    let highest = if seed.is_some() { Effort::Best } else { Effort::Normal };
    let options = options(host, &mut fields, highest)?;
    let set = match fields.text("set")? {
        Some(text) => Some(Subset::new(&text, fields.text("case")?.as_deref(), &puzzle)?),
        None => None,
    };
    fields.allow(&["position", "picture"]);
    fields.finish()?;

    let (seed, solver) = (seed.unwrap_or_else(|| host.seed()), open(host, options, &puzzle)?);
    let reply = if let Some(set) = set {
        let drawn = host.search(|_| set.scramble(&solver, seed))?;
        let case = Some(drawn.case).filter(|name| !name.is_empty());
        json!({ "scramble": drawn.moves.to_string(), "case": case })
    } else {
        let query = Query::new(&puzzle, Budget::default());
        let (moves, _) = timed(host, query, |query| solver.scramble(seed, query))?;
        json!({ "scramble": moves.to_string() })
    };
    Ok(Notes::new(&puzzle, []).add_to(reply))
}

/// The choices that decide which solver answers.
fn options(host: &impl Host, fields: &mut Fields, highest: Effort) -> Result<Options> {
    let effort = fields.word("effort")?.unwrap_or(Effort::Normal).min(highest);
    Ok(host.options().effort(effort).metric(fields.word("metric")?.unwrap_or_default()))
}

fn budget(fields: &mut Fields) -> Result<Budget> {
    Ok(Budget {
        max_length: fields.number("max_length")?,
        time: fields.seconds("time")?,
        memory: fields.size("memory")?.map(|Size(bytes)| bytes),
        ..Budget::default()
    })
}

fn open(host: &impl Host, options: Options, puzzle: &Puzzle) -> Result<Solver> {
    let solver = host.open(options, puzzle)?;
    solver.warm_up();
    Ok(solver)
}

/// A search's result, and how long it took once its turn had come.
fn timed<T>(
    host: &impl Host,
    query: Query,
    search: impl FnOnce(&Query) -> Result<T>,
) -> Result<(T, Duration)> {
    // Alone, one thread need not do the work that several would share and then throw away.
    let query = query.parallel(rayon::current_num_threads() > 1);
    host.search(|cancel| {
        let start = Instant::now();
        Ok((search(&query.cancel(cancel))?, start.elapsed()))
    })
}

fn measured(solution: &Solution) -> Value {
    json!({
        "solution": solution.to_string(),
        "turns": solution.turns(),
        "steps": solution.steps(),
        "optimal": solution.is_optimal(),
    })
}

/// The object that the program's `solve --json` prints.
fn answer(solution: &Solution, metric: Metric, time: Duration) -> Value {
    let mut reply = measured(solution);
    reply["line"] = 1.into();
    reply["micros"] = json!(time.as_micros());
    if solution.is_cut_short() {
        reply["cut_short"] = true.into();
    }
    if let Some(proof) = solution.proof() {
        reply["lower_bound"] = proof.lower_bound.into();
        reply["nodes"] = proof.nodes.into();
    }
    if metric.is_axial() {
        reply["length"] = solution.length(metric).into();
        reply["groups"] = solution.groups().into();
    }
    reply
}
