//! What an estimate looks at: the piece in each place, and the relation of the two in each pair of
//! neighbouring places. The same on the inverse would tell more, but too little for its time.
//!
//! Two pieces have the same *relation* as two others if a rotation of the puzzle takes the one pair to
//! the other. Each place and each pair has a row of weights, and an estimate adds up one from each.

use std::sync::Arc;

use crate::{
    model::{Automorphism, Form, Packed, State},
    prune::hashed::Cosets,
    simd::{Bytes, Lanes},
};

/// The most stickers of one kind of piece, and the most relations.
pub const ROW: usize = 64;
/// Two bytes as one number, of which only those below [`ROW`] occur.
const CELL_BITS: usize = 0x3F3F;

pub struct Features {
    pub cosets: Arc<Cosets<Packed>>,
    /// The lanes in play.
    places: Vec<u8>,
    /// The two lanes of each pair, side by side.
    pairs: Vec<Bytes>,
    pair_count: usize,
    /// By the labels in a pair's lanes.
    relations: Box<[u8; CELL_BITS + 1]>,
}

impl Features {
    /// `None` if the puzzle has no neighbours, or too few rotations.
    pub fn new(cosets: Arc<Cosets<Packed>>, symmetries: &[Automorphism]) -> Option<Self> {
        let (form, layout) = (&*cosets.form, &cosets.form.model().layout);
        let lane = |spot: u16| form.address(spot).lane;
        let in_play = |&spot: &u16| (cosets.lanes >> lane(spot)) & 1 == 1;
        let mut pairs = neighbours(form);
        pairs.retain(|pair| pair.iter().all(in_play));
        let halves = pairs.first()?.map(|spot| lane(spot) / 32);
        pairs.retain(|pair| pair.map(|spot| lane(spot) / 32) == halves);

        let [firsts, seconds] = halves.map(|half| {
            Vec::from_iter((0..layout.stickers() as u16).filter(|&it| lane(it) / 32 == half))
        });
        let cell = |pair: [u16; 2]| {
            usize::from(u16::from_le_bytes(pair.map(|it| form.address(it).label))) & CELL_BITS
        };
        let rotations = Vec::from_iter(symmetries.iter().filter(|by| !by.is_mirror()));
        let (mut relations, mut count) = (Box::new([u8::MAX; CELL_BITS + 1]), 0);
        for pair in firsts.iter().flat_map(|&a| seconds.iter().map(move |&b| [a, b])) {
            if relations[cell(pair)] == u8::MAX {
                if count == ROW {
                    return None;
                }
                for by in &rotations {
                    relations[cell(pair.map(|it| by.images.at(it)))] = count as u8;
                }
                count += 1;
            }
        }

        let lanes = Vec::from_iter(pairs.iter().flatten().map(|&spot| lane(spot)));
        let padded = |lanes: &[u8]| std::array::from_fn(|at| lanes.get(at).copied().unwrap_or(0));
        Some(Self {
            places: layout.first_spots().filter(in_play).map(lane).collect(),
            pairs: lanes.chunks(size_of::<Bytes>()).map(padded).collect(),
            pair_count: pairs.len(),
            relations,
            cosets,
        })
    }

    /// The places' rows come first.
    pub fn rows(&self) -> usize {
        self.places.len() + self.pair_count
    }

    /// Folds over the weights that count for a position.
    #[inline(always)]
    pub fn fold<'w, L: Lanes, W, T>(
        &self,
        lanes: L,
        (position, weights): (&State, &'w [[W; ROW]]),
        mut so_far: T,
        mut add: impl FnMut(T, &'w W) -> T,
    ) -> T {
        let (of_places, of_pairs) = weights.split_at(self.places.len());
        for (row, &lane) in of_places.iter().zip(&self.places) {
            so_far = add(so_far, &row[usize::from(position[usize::from(lane % 64)]) % ROW]);
        }
        for (rows, pairs) in of_pairs.chunks(size_of::<Bytes>() / 2).zip(&self.pairs) {
            let cells = lanes.store(lanes.gather(lanes.load(position), pairs));
            for (row, &cell) in rows.iter().zip(cells.as_chunks().0) {
                let relation = self.relations[usize::from(u16::from_le_bytes(cell)) & CELL_BITS];
                so_far = add(so_far, &row[usize::from(relation) % ROW]);
            }
        }
        so_far
    }
}

/// The first spots of the pairs of places that some move carries together, and that the fewest part.
fn neighbours(form: &Packed) -> Vec<[u16; 2]> {
    let model = form.model();
    let movers = |spot: u16| -> u128 {
        let moves = model.moves.iter().zip(0..u128::BITS);
        moves.filter(|(each, _)| each.step().at(spot) != spot).map(|(_, bit)| 1 << bit).sum()
    };
    let places = Vec::from_iter(model.layout.first_spots().map(|spot| (spot, movers(spot))));
    let mut pairs = Vec::new();
    for (at, &(first, own)) in places.iter().enumerate() {
        for &(second, other) in &places[at + 1..] {
            if own & other != 0 && own != other {
                pairs.push(((own ^ other).count_ones(), [first, second]));
            }
        }
    }
    let fewest = pairs.iter().map(|&(parting, _)| parting).min();
    pairs.into_iter().filter(|&(parting, _)| Some(parting) == fewest).map(|(_, it)| it).collect()
}
