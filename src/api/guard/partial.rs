//! Solving to a goal that leaves some stickers open.
//!
//! A near goal is reached optimally, by the exhaustive search. A far one that asks for under half of the
//! puzzle is approached in steps, a few pieces at a time. For any other, the moves' group names one position
//! that is at the goal, and the solver's own search goes there.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Guard, Judge};
use crate::{
    api::{Error, Result, query::Request},
    model::{Arrangement, MoveSet, Playable, Turn},
    notation::{Choice, InputError},
    search::{
        Answer, Effort, Unsolved,
        driver::Shortlist,
        exhaustive::{Alternative, Beam, Bounds, Spaces, StepSearch, Steps, Tablespace, Target},
    },
    store::HEADER_BYTES,
};

/// How many sequences the exhaustive search may cover at a low effort: enough for any cross.
const FEW_SEQUENCES: f64 = 2e9;
/// And at a higher one: 13 turns of the cube, or 10 of the megaminx.
const MANY_SEQUENCES: f64 = 1e15;
/// With a goal that tells more positions apart, so few lie within those that it only tries the first.
const MOST_LOOKS: f64 = 1e13;

/// The digits of the looks that the first step towards a far goal may have, and that each further one may
/// add: at a low effort, and at a higher one.
const SMALL_STEPS: (f64, f64) = (5.5, 3.6);
const LARGE_STEPS: (f64, f64) = (9.0, 3.6);
/// A step that would cover more sequences than this is given up.
const STEP_SEQUENCES: f64 = 1e15;
/// How many beginnings each of those steps hands on, for each level of effort.
const WIDTH: usize = 20;

/// The searches for the last goal, with the tables that they have grown.
pub(super) type LastGoal = Mutex<Option<Arc<Searches>>>;

pub(super) struct Searches {
    targets: Vec<Target>,
    spaces: Arc<Spaces>,
    direct: Arc<Steps>,
    in_steps: OnceLock<Option<Arc<Steps>>>,
}

impl<J: Judge> Guard<J> {
    /// `solve` brings a permutation home, with the earlier turns if there are any. `None` if it is proved
    /// that the moves cannot bring the look to the goal.
    pub fn reach(
        &self,
        look: &Arrangement,
        goal: &Choice,
        earlier: Option<&[Turn]>,
        request: &Request,
        solve: impl FnOnce(&Arrangement, &Request) -> Result<Answer>,
    ) -> Result<Option<Answer>> {
        let (moves, metric, searches) =
            (self.judge.moves(), self.options.search.metric, self.searches(goal)?);
        let (aims, effort) = (searches.direct.aims(), self.options.search.effort);
        let is_worthwhile =
            effort >= Effort::Normal && aims.iter().all(|aim| aim.space.looks() <= MOST_LOOKS);
        let sequences =
            if is_worthwhile { MANY_SEQUENCES / aims.len() as f64 } else { FEW_SEQUENCES };
        let depth = aims[0].space.ladder().depth_within(sequences);
        let most = request.max_length.unwrap_or(u32::MAX).min(depth.into());
        let cancels = [self.options.store.cancel.clone(), request.cancel.clone()];
        let bounds = Bounds { parallel: request.parallel, cancels, ..Bounds::default() };
        let beam =
            Beam { width: WIDTH * (1 + effort as usize), sequences: f64::INFINITY, gives_up: true };
        let near = Bounds { most: Some(most), ..bounds.clone() };
        let Some(search) = StepSearch::new(searches.direct.clone(), look, near, beam) else {
            return Ok(None);
        };
        if earlier.is_some_and(|turns| !goal.is_reached(&moves.play(look, turns))) {
            return Err(InputError::new("the earlier answer does not solve this position").into());
        }

        let mut found = Shortlist::new(moves, [metric; 2], request.solutions);
        gather(search, moves, &mut found)?;
        if !found.is_empty() {
            return Ok(Some(Answer { is_optimal: true, ..Answer::new(found.into_solutions()) }));
        } else if request.max_length == Some(most) {
            return Err(Unsolved::none_within(most, metric).into());
        }

        if let Some(steps) = searches.in_steps.get_or_init(|| self.steps_to(goal, &searches.spaces))
        {
            let (bounds, beam) =
                (Bounds { slack: Some(2), ..bounds }, Beam { sequences: STEP_SEQUENCES, ..beam });
            if let Some(search) = StepSearch::new(steps.clone(), look, bounds, beam) {
                gather(search, moves, &mut found)?;
            }
        }
        let is_short_enough = found.best_length() <= request.max_length.or(found.best_length());
        if !found.is_empty() && is_short_enough && earlier.is_none() {
            return Ok(Some(Answer::new(found.into_solutions())));
        }

        let whole = match earlier {
            Some(turns) => moves.play(&moves.solved(), &moves.undo(turns.to_vec())),
            None => aims.iter().find_map(|aim| aim.to_solve(look)).ok_or(Unsolved::GaveUp(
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
        found.extend(whole.solutions.iter().map(|turns| until_reached(moves, look, goal, turns)));
        Ok(Some(Answer { is_cut_short: whole.is_cut_short, ..Answer::new(found.into_solutions()) }))
    }

    pub fn out_of_reach(&self) -> Error {
        let names = self.judge.moves().names();
        Unsolved::Impossible(format!("no turns of {names} alone bring this position to the goal"))
            .into()
    }

    /// Their tables get the bytes that the solver's own leave.
    fn searches(&self, goal: &Choice) -> Result<Arc<Searches>> {
        let mut last = self.last_goal.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = last.as_ref().filter(|known| goal.targets().eq(&known.targets)) {
            return Ok(known.clone());
        }
        let own: usize =
            self.first.tables.iter().map(|table| HEADER_BYTES + table.bytes().len()).sum();
        let tablespace = Tablespace {
            family: self.judge.table_family(),
            settings: self.options.store.clone(),
            most_bytes: self.options.search.table_limit().saturating_sub(own as u64),
        };
        let spaces = Arc::new(Spaces::new(self.judge.moves().clone(), None, tablespace));
        let direct = Steps::new(spaces.clone(), vec![goal.alternatives.clone()], None)?.into();
        let (targets, in_steps) = (goal.targets().cloned().collect(), OnceLock::new());
        Ok(last.insert(Searches { targets, spaces, direct, in_steps }.into()).clone())
    }

    /// `None` if the goal asks for so much that the solver's own phases do better.
    fn steps_to(&self, goal: &Choice, spaces: &Arc<Spaces>) -> Option<Arc<Steps>> {
        let (moves, model) = (&spaces.moves, &*spaces.moves.model);
        let whole = Target::at_home(model.colours.clone()).digits(model);
        if goal.targets().any(|target| 2.0 * target.digits(model) > whole) {
            return None;
        }
        let sizes =
            if self.options.search.effort >= Effort::Normal { LARGE_STEPS } else { SMALL_STEPS };
        let approaches = Vec::from_iter(goal.targets().map(|it| it.approach(moves, sizes)));
        let step = |at: usize| {
            let targets = approaches.iter().map(|all| all[at.min(all.len() - 1)].clone());
            Vec::from_iter(targets.map(Alternative::from))
        };
        let steps = (0..approaches.iter().map(Vec::len).max()?).map(step).collect();
        Steps::new(spaces.clone(), steps, None).ok().map(Arc::new)
    }
}

/// Takes solutions in the order found, so that the answer does not depend on how many arrive at once.
fn gather(
    mut search: StepSearch,
    moves: &MoveSet,
    found: &mut Shortlist<'_, MoveSet>,
) -> Result<()> {
    while !found.is_full()
        && found.best_length() != Some(0)
        && let Some(batch) = search.more()?
    {
        for stages in batch {
            let turns = stages.into_iter().flat_map(|stage| stage.route.turns).collect();
            found.extend((!found.is_full()).then(|| moves.merged(turns)));
        }
    }
    Ok(())
}

/// The last turns towards one position of the goal may be of no use to the goal itself.
fn until_reached(moves: &MoveSet, look: &Arrangement, goal: &Choice, turns: &[Turn]) -> Vec<Turn> {
    let mut look = look.clone();
    for (count, &turn) in turns.iter().enumerate() {
        if goal.is_reached(&look) {
            return turns[..count].to_vec();
        }
        look = moves.play(&look, &[turn]);
    }
    turns.to_vec()
}
