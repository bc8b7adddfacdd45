//! The moves of a finder's rules: read from text, and written back as algorithms.

use std::{fmt, ops::RangeInclusive, str::FromStr, sync::Arc};

use super::{
    Algorithm,
    ease::{Ease, weight},
};
use crate::{
    api::{Error, Result},
    model::{Face, Metric, Model, MoveSet, Turn},
    notation::{Listed, list_words, move_set},
    search::{Unsolved, exhaustive::Route},
};

const COSTS: RangeInclusive<u8> = 1..=20;
const EFFORTS: RangeInclusive<f64> = 0.0..=1000.0;
/// No search goes beyond this cost.
const MOST_COST: u32 = u8::MAX as u32 - 1;

/// What some moves cost, and how hard they are to turn, as the user wrote them.
#[derive(Clone, Debug, Default)]
pub struct Weights {
    pub costs: String,
    pub ease: String,
}

type Writer = Box<dyn Fn(&[Turn]) -> String + Send + Sync>;

/// How one puzzle's moves are read and written.
pub struct Words<'a> {
    pub read: &'a dyn Fn(&str) -> Result<Vec<Listed>, String>,
    pub write: Writer,
}

pub struct Repertoire {
    pub moves: MoveSet,
    ease: Ease,
    write: Writer,
    /// The moves, for messages.
    names: String,
    /// Some moves cost this, and the others what the metric says.
    costs: Vec<(Listed, u8)>,
    metric: Metric,
}

impl Repertoire {
    /// `names` is a list of moves, such as `R,U,F2`.
    pub fn new(
        model: &Arc<Model>,
        names: &str,
        weights: &Weights,
        metric: Metric,
        words: Words<'_>,
    ) -> Result<Self> {
        let mut listed = Vec::new();
        for word in list_words(names) {
            listed.extend((words.read)(word).map_err(Error::Options)?);
        }
        if listed.is_empty() {
            return Err(Error::Options(
                "the list of moves is empty: give some, as in R,U,F".into(),
            ));
        }
        let costs = read_weights(&words, list_words(&weights.costs), COSTS)?;
        let cost = |turn| weight(&costs, turn).map_or(model.cost(turn, metric), u32::from);
        let moves = move_set(model, &listed, cost);
        if moves.moves().is_empty() {
            return Err(Error::Options(NO_MOVES.into()));
        }

        let (regrips, efforts): (Vec<_>, Vec<_>) =
            list_words(&weights.ease).partition(|word| word.starts_with("regrip="));
        let efforts = read_weights(&words, efforts.into_iter(), EFFORTS)?;
        let mut ease = Ease::new(efforts);
        for word in regrips {
            ease.regrip = assignment(word, &EFFORTS)?.1;
        }
        let names = Vec::from_iter(list_words(names)).join(", ");
        Ok(Self { moves, ease, write: words.write, names, costs, metric })
    }

    pub fn algorithm(&self, route: &Route) -> Algorithm {
        let (counted, write) = (self.moves.spelled(&route.turns), &self.write);
        Algorithm {
            text: write(&[route.before.as_slice(), &counted, route.after.as_slice()].concat()),
            cost: route.cost,
            ..self.measured(&self.moves.model, &counted)
        }
    }

    /// Any moves of a model that numbers its faces alike, written as the `text`. A turn of the `free` face
    /// at either end is not counted.
    pub fn given(
        &self,
        model: &Model,
        text: &str,
        mut turns: &[Turn],
        free: Option<Face>,
    ) -> Algorithm {
        let is_free =
            |turn: Option<&Turn>| turn.is_some_and(|it| Some(it.face) == free.map(Into::into));
        turns = &turns[usize::from(is_free(turns.first()))..];
        turns = &turns[..turns.len() - usize::from(is_free(turns.last()))];
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let cost =
            |&turn| weight(&self.costs, turn).map_or(model.cost(turn, self.metric), u32::from);
        Algorithm { text, cost: turns.iter().map(cost).sum(), ..self.measured(model, turns) }
    }

    fn measured(&self, model: &Model, turns: &[Turn]) -> Algorithm {
        Algorithm {
            turns: turns.len() as u32,
            steps: turns.iter().map(|&turn| model.cost(turn, Metric::Step)).sum(),
            effort: self.ease.effort(model, turns),
            ..Algorithm::default()
        }
    }

    pub fn out_of_reach(&self) -> Unsolved {
        Unsolved::Impossible(format!(
            "no moves of {} alone bring this case to its goal",
            self.names
        ))
    }

    pub fn out_of_range() -> Unsolved {
        Unsolved::GaveUp(format!("`find` lists no algorithm that costs more than {MOST_COST}"))
    }

    /// Why a search that ran to its end found nothing.
    pub fn none_within(&self, most: Option<u32>) -> Unsolved {
        let limit = self.limit(most.map_or(MOST_COST, |most| most.min(MOST_COST)));
        Unsolved::Impossible(format!("there is no solution in {} {limit}", self.names))
    }

    /// The same for a search in steps, which proves nothing.
    pub fn none_in_steps(&self, most: Option<u32>) -> Unsolved {
        Unsolved::GaveUp(match most {
            Some(most) => format!("found no solution in these steps {}", self.limit(most)),
            None => format!(
                "found no moves of {} that reach each goal and keep those before it",
                self.names
            ),
        })
    }

    fn limit(&self, most: u32) -> String {
        match self.costs[..] {
            [] => format!("of at most {most} {}{}", self.metric, if most == 1 { "" } else { "s" }),
            _ => format!("that costs at most {most}"),
        }
    }
}

pub const NO_MOVES: &str = "no move that may be searched does anything: choose some with --moves";

/// Reads words such as `R2=3`.
fn read_weights<'a, N: FromStr + PartialOrd + fmt::Display + Copy>(
    words: &Words<'_>,
    list: impl Iterator<Item = &'a str>,
    range: RangeInclusive<N>,
) -> Result<Vec<(Listed, N)>> {
    let mut weights = Vec::new();
    for word in list {
        let (name, number) = assignment(word, &range)?;
        let moves = (words.read)(name).map_err(Error::Options)?;
        weights.extend(moves.into_iter().map(|each| (each, number)));
    }
    Ok(weights)
}

fn assignment<'a, N: FromStr + PartialOrd + fmt::Display>(
    word: &'a str,
    range: &RangeInclusive<N>,
) -> Result<(&'a str, N)> {
    let parts = word.split_once('=').and_then(|(name, number)| Some((name, number.parse().ok()?)));
    parts.filter(|(name, number)| !name.is_empty() && range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        Error::Options(format!(
            "`{word}` should be like R2=3, with a number from {least} to {most}"
        ))
    })
}
