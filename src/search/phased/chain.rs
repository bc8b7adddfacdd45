//! A chain with its tables open, and one pass down it.

use std::sync::{Mutex, PoisonError};

use super::{
    beam::Beam,
    leg::{Leg, Quarters},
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

    /// The most memory that a pass at this scale takes on one thread.
    pub fn bytes(&self, task: &Task<'_>, scale: f64) -> u64 {
        quarters(task).bytes(&self.widths(task, scale))
    }

    fn phases(&self, scale: f64) -> impl Iterator<Item = &(Phase, f64)> {
        let (least_scale, ending) = &self.wide_ending;
        let ending = if scale >= *least_scale { &ending[..] } else { &[] };
        self.phases[..self.phases.len() - ending.len()].iter().chain(ending)
    }

    /// How many results each phase is to find. The last finds spares, since two may be the same.
    fn widths(&self, task: &Task<'_>, scale: f64) -> Vec<f64> {
        let narrowing = if task.twins.is_some() { TWINS_NARROWING } else { 1.0 };
        let least = (task.solutions + task.solutions / 2) as f64;
        self.phases(scale).map(|(_, width)| (width * scale * narrowing).max(least)).collect()
    }

    fn legs(&self, task: &Task<'_>, scale: f64) -> Vec<Leg<'_>> {
        let (widths, quarters) = (self.widths(task, scale), quarters(task));
        let grip = if task.keeps_grip { &self.grip[..] } else { &[] };
        let mut legs = Vec::new();
        for (((phase, _), chunk), width) in
            self.phases(scale).zip(quarters.chunks(&widths)).zip(widths)
        {
            let sets = Vec::from_iter(grip.iter().map(|&set| set & phase.cosets.moves.faces()));
            let views = phase.views.that_keep(&sets);
            let jobs = quarters.jobs(chunk, phase.cosets.kept == Faces::NONE);
            legs.push(Leg { phase, width, chunk, jobs, views });
        }
        legs
    }
}

fn quarters(task: &Task<'_>) -> Quarters {
    Quarters { room: task.room(), has_twins: task.twins.is_some() }
}
