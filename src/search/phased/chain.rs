//! A chain with its tables open, and one pass down it.

use std::sync::{LazyLock, Mutex, PoisonError};

use super::{
    Roots,
    beam::Beam,
    budget::{Leg, MemoryBudget},
    estimator::UNIT,
    prober::PhaseSearch,
};
use crate::{
    model::{Faces, Form, Metric, MoveSet, Playable, Turn},
    search::{
        Task,
        driver::{Halt, Shortlist},
    },
};

/// The most results that a pass is asked for in order to get a few that differ.
const MOST_RESULTS: usize = 100_000;
/// Results cost more with twins. Narrower beams keep a scale's time the same. They cost less in
/// phases that leave out their poorer candidates.
const TWINS_NARROWING: f64 = 0.4;
const RANKED_TWINS_NARROWING: f64 = 0.8;
/// Of so many candidates, the last phase takes those whose odds are even or better. The logarithm of
/// the least odds falls by this much with each doubling, as far as this below zero.
const EVEN_ODDS_WIDTH: f64 = 200_000.0;
const ODDS_PER_DOUBLING: f64 = 0.6;
const LEAST_ODDS: f64 = 2.0;

/// Last phases, which are made ready when a pass first needs them.
pub(super) type Ending<F> =
    LazyLock<Vec<PhaseSearch<F>>, Box<dyn FnOnce() -> Vec<PhaseSearch<F>> + Send>>;

/// Solves any position that its moves can. A pass's *scale* multiplies every phase's width: its time
/// grows in proportion, and its solutions get shorter.
pub struct Chain<F: Form> {
    moves: MoveSet,
    phases: Vec<PhaseSearch<F>>,
    /// From this scale up, a pass ends with these phases instead of as many of the others.
    wide_ending: (f64, Ending<F>),
    grip: Vec<Faces>,
    idle_beams: Mutex<Vec<Beam<F>>>,
}

impl<F: Form> Chain<F> {
    pub(super) fn new(
        moves: MoveSet,
        phases: Vec<PhaseSearch<F>>,
        wide_ending: (f64, Ending<F>),
    ) -> Self {
        Self { moves, phases, wide_ending, grip: Vec::new(), idle_beams: Mutex::default() }
    }

    /// A task that [keeps its grip](Task::keeps_grip) takes only the views that leave each of these
    /// sets of faces in its place, so that the phases which turn no others really turn those.
    pub fn with_grip(self, grip: Vec<Faces>) -> Self {
        Self { grip, ..self }
    }

    /// Adds the solutions of a pass at this scale that beat those found. `roots` gives the position
    /// after the `opening`, with which they all begin.
    pub fn improve<'a, S>(
        &self,
        task: &Task<'_, S>,
        (opening, roots): (&[Turn], impl Fn() -> Roots<'a, F>),
        scale: f64,
        found: &mut Shortlist<'_, impl Playable>,
    ) -> Result<(), Halt> {
        // The set has costs of its own.
        let spent = self.moves.length(opening, Metric::Turn);
        let max_length = Some(found.bound(task.max_length).saturating_sub(spent));
        let (listener, mut fresh) = (task.on_shorter, found.emptied());
        let tell = |length: u32| listener.iter().for_each(|tell| tell(spent + length));
        let mut task = Task { max_length, on_shorter: Some(&tell), ..task.with(()) };
        loop {
            let (solutions, outcome) = self.pass(&task, roots(), scale);
            let is_exhausted = solutions.len() < task.solutions;
            for rest in solutions {
                let whole = self.moves.merged([opening, &rest].concat());
                found.add(whole.clone());
                fresh.add(whole);
            }
            outcome?;
            // Near the solved puzzle most results spell the same solution, so it may take many more.
            if fresh.is_full() || is_exhausted || task.solutions >= MOST_RESULTS {
                return Ok(());
            }
            task.solutions = MOST_RESULTS.min(task.solutions * 8);
        }
    }

    /// One pass down the chain.
    pub fn pass(
        &self,
        task: &Task<'_, ()>,
        roots: Roots<'_, F>,
        scale: f64,
    ) -> (Vec<Vec<Turn>>, Result<(), Halt>) {
        let idle = || self.idle_beams.lock().unwrap_or_else(PoisonError::into_inner);
        let mut beam = idle().pop().unwrap_or_default();
        let found = beam.solve(&self.legs(task, scale, roots.finisher.is_some()), task, roots);
        idle().push(beam);
        found
    }

    /// The most memory that a pass at this scale takes on one thread.
    pub fn bytes<S>(&self, task: &Task<'_, S>, scale: f64) -> u64 {
        self.budget(task).taken(&self.widths(task, scale))
    }

    /// For each phase, about how many look-ups a result takes, or 0 if it does not count them.
    pub fn look_ups(&self) -> Vec<f64> {
        self.phases.iter().map(|it| it.phase.tuning.look_ups.unwrap_or(0.0)).collect()
    }

    fn phases(&self, scale: f64) -> impl Iterator<Item = &PhaseSearch<F>> {
        let (least_scale, ending) = &self.wide_ending;
        let ending = if scale >= *least_scale { &ending[..] } else { &[] };
        self.phases[..self.phases.len() - ending.len()].iter().chain(ending)
    }

    /// How many results each phase is to find. The last finds spares, since two may be the same.
    fn widths<S>(&self, task: &Task<'_, S>, scale: f64) -> Vec<f64> {
        let narrowing = match task.twins {
            None => 1.0,
            Some(_) if self.phases.iter().any(|it| it.phase.estimator.is_some()) => {
                RANKED_TWINS_NARROWING
            }
            Some(_) => TWINS_NARROWING,
        };
        let least = (task.solutions + task.solutions / 2) as f64;
        self.phases(scale)
            .map(|it| (it.phase.tuning.width * scale * narrowing).max(least))
            .collect()
    }

    fn legs(&self, task: &Task<'_, ()>, scale: f64, has_finisher: bool) -> Vec<Leg<'_, F>> {
        let (widths, budget) = (self.widths(task, scale), self.budget(task));
        let (phases, chunks) = (Vec::from_iter(self.phases(scale)), budget.chunks(&widths));
        let grip = if task.keeps_grip { &self.grip[..] } else { &[] };
        let leg = |at: usize| {
            let (PhaseSearch { phase, prober }, next) = (phases[at], phases.get(at + 1));
            let sets = Vec::from_iter(grip.iter().map(|&set| set & phase.cosets.moves.faces()));
            let is_screened = next.is_some_and(|next| next.phase.is_last);
            Leg {
                phase,
                prober: &**prober,
                next: next.map(|next| &next.phase),
                least_estimate: if is_screened { least_estimate(widths[at]) } else { i16::MIN },
                keeps_partners: next.is_some_and(|next| next.prober.renames_twins()),
                is_final: next.is_none() && (phase.is_last || !has_finisher),
                width: widths[at],
                chunk: chunks[at],
                jobs: budget.jobs(chunks[at], phase.is_last),
                views: phase.views.that_keep(&sets),
            }
        };
        (0..phases.len()).map(leg).collect()
    }

    fn budget<S>(&self, task: &Task<'_, S>) -> MemoryBudget {
        let state_bytes = self.phases[0].phase.cosets.form.state_bytes();
        MemoryBudget { bytes: task.free_bytes(), state_bytes, has_twins: task.twins.is_some() }
    }
}

/// The least estimate for which the last phase looks at one of so many candidates. The fewer they are,
/// the further it must search from each, and so the better they must be.
fn least_estimate(candidates: f64) -> i16 {
    let doublings = (candidates / EVEN_ODDS_WIDTH).log2().round();
    (UNIT * (-doublings * ODDS_PER_DOUBLING).max(-LEAST_ODDS)) as i16
}
