//! Optimal solutions of a small puzzle, read from its complete table.

use std::{ops::ControlFlow, sync::Arc};

use super::{answer, looks, out_of_reach};
use crate::{
    model::{Arrangement, Metric, Playable, Reduction, Turn},
    prune::complete::Complete,
    search::{Answer, Engine, Failure, Proof, Task, driver::Shortlist},
};

/// A puzzle of a few moves that commute has no further solutions, however long.
const MOST_SLACK: u32 = 255;

pub struct Lookup {
    pub reduction: Arc<Reduction>,
    /// `None` if it is damaged.
    pub table: Option<Complete>,
    pub metric: Metric,
    /// Whether only optimal solutions will do.
    pub is_optimal: bool,
}

impl Engine<Arrangement> for Lookup {
    fn search(&self, task: &Task<'_, Arrangement>) -> Result<Answer, Failure> {
        let (table, moves) = (self.table.as_ref().ok_or(Failure::Damaged)?, &self.reduction.moves);
        let looks = looks(&self.reduction, task);
        let entries = Vec::from_iter(looks.iter().filter_map(|look| table.entry(look)));
        let least = entries.iter().map(|entry| entry.distance).min();
        let least = least.ok_or_else(|| out_of_reach(moves))?;

        let (mut found, mut outcome) =
            (Shortlist::new(moves, [self.metric; 2], task.solutions), Ok(()));
        let mut take = |turns: &[Turn]| {
            found.add(moves.merged(turns.to_vec()));
            if !found.is_full() {
                outcome = task.stop.check();
            }
            if found.is_full() || outcome.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let slack = if self.is_optimal { 0 } else { MOST_SLACK };
        let most = task.max_length.unwrap_or(u32::MAX).min(least + slack);
        let _ = (least..=most).try_for_each(|cost| {
            let mut near = entries.iter().filter(|entry| entry.distance <= cost);
            near.try_for_each(|entry| entry.solutions(cost, &mut take))
        });
        let proof =
            self.is_optimal.then_some(Proof { lower_bound: least, nodes: entries.len() as u64 });
        Ok(Answer { proof, ..answer(found, (task, self.metric), least, outcome)? })
    }
}
