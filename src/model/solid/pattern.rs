//! A state as the eye sees it. Where opposite faces share a colour, each edge has a *twin*: the
//! opposite edge, which looks the same.

use std::mem;

use super::{Kind, Solid, Sticker};
use crate::model::{Arrangement, State, Turn};

/// A legal state, in the one labelling that stands for all those that look the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub state: State,
    pub has_twins: bool,
}

impl Pattern {
    /// On a puzzle whose every face has a colour of its own.
    pub fn new(state: State) -> Self {
        Self { state, has_twins: false }
    }

    /// On a puzzle whose opposite faces share a colour.
    ///
    /// Of two twins, the lower number goes to the earlier place. If that makes the edges odd, the
    /// pair in the last place is exchanged again.
    pub fn with_twins(solid: &Solid, mut state: State) -> Self {
        let edge = |number| Sticker { kind: Kind::Edge, number };
        let piece = |sticker| solid.piece_and_twist(sticker).0;
        // For each pair, one bit once either twin has been met, and where that was.
        let (mut met, mut places) = (0_u32, [0; 32]);
        let mut last_pair = [0; 2];
        for lane in 0..solid.piece_count(Kind::Edge).into() {
            let sticker = edge(state[lane]);
            let twin = solid.twin(sticker);
            let is_lower = piece(sticker) < piece(twin);
            let pair = piece(sticker).min(piece(twin));
            let is_first = met & (1 << pair) == 0;
            met |= 1 << pair;
            state[lane] = if is_lower == is_first { sticker.number } else { twin.number };
            last_pair = [mem::replace(&mut places[usize::from(pair)], lane), lane];
        }
        if state.is_odd(solid, Kind::Edge) {
            for lane in last_pair {
                state[lane] = solid.twin(edge(state[lane])).number;
            }
        }
        Self { state, has_twins: true }
    }

    /// Another state, on the same kind of puzzle.
    pub fn with_state(&self, solid: &Solid, state: State) -> Self {
        if self.has_twins { Self::with_twins(solid, state) } else { Self::new(state) }
    }

    pub fn after(&self, solid: &Solid, turns: &[Turn]) -> Self {
        self.with_state(solid, solid.play(&self.state, turns))
    }
}

impl Solid {
    /// The sticker of the opposite edge that looks the same when opposite faces share a colour.
    pub fn twin(&self, edge: Sticker) -> Sticker {
        let faces = self.faces_of(edge);
        let twin = self.sticker(Kind::Edge, self.opposite(faces[0]), self.opposite(faces[1]));
        twin.expect("the opposites of adjacent faces are adjacent")
    }

    /// The colouring in which each sticker looks like the one that some swaps put in its place.
    pub fn colours_with(&self, swaps: &State) -> Arrangement {
        self.permutation(|sticker| sticker.min(swaps.at(self, sticker)))
    }

    /// The permutation that swaps each edge with its twin, colour for colour.
    pub fn twin_swaps(&self) -> State {
        State::from_fn(self, |spot| if spot.kind == Kind::Edge { self.twin(spot) } else { spot })
    }
}
