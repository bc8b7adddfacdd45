//! Solving to a goal that leaves some stickers open.
//!
//! A near goal is reached optimally, by the exhaustive search. For a far one, the moves' group names
//! one position that is at the goal, and the solver's own search goes there.

use std::sync::{Arc, Mutex, PoisonError};

use super::Solver;
use crate::{
    api::{Error, Goal, Position, Puzzle, Query, Result, Solution},
    model::{MoveSet, Pattern, Turn},
    notation::InputError,
    search::{
        Answer, Effort, Unsolved,
        driver::Shortlist,
        exhaustive::{Bounds, Deepening, Space, Target},
    },
};

/// How many sequences the exhaustive search may cover at a low effort: enough for any cross.
const FEW_SEQUENCES: f64 = 2e9;
/// And at a higher one: 13 turns of the cube, or 10 of the megaminx.
const MANY_SEQUENCES: f64 = 1e15;
/// With a goal that tells more positions apart, so few lie within those that it only tries the first.
const MOST_LOOKS: f64 = 1e13;

/// The search for the last goal, with the tables that it has grown.
pub(super) type LastGoal = Mutex<Option<(Arc<Target>, Arc<Space>)>>;

impl<P: Puzzle> Solver<P> {
    pub(super) fn reach(
        &self,
        position: &Position<P>,
        goal: &Goal<P>,
        query: &Query<P>,
    ) -> Result<Answer> {
        if position.pattern.has_twins {
            return Err(
                InputError::new("a goal with open stickers needs twelve colours, not six").into()
            );
        }
        let earlier_end = query.earlier.as_ref().map(|earlier| position.after(earlier));
        if earlier_end.is_some_and(|end| !goal.is_reached(&end)) {
            return Err(InputError::new("the earlier answer does not solve this position").into());
        }
        let (solid, metric, space) = (P::solid(), self.options.search.metric, self.space(goal)?);
        let is_worthwhile =
            self.options.search.effort >= Effort::Normal && space.looks() <= MOST_LOOKS;
        let depth =
            space.ladder().depth_within(if is_worthwhile { MANY_SEQUENCES } else { FEW_SEQUENCES });
        let most = query.max_length.unwrap_or(u32::MAX).min(depth.into());
        let cancels = [self.options.store.cancel.clone(), query.cancel.clone()];
        let bounds =
            Bounds { most: Some(most), parallel: query.parallel, cancels, ..Bounds::default() };
        let impossible = |reason: String| Error::from(Unsolved::Impossible(reason));
        let mut search = Deepening::new(space.clone(), &position.pattern.state, bounds)
            .ok_or_else(|| impossible("the faces cannot bring this position to the goal".into()))?;

        let mut found = Shortlist::new(solid, [metric; 2], query.solutions);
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
            return Ok(Answer { is_optimal: true, ..Answer::new(found.into_solutions()) });
        } else if query.max_length == Some(most) {
            return Err(impossible(format!("there is no solution of at most {most} {metric}s")));
        }

        let end = earlier_end.or_else(|| {
            space.end(&position.pattern.state).map(|end| Position::new(Pattern::new(end)))
        });
        let end = end.ok_or(Unsolved::GaveUp(
            "found no position at the goal that the faces can reach".into(),
        ))?;
        let whole =
            self.solve_with(position, &Query { max_length: None, ..query.clone().to(end) })?;
        found.extend(whole.iter().map(|solution| until_reached(position, goal, &solution.turns)));
        Ok(Answer { is_cut_short: whole[0].is_cut_short, ..Answer::new(found.into_solutions()) })
    }

    /// Its tables get the room that the solver's own leave.
    fn space(&self, goal: &Goal<P>) -> Result<Arc<Space>> {
        let mut last = self.last_goal.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, space)) =
            last.as_ref().filter(|(target, _)| Arc::ptr_eq(target, &goal.target))
        {
            return Ok(space.clone());
        }
        let (solid, options) = (P::solid(), &self.options.search);
        let moves = MoveSet::new(solid, self.faces()?, options.metric);
        let room = options.room().saturating_sub(Self::table_bytes(&self.options)?);
        let space =
            Space::new(solid, moves, (*goal.target).clone(), None, &self.options.store, room)?;
        Ok(last.insert((goal.target.clone(), space.into())).1.clone())
    }
}

/// The last turns towards one position of the goal may be of no use to the goal itself.
fn until_reached<P: Puzzle>(position: &Position<P>, goal: &Goal<P>, turns: &[Turn]) -> Vec<Turn> {
    let beginnings = (0..turns.len()).map(|count| Solution::new(turns[..count].to_vec()));
    let mut enough = beginnings.filter(|beginning| goal.is_reached(&position.after(beginning)));
    enough.next().map_or_else(|| turns.to_vec(), |beginning| beginning.turns)
}
