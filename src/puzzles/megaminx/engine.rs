//! The megaminx's search. It climbs through the efforts from the lowest, so more effort never gives
//! a longer answer, and an interrupted search has that of the last effort that it finished.
//!
//! Each effort tries three searches, the cheapest first: the optimal one, the guides, and the chain of
//! phases. Each looks only for solutions that would beat the best so far.

use std::sync::OnceLock;

use super::{
    SOLID, instant,
    near::{Guides, Optimal, OptimalPlan},
};
use crate::{
    base::Instant,
    model::{Faces, Metric, Turn},
    search::{
        Answer, Effort, Engine, Failure, Plan, Task, Unsolved, Unsuitable,
        driver::{Halt, Room, Shortlist, growth},
        phased::{Chain, ChainPlan, PhasePlan},
    },
    store::{Recipe, Table},
};

/// What one effort spends.
#[derive(Clone, Copy)]
struct Budget {
    effort: Effort,
    /// Multiplies the width of every phase, and of the guides' beam.
    scale: f64,
    /// A position within this many turns of solved gets an optimal solution.
    optimal_turns: u8,
    /// The least surprise for which a guide is followed. A random position would only waste its time.
    surprise: i32,
}

const BUDGETS: [Budget; 3] = [
    Budget { effort: Effort::Fast, scale: 20.0, optimal_turns: 6, surprise: 35 },
    Budget { effort: Effort::Normal, scale: 1_700.0, optimal_turns: 8, surprise: 28 },
    Budget { effort: Effort::Best, scale: 100_000.0, optimal_turns: 10, surprise: 22 },
];

/// The scales of the passes up to an effort.
pub(super) fn scales(effort: Effort) -> impl Iterator<Item = f64> {
    BUDGETS.iter().filter(move |budget| budget.effort <= effort).map(|budget| budget.scale)
}

/// The guides' width for each unit of scale, and its limits. It takes about as long as the phases.
const GUIDE_WIDTH: f64 = 0.15;
const NARROWEST_GUIDE: usize = 8;
/// Within this length of solved, the phases' results are mostly duplicates, and sifting those takes
/// several times as long as the search. So the widest passes get only a share of their scale.
const NEAR: u32 = 32;
const NEAR_SHARE: f64 = 0.5;
/// The part of the free memory that a search against a deadline may come to fill.
const TIMED_SHARE: f64 = 0.5;

/// The sizes of one plan's tables.
pub struct TableSizes {
    pub phases: &'static [PhasePlan],
    /// For the optimal search, in KiB.
    pub optimal: &'static [u32],
}

pub struct PhasedPlan {
    metric: Metric,
    effort: Effort,
    sizes: &'static TableSizes,
    /// Worked out only for the plans that are considered.
    parts: OnceLock<(OptimalPlan, ChainPlan)>,
}

impl PhasedPlan {
    pub fn new(metric: Metric, effort: Effort, sizes: &'static TableSizes) -> Self {
        Self { metric, effort, sizes, parts: OnceLock::new() }
    }

    fn parts(&self) -> &(OptimalPlan, ChainPlan) {
        self.parts.get_or_init(|| {
            let chain = ChainPlan::new(&SOLID, self.metric, SOLID.faces(), self.sizes.phases);
            (OptimalPlan::new(self.sizes.optimal), chain)
        })
    }
}

impl Plan for PhasedPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let (optimal, chain) = self.parts();
        optimal.recipes().chain(chain.recipes()).collect()
    }

    fn open(&self, mut tables: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        let (optimal, chain) = self.parts();
        Ok(Box::new(Phased {
            chain: chain.open_proved(tables.split_off(optimal.recipes().len())),
            optimal: optimal.open(tables),
            metric: self.metric,
            effort: self.effort,
            room: Room::default(),
        }))
    }
}

struct Phased {
    chain: Chain,
    optimal: Optimal,
    metric: Metric,
    effort: Effort,
    room: Room,
}

impl Engine for Phased {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        task.stop.without_deadline().check()?;
        let guides = Guides::on(task, || self.optimal.bonds(task).count(&task.position));
        let found = self.chain.shortlist(task);
        let mut climb = Climb { engine: self, guides, found, seen_turns: 0, is_narrowed: false };
        let outcome = match task.stop.deadline {
            Some(deadline) => climb.until(deadline, task),
            None => climb.to(self.effort.min(task.effort), task),
        };
        if outcome == Err(Halt::Damaged) {
            return Err(Failure::Damaged);
        }
        let Climb { mut found, seen_turns, is_narrowed, .. } = climb;
        found.add(instant::solve(&task.position));
        let best = found.best_length().expect("there is a solution");
        match (task.max_length, outcome) {
            (Some(limit), _) if limit < best && limit <= seen_turns.into() => {
                let reason = format!("there is no solution of at most {limit} {}s", self.metric);
                Err(Failure::Unsolved(Unsolved::Impossible(reason)))
            }
            (Some(limit), Err(Halt::Cancelled)) if limit < best => Err(Failure::Cancelled),
            _ => Ok(Answer {
                proof: None,
                solutions: found.into_solutions(),
                // Anything shorter would have no more turns than those that have all been seen.
                is_optimal: best <= u32::from(seen_turns) + 1,
                is_cut_short: is_narrowed || outcome == Err(Halt::Cancelled),
            }),
        }
    }
}

/// One position's way up through the efforts.
struct Climb<'a> {
    engine: &'a Phased,
    guides: Guides,
    found: Shortlist<'static>,
    /// Every solution of up to this many turns has been seen, or is too long to matter.
    seen_turns: u8,
    /// Whether there was too little memory for the effort.
    is_narrowed: bool,
}

impl Climb<'_> {
    fn to(&mut self, effort: Effort, task: &Task<'_>) -> Result<(), Halt> {
        for &budget in BUDGETS.iter().filter(|budget| budget.effort <= effort) {
            let scale = self.engine.room.limit(budget.scale, 1.0, task.parallel);
            if !self.spend(Budget { scale, ..budget }, task)? {
                break;
            }
            self.is_narrowed = scale < budget.scale;
        }
        Ok(())
    }

    /// Ever wider passes, each sized by how long the last one took, and never stepping over an effort.
    fn until(&mut self, deadline: Instant, task: &Task<'_>) -> Result<(), Halt> {
        let (engine, mut began) = (self.engine, Instant::now());
        // However short the time, the lowest effort is finished.
        if !self.spend(BUDGETS[0], &Task { stop: task.stop.without_deadline(), ..*task })? {
            return Ok(());
        }
        let (mut scale, mut widest) = (BUDGETS[0].scale, BUDGETS[0].scale);
        let mut openings = (1..).flat_map(|length| {
            let moves = engine.chain.moves();
            let sequences = moves.sequences(Faces::NONE, length).into_iter();
            let of_length = sequences.filter(move |&(_, cost)| cost == length);
            of_length.map(|(sequence, _)| Vec::<Turn>::from_iter(moves.turns(sequence)))
        });
        loop {
            task.stop.check()?;
            scale *= growth(began.elapsed(), deadline.saturating_duration_since(Instant::now()));
            let next_effort = BUDGETS.iter().map(|budget| budget.scale).find(|&next| next > widest);
            scale = scale.clamp(BUDGETS[0].scale, next_effort.unwrap_or(f64::MAX));
            scale = engine.room.limit(scale, TIMED_SHARE, task.parallel);
            began = Instant::now();
            if scale > 1.5 * widest || Some(scale) == next_effort {
                let reached = BUDGETS.iter().rfind(|budget| budget.scale <= scale);
                if !self.spend(Budget { scale, ..*reached.unwrap_or(&BUDGETS[0]) }, task)? {
                    return Ok(());
                }
                widest = scale;
            } else {
                // A pass hardly wider than an earlier one would repeat it, so it opens with other turns.
                let opening = openings.next().unwrap_or_default();
                engine.chain.improve(task, &opening, scale, &mut self.found)?;
            }
        }
    }

    /// Runs the three searches. Returns whether a greater effort could still find anything better.
    fn spend(&mut self, budget: Budget, task: &Task<'_>) -> Result<bool, Halt> {
        let Phased { chain, optimal, metric, .. } = self.engine;
        let is_open = |climb: &Self| climb.found.bound(task.max_length) > climb.seen_turns.into();
        while is_open(self) && self.seen_turns < budget.optimal_turns {
            optimal.exhaust(task, self.seen_turns + 1, *metric, &mut self.found)?;
            self.seen_turns += 1;
        }
        if is_open(self) {
            let width = ((budget.scale * GUIDE_WIDTH) as usize).max(NARROWEST_GUIDE);
            let bound = (*metric, self.found.bound(task.max_length));
            self.found.extend(self.guides.retrace(task, (budget.surprise, width), bound)?);
        }
        if is_open(self) {
            let is_near = self.found.best_length().is_some_and(|length| length <= NEAR);
            let share = if is_near && budget.effort == Effort::Best { NEAR_SHARE } else { 1.0 };
            chain.improve(task, &[], budget.scale * share, &mut self.found)?;
        }
        Ok(is_open(self))
    }
}
