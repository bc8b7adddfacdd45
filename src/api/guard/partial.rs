//! Solving to a goal that leaves some stickers open.
//!
//! A near goal is reached optimally, by the exhaustive search. For a far one, the moves' group names
//! one position that is at the goal, and the solver's own search goes there.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Guard, Judge};
use crate::{
    api::{Error, Result, query::Request},
    model::{Arrangement, MoveSet, Playable, Turn},
    notation::InputError,
    search::{
        Answer, Effort, Unsolved,
        driver::Shortlist,
        exhaustive::{Bounds, Deepening, Space, Tablespace, Target},
    },
    store::HEADER_BYTES,
};

/// How many sequences the exhaustive search may cover at a low effort: enough for any cross.
const FEW_SEQUENCES: f64 = 2e9;
/// And at a higher one: 13 turns of the cube, or 10 of the megaminx.
const MANY_SEQUENCES: f64 = 1e15;
/// With a goal that tells more positions apart, so few lie within those that it only tries the first.
const MOST_LOOKS: f64 = 1e13;

/// The search for the last goal, with the tables that it has grown.
pub(super) type LastGoal = Mutex<Option<Arc<Space>>>;

impl<J: Judge> Guard<J> {
    /// `solve` brings a permutation home, with the earlier turns if there are any. `None` if it is proved
    /// that the moves cannot bring the look to the target.
    pub fn reach(
        &self,
        look: &Arrangement,
        target: &Target,
        earlier: Option<&[Turn]>,
        request: &Request,
        solve: impl FnOnce(&Arrangement, &Request) -> Result<Answer>,
    ) -> Result<Option<Answer>> {
        let (moves, metric, space) =
            (self.judge.moves(), self.options.search.metric, self.space(target)?);
        let is_worthwhile =
            self.options.search.effort >= Effort::Normal && space.looks() <= MOST_LOOKS;
        let depth =
            space.ladder().depth_within(if is_worthwhile { MANY_SEQUENCES } else { FEW_SEQUENCES });
        let most = request.max_length.unwrap_or(u32::MAX).min(depth.into());
        let cancels = [self.options.store.cancel.clone(), request.cancel.clone()];
        let bounds =
            Bounds { most: Some(most), parallel: request.parallel, cancels, ..Bounds::default() };
        let Some(mut search) = Deepening::new(space.clone(), look, bounds) else { return Ok(None) };
        if earlier.is_some_and(|turns| !target.is_reached(&moves.play(look, turns))) {
            return Err(InputError::new("the earlier answer does not solve this position").into());
        }

        let mut found = Shortlist::new(moves, [metric; 2], request.solutions);
        while !found.is_full()
            && found.best_length() != Some(0)
            && let Some(routes) = search.more()?
        {
            // In the order found, so that the answer does not depend on how many arrive at once.
            for route in routes {
                found.extend((!found.is_full()).then_some(route.turns));
            }
        }
        if !found.is_empty() {
            return Ok(Some(Answer { is_optimal: true, ..Answer::new(found.into_solutions()) }));
        } else if request.max_length == Some(most) {
            return Err(Unsolved::none_within(most, metric).into());
        }

        let whole = match earlier {
            Some(turns) => moves.play(&moves.solved(), &moves.undo(turns.to_vec())),
            None => space.to_solve(look).ok_or(Unsolved::GaveUp(
                "found no position at the goal that the moves can reach".into(),
            ))?,
        };
        let whole = solve(
            &whole,
            &Request {
                max_length: None,
                claims_optimal: false,
                on_shorter: None,
                ..request.clone()
            },
        )?;
        found.extend(whole.solutions.iter().map(|turns| until_reached(moves, look, target, turns)));
        Ok(Some(Answer { is_cut_short: whole.is_cut_short, ..Answer::new(found.into_solutions()) }))
    }

    pub fn out_of_reach(&self) -> Error {
        let names = self.judge.moves().names();
        Unsolved::Impossible(format!("no turns of {names} alone bring this position to the goal"))
            .into()
    }

    /// Its tables get the bytes that the solver's own leave.
    fn space(&self, target: &Target) -> Result<Arc<Space>> {
        let mut last = self.last_goal.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(space) = last.as_ref().filter(|space| space.target == *target) {
            return Ok(space.clone());
        }
        let own: usize =
            self.first.tables.iter().map(|table| HEADER_BYTES + table.bytes().len()).sum();
        let tablespace = Tablespace {
            family: self.judge.table_family(),
            settings: self.options.store.clone(),
            most_bytes: self.options.search.table_limit().saturating_sub(own as u64),
        };
        let space = Space::new(self.judge.moves().clone(), (*target).clone(), None, tablespace)?;
        Ok(last.insert(space.into()).clone())
    }
}

/// The last turns towards one position of the goal may be of no use to the goal itself.
fn until_reached(
    moves: &MoveSet,
    look: &Arrangement,
    target: &Target,
    turns: &[Turn],
) -> Vec<Turn> {
    let mut look = look.clone();
    for (count, &turn) in turns.iter().enumerate() {
        if target.is_reached(&look) {
            return turns[..count].to_vec();
        }
        look = moves.play(&look, &[turn]);
    }
    turns.to_vec()
}
