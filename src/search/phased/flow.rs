//! Shares one phase's width among the chunks in which its candidates come.

use super::{candidates::Level, phase::Phase};
use crate::model::Form;

/// Keeps the power in [`part_of_weight`] above zero, where its formula would divide by zero.
const LEAST_POWER: f64 = 0.01;

/// What one phase has been given so far in a pass.
///
/// A chunk's share of the width is its share of the *weight*: a candidate that is one move shorter
/// has as many times more results as the phase has choices of a move. So all chunks stop at about the
/// same length, and together they find what one beam of the whole width would.
#[derive(Default)]
pub struct Flow {
    /// The part of the pass that its chunks so far make up.
    pub progress: f64,
    /// In candidates of length 0, which a float holds with ease.
    weight: f64,
    /// The length of the longest candidate.
    pub longest: u8,
}

impl Flow {
    /// Counts a chunk in, and gives its share, if it takes the pass as far as `progress`.
    pub fn share(&mut self, phase: &Phase<impl Form>, levels: &[Level], progress: f64) -> f64 {
        let mut weight = 0.0;
        for Level { length, members } in levels {
            weight += (0..*length).fold(members.len() as f64, |worth, _| worth / phase.growth);
            self.longest = self.longest.max(*length);
        }
        self.weight += weight;
        self.progress = progress;
        progress * weight / self.weight
    }
}

/// About what part of the weight of a phase's `width` results lies in the shortest `count` of them.
///
/// Each further move multiplies the results by this phase's growth, and divides their weight by the
/// next one's. So the weight grows as a small power of the count, and most of it comes early.
pub fn part_of_weight(count: f64, width: f64, [phase, next]: [&Phase<impl Form>; 2]) -> f64 {
    let power = (1.0 - next.growth.log(phase.growth)).max(LEAST_POWER);
    ((count.powf(power) - 1.0) / (width.powf(power) - 1.0)).clamp(0.0, 1.0)
}
