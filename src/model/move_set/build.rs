//! Making a move set, and other sets of that one.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
    iter,
    sync::Arc,
};

use super::{Code, LongDetour, Move, MoveSet, Spelling};
use crate::model::{Arrangement, Detour, Face, Faces, Metric, Model, MoveIndex, Turn};

/// While all of a set's faces have lower numbers than this, a face's bit is its own number. That
/// leaves room for the bits of detours, and of faces that are split.
const DIRECT_FACES: MoveIndex = 16;

impl MoveSet {
    /// Every amount of some faces, at its cost in a metric.
    pub fn of_faces(model: &Arc<Model>, faces: Faces, metric: Metric) -> Self {
        let turns = faces.iter().flat_map(|face| model.turns(face.into()));
        Self::new(model, &turns.map(|turn| (turn, model.cost(turn, metric))).collect())
    }

    /// Any turns with their costs, none of which may be zero.
    pub fn new(model: &Arc<Model>, listed: &BTreeMap<Turn, u32>) -> Self {
        let mut faces = Vec::from_iter(listed.keys().map(|turn| turn.face));
        faces.dedup();
        let is_direct = faces.iter().all(|&face| face < DIRECT_FACES);
        let numbered = if is_direct { Vec::from_iter(0..DIRECT_FACES) } else { faces.clone() };
        // Any number beyond a set's room is as good as another.
        let numbers = || (0..Face::MAX).chain(iter::repeat(Face::MAX));
        let mut moves = Vec::new();
        for (number, &face) in numbers().zip(&numbered).filter(|(_, face)| faces.contains(face)) {
            let commutes = |other| model.moves[usize::from(face)].commutes_with(other);
            let others = numbers().zip(&numbered).filter(|&(_, &other)| commutes(other));
            let commuting: Faces = others.map(|(number, _)| Faces::one(number)).collect();
            let bit = Faces::one(number);
            for (amount, (length, last_part)) in amounts(model, face, listed) {
                moves.push(Move {
                    after: (),
                    before: (),
                    turn: Turn { face, amount },
                    setup: None,
                    bit,
                    own: bit,
                    commuting,
                    bars: bit | (commuting & Faces::first(number)),
                    cost: length.min(u8::MAX.into()) as u8,
                    length,
                    last_part,
                    code: 0,
                    inverse: 0,
                });
            }
        }
        Self::numbered(model, moves)
    }

    /// Gives the moves their codes. Those that share a bit must be neighbours, and detours last.
    fn numbered(model: &Arc<Model>, mut moves: Vec<Move>) -> Self {
        let mut codes = vec![Vec::new(); model.moves.len()];
        let mut by_turns = BTreeMap::new();
        for (code, each) in (0..).zip(&mut moves) {
            each.code = code;
            by_turns.insert((each.setup, each.turn), code);
            if each.setup.is_none() {
                let of_face: &mut Vec<Option<Code>> = &mut codes[usize::from(each.turn.face)];
                of_face.resize(model.named(each.turn).order().into(), None);
                of_face[usize::from(each.turn.amount)] = Some(code);
            }
        }
        for each in &mut moves {
            each.inverse = by_turns[&(each.setup, model.inverse(each.turn))];
        }
        let runs = moves.chunk_by(|a, b| (a.bit, a.turn.face) == (b.bit, b.turn.face));
        let span = |run: &[Move]| {
            let first = usize::from(run[0].code);
            (run[0].bit, first..first + run.len())
        };
        let spans = runs.map(span).collect();
        let plain = moves.partition_point(|each| each.setup.is_none());
        let spelling = Spelling::new(plain, moves.len() - plain, 0);
        Self {
            model: model.clone(),
            moves,
            long_detours: [].into(),
            long_within: 0,
            spans,
            codes,
            spelling,
        }
    }

    /// The same moves, on a model that has the same named ones.
    pub fn on(&self, model: &Arc<Model>) -> Self {
        Self { model: model.clone(), ..self.clone() }
    }

    /// Those of the turns that lie in a subgroup.
    pub fn within(&self, strides: &[u16]) -> Self {
        let kept = self.moves.iter().filter(|each| lies_in(each.turn, strides));
        Self::numbered(&self.model, kept.cloned().collect())
    }

    /// Leaves out each face that differs from an earlier one only by a rotation of the whole puzzle, as
    /// the 4×4×4's `Dw` does from `Uw`.
    pub fn without_rotated_copies(&self) -> Self {
        let effect = |each: &Move| self.model.effect(each.turn);
        let is_rotation = |rotation: Arrangement| {
            let inverse = rotation.inverse();
            let image = |each: &Move| {
                let image = inverse.then(effect(each)).then(&rotation);
                self.moves.iter().find(|it| it.length == each.length && *effect(it) == image)
            };
            self.moves.iter().all(|each| image(each).is_some())
                && self.moves.iter().any(|each| image(each).is_some_and(|it| it.code != each.code))
        };
        let mut strides = self.strides();
        for step in self.by_face().map(|moves| &moves[0]) {
            let mut earlier = self.moves.iter().filter(|each| each.turn.face < step.turn.face);
            if earlier.any(|each| {
                self.model.commute(each.turn, step.turn)
                    && is_rotation(effect(each).then(effect(step)))
            }) {
                strides[usize::from(step.turn.face)] = 0;
            }
        }
        self.within(&strides)
    }

    /// Adds detours, each of which behaves as one more face.
    pub fn with_detours(&self, detours: &[Detour]) -> Self {
        if detours.is_empty() {
            return self.clone();
        }
        let mut moves = self.moves.clone();
        for (&Detour { setup, face }, bit) in detours.iter().zip(self.spare_bits()) {
            for plain in self.moves.iter().filter(|each| each.turn.face == u16::from(face)) {
                // A setup of one step costs 1 in either metric.
                let (cost, length) = (plain.cost + 2, plain.length + 2);
                moves.push(Move { setup: Some(setup), bit, own: bit, cost, length, ..*plain });
            }
        }
        Self::numbered(&self.model, moves).relinked()
    }

    /// Adds long detours, cheapest first, for the first moves of a sequence up to a cost. Those that
    /// are `kept` share one bit, which it gives too. Nothing more can be done to the set afterwards.
    pub fn with_long_detours(
        mut self,
        (mut detours, within): (Vec<LongDetour>, u8),
        is_kept: impl Fn(&LongDetour) -> bool,
    ) -> (Self, Faces) {
        let (plain, short) =
            (self.moves.partition_point(|it| it.setup.is_none()), self.moves.len());
        let roomiest = Spelling::new(plain, short - plain, detours.len());
        detours.retain(|detour| roomiest.has_room_for_long(detour.cost));
        self.spelling = Spelling::new(plain, short - plain, detours.len());
        let kept = self.spare_bits().next().unwrap_or(Faces::NONE);
        let codes = (short as Code..).zip(&detours);
        let by_effect =
            BTreeMap::from_iter(codes.clone().map(|(code, it)| (it.effect.key(), code)));
        for (code, detour) in codes {
            let (bit, none) = (if is_kept(detour) { kept } else { Faces::NONE }, Faces::NONE);
            self.moves.push(Move {
                setup: Some(detour.turns[0]),
                bit,
                own: none,
                commuting: none,
                bars: none,
                cost: detour.cost,
                length: detour.cost.into(),
                code,
                inverse: by_effect[&detour.effect.inverse().key()],
                ..self.moves[0]
            });
        }
        (Self { long_detours: detours.into(), long_within: within, ..self }, kept)
    }

    /// Where a subgroup has only some amounts of a face, gives those a bit of their own. A set of
    /// bits can then say which moves lie in the subgroup.
    pub fn split(&self, strides: &[u16]) -> Self {
        let (mut moves, mut spare_bits) = (Vec::new(), self.spare_bits());
        let mut is_split = false;
        for of_face in self.by_face() {
            let (inside, outside): (Vec<&Move>, Vec<&Move>) =
                of_face.iter().partition(|each| lies_in(each.turn, strides));
            let is_mixed = !inside.is_empty() && !outside.is_empty();
            if is_mixed && let Some(bit) = spare_bits.next() {
                let own = bit | of_face[0].bit;
                moves.extend(outside.into_iter().map(|each| Move { own, ..*each }));
                moves.extend(inside.into_iter().map(|each| Move { own, bit, ..*each }));
                is_split = true;
            } else {
                moves.extend_from_slice(of_face);
            }
        }
        if is_split { Self::numbered(&self.model, moves).relinked() } else { self.clone() }
    }

    /// The bits all of whose moves are like this.
    pub fn bits_where(&self, holds: impl Fn(&Move) -> bool) -> Faces {
        self.by_face().filter(|moves| moves.iter().all(&holds)).map(|moves| moves[0].bit).collect()
    }

    fn spare_bits(&self) -> impl Iterator<Item = Faces> + use<> {
        let used: Faces = self.moves.iter().map(|each| each.bit).collect();
        (u32::BITS - used.0.leading_zeros()..u32::BITS).map(|number| Faces(1 << number))
    }

    /// Works out afresh which moves commute. Faces earlier in the set count as lower.
    fn relinked(mut self) -> Self {
        let effect = |first: &Move| self.model.play(&self.model.identity(), &self.turns_of(first));
        let firsts: Vec<(Move, Arrangement)> =
            self.by_face().map(|moves| (moves[0].clone(), effect(&moves[0]))).collect();
        for ((first, effect), (_, codes)) in firsts.iter().zip(&self.spans) {
            let commutes = |(other, others_effect): &&(Move, Arrangement)| {
                if first.setup.is_none() && other.setup.is_none() {
                    self.model.commute(first.turn, other.turn)
                } else {
                    effect.moved().all(|spot| others_effect.at(spot) == spot)
                }
            };
            let (mut commuting, mut bars) = (Faces::NONE, first.own);
            for (other, _) in firsts.iter().filter(commutes) {
                commuting = commuting | other.bit;
                if other.code < first.code {
                    bars = bars | other.bit;
                }
            }
            for each in &mut self.moves[codes.clone()] {
                (each.commuting, each.bars) = (commuting, bars);
            }
        }
        self
    }
}

/// Whether a turn is a multiple of its face's stride.
pub fn lies_in(turn: Turn, strides: &[u16]) -> bool {
    turn.amount.is_multiple_of(strides[usize::from(turn.face)])
}

/// Each amount of a face that repeating its listed ones can make, with the least cost and the last
/// part of that way. A listed amount is always itself. This is Dijkstra's algorithm round a circle.
fn amounts(
    model: &Model,
    face: MoveIndex,
    listed: &BTreeMap<Turn, u32>,
) -> BTreeMap<u16, (u32, u16)> {
    let order = model.moves[usize::from(face)].order();
    let parts = Vec::from_iter(listed.iter().filter(|(turn, _)| turn.face == face));
    let start = |&(turn, &cost): &(&Turn, &u32)| Reverse((cost, turn.amount, turn.amount));
    let (mut best, mut open) = (BTreeMap::new(), BinaryHeap::from_iter(parts.iter().map(start)));
    let lacks_some = parts.len() + 1 < order.into();
    while let Some(Reverse((cost, amount, last_part))) = open.pop() {
        if best.contains_key(&amount) {
            continue;
        }
        best.insert(amount, (cost, last_part));
        for (part, more) in parts.iter().filter(|_| lacks_some) {
            let sum = (amount + part.amount) % order;
            if sum > 0 && !listed.contains_key(&Turn { face, amount: sum }) {
                open.push(Reverse((cost + **more, sum, part.amount)));
            }
        }
    }
    best
}
