//! The moves that a search may make: what each costs, and which may follow which.

use std::{collections::BTreeMap, iter, mem};

use super::{
    Definition, Detour, Face, Faces, Metric, Sequence, State, Symmetry, Turn, spelling::Spelling,
};
use crate::simd::{Lanes, Relabel, Shuffle};

/// One turn or one [`Detour`], with all that a search asks about it.
#[derive(Clone)]
pub struct Move {
    pub turn: Turn,
    /// What a detour plays before its turn, and undoes after it.
    pub setup: Option<Turn>,
    /// Stands for it among [`Faces`]: its turn's face or, for a detour, a number that no face in play has.
    pub face: Face,
    pub cost: u8,
    /// Its number in its move set.
    pub code: u8,
    /// The code of the move that undoes this one.
    pub inverse: u8,
    /// Plays the move after a position.
    pub after: Shuffle,
    /// Plays the move before a position.
    pub before: Relabel,
    pub commuting: Faces,
    /// See [`Definition::bars`].
    pub bars: Faces,
}

impl Move {
    /// The faces that a canonical sequence may not turn after this move, given those before it.
    #[inline(always)]
    pub fn barred_after(&self, barred: Faces) -> Faces {
        self.bars | (barred & self.commuting)
    }
}

/// Some turns, numbered face by face.
#[derive(Clone)]
pub struct MoveSet {
    moves: Vec<Move>,
    /// Each face, and the codes from its first to just past its last.
    spans: Vec<(Face, u8, u8)>,
    /// By [`Turn::index`].
    codes: [u8; Turn::INDICES],
    faces: Faces,
    order: u8,
    spelling: Spelling,
}

impl MoveSet {
    pub fn new(definition: &Definition, faces: Faces, metric: Metric) -> Self {
        Self::with_costs(definition, faces, |turn| turn.cost(definition.order(), metric))
    }

    /// There must be a face, and no cost may be zero.
    pub fn with_costs(definition: &Definition, faces: Faces, cost: impl Fn(Turn) -> u8) -> Self {
        Self::of(definition, definition.turns(faces).map(|turn| (turn, cost(turn))).collect())
    }

    /// Any turns, with their costs. A sequence never turns a face twice running, so the sum of two
    /// amounts of one face must be listed too, unless it is a whole turn.
    pub fn of(definition: &Definition, mut costs: Vec<(Turn, u8)>) -> Self {
        costs.sort();
        let (mut codes, mut spans) = ([0; Turn::INDICES], Vec::new());
        for (code, &(turn, _)) in (0..).zip(&costs) {
            codes[turn.index()] = code;
            match spans.last_mut() {
                Some((face, _, end)) if *face == turn.face => *end += 1,
                _ => spans.push((turn.face, code, code + 1)),
            }
        }
        let describe = |&(turn, cost): &(Turn, u8)| Move {
            turn,
            setup: None,
            face: turn.face,
            cost,
            code: codes[turn.index()],
            inverse: codes[turn.inverse(definition.order()).index()],
            after: definition.shuffle(turn).clone(),
            before: definition.turn(turn).played_before(definition),
            commuting: definition.commuting(turn.face),
            bars: definition.bars(turn.face),
        };
        let moves: Vec<Move> = costs.iter().map(describe).collect();
        assert!(!moves.is_empty() && moves.iter().all(|each| each.cost > 0));
        let faces = spans.iter().map(|&(face, ..)| face).collect();
        let spelling = Spelling::new(moves.len(), 0);
        Self { moves, spans, codes, faces, order: definition.order(), spelling }
    }

    /// Adds detours to a set of whole faces. Each behaves as one more face, so there may be 16 in all.
    pub fn with_detours(mut self, definition: &Definition, detours: &[Detour]) -> Self {
        let (order, plain) = (definition.order(), self.moves.len());
        let mut steps = Vec::from_iter(
            self.faces.iter().map(|face| *definition.turn(Turn { face, amount: 1 })),
        );
        for detour in detours {
            let (face, first) = (self.spans[self.spans.len() - 1].0 + 1, self.moves.len() as u8);
            assert!(face < 16);
            self.spans.push((face, first, first + order - 1));
            steps.push(detour.state(definition, 1));
            for amount in 1..order {
                let (turn, state) =
                    (Turn::new(detour.face, amount), detour.state(definition, amount));
                self.moves.push(Move {
                    turn,
                    setup: Some(detour.setup),
                    face,
                    // A setup of one step costs 1 in either metric.
                    cost: 2 + self.cost(turn).expect("the face is in the set"),
                    code: first + amount - 1,
                    inverse: first + order - amount - 1,
                    after: state.played_after(definition),
                    before: state.played_before(definition),
                    commuting: Faces::NONE,
                    bars: Faces::NONE,
                });
            }
        }
        let solved = definition.solved();
        let shares_a_piece = |a: &State, b: &State| {
            (0..64).any(|lane| a[lane] != solved[lane] && b[lane] != solved[lane])
        };
        for (&(face, first, end), step) in self.spans.iter().zip(&steps) {
            let others = self.spans.iter().zip(&steps).filter(|(span, _)| span.0 != face);
            let commuting: Faces = others
                .filter(|(_, other)| !shares_a_piece(step, other))
                .map(|(span, _)| span.0)
                .collect();
            for each in &mut self.moves[first.into()..end.into()] {
                each.commuting = commuting;
                each.bars = Faces::one(face) | (commuting & Faces::first(face));
            }
        }
        Self { spelling: Spelling::new(plain, self.moves.len() - plain), ..self }
    }

    /// The faces that turn, other than as a detour's setup.
    pub fn faces(&self) -> Faces {
        self.faces
    }

    /// The [stand-ins](Move::face) of its detours.
    pub fn detours(&self) -> Faces {
        self.spans.iter().map(|&(face, ..)| face).collect::<Faces>() - self.faces
    }

    /// By code.
    #[inline(always)]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The code of one of the set's turns.
    #[inline]
    pub fn code(&self, turn: Turn) -> u8 {
        self.codes[turn.index()]
    }

    /// What a turn costs, if it is in the set.
    pub fn cost(&self, turn: Turn) -> Option<u8> {
        let known = &self.moves[usize::from(self.code(turn))];
        (known.turn == turn).then_some(known.cost)
    }

    /// The move that a symmetry of the set makes of another.
    pub fn image(&self, of: &Move, by: &Symmetry) -> &Move {
        let image = |turn| by.turn(self.order, turn);
        let wanted = (image(of.turn), of.setup.map(image));
        self.moves.iter().find(|each| (each.turn, each.setup) == wanted).expect("it keeps the set")
    }

    /// Whether two turns of one face never cost less than the one turn that they merge into.
    pub fn merges_cheaply(&self, order: u8) -> bool {
        let merges_cheaply = |a: &Move, b: &Move| {
            let merged =
                Turn { amount: (a.turn.amount + b.turn.amount) % u16::from(order), ..a.turn };
            self.cost(merged).is_none_or(|cost| cost <= a.cost + b.cost)
        };
        self.allowed(Faces::NONE)
            .all(|moves| moves.iter().all(|a| moves.iter().all(|b| merges_cheaply(a, b))))
    }

    /// The moves of each face that is not barred.
    #[inline(always)]
    pub fn allowed(&self, barred: Faces) -> impl Iterator<Item = &[Move]> {
        let spans = self.spans.iter().filter(move |&&(face, ..)| !barred.contains(face));
        spans.map(|&(_, first, end)| &self.moves[first.into()..end.into()])
    }

    /// The greatest cost at which every sequence fits in that many bits.
    pub fn cost_capacity(&self, bits: u32) -> u32 {
        let cheapest = self.moves().iter().map(|each| each.cost).min().unwrap_or(1);
        self.spelling.capacity(bits) * u32::from(cheapest)
    }

    #[inline(always)]
    pub fn is_full(&self, sequence: Sequence) -> bool {
        self.spelling.is_full(sequence)
    }

    #[inline(always)]
    pub fn push(&self, sequence: Sequence, code: u8) -> Sequence {
        self.spelling.push(sequence, code)
    }

    /// A sequence's turns, in the order that its moves were pushed.
    pub fn turns(&self, sequence: Sequence) -> impl DoubleEndedIterator<Item = Turn> + Clone {
        let latest_first =
            self.pop_all(sequence).flat_map(|each| self.spelled(each).into_iter().rev());
        Vec::from_iter(latest_first).into_iter().rev()
    }

    /// The one turn of a move, or a detour's three.
    pub fn spelled(&self, each: &Move) -> Vec<Turn> {
        let undo = each.setup.map(|setup| setup.inverse(self.order));
        each.setup.into_iter().chain([each.turn]).chain(undo).collect()
    }

    /// A sequence's moves, from the last that was pushed to the first.
    #[inline(always)]
    pub fn pop_all(&self, mut sequence: Sequence) -> impl Iterator<Item = &Move> {
        iter::from_fn(move || Some(&self.moves[usize::from(self.spelling.pop(&mut sequence)?)]))
    }

    /// `position · sequence`, for a sequence that pops in the order to play it.
    #[inline(always)]
    pub fn play_after<L: Lanes>(
        &self,
        lanes: L,
        mut position: L::Vector,
        sequence: Sequence,
    ) -> L::Vector {
        for next in self.pop_all(sequence) {
            position = lanes.shuffle(position, &next.after);
        }
        position
    }

    /// `sequence · position`, for a sequence that was pushed in the order to play it.
    #[inline(always)]
    pub fn play_before<L: Lanes>(
        &self,
        lanes: L,
        sequence: Sequence,
        mut position: L::Vector,
    ) -> L::Vector {
        for previous in self.pop_all(sequence) {
            position = lanes.relabel(position, &previous.before);
        }
        position
    }

    pub fn reversed(&self, sequence: Sequence) -> Sequence {
        self.pop_all(sequence).fold(Sequence::EMPTY, |so_far, next| self.push(so_far, next.code))
    }

    /// Every canonical sequence that costs at most `most`, with its cost, cheapest first.
    pub fn sequences(&self, barred: Faces, most: u8) -> Vec<(Sequence, u8)> {
        let (mut sequences, mut open) = (Vec::new(), vec![(Sequence::EMPTY, 0, barred)]);
        while let Some((sequence, cost, barred)) = open.pop() {
            sequences.push((sequence, cost));
            for next in self.allowed(barred).flatten().filter(|next| next.cost <= most - cost) {
                let longer = self.push(sequence, next.code);
                open.push((longer, cost + next.cost, next.barred_after(barred)));
            }
        }
        sequences.sort_by_key(|&(_, cost)| cost);
        sequences
    }

    /// How many canonical sequences have each cost, from 0. It ends where there are no dearer ones,
    /// or at the greatest cost that a `u8` holds.
    pub fn census(&self, barred: Faces) -> impl Iterator<Item = f64> {
        // For each cost, how many sequences end with each set of faces barred.
        let mut by_cost = vec![BTreeMap::from([(barred.0, 1.0)])];
        (0..=usize::from(u8::MAX)).map_while(move |cost| {
            let ends = mem::take(by_cost.get_mut(cost)?);
            for (&barred, &count) in &ends {
                for next in self.allowed(Faces(barred)).flatten() {
                    let total = cost + usize::from(next.cost);
                    by_cost.resize_with(by_cost.len().max(total + 1), BTreeMap::new);
                    *by_cost[total].entry(next.barred_after(Faces(barred)).0).or_default() += count;
                }
            }
            Some(ends.values().sum())
        })
    }
}
