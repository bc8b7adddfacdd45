//! What it takes to keep and shorten lists of turns, whatever the puzzle's size.

use std::hash::Hash;

use super::{Definition, Metric, State, Turn};

/// A puzzle's turns. [`Definition`] explains each of these.
pub trait Playable {
    type Turn: Copy + Ord;
    type State: Clone + Eq + Hash;

    fn solved(&self) -> Self::State;
    fn play(&self, state: &Self::State, turns: &[Self::Turn]) -> Self::State;
    fn length(&self, turns: &[Self::Turn], metric: Metric) -> u32;
    fn undo(&self, turns: Vec<Self::Turn>) -> Vec<Self::Turn>;
    fn merged(&self, turns: Vec<Self::Turn>) -> Vec<Self::Turn>;

    /// Whether two turns are of different moves that commute.
    fn commute(&self, a: Self::Turn, b: Self::Turn) -> bool;

    /// The canonical spelling of turns that are already [merged](Self::merged).
    fn canonical(&self, mut turns: Vec<Self::Turn>) -> Vec<Self::Turn> {
        for index in 1..turns.len() {
            let turn = turns[index];
            let passable =
                (0..index).rev().take_while(|&earlier| self.commute(turn, turns[earlier]));
            if let Some(place) = passable.filter(|&earlier| turns[earlier] > turn).last() {
                turns[place..=index].rotate_right(1);
            }
        }
        turns
    }
}

impl Playable for Definition {
    type Turn = Turn;
    type State = State;

    fn solved(&self) -> State {
        self.solved()
    }

    fn play(&self, state: &State, turns: &[Turn]) -> State {
        self.play(state, turns)
    }

    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        self.length(turns, metric)
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.undo(turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.merged(turns)
    }

    #[inline]
    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.commuting(a.face).contains(b.face)
    }
}
