//! A move set's canonical sequences: packing them, playing them, listing them and counting them.

use std::{collections::BTreeMap, iter, mem};

use super::{Code, Move, MoveSet};
use crate::{
    model::{Faces, Form, Operands, Sequence, Turn},
    simd::Lanes,
};

impl<F: Operands> MoveSet<F> {
    /// The greatest cost at which every sequence fits in that many bits.
    pub fn cost_capacity(&self, bits: u32) -> u32 {
        let cheapest = self.moves.iter().map(|each| each.cost).min().unwrap_or(1);
        self.spelling.capacity(bits) * u32::from(cheapest)
    }

    #[inline(always)]
    pub fn is_full(&self, sequence: Sequence) -> bool {
        self.spelling.is_full(sequence)
    }

    #[inline(always)]
    pub fn push(&self, sequence: Sequence, code: Code) -> Sequence {
        self.spelling.push(sequence, code)
    }

    /// A sequence's moves, from the last that was pushed to the first.
    #[inline(always)]
    pub fn pop_all(&self, mut sequence: Sequence) -> impl Iterator<Item = &Move<F>> {
        iter::from_fn(move || Some(&self.moves[usize::from(self.spelling.pop(&mut sequence)?)]))
    }

    /// A sequence's turns, in the order that its moves were pushed.
    pub fn turns(&self, sequence: Sequence) -> impl DoubleEndedIterator<Item = Turn> + Clone {
        let latest_first =
            self.pop_all(sequence).flat_map(|each| self.turns_of(each).into_iter().rev());
        Vec::from_iter(latest_first).into_iter().rev()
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
    /// or short of the cost that stands for all greater ones.
    pub fn census(&self, barred: Faces) -> impl Iterator<Item = f64> {
        self.count(barred, u8::MAX)
    }

    /// The same for those that [`Self::sequences`] lists, which have no long detours.
    pub fn short_census(&self, barred: Faces) -> impl Iterator<Item = f64> {
        self.count(barred, 0)
    }

    fn count(&self, barred: Faces, long_within: u8) -> impl Iterator<Item = f64> {
        // For each cost, how many sequences end with each set of faces barred.
        let mut by_cost = vec![BTreeMap::from([(barred, 1.0)])];
        (0..usize::from(u8::MAX)).map_while(move |cost| {
            let ends = mem::take(by_cost.get_mut(cost)?);
            for (&barred, &count) in &ends {
                let long =
                    self.long_detours(cost as u8, long_within).filter(|it| !barred.meets(it.bit));
                for next in self.allowed(barred).flatten().chain(long) {
                    let total = cost + usize::from(next.cost);
                    by_cost.resize_with(by_cost.len().max(total + 1), BTreeMap::new);
                    *by_cost[total].entry(next.barred_after(barred)).or_default() += count;
                }
            }
            Some(ends.values().sum())
        })
    }

    /// The branching factor: about how many times more canonical sequences there are with each
    /// further unit of cost.
    pub fn branching(&self) -> f64 {
        // The census ends before three times a dearer cost.
        const DEAREST: u8 = 80;
        // Dear moves leave gaps between the costs, so it compares two spans as wide as the dearest move.
        let span = self.moves.iter().map(|each| each.cost.min(DEAREST)).max().unwrap_or(1);
        let span = usize::from(span);
        let counts = Vec::from_iter(self.short_census(Faces::NONE).skip(1 + span).take(2 * span));
        let (cheaper, dearer) = counts.split_at(span.min(counts.len()));
        let ratio = dearer.iter().sum::<f64>() / cheaper.iter().sum::<f64>().max(1.0);
        ratio.max(2.0).powf(1.0 / span as f64)
    }
}

impl<F: Form> MoveSet<F> {
    /// `position · sequence`, for a sequence that pops in the order to play it.
    #[inline(always)]
    pub fn play_after<L: Lanes>(
        &self,
        lanes: L,
        mut position: F::Vector<L>,
        sequence: Sequence,
    ) -> F::Vector<L> {
        for next in self.pop_all(sequence) {
            position = F::shuffle(lanes, &position, &next.after);
        }
        position
    }

    /// `sequence · position`, for a sequence that was pushed in the order to play it.
    #[inline(always)]
    pub fn play_before<L: Lanes>(
        &self,
        lanes: L,
        sequence: Sequence,
        mut position: F::Vector<L>,
    ) -> F::Vector<L> {
        for previous in self.pop_all(sequence) {
            position = F::relabel(lanes, &position, &previous.before);
        }
        position
    }
}
