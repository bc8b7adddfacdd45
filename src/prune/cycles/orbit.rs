//! One orbit of pieces, numbered by itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::model::{Arrangement, MoveIndex, MoveSet, Turn, gcd};

/// Only a smaller orbit than this is worth numbering so that it matches others.
const MOST_MATCHED_STICKERS: usize = 150;

/// Pieces that the moves carry onto each other. It numbers its stickers piece by piece, from 0.
#[derive(Clone, Serialize, Deserialize)]
pub struct CycleOrbit {
    /// For each of its stickers, the puzzle's. Of a piece that cannot twist, it has only one.
    pub stickers: Vec<u16>,
    pub twists: u16,
    /// Those that move it or its cycles, in order.
    faces: Vec<MoveIndex>,
    pub shape: usize,
}

impl CycleOrbit {
    pub fn pieces(&self) -> usize {
        self.stickers.len() / usize::from(self.twists)
    }

    /// The sticker so far round the same piece.
    pub fn twisted(&self, sticker: u16, by: u16) -> u16 {
        sticker - sticker % self.twists + (sticker + by) % self.twists
    }

    /// Stands for a face in a set of them. Faces may share a bit, and one that the orbit lacks has none.
    pub fn bit(&self, face: MoveIndex) -> u64 {
        self.faces.binary_search(&face).map_or(0, |at| 1 << (at % 64))
    }

    /// Every amount of its faces, by letter.
    pub fn turns(&self, moves: &MoveSet) -> Vec<Turn> {
        let mut turns = Vec::from_iter(moves.moves().iter().map(|each| each.turn));
        turns.retain(|turn| self.bit(turn.face) != 0);
        turns.sort_unstable();
        turns
    }

    /// What each of those does to its stickers.
    pub fn effects(&self, moves: &MoveSet) -> Vec<Arrangement> {
        let mut numbers = vec![0; moves.model.layout.stickers()];
        for (number, &sticker) in (0..).zip(&self.stickers) {
            numbers[usize::from(sticker)] = number;
        }
        let own = |turn: Turn| {
            let effect = moves.model.effect(turn);
            self.stickers.iter().map(|&spot| numbers[usize::from(effect.at(spot))]).collect()
        };
        self.turns(moves).into_iter().map(own).collect()
    }

    /// The orbit of a sticker, with its pieces in the order in which the moves reach them from there. Also
    /// where each move takes each, which two orbits share if they are numbered alike.
    fn numbered_from(
        moves: &MoveSet,
        faces: &[MoveIndex],
        (first, twists): (u16, u16),
    ) -> (Self, Vec<u16>) {
        let (model, layout) = (&*moves.model, &moves.model.layout);
        let (mut stickers, mut numbers, mut images) = (Vec::new(), BTreeMap::new(), Vec::new());
        let mut number_of = |sticker: u16, stickers: &mut Vec<u16>| {
            if !numbers.contains_key(&sticker) {
                let stride = layout.places[layout.place_of(sticker)].len() / usize::from(twists);
                for side in (0..twists.into()).map(|by: usize| layout.twisted(sticker, by * stride))
                {
                    numbers.insert(side, stickers.len() as u16);
                    stickers.push(side);
                }
            }
            numbers[&sticker]
        };
        number_of(first, &mut stickers);
        let steps =
            moves.by_face().map(|amounts| amounts[0].turn).filter(|it| faces.contains(&it.face));
        let steps = Vec::from_iter(steps.map(|turn| model.effect(turn)));
        let mut done = 0;
        while let Some(&sticker) = stickers.get(done) {
            images.extend(steps.iter().map(|step| number_of(step.at(sticker), &mut stickers)));
            done += usize::from(twists);
        }
        (Self { stickers, twists, faces: faces.into(), shape: 0 }, images)
    }

    /// Whether every position that the moves reach has twists that 3-cycles can undo. Those keep the sum.
    pub(super) fn keeps_twist_sum(&self, moves: &MoveSet) -> bool {
        let (model, twists) = (&*moves.model, usize::from(self.twists));
        let colour = |sticker: usize| model.colours.at(self.stickers[sticker]);
        let period = |first: usize| (1..twists).find(|by| colour(first + by) == colour(first));
        let firsts = || (0..self.stickers.len()).step_by(twists);
        let seen = firsts().filter_map(period).fold(twists, gcd);
        let keeps = |effect: &Arrangement| {
            firsts().map(|first| usize::from(effect[first])).sum::<usize>().is_multiple_of(seen)
        };
        self.effects(moves).iter().all(keeps)
    }
}

/// How many of an orbit's stickers each of its pieces has.
pub fn twists(moves: &MoveSet, stickers: &[u16]) -> u16 {
    let place = |&spot: &u16| moves.model.layout.place_of(spot);
    stickers.iter().take_while(|it| place(it) == place(&stickers[0])).count() as u16
}

/// An orbit, numbered from the sticker that gives the lowest images, so that any like it is numbered alike.
/// It has the faces of the turns that are `used` in its cycles too.
pub fn numbered(moves: &MoveSet, stickers: &[u16], used: impl Iterator<Item = Turn>) -> CycleOrbit {
    let moves_it = |turn: &Turn| stickers.iter().any(|&it| moves.model.effect(*turn).at(it) != it);
    let moving = moves.by_face().map(|amounts| amounts[0].turn).filter(moves_it);
    let faces = Vec::from_iter(BTreeSet::from_iter(moving.chain(used).map(|turn| turn.face)));
    let starts = if stickers.len() <= MOST_MATCHED_STICKERS { stickers } else { &stickers[..1] };
    let twists = twists(moves, stickers);
    let ways =
        starts.iter().map(|&first| CycleOrbit::numbered_from(moves, &faces, (first, twists)));
    ways.min_by(|a, b| a.1.cmp(&b.1)).expect("an orbit has a sticker").0
}
