//! How hard an algorithm is to turn. [`Rules::ease`](super::Rules::ease) states the model.

use crate::{
    model::{Model, Turn},
    notation::Listed,
};

/// The effort of one step, by the move's name.
const STEP_EFFORTS: [(&[&str], f64); 2] =
    [(&["R", "U", "r"], 1.0), (&["L", "l", "F", "D", "M"], 1.5)];
const OTHER_STEP_EFFORT: f64 = 2.5;
const DOUBLE_STEP_FACTOR: f64 = 1.5;
const REGRIP_EFFORT: f64 = 2.0;
/// The moves that each wrist follows.
const WRISTS: [[&str; 2]; 2] = [["R", "r"], ["L", "l"]];

pub struct Ease {
    /// The user's, for some faces or single moves.
    own: Vec<(Listed, f64)>,
    pub regrip: f64,
}

impl Ease {
    pub fn new(own: Vec<(Listed, f64)>) -> Self {
        Self { own, regrip: REGRIP_EFFORT }
    }

    /// To two decimals, so that the order of a sum decides no ranking.
    pub fn effort(&self, model: &Model, turns: &[Turn]) -> f64 {
        let turning: f64 = turns
            .iter()
            .map(|&turn| weight(&self.own, turn).unwrap_or_else(|| usual(model, turn)))
            .sum();
        let of_wrist = |wrist: &[&str; 2]| {
            let followed = turns.iter().filter(|&&turn| wrist.contains(&&*model.named(turn).name));
            let order = followed.clone().map(|&turn| model.named(turn).order()).max().unwrap_or(0);
            regrips(order.into(), followed.map(|&turn| model.signed_steps(turn)))
        };
        let regrips: u32 = WRISTS.iter().map(of_wrist).sum();
        ((turning + self.regrip * f64::from(regrips)) * 100.0).round() / 100.0
    }
}

/// A single move's own weight counts before its face's.
pub fn weight<N: Copy>(weights: &[(Listed, N)], turn: Turn) -> Option<N> {
    let covering = weights.iter().filter(|(listed, _)| listed.covers(turn));
    covering.max_by_key(|(listed, _)| listed.amount.is_some()).map(|&(_, weight)| weight)
}

fn usual(model: &Model, turn: Turn) -> f64 {
    let name = &*model.named(turn).name;
    let known = STEP_EFFORTS.iter().find(|(names, _)| names.contains(&name));
    let factor = if model.signed_steps(turn).abs() > 1 { DOUBLE_STEP_FACTOR } else { 1.0 };
    factor * known.map_or(OTHER_STEP_EFFORT, |&(_, effort)| effort)
}

/// How often a wrist lets go to follow these signed steps of a move of this order.
fn regrips(order: i32, turns: impl Iterator<Item = i32>) -> u32 {
    let reach = (order + 1) / 2;
    // Where the wrist may now be, counted from one end of its reach. Any grip may start.
    let (mut places, mut regrips) = (Vec::from_iter(0..=reach), 0);
    for steps in turns {
        // A half turn can go either way.
        let ways = if 2 * steps == order { [steps, -steps] } else { [steps; 2] };
        let after = |from: &dyn Fn(i32) -> bool| {
            let is_reached = |&to: &i32| ways.iter().any(|way| from(to - way));
            Vec::from_iter((0..=reach).filter(is_reached))
        };
        places = after(&|place| places.contains(&place));
        if places.is_empty() {
            regrips += 1;
            places = after(&|place| (0..=reach).contains(&place));
        }
    }
    regrips
}
