//! The requests that a solver answers.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::{drawing::Illustration, fields::Fields, host::Host, request::Call};
use crate::{
    Effort, Metric, Options, Puzzle, Query, Result, Solution, Solver,
    base::{Instant, Size},
    find::{Rules, Set},
    notation::{Dialect, InputError},
    view::Picture,
};

pub fn solve<P: Puzzle>(host: &impl Host, mut call: Call<P>) -> Result<Value> {
    let options = options(host, &mut call, Effort::Best)?.optimal(call.fields.flag("optimal")?);
    let metric = options.search.metric;
    let Call { dialect, mut fields, .. } = call;
    let mut query = limits(&mut fields)?.solutions(fields.count("solutions")?.unwrap_or(1));
    let (to, improve) = (fields.text("to")?, fields.text("improve")?);
    let (text, illustration) = (fields.required("position")?, Illustration::read(&mut fields)?);
    fields.finish()?;

    let position = dialect.position(&text)?;
    if let Some(to) = &to {
        let refuse = |error: InputError| error.in_file("to");
        query = match dialect.partial_goal(to).map_err(refuse)? {
            Some(goal) => query.towards(goal),
            None => query.to(dialect.position(to).map_err(refuse)?),
        };
    }
    if let Some(earlier) = &improve {
        query = query.improve(dialect.solution(earlier).map_err(|error| error.in_file("improve"))?);
    }
    query.check(&options)?;
    let solver = open::<P>(host, options)?;
    let (solutions, time) = timed(host, query, |query| solver.solve_with(&position, query))?;

    let mut reply = answer(dialect, &solutions[0], metric, time);
    if solutions.len() > 1 {
        reply["alternatives"] = solutions[1..].iter().map(|each| measured(dialect, each)).collect();
    }
    if let Some(caveat) = dialect.caveat(&text).or_else(|| dialect.caveat(&to?)) {
        reply["note"] = caveat.into();
    }
    let picture = || Picture::solving(&position, &solutions[0]).read_from(&text).named_in(dialect);
    Ok(illustration.add_to(reply, picture))
}

pub fn shorten<P: Puzzle>(host: &impl Host, mut call: Call<P>) -> Result<Value> {
    let options = options(host, &mut call, Effort::Best)?;
    let Call { dialect, mut fields, .. } = call;
    let (query, text) = (limits(&mut fields)?, fields.required("moves")?);
    fields.finish()?;
    let moves = dialect.moves_as_held(&text)?;
    let (metric, solver) = (options.search.metric, open::<P>(host, options)?);
    let (shorter, time) = timed(host, query, |query| solver.shorten(&moves, query))?;
    Ok(answer(dialect, &shorter, metric, time))
}

pub fn scramble<P: Puzzle>(host: &impl Host, mut call: Call<P>) -> Result<Value> {
    let seed = call.fields.seed()?;
    // Unless it is to be repeated, a scramble is not worth a long search.
    let highest = if seed.is_some() { Effort::Best } else { Effort::Normal };
    let options = options(host, &mut call, highest)?;
    let Call { dialect, mut fields, .. } = call;
    let set = match fields.text("set")? {
        Some(name) => Some(set(&name, &Rules::default().dialect(dialect), &mut fields)?),
        None => None,
    };
    fields.allow(&["position", "picture"]);
    fields.finish()?;

    let (seed, solver) = (seed.unwrap_or_else(|| fastrand::u64(..)), open::<P>(host, options)?);
    let written = |moves: &Solution<P>| dialect.display(moves).to_string();
    if let Some(set) = set {
        let drawn = host.search(|_| set.scramble(&solver, seed))?;
        return Ok(json!({ "scramble": written(&drawn.moves), "case": drawn.case.name() }));
    }
    let (moves, _) = timed(host, query(), |query| solver.scramble_with(seed, query))?;
    Ok(json!({ "scramble": written(&moves) }))
}

/// A set, or the one of its cases that the fields choose.
pub fn set<P: Puzzle>(name: &str, rules: &Rules<P>, fields: &mut Fields) -> Result<Set<P>> {
    let whole = Set::new(name, rules)?;
    match fields.text("case")? {
        Some(case) => whole.only(&case),
        None => Ok(whole),
    }
}

/// The choices that decide which solver answers.
fn options<P: Puzzle>(host: &impl Host, call: &mut Call<P>, highest: Effort) -> Result<Options> {
    let effort = call.fields.word("effort")?.unwrap_or(Effort::Normal).min(highest);
    let mut options =
        host.options().effort(effort).metric(call.fields.word("metric")?.unwrap_or_default());
    if let Some(faces) = call.fields.text("faces")? {
        options = options.faces(call.dialect.faces(&faces)?);
    }
    Ok(options)
}

fn query<P: Puzzle>() -> Query<P> {
    // Alone, one thread need not do the work that several would share and then throw away.
    Query::default().parallel(rayon::current_num_threads() > 1)
}

fn limits<P: Puzzle>(fields: &mut Fields) -> Result<Query<P>> {
    let mut query = query();
    if let Some(length) = fields.number("max_length")? {
        query = query.max_length(length);
    }
    if let Some(time) = fields.seconds("time")? {
        query = query.time(time);
    }
    if let Some(Size(bytes)) = fields.size("memory")? {
        query = query.memory(bytes);
    }
    Ok(query)
}

/// A build goes on if its client leaves, so that a reload of the page loses none of it.
fn open<P: Puzzle>(host: &impl Host, options: Options) -> Result<Arc<Solver<P>>> {
    let solver = host.solvers().open(options)?;
    solver.warm_up();
    Ok(solver)
}

/// A search's result, and how long it took once its turn had come.
fn timed<P: Puzzle, T>(
    host: &impl Host,
    query: Query<P>,
    search: impl FnOnce(&Query<P>) -> Result<T>,
) -> Result<(T, Duration)> {
    host.search(|cancel| {
        let start = Instant::now();
        Ok((search(&query.cancel(cancel))?, start.elapsed()))
    })
}

fn measured<P: Puzzle>(dialect: Dialect<P>, solution: &Solution<P>) -> Value {
    json!({
        "solution": dialect.display(solution).to_string(),
        "turns": solution.turns(),
        "steps": solution.steps(),
        "optimal": solution.is_optimal(),
    })
}

/// The object that the program's `solve --json` prints.
fn answer<P: Puzzle>(
    dialect: Dialect<P>,
    solution: &Solution<P>,
    metric: Metric,
    time: Duration,
) -> Value {
    let mut reply = measured(dialect, solution);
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
        let spelled = |group: Solution<P>| Value::from_iter(group.moves().map(|it| it.to_string()));
        reply["length"] = solution.length(metric).into();
        reply["groups"] = solution.groups().map(spelled).collect();
    }
    reply
}
