//! How hard an algorithm is to turn. [`Rules::ease`](super::Rules::ease) states the model.

use crate::model::{Definition, Faces, Turn};

/// The effort of one step, by the move's name.
const STEP_EFFORTS: [(&[&str], f64); 2] =
    [(&["R", "U", "r"], 1.0), (&["L", "l", "F", "D", "M"], 1.5)];
const OTHER_STEP_EFFORT: f64 = 2.5;
const DOUBLE_STEP_FACTOR: f64 = 1.5;
pub const REGRIP_EFFORT: f64 = 2.0;
/// The moves that each wrist follows.
pub const WRISTS: [[&str; 2]; 2] = [["R", "r"], ["L", "l"]];

pub struct Ease {
    /// By [`Turn::index`].
    pub efforts: [f64; Turn::INDICES],
    pub regrip: f64,
    wrists: [Faces; 2],
    order: u8,
}

impl Ease {
    pub fn usual(definition: &Definition) -> Self {
        let (order, mut efforts) = (definition.order(), [0.0; Turn::INDICES]);
        for turn in definition.turns(definition.faces()) {
            efforts[turn.index()] =
                usual_effort(definition.face_name(turn.face), turn.signed_steps(order).into());
        }
        let wrists = WRISTS.map(|names| {
            definition
                .faces()
                .iter()
                .filter(|&f| names.contains(&definition.face_name(f)))
                .collect()
        });
        Self { efforts, regrip: REGRIP_EFFORT, wrists, order }
    }

    pub fn effort(&self, turns: &[Turn]) -> f64 {
        let turning: f64 = turns.iter().map(|turn| self.efforts[turn.index()]).sum();
        let of_wrist = |wrist: &Faces| {
            let followed = turns.iter().filter(|turn| wrist.contains(turn.face));
            regrips(self.order.into(), followed.map(|turn| turn.signed_steps(self.order).into()))
        };
        total(turning, self.regrip, self.wrists.iter().map(of_wrist).sum())
    }
}

pub fn usual_effort(name: &str, steps: i32) -> f64 {
    let known = STEP_EFFORTS.iter().find(|(names, _)| names.contains(&name));
    let factor = if steps.abs() > 1 { DOUBLE_STEP_FACTOR } else { 1.0 };
    factor * known.map_or(OTHER_STEP_EFFORT, |&(_, effort)| effort)
}

/// To two decimals, so that the order of a sum decides no ranking.
pub fn total(turning: f64, regrip: f64, regrips: u32) -> f64 {
    ((turning + regrip * f64::from(regrips)) * 100.0).round() / 100.0
}

/// How often a wrist lets go to follow these signed steps of a move of this order.
pub fn regrips(order: i32, turns: impl Iterator<Item = i32>) -> u32 {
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
