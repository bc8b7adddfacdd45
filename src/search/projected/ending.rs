//! The smaller puzzle in which a plan ends, such as the cube that is left of a 4×4×4 once its centres are
//! solved and its edges joined.

use crate::{
    model::{
        Arrangement, Form, Group, Metric, MoveIndex, MoveSet, Solid, State, Strides, Structure,
        Turn,
    },
    search::{Plan, SearchOptions, Unsuitable},
};

/// A puzzle that has a solver of its own.
#[derive(Clone, Copy)]
pub struct Ending {
    pub solid: &'static Solid,
    pub plan: fn(&SearchOptions) -> Result<Box<dyn Plan>, Unsuitable>,
}

/// How a solid lies in a larger puzzle that has moves with the names of its faces.
pub struct Embedding {
    pub solid: &'static Solid,
    /// For each of the solid's faces, the larger puzzle's move.
    faces: Vec<MoveIndex>,
    /// For each of the larger puzzle's spots, the solid's that moves as it does. The others keep their
    /// colours under those moves, and must be solved already.
    pub spots: Vec<Option<u16>>,
    /// For each of the larger puzzle's spots, the lowest that those moves can carry it onto.
    orbit_of: Arrangement,
    colours: Arrangement,
    group: Group,
}

impl Embedding {
    pub fn new(moves: &MoveSet, solid: &'static Solid) -> Option<Self> {
        let (model, small) = (&*moves.model, &**solid.model());
        let mut faces = Vec::new();
        for own in &small.moves {
            let face = model.moves.iter().position(|named| named.name == own.name)? as MoveIndex;
            let is_playable = model.turns(face).all(|turn| moves.get(turn).is_some());
            faces.push(
                (is_playable && model.moves[usize::from(face)].order() == own.order())
                    .then_some(face)?,
            );
        }
        let steps = Vec::from_iter(faces.iter().map(|&face| model.moves[usize::from(face)].step()));
        let own_steps = Vec::from_iter(small.moves.iter().map(|own| own.step()));
        let orbit_of = Structure::orbits(&model.layout, &steps);
        let mut spots = vec![None; orbit_of.len()];
        for (spot, &first) in (0..).zip(orbit_of.iter()) {
            if spots[usize::from(spot)].is_none()
                && model.colours.at(spot) != model.colours.at(first)
            {
                let mut images = 0..small.layout.stickers() as u16;
                for (spot, image) in
                    images.find_map(|image| follow([&steps, &own_steps], (first, image)))?
                {
                    spots[usize::from(spot)] = Some(image);
                }
            }
        }
        let covers_all = (0..small.layout.stickers() as u16).all(|own| spots.contains(&Some(own)));
        let is_unique = |spot: usize| {
            model.colours.iter().filter(|&&it| it == model.colours[spot]).count() == 1
        };
        let are_distinct = (0..spots.len()).all(|spot| spots[spot].is_none() || is_unique(spot));
        (covers_all && are_distinct).then(|| Self {
            group: solid.group(&solid.moves(solid.faces(), Metric::Turn)),
            colours: model.colours.clone(),
            solid,
            faces,
            spots,
            orbit_of,
        })
    }

    /// Those of some moves of the larger puzzle that it has too.
    pub fn shared(&self, strides: &[u16]) -> Strides {
        let own = |(face, &stride): (MoveIndex, &u16)| {
            if self.faces.contains(&face) { stride } else { 0 }
        };
        (0..).zip(strides).map(own).collect()
    }

    /// Whether those moves keep a sticker among some others.
    pub fn keeps_among(&self, sticker: u16, others: &[u16]) -> bool {
        let is_met = |spot: &u16| self.orbit_of.at(*spot) == self.orbit_of.at(sticker);
        (0..self.spots.len() as u16).filter(is_met).all(|spot| others.contains(&spot))
    }

    /// The solid's position, if its moves can solve the larger puzzle's, which is given by its stickers.
    pub fn state(&self, sticker_at: impl Fn(u16) -> u16) -> Option<State> {
        let mut shown = vec![None; self.solid.model().layout.stickers()];
        for (spot, own) in (0..).zip(&self.spots) {
            let sticker = sticker_at(spot);
            let fits = match *own {
                None => self.colours.at(sticker) == self.colours.at(spot),
                Some(own) => {
                    let image = self.spots[usize::from(sticker)]?;
                    self.orbit_of.at(sticker) == self.orbit_of.at(spot)
                        && *shown[usize::from(own)].get_or_insert(image) == image
                }
            };
            fits.then_some(())?;
        }
        let position = shown.into_iter().collect::<Option<Arrangement>>()?;
        let state = self.solid.form().state(&position);
        // The state has only each piece's first sticker, so it would hide an edge that is not joined.
        (self.solid.arrangement(&state) == position && self.group.contains(&position))
            .then_some(state)
    }

    /// One of the solid's turns, as the larger puzzle's.
    pub fn turn(&self, turn: Turn) -> Turn {
        Turn { face: self.faces[usize::from(turn.face)], ..turn }
    }
}

/// The pairs of spots to which two puzzles' moves take one pair, if each spot has just one partner.
fn follow([steps, own_steps]: [&[&Arrangement]; 2], first: (u16, u16)) -> Option<Vec<(u16, u16)>> {
    let (mut pairs, mut done) = (vec![first], 0);
    while let Some(&(spot, own)) = pairs.get(done) {
        for (step, own_step) in steps.iter().zip(own_steps) {
            let next = (step.at(spot), own_step.at(own));
            match pairs.iter().find(|known| known.0 == next.0 || known.1 == next.1) {
                Some(&known) => (known == next).then_some(())?,
                None => pairs.push(next),
            }
        }
        done += 1;
    }
    Some(pairs)
}
