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
    model::{Arrangement, Automorphism, Conjugation, Face, Faces, Form, Packed, Turn},
    prune::hashed::Cosets,
    simd::{Lanes, Relabel, Shuffle},
};

/// The order of both faces.
const SIDES: usize = 5;

pub struct Fan {
    /// The bits of the two faces.
    bits: [Faces; 2],
    /// For each face: the rotation and the reflection that take it to the first.
    frames: [[Conjugation; 2]; 2],
    /// The lanes of five pieces that the first face carries round.
    ring: [u8; SIDES],
    /// For each of those, the turn that carries it to the first.
    turns: Vec<Shuffle>,
    /// For a double fan: the last turns of solutions of even length, and of odd.
    last_turns: Option<[LastTurns; 2]>,
}

/// The turns of one face, as premoves.
struct LastTurns {
    /// By amount, from none.
    premoves: Vec<Relabel>,
    /// Only in the lanes that the first face leaves alone: for each of this face's pieces, one more than
    /// the amount that renames it as the face's lowest.
    amounts: Relabel,
}

impl Fan {
    /// `None` unless two five-sided faces are to solve the puzzle, and its symmetries exchange and
    /// mirror them.
    pub fn new(cosets: &Cosets<Packed>) -> Option<Self> {
        let Cosets { form, moves, lanes, .. } = cosets;
        let (form, model) = (&**form, &*moves.model);
        let plain = Vec::from_iter(moves.by_face().filter(|of_face| of_face[0].setup.is_none()));
        let [first, other] = <[_; 2]>::try_from(plain).ok()?;
        let faces = [first, other].map(|of_face| usize::from(of_face[0].turn.face));
        let orders = [first, other].map(|of_face| of_face.len() + 1);
        let named = &model.moves[faces[0]];
        if orders != [SIDES; 2] || named.order() != SIDES as u16 || model.has_lookalikes() {
            return None;
        }

        // Each of the ring's lanes is read at the spot that the face carries onto the first one's.
        let start = named.step().moved().min_by_key(|&spot| form.address(spot).lane)?;
        let mut ring = Vec::from_iter(named.powers().iter().map(|power| (power.at(start), power)));
        ring.sort_by_key(|&(spot, _)| form.address(spot).lane);
        ring.dedup_by_key(|&mut (spot, _)| form.address(spot).lane);
        let lined_up: Arrangement = (0..model.layout.stickers() as u16)
            .map(|spot| {
                let place = model.layout.place_of(spot);
                let in_ring = ring.iter().find(|&&(it, _)| model.layout.place_of(it) == place);
                let twist = in_ring.map_or(0, |&(it, _)| it - model.layout.places[place].start);
                model.layout.twisted(spot, twist.into())
            })
            .collect();

        let identity = Automorphism::identity(model);
        let frame = |from: Turn, amount: u16| {
            let is_fitting =
                |by: &&Automorphism| by.turn(model, from) == Turn { amount, ..first[0].turn };
            let by = [&identity].into_iter().chain(&cosets.symmetries).find(is_fitting)?;
            Some(Conjugation::new(form, &by.sources.then(&lined_up), &by.images, *lanes))
        };
        let frames = |from: Turn| Some([frame(from, 1)?, frame(from, SIDES as u16 - 1)?]);
        let turn = |&(_, power): &(u16, &Arrangement)| {
            form.shuffle_by(&lined_up.inverse().then(power).then(&lined_up))
        };
        let is_double = moves.moves().iter().all(|each| each.cost == 1);
        let [first_face, other_face] = faces.map(|face| face as Face);
        Some(Self {
            bits: [first[0].bit, other[0].bit],
            frames: [frames(first[0].turn)?, frames(other[0].turn)?],
            ring: Vec::from_iter(ring.iter().map(|&(spot, _)| form.address(spot).lane))
                .try_into()
                .ok()?,
            turns: ring.iter().map(turn).collect(),
            last_turns: is_double.then(|| {
                [other_face, first_face].map(|face| LastTurns::new(cosets, first_face, face))
            }),
        })
    }

    /// Which of the two faces may turn next.
    #[inline(always)]
    pub fn next_faces(&self, barred: Faces) -> &'static [usize] {
        match self.bits.map(|bit| barred.meets(bit)) {
            [true, _] => &[1],
            [false, true] => &[0],
            [false, false] => &[0, 1],
        }
    }

    /// How many turns of a solution its key leaves open.
    #[inline(always)]
    pub fn foresight(&self) -> u8 {
        if self.last_turns.is_some() { 2 } else { 1 }
    }

    /// A hash that stays the same under turns of the `next` face, under symmetry, and
    /// for a double fan under the last turn of a solution as long as the `radius`.
    #[inline(always)]
    pub fn hash<L: Lanes>(&self, lanes: L, position: L::Vector, next: usize, radius: u8) -> u64 {
        let mut least = u64::MAX;
        for frame in &self.frames[next % 2] {
            let framed = frame.apply(lanes, &position);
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

    /// Of the five positions, it takes the one with the ring's lowest sticker in its first lane.
    #[inline(always)]
    fn hash_of_fan<L: Lanes>(&self, lanes: L, position: L::Vector) -> u64 {
        let (shown, mut lowest) = (lanes.store(position), u16::MAX);
        for (index, lane) in (0..).zip(self.ring) {
            lowest = lowest.min((u16::from(shown[usize::from(lane % 64)]) << 8) | index);
        }
        lanes.fold(lanes.shuffle(position, &self.turns[usize::from(lowest as u8)]))
    }
}

impl LastTurns {
    fn new(Cosets { form, moves, lanes, .. }: &Cosets<Packed>, first: Face, face: Face) -> Self {
        let [first, named] = [first, face].map(|face| &moves.model.moves[usize::from(face)]);
        let amount = |sticker: u16| {
            let renamed =
                |&amount: &u8| form.address(named.powers()[usize::from(amount)].at(sticker)).lane;
            let is_moved = named.step().at(sticker) != sticker;
            if is_moved { 1 + (0..SIDES as u8).min_by_key(renamed).unwrap_or(0) } else { 0 }
        };
        let still = lanes & form.lanes_where(|spot| first.step().at(spot) == spot);
        Self {
            premoves: named.powers().iter().map(|power| form.relabel_by(power, *lanes)).collect(),
            amounts: form.relabel_to(amount).within(still),
        }
    }

    /// The premove that gives the lowest name to the first of the face's pieces that the first face cannot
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
