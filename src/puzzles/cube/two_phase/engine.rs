//! The two-phase search as an engine: its tables, what it tries first and last, and why it found nothing.

use super::{
    Outcome,
    limits::Limits,
    solve,
    three_axes::{self, Nearest},
};
use crate::{
    model::{Faces, Metric, Shape, Turn},
    prune::indexed::lookup::Lookup,
    puzzles::cube::{
        Cube,
        faces::{Reach, describe},
        tables::{LargeTables, MoveTables, SmallReduction, SmallTables, TwoPhaseTables},
    },
    search::{
        Answer, Effort, Engine, Failure, Plan, Task, Unsolved, Unsuitable,
        driver::{Halt, Stop},
    },
    store::{Recipe, Table},
};

/// The nodes after which a search that must succeed checks that its tables are intact.
const SUSPICIOUS_WORK: u64 = 8_000_000;
/// A cancelled search may visit as many nodes again, up to a tenth of a second's worth or, if that is
/// more, one for every `FALLBACK_PART` that it has visited.
const FALLBACK_WORK: u64 = 3_000_000;
const FALLBACK_PART: u64 = 16;

#[derive(Clone, Copy)]
pub struct TwoPhasePlan {
    pub effort: Effort,
    pub metric: Metric,
    pub faces: Faces,
    pub is_large: bool,
}

impl Plan for TwoPhasePlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let mut recipes = vec![MoveTables::recipe()];
        recipes.extend(match self.is_large {
            true => LargeTables::recipes(self.metric),
            false => SmallTables::recipes(self.metric),
        });
        // A few half turns make a position far in steps, where a search would overlook them. So
        // tables in turns look for such a solution first.
        let looks_in_turns = self.metric == Metric::Step && self.effort != Effort::Instant;
        if looks_in_turns {
            recipes.extend(SmallTables::recipes(Metric::Turn));
        }
        if looks_in_turns || !self.is_large {
            recipes.push(SmallReduction::recipe());
        }
        recipes
    }

    fn open(&self, tables: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        Ok(Box::new(TwoPhase { plan: *self, reach: Reach::new(self.faces), tables }))
    }
}

struct TwoPhase {
    plan: TwoPhasePlan,
    reach: Reach,
    /// The move tables, then pruning tables in fours, and last the symmetries of any small ones.
    tables: Vec<Table>,
}

impl Engine for TwoPhase {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        self.reach.check(&task.position)?;
        let limits = self.limits(self.plan.effort.min(task.effort), task);
        let mut outcome = match limits.is_reachable && limits.patience < u64::MAX {
            true => self.persist(&limits, task),
            false => self.run(&limits, task),
        };
        let is_cut_short = outcome.halt == Some(Halt::Cancelled);
        if is_cut_short && outcome.solutions.is_empty() && task.max_length.is_none() {
            outcome.solutions = self.fall_back(outcome.work, task);
        }
        match outcome.halt {
            Some(Halt::Damaged) => Err(Failure::Damaged),
            _ if !outcome.solutions.is_empty() => Ok(Answer {
                solutions: outcome.solutions,
                is_optimal: outcome.is_optimal,
                is_cut_short,
                proof: None,
            }),
            Some(Halt::Cancelled) => Err(Failure::Cancelled),
            halt => Err(Failure::Unsolved(self.explain(halt, &limits))),
        }
    }
}

impl TwoPhase {
    fn limits(&self, effort: Effort, task: &Task<'_>) -> Limits {
        let TwoPhasePlan { metric, faces, is_large, .. } = self.plan;
        Limits::new(effort, metric, faces, is_large, task)
    }

    fn run(&self, limits: &Limits, task: &Task<'_>) -> Outcome {
        let (metric, pruning) = (self.plan.metric, &self.tables[1..].as_chunks().0[0]);
        match self.plan.is_large {
            true => {
                self.run_on(LargeTables::new(metric, self.move_tables(), pruning), limits, task)
            }
            false => self.run_on(self.small(metric, pruning), limits, task),
        }
    }

    fn move_tables(&self) -> &MoveTables {
        bytemuck::from_bytes(self.tables[0].bytes())
    }

    fn small<'a>(&'a self, metric: Metric, pruning: &'a [Table; 4]) -> SmallTables<'a> {
        let reduction = bytemuck::from_bytes(self.tables[self.tables.len() - 1].bytes());
        SmallTables::new(metric, self.move_tables(), reduction, pruning)
    }

    fn run_on(&self, tables: impl TwoPhaseTables, limits: &Limits, task: &Task<'_>) -> Outcome {
        if limits.proved_within == 0 {
            return self.in_two_phases(tables, limits, task, Vec::new());
        }
        let Nearest { solutions, lower_bound, halt, work } =
            three_axes::search(tables, self.plan.faces, limits, task);
        let is_enough = solutions.len() == limits.solutions || lower_bound > limits.max_length;
        if is_enough || halt == Some(Halt::Damaged) {
            return Outcome { solutions, halt, is_optimal: true, work };
        }
        let mut outcome = self.in_two_phases(tables, limits, task, solutions);
        let is_least = |turns: &Vec<Turn>| {
            Cube::solid().length(turns, self.plan.metric) == u32::from(lower_bound)
        };
        outcome.is_optimal |= outcome.solutions.first().is_some_and(is_least);
        Outcome { work: work + outcome.work, ..outcome }
    }

    fn in_two_phases(
        &self,
        tables: impl TwoPhaseTables,
        limits: &Limits,
        task: &Task<'_>,
        known: Vec<Vec<Turn>>,
    ) -> Outcome {
        let faces = self.plan.faces;
        if let Some(in_turns) = self.tables[1..].as_chunks().0.get(1) {
            let in_turns = self.small(Metric::Turn, in_turns);
            let unheard = Task { on_shorter: None, ..*task };
            let near = solve(in_turns, faces, &limits.near_in_turns(), &unheard, Vec::new());
            if near.halt == Some(Halt::Damaged) {
                return near;
            } else if !near.solutions.is_empty() {
                let known = [known, near.solutions].concat();
                return solve(tables, faces, &limits.near_in_steps(), task, known);
            }
        }
        solve(tables, faces, limits, task, known)
    }

    /// Searches without giving up, which is safe only with intact tables. Nearly every search ends
    /// long before it is worth checking them.
    fn persist(&self, limits: &Limits, task: &Task<'_>) -> Outcome {
        let outcome = self.run(&Limits { patience: SUSPICIOUS_WORK, ..limits.clone() }, task);
        if !outcome.solutions.is_empty() || outcome.halt != Some(Halt::OutOfWork) {
            outcome
        } else if self.tables.iter().all(Table::is_intact) {
            let rest = self.run(&Limits { patience: u64::MAX, ..limits.clone() }, task);
            Outcome { work: outcome.work + rest.work, ..rest }
        } else {
            Outcome { halt: Some(Halt::Damaged), ..outcome }
        }
    }

    /// What the lower efforts find in the work that a cancelled search had done. They take a small
    /// part of its time, and to run them first would only slow every search that is left alone.
    fn fall_back(&self, work: u64, task: &Task<'_>) -> Vec<Vec<Turn>> {
        let (task, work) = (
            Task { stop: Stop::default(), ..*task },
            work.min(FALLBACK_WORK).max(work / FALLBACK_PART),
        );
        let lower =
            [Effort::Fast, Effort::Instant].into_iter().filter(|&lower| lower < self.plan.effort);
        let mut found = lower.map(|effort| {
            let limits = Limits { patience: work, budget: work, ..self.limits(effort, &task) };
            self.run(&limits, &task).solutions
        });
        found.find(|solutions| !solutions.is_empty()).unwrap_or_default()
    }

    fn explain(&self, halt: Option<Halt>, limits: &Limits) -> Unsolved {
        let (length, metric) = (limits.max_length, self.plan.metric);
        let wanted = describe(length.into(), metric, self.plan.faces);
        match halt {
            None if length <= Limits::exhaustive(metric) => {
                Unsolved::Impossible(format!("there is no {wanted}"))
            }
            Some(Halt::OutOfTime) => Unsolved::GaveUp(format!(
                "the time ran out with no {wanted}; one may exist, so allow more time or more moves"
            )),
            _ => Unsolved::GaveUp(format!(
                "found no {wanted}; one may exist, so allow more moves or set a time to search for"
            )),
        }
    }
}
