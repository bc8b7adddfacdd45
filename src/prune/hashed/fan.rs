//! Pruning keys that see further, for a last phase of two faces.
//!
//! With two faces, the next turn can only be of the face that was not turned last. Give the five
//! positions that this face can make, its *fan*, one key, and a single probe asks about all of a
//! node's children at once. The table needs no more keys than before, since a sequence's first face
//! likewise decides which face comes before it.
//!
//! Where every move is one turn, the faces alternate, so a solution's length decides its last face
//! too. A last turn is as good as a premove. So a *double* fan gives one key to the 25 positions that
//! the first and the last turn make, and the table sees two turns further.

use crate::{
    model::{Conjugation, Definition, Face, Faces, MoveSet, Sticker, Symmetry, Turn},
    simd::{Lanes, Relabel, Shuffle},
};

/// How many edges face 0 must have, in the first lanes.
const SIDES: u8 = 5;

pub struct Fan {
    /// For face 0 and for the other: the rotation and the reflection that take it to face 0.
    frames: [[Conjugation; 2]; 2],
    /// For each edge of face 0, the turn that carries it to lane 0.
    turns: Vec<Shuffle>,
    /// For a double fan: the last turns of solutions of even length, and of odd.
    last_turns: Option<[LastTurns; 2]>,
}

/// The turns of one face, as premoves.
struct LastTurns {
    /// By amount, from none.
    premoves: Vec<Relabel>,
    /// Only in the lanes that face 0 leaves alone: for each of this face's pieces, one more than the
    /// amount that renames it as the face's lowest.
    amounts: Relabel,
}

impl Fan {
    /// `None` unless the faces are a five-sided face 0 and one neighbour.
    pub fn new(definition: &Definition, moves: &MoveSet) -> Option<Self> {
        let faces = moves.faces();
        let neighbours = faces - Faces::one(0) - definition.commuting(0);
        let other = neighbours.iter().find(|&other| faces == Faces::one(0) | Faces::one(other))?;
        let mut turns: Vec<Turn> = (0..SIDES).map(|amount| Turn::new(0, amount)).collect();
        turns.sort_by_key(|&turn| definition.turn(turn)[0]);
        if !turns.iter().map(|&turn| definition.turn(turn)[0]).eq(0..SIDES) {
            return None;
        }
        let frame = |[first, second]: [u8; 2], is_mirror| {
            let fits = |symmetry: &&Symmetry| {
                (symmetry.face(first), symmetry.face(second), symmetry.is_mirror())
                    == (0, other, is_mirror)
            };
            let symmetry = definition.symmetries().iter().find(fits)?;
            Some(Conjugation::by_symmetry(definition, symmetry).within(definition.lanes_of(faces)))
        };
        let frames = |from| Some([frame(from, false)?, frame(from, true)?]);
        let is_double = moves.moves().iter().all(|each| each.cost == 1);
        Some(Self {
            frames: [frames([0, other])?, frames([other, 0])?],
            turns: turns.into_iter().map(|turn| definition.shuffle(turn).clone()).collect(),
            last_turns: is_double
                .then(|| [other, 0].map(|face| LastTurns::new(definition, faces, face))),
        })
    }

    /// How many turns of a solution its key leaves open.
    #[inline(always)]
    pub fn foresight(&self) -> u8 {
        if self.last_turns.is_some() { 2 } else { 1 }
    }

    /// A hash that stays the same under turns of the face that is not barred, under symmetry, and
    /// for a double fan under the last turn of a solution as long as the `radius`.
    #[inline(always)]
    pub fn hash<L: Lanes>(&self, lanes: L, position: L::Vector, barred: Faces, radius: u8) -> u64 {
        let mut least = u64::MAX;
        for frame in &self.frames[usize::from(barred.contains(0))] {
            let framed = frame.apply(lanes, position);
            let Some(last_turns) = &self.last_turns else {
                least = least.min(self.hash_of_fan(lanes, framed));
                continue;
            };
            for premove in last_turns[usize::from(radius % 2)].choose(lanes, framed) {
                least = least.min(self.hash_of_fan(lanes, lanes.relabel(framed, premove)));
            }
        }
        least
    }

    /// Of the five positions, it takes the one with face 0's lowest edge in lane 0.
    #[inline(always)]
    fn hash_of_fan<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let (edges, mut lowest) = (lanes.store(position), u16::MAX);
        for (lane, &edge) in (0..SIDES.into()).zip(&edges) {
            lowest = lowest.min((u16::from(edge) << 8) | lane);
        }
        lanes.fold(lanes.shuffle(position, &self.turns[usize::from(lowest as u8)]))
    }
}

impl LastTurns {
    fn new(definition: &Definition, faces: Faces, face: Face) -> Self {
        let turn = |amount| definition.turn(Turn::new(face, amount));
        let amount = |sticker: Sticker| {
            let renamed = |&amount: &u8| definition.place_of(turn(amount).at(definition, sticker));
            let is_moved = definition.touches(sticker, Faces::one(face));
            if is_moved { 1 + (0..SIDES).min_by_key(renamed).unwrap_or(0) } else { 0 }
        };
        let in_play = definition.lanes_of(faces);
        let premove = |amount| turn(amount).played_before(definition).within(in_play);
        let still = in_play & !definition.lanes_of(Faces::one(0));
        Self {
            premoves: (0..SIDES).map(premove).collect(),
            amounts: definition.relabel(amount).within(still),
        }
    }

    /// The premove that gives the lowest name to the first of the face's pieces that face 0 cannot
    /// move. In the rare case that there is none, all five.
    #[inline(always)]
    fn choose<L: Lanes>(&self, lanes: L, position: L::Vector) -> &[Relabel] {
        let amounts = lanes.relabel(position, &self.amounts);
        let first = lanes.equal(amounts, lanes.load(&[0; 64])).trailing_ones();
        match lanes.store(amounts).get(first as usize) {
            Some(&amount) => &self.premoves[usize::from(amount - 1)..usize::from(amount)],
            None => &self.premoves,
        }
    }
}
