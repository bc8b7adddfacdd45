//! Solves a puzzle of any size by inserting 3-cycles, as fewest-moves solvers do by hand.
//!
//! 1. A [skeleton] solves the *core*, which is the orbits that have no short cycles or that phases do better,
//!    and makes the parity of every other orbit even.
//! 2. [Annealing](annealing) adds and shifts single moves, for as long as that brings pieces home more
//!    cheaply than cycles would. On a puzzle of very few moves, a [greedy beam](super::greedy) comes first.
//! 3. A [beam] inserts the [cycles that help](choices) one at a time. A cycle can be made at any point of the
//!    sequence, on the pieces that are bound for its places. At some of those points it needs no setup, and
//!    most of it [cancels](cancelling).

mod annealing;
mod beam;
mod cancelling;
mod choices;
mod core;
mod plan;
mod skeleton;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use self::core::Core;
pub use plan::InsertionPlan;
use rayon::prelude::*;

use super::{Engine, Task, driver::Halt, greedy};
use crate::{
    base::random::generator,
    model::{Arrangement, MoveSet, Turn},
    prune::cycles::{CycleOrbit, CycleTable},
};
use annealing::Edits;
use cancelling::Costs;

/// With more work than this, two skeletons are annealed, which two cores can do at once.
const TWO_SKELETONS_WORK: f64 = 1e8;
/// The part of the work that goes to the greedy beam, on a puzzle that suits it, and that of the rest for annealing.
const GREEDY_SHARE: f64 = 0.7;
const ANNEALING_SHARE: f64 = 0.5;
/// A puzzle with more pieces to cycle gets more work, as the square root of their number.
const USUAL_PIECES: f64 = 200.0;

/// The search, with its tables open.
pub struct Insertions {
    moves: MoveSet,
    costs: Costs,
    orbits: Vec<Orbit>,
    edits: OnceLock<Edits>,
    /// With its solver.
    core: Option<(Core, Box<dyn Engine<Arrangement>>)>,
}

/// An orbit that has cycles.
struct Orbit {
    pieces: CycleOrbit,
    table: Arc<CycleTable>,
    /// By letter.
    turns: Vec<Turn>,
    /// For each named move, its bit in this orbit, and the letter of its least amount.
    faces: Vec<(u64, u16)>,
    /// Its stickers' colours when solved.
    colours: Vec<u16>,
    /// Whether no two of its pieces look alike, so that an odd order of them cannot be solved by 3-cycles.
    is_distinct: bool,
}

impl Orbit {
    fn new(moves: &MoveSet, pieces: &CycleOrbit, table: Arc<CycleTable>) -> Self {
        let (model, turns) = (&*moves.model, pieces.turns(moves));
        let face =
            |face: u16| (pieces.bit(face), turns.partition_point(|it| it.face < face) as u16);
        let colours = Vec::from_iter(pieces.stickers.iter().map(|&spot| model.colours.at(spot)));
        let mut kinds = Vec::from_iter(colours.iter().map(|&it| model.layout.place_of(it)));
        kinds.sort_unstable();
        kinds.dedup();
        Self {
            faces: (0..model.moves.len() as u16).map(face).collect(),
            is_distinct: kinds.len() == pieces.pieces(),
            pieces: pieces.clone(),
            table,
            turns,
            colours,
        }
    }

    /// What a look shows on its stickers.
    fn shown(&self, look: &[u16]) -> Vec<u16> {
        self.pieces.stickers.iter().map(|&spot| look[usize::from(spot)]).collect()
    }

    /// What a turn does to its stickers, if it is a turn of one of its faces.
    #[inline]
    fn effect(&self, turn: Turn) -> Option<&Arrangement> {
        let (bit, first) = self.faces[usize::from(turn.face)];
        let letter = || first + turn.amount / self.turns[usize::from(first)].amount - 1;
        (bit != 0).then(|| &self.table.effects()[usize::from(letter())])
    }

    /// What one of its pieces costs to bring home, as a multiple of that where cycles take eight moves.
    fn price(&self) -> f32 {
        self.table.usual_cost() as f32 / 8.0
    }
}

impl Insertions {
    /// Turns that make a look solved, from its [skeleton](Self::skeleton): as many sequences as the task
    /// wants, or fewer. `work` is about nanoseconds. Each `seed` gives other answers.
    pub fn solve(
        &self,
        task: &Task<'_, ()>,
        (look, skeleton): (&Arrangement, &[Turn]),
        (work, seed): (f64, u64),
    ) -> Result<Vec<Vec<Turn>>, Halt> {
        let pieces: usize = self.orbits.iter().map(|orbit| orbit.pieces.pieces()).sum();
        let mut work = work * (pieces as f64 / USUAL_PIECES).sqrt().max(1.0);
        let (model, mut skeleton) = (&self.moves.model, skeleton.to_vec());
        let steps = if work > 0.0 { self.greedy_steps() } else { Vec::new() };
        if !steps.is_empty() {
            let penalty = |look: &Arrangement| self.edits().penalty(look, &model.colours);
            let start = (&model.play(look, &skeleton), &penalty as _);
            let rest = greedy::approach(task, (model, &steps), start, (GREEDY_SHARE * work, seed))?;
            model.append(&mut skeleton, rest);
            work *= 1.0 - GREEDY_SHARE;
        }
        let count = if work > TWO_SKELETONS_WORK { 2 } else { 1 };
        let anneal = |number: u32| {
            let random = &mut generator(2 * seed + u64::from(number));
            let share = ANNEALING_SHARE * work / f64::from(count);
            self.anneal((look, skeleton.clone()), share, random, task.stop)
        };
        let skeletons: Result<Vec<_>, Halt> = match task.parallel {
            true => (0..count).into_par_iter().map(anneal).collect(),
            false => (0..count).map(anneal).collect(),
        };
        self.insert(task, (look, skeletons?), ((1.0 - ANNEALING_SHARE) * work, seed))
    }

    /// The steps for the greedy beam, which must spoil neither the core nor any parity.
    fn greedy_steps(&self) -> Vec<Turn> {
        if self.orbits.iter().any(|orbit| orbit.is_distinct) {
            return Vec::new();
        }
        let mut steps = greedy::steps(&self.moves);
        let edits = &self.edits().all;
        steps.retain(|&turn| edits.iter().any(|it| it.spares_core && it.unit.turns == [turn]));
        steps
    }
}
