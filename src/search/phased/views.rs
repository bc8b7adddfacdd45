//! The [views](View) that one phase takes of its candidates.

use crate::{
    model::{Conjugation, Definition, Faces, Inverter, State, Symmetry},
    search::driver::View,
    simd::{self, Kernel, Lanes},
};

/// A position, and its inverse.
pub type Sides = [State; 2];

/// The views of positions that some faces can solve.
pub struct Views {
    /// Those that give the phase different goals.
    pub distinct: Vec<View>,
    /// Every symmetry of the faces in play.
    frames: Vec<Conjugation>,
    /// Those that also keep the phase's goal.
    goal_frames: Vec<Conjugation>,
    /// For the pieces in play, and for all.
    inverters: [Inverter; 2],
}

impl Views {
    pub fn new(definition: &Definition, faces: Faces, kept: Faces) -> Self {
        let symmetries =
            Vec::from_iter(definition.symmetries().iter().filter(|by| by.faces(faces) == faces));
        let (mut goals, mut distinct) = (Vec::new(), Vec::new());
        for &symmetry in &symmetries {
            let goal: Faces =
                faces.iter().filter(|&face| kept.contains(symmetry.face(face))).collect();
            if !goals.contains(&goal) {
                goals.push(goal);
                distinct.push(View::new(definition, *symmetry, false));
                // When nothing is kept, the inverse has the same solutions and nothing new to offer.
                if kept != Faces::NONE {
                    distinct.push(View::new(definition, *symmetry, true));
                }
            }
        }
        // The whole puzzle has one candidate, the position itself, so no duplicates to find.
        let framed = if faces == definition.faces() { &symmetries[..1] } else { &symmetries[..] };
        let lanes = definition.lanes_of(faces);
        let frame = |by: &&Symmetry| Conjugation::by_symmetry(definition, by).within(lanes);
        Self {
            distinct,
            frames: framed.iter().map(frame).collect(),
            goal_frames: symmetries.iter().filter(|by| by.faces(kept) == kept).map(frame).collect(),
            inverters: [faces, definition.faces()].map(|faces| Inverter::new(definition, faces)),
        }
    }

    /// The numbers of the views that take each of these sets of faces to itself.
    pub fn that_keep(&self, sets: &[Faces]) -> Vec<u8> {
        let keeps = |view: &View| sets.iter().all(|&set| view.symmetry.faces(set) == set);
        (0..)
            .zip(&self.distinct)
            .filter(|(_, view)| keeps(view))
            .map(|(number, _)| number)
            .collect()
    }

    /// Those of some views in which one position sets the phase different problems: all of them,
    /// unless the position is symmetric.
    pub fn that_differ_on(&self, numbers: &[u8], position: &State) -> Vec<u8> {
        struct Sift<'a>(&'a Views, &'a [u8], &'a State);

        impl Kernel for Sift<'_> {
            type Output = Vec<u8>;

            #[inline(always)]
            fn run<L: Lanes>(self, lanes: L) -> Vec<u8> {
                let (views, mut sides) = (self.0, Sides::default());
                views.both_sides(lanes, self.2, &mut sides);
                let (mut numbers, mut hashes) = (Vec::new(), Vec::new());
                for &number in self.1 {
                    let (viewed, mut least) = (views.seen(lanes, number, &sides), u64::MAX);
                    for frame in &views.goal_frames {
                        least = least.min(lanes.fold(frame.apply(lanes, viewed)));
                    }
                    if !hashes.contains(&least) {
                        numbers.push(number);
                        hashes.push(least);
                    }
                }
                numbers
            }
        }

        simd::dispatch(Sift(self, numbers, position))
    }

    /// A position and, if any view needs it, its inverse.
    #[inline(always)]
    pub fn both_sides<L: Lanes>(&self, lanes: L, position: &State, sides: &mut Sides) {
        sides[0] = *position;
        if self.distinct.len() > 1 {
            self.inverters[0].invert(lanes, lanes.load(position), &mut sides[1]);
        }
    }

    /// The same for a partner, which differs from the solved puzzle out of play too.
    #[inline(always)]
    pub fn both_sides_of_partner<L: Lanes>(&self, lanes: L, partner: &State, sides: &mut Sides) {
        sides[0] = *partner;
        self.inverters[1].invert(lanes, lanes.load(partner), &mut sides[1]);
    }

    /// One view of a position.
    #[inline(always)]
    pub fn seen<L: Lanes>(&self, lanes: L, number: u8, sides: &Sides) -> L::Vector {
        let view = &self.distinct[usize::from(number)];
        view.conjugation.apply(lanes, lanes.load(&sides[usize::from(view.is_inverse)]))
    }

    /// The inverse of that.
    #[inline(always)]
    pub fn inverse_seen<L: Lanes>(&self, lanes: L, number: u8, sides: &Sides) -> L::Vector {
        let view = &self.distinct[usize::from(number)];
        view.conjugation.apply(lanes, lanes.load(&sides[usize::from(!view.is_inverse)]))
    }

    /// A hash that all views of a position share.
    #[inline(always)]
    pub fn shared_hash<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let inverse = lanes.load(&self.inverters[0].inverse(lanes, position));
        let mut least = u64::MAX;
        for frame in &self.frames {
            least = least.min(lanes.fold(frame.apply(lanes, position)));
            least = least.min(lanes.fold(frame.apply(lanes, inverse)));
        }
        least
    }
}
