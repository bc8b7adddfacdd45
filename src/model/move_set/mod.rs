//! The moves that a search may make: what each costs, and which may follow which. Every search over a
//! model, and every table that it uses, is made for one [`MoveSet`].
//!
//! A *face* here is any named move, and an *amount* is how many steps it turns. The *listed* amounts are
//! those that a solution may be written with. Any other amount is made by repeating listed ones.
//!
//! Moves that commute give one sequence many spellings, and a search should try only one. That *canonical*
//! spelling never turns a face twice in a row, and puts faces that commute in ascending order. A search
//! keeps to it by carrying the set of faces that are *barred* next. Such a set has a bit for each of 32
//! faces. Any further faces are never barred, so a search then meets some sequences more than once, but
//! still misses none.

mod build;
mod long_detour;
mod sequences;
mod spelling;
mod strokes;

use std::{ops::Range, sync::Arc};

pub use build::lies_in;
pub use long_detour::LongDetour;
use spelling::Spelling;
pub use strokes::Stroke;

use super::{Arrangement, Faces, Form, Metric, Model, Operands, Playable, Turn, arrangement::gcd};

/// A move's index in its set.
pub type Code = u16;

/// A subgroup of moves. For each face it has the amount whose multiples are allowed, or 0 if the face may
/// not turn. On the cube, ⟨U, R2⟩ has 1 for U, 2 for R and 0 for the rest.
pub type Strides = Vec<u16>;

/// One turn, one [`Detour`](super::Detour) or one [`LongDetour`], with all that a search asks about it.
///
/// `F` is the form in which it is played. With `()`, it has not been [compiled](MoveSet::compiled) for any.
pub struct Move<F: Operands = ()> {
    /// Plays the move after a position.
    pub after: F::Shuffle,
    /// Plays the move before a position.
    pub before: F::Relabel,
    pub turn: Turn,
    /// What a detour plays before its turn, and undoes after it.
    pub setup: Option<Turn>,
    /// Its bit in a set of faces. The amounts of one face share it, unless the set is
    /// [split](MoveSet::split).
    pub bit: Faces,
    /// The bits of all its face's amounts.
    pub own: Faces,
    /// The bits of the moves that commute with it.
    pub commuting: Faces,
    /// What may not directly follow it: its own bits, and the lower ones that commute with it.
    pub bars: Faces,
    /// Its `length`, or 255 if that is more. No search goes so far.
    pub cost: u8,
    /// Its length in the set's metric.
    length: u32,
    /// The last of the listed amounts that it is written with. For a listed turn, that is its own amount.
    last_part: u16,
    pub code: Code,
    /// The code of the move that undoes this one.
    pub inverse: Code,
}

impl<F: Operands> Move<F> {
    /// The faces that a canonical sequence may not turn after this move, given those that were barred before it.
    #[inline(always)]
    pub fn barred_after(&self, barred: Faces) -> Faces {
        self.bars | (barred & self.commuting)
    }

    /// Whether a solution may write it as one move.
    pub fn is_listed(&self) -> bool {
        self.last_part == self.turn.amount
    }

    /// The same move, for another form.
    fn with_operands<G: Operands>(&self, after: G::Shuffle, before: G::Relabel) -> Move<G> {
        let Self { turn, setup, bit, own, commuting, bars, cost, length, last_part, .. } = *self;
        let (code, inverse) = (self.code, self.inverse);
        Move {
            after,
            before,
            turn,
            setup,
            bit,
            own,
            commuting,
            bars,
            cost,
            length,
            last_part,
            code,
            inverse,
        }
    }
}

impl Clone for Move {
    fn clone(&self) -> Self {
        self.with_operands((), ())
    }
}

/// Some listed turns, and all the amounts that repeating those can make, numbered face by face.
pub struct MoveSet<F: Operands = ()> {
    pub model: Arc<Model>,
    /// The turns, the detours, and last any long detours.
    moves: Vec<Move<F>>,
    long_detours: Arc<[LongDetour]>,
    /// A long detour may only end a sequence, and the whole may then cost at most this.
    long_within: u8,
    /// Each bit in a set of faces, and the codes of the moves that have it.
    spans: Vec<(Faces, Range<usize>)>,
    /// The code of each plain turn, by face and amount.
    codes: Vec<Vec<Option<Code>>>,
    spelling: Spelling,
}

impl Clone for MoveSet {
    fn clone(&self) -> Self {
        self.with_moves(self.moves.clone())
    }
}

impl MoveSet {
    /// The same moves, ready to be played in a form of the same puzzle.
    pub fn compiled<F: Form>(&self, form: &F) -> MoveSet<F> {
        let compile = |each: &Move| {
            let effect = self.model.play(&self.model.identity(), &self.turns_of(each));
            each.with_operands(form.shuffle_by(&effect), form.relabel_by(&effect, u64::MAX))
        };
        self.with_moves(self.moves.iter().map(compile).collect())
    }
}

impl<F: Operands> MoveSet<F> {
    fn with_moves<G: Operands>(&self, moves: Vec<Move<G>>) -> MoveSet<G> {
        MoveSet {
            model: self.model.clone(),
            moves,
            long_detours: self.long_detours.clone(),
            long_within: self.long_within,
            spans: self.spans.clone(),
            codes: self.codes.clone(),
            spelling: self.spelling.clone(),
        }
    }

    /// The moves in the order of their codes, without the long detours, which are too many for a search to try.
    #[inline(always)]
    pub fn moves(&self) -> &[Move<F>] {
        &self.moves[..self.moves.len() - self.long_detours.len()]
    }

    /// The long detours that may follow a sequence of cost `spent`, if the whole may cost up to `most`.
    #[inline(always)]
    pub fn long_detours(&self, spent: u8, most: u8) -> impl Iterator<Item = &Move<F>> {
        let left = most.min(self.long_within).saturating_sub(spent);
        self.moves[self.moves().len()..].iter().take_while(move |each| each.cost <= left)
    }

    #[inline(always)]
    pub fn inverse(&self, of: &Move<F>) -> &Move<F> {
        &self.moves[usize::from(of.inverse)]
    }

    /// What the plain turn that has this code does.
    pub fn effect(&self, code: usize) -> &Arrangement {
        self.model.effect(self.moves[code].turn)
    }

    /// The moves of each face that is not barred.
    #[inline(always)]
    pub fn allowed(&self, barred: Faces) -> impl Iterator<Item = &[Move<F>]> + Clone {
        let spans = self.spans.iter().filter(move |(bit, _)| !barred.meets(*bit));
        spans.map(|(_, codes)| &self.moves[codes.clone()])
    }

    /// The moves of each face.
    pub fn by_face(&self) -> impl Iterator<Item = &[Move<F>]> + Clone {
        self.allowed(Faces::NONE)
    }

    /// The bits of its plain turns.
    pub fn faces(&self) -> Faces {
        self.moves().iter().filter(|each| each.setup.is_none()).map(|each| each.bit).collect()
    }

    /// The bits of its detours.
    pub fn detours(&self) -> Faces {
        self.moves().iter().filter(|each| each.setup.is_some()).map(|each| each.bit).collect()
    }

    /// The move that is just this turn, if the set has it.
    #[inline]
    pub fn get(&self, turn: Turn) -> Option<&Move<F>> {
        let code = self.codes[usize::from(turn.face)].get(usize::from(turn.amount))?;
        Some(&self.moves[usize::from((*code)?)])
    }

    /// The one turn of a move, or all of a detour's.
    pub fn turns_of(&self, each: &Move<F>) -> Vec<Turn> {
        if let Some(index) = usize::from(each.code).checked_sub(self.moves().len()) {
            return self.long_detours[index].turns.clone();
        }
        match each.setup {
            Some(setup) => vec![setup, each.turn, self.model.inverse(setup)],
            None => vec![each.turn],
        }
    }

    /// The subgroup that its turns generate.
    pub fn strides(&self) -> Strides {
        let mut strides = vec![0; self.model.moves.len()];
        for Move { turn, .. } in self.moves() {
            let stride = &mut strides[usize::from(turn.face)];
            *stride = gcd((*stride).into(), turn.amount.into()) as u16;
        }
        strides
    }

    /// The names of its faces, for a message. One that cannot turn by a single step is given with its least
    /// amount, as in `R2`.
    pub fn names(&self) -> String {
        let name = |moves: &[Move<F>]| {
            let least = moves[0].turn;
            let face = &self.model.named(least).name;
            if least.amount == 1 { face.clone() } else { format!("{face}{}", least.amount) }
        };
        Vec::from_iter(self.by_face().map(name)).join(", ")
    }

    /// The effect of each face's least amount, whose repeats make all its other amounts.
    pub fn generators(&self) -> Vec<&Arrangement> {
        let firsts = self.by_face().map(|moves| &moves[0]).filter(|first| first.setup.is_none());
        firsts.map(|first| self.model.effect(first.turn)).collect()
    }

    /// Whether every move costs as much as its inverse, so that a solution undone is no longer.
    pub fn is_reversible(&self) -> bool {
        self.moves.iter().all(|each| each.length == self.inverse(each).length)
    }

    /// Whether two turns of one face never cost less than the one turn that they merge into.
    pub fn merges_cheaply(&self) -> bool {
        let merges_cheaply = |a: &Move<F>, b: &Move<F>| {
            let amount = (a.turn.amount + b.turn.amount) % self.model.named(a.turn).order();
            let merged = self.get(Turn { amount, ..a.turn });
            merged.is_none_or(|merged| merged.length <= a.length + b.length)
        };
        self.by_face().all(|moves| moves.iter().all(|a| moves.iter().all(|b| merges_cheaply(a, b))))
    }

    /// The same turns, written with listed amounts alone. A turn that the set lacks stays as it is.
    pub fn spelled(&self, turns: &[Turn]) -> Vec<Turn> {
        let mut spelled = Vec::with_capacity(turns.len());
        for &(mut turn) in turns {
            let order = self.model.named(turn).order();
            while turn.amount > 0 {
                let part = self.get(turn).map_or(turn.amount, |known| known.last_part);
                spelled.push(Turn { amount: part, ..turn });
                turn.amount = (turn.amount + order - part) % order;
            }
        }
        spelled
    }

    /// Numbers that tell it from any other set, so that a table is never used with the wrong moves.
    pub fn fingerprint(&self) -> Vec<u64> {
        let number = |&Move { turn, length, .. }: &Move<F>| {
            (u64::from(turn.face) << 48) | (u64::from(turn.amount) << 32) | u64::from(length)
        };
        self.model.fingerprint().into_iter().chain(self.moves.iter().map(number)).collect()
    }
}

impl Playable for MoveSet {
    type State = Arrangement;

    fn solved(&self) -> Arrangement {
        self.model.identity()
    }

    fn play(&self, state: &Arrangement, turns: &[Turn]) -> Arrangement {
        self.model.play(state, turns)
    }

    /// A turn that is in the set has its own cost, whatever the metric.
    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        self.model.length(turns, metric, |turn| match self.get(turn) {
            Some(known) => known.length,
            None => self.model.cost(turn, metric),
        })
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.model.undo(&turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.model.merged(turns)
    }

    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.model.commute(a, b)
    }
}
