//! A finder's goals, made ready to search, and the words for what each solution reaches.

use std::sync::Arc;

use super::{Algorithm, Stage, algorithm::Outcome, repertoire::Repertoire};
use crate::{
    api::Result,
    model::{Arrangement, Model, Turn},
    notation::{Choice, Label},
    search::exhaustive::{self, Lift, Route, Spaces, Steps},
};

/// One goal, or several in a row.
pub struct Question {
    pub steps: Arc<Steps>,
    /// Those of each step's alternatives. There are none if there is only one thing to reach.
    labels: Vec<Vec<Label>>,
    /// The solved puzzle in each of the holds that a label may name.
    rotations: Vec<Arrangement>,
}

impl Question {
    pub fn new(
        spaces: &Arc<Spaces>,
        goals: Vec<Choice>,
        lift: Option<(Arc<Model>, Lift)>,
        rotations: impl FnOnce() -> Vec<Arrangement>,
    ) -> Result<Self> {
        let is_plain = matches!(&goals[..], [goal] if goal.is_plain());
        let (steps, labels) = goals.into_iter().map(|it| (it.alternatives, it.labels)).unzip();
        let steps = Arc::new(Steps::new(spaces.clone(), steps, lift)?);
        let (labels, rotations) = if is_plain { Default::default() } else { (labels, rotations()) };
        Ok(Self { steps, labels, rotations })
    }

    /// Whether its algorithms say what they reach.
    pub fn is_labelled(&self) -> bool {
        !self.labels.is_empty()
    }

    /// Whether it lists every solution. A search in steps keeps only the cheapest beginnings.
    pub fn is_exhaustive(&self) -> bool {
        self.labels.len() < 2
    }

    pub fn algorithm(&self, found: &[exhaustive::Stage], repertoire: &Repertoire) -> Algorithm {
        let Some(first) = self.labels.first() else { return repertoire.algorithm(&found[0].route) };
        let hold = first[found[0].alternative].hold.as_ref();
        let held = |route: &Route| {
            Some(repertoire.algorithm(&turned(
                route,
                &repertoire.moves.model,
                &self.rotations[hold?.rotation],
            )))
        };
        let stage = |(each, labels): (&exhaustive::Stage, &Vec<Label>)| {
            let Algorithm { text, turns, .. } = repertoire.algorithm(&each.route);
            let Label { name, words, .. } = labels[each.alternative].clone();
            let held = held(&each.route).map(|it| it.text);
            Stage { solution: text, turns, goal: name, reached: words, held }
        };
        let mut stages = Vec::from_iter(found.iter().zip(&self.labels).map(stage));
        let Stage { goal, reached, .. } = stages[stages.len() - 1].clone();
        stages.retain(|_| found.len() > 1);

        let routes = || found.iter().map(|each| &each.route);
        let whole = Route {
            turns: routes().flat_map(|route| route.turns.iter().copied()).collect(),
            cost: routes().map(|route| route.cost).sum(),
            ..found[0].route
        };
        let (mut algorithm, held) = (repertoire.algorithm(&whole), held(&whole));
        // The effort is that of the moves that the hands make.
        algorithm.effort = held.as_ref().unwrap_or(&algorithm).effort;
        let (hold, held) = (hold.map(|it| it.words.clone()), held.map(|it| it.text));
        algorithm.outcome = Some(Box::new(Outcome { goal, reached, hold, held, stages }));
        algorithm
    }
}

/// The same moves under the names that they have once the puzzle is held in another way.
fn turned(route: &Route, model: &Model, rotation: &Arrangement) -> Route {
    let back = rotation.inverse();
    let image = |&turn: &Turn| {
        let effect = rotation.then(model.effect(turn)).then(&back);
        let mut all = (0..).zip(&model.moves).flat_map(|(face, _)| model.turns(face));
        all.find(|&it| *model.effect(it) == effect).expect("a rotation takes each move to another")
    };
    Route {
        before: route.before.as_ref().map(image),
        turns: route.turns.iter().map(image).collect(),
        after: route.after.as_ref().map(image),
        cost: route.cost,
    }
}
