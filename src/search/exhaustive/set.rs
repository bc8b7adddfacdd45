//! The solutions of many cases at once.
//!
//! Widen the goal until all the cases reach it: for PLL, make the last layer's pieces alike. Every
//! solution of a case then leads from the solved puzzle back to that wider goal, and its inverse
//! shows which case it solves. So one search from the solved puzzle serves them all.

use std::{collections::HashMap, sync::Arc};

use super::{Bounds, Interrupted, Route, Space, Start};
use crate::{model::Arrangement, search::Unsuitable};

/// The one search pays unless the wider goal holds this many times more looks than the cases have,
/// so that it would mostly find solutions of others.
const MOST_STRANGERS: f64 = 64.0;

/// Iterative deepening for all the cases of a set.
pub struct SetSearch {
    space: Arc<Space>,
    /// The space of the wider goal.
    shared: Option<Space>,
    /// By its look: each start, and its case.
    starts: HashMap<Arrangement, Vec<(usize, Start)>>,
    cases: Vec<Progress>,
    bounds: Bounds,
    cost: u32,
}

struct Progress {
    starts: Vec<Start>,
    is_open: bool,
    cheapest: Option<u32>,
}

impl SetSearch {
    /// Each case is its [starts](Space::starts).
    pub fn new(
        space: Arc<Space>,
        cases: Vec<Vec<Start>>,
        bounds: Bounds,
    ) -> Result<Self, Unsuitable> {
        let progress =
            |starts: Vec<Start>| Progress { is_open: !starts.is_empty(), starts, cheapest: None };
        let cases: Vec<Progress> = cases.into_iter().map(progress).collect();
        let (model, colours, mut starts) =
            (&space.moves.model, &space.target.colours, HashMap::<_, Vec<_>>::new());
        for (index, case) in cases.iter().enumerate() {
            for start in &case.starts {
                starts.entry(start.look.clone()).or_default().push((index, start.clone()));
            }
        }
        let turned = space.free.map(|face| colours.then(model.moves[usize::from(face)].step()));
        let wider = space.towards(widened(colours, starts.keys().chain(&turned)))?;
        let looks = space.looks() / wider.looks();
        let shared = (looks <= MOST_STRANGERS * starts.len() as f64).then_some(wider);
        Ok(Self { space, shared, starts, cases, bounds, cost: 0 })
    }

    /// The space that it searches.
    pub fn swept(&self) -> &Space {
        self.shared.as_ref().unwrap_or(&self.space)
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
        let Self { space, bounds, cost, cases, .. } = self;
        let (model, colours) = (&space.moves.model, &space.target.colours);
        bounds.announce(*cost);
        let open = cases.iter().filter(|case| case.is_open).flat_map(|case| &case.starts);
        let looks = Vec::from_iter(open.map(|start| &start.look));
        let mut sweep = match &self.shared {
            Some(shared) => shared.sweep(&[&shared.target.colours], *cost)?,
            None => space.sweep(&looks, *cost)?,
        };
        while let batch = sweep.more(bounds.stop(), bounds.parallel)?
            && !batch.is_empty()
        {
            for found in batch {
                let undone = model.play(colours, &model.undo(&found.turns));
                for &(index, ref start) in self.starts.get(&undone).into_iter().flatten() {
                    if cases[index].is_open {
                        cases[index].cheapest.get_or_insert(*cost);
                        take(index, start.route(found.turns.clone(), *cost));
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

/// The tightest colouring under which all these looks are at the goal.
fn widened<'a>(colours: &Arrangement, looks: impl Iterator<Item = &'a Arrangement>) -> Arrangement {
    // For each colour, the lowest that has become one with it.
    let mut joined = Vec::from_iter(0..colours.len() as u16);
    for look in looks {
        for (&own, &shown) in colours.iter().zip(look.iter()) {
            let [a, b] = [own, shown].map(|colour| joined[usize::from(colour)]);
            if a != b {
                joined.iter_mut().filter(|it| **it == a.max(b)).for_each(|it| *it = a.min(b));
            }
        }
    }
    Arrangement::from_iter(joined).then(colours)
}
