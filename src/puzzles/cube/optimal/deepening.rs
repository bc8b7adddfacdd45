//! Iterative deepening: every sequence of length 1, then 2, and so on until some solve the position.

use std::ops::ControlFlow;

use super::{
    descent::{Descent, Worker},
    openings::{Opening, openings},
    table::Filter,
};
use crate::{
    model::{Faces, Metric, Shape, Turn},
    puzzles::cube::{Cube, sequences::least_length},
    search::{
        Proof, Task,
        driver::{Clock, Halt, Shortlist, Workers},
    },
    simd,
};

/// After a length that took so many nodes, the next begins with openings of so many turns. Longer ones
/// are sorted better, but there are more to list: 577,368 of five turns.
const OPENING_TURNS: [(u64, u8); 3] = [(20_000_000, 5), (1_000_000, 4), (50_000, 3)];
/// How many openings make a job, and how many jobs a [round](Workers).
const JOB_OPENINGS: usize = 32;
const ROUND_JOBS: usize = 256;

/// How far a search came.
pub struct Depth {
    /// All optimal. Unless it halted, they are as many as were wanted, or all that there are.
    pub solutions: Vec<Vec<Turn>>,
    pub proof: Proof,
    pub halt: Option<Halt>,
}

/// What a search has found, and at what cost.
struct Tally {
    found: Shortlist<'static>,
    nodes: u64,
}

pub struct Deepening<'a> {
    pub filter: &'a Filter,
    pub metric: Metric,
    pub faces: Faces,
    pub task: &'a Task<'a>,
}

impl Deepening<'_> {
    /// Tries the lengths up to the task's limit.
    pub fn run(&self) -> Depth {
        let Task { position, solutions, max_length, on_lower_bound, .. } = *self.task;
        let mut tally =
            Tally { found: Shortlist::new(Cube::solid(), [self.metric; 2], solutions), nodes: 0 };
        let (mut workers, mut last_nodes) = (Workers::default(), 0);
        let (mut length, mut halt) = (least_length(&position, self.metric), None);
        while max_length.is_none_or(|most| u32::from(length) <= most) {
            on_lower_bound.inspect(|tell| tell(length.into()));
            // An opening of half turns must still be shorter than the solutions, even in steps.
            let suits = |&&(nodes, turns): &&(u64, u8)| last_nodes >= nodes && length > 2 * turns;
            let turns = OPENING_TURNS.iter().find(suits).map_or(0, |&(_, turns)| turns);
            let openings = openings(&position, self.faces, turns, solutions == 1);
            let before = tally.nodes;
            halt = self.try_length(length, &openings, &mut workers, &mut tally).err();
            if halt.is_some() || !tally.found.is_empty() {
                break;
            }
            last_nodes = tally.nodes - before;
            length += if self.metric == Metric::Step { 2 } else { 1 };
        }
        let proof = Proof { lower_bound: length.into(), nodes: tally.nodes };
        Depth { solutions: tally.found.into_solutions(), proof, halt }
    }

    fn try_length(
        &self,
        length: u8,
        openings: &[Opening],
        workers: &mut Workers<Worker>,
        tally: &mut Tally,
    ) -> Result<(), Halt> {
        let run = |openings, worker: &mut Worker| {
            let (mut solutions, mut clock) = (Vec::new(), Clock::new(self.task.stop, u64::MAX));
            let result = simd::dispatch(Descent {
                filter: self.filter.reader(),
                metric: self.metric,
                faces: self.faces,
                task: self.task,
                openings,
                length,
                solutions: &mut solutions,
                worker,
                clock: &mut clock,
            });
            (solutions, clock.work(), result)
        };
        for round in openings.chunks(ROUND_JOBS * JOB_OPENINGS) {
            // After an interruption, later jobs may still have found something on other threads.
            let mut interruption = Ok(());
            let join = |(solutions, nodes, result): (Vec<Vec<Turn>>, u64, _), _: &Worker| {
                tally.found.extend(solutions);
                tally.nodes += nodes;
                interruption = interruption.and(result);
                if tally.found.is_full() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            if workers.round(round.chunks(JOB_OPENINGS), self.task.parallel, run, join).is_break() {
                break;
            }
            interruption?;
        }
        Ok(())
    }
}
