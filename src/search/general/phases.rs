//! A puzzle's phases with their tables open, and what each effort may spend on them.

use std::{array, sync::Arc};

use crate::{
    model::{Arrangement, Form},
    search::{Task, phased::Chain, projected},
};

/// The look-ups of each phase, at `fast`, `normal` and `best`.
const SCALES: [f64; 3] = [1_500.0, 3e5, 1.5e7];
/// Whatever those are, the hardest phase gets the look-ups for about so many results. It is far quicker to
/// take a few turns from each of many candidates than to search deep from a few.
const LEAST_WIDTHS: [f64; 3] = [0.7, 12.0, 600.0];
/// The least for a phase that has another after it. With fewer, it now and then takes very long.
const LEAST_EARLIER_WIDTH: f64 = 4.0;
/// The exhaustive search gets this part of a phase's look-ups.
const EXHAUSTIVE_SHARE: f64 = 0.25;
/// With a written plan, whose look-ups are quicker, it gets this part of all the phases' work.
const WRITTEN_SHARE: f64 = 0.015;

pub enum Phases<F: Form> {
    None,
    Subgroups(Arc<F>, Box<Chain<F>>),
    Written(projected::Chain),
}

impl<F: Form> Phases<F> {
    /// Those of `fast`, `normal` and `best`.
    pub fn scales(&self) -> [f64; 3] {
        match self {
            Self::None => scales(&[]),
            Self::Subgroups(_, chain) => scales(&chain.look_ups()),
            Self::Written(chain) => chain.scales(),
        }
    }

    /// The most memory that a pass at this scale takes.
    pub fn bytes(&self, task: &Task<'_, Arrangement>, scale: f64) -> u64 {
        match self {
            Self::None => 0,
            Self::Subgroups(_, chain) => chain.bytes(task, scale),
            Self::Written(chain) => chain.bytes(scale),
        }
    }

    /// The look-ups that the exhaustive search gets before a pass at this scale.
    pub fn exhaustive_work(&self, scale: f64) -> f64 {
        match self {
            Self::Written(chain) => WRITTEN_SHARE * chain.work(scale),
            Self::None | Self::Subgroups(..) => EXHAUSTIVE_SHARE * scale,
        }
    }
}

/// The scale of each effort, given the look-ups that a result takes in each phase.
fn scales(look_ups: &[f64]) -> [f64; 3] {
    let hardest = look_ups.iter().copied().fold(0.0, f64::max);
    let hardest_earlier = look_ups.iter().copied().rev().skip(1).fold(0.0, f64::max);
    let least = |at: usize| (LEAST_WIDTHS[at] * hardest).max(LEAST_EARLIER_WIDTH * hardest_earlier);
    array::from_fn(|at| SCALES[at].max(least(at)))
}
