//! The smaller puzzle in which a plan ends, such as the cube that is left of a 4×4×4 once its centres are
//! solved and its edges joined.

use crate::{
    model::{
        Arrangement, Form, Group, Metric, Model, MoveIndex, MoveSet, NamedMove, Solid, State,
        Strides, Structure, Turn, follow,
    },
    search::{Plan, SearchOptions, Unsuitable},
};

/// Bounds the search for a solid's faces among moves that have other names.
const MOST_TRIES: usize = 5_000;

/// A puzzle that has a solver of its own.
#[derive(Clone, Copy)]
pub struct Ending {
    pub solid: &'static Solid,
    pub plan: fn(&SearchOptions) -> Result<Box<dyn Plan>, Unsuitable>,
}

/// How a solid lies in a larger puzzle, some of whose moves turn its pieces as its faces do.
pub struct Embedding {
    pub solid: &'static Solid,
    /// For each of the solid's faces, the larger puzzle's turn that is one step of it.
    faces: Vec<Turn>,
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
        let order = u16::from(solid.order());
        let whole_faces = moves.by_face().filter(|it| {
            it.len() + 1 == usize::from(order) && model.named(it[0].turn).order() == order
        });
        let mut turns =
            Vec::from_iter(whole_faces.flat_map(|it| [it[0].turn, model.inverse(it[0].turn)]));
        // A face is taken for the solid's sooner than a wide move that does the same to the corners.
        turns.sort_by_key(|&turn| model.effect(turn).moved().count());
        let named =
            |own: &NamedMove| turns.iter().copied().find(|&it| model.named(it).name == own.name);
        let by_name: Option<Vec<Turn>> = small.moves.iter().map(named).collect();
        let faces = by_name.or_else(|| faces_by_effect(model, small, &turns))?;
        let steps = Vec::from_iter(faces.iter().map(|&face| model.effect(face)));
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
            if self.faces.iter().any(|it| it.face == face) { stride } else { 0 }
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
        let step = self.faces[usize::from(turn.face)];
        Turn { amount: step.amount * turn.amount % u16::from(self.solid.order()), ..step }
    }
}

/// For each of a solid's faces, one of some turns that moves a corner's orbit as that does. It prefers those
/// that come first.
fn faces_by_effect(model: &Model, small: &Model, turns: &[Turn]) -> Option<Vec<Turn>> {
    let corner =
        |model: &Model, spot: &u16| model.layout.places[model.layout.place_of(*spot)].len() == 3;
    let own_steps = Vec::from_iter(small.moves.iter().map(|own| own.step()));
    let own_corner = own_steps[0].moved().find(|spot| corner(small, spot))?;
    let orbit_of =
        Structure::orbits(&model.layout, &Vec::from_iter(turns.iter().map(|&it| model.effect(it))));
    let corners = model
        .layout
        .first_spots()
        .filter(|spot| corner(model, spot) && orbit_of.at(*spot) == *spot);
    let mut open = Vec::from_iter(corners.map(|spot| (spot, Vec::new())));
    for _ in 0..MOST_TRIES {
        let (spot, faces): (u16, Vec<Turn>) = open.pop()?;
        if faces.len() == own_steps.len() {
            return Some(faces);
        }
        for &turn in turns.iter().rev() {
            let more = [&faces[..], &[turn]].concat();
            let steps = Vec::from_iter(more.iter().map(|&it| model.effect(it)));
            if follow([&steps, &own_steps], (spot, own_corner)).is_some() {
                open.push((spot, more));
            }
        }
    }
    None
}
