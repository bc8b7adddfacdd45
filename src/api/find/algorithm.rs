//! One solution that the finder has found.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

/// An algorithm. It prints with its free turns, which count towards none of its measures.
///
/// It may hold slices and wide moves. One of face turns alone also parses as a
/// [`Solution`](crate::Solution). It serialises as the object that `find --json` prints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Algorithm {
    #[serde(rename = "solution")]
    pub(crate) text: String,
    pub(crate) turns: u32,
    pub(crate) steps: u32,
    pub(crate) cost: u32,
    pub(crate) effort: f64,
    #[serde(flatten, skip_deserializing)]
    pub(crate) outcome: Option<Box<Outcome>>,
}

/// What an algorithm reaches, where its rules leave that open.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Outcome {
    pub goal: String,
    pub reached: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
}

/// One of the steps of an algorithm that reaches [several goals in a row](super::Rules::then).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// Its moves. There are none if the steps before it have reached its goal too.
    pub solution: String,
    /// How many they are.
    pub turns: u32,
    /// The goal that it reaches, such as `pair:D-F-R`.
    pub goal: String,
    /// The same in colours, such as `green-red pair`.
    pub reached: String,
    /// Its moves with the puzzle in the algorithm's [hold](Algorithm::hold), if that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<String>,
}

impl Algorithm {
    /// The number of moves. A slice or a wide move is one.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The length in single steps: 72° on the megaminx, 90° on the cube.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The length that the search minimised: by the metric, or by the rules' costs.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// How hard it is to turn, by the rules' model of [ease](super::Rules::ease). Less is easier.
    pub fn effort(&self) -> f64 {
        self.effort
    }

    /// The goal that it ends at, such as `cross:F`, if the rules have several or name a colour.
    pub fn goal(&self) -> Option<&str> {
        Some(&self.outcome.as_ref()?.goal)
    }

    /// The same in colours, such as `green cross`.
    pub fn reached(&self) -> Option<&str> {
        Some(&self.outcome.as_ref()?.reached)
    }

    /// The way to hold the puzzle that puts its first goal in the usual place, such as
    /// `green down and white in front`.
    pub fn hold(&self) -> Option<&str> {
        self.outcome.as_ref()?.hold.as_deref()
    }

    /// Its moves with the puzzle held in that way.
    pub fn held(&self) -> Option<&str> {
        self.outcome.as_ref()?.held.as_deref()
    }

    /// Its steps, if the rules have more than one.
    pub fn stages(&self) -> &[Stage] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.stages)
    }

    /// Its moves, with ` / ` between its stages.
    pub fn staged(&self) -> String {
        match self.stages() {
            [] => self.text.clone(),
            stages => Vec::from_iter(stages.iter().map(|it| &*it.solution)).join(" / "),
        }
    }

    /// What it reaches and how to hold the puzzle for it, in words, if it has a [goal](Self::goal).
    pub fn remark(&self) -> Option<String> {
        let Outcome { reached, hold, held, stages, .. } = self.outcome.as_deref()?;
        let (mut remark, mut moves) = (reached.clone(), held.clone().unwrap_or_default());
        if !stages.is_empty() {
            let each = stages.iter().map(|it| format!("{} ({})", it.reached, it.turns));
            remark = format!("{} = {}", Vec::from_iter(each).join(", "), self.turns);
            let each =
                stages.iter().filter_map(|it| it.held.as_deref()).filter(|it| !it.is_empty());
            moves = Vec::from_iter(each).join(", ");
        }
        match hold {
            Some(hold) if held.as_ref() == Some(&self.text) => remark += &format!("; hold {hold}"),
            Some(hold) => remark += &format!("; hold {hold} for {moves}"),
            None => {}
        }
        Some(remark)
    }

    /// Puts the cheapest first and the easiest of those, or else the easiest first, and keeps no more
    /// than `count`.
    pub(super) fn rank(algorithms: &mut Vec<Self>, by_ease: bool, count: usize) {
        algorithms.sort_by(|one, other| {
            let (cost, effort) = (one.cost.cmp(&other.cost), one.effort.total_cmp(&other.effort));
            let first = if by_ease { effort } else { Ordering::Equal };
            first.then(cost).then(effort).then_with(|| one.text.cmp(&other.text))
        });
        algorithms.truncate(count);
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
