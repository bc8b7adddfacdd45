//! Optimal solutions of any position, by IDA* on one large table.
//!
//! The table knows a position by its [`key`], and holds one of each set of keys that are alike under
//! the 48 symmetries. The choice of key is that of Sebastiano Tronto's H48.

mod classes;
mod deepening;
mod descent;
mod edges;
mod key;
mod nearby;
mod openings;
mod table;

use std::time::Duration;

use self::{
    deepening::{Deepening, Depth},
    table::{Filter, FilterRecipe},
};
use super::{
    Cube,
    faces::{Reach, describe},
    two_phase::TwoPhasePlan,
};
use crate::{
    base::Instant,
    model::{Faces, Metric, Shape},
    search::{
        Answer, Effort, Engine, Failure, Plan, Proof, Task, Unsolved, Unsuitable,
        driver::{Halt, Stop},
    },
    store::{Recipe, Table},
};

/// The plans' sizes in megabytes, with all their tables.
const MEGABYTES: [u64; 9] = [8000, 4000, 2000, 1000, 500, 250, 125, 60, 30];
/// The room that the small two-phase tables need, and the headers.
const TWO_PHASE_BYTES: u64 = 11_900_000;
/// The part of a given time that is kept back, to find some solution if the optimal one is not found.
const RESERVE_PART: u32 = 8;
const LONGEST_RESERVE: Duration = Duration::from_secs(2);
/// The time for the same after a cancellation.
const AFTER_CANCELLING: Duration = Duration::from_millis(100);

pub struct OptimalPlan {
    filter: FilterRecipe,
    /// For the best known solution of a search that is stopped.
    two_phase: TwoPhasePlan,
}

impl OptimalPlan {
    /// From the largest tables down.
    pub fn all(metric: Metric, faces: Faces) -> impl Iterator<Item = Self> {
        let two_phase = TwoPhasePlan { effort: Effort::Instant, metric, faces, is_large: false };
        MEGABYTES.into_iter().map(move |megabytes| Self {
            filter: FilterRecipe::new(metric, megabytes * 1_000_000 - TWO_PHASE_BYTES),
            two_phase,
        })
    }
}

impl Plan for OptimalPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes = self.two_phase.recipes();
        recipes.push(Box::new(self.filter));
        recipes
    }

    fn open(&self, mut tables: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        let TwoPhasePlan { metric, faces, .. } = self.two_phase;
        let filter = Filter::new(self.filter, tables.pop().expect("the filter is the last table"));
        let two_phase = self.two_phase.open(tables)?;
        Ok(Box::new(Optimal { filter, metric, faces, reach: Reach::new(faces), two_phase }))
    }
}

struct Optimal {
    filter: Filter,
    metric: Metric,
    faces: Faces,
    reach: Reach,
    two_phase: Box<dyn Engine>,
}

impl Engine for Optimal {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        self.reach.check(&task.position)?;
        let Self { ref filter, metric, faces, .. } = *self;
        let deadline = task.stop.deadline.map(|end| {
            let (now, left) = (Instant::now(), end.saturating_duration_since(Instant::now()));
            now + (left - (left / RESERVE_PART).min(LONGEST_RESERVE))
        });
        let sooner = Task { stop: Stop { deadline, ..task.stop }, ..*task };
        let Depth { solutions, proof, halt } =
            Deepening { filter, metric, faces, task: &sooner }.run();
        let is_cut_short = halt.is_some_and(|halt| halt != Halt::OutOfTime);
        if !solutions.is_empty() {
            // A list that the time has cut must not pass for all the optimal solutions.
            let is_cut_short = halt.is_some();
            return Ok(Answer { solutions, is_optimal: true, is_cut_short, proof: Some(proof) });
        }
        let Some(halt) = halt else {
            let wanted = describe(task.max_length.unwrap_or_default(), metric, faces);
            return Err(Failure::Unsolved(Unsolved::Impossible(format!("there is no {wanted}"))));
        };
        let solutions = self.best_known(task, halt, proof)?.solutions;
        let is_optimal = Cube::solid().length(&solutions[0], metric) == proof.lower_bound;
        Ok(Answer { solutions, is_optimal, is_cut_short, proof: Some(proof) })
    }
}

impl Optimal {
    /// What two phases find in the time that is left.
    fn best_known(&self, task: &Task<'_>, halt: Halt, proof: Proof) -> Result<Answer, Failure> {
        let stop = match halt {
            Halt::OutOfTime => task.stop,
            _ => Stop { deadline: Some(Instant::now() + AFTER_CANCELLING), ..Stop::default() },
        };
        self.two_phase.search(&Task { stop, solutions: 1, ..*task }).map_err(
            |failure| match failure {
                Failure::Unsolved(_) if halt == Halt::Cancelled => Failure::Cancelled,
                Failure::Unsolved(Unsolved::GaveUp(reason)) => {
                    let reason = format!("{reason}; none is shorter than {}", proof.lower_bound);
                    Failure::Unsolved(Unsolved::GaveUp(reason))
                }
                other => other,
            },
        )
    }
}
