//! One case's solutions, one cost after another.

use std::sync::Arc;

use super::{Bounds, Interrupted, Route, Space, Start, Sweep};
use crate::model::Arrangement;

/// Iterative deepening. Its memory does not grow with the number of solutions.
pub struct Deepening {
    space: Arc<Space>,
    starts: Vec<Start>,
    bounds: Bounds,
    cost: u32,
    cheapest: Option<u32>,
    sweep: Option<Sweep>,
}

impl Deepening {
    /// `None` if it is proved that the moves cannot bring the position to the target.
    pub fn new(space: Arc<Space>, position: &Arrangement, bounds: Bounds) -> Option<Self> {
        let starts = space.starts(position);
        (!starts.is_empty()).then(|| Self {
            space,
            starts,
            bounds,
            cost: 0,
            cheapest: None,
            sweep: None,
        })
    }

    /// Whether it has ended at the greatest cost that it can count, with dearer solutions still wanted.
    pub fn is_out_of_range(&self) -> bool {
        self.cost == u32::from(u8::MAX) && self.bounds.allow(self.cost, self.cheapest)
    }

    /// The next few solutions, all of one cost. There are none at the end of each cost, and `None`
    /// follows the last.
    pub fn more(&mut self) -> Result<Option<Vec<Route>>, Interrupted> {
        let Self { space, starts, bounds, cost, .. } = self;
        let sweep = match &mut self.sweep {
            Some(sweep) => sweep,
            None if bounds.allow(*cost, self.cheapest) && space.ladder().goes_as_far_as(*cost) => {
                bounds.announce(*cost);
                let looks = Vec::from_iter(starts.iter().map(|start| &start.look));
                self.sweep
                    .insert(space.sweep(&looks, *cost)?.known_cheapest(self.cheapest.is_none()))
            }
            None => return Ok(None),
        };
        let found = sweep.more(bounds.stop(), bounds.parallel)?;
        if found.is_empty() {
            (self.sweep, *cost) = (None, *cost + 1);
        } else {
            self.cheapest.get_or_insert(*cost);
        }
        Ok(Some(
            found.into_iter().map(|found| starts[found.start].route(found.turns, *cost)).collect(),
        ))
    }
}
