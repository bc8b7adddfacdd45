//! What a search must reach, as a colouring of the stickers.

use super::{Arrangement, Form, LaneMask};
use crate::simd::{Kernel, Lanes};

/// A goal gives each sticker a colour, and is reached when the puzzle shows the colours that it
/// shows when solved. Stickers of one colour may then stand in for each other.
pub struct Goal<F: Form> {
    colours: F::Relabel,
    reached: F::State,
}

impl<F: Form> Goal<F> {
    /// It looks only at these lanes, and at one spot of each place. So a sticker's colour must decide
    /// the colour of the next sticker round its piece.
    pub fn new(form: &F, colours: &Arrangement, lanes: LaneMask) -> Self {
        struct Recolour<'a, F: Form>(&'a F::Relabel, F::State);

        impl<F: Form> Kernel for Recolour<'_, F> {
            type Output = F::State;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> F::State {
                F::store(lanes, F::relabel(lanes, &F::load(lanes, &self.1), self.0))
            }
        }

        let colours = form.relabel_by(&form.labels(colours), lanes);
        let solved = form.state(&form.model().identity());
        Self { reached: crate::simd::run_portably(Recolour::<F>(&colours, solved)), colours }
    }

    /// A position with each sticker replaced by its colour.
    #[inline(always)]
    pub fn recolour<L: Lanes>(&self, lanes: L, position: &F::Vector<L>) -> F::Vector<L> {
        F::relabel(lanes, position, &self.colours)
    }

    #[inline(always)]
    pub fn is_reached<L: Lanes>(&self, lanes: L, position: &F::Vector<L>) -> bool {
        F::equals(lanes, &self.recolour(lanes, position), &self.reached)
    }
}

impl<F: Form> Clone for Goal<F> {
    fn clone(&self) -> Self {
        Self { colours: self.colours.clone(), reached: self.reached.clone() }
    }
}
