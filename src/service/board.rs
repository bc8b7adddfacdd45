//! Requests about the magic board, whose answers are look-ups.

use serde_json::{Value, json};

use super::{
    drawing::Illustration,
    fields::Fields,
    host::{Host, Verb},
};
use crate::{
    Effort, Error, Metric, Result,
    base::Instant,
    board::{Board, Solution, Solver},
    view::Picture,
};

pub fn answer(host: &impl Host, verb: Verb, mut fields: Fields) -> Result<Value> {
    // Every effort and metric gives the one shortest answer.
    fields.word::<Effort>("effort")?;
    fields.word::<Metric>("metric")?;
    match verb {
        Verb::Solve => solve(fields),
        Verb::Check => check(fields),
        Verb::Scramble => {
            let seed = fields.seed()?.unwrap_or_else(|| host.seed());
            fields.allow(&["position", "picture"]);
            fields.finish()?;
            Ok(json!({ "scramble": Board::random(seed).to_string() }))
        }
        Verb::Shorten | Verb::Find => {
            Err(Error::Options("the board's one answer is the shortest: ask to solve it".into()))
        }
    }
}

fn solve(mut fields: Fields) -> Result<Value> {
    let (start, target) = (start(&mut fields)?, fields.required("position")?);
    let illustration = Illustration::read(&mut fields)?;
    fields.finish()?;
    let clock = Instant::now();
    let solution = Solver::default().solve(start, target.parse()?);
    let reply = json!({
        "line": 1,
        "solution": solution.to_string(),
        "turns": solution.len(),
        "steps": solution.len(),
        "optimal": true,
        "micros": clock.elapsed().as_micros(),
    });
    illustration.add_to(reply, || Ok(Picture::board_solving(start, solution)))
}

fn check(mut fields: Fields) -> Result<Value> {
    let (start, target) = (start(&mut fields)?, fields.required("position")?);
    let (solution, mut illustration) = (fields.text("solution")?, Illustration::read(&mut fields)?);
    fields.finish()?;
    let target: Board = target.parse()?;
    let picture = match solution.as_deref().map(str::parse::<Solution>) {
        Some(moves) => {
            Picture::board_solving(start, moves.map_err(|error| error.in_file("solution"))?)
        }
        None => Picture::board(target),
    };
    illustration.data = true;
    illustration.add_to(json!({ "position": target.to_string() }), || Ok(picture))
}

fn start(fields: &mut Fields) -> Result<Board> {
    match fields.text("start")? {
        Some(text) => Ok(text.parse::<Board>().map_err(|error| error.in_file("start"))?),
        None => Ok(Board::START),
    }
}
