//! The [views](View) that one phase takes of its candidates.

use std::sync::Arc;

use super::Stage;
use crate::{
    model::{Automorphism, Conjugation, Faces, Form, MoveSet},
    prune::hashed::Cosets,
    search::driver::View,
    simd::{Kernel, Lanes},
};

/// A position, and its inverse.
pub type Sides<F> = [<F as Form>::State; 2];

/// The views of positions that some moves can solve.
pub struct Views<F: Form> {
    /// Those that give the phase different goals.
    pub distinct: Vec<View<F>>,
    /// Every symmetry of the moves in play, and then the puzzle's colouring.
    frames: Vec<Conjugation<F>>,
    /// Those that also keep the phase's goal.
    goal_frames: Vec<Conjugation<F>>,
    /// Whether a position's inverse is as far from solved as the position.
    has_inverses: bool,
    /// Whether a view, or the keys of a draft, may need that inverse.
    needs_inverses: bool,
    cosets: Arc<Cosets<F>>,
}

impl<F: Form> Views<F> {
    pub fn new(
        cosets: &Arc<Cosets<F>>,
        moves: &MoveSet,
        [from, to]: [&Stage; 2],
        symmetries: &[Automorphism],
        is_first: bool,
    ) -> Self {
        let form = &*cosets.form;
        let has_inverses = from.is_group && moves.is_reversible();
        // In the last phase, the inverse has the same solutions. It offers new ones only by taking long
        // detours at their other end.
        let has_long_detours = cosets.moves.long_detours(0, u8::MAX).next().is_some();
        let takes_inverses = has_inverses && (!to.is_solved || has_long_detours);
        let labels = form.labels(&moves.model.colours);
        let frame = |by: &Automorphism| Conjugation::labelled(form, by, &labels, cosets.lanes);
        let (mut goals, mut distinct) = (Vec::new(), Vec::new());
        let (mut frames, mut goal_frames) = (Vec::new(), Vec::new());
        for symmetry in symmetries.iter().filter(|by| by.keeps(moves)) {
            let goal = to.seen_by(moves, symmetry);
            // The first phase starts from the position itself, so it has no duplicates to find.
            if frames.is_empty() || !is_first {
                frames.push(frame(symmetry));
            }
            if goals.first().is_none_or(|own| *own == goal) {
                goal_frames.push(frame(symmetry));
            }
            if goals.is_empty() || !(to.is_solved || goals.contains(&goal)) {
                goals.push(goal);
                distinct.push(View::new(form, symmetry.clone(), false));
                distinct.extend(takes_inverses.then(|| View::new(form, symmetry.clone(), true)));
            }
        }
        let needs_inverses = takes_inverses || !to.is_solved;
        Self { distinct, frames, goal_frames, has_inverses, needs_inverses, cosets: cosets.clone() }
    }

    pub fn takes_inverses(&self) -> bool {
        self.distinct.iter().any(|view| view.is_inverse)
    }

    /// The numbers of the views that take each of these sets of faces to itself.
    pub fn that_keep(&self, sets: &[Faces]) -> Vec<u8> {
        let keeps = |view: &View<F>| sets.iter().all(|&set| view.symmetry.faces(set) == set);
        (0..)
            .zip(&self.distinct)
            .filter(|(_, view)| keeps(view))
            .map(|(number, _)| number)
            .collect()
    }

    /// Those of some views in which one position sets the phase different problems: all of them,
    /// unless the position is symmetric.
    pub fn that_differ_on(&self, numbers: &[u8], position: &F::State) -> Vec<u8> {
        struct Sift<'a, F: Form>(&'a Views<F>, &'a [u8], &'a F::State);

        impl<F: Form> Kernel for Sift<'_, F> {
            type Output = Vec<u8>;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> Vec<u8> {
                let (views, mut sides) = (self.0, Sides::<F>::default());
                views.both_sides(lanes, self.2, &mut sides);
                let (mut numbers, mut hashes) = (Vec::new(), Vec::new());
                for &number in self.1 {
                    let (viewed, mut least) = (views.seen(lanes, number, &sides), u64::MAX);
                    for frame in &views.goal_frames {
                        least = least.min(F::hash(lanes, &frame.apply(lanes, &viewed)));
                    }
                    if !hashes.contains(&least) {
                        numbers.push(number);
                        hashes.push(least);
                    }
                }
                numbers
            }
        }

        F::dispatch(u64::MAX, Sift(self, numbers, position))
    }

    /// A position and, if any view or any key needs it, its inverse.
    #[inline(always)]
    pub fn both_sides<L: Lanes>(&self, lanes: L, position: &F::State, sides: &mut Sides<F>) {
        sides[0].clone_from(position);
        if self.needs_inverses {
            F::invert(lanes, &self.cosets.inverter, &F::load(lanes, position), &mut sides[1]);
        }
    }

    /// One view of a position.
    #[inline(always)]
    pub fn seen<L: Lanes>(&self, lanes: L, number: u8, sides: &Sides<F>) -> F::Vector<L> {
        let view = &self.distinct[usize::from(number)];
        view.conjugation.apply(lanes, &F::load(lanes, &sides[usize::from(view.is_inverse)]))
    }

    /// The inverse of that.
    #[inline(always)]
    pub fn inverse_seen<L: Lanes>(&self, lanes: L, number: u8, sides: &Sides<F>) -> F::Vector<L> {
        let view = &self.distinct[usize::from(number)];
        view.conjugation.apply(lanes, &F::load(lanes, &sides[usize::from(!view.is_inverse)]))
    }

    /// A hash that all views of a position share.
    #[inline(always)]
    pub fn shared_hash<L: Lanes>(&self, lanes: L, position: &F::State) -> u64 {
        let (position, mut least) = (F::load(lanes, position), u64::MAX);
        for frame in &self.frames {
            least = least.min(F::hash(lanes, &frame.apply(lanes, &position)));
        }
        if self.has_inverses {
            let inverse = F::load(lanes, &F::inverse(lanes, &self.cosets.inverter, &position));
            for frame in &self.frames {
                least = least.min(F::hash(lanes, &frame.apply(lanes, &inverse)));
            }
        }
        least
    }
}
