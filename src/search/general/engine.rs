//! The searches as an engine. It checks that a position can be solved, runs its [passes](super::passes), and
//! reports what those have proved.

use std::cmp::Reverse;

use super::{answer, looks, passes::Passes, searches::Searches};
use crate::{
    model::{Arrangement, Form, Playable},
    search::{Answer, Engine, Failure, Proof, Task},
};

/// `shorten` solves short runs of a solution again. Insertions take as long for such a run as for a whole
/// position and never shorten it, so solutions with more turns than this skip that step.
const MOST_WINDOWED_TURNS: usize = 30;

impl<F: Form> Engine<Arrangement> for Searches<F> {
    fn search(&self, task: &Task<'_, Arrangement>) -> Result<Answer, Failure> {
        let moves = &self.reduction.moves;
        if self.is_damaged {
            return Err(Failure::Damaged);
        }
        let mut looks = looks(&self.reduction, task);
        looks.sort_by_cached_key(|look| {
            Reverse(look.iter().zip(moves.model.colours.iter()).filter(|(a, b)| a == b).count())
        });
        // Insertions need no names for identical pieces, and on a large puzzle those take long to find.
        let (mut positions, mut has_every_look) = (Vec::new(), true);
        if self.sole_insertions().is_none() {
            (positions, has_every_look) = self.name_pieces(&looks)?;
            looks = positions.iter().map(|position| moves.model.colours.then(position)).collect();
        }
        let mut passes = Passes::new(self, task, looks, positions);
        let outcome = passes.run();

        let Passes { looks, found, mut proof, .. } = passes;
        if found.is_empty() && outcome.is_ok() && self.sole_insertions().is_some() {
            // This is only for its error, which says why there is no answer.
            self.name_pieces(&looks)?;
        }
        // The exhaustive search counts every turn, and so proves nothing about an axial metric.
        if !has_every_look || self.metric.is_axial() {
            proof.lower_bound = 0;
        }
        let least = found.best_length().unwrap_or(u32::MAX).min(proof.lower_bound);
        let mut answer = answer(found, (task, self.metric), least, outcome)?;
        if self.is_optimal {
            let best = moves.length(&answer.solutions[0], self.metric);
            answer.solutions.retain(|turns| moves.length(turns, self.metric) == best);
            answer.proof = Some(Proof { lower_bound: least, ..proof });
        }
        Ok(answer)
    }

    fn most_windowed_turns(&self) -> usize {
        if self.sole_insertions().is_some() { MOST_WINDOWED_TURNS } else { usize::MAX }
    }
}
