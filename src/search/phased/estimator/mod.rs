//! A learned estimate of how soon a candidate can be solved.
//!
//! A turn parts only a few pieces from their neighbours. So a position that has a short solution
//! still shows it, dozens of moves away: more of its neighbours are joined, or nearly so, than chance
//! would join. A phase's tables see nothing of that outside the pieces that it solves. With an
//! estimate, a phase [searches further](super::ranking) from the candidates that promise more.

mod features;
mod training;

use std::sync::Arc;

pub use features::Features;
pub use training::{Outline, UNIT};

use self::{features::ROW, training::WeightsRecipe};
use crate::{
    model::{Form, Packed, State},
    simd::{self, Kernel, Lanes},
    store::Recipe,
};

pub trait Estimator<F: Form>: Send + Sync {
    /// For the table of its weights. `phases` are the phase and all that follow it.
    fn recipe(self: Arc<Self>, phases: Vec<Outline<F>>) -> Box<dyn Recipe>;

    fn estimate(&self, weights: &[u8], positions: &[F::State], into: &mut [i16]);
}

impl Estimator<Packed> for Features {
    fn recipe(self: Arc<Self>, phases: Vec<Outline<Packed>>) -> Box<dyn Recipe> {
        Box::new(WeightsRecipe { features: self, phases })
    }

    fn estimate(&self, weights: &[u8], positions: &[State], into: &mut [i16]) {
        let weights = bytemuck::cast_slice::<_, i8>(weights).as_chunks().0;
        simd::dispatch(Estimate { features: self, weights, positions, into });
    }
}

struct Estimate<'a> {
    features: &'a Features,
    weights: &'a [[i8; ROW]],
    positions: &'a [State],
    into: &'a mut [i16],
}

impl Kernel for Estimate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self { features, weights, positions, into } = self;
        let add = |sum: i32, &weight: &i8| sum.wrapping_add(weight.into());
        for (position, into) in positions.iter().zip(into) {
            *into = features.fold(lanes, (position, weights), 0, add) as i16;
        }
    }
}
