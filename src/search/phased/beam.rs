//! Carries the shortest results of each phase into the next, and traces the solutions back.
//!
//! Results go on in chunks, depth first: once a phase has a chunk's worth, it waits while the later
//! ones finish with those. So a pass of any width takes the same memory, and one that is stopped
//! has the solutions of all its chunks so far.

use std::iter::successors;

use super::{
    budget::Leg,
    candidates::{Candidates, Origin},
    deepening::Deepening,
    flow::Flow,
    probe::Scratch,
};
use crate::{
    model::{Arrangement, Form, Turn},
    search::{
        Task,
        driver::{Halt, Workers},
    },
};

/// Lengths are bytes, and this leaves room to add a move and a bound. Sound tables need far less.
const LONGEST: u8 = u8::MAX - 8;

/// Where a pass starts.
pub struct Roots<'a, F: Form> {
    /// It is enough to solve any one of these.
    pub positions: Vec<F::State>,
    /// For a puzzle with [twins](super::twins), the partner of each.
    pub partners: Vec<F::State>,
    pub finisher: Option<Finisher<'a>>,
}

/// Takes over where the phases stop short, or where one of them gives up.
#[derive(Clone, Copy)]
pub struct Finisher<'a> {
    /// Some solution of any position.
    pub solve: &'a (dyn Fn(&Arrangement) -> Option<Vec<Turn>> + Sync),
    /// How many results to try it on.
    pub tries: usize,
}

/// A search's memory. Fresh pages are slow to touch, so keep it for the next position.
pub struct Beam<F: Form> {
    /// For each phase, its latest chunk of results.
    results: Vec<Candidates<F>>,
    workers: Workers<Scratch<F>>,
}

impl<F: Form> Default for Beam<F> {
    fn default() -> Self {
        Self { results: Vec::new(), workers: Workers::default() }
    }
}

/// A chunk, and through those that it came from, the whole way from the position.
struct Trail<'a, F: Form> {
    chunk: &'a Candidates<F>,
    earlier: Option<&'a Trail<'a, F>>,
    /// The part of the pass that is done once this chunk is.
    progress: f64,
}

struct Pass<'a, F: Form> {
    legs: &'a [Leg<'a, F>],
    task: &'a Task<'a, ()>,
    finisher: Option<Finisher<'a>>,
    flows: Vec<Flow>,
    /// No result may be longer than this.
    most: u8,
    /// The shortest so far, each after its length.
    solutions: Vec<(u8, Vec<Turn>)>,
    /// The finisher's solutions.
    finished: Vec<Vec<Turn>>,
}

impl<F: Form> Beam<F> {
    /// Runs each leg until it has its width of results. Gives the last leg's, shortest first, or none
    /// if they would all be longer than the task allows. If it is halted, it gives those that it has.
    pub fn solve(
        &mut self,
        legs: &[Leg<'_, F>],
        task: &Task<'_, ()>,
        Roots { positions, partners, finisher }: Roots<'_, F>,
    ) -> (Vec<Vec<Turn>>, Result<(), Halt>) {
        let most = task.max_length.map_or(LONGEST, |length| length.min(LONGEST.into()) as u8);
        self.reserve(legs, !partners.is_empty());
        let lengths = vec![0; positions.len()];
        let roots = Candidates { positions, partners, lengths, ..Candidates::default() };
        let flows = legs.iter().map(|_| Flow::default()).collect();
        let (solutions, finished) = Default::default();
        let mut pass = Pass { legs, task, finisher, flows, most, solutions, finished };
        let trail = Trail { chunk: &roots, earlier: None, progress: 1.0 };
        let mut outcome = pass.descend(&trail, &mut self.results, &mut self.workers);
        if outcome.is_ok() && pass.solutions.is_empty() && most == LONGEST && finisher.is_none() {
            outcome = Err(Halt::Damaged);
        }
        let solutions = pass.solutions.into_iter().map(|(_, turns)| turns);
        (solutions.chain(pass.finished).collect(), outcome)
    }

    /// Lists that grew bit by bit would leave as much again behind in the allocator. So they are all
    /// freed, and made whole. Pages that no result reaches cost nothing.
    fn reserve(&mut self, legs: &[Leg<'_, F>], has_twins: bool) {
        let fits =
            |(leg, results): (&Leg<'_, F>, &Candidates<F>)| results.holds(leg.places(), has_twins);
        if self.results.len() != legs.len() || !legs.iter().zip(&self.results).all(fits) {
            *self = Self::default();
            self.results.extend(legs.iter().map(|leg| Candidates::new(leg.places(), has_twins)));
        }
    }
}

impl<F: Form> Pass<'_, F> {
    /// Takes a chunk through the phases that are left, for each of which `results` has a place.
    fn descend(
        &mut self,
        trail: &Trail<'_, F>,
        results: &mut [Candidates<F>],
        workers: &mut Workers<Scratch<F>>,
    ) -> Result<(), Halt> {
        let (depth, legs, task) = (self.legs.len() - results.len(), self.legs, self.task);
        if trail.chunk.lengths.is_empty() {
            return Ok(());
        }
        let Some((results, later)) = results.split_first_mut() else {
            match self.finisher.filter(|_| !legs[depth - 1].phase.is_last) {
                Some(finisher) => self.finish(trail, depth, finisher),
                None => self.keep_the_shortest(trail),
            }
            return Ok(());
        };
        let (leg, flow) = (&legs[depth], &mut self.flows[depth]);
        let before = flow.progress;
        let goals = flow.goals(leg, trail.chunk, (trail.progress, self.most), task.parallel);
        if goals.levels.is_empty() {
            return Ok(());
        }
        let deepening = Deepening::new(leg, trail.chunk, goals);
        let mut hand_on = |chunk: &Candidates<F>, done: f64, workers: &mut Workers<Scratch<F>>| {
            let progress = trail.progress - (1.0 - done) * (trail.progress - before);
            self.descend(&Trail { chunk, earlier: Some(trail), progress }, later, workers)
        };
        let outcome = deepening.run(task, workers, results, &mut hand_on);
        let has_none = self.solutions.is_empty() && self.finished.is_empty();
        match (outcome, self.finisher) {
            (Err(Halt::OutOfWork), Some(finisher)) => self.finish(trail, depth, finisher),
            (Err(Halt::OutOfTime | Halt::Cancelled), Some(finisher)) if has_none => {
                self.finish(trail, depth, Finisher { tries: 1, ..finisher });
                return outcome;
            }
            _ => return outcome,
        }
        Ok(())
    }

    /// Has the finisher solve the shortest of a chunk that has come through so many phases.
    fn finish(&mut self, trail: &Trail<'_, F>, depth: usize, finisher: Finisher<'_>) {
        let Some(last) = self.legs[..depth].last() else { return };
        let levels = trail.chunk.levels();
        for &result in levels.iter().flat_map(|level| &level.members).take(finisher.tries) {
            let position = last.phase.cosets.arrangement(&trail.chunk.positions[result as usize]);
            if let Some(rest) = (finisher.solve)(&position) {
                self.finished.push(self.trace(trail, depth, result, rest));
            }
            if self.task.stop.check().is_err() {
                return;
            }
        }
    }

    /// Takes the best of a chunk of solutions. Once there are enough, only shorter ones are wanted.
    fn keep_the_shortest(&mut self, trail: &Trail<'_, F>) {
        let wanted = self.legs[self.legs.len() - 1].width as usize;
        let levels = trail.chunk.levels();
        for &result in levels.iter().flat_map(|level| &level.members).take(wanted) {
            let turns = self.trace(trail, self.legs.len(), result, Vec::new());
            self.solutions.push((trail.chunk.lengths[result as usize], turns));
        }
        self.solutions.sort_by_key(|&(length, _)| length);
        self.solutions.truncate(wanted);
        self.task.tell(self.solutions[0].0.into());
        if let Some((length, _)) = self.solutions.get(wanted - 1) {
            self.most = length.saturating_sub(1);
        }
    }

    /// If `s` solves `premoves · view(parent) · path · stored`, then `path · stored · s · premoves`
    /// solves `view(parent)`: a product that is the identity stays so when its first factor goes last.
    fn trace(
        &self,
        trail: &Trail<'_, F>,
        depth: usize,
        mut result: u32,
        mut solution: Vec<Turn>,
    ) -> Vec<Turn> {
        let model = self.legs[0].phase.cosets.form.model();
        let trails = successors(Some(trail), |trail| trail.earlier);
        for (Leg { phase, .. }, trail) in self.legs[..depth].iter().rev().zip(trails) {
            let Origin { start, path, stored } = trail.chunk.origins[result as usize];
            let (moves, premoves) =
                (&phase.cosets.moves, phase.premoves.get(start.premoves.into()));
            let this_phase = moves.turns(path).chain(moves.turns(moves.reversed(stored)));
            let viewed = this_phase.chain(solution).chain(moves.turns(premoves));
            solution = phase.views.distinct[usize::from(start.view)].bring_back(model, viewed);
            result = start.parent;
        }
        model.merged(solution)
    }
}
