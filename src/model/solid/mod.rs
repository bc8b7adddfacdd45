//! A puzzle whose model follows from its shape: every face of a solid turns one layer.
//!
//! Its positions are always [packed](Packed), with the edges in one half and the corners in the other.

mod centres;
mod geometry;
mod invariants;
mod orbits;
mod pattern;
mod state;
mod symmetry;
mod turns;

use std::{
    array::from_fn,
    ops::Deref,
    sync::{Arc, OnceLock},
};

pub use centres::Centres;
use geometry::Geometry;
pub use orbits::{Kind, Orbits, Sticker, lane};
pub use pattern::Pattern;
use state::Product;
pub use symmetry::Symmetry;
pub use turns::Merger;

use super::{
    Arrangement, Automorphism, Conjugation, Face, Faces, Form, Group, LaneMask, Layout, Metric,
    Model, MoveSet, NamedMove, Orbit, Packed, Role, State, Turn,
};
use crate::{
    base::random::{self, Random, Seed},
    simd::Shuffle,
};

/// A type that names a solid.
pub(crate) trait Shape {
    fn solid() -> &'static Solid;
}

/// A puzzle that also knows where on it each sticker lies.
///
/// Every thread reads its small lists all the time, so they lie inline. On the heap they could share
/// a cache line with something that one of those threads keeps writing.
pub struct Solid {
    name: &'static str,
    face_names: &'static [&'static str],
    geometry: Geometry,
    form: Arc<Packed>,
    order: u8,
    commuting: [Faces; 16],
    solved: State,
    /// What each turn makes of the solved puzzle, by [`Turn::index`].
    states: Vec<State>,
    shuffles: Vec<Shuffle>,
    product: Product,
    symmetries: Vec<Symmetry>,
    automorphisms: OnceLock<Vec<Automorphism>>,
}

/// A solid answers every question about its pieces too.
impl Deref for Solid {
    type Target = Orbits;

    fn deref(&self) -> &Orbits {
        &self.geometry.orbits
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
        let (orbits, mut layout) = (&geometry.orbits, Layout::default());
        for (name, kind) in ["EDGES", "CORNERS"].into_iter().zip(Kind::BOTH) {
            let (pieces, orientations) = (orbits.piece_count(kind), orbits.orientations(kind));
            layout.push(Orbit {
                name: name.into(),
                pieces: pieces.into(),
                orientations: orientations.into(),
            });
        }
        let pattern = layout.distinct();
        let mut model = Model::new(name.into(), layout, pattern);
        for (face, &name) in (0..).zip(face_names) {
            let back = geometry.rotation(face, SIDES as u8 - 1);
            let step = orbits.permutation(|spot| {
                if geometry.faces_of(spot).contains(&face) { back.sticker(spot) } else { spot }
            });
            model.push(NamedMove::new(name.into(), Role::Searched, &step));
        }
        let model = Arc::new(model);
        let form = Packed::new(&model).expect("a cube and a dodecahedron fit");
        let effects = model
            .moves
            .iter()
            .flat_map(|named| named.powers().iter().cycle().take(Turn::AMOUNTS.into()));
        Self {
            name,
            face_names,
            order: SIDES as u8,
            commuting: from_fn(|face| {
                let faces = 0..model.moves.len() as Face;
                let named = model.moves.get(face);
                faces
                    .filter(|&other| named.is_some_and(|it| it.commutes_with(other.into())))
                    .collect()
            }),
            solved: form.state(&model.identity()),
            states: effects.clone().map(|effect| form.state(effect)).collect(),
            shuffles: effects.map(|effect| form.shuffle_by(effect)).collect(),
            product: Product::new(orbits),
            symmetries: geometry.symmetries(),
            automorphisms: OnceLock::new(),
            form: form.into(),
            geometry,
        }
    }

    /// The puzzle's name on the command line and in its tables' names.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn form(&self) -> &Arc<Packed> {
        &self.form
    }

    pub fn model(&self) -> &Arc<Model> {
        self.form.model()
    }

    pub fn arrangement(&self, state: &State) -> Arrangement {
        self.form.arrangement(state)
    }

    pub fn faces(&self) -> Faces {
        Faces::first(self.face_names.len() as u8)
    }

    /// The face's name in the default notation.
    pub fn face_name(&self, face: Face) -> &'static str {
        self.face_names[usize::from(face)]
    }

    /// The faces that a text of the program's own names, such as `U F BL` or `U-F-L`.
    pub fn faces_named(&self, names: &str) -> Faces {
        let face = |name| self.face_names.iter().position(|&known| known == name);
        let names = names.split([' ', '-']).filter(|name| !name.is_empty());
        names.map(|name| face(name).expect("the puzzle has such a face") as Face).collect()
    }

    /// The faces' names, with a separator between them.
    pub fn names_of(&self, faces: Faces, separator: &str) -> String {
        Vec::from_iter(faces.iter().map(|face| self.face_name(face))).join(separator)
    }

    /// How many steps bring a face back round.
    pub fn order(&self) -> u8 {
        self.order
    }

    /// The other faces whose turns commute with this one's.
    #[inline]
    pub fn commuting(&self, face: Face) -> Faces {
        self.commuting[usize::from(face % 16)]
    }

    /// The faces whose turns move the sticker's piece.
    pub fn movers(&self, sticker: Sticker) -> Faces {
        self.faces_of(sticker).iter().copied().collect()
    }

    /// Whether turning any of these faces moves the sticker's piece.
    pub fn touches(&self, sticker: Sticker, faces: Faces) -> bool {
        self.movers(sticker).meets(faces)
    }

    pub fn solved(&self) -> State {
        self.solved
    }

    /// Every amount of some faces, as a search's moves.
    pub fn moves(&self, faces: Faces, metric: Metric) -> MoveSet {
        MoveSet::of_faces(self.model(), faces, metric)
    }

    /// All that some moves can do. Its chain has a level for each place that they move.
    pub fn group(&self, moves: &MoveSet) -> Group {
        let Model { layout, colours, .. } = &**self.model();
        let moved = self.all_places().filter(|&place| self.touches(place, moves.faces()));
        let base = moved.map(|place| self.spot(place)).collect();
        Group::on_base(layout, colours, base, &moves.generators())
    }

    /// Every symmetry, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// The same, as a search knows them.
    pub fn automorphisms(&self) -> &[Automorphism] {
        self.automorphisms
            .get_or_init(|| self.symmetries.iter().map(|by| self.automorphism(by)).collect())
    }

    pub fn automorphism(&self, by: &Symmetry) -> Automorphism {
        let faces = self.faces().iter().map(|face| (by.face(face).into(), by.is_mirror()));
        Automorphism::new(self.permutation(|sticker| by.sticker(sticker)), faces.collect())
    }

    /// Gives the state that the images of a scramble's turns would make.
    pub fn conjugation(&self, by: &Symmetry) -> Conjugation {
        let images = self.permutation(|sticker| by.sticker(sticker));
        Conjugation::new(&*self.form, &images.inverse(), &images, LaneMask::MAX)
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
