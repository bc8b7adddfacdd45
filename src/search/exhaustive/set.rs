//! The solutions of many cases at once.
//!
//! Widen the goal until all the cases reach it: for PLL, make the last layer's pieces alike. Every
//! solution of a case then leads from the solved puzzle back to that wider goal, and its inverse
//! shows which case it solves. So one search from the solved puzzle serves them all.

use std::collections::HashMap;

use super::{Aim, Bounds, Interrupted, Route, Space, Start, target::widened};
use crate::model::Arrangement;

/// The one search pays unless the wider goal holds this many times more looks than the cases have,
/// so that it would mostly find solutions of others.
const MOST_STRANGERS: f64 = 64.0;

/// Iterative deepening for all the cases of a set.
pub struct SetSearch {
    aim: Aim,
    /// The space of the wider goal.
    shared: Option<Space>,
    /// By its look: each start, and its case.
    starts: HashMap<Arrangement, Vec<(usize, Start)>>,
    cases: Vec<Progress>,
    bounds: Bounds,
    cost: u32,
}

struct Progress {
    position: Arrangement,
    starts: Vec<Start>,
    is_open: bool,
    cheapest: Option<u32>,
}

impl SetSearch {
    /// The aim must be [as its target stands](super::Spaces::aim).
    pub fn new(aim: Aim, positions: Vec<Arrangement>, bounds: Bounds) -> Self {
        let progress = |position| {
            let starts = aim.reachable_starts(&position);
            Progress { position, is_open: !starts.is_empty(), starts, cheapest: None }
        };
        let (space, cases) = (&aim.space, Vec::from_iter(positions.into_iter().map(progress)));
        let (model, colours, mut starts) =
            (&space.moves.model, &space.colours, HashMap::<_, Vec<_>>::new());
        for (index, case) in cases.iter().enumerate() {
            for start in &case.starts {
                starts.entry(start.look.clone()).or_default().push((index, start.clone()));
            }
        }
        let turned = space.free.map(|face| colours.then(model.moves[usize::from(face)].step()));
        let wider = space.towards(widened(colours, starts.keys().chain(&turned)));
        let looks = space.looks() / wider.looks();
        let shared = (looks <= MOST_STRANGERS * starts.len() as f64).then_some(wider);
        Self { aim, shared, starts, cases, bounds, cost: 0 }
    }

    /// The space that it searches.
    pub fn swept(&self) -> &Space {
        self.shared.as_ref().unwrap_or(&self.aim.space)
    }

    /// Whether the moves can solve a case at all.
    pub fn is_solvable(&self, case: usize) -> bool {
        !self.cases[case].starts.is_empty()
    }

    /// Whether a case may still get solutions.
    pub fn is_open(&self, case: usize) -> bool {
        self.cases[case].is_open
    }

    /// Stops looking for a case's solutions.
    pub fn close(&mut self, case: usize) {
        self.cases[case].is_open = false;
    }

    /// Gives `take` every solution of the next cost for the open cases, each with its case.
    pub fn deepen(&mut self, mut take: impl FnMut(usize, Route)) -> Result<(), Interrupted> {
        let Self { aim, bounds, cost, cases, .. } = self;
        let (space, model, colours) = (&aim.space, &aim.space.moves.model, &aim.space.colours);
        bounds.announce(*cost);
        let open = cases.iter().filter(|case| case.is_open).flat_map(|case| &case.starts);
        let (swept, looks) = match &self.shared {
            Some(shared) => (shared, vec![&shared.colours]),
            None => (&**space, Vec::from_iter(open.map(|start| &start.look))),
        };
        let starts = Vec::from_iter(looks.iter().map(|look| swept.ladder().position(look)));
        let mut sweep = swept.sweep(&starts, *cost, bounds)?;
        while let batch = sweep.more(bounds.stop(), bounds.parallel)?
            && !batch.is_empty()
        {
            for found in batch {
                let undone = model.play(colours, &model.undo(&found.turns));
                for &(index, ref start) in self.starts.get(&undone).into_iter().flatten() {
                    let case = &mut cases[index];
                    if !case.is_open {
                        continue;
                    }
                    let spare = *cost - *case.cheapest.get_or_insert(*cost);
                    let route = start.route(found.turns.clone(), *cost);
                    if !route.passes_through(model, &case.position, spare, |it| aim.is_reached(it))
                    {
                        take(index, route);
                    }
                }
            }
        }
        *cost += 1;
        for case in cases {
            case.is_open &=
                bounds.allow(*cost, case.cheapest) && space.ladder().goes_as_far_as(*cost);
        }
        Ok(())
    }
}
