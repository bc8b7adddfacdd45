//! The megaminx's search. It climbs through the efforts from the lowest, so more effort never gives
//! a longer answer, and an interrupted search has that of the last effort that it finished.
//!
//! Each effort tries three searches, the cheapest first: the optimal one, the guides, and the chain of
//! phases. Each looks only for solutions that would beat the best so far.

use std::sync::OnceLock;

use super::{
    SOLID, instant,
    near::{Guides, Optimal, OptimalPlan},
    phases::TableSizes,
};
use crate::{
    model::{Faces, Metric, MoveSet, Packed, Turn},
    search::{
        Answer, Effort, Engine, Failure, Plan, Task, Unsolved, Unsuitable,
        driver::{Halt, Pass, Semaphore, Shortlist, View, widen},
        phased::{Chain, ChainPlan, Roots},
    },
    store::{Recipe, Table},
};

/// What one effort spends.
#[derive(Clone, Copy)]
struct Budget {
    effort: Effort,
    /// Multiplies the width of every phase.
    scale: f64,
    /// The width of the guides' beam, which then takes about as long as the phases.
    guide_width: f64,
    /// A position within this many turns of solved gets an optimal solution.
    optimal_turns: u8,
    /// The least surprise for which a guide is followed. A random position would only waste its time.
    surprise: i32,
}

impl Budget {
    /// The same, with both beams widened or narrowed to this scale.
    fn at(self, scale: f64) -> Self {
        Self { scale, guide_width: self.guide_width * (scale / self.scale), ..self }
    }

    fn guide_width_within(self, bytes: u64) -> f64 {
        self.guide_width.min(SHARE_OF_GUIDES * bytes as f64 / BYTES_PER_GUIDE_WIDTH).max(1.0)
    }
}

fn budgets([fast, normal, best]: [f64; 3]) -> [Budget; 3] {
    use Effort::{Best, Fast, Normal};
    [
        Budget { effort: Fast, scale: fast, guide_width: 8.0, optimal_turns: 6, surprise: 35 },
        Budget {
            effort: Normal,
            scale: normal,
            guide_width: 255.0,
            optimal_turns: 8,
            surprise: 28,
        },
        Budget {
            effort: Best,
            scale: best,
            guide_width: 15_000.0,
            optimal_turns: 10,
            surprise: 22,
        },
    ]
}

/// What each place in the guides' beam takes, and the part of the memory that the phases leave to it.
const BYTES_PER_GUIDE_WIDTH: f64 = 4_000.0;
const SHARE_OF_GUIDES: f64 = 0.25;
/// Within this length of solved, the phases' results are mostly duplicates, and sifting those takes
/// several times as long as the search. So the widest passes get only a share of their scale.
const NEAR: u32 = 32;
const NEAR_SHARE: f64 = 0.5;

/// The faces under a cuber's fingers, the chain's last three, and the upper half of both.
const AT_HAND: &str = "R U F";
const LAST_THREE: &str = "L U F";
const UPPER: &str = "U F L BL BR R";

pub struct PhasedPlan {
    metric: Metric,
    effort: Effort,
    sizes: &'static TableSizes,
    /// Worked out only for the plans that are considered.
    parts: OnceLock<(OptimalPlan, ChainPlan<Packed>)>,
}

impl PhasedPlan {
    pub fn new(metric: Metric, effort: Effort, sizes: &'static TableSizes) -> Self {
        Self { metric, effort, sizes, parts: OnceLock::new() }
    }

    fn parts(&self) -> &(OptimalPlan, ChainPlan<Packed>) {
        let Self { metric, sizes, .. } = *self;
        self.parts.get_or_init(|| (OptimalPlan::new(sizes.optimal), sizes.chain(metric)))
    }
}

impl Plan for PhasedPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        let (optimal, chain) = self.parts();
        optimal.recipes().chain(chain.recipes()).collect()
    }

    fn open(&self, mut tables: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        let (optimal, chain) = self.parts();
        let grip = [LAST_THREE, UPPER].map(|names| SOLID.faces_named(names));
        Ok(Box::new(Phased {
            chain: chain.open(tables.split_off(optimal.recipes().len())).with_grip(grip.into()),
            optimal: optimal.open(tables),
            metric: self.metric,
            effort: self.effort,
            budgets: budgets(self.sizes.scales),
            memory: Semaphore::default(),
        }))
    }
}

struct Phased {
    chain: Chain<Packed>,
    optimal: Optimal,
    metric: Metric,
    effort: Effort,
    budgets: [Budget; 3],
    memory: Semaphore,
}

impl Engine for Phased {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        if !task.keeps_grip {
            return self.climb(task);
        }
        // Turning the puzzle about U brings the faces at hand to where the chain ends.
        let [from, to] = [AT_HAND, LAST_THREE].map(|names| SOLID.faces_named(names));
        let symmetry =
            SOLID.automorphisms().iter().find(|by| by.face(0) == 0 && by.faces(from) == to);
        let view = View::new(
            &**SOLID.form(),
            symmetry.expect("both lie round a corner of U").clone(),
            false,
        );
        let seen = |state| view.conjugation.of(&state);
        let answer = self.climb(&Task {
            position: seen(task.position),
            twins: task.twins.map(seen),
            ..*task
        })?;
        let solutions =
            answer.solutions.into_iter().map(|turns| view.bring_back(SOLID.model(), turns));
        Ok(Answer { solutions: solutions.collect(), ..answer })
    }
}

impl Phased {
    /// The most memory that a task's effort takes.
    fn bytes(&self, task: &Task<'_>) -> u64 {
        let reached =
            self.budgets.iter().rfind(|budget| budget.effort <= self.effort.min(task.effort));
        reached.map_or(0, |budget| {
            let guides = budget.guide_width_within(task.free_bytes()) * BYTES_PER_GUIDE_WIDTH;
            self.chain.bytes(task, budget.scale) + guides as u64
        })
    }

    fn climb(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        let _permit = task.wait_for(self.bytes(task), &self.memory);
        task.stop.without_deadline().check()?;
        let guides = Guides::on(task, || self.optimal.bonds(task).count(&task.position));
        // The other metric breaks ties.
        let other = if self.metric == Metric::Turn { Metric::Step } else { Metric::Turn };
        let found =
            Shortlist::new(&*SOLID, [self.metric, other], task.solutions).heard_by(task.on_shorter);
        let mut climb = Climb { engine: self, guides, found, seen_turns: 0 };
        let outcome = climb.run(task);
        if outcome == Err(Halt::Damaged) {
            return Err(Failure::Damaged);
        }
        let Climb { mut found, seen_turns, .. } = climb;
        found.add(instant::solve(&task.position));
        let best = found.best_length().expect("there is a solution");
        match (task.max_length, outcome) {
            (Some(limit), _) if limit < best && limit <= seen_turns.into() => {
                Err(Failure::Unsolved(Unsolved::none_within(limit, self.metric)))
            }
            (Some(limit), Err(Halt::Cancelled)) if limit < best => Err(Failure::Cancelled),
            _ => Ok(Answer {
                proof: None,
                solutions: found.into_solutions(),
                // Anything shorter would have no more turns than those that have all been seen.
                is_optimal: best <= u32::from(seen_turns) + 1,
                is_cut_short: outcome == Err(Halt::Cancelled),
            }),
        }
    }
}

/// One position's way up through the efforts.
struct Climb<'a> {
    engine: &'a Phased,
    guides: Guides,
    found: Shortlist<'a>,
    /// Every solution of up to this many turns has been seen, or is too long to matter.
    seen_turns: u8,
}

impl Climb<'_> {
    fn run(&mut self, task: &Task<'_>) -> Result<(), Halt> {
        let (Phased { chain, budgets, metric, effort, .. }, mut openings) = (self.engine, None);
        let effort = task.effort.min(*effort);
        if effort == Effort::Instant && task.stop.deadline.is_none() {
            return Ok(());
        }
        widen((budgets.map(|budget| budget.scale), true), effort, task.stop, |pass| match pass {
            // However short the time, the lowest effort is finished.
            Pass::First(_) => {
                self.spend(budgets[0], &Task { stop: task.stop.without_deadline(), ..*task })
            }
            Pass::Wider(scale) => {
                let reached = budgets.iter().rfind(|budget| budget.scale <= scale);
                self.spend(reached.unwrap_or(&budgets[0]).at(scale), task)
            }
            Pass::Again(scale) => {
                let openings = openings
                    .get_or_insert_with(|| openings_of(SOLID.moves(SOLID.faces(), *metric)));
                let opening = openings.next().unwrap_or_default();
                chain.improve(
                    task,
                    (&opening, || roots(task, &opening)),
                    scale,
                    &mut self.found,
                )?;
                Ok(true)
            }
        })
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
            let width = budget.guide_width_within(task.free_bytes()) as usize;
            let bound = (*metric, self.found.bound(task.max_length));
            self.found.extend(self.guides.retrace(task, (budget.surprise, width), bound)?);
        }
        if is_open(self) {
            let is_near = self.found.best_length().is_some_and(|length| length <= NEAR);
            let share = if is_near && budget.effort == Effort::Best { NEAR_SHARE } else { 1.0 };
            chain.improve(
                task,
                (&[], || roots(task, &[])),
                budget.scale * share,
                &mut self.found,
            )?;
        }
        Ok(is_open(self))
    }
}

/// Where the phases start, after some opening turns.
pub(super) fn roots(task: &Task<'_>, opening: &[Turn]) -> Roots<'static, Packed> {
    let position = SOLID.play(&task.position, opening);
    let partners = Vec::from_iter(task.twins.map(|swaps| swaps.then(&SOLID, &position)));
    Roots { positions: vec![position], partners, finisher: None }
}

/// Every canonical sequence, the cheapest first.
fn openings_of(moves: MoveSet) -> impl Iterator<Item = Vec<Turn>> {
    (1..).flat_map(move |length| {
        let sequences = moves.sequences(Faces::NONE, length).into_iter();
        let of_length = sequences.filter(|&(_, cost)| cost == length);
        Vec::from_iter(of_length.map(|(sequence, _)| moves.turns(sequence).collect()))
    })
}
