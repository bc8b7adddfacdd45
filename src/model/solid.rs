//! A puzzle whose definition follows from its shape: every face of a solid turns one layer.

use std::ops::Deref;

use super::{Definition, Face, Kind, State, Sticker, Symmetry, geometry::Geometry, lane};
use crate::base::random::{self, Random, Seed};

/// A type that names a solid.
pub(crate) trait Shape {
    fn solid() -> &'static Solid;
}

/// A [`Definition`] that also knows where on the puzzle each sticker lies.
pub struct Solid {
    definition: Definition,
    geometry: Geometry,
}

impl Deref for Solid {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl Solid {
    /// Takes each face's name, and its neighbours clockwise as seen from outside. Opposite faces
    /// must lie half the count apart.
    pub fn new<const SIDES: usize>(
        name: &'static str,
        face_names: &'static [&'static str],
        rings: &'static [[Face; SIDES]],
    ) -> Self {
        let geometry = Geometry::new(rings);
        let step = |face: Face| {
            let back = geometry.rotation(face, SIDES as u8 - 1);
            State::from_fn(&geometry.orbits, |spot| {
                if geometry.faces_of(spot).contains(&face) { back.sticker(spot) } else { spot }
            })
        };
        let steps: Vec<State> = (0..rings.len() as Face).map(step).collect();
        let symmetries = geometry.symmetries();
        let definition = Definition::new(name, geometry.orbits, face_names, &steps, symmetries);
        Self { definition, geometry }
    }

    /// Clockwise, as seen from outside.
    pub fn neighbours(&self, face: Face) -> &'static [Face] {
        self.geometry.neighbours(face)
    }

    pub fn opposite(&self, face: Face) -> Face {
        self.geometry.opposite(face)
    }

    /// The face that a sticker lies on, then its piece's other faces, clockwise.
    pub fn faces_of(&self, sticker: Sticker) -> &[Face] {
        self.geometry.faces_of(sticker)
    }

    /// The sticker on `face` whose piece's next sticker clockwise is on `next`, if they meet.
    pub fn sticker(&self, kind: Kind, face: Face, next: Face) -> Option<Sticker> {
        self.geometry.sticker(kind, face, next)
    }

    /// The whole puzzle turned clockwise about a face.
    pub fn rotation(&self, face: Face, steps: u8) -> Symmetry {
        self.geometry.rotation(face, steps)
    }

    /// The rotation that takes a pair of adjacent faces onto another.
    pub fn rotation_taking(&self, from: [Face; 2], onto: [Face; 2]) -> Symmetry {
        self.geometry.symmetry(from, onto, false)
    }

    /// A step is one cycle of edges and one of corners: both even on a pentagon, both odd on a
    /// square. So the two kinds are odd together, if they can be odd at all.
    pub fn has_odd_steps(&self) -> bool {
        self.order().is_multiple_of(2)
    }

    /// A state drawn uniformly from the legal ones. A seed gives the same one on every machine.
    pub fn random_state(&self, seed: impl Into<Seed>) -> State {
        let (mut state, mut random) = (self.solved(), seed.into().generator());
        let is_odd = self.has_odd_steps() && random.bool();
        for kind in Kind::BOTH {
            let (first, count) = (lane(kind, 0), self.piece_count(kind));
            let orientations = self.orientations(kind);
            random::shuffle(&mut state[first..][..count.into()], &mut random);
            for place in 1..count {
                state[lane(kind, place)] += random.below(orientations.into()) as u8 * count;
            }
            // Each repair maps equally many arrangements onto every legal one.
            state[first] += (orientations - state.total_twist(self, kind)) % orientations * count;
            if state.is_odd(self, kind) != is_odd {
                state.swap(first, first + 1);
            }
        }
        state
    }
}
