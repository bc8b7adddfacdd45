//! The turns that a search of a defined puzzle may make.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
    ops::Range,
    sync::Arc,
};

use super::{Arrangement, Model, MoveMask, Turn, arrangement::gcd};
use crate::model::{Metric, Playable};

/// A subgroup of moves: for each named move, the amount whose multiples it has, or 0 for none.
pub type Strides = Vec<u16>;

/// One turn, with all that a search asks about it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub turn: Turn,
    pub cost: u32,
    /// The last of the listed amounts that make it. It is all of it, if the turn is listed itself.
    last_part: u16,
    /// The moves that may not follow it in a canonical sequence: its own, and the lower ones that
    /// commute with it.
    bars: MoveMask,
    pub commuting: MoveMask,
}

impl Choice {
    /// The moves that a canonical sequence may not make after this one, given those before it.
    #[inline]
    pub fn barred_after(&self, barred: MoveMask) -> MoveMask {
        self.bars | (barred & self.commuting)
    }

    pub fn is_listed(&self) -> bool {
        self.last_part == self.turn.amount
    }
}

/// Some listed turns, and all the amounts that repeating those can make.
#[derive(Clone)]
pub struct Moves {
    pub model: Arc<Model>,
    /// Sorted by turn. An index into it is a turn's *code*.
    pub choices: Vec<Choice>,
    /// For each move that has any, its bit and its codes.
    pub spans: Vec<(MoveMask, Range<usize>)>,
    /// By move and amount.
    codes: Vec<Vec<Option<u16>>>,
}

impl Moves {
    /// No cost may be zero.
    pub fn new(model: Arc<Model>, listed: &BTreeMap<Turn, u32>) -> Self {
        let mut choices = Vec::new();
        for (face, named) in (0..).zip(&model.moves) {
            let parts = Vec::from_iter(listed.iter().filter(|(turn, _)| turn.face == face));
            // Dijkstra's algorithm round the amounts. A listed turn is always written as itself.
            let mut best = BTreeMap::new();
            let start = |&(turn, &cost): &(&Turn, &u32)| Reverse((cost, turn.amount, turn.amount));
            let mut open = BinaryHeap::from_iter(parts.iter().map(start));
            while let Some(Reverse((cost, amount, last_part))) = open.pop() {
                if best.contains_key(&amount) {
                    continue;
                }
                best.insert(amount, (cost, last_part));
                if parts.len() + 1 < named.order().into() {
                    for (part, more) in &parts {
                        let sum = (amount + part.amount) % named.order();
                        if sum > 0 && !listed.contains_key(&Turn { face, amount: sum }) {
                            open.push(Reverse((cost + **more, sum, part.amount)));
                        }
                    }
                }
            }
            let (bit, commuting): (MoveMask, _) = (1 << face, named.commuting);
            let bars = bit | (commuting & (bit - 1));
            choices.extend(best.into_iter().map(|(amount, (cost, last_part))| Choice {
                turn: Turn { face, amount },
                cost,
                last_part,
                bars,
                commuting,
            }));
        }
        Self::of(model, choices)
    }

    fn of(model: Arc<Model>, choices: Vec<Choice>) -> Self {
        let mut spans: Vec<(MoveMask, Range<usize>)> = Vec::new();
        let mut codes = Vec::from_iter(model.moves.iter().map(|it| vec![None; it.order().into()]));
        for (code, choice) in choices.iter().enumerate() {
            codes[usize::from(choice.turn.face)][usize::from(choice.turn.amount)] =
                Some(code as u16);
            match spans.last_mut() {
                Some((bit, codes)) if *bit == choice.turn.bit() => codes.end += 1,
                _ => spans.push((choice.turn.bit(), code..code + 1)),
            }
        }
        Self { model, choices, spans, codes }
    }

    /// Those of the turns that lie in a subgroup.
    pub fn within(&self, strides: &[u16]) -> Self {
        let is_kept = |choice: &&Choice| {
            choice.turn.amount.is_multiple_of(strides[usize::from(choice.turn.face)])
        };
        Self::of(self.model.clone(), self.choices.iter().filter(is_kept).copied().collect())
    }

    pub fn strides(&self) -> Strides {
        let mut strides = vec![0; self.model.moves.len()];
        for Choice { turn, .. } in &self.choices {
            let stride = &mut strides[usize::from(turn.face)];
            *stride = gcd((*stride).into(), turn.amount.into()) as u16;
        }
        strides
    }

    /// The least amount of each move, which makes all its others.
    pub fn generators(&self) -> Vec<&Arrangement> {
        self.spans.iter().map(|(_, codes)| self.effect(codes.start)).collect()
    }

    pub fn effect(&self, code: usize) -> &Arrangement {
        self.model.effect(self.choices[code].turn)
    }

    #[inline]
    pub fn code(&self, turn: Turn) -> Option<usize> {
        self.codes[usize::from(turn.face)][usize::from(turn.amount)].map(usize::from)
    }

    /// For each turn, the code of its inverse.
    pub fn inverse_codes(&self) -> Vec<usize> {
        let inverse = |turn| self.code(self.model.inverse(turn)).expect("repeats undo any turn");
        self.choices.iter().map(|choice| inverse(choice.turn)).collect()
    }

    /// The codes of the turns whose moves are not barred.
    #[inline]
    pub fn allowed(&self, barred: MoveMask) -> impl Iterator<Item = usize> {
        let spans = self.spans.iter().filter(move |(bit, _)| barred & bit == 0);
        spans.flat_map(|(_, codes)| codes.clone())
    }

    /// The same turns, each as the listed ones that make it.
    pub fn spelled(&self, turns: &[Turn]) -> Vec<Turn> {
        let mut spelled = Vec::with_capacity(turns.len());
        for &(mut turn) in turns {
            let order = self.model.named(turn).order();
            while turn.amount > 0 {
                let part = self.code(turn).map_or(turn.amount, |code| self.choices[code].last_part);
                spelled.push(Turn { amount: part, ..turn });
                turn.amount = (turn.amount + order - part) % order;
            }
        }
        spelled
    }

    /// About how many times more canonical sequences there are with each further unit of cost.
    pub fn branching(&self) -> f64 {
        const LENGTH: usize = 3;
        let mut ends = BTreeMap::from([(0, 1.0)]);
        let mut totals = [1.0; 2];
        for _ in 0..LENGTH {
            let mut next = BTreeMap::<MoveMask, f64>::new();
            for (&barred, &count) in &ends {
                for (_, codes) in self.spans.iter().filter(|(bit, _)| barred & bit == 0) {
                    let after = self.choices[codes.start].barred_after(barred);
                    *next.entry(after).or_default() += count * codes.len() as f64;
                }
            }
            (totals, ends) = ([totals[1], next.values().sum()], next);
        }
        let costs = self.choices.iter().map(|choice| f64::from(choice.cost));
        let per_turn = if totals[0] > 0.0 { totals[1] / totals[0] } else { 1.0 };
        per_turn.max(2.0).powf(self.choices.len().max(1) as f64 / costs.sum::<f64>().max(1.0))
    }

    /// Numbers that tell it from any other set, for the identities of its tables.
    pub fn fingerprint(&self) -> Vec<u64> {
        let number = |&Choice { turn, cost, .. }: &Choice| {
            (u64::from(turn.face) << 48) | (u64::from(turn.amount) << 32) | u64::from(cost)
        };
        self.model.fingerprint().into_iter().chain(self.choices.iter().map(number)).collect()
    }
}

impl Playable for Moves {
    type Turn = Turn;
    type State = Arrangement;

    fn solved(&self) -> Arrangement {
        self.model.identity()
    }

    fn play(&self, state: &Arrangement, turns: &[Turn]) -> Arrangement {
        self.model.play(state, turns)
    }

    /// The metric counts only for turns that are not in the set.
    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        let cost = |&turn: &Turn| match self.code(turn) {
            Some(code) => self.choices[code].cost,
            None => self.model.cost(turn, metric),
        };
        turns.iter().map(cost).sum()
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.model.undo(&turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        let mut merged = Vec::with_capacity(turns.len());
        self.model.append(&mut merged, turns);
        merged
    }

    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.model.named(a).commuting & b.bit() != 0
    }
}
