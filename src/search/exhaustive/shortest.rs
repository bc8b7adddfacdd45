//! The exhaustive search as one of a solver's, whose tables are fixed beforehand.

use std::sync::Arc;

use super::{Sweep, Tables};
use crate::{
    model::{Arrangement, Playable},
    search::{
        Proof, Task,
        driver::{Halt, Shortlist},
    },
};

/// Finds optimal solutions with the tables of one horizon.
pub struct Shortest {
    tables: Arc<Tables>,
    /// Damage would hide solutions without a sign.
    is_sound: bool,
}

impl Shortest {
    pub fn new(tables: Tables) -> Self {
        let (ladder, mut all) =
            (&tables.ladder, tables.ladder.horizons(tables.horizon).zip(&tables.tables));
        let is_sound = all
            .all(|(horizon, table)| ladder.passes_spot_check(horizon, table) || table.is_intact());
        Self { tables: tables.into(), is_sound }
    }

    /// Goes on from the proof's lower bound, one cost after another, for as long as a cost takes no
    /// more than `most_work` and its solutions are worth finding. With `only_optimal`, those are only
    /// the cheapest. It is enough to solve any one look.
    pub fn deepen<S>(
        &self,
        (looks, task): (&[Arrangement], &Task<'_, S>),
        (most_work, only_optimal): (f64, bool),
        proof: &mut Proof,
        found: &mut Shortlist<'_, impl Playable>,
    ) -> Result<(), Halt> {
        if !self.is_sound {
            return Err(Halt::Damaged);
        }
        let Tables { ladder, horizon, .. } = &*self.tables;
        let mut starts = Vec::new();
        while let cost = proof.lower_bound
            && cost <= found.bound(task.max_length)
            && !(only_optimal && found.best_length() < Some(cost) && !found.is_empty())
            && ladder.goes_as_far_as(cost)
            && looks.len() as f64 * ladder.work_to_sweep(*horizon, cost as u8) <= most_work
        {
            if starts.is_empty() {
                starts.extend(looks.iter().map(|look| ladder.position(look)));
            }
            if let Some(listener) = task.on_lower_bound {
                listener(cost);
            }
            let mut sweep = Sweep::new(self.tables.clone(), &starts, cost as u8, None)
                .known_cheapest(task.solutions == 1);
            while cost <= found.bound(task.max_length)
                && let more = sweep.more(task.stop, task.parallel)?
                && !more.is_empty()
            {
                // One at a time, so that the answer does not depend on how many arrive at once.
                for each in more {
                    if cost <= found.bound(task.max_length) {
                        found.add(each.turns);
                    }
                }
            }
            // Threads run past the last solution that is wanted, so a sweep that ends early is not counted.
            if cost <= found.bound(task.max_length) {
                proof.nodes += sweep.look_ups;
            }
            proof.lower_bound += 1;
        }
        Ok(())
    }
}
