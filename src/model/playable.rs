//! What it takes to keep and shorten lists of turns, whatever holds the positions.

use std::hash::Hash;

use super::{Metric, Turn};

/// A puzzle's turns: a [`Solid`](super::Solid)'s, or those of a [`MoveSet`](super::MoveSet).
pub trait Playable {
    type State: Clone + Eq + Hash;

    fn solved(&self) -> Self::State;

    /// A state after some turns.
    fn play(&self, state: &Self::State, turns: &[Turn]) -> Self::State;

    fn length(&self, turns: &[Turn], metric: Metric) -> u32;

    /// The turns that undo these.
    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn>;

    /// Joins turns of one face that nothing but commuting turns keep apart.
    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn>;

    /// Whether two turns are of different faces that commute.
    fn commute(&self, a: Turn, b: Turn) -> bool;

    /// The canonical spelling of turns that are already [merged](Self::merged): no face follows a
    /// higher one that it could have preceded.
    fn canonical(&self, mut turns: Vec<Turn>) -> Vec<Turn> {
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
