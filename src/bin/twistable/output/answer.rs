//! One position's answer, in the two forms that outside programs rely on.

use std::{fmt, iter, time::Duration};

use serde::Serialize;
use twistable::{Proof, any::Solution, board};

use super::Style;

/// What stands between the solutions of one position.
pub const SEPARATOR: &str = " | ";

/// It prints as its line of text, and `json` gives its object.
pub struct Answer<S> {
    pub line: u64,
    id: Option<u64>,
    /// Each one's moves: at least one, shortest first.
    solutions: S,
    pub turns: u32,
    pub steps: u32,
    pub is_optimal: bool,
    pub is_cut_short: bool,
    pub proof: Option<Proof>,
    axial: Option<Axial>,
}

/// The first solution as an axial metric counts it.
#[derive(Clone, Serialize)]
struct Axial {
    length: u32,
    /// The moves that are made together.
    groups: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Json {
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    solution: String,
    turns: u32,
    steps: u32,
    micros: u128,
    optimal: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_short: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
    #[serde(flatten)]
    axial: Option<Axial>,
}

/// Solutions that are spelled only as they are written out.
pub trait Spelled: Iterator<Item: fmt::Display> + Clone {}

impl<S: Iterator<Item: fmt::Display> + Clone> Spelled for S {}

impl Answer<()> {
    pub fn new(line: u64, solutions: &[Solution], style: Style) -> Answer<impl Spelled> {
        let (best, metric) = (&solutions[0], style.metric);
        Answer {
            line,
            id: None,
            solutions: solutions.iter().map(move |solution| style.spelled(solution)),
            turns: best.turns(),
            steps: best.steps(),
            is_optimal: best.is_optimal(),
            is_cut_short: best.is_cut_short(),
            proof: best.proof(),
            axial: metric
                .is_axial()
                .then(|| Axial { length: best.length(metric), groups: best.groups() }),
        }
    }

    pub fn of_board(line: u64, solution: board::Solution) -> Answer<impl Spelled> {
        let length = solution.len() as u32;
        Answer {
            line,
            id: None,
            solutions: iter::once(solution),
            turns: length,
            steps: length,
            is_optimal: true,
            is_cut_short: false,
            proof: None,
            axial: None,
        }
    }
}

impl<S: Spelled> Answer<S> {
    /// Adds what the input calls the position, if anything.
    pub fn with_id(self, id: Option<u64>) -> Self {
        Self { id, ..self }
    }

    /// `time` is that of the search. If it `lists`, the object has all the solutions too.
    pub fn json(&self, time: Duration, lists: bool) -> impl Serialize {
        let Self { line, id, turns, steps, is_optimal: optimal, is_cut_short: cut_short, .. } =
            *self;
        let spelled = || self.solutions.clone().map(|solution| solution.to_string());
        let solution = spelled().next().unwrap_or_default();
        let solutions = lists.then(|| spelled().collect());
        Json {
            line,
            id,
            solution,
            turns,
            steps,
            micros: time.as_micros(),
            optimal,
            cut_short,
            solutions,
            lower_bound: self.proof.map(|proof| proof.lower_bound),
            nodes: self.proof.map(|proof| proof.nodes),
            axial: self.axial.clone(),
        }
    }
}

impl<S: Spelled> fmt::Display for Answer<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.iter().try_for_each(|id| write!(f, "{id},"))?;
        for (index, solution) in self.solutions.clone().enumerate() {
            f.write_str(if index > 0 { SEPARATOR } else { "" })?;
            fmt::Display::fmt(&solution, f)?;
        }
        Ok(())
    }
}
