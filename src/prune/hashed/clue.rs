//! What a position's keys are made from, whichever way its phase's tables know it.

use super::{Cosets, cosets::mix, tracker::Quartet};
use crate::{
    model::{Faces, Move, State},
    simd::Lanes,
};

#[derive(Clone, Copy)]
pub enum Clue<V> {
    /// The position itself, whose colours are hashed.
    Position(V),
    /// Its [tracker's](super::Tracker) word.
    Word(u64),
}

impl<V: Copy> Clue<V> {
    /// The solution table's key.
    #[inline(always)]
    pub fn key<L: Lanes<Vector = V>>(self, lanes: L, cosets: &Cosets) -> u64 {
        match self {
            Self::Position(position) => cosets.key(lanes, position),
            Self::Word(word) => word,
        }
    }

    /// Gives `take` each key by which the pruning table of this radius may know the position. A
    /// [fan's](super::fan) key depends on which of its two faces turns next, so where either may, there are two.
    #[inline(always)]
    pub fn pruning_keys<L: Lanes<Vector = V>>(
        self,
        lanes: L,
        cosets: &Cosets,
        (barred, radius): (Faces, u8),
        mut take: impl FnMut(u64),
    ) {
        match (self, &cosets.fan) {
            (Self::Word(word), _) => take(cosets.pruning_key_of_words()(word)),
            (Self::Position(position), None) => take(cosets.pruning_key(lanes, position)),
            (Self::Position(position), Some(fan)) => {
                let bars = [barred, Faces::one(0)];
                for &barred in &bars[..if barred.meets(cosets.moves.faces()) { 1 } else { 2 }] {
                    take(mix(fan.hash(lanes, position, barred, radius)));
                }
            }
        }
    }
}

/// The clues to a position and to its children.
#[derive(Clone, Copy)]
pub struct Family {
    /// The position or, if the phase has a tracker, its inverse.
    state: State,
}

impl Family {
    pub fn solved(cosets: &Cosets) -> Self {
        Self { state: cosets.definition.solved() }
    }

    #[inline(always)]
    pub fn new<L: Lanes>(lanes: L, cosets: &Cosets, position: L::Vector) -> Self {
        match &cosets.tracker {
            Some(tracker) => Self { state: tracker.invert(lanes, position) },
            None => Self { state: State(lanes.store(position)) },
        }
    }

    /// The family of a child. A move after a position is its inverse before the position's inverse.
    #[inline(always)]
    pub fn after<L: Lanes>(&self, lanes: L, cosets: &Cosets, next: &Move) -> Self {
        let (state, undo) =
            (lanes.load(&self.state), &cosets.moves.moves()[usize::from(next.inverse)]);
        let state = match cosets.tracker {
            Some(_) => lanes.relabel(state, &undo.before),
            None => lanes.shuffle(state, &next.after),
        };
        Self { state: State(lanes.store(state)) }
    }

    #[inline(always)]
    pub fn parent<L: Lanes>(&self, lanes: L, cosets: &Cosets) -> Clue<L::Vector> {
        match &cosets.tracker {
            Some(tracker) => Clue::Word(tracker.word(&self.state)),
            None => Clue::Position(lanes.load(&self.state)),
        }
    }

    /// The children by all the moves of one face.
    #[inline(always)]
    pub fn by_face<L: Lanes>(&self, lanes: L, cosets: &Cosets, of_face: &[Move]) -> Children<L> {
        match &cosets.tracker {
            Some(tracker) => {
                let words = tracker.words_after(&cosets.moves, &self.state, of_face);
                Children::Words(words, of_face[0].code)
            }
            None => Children::Of(lanes.load(&self.state)),
        }
    }
}

pub enum Children<L: Lanes> {
    /// Those of this position.
    Of(L::Vector),
    /// With the code of the face's first move.
    Words(Quartet, u8),
}

impl<L: Lanes> Children<L> {
    #[inline(always)]
    pub fn after(&self, lanes: L, next: &Move) -> Clue<L::Vector> {
        match *self {
            Self::Of(parent) => Clue::Position(lanes.shuffle(parent, &next.after)),
            Self::Words(ref words, first) => Clue::Word(words[usize::from(next.code - first) % 4]),
        }
    }

    /// Whether the face's moves leave the parent in its coset, so that no cheapest solution has them.
    #[inline(always)]
    pub fn are_idle(&self, lanes: L, cosets: &Cosets, first: &Move) -> bool {
        match *self {
            Self::Of(parent) => cosets.is_idle(lanes, parent, first),
            Self::Words(words, _) => words[0] == words[1],
        }
    }
}
