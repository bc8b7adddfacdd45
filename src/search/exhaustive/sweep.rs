//! All the solutions of one cost, a few at a time and in order.

use std::{ops::ControlFlow, sync::Arc};

use super::{
    Tables,
    probe::{Endings, Root},
};
use crate::{
    model::{Arrangement, Face, Faces, Playable, Turn},
    search::driver::{Halt, Stop, Workers},
};

/// The most work in one job: about a millisecond's, so that a search soon notices a cancellation.
const JOB_WORK: f64 = 300_000.0;
/// More jobs in a round keep the threads busier, and make the first solution wait longer.
const JOBS_PER_THREAD: usize = 16;

/// A solution of one of the starts.
pub struct Hit {
    pub start: usize,
    pub turns: Vec<Turn>,
}

/// All the solutions that begin with an opening.
struct Subtree {
    start: usize,
    opening: Vec<Turn>,
    root: Root,
}

/// The search for every solution of one exact cost.
pub struct Sweep {
    tables: Arc<Tables>,
    free: Option<Face>,
    skips_idle_turns: bool,
    /// The last is the next.
    jobs: Vec<Subtree>,
    /// Whether every face has a bit, so that the inner loop makes only canonical sequences.
    bars_all: bool,
    /// How many it has made so far.
    pub look_ups: u64,
}

impl Sweep {
    /// No solution begins or ends with a turn of the `free` face. A start that is `None` has none.
    pub fn new(
        tables: Arc<Tables>,
        starts: &[Option<Arrangement>],
        cost: u8,
        free: Option<Face>,
    ) -> Self {
        let moves = tables.ladder.moves();
        let barred = moves.bits_where(|each| Some(each.turn.face) == free.map(u16::from));
        let job = |(start, position): (usize, &Option<Arrangement>)| {
            let root = Root { position: position.clone()?, left: cost, barred };
            Some(Subtree { start, opening: Vec::new(), root })
        };
        let jobs = starts.iter().enumerate().rev().filter_map(job).collect();
        let bars_all = moves.moves().iter().all(|each| each.bit != Faces::NONE);
        Self { tables, free, jobs, bars_all, skips_idle_turns: false, look_ups: 0 }
    }

    /// Tells it whether the starts are known to have no cheaper solution. Only then can it pass over
    /// the turns that move nothing that the goal heeds, as a solution would be cheaper without them.
    pub fn known_cheapest(self, is_cheapest: bool) -> Self {
        Self { skips_idle_turns: is_cheapest && self.tables.ladder.skips_idle_turns, ..self }
    }

    /// The next few solutions, or none once all have been given.
    pub fn more(&mut self, stop: Stop<'_>, parallel: bool) -> Result<Vec<Hit>, Halt> {
        let mut found = Vec::new();
        while found.is_empty() && !self.jobs.is_empty() {
            stop.check()?;
            self.round(parallel, &mut found)?;
            found.retain(|found| self.is_wanted(&found.turns));
        }
        Ok(found)
    }

    fn round(&mut self, parallel: bool, found: &mut Vec<Hit>) -> Result<(), Halt> {
        let threads = if parallel { rayon::current_num_threads() } else { 1 };
        let size = if threads > 1 { threads * JOBS_PER_THREAD } else { 1 };
        let (mut round, mut work) = (Vec::new(), 0.0);
        while round.len() < size
            && let Some(job) = self.jobs.pop()
        {
            if self.is_small(&job) {
                work += self.work(&job);
                round.push(job);
            } else {
                self.split(&job);
            }
        }

        let (tables, skips_idle_turns, mut done) = (&*self.tables, self.skips_idle_turns, 0);
        let probe = |job: &Subtree, (): &mut ()| tables.probe(&job.root, skips_idle_turns);
        let look_ups = &mut self.look_ups;
        let gather = |outcome: Result<Endings, Halt>, (): &()| {
            let Ok(Endings { all: Some(mut endings), look_ups: more }) = outcome else {
                return ControlFlow::Break(outcome.err());
            };
            *look_ups += more;
            let Subtree { start, opening, .. } = &round[done];
            endings.sort_unstable();
            endings.dedup();
            let whole =
                |ending: Vec<Turn>| Hit { start: *start, turns: [opening, &ending[..]].concat() };
            found.extend(endings.into_iter().map(whole));
            done += 1;
            ControlFlow::Continue(())
        };
        let is_shared = threads > 1 && work > JOB_WORK;
        match Workers::default().round(round.iter(), is_shared, probe, gather) {
            ControlFlow::Break(Some(halt)) => return Err(halt),
            // That job had too many solutions. Those after it must wait for its parts.
            ControlFlow::Break(None) => {
                self.jobs.extend(round.drain(done + 1..).rev());
                self.split(&round[done]);
            }
            ControlFlow::Continue(()) => {}
        }
        Ok(())
    }

    fn work(&self, job: &Subtree) -> f64 {
        self.tables.ladder.work_to_sweep(self.tables.horizon, job.root.left)
    }

    fn is_small(&self, job: &Subtree) -> bool {
        let longest_path = self.tables.ladder.moves().cost_capacity(u64::BITS);
        let forwards = job.root.left.saturating_sub(self.tables.radius);
        self.work(job) <= JOB_WORK && u32::from(forwards) <= longest_path
    }

    /// Puts a job for each next move in this one's place.
    fn split(&mut self, Subtree { start, opening, root }: &Subtree) {
        let (moves, first) = (self.tables.ladder.moves(), self.jobs.len());
        let colours = &moves.model.colours;
        for of_face in moves.allowed(root.barred) {
            for next in of_face.iter().filter(|next| next.cost <= root.left) {
                let position = root.position.then(moves.model.effect(next.turn));
                if self.skips_idle_turns && colours.then(&position) == colours.then(&root.position)
                {
                    continue;
                }
                let (left, barred) = (root.left - next.cost, next.barred_after(root.barred));
                let opening = [opening, &[next.turn][..]].concat();
                self.jobs.push(Subtree {
                    start: *start,
                    opening,
                    root: Root { position, left, barred },
                });
            }
        }
        self.jobs[first..].reverse();
    }

    /// Whether a solution is canonical, and has no turn of the free face that could be put first or last.
    fn is_wanted(&self, turns: &[Turn]) -> bool {
        let moves = self.tables.ladder.moves();
        if !self.bars_all && moves.canonical(moves.merged(turns.to_vec())) != turns {
            return false;
        }
        let Some(face) = self.free else { return true };
        let blocks = |turn: &&Turn| !moves.commute(Turn::new(face, 1), **turn);
        [turns.iter().find(blocks), turns.iter().rfind(blocks)]
            .iter()
            .flatten()
            .all(|it| it.face != u16::from(face))
    }
}
