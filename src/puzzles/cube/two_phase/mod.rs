//! Two-phase search on six views of a position.
//!
//! Phase one is enumerated at cost 0, 1, 2 and so on, and phase two tries to finish each of its
//! ends within the bound.
//!
//! A deep level is cut into units, which are the jobs of the driver's [rounds](Workers).

mod engine;
mod found;
mod frontier;
mod limits;
mod node;
mod phase_one;
mod phase_two;
mod repeats;
mod roots;
mod schedule;
mod successors;
mod three_axes;

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

pub use self::engine::TwoPhasePlan;
use self::{
    found::Solutions, frontier::Frontier, limits::Limits, node::CubeNode, phase_two::Finisher,
    repeats::Repeats, roots::Root, schedule::Schedule, successors::Successors,
};
use super::{
    coordinates::Orientation,
    tables::{Pruning, TwoPhaseTables},
    trail::Trail,
};
use crate::{
    model::{Faces, Metric, Turn},
    search::{
        Task,
        driver::{Clock, Halt, Stop, Workers},
    },
};

/// A unit is this many nodes, each with [`unit_depth`] left to spend.
const UNIT_NODES: usize = 64;
const ROUND_UNITS: usize = 64;
/// How many ends of phase one go to phase two together.
const ENDS: usize = 32;
/// A search spreads over threads only after this many nodes, which few positions need.
const LONG_SEARCH: u64 = 500_000;

/// A little more than most positions' distance from phase one's goal.
fn unit_depth(metric: Metric) -> u8 {
    match metric {
        Metric::Turn | Metric::Step => 10,
        Metric::AxialStep => 9,
        Metric::Axial => 8,
    }
}

/// What a search came back with.
pub struct Outcome {
    /// Shortest first.
    pub solutions: Vec<Vec<Turn>>,
    /// Why it stopped, unless it had seen every solution that it was looking for.
    pub halt: Option<Halt>,
    /// Whether it has seen every solution that is shorter than the first.
    pub is_optimal: bool,
    pub work: u64,
}

/// Solves a position that is not yet solved. Any `known` solutions count as found.
pub fn solve(
    tables: impl TwoPhaseTables,
    faces: Faces,
    limits: &Limits,
    task: &Task<'_>,
    known: Vec<Vec<Turn>>,
) -> Outcome {
    let successors = Successors::of(tables.metric());
    let mut roots = Root::all(&task.position, faces);
    if limits.solutions == 1 {
        Root::drop_repeats(&mut roots);
    }
    let distance = |root: &Root| {
        let estimate = Pruning::<Orientation, _>::read(&tables, tables.locate(root.orientation), 0);
        // The search itself reports a damaged entry.
        estimate.map_or(0, |estimate| estimate.distance)
    };
    let schedule = Schedule::new(&roots, &roots.iter().map(distance).collect::<Vec<_>>());
    let mut tally = Tally { found: Solutions::new(successors, limits, task.on_shorter), work: 0 };
    known.into_iter().for_each(|turns| tally.found.add(turns));
    let has_answer =
        AtomicBool::new(!(limits.outlasts_deadline && tally.found.shortlist.is_empty()));
    let halt = TwoPhaseSearch { tables, successors, limits, roots, schedule, task, has_answer }
        .deepen(&mut tally)
        .err();
    let is_optimal = halt.is_none() && tally.found.has_covered_all_shorter();
    Outcome {
        solutions: tally.found.shortlist.into_solutions(),
        halt,
        is_optimal,
        work: tally.work,
    }
}

/// What all parts of one search share.
struct TwoPhaseSearch<'a, G> {
    tables: G,
    successors: &'a Successors,
    limits: &'a Limits,
    roots: Vec<Root>,
    schedule: Schedule,
    task: &'a Task<'a>,
    /// Whether the deadline counts yet: see [`Stop::has_answer`].
    has_answer: AtomicBool,
}

/// What a search, or a unit of it, has found and at what cost.
struct Tally<'a> {
    found: Solutions<'a>,
    work: u64,
}

/// One thread's buffers.
#[derive(Default)]
struct Worker<A> {
    frontier: Frontier<Orientation, A>,
    ends: Vec<CubeNode<Orientation>>,
    finisher: Finisher,
}

impl<'a, G: TwoPhaseTables> TwoPhaseSearch<'a, G> {
    fn deepen(&self, tally: &mut Tally<'a>) -> Result<(), Halt> {
        let (mut workers, mut frontier, mut seeds) =
            (Workers::default(), Frontier::default(), Vec::new());
        let (metric, unit_depth) = (self.successors.metric, unit_depth(self.successors.metric));
        for depth in 0..=Trail::CAPACITY {
            let bound = tally.found.bound();
            let includes = |&(view, _): &(u8, _)| self.schedule.includes(view.into(), depth, bound);
            frontier.stack.extend((0..).zip(&self.roots).filter(includes).map(|(view, root)| {
                CubeNode {
                    trail: Trail::EMPTY,
                    coordinates: root.orientation,
                    left: depth,
                    view,
                    start: 0,
                }
            }));
            let is_deep = depth > unit_depth && self.limits.solutions == 1 && !metric.is_axial();
            let mut repeats = if is_deep { Repeats::among(&self.roots) } else { None };
            while self.schedule.needs(depth, tally.found.bound()) && !frontier.stack.is_empty() {
                let mut clock = self.clock(tally);
                let (floor, enough) = (depth.min(unit_depth), ROUND_UNITS * UNIT_NODES);
                self.advance(&mut frontier, floor, enough, &mut seeds, &mut clock)?;
                tally.work += clock.work();
                if let Some(repeats) = &mut repeats {
                    seeds.retain(|seed| repeats.is_first(seed, self.root(seed), self.successors));
                }
                self.run_round(&seeds, depth, &mut workers, tally)?;
            }
            if !self.schedule.needs(depth + 1, tally.found.bound()) {
                return Ok(());
            }
        }
        Err(Halt::OutOfWork)
    }

    fn run_round(
        &self,
        seeds: &[CubeNode<Orientation>],
        depth: u8,
        workers: &mut Workers<Worker<G::PhaseOneAddress>>,
        tally: &mut Tally<'a>,
    ) -> Result<(), Halt> {
        let (found, clock) = (tally.found.fork(), self.clock(tally));
        let parallel = self.task.parallel && tally.work > LONG_SEARCH;
        let run = |seeds, worker: &mut Worker<G::PhaseOneAddress>| {
            let (mut found, mut clock) = (found.fork(), clock);
            let result = self.run_unit(seeds, depth, worker, &mut found, &mut clock);
            (Tally { found, work: clock.work() }, result)
        };
        // Units count for as long as the search would have gone on to run them.
        let mut interruption = Ok(());
        let join = |(unit, result): (Tally<'a>, _), _: &Worker<G::PhaseOneAddress>| {
            tally.found.join(unit.found);
            tally.work += unit.work;
            match result {
                Ok(()) => {}
                // Later units may have run on other threads, and found something.
                Err(Halt::OutOfTime | Halt::Cancelled) => interruption = result,
                Err(_) => return ControlFlow::Break(result),
            }
            if !self.schedule.needs(depth, tally.found.bound()) {
                ControlFlow::Break(interruption)
            } else if tally.work >= self.allowance(tally) {
                ControlFlow::Break(Err(Halt::OutOfWork))
            } else {
                ControlFlow::Continue(())
            }
        };
        let ending = workers.round(seeds.chunks(UNIT_NODES), parallel, run, join);
        ending.break_value().unwrap_or(interruption)
    }

    fn run_unit(
        &self,
        seeds: &[CubeNode<Orientation>],
        depth: u8,
        Worker { frontier, ends, finisher }: &mut Worker<G::PhaseOneAddress>,
        found: &mut Solutions<'_>,
        clock: &mut Clock<'_>,
    ) -> Result<(), Halt> {
        clock.poll()?;
        frontier.stack.clear();
        frontier.stack.extend_from_slice(seeds);
        while self.schedule.needs(depth, found.bound()) && !frontier.stack.is_empty() {
            self.advance(frontier, 0, ENDS, ends, clock)?;
            self.finish(ends, depth, finisher, found, clock)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn root<C>(&self, node: &CubeNode<C>) -> &Root {
        &self.roots[usize::from(node.view)]
    }

    /// The most work that the whole search may do, as things stand.
    fn allowance(&self, tally: &Tally<'_>) -> u64 {
        if tally.found.shortlist.is_empty() { self.limits.patience } else { self.limits.budget }
    }

    /// A clock for what is left of the search.
    fn clock(&self, tally: &Tally<'_>) -> Clock<'_> {
        let stop = Stop { has_answer: Some(&self.has_answer), ..self.task.stop };
        Clock::new(stop, self.allowance(tally).saturating_sub(tally.work))
    }
}
