//! A written plan with its tables open, and one pass down it.

use std::sync::{Arc, OnceLock};

use super::{
    ChainPlan,
    deepening::Deepening,
    descent::Accept,
    phase::Phase,
    starts::{Candidate, Opened, Outcome},
};
use crate::{
    model::{Arrangement, Metric, Model, MoveSet, Playable, State, Turn},
    prune::projected::DistanceTable,
    search::{
        Engine, Failure, Task, Unsuitable,
        driver::{Halt, Shortlist},
    },
    store::Table,
};

/// Lengths are bytes, and this leaves room to add a bound.
const LONGEST: u8 = u8::MAX - 32;
/// The work of tracing an outcome back and playing it, for each sticker.
const TRACE_WORK: u64 = 20;
/// The bytes that a candidate takes beside its position.
const CANDIDATE_BYTES: usize = 200;
/// A position that is one move dearer to reach gets this part of another's work in the ending.
const DEARER_SHARE: f64 = 0.15;

pub struct Chain {
    plan: Arc<ChainPlan>,
    /// By phase.
    tables: Vec<Vec<DistanceTable>>,
    ending: Option<Box<dyn Engine>>,
    /// Whether its own tables are sound, once a phase has found nothing.
    is_intact: OnceLock<bool>,
}

/// All that the phases have played, and what they leave for the ending, if there is one.
struct Finish {
    turns: Vec<Turn>,
    rest: Option<State>,
}

/// A position on its way down the phases.
struct Pass<'a> {
    chain: &'a Chain,
    task: &'a Task<'a, ()>,
    /// Where the phases begin, and the turns that led there.
    position: Arrangement,
    opening: &'a [Turn],
    scale: f64,
    /// No phase need go beyond this length.
    most: u8,
    /// Whether a phase may choose how the puzzle is to be held at the end.
    may_turn: bool,
    /// The candidates of each phase so far.
    candidates: Vec<Vec<Candidate>>,
}

impl Chain {
    /// Takes the tables of the plan's recipes.
    pub fn open(plan: Arc<ChainPlan>, mut tables: Vec<Table>) -> Result<Self, Unsuitable> {
        let take =
            |phase: &Phase| tables.drain(..phase.tables.len()).map(DistanceTable::new).collect();
        let own = plan.phases.iter().map(take).collect();
        let ending = plan.ending.as_ref().map(|(_, plan)| plan.open(tables)).transpose()?;
        Ok(Self { plan, tables: own, ending, is_intact: OnceLock::new() })
    }

    pub fn scales(&self) -> [f64; 3] {
        self.plan.written.scales
    }

    /// The most work that the phases of a pass at this scale take, if each soon has a result.
    pub fn work(&self, scale: f64) -> f64 {
        self.plan.phases.iter().map(|phase| phase.work * scale).sum()
    }

    /// The most memory that a pass at this scale takes.
    pub fn bytes(&self, scale: f64) -> u64 {
        let results = self.plan.phases.iter().map(|phase| phase.results * scale).sum::<f64>();
        let views =
            self.plan.phases.iter().map(|phase| phase.views.len()).skip(1).max().unwrap_or(1);
        let each = CANDIDATE_BYTES + size_of_val(&*self.plan.moves.model.colours);
        (results * (views * each) as f64) as u64
    }

    /// Adds the solutions of a pass at this scale that beat those found. They all begin with the `opening`.
    pub fn improve(
        &self,
        task: &Task<'_, ()>,
        (look, opening): (&Arrangement, &[Turn]),
        scale: f64,
        (found, metric): (&mut Shortlist<'_, MoveSet>, Metric),
    ) -> Result<(), Halt> {
        let ChainPlan { moves, holds, .. } = &*self.plan;
        let Model { layout, colours, .. } = &*moves.model;
        let named = layout.matching(|spot, sticker| colours.at(sticker) == look.at(spot));
        let Some(position) = &named else { return Ok(()) };
        let most = found.bound(task.max_length).saturating_sub(moves.length(opening, metric));
        let mut pass = Pass {
            chain: self,
            position: moves.play(position, opening),
            most: most.min(LONGEST.into()) as u8,
            may_turn: task.orientations.len() > 1 || holds.can_change(moves),
            candidates: Vec::new(),
            task,
            opening,
            scale,
        };
        let finishes = pass.run()?;
        let is_intact = || self.tables.iter().flatten().all(DistanceTable::is_intact);
        if finishes.is_empty() && !self.is_intact.get_or_init(is_intact) {
            return Err(Halt::Damaged);
        }
        let lengths = Vec::from_iter(finishes.iter().map(|it| moves.length(&it.turns, metric)));
        let least = lengths.iter().copied().min().unwrap_or(0);
        let share = |length: u32| (least..length).fold(1.0, |share, _| share * DEARER_SHARE);
        let shares: f64 = lengths.iter().map(|&length| share(length)).sum();
        let work = self.plan.written.ending.as_ref().map_or(0.0, |it| it.work * scale / shares);
        for (finish, length) in finishes.into_iter().zip(lengths) {
            let Some(most) = found.bound(task.max_length).checked_sub(length) else { continue };
            for rest in self.end(finish.rest, task, most, (work * share(length)) as u64)? {
                found.add(moves.merged([&finish.turns[..], &rest].concat()));
            }
        }
        Ok(())
    }

    /// What the ending's solver finds within a length, in so much work.
    fn end(
        &self,
        rest: Option<State>,
        task: &Task<'_, ()>,
        most: u32,
        work: u64,
    ) -> Result<Vec<Vec<Turn>>, Halt> {
        let (Some(rest), Some(engine), Some((embedding, _))) =
            (rest, &self.ending, &self.plan.ending)
        else {
            return Ok(vec![Vec::new()]);
        };
        let solid = embedding.solid;
        if rest == solid.solved() {
            return Ok(vec![Vec::new()]);
        }
        task.stop.check()?;
        let (max_length, work) = (Some(most), Some(work));
        let task =
            Task { orientations: &[], on_shorter: None, max_length, work, ..task.with(rest) };
        let solutions = match engine.search(&task) {
            Ok(answer) => answer.solutions,
            Err(Failure::Unsolved(_)) => Vec::new(),
            Err(Failure::Cancelled) => return Err(Halt::Cancelled),
            Err(Failure::Damaged) => return Err(Halt::Damaged),
        };
        Ok(solutions
            .iter()
            .map(|turns| turns.iter().map(|&it| embedding.turn(it)).collect())
            .collect())
    }

    fn opened(&self, phase: usize) -> Opened<'_> {
        Opened { phase: &self.plan.phases[phase], tables: &self.tables[phase] }
    }
}

impl Pass<'_> {
    fn run(&mut self) -> Result<Vec<Finish>, Halt> {
        let (chain, may_turn) = (self.chain, self.may_turn);
        let root =
            Outcome { parent: 0, path: Vec::new(), length: 0, spots: self.position.inverse() };
        self.candidates.push(chain.opened(0).candidates(&root, may_turn, &mut 0));
        for next in 1..chain.tables.len() {
            let accept = |outcome: &Outcome, work: &mut u64| {
                Some(chain.opened(next).candidates(outcome, may_turn, work))
                    .filter(|it| !it.is_empty())
            };
            let results = self.deepen(&accept)?;
            self.candidates.push(results.into_iter().flatten().collect());
        }
        self.deepen(&|outcome, work| {
            *work += TRACE_WORK * self.position.len() as u64;
            self.finish(self.trace(outcome))
        })
    }

    /// Runs the phase that has the latest candidates.
    fn deepen<R: Send>(&self, accept: &Accept<'_, R>) -> Result<Vec<R>, Halt> {
        let Self { chain, task, scale, most, .. } = *self;
        let index = self.candidates.len() - 1;
        let (opened, candidates) = (chain.opened(index), &self.candidates[index]);
        // The last phase's first results are the shortest solutions, unless an ending follows.
        let solves = index + 1 == chain.tables.len() && chain.ending.is_none();
        let in_memory = (task.free_bytes() as f64 / chain.bytes(scale) as f64).min(1.0);
        let results = if solves { 0.0 } else { opened.phase.results * scale * in_memory };
        let results = (results as usize).max(task.solutions + task.solutions / 2);
        let work = (opened.phase.work * scale * task.solutions.isqrt() as f64) as u64;
        Deepening { opened, candidates, accept, results, work, most, task }.run()
    }

    /// The turns that led to an outcome of the last phase, each turned back through the views.
    fn trace<'s>(&'s self, mut outcome: &'s Outcome) -> Vec<Turn> {
        let (plan, mut turns) = (&*self.chain.plan, Vec::new());
        for (phase, candidates) in plan.phases.iter().zip(&self.candidates).rev() {
            let parent = &candidates[outcome.parent as usize];
            let back = phase.views[parent.view].inverse();
            let viewed = phase.turns(&outcome.path).chain(turns);
            turns = viewed.map(|turn| back.turn(&plan.moves.model, turn)).collect();
            outcome = &parent.outcome;
        }
        turns
    }

    /// The phases have seen only some of the pieces, so their turns are played to see what is left.
    fn finish(&self, turns: Vec<Turn>) -> Option<Finish> {
        let ChainPlan { moves, holds, ending, .. } = &*self.chain.plan;
        let colours = &moves.model.colours;
        let rest = |end: &Arrangement, rotation: &Arrangement| {
            let sticker_at = |spot: u16| rotation.at(end.at(spot));
            match ending {
                Some((embedding, _)) => embedding.state(sticker_at).map(Some),
                None => (0..)
                    .zip(colours.iter())
                    .all(|(spot, &it)| colours.at(sticker_at(spot)) == it)
                    .then_some(None),
            }
        };
        let end = moves.play(&self.position, &turns);
        let mut ends = holds.rotations.iter().map(|rotation| rest(&end, rotation)).enumerate();
        let (rotation, mut state) = ends.find_map(|(rotation, rest)| Some((rotation, rest?)))?;
        let mut turns = turns;
        if self.task.orientations.len() <= 1 {
            turns = holds.respelled(moves, &turns, rotation)?;
            state = rest(&moves.play(&self.position, &turns), &holds.rotations[0])?;
        }
        Some(Finish { turns: moves.merged([self.opening, &turns].concat()), rest: state })
    }
}
