//! A solid whose centres can move, as they do under slices and wide moves.

use super::{Definition, Goal, Kind, Orbits, Solid, State, Sticker, Symmetry, orbits::Orbit};

/// A second definition of a solid, with its centres among the pieces.
///
/// Two opposite centres always move together, and can only change places. So each such *axis* is
/// one more edge, whose two stickers are the centres, and a search needs nothing new for them.
pub struct Centres {
    pub definition: Definition,
    solid: &'static Solid,
}

impl Centres {
    /// For each name, `steps` has what one step does to the solid's pieces, and to its centres.
    pub fn new(
        solid: &'static Solid,
        names: &'static [&'static str],
        steps: &[(State, Symmetry)],
    ) -> Self {
        let orbit = |kind, extra| Orbit {
            pieces: solid.piece_count(kind) + extra,
            orientations: solid.orientations(kind),
        };
        let orbits = Orbits::new(orbit(Kind::Edge, axes(solid)), orbit(Kind::Corner, 0));
        let steps = Vec::from_iter(steps.iter().map(|(step, by)| lift(solid, &orbits, step, by)));
        let symmetries = vec![Symmetry::identity()];
        Self { definition: Definition::new(solid.name(), orbits, names, &steps, symmetries), solid }
    }

    /// One of the solid's states, with the centres at home.
    pub fn state(&self, state: &State) -> State {
        lift(self.solid, &self.definition, state, &Symmetry::identity())
    }

    /// One of the solid's goals, with the centres at home.
    pub fn goal(&self, goal: &Goal) -> Goal {
        let (solid, orbits) = (self.solid, &self.definition);
        Goal::mask(orbits, |sticker| match on_solid(solid, orbits, sticker) {
            Ok(sticker) => goal.colour(sticker),
            Err(centre) => solid.sticker_count(Kind::Edge) + centre,
        })
    }

    /// The solved puzzle in each way of holding it, the usual way first.
    pub fn rotations(&self) -> impl Iterator<Item = State> {
        self.solid.symmetries().iter().filter(|by| !by.is_mirror()).map(|by| {
            let back = by.inverse();
            let pieces = State::from_fn(self.solid, |spot| back.sticker(spot));
            lift(self.solid, &self.definition, &pieces, by)
        })
    }
}

fn axes(solid: &Solid) -> u8 {
    solid.faces().count() as u8 / 2
}

/// The solid's own sticker that this is, or else the face whose centre it is.
fn on_solid(solid: &Solid, orbits: &Orbits, sticker: Sticker) -> Result<Sticker, u8> {
    let (piece, twist) = orbits.piece_and_twist(sticker);
    match piece.checked_sub(solid.piece_count(sticker.kind)) {
        Some(axis) => Err(axis + twist * axes(solid)),
        None => Ok(solid.twisted(Sticker { number: piece, ..sticker }, twist)),
    }
}

fn lift(solid: &Solid, orbits: &Orbits, pieces: &State, centres: &Symmetry) -> State {
    let back = centres.inverse();
    State::from_fn(orbits, |spot| {
        let (piece, twist) = match on_solid(solid, orbits, spot) {
            Ok(spot) => solid.piece_and_twist(pieces.at(solid, spot)),
            Err(face) => {
                let centre = back.face(face);
                (solid.piece_count(Kind::Edge) + centre % axes(solid), centre / axes(solid))
            }
        };
        orbits.twisted(Sticker { number: piece, ..spot }, twist)
    })
}
