//! A chain with its tables open, and one pass down it.

use std::sync::{Mutex, PoisonError};

use super::{
    beam::Beam,
    leg::{Leg, size_chunks},
    phase::Phase,
};
use crate::{
    model::{Definition, Faces, Metric, MoveSet, Turn},
    search::{
        Task,
        driver::{Halt, Shortlist},
    },
};

/// The most results that a pass is asked for in order to get a few that differ.
const MOST_RESULTS: usize = 100_000;
/// Results cost more with twins. Narrower beams keep a scale's time the same.
const TWINS_NARROWING: f64 = 0.4;
/// For each place in a chunk: a candidate, what a round adds to a full chunk, what growing lists leave
/// behind, and a share for the guides. A candidate's partner takes half as much again.
const BYTES_PER_PLACE: f64 = 360.0;
const BYTES_WITH_TWINS: f64 = 540.0;
/// What the jobs of a round hold, however small the chunks.
const BYTES_OF_JOBS: u64 = 20_000_000;

/// Solves any position that its faces can. A pass's *scale* multiplies every phase's width: its time
/// grows in proportion, and its solutions get shorter.
pub struct Chain {
    metric: Metric,
    /// Each with its width at scale 1.
    phases: Vec<(Phase, f64)>,
    /// From this scale up, a pass ends with these phases instead of as many of the others.
    wide_ending: (f64, Vec<(Phase, f64)>),
    grip: Vec<Faces>,
    idle_beams: Mutex<Vec<Beam>>,
}

impl Chain {
    pub(super) fn new(
        metric: Metric,
        phases: Vec<(Phase, f64)>,
        wide_ending: (f64, Vec<(Phase, f64)>),
    ) -> Self {
        Self { metric, phases, wide_ending, grip: Vec::new(), idle_beams: Mutex::default() }
    }

    /// A task that [keeps its grip](Task::keeps_grip) takes only the views that leave each of these
    /// sets of faces in its place, so that the phases which turn no others really turn those.
    pub fn with_grip(self, grip: Vec<Faces>) -> Self {
        Self { grip, ..self }
    }

    pub fn definition(&self) -> &'static Definition {
        self.phases[0].0.cosets.definition
    }

    /// All the moves that it may make.
    pub fn moves(&self) -> &MoveSet {
        &self.phases[0].0.cosets.moves
    }

    /// An empty list for a task's solutions. The other metric breaks ties.
    pub fn shortlist(&self, task: &Task<'_>) -> Shortlist<'static> {
        let other = if self.metric == Metric::Turn { Metric::Step } else { Metric::Turn };
        Shortlist::new(self.definition(), [self.metric, other], task.solutions)
    }

    /// Adds the solutions of a pass at this scale, after some opening turns, that beat those found.
    pub fn improve(
        &self,
        task: &Task<'_>,
        opening: &[Turn],
        scale: f64,
        found: &mut Shortlist<'_>,
    ) -> Result<(), Halt> {
        let spent = self.definition().length(opening, self.metric);
        let mut task =
            Task { max_length: Some(found.bound(task.max_length).saturating_sub(spent)), ..*task };
        let mut fresh = found.emptied();
        loop {
            let (solutions, outcome) = self.pass(&task, opening, scale);
            let is_exhausted = solutions.len() < task.solutions;
            found.extend(solutions.iter().cloned());
            fresh.extend(solutions);
            outcome?;
            // Near the solved puzzle most results spell the same solution, so it may take many more.
            if fresh.is_full() || is_exhausted || task.solutions >= MOST_RESULTS {
                return Ok(());
            }
            task.solutions = MOST_RESULTS.min(task.solutions * 8);
        }
    }

    /// One pass down the chain, after some opening turns.
    pub fn pass(
        &self,
        task: &Task<'_>,
        opening: &[Turn],
        scale: f64,
    ) -> (Vec<Vec<Turn>>, Result<(), Halt>) {
        let definition = self.definition();
        let opened = Task { position: definition.play(&task.position, opening), ..*task };
        let idle = || self.idle_beams.lock().unwrap_or_else(PoisonError::into_inner);
        let mut beam = idle().pop().unwrap_or_default();
        let (found, outcome) = beam.solve(&self.legs(task, scale), &opened);
        idle().push(beam);
        let whole = |rest: Vec<Turn>| definition.merged(opening.iter().copied().chain(rest));
        (found.into_iter().map(whole).collect(), outcome)
    }

    /// How many results each phase is to find. The last finds spares, since two may be the same.
    fn legs<'a>(&'a self, task: &Task<'_>, mut scale: f64) -> Vec<Leg<'a>> {
        let (least_scale, ending) = &self.wide_ending;
        let ending = if scale >= *least_scale { &ending[..] } else { &[] };
        let phases = self.phases[..self.phases.len() - ending.len()].iter().chain(ending);
        if task.twins.is_some() {
            scale *= TWINS_NARROWING;
        }
        let least = task.solutions + task.solutions / 2;
        let grip = if task.keeps_grip { &self.grip[..] } else { &[] };
        let leg = |(phase, width): &'a (Phase, f64)| {
            let sets = Vec::from_iter(grip.iter().map(|&set| set & phase.cosets.moves.faces()));
            let width = (width * scale).max(least as f64);
            Leg { phase, width, chunk: 0, views: phase.views.that_keep(&sets) }
        };
        let mut legs = Vec::from_iter(phases.map(leg));
        let bytes = if task.twins.is_some() { BYTES_WITH_TWINS } else { BYTES_PER_PLACE };
        size_chunks(&mut legs, task.room().saturating_sub(BYTES_OF_JOBS) as f64 / bytes);
        legs
    }
}
