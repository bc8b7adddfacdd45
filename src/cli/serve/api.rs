//! What the JSON routes take and give. `docs/http-api.md` describes them.

use std::{
    str::FromStr,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::{Value, json};
use twistable::{
    Effort, Error, Metric, Position, Puzzle, Result, Solution,
    board::{self, Board},
    megaminx::Notation,
    view::Picture,
};

use super::solvers::{Client, Solvers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Solve,
    Check,
    Scramble,
}

/// A misspelt field is refused, since ignoring it would answer another question.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a puzzle and a position")]
struct Request {
    puzzle: String,
    position: Option<String>,
    effort: Option<String>,
    metric: Option<String>,
    colors: Option<u8>,
    notation: Option<String>,
    #[serde(default)]
    picture: bool,
}

pub fn answer(solvers: &Solvers, verb: Verb, body: &[u8], client: &Client) -> Result<Value> {
    let request: Request = serde_json::from_slice(body)
        .map_err(|error| Error::Options(format!("the body is not a request in JSON: {error}")))?;
    let text = match (verb, &request.position) {
        (Verb::Scramble, _) => "",
        (_, Some(text)) => text,
        (_, None) => return Err(Error::Options("the request has no `position`".into())),
    };
    let call = Call { solvers, verb, request: &request, text, client };
    match (request.puzzle.as_str(), request.colors, &request.notation) {
        ("megaminx", None | Some(6 | 12), chosen) => {
            let notation = match chosen {
                Some(name) => name.parse()?,
                None => Notation::detect(text).unwrap_or_default(),
            };
            let position = notation.position(text)?.with_colors(request.colors)?;
            call.answer(position, notation, |moves| moves.display(notation).to_string())
        }
        ("cube", None | Some(6), None) => call.answer(
            text.parse::<twistable::cube::Position>()?,
            Notation::default(),
            Solution::to_string,
        ),
        ("board", None, None) => call.answer_board(),
        ("megaminx" | "cube" | "board", ..) => Err(Error::Options(
            "only the megaminx has a `notation` and a choice of `colors`, which is 6 or 12".into(),
        )),
        _ => Err(Error::Options("the `puzzle` must be megaminx, cube or board".into())),
    }
}

/// A request that is well formed, and what it takes to answer it.
struct Call<'a> {
    solvers: &'a Solvers,
    verb: Verb,
    request: &'a Request,
    text: &'a str,
    client: &'a Client,
}

impl Call<'_> {
    fn answer<P: Puzzle>(
        &self,
        position: Position<P>,
        notation: Notation,
        spell: impl Fn(&Solution<P>) -> String,
    ) -> Result<Value> {
        let (effort, metric) = self.search()?;
        let finished = |picture: Picture| json!(picture.read_from(self.text).notation(notation));
        match self.verb {
            Verb::Check => Ok(json!({ "picture": finished(Picture::new(&position)) })),
            Verb::Scramble => {
                // A scramble is not worth a second's search.
                let how = (Effort::min(effort, Effort::Normal), metric);
                let random = Position::random(fastrand::u64(..));
                let (solution, _) = self.solvers.solve(&random, how, self.client)?;
                Ok(json!({ "scramble": spell(&solution.inverse()) }))
            }
            Verb::Solve => {
                let (solution, time) =
                    self.solvers.solve(&position, (effort, metric), self.client)?;
                let picture = || finished(Picture::solving(&position, &solution));
                Ok(self.solved(
                    spell(&solution),
                    [solution.turns(), solution.steps()],
                    time,
                    picture,
                ))
            }
        }
    }

    /// Every effort gives the board's one shortest answer.
    fn answer_board(&self) -> Result<Value> {
        self.search()?;
        if self.verb == Verb::Scramble {
            return Ok(
                json!({ "scramble": Board::random_boards(None).next().map(|b| b.to_string()) }),
            );
        }
        let (target, start) = (self.text.parse()?, Instant::now());
        if self.verb == Verb::Check {
            return Ok(json!({ "picture": Picture::board(target) }));
        }
        let solution = board::Solver::default().solve(Board::START, target);
        let picture = || json!(Picture::board_solving(Board::START, solution));
        Ok(self.solved(solution.to_string(), [solution.len() as u32; 2], start.elapsed(), picture))
    }

    fn search(&self) -> Result<(Effort, Metric)> {
        Ok((word(&self.request.effort)?, word(&self.request.metric)?))
    }

    fn solved(
        &self,
        solution: String,
        [turns, steps]: [u32; 2],
        time: Duration,
        picture: impl FnOnce() -> Value,
    ) -> Value {
        let micros = time.as_micros();
        let mut answer = json!({
            "line": 1, "solution": solution, "turns": turns, "steps": steps, "micros": micros,
        });
        if self.request.picture {
            answer["picture"] = picture();
        }
        answer
    }
}

fn word<T: FromStr<Err = Error> + Default>(given: &Option<String>) -> Result<T> {
    given.as_deref().map_or_else(|| Ok(T::default()), str::parse)
}
