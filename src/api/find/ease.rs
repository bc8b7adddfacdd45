//! How hard an algorithm is to turn. [`Rules::ease`](super::Rules::ease) states the model.

use std::collections::HashMap;

use crate::model::{Model, MoveSet, Turn};

/// The effort of one step, by the move's name.
const STEP_EFFORTS: [(&[&str], f64); 2] =
    [(&["R", "U", "r"], 1.0), (&["L", "l", "F", "D", "M"], 1.5)];
const OTHER_STEP_EFFORT: f64 = 2.5;
const DOUBLE_STEP_FACTOR: f64 = 1.5;
const REGRIP_EFFORT: f64 = 2.0;
/// The moves that each wrist follows.
const WRISTS: [[&str; 2]; 2] = [["R", "r"], ["L", "l"]];

pub struct Ease {
    efforts: HashMap<Turn, f64>,
    pub regrip: f64,
}

impl Ease {
    /// A turn that has no effort of its `own` takes the usual one.
    pub fn new(moves: &MoveSet, own: impl Fn(Turn) -> Option<f64>) -> Self {
        let usual = |turn: Turn| {
            let name = &*moves.model.named(turn).name;
            let known = STEP_EFFORTS.iter().find(|(names, _)| names.contains(&name));
            let is_double = moves.model.signed_steps(turn).abs() > 1;
            let factor = if is_double { DOUBLE_STEP_FACTOR } else { 1.0 };
            factor * known.map_or(OTHER_STEP_EFFORT, |&(_, effort)| effort)
        };
        let turns = moves.moves().iter().map(|each| each.turn);
        let efforts = turns.map(|turn| (turn, own(turn).unwrap_or(usual(turn)))).collect();
        Self { efforts, regrip: REGRIP_EFFORT }
    }

    /// To two decimals, so that the order of a sum decides no ranking.
    pub fn effort(&self, model: &Model, turns: &[Turn]) -> f64 {
        let turning: f64 = turns.iter().map(|turn| self.efforts[turn]).sum();
        let of_wrist = |wrist: &[&str; 2]| {
            let followed = turns.iter().filter(|&&turn| wrist.contains(&&*model.named(turn).name));
            let order = followed.clone().map(|&turn| model.named(turn).order()).max().unwrap_or(0);
            regrips(order.into(), followed.map(|&turn| model.signed_steps(turn)))
        };
        let regrips: u32 = WRISTS.iter().map(of_wrist).sum();
        ((turning + self.regrip * f64::from(regrips)) * 100.0).round() / 100.0
    }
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
