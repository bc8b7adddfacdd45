//! What turns cost, and how much of an inserted sequence cancels with the turns beside it.

use std::sync::Arc;

use crate::model::{Metric, Model, MoveSet, Playable, Turn};

/// Turns further from an insertion than this are taken not to cancel with it.
const REACH: usize = 64;

pub struct Costs {
    pub model: Arc<Model>,
    /// By face and amount.
    costs: Vec<Vec<i32>>,
}

impl Costs {
    pub fn new(moves: &MoveSet) -> Self {
        let of_face = |face: u16| {
            let costs =
                moves.model.turns(face).map(|turn| moves.length(&[turn], Metric::Turn) as i32);
            Vec::from_iter([0].into_iter().chain(costs))
        };
        Self {
            model: moves.model.clone(),
            costs: (0..moves.model.moves.len() as u16).map(of_face).collect(),
        }
    }

    #[inline]
    pub fn of(&self, turn: Turn) -> i32 {
        self.costs[usize::from(turn.face)][usize::from(turn.amount)]
    }

    pub fn of_all(&self, turns: &[Turn]) -> i32 {
        turns.iter().map(|&turn| self.of(turn)).sum()
    }

    /// What is saved by joining two turns of one face, and whether nothing is left of them.
    #[inline]
    pub fn joining(&self, a: Turn, b: Turn) -> (i32, bool) {
        let costs = &self.costs[usize::from(a.face)];
        let sum = usize::from(a.amount + b.amount);
        let sum = if sum >= costs.len() { sum - costs.len() } else { sum };
        (costs[usize::from(a.amount)] + costs[usize::from(b.amount)] - costs[sum], sum == 0)
    }

    /// The turn that this one would join, among some that lead away from it.
    #[inline]
    pub fn partner<'a>(&self, turn: Turn, beside: impl Iterator<Item = &'a Turn>) -> Option<Turn> {
        let named = self.model.named(turn);
        let blocker = beside.take(REACH).find(|other| !named.commutes_with(other.face));
        blocker.copied().filter(|blocker| blocker.face == turn.face)
    }

    /// What is saved where a sequence meets the turns beside it, and how many of its own join one of those.
    /// Both are listed from where they meet.
    #[inline]
    pub fn saving<'a>(
        &self,
        sequence: impl Iterator<Item = Turn>,
        beside: impl Iterator<Item = &'a Turn> + Clone,
    ) -> (i32, usize) {
        let (mut saved, mut joined, mut gone, mut kept) = (0, 0, 0_u64, None::<Turn>);
        for turn in sequence {
            let named = self.model.named(turn);
            if kept.is_some_and(|kept| !named.commutes_with(kept.face)) {
                break;
            }
            let mut left =
                beside.clone().take(REACH).enumerate().filter(|(at, _)| (gone >> at) & 1 == 0);
            match left.find(|(_, other)| !named.commutes_with(other.face)) {
                Some((at, &other)) if other.face == turn.face => {
                    let (saving, is_gone) = self.joining(other, turn);
                    (saved, joined) = (saved + saving, joined + 1);
                    gone |= u64::from(is_gone) << at;
                }
                _ if kept.is_some() => break,
                _ => kept = Some(turn),
            }
        }
        (saved, joined)
    }
}
