//! What a guide looks at: the two pieces in each pair of neighbouring places.
//!
//! A pair's *cell* is the two stickers that show there. Pairs that a symmetry exchanges are of one
//! *class*, and their cells are read through that symmetry. So a class needs just one table.

use std::array::from_fn;

use crate::model::{Face, Faces, Kind, Solid, State, Sticker, Symmetry, lane};

/// The room for one class's cells, which are numbered `64 * first + second`.
pub const CLASS_CELLS: usize = 64 * 64;
/// An edge with a corner, two corners, two edges, and room to spare.
pub const CELLS: usize = 4 * CLASS_CELLS;

#[derive(Clone)]
pub struct Pair {
    lanes: [u8; 2],
    /// For each of the two places, what each sticker there adds to the number of the cell.
    terms: [[u16; 64]; 2],
}

impl Pair {
    /// The pair that a symmetry takes onto the `model` pair of a class.
    fn new(solid: &Solid, class: usize, model: [Sticker; 2], symmetry: &Symmetry) -> Self {
        let back = symmetry.inverse();
        let spots = model.map(|place| solid.piece_and_twist(back.sticker(place)));
        let term = |side: usize, number: usize| {
            let (kind, (_, twist)) = (model[side].kind, spots[side]);
            let shown = Sticker { kind, number: number as u8 % solid.sticker_count(kind) };
            let image = usize::from(symmetry.sticker(solid.twisted(shown, twist)).number);
            if side == 0 { class * CLASS_CELLS + 64 * image } else { image }
        };
        Self {
            lanes: from_fn(|side| lane(model[side].kind, spots[side].0) as u8),
            terms: from_fn(|side| from_fn(|number| term(side, number) as u16)),
        }
    }

    /// What the first or the second place adds to the number of the cell.
    #[inline(always)]
    pub fn term(&self, side: usize, state: &State) -> usize {
        self.terms[side][usize::from(state[usize::from(self.lanes[side] % 64)] % 64)].into()
    }

    #[inline(always)]
    pub fn cell(&self, state: &State) -> usize {
        (self.term(0, state) + self.term(1, state)) % CELLS
    }

    fn reversed(&self) -> Self {
        Self { lanes: [self.lanes[1], self.lanes[0]], terms: [self.terms[1], self.terms[0]] }
    }
}

pub struct Pairs {
    pub all: Vec<Pair>,
    /// For each face, the pairs that its turns part: those with only their first place on it.
    parted: Vec<Vec<Pair>>,
    /// One pair of places of each class.
    pub models: Vec<[Sticker; 2]>,
}

impl Pairs {
    pub fn new(solid: &Solid) -> Self {
        let faces = solid.faces();
        let mut pairs =
            Self { all: Vec::new(), parted: vec![Vec::new(); faces.count()], models: Vec::new() };
        let mut unseen = neighbours(solid);
        while let Some(&model) = unseen.first() {
            for symmetry in solid.symmetries() {
                let places = model.map(|place| solid.place_of(symmetry.sticker(place)));
                let sorted = [places[0].min(places[1]), places[0].max(places[1])];
                let Ok(at) = unseen.binary_search(&sorted) else { continue };
                unseen.remove(at);
                let pair = Pair::new(solid, pairs.models.len(), model, &symmetry.inverse());
                let [first, second] = places.map(|place| solid.movers(place));
                for face in (first - second).iter() {
                    pairs.parted[usize::from(face)].push(pair.clone());
                }
                for face in (second - first).iter() {
                    pairs.parted[usize::from(face)].push(pair.reversed());
                }
                pairs.all.push(pair);
            }
            pairs.models.push(model);
        }
        assert!(pairs.models.len() * CLASS_CELLS <= CELLS);
        pairs
    }

    pub fn parted_by(&self, face: Face) -> &[Pair] {
        &self.parted[usize::from(face)]
    }

    /// For each cell, the lowest that it becomes under the symmetries which keep its own pair.
    pub fn lowest_alike(&self, solid: &Solid) -> Vec<usize> {
        let mut lowest = Vec::from_iter(0..CELLS);
        for (class, &model) in self.models.iter().enumerate() {
            let own = Pair::new(solid, class, model, &Symmetry::identity());
            let images = solid.symmetries().iter().map(|by| Pair::new(solid, class, model, by));
            for image in
                images.filter(|image| image.lanes.iter().all(|lane| own.lanes.contains(lane)))
            {
                let mut state = State::default();
                for first in 0..solid.sticker_count(model[0].kind) {
                    for second in 0..solid.sticker_count(model[1].kind) {
                        (state[usize::from(own.lanes[0])], state[usize::from(own.lanes[1])]) =
                            (first, second);
                        lowest[own.cell(&state)] = lowest[own.cell(&state)].min(image.cell(&state));
                    }
                }
            }
        }
        lowest
    }
}

/// The places that share two faces, and the edges that meet at a corner, in order.
fn neighbours(solid: &Solid) -> Vec<[Sticker; 2]> {
    let shared = |a: Sticker, b: Sticker| -> Faces { solid.movers(a) & solid.movers(b) };
    let are_close = |a, b| shared(a, b).count() >= 2;
    let meet = |a: Sticker, b: Sticker| {
        b.kind == Kind::Edge
            && shared(a, b) != Faces::NONE
            && solid.places(Kind::Corner).any(|c| are_close(a, c) && are_close(b, c))
    };
    let places = solid.all_places();
    let pairs = places.clone().flat_map(|a| places.clone().map(move |b| [a, b]));
    pairs.filter(|&[a, b]| a < b && (are_close(a, b) || meet(a, b))).collect()
}
