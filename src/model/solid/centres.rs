//! A solid whose centres can move, as they do under slices and wide moves.

use std::sync::Arc;

use super::{Solid, Symmetry};
use crate::model::{Arrangement, Model, NamedMove, Orbit, Role, State};

/// A second model of a solid, with one more orbit: its centres, one for each face.
pub struct Centres {
    pub model: Arc<Model>,
    solid: &'static Solid,
}

impl Centres {
    /// For each name, `steps` has what one step does to the solid's pieces, and to its centres.
    pub fn new(solid: &'static Solid, names: &[&str], steps: &[(State, Symmetry)]) -> Self {
        let mut layout = solid.model().layout.clone();
        layout.push(Orbit {
            name: "CENTERS".into(),
            pieces: solid.faces().count(),
            orientations: 1,
        });
        let pattern = layout.distinct();
        let mut model = Model::new(solid.name().into(), layout, pattern);
        for (&name, (pieces, centres)) in names.iter().zip(steps) {
            let step = lift(solid, &solid.arrangement(pieces), centres);
            model.push(NamedMove::new(name.into(), Role::Searched, &step));
        }
        Self { model: model.into(), solid }
    }

    /// One of the solid's positions or colourings, with the centres at home.
    pub fn at_home(&self, pieces: &Arrangement) -> Arrangement {
        lift(self.solid, pieces, &Symmetry::identity())
    }

    /// The solved puzzle in each way of holding it, the usual way first.
    pub fn rotations(&self) -> impl Iterator<Item = Arrangement> {
        let rotations = self.solid.symmetries().iter().filter(|by| !by.is_mirror());
        rotations.map(|by| lift(self.solid, &self.solid.automorphism(by).sources, by))
    }
}

fn lift(solid: &Solid, pieces: &Arrangement, centres: &Symmetry) -> Arrangement {
    let (back, first_centre) = (centres.inverse(), pieces.len() as u16);
    let centres = solid.faces().iter().map(|face| first_centre + u16::from(back.face(face)));
    pieces.iter().copied().chain(centres).collect()
}
