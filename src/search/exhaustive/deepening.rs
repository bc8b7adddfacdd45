//! The solutions of one case, or of the cases that a step has left, one cost after another.

use std::{collections::HashMap, sync::Arc};

use super::{Aim, Bounds, Interrupted, Route, Space, Start, Sweep, sweep::Hit};
use crate::model::{Arrangement, Turn};

/// A position that is to reach any of some aims.
pub struct Case {
    pub position: Arrangement,
    /// What it has cost to get there.
    pub spent: u32,
    pub aims: Arc<[Aim]>,
}

/// A solution, with the indices of its case and of the first aim that it reaches.
pub struct Found {
    pub case: usize,
    pub aim: usize,
    pub route: Route,
}

/// The starts that one sweep can take together.
struct Batch {
    space: Arc<Space>,
    spent: u32,
    /// Whether its cases have nothing to do in this step.
    is_done: bool,
    /// Each with the indices of its case and its aim.
    starts: Vec<(usize, usize, Start)>,
    /// The same as the space's ladder knows them.
    positions: Vec<Option<Arrangement>>,
}

/// Iterative deepening by the total cost. Its memory does not grow with the number of solutions.
///
/// No solution passes through an aim before its end.
pub struct Deepening {
    cases: Vec<Case>,
    /// Those with the least left to search come first.
    batches: Vec<Batch>,
    bounds: Bounds,
    /// Whether it is one of several steps. Those make no turn that their goal does not notice.
    is_step: bool,
    total: u32,
    /// The batch whose turn it is.
    batch: usize,
    sweep: Option<Sweep>,
    least_total: Option<u32>,
    /// For each case, the cost of its cheapest solution.
    cheapest: Vec<Option<u32>>,
}

impl Deepening {
    /// `None` if it is proved that the moves can bring no case to an aim. Cases that share their aims
    /// must lie within those moves' reach of each other.
    pub fn new(cases: Vec<Case>, bounds: Bounds, is_step: bool) -> Option<Self> {
        let (mut batches, mut is_in_reach) = (Vec::<Batch>::new(), HashMap::new());
        for (case, Case { position, spent, aims }) in cases.iter().enumerate() {
            let is_done = is_step && aims.iter().any(|aim| aim.is_reached(position));
            for (index, aim) in aims.iter().enumerate() {
                let starts = match is_in_reach.get(&(aims.as_ptr(), index)) {
                    None => aim.reachable_starts(position),
                    Some(true) => aim.starts(position),
                    Some(false) => continue,
                };
                is_in_reach.insert((aims.as_ptr(), index), !starts.is_empty());
                for start in starts {
                    let batch = Batch::among(&mut batches, &aim.space, *spent, is_done);
                    batch.positions.push(aim.space.ladder().position(&start.look));
                    batch.starts.push((case, index, start));
                }
            }
        }
        batches.sort_by_key(|batch| u32::MAX - batch.spent);
        let (total, cheapest) = (batches.last()?.spent, vec![None; cases.len()]);
        let (batch, sweep, least_total) = (0, None, None);
        Some(Self { cases, batches, bounds, is_step, total, batch, sweep, least_total, cheapest })
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Whether it has ended at the greatest cost that it can count, with dearer solutions still wanted.
    pub fn is_out_of_range(&self) -> bool {
        self.total == u32::from(u8::MAX) && self.bounds.allow(self.total, self.least_total)
    }

    /// How many sequences the search for the next total covers. Unlike its work, that is the same
    /// whatever the tables.
    pub fn sequences(&self) -> f64 {
        let of = |batch: &Batch| {
            let cost = batch.cost(self.total)?;
            Some(batch.starts.len() as f64 * batch.space.ladder().within(cost as u8))
        };
        self.batches.iter().filter_map(of).sum()
    }

    /// The next few solutions, all of one total. There are none at the end of each total, and `None`
    /// follows the last.
    pub fn more(&mut self) -> Result<Option<Vec<Found>>, Interrupted> {
        if self.batch == 0 && self.sweep.is_none() {
            let goes_on = |batch: &Batch| batch.cost(self.total.max(batch.spent)).is_some();
            if !self.bounds.allow(self.total, self.least_total) || !self.batches.iter().any(goes_on)
            {
                return Ok(None);
            }
            self.bounds.announce(self.total);
        }
        while self.batch < self.batches.len() {
            let hits = self.hits()?;
            if hits.is_empty() {
                (self.sweep, self.batch) = (None, self.batch + 1);
            }
            let found = Vec::from_iter(hits.into_iter().filter_map(|hit| self.judge(hit)));
            if !found.is_empty() {
                return Ok(Some(found));
            }
        }
        (self.batch, self.total) = (0, self.total + 1);
        Ok(Some(Vec::new()))
    }

    /// The next few of the current batch, or none at its end.
    fn hits(&mut self) -> Result<Vec<Hit>, Interrupted> {
        let batch = &self.batches[self.batch];
        let sweep = match (&mut self.sweep, batch.cost(self.total)) {
            (Some(sweep), _) => sweep,
            (None, Some(cost)) => {
                let sweep = batch.space.sweep(&batch.positions, cost, &self.bounds)?;
                self.sweep.insert(sweep.known_cheapest(self.is_step || self.least_total.is_none()))
            }
            (None, None) => return Ok(Vec::new()),
        };
        Ok(sweep.more(self.bounds.stop(), self.bounds.parallel)?)
    }

    /// `None` if the solution is not wanted.
    fn judge(&mut self, Hit { start, turns }: Hit) -> Option<Found> {
        let Batch { space, spent, starts, .. } = &self.batches[self.batch];
        let (&(case, aim, ref start), cost) = (&starts[start], self.total - spent);
        let Case { position, aims, .. } = &self.cases[case];
        let spare = cost - *self.cheapest[case].get_or_insert(cost);
        // The sweep passes over only some idle turns, and which those are depends on its tables.
        if self.is_step && has_idle_turn(space, start, &turns) {
            return None;
        }
        let (model, route) = (&space.moves.model, start.route(aims[aim].turns(turns), cost));
        let reaches = |aims: &[Aim], it: &Arrangement| aims.iter().any(|aim| aim.is_reached(it));
        let is_repeat = aim > 0 && reaches(&aims[..aim], &route.end(model, position));
        if is_repeat || route.passes_through(model, position, spare, |it| reaches(aims, it)) {
            return None;
        }
        self.least_total.get_or_insert(self.total);
        Some(Found { case, aim, route })
    }
}

impl Batch {
    /// The one of these that is like this, which is added if there is none.
    fn among<'a>(
        all: &'a mut Vec<Self>,
        space: &Arc<Space>,
        spent: u32,
        is_done: bool,
    ) -> &'a mut Self {
        let is_it =
            |it: &Self| (it.spent, it.is_done) == (spent, is_done) && Arc::ptr_eq(&it.space, space);
        let at = all.iter().rposition(is_it).unwrap_or_else(|| {
            let (starts, positions) = Default::default();
            all.push(Self { space: space.clone(), spent, is_done, starts, positions });
            all.len() - 1
        });
        &mut all[at]
    }

    /// What its solutions of this total cost, if it can have any.
    fn cost(&self, total: u32) -> Option<u32> {
        let cost = total.checked_sub(self.spent).filter(|&cost| cost == 0 || !self.is_done)?;
        self.space.ladder().goes_as_far_as(cost).then_some(cost)
    }
}

/// Whether some turn changes no colour that the space heeds, where leaving it out always pays.
fn has_idle_turn(space: &Space, start: &Start, turns: &[Turn]) -> bool {
    let mut look = start.look.clone();
    space.ladder().skips_idle_turns
        && turns.iter().any(|&turn| {
            let next = look.then(space.moves.model.effect(turn));
            std::mem::replace(&mut look, next) == look
        })
}
