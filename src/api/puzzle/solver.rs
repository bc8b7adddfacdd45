//! The solver of a definition.

use std::{
    fmt,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use rayon::prelude::*;

use super::{Definition, Goal, Plan, Position, Query, Solution};
use crate::{
    api::{
        Error, Options, Result,
        guard::{Guard, Judge},
        query::Request,
    },
    base::random::Seed,
    model::{Arrangement, MoveSet, Playable, Turn, Way},
    prune::family_name,
    search::{Answer, Task, Unsolved, projected::Holds},
};

/// A solver of a definition, with its tables open. Open it once and share it: it is `Send` and `Sync`.
///
/// Every solution is replayed before it is returned, and a damaged table is rebuilt on the way.
pub struct Solver {
    pub(super) definition: Definition,
    guard: Guard<Chosen>,
    /// The same for a puzzle without its lookalikes, once that has been needed.
    distinguished: Mutex<Option<Arc<Self>>>,
    holds: OnceLock<Holds>,
}

impl Solver {
    /// Derives a [`Plan`], opens its tables, and builds those that are missing.
    pub fn open(options: Options, definition: &Definition) -> Result<Self> {
        Self::with_plan(Plan::new(options, definition)?)
    }

    /// The same, for a plan of the caller's.
    pub fn with_plan(plan: Plan) -> Result<Self> {
        let Plan { definition, options, moves, plan, .. } = plan;
        let plan = Box::new(plan.built(&options.store)?);
        let chosen = Chosen { moves, is_restricted: definition.is_restricted() };
        Ok(Self {
            guard: Guard::open(chosen, plan, options)?,
            definition,
            distinguished: Mutex::default(),
            holds: OnceLock::new(),
        })
    }

    /// Loads all the tables, unless that has been done. It pays off before a batch.
    pub fn warm_up(&self) {
        self.guard.warm_up();
    }

    /// One solution.
    pub fn solve(&self, position: &Position) -> Result<Solution> {
        Ok(self.solve_with(position, &Query::default())?.swap_remove(0))
    }

    /// One solution for each position, in order, on all threads of the current rayon pool.
    pub fn solve_many(&self, positions: &[Position]) -> Result<Vec<Solution>> {
        let query = Query::default().parallel(positions.len() == 1);
        let solve = |position| Ok(self.solve_with(position, &query)?.swap_remove(0));
        positions.par_iter().map(solve).collect()
    }

    /// At least one solution, and as many as the query asks for, shortest first. A position that the
    /// moves cannot solve is refused, by proof.
    pub fn solve_with(&self, position: &Position, query: &Query) -> Result<Vec<Solution>> {
        let (definition, request) = (&self.definition, &query.request);
        query.check(&self.guard.options)?;
        definition.check_same_puzzle(&position.model)?;
        let earlier = query
            .earlier
            .as_ref()
            .map(|it| definition.check_same_puzzle(&it.model).map(|()| &it.turns[..]))
            .transpose()?;
        let answer = match (&query.goal, &query.target) {
            (Some(goal), _) => self.reach(&position.look, goal, earlier, request)?,
            (None, Some(target)) => {
                definition.check_same_puzzle(&target.model)?;
                self.reach(
                    &position.look,
                    &Goal::whole(definition, &target.look, ""),
                    earlier,
                    request,
                )?
            }
            (None, None) => self.in_any_orientation(position.look.clone(), earlier, request)?,
        };
        self.guard
            .solutions(answer, request, |found| Solution::found(definition.model.clone(), found))
    }

    /// Moves that make [`Definition::random`]'s position for this seed.
    pub fn scramble(&self, seed: impl Into<Seed>) -> Result<Solution> {
        self.scramble_with(seed, &Query::default())
    }

    /// The same, with a query's threads, cancellation and limits.
    pub fn scramble_with(&self, seed: impl Into<Seed>, query: &Query) -> Result<Solution> {
        query.check(&self.guard.options)?;
        let turns = self.making(&self.definition.random(seed).look, &query.request)?;
        Ok(Solution::new(self.definition.model.clone(), turns))
    }

    /// Moves that make a position, but may leave it held in another way. They are as quick to find as its
    /// solution, where [`making`](Self::making) can take many times as long.
    pub(crate) fn scramble_for(&self, position: &Position, query: &Query) -> Result<Solution> {
        let (model, moves) = (&self.definition.model, self.moves());
        let solution = self.solve_with(position, &query.clone().claims_optimal(false))?;
        let end = model.play(&position.look, &solution[0].turns);
        // Merely undone, a solution that ends in another hold would make the position in other colours.
        let holds = self.holds.get_or_init(|| Holds::new(moves));
        let back = holds.rotations.iter().position(|it| end.then(it) == model.colours);
        let undone = model.undo(&solution[0].turns);
        let turns = match back.and_then(|back| holds.spelled_from(moves, &undone, back)) {
            Some(turns) => turns,
            None => self.making(&position.look, &query.request)?,
        };
        Ok(Solution::new(model.clone(), turns))
    }

    /// Moves with the same effect as these on every piece, and never longer in the solver's metric.
    ///
    /// Identical pieces end in the same places too, so the result can stand for the moves anywhere. That
    /// takes the tables of the [distinguished](Definition::distinguished) puzzle, which are opened on the
    /// first call unless the solver's definition is that already. Where the solver's moves cannot have
    /// just that effect, the result may leave the puzzle [held another way](Definition::any_orientation).
    pub fn shorten(&self, given: &Solution, query: &Query) -> Result<Solution> {
        query.check(&self.guard.options)?;
        self.definition.check_same_puzzle(&given.model)?;
        let model = given.model.clone();
        if self.definition.model.has_lookalikes() {
            let solver = self.distinguished()?;
            let given = Solution::new(solver.definition.model.clone(), given.turns.clone());
            return Ok(Solution { model, ..solver.shorten(&given, query)? });
        }
        let (guard, request) = (&self.guard, &query.clone().solutions(1).request);
        let undone = model.play(&self.definition.model.colours, &model.undo(&given.turns));
        let answer = match self.definition.group().naming(&undone) {
            Way::None => self.in_any_orientation(undone, Some(&given.turns), request)?,
            _ => guard.answer(guard.task(undone, request), Some(&given.turns), request)?,
        };
        Ok(guard
            .solutions(answer, request, |found| Solution::found(model.clone(), found))?
            .swap_remove(0))
    }

    pub(super) fn moves(&self) -> &MoveSet {
        &self.guard.judge.moves
    }

    /// Turns that make a look of the solved puzzle, held just so.
    pub(super) fn making(&self, look: &Arrangement, request: &Request) -> Result<Vec<Turn>> {
        let (guard, moves) = (&self.guard, self.moves());
        let request = &Request { claims_optimal: false, ..request.clone() };
        let solve = |look: Arrangement| -> Result<Vec<Turn>> {
            let answer = guard.answer(guard.task(look, request), None, request)?;
            Ok(guard.solutions(answer, request, |found| found.turns)?.swap_remove(0))
        };
        // With one-way moves, a solution is far shorter than its inverse.
        match self.definition.with_look(look.clone()).inverse() {
            Ok(inverse) if !moves.is_reversible() => solve(inverse.look),
            _ => Ok(moves.spelled(&moves.merged(moves.undo(solve(look.clone())?)))),
        }
    }

    fn in_any_orientation(
        &self,
        look: Arrangement,
        earlier: Option<&[Turn]>,
        request: &Request,
    ) -> Result<Answer> {
        let task =
            Task { orientations: &self.definition.orientations, ..self.guard.task(look, request) };
        self.guard.answer(task, earlier, request)
    }

    fn reach(
        &self,
        look: &Arrangement,
        goal: &Goal,
        earlier: Option<&[Turn]>,
        request: &Request,
    ) -> Result<Answer> {
        let (guard, model) = (&self.guard, &self.definition.model);
        self.definition.check_same_puzzle(&goal.definition.model)?;
        if goal.is_like_solved() {
            return self.in_any_orientation(
                goal.choice.target().recolourings[0].then(look),
                earlier,
                request,
            );
        }
        let look = goal.look(look);
        let solve = |whole: &Arrangement, request: &Request| {
            let is_solved_enough = goal.choice.is_reached(&model.colours) && earlier.is_none();
            if !model.has_lookalikes() {
                guard.answer(guard.task(model.colours.then(whole), request), earlier, request)
            } else if is_solved_enough
                && matches!(self.definition.group().naming(&look), Way::By(_))
            {
                guard.answer(guard.task(look.clone(), request), None, request)
            } else {
                let guard = &self.distinguished()?.guard;
                guard.answer(guard.task(whole.clone(), request), earlier, request)
            }
        };
        match guard.reach(&look, &goal.choice, earlier, request, solve) {
            Ok(None) => Err(guard.out_of_reach()),
            Ok(Some(answer)) => {
                Ok(Answer { is_optimal: answer.is_optimal && goal.is_exact(), ..answer })
            }
            Err(Error::Unsolved(Unsolved::Impossible(why))) if !goal.is_exact() => {
                let why = format!("{why}, with the puzzle held as the pattern is");
                Err(Unsolved::GaveUp(why).into())
            }
            Err(error) => Err(error),
        }
    }

    fn distinguished(&self) -> Result<Arc<Self>> {
        let mut known = self.distinguished.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solver) = &*known {
            return Ok(solver.clone());
        }
        let solver = Self::open(self.guard.options.clone(), &self.definition.distinguished())?;
        Ok(known.insert(solver.into()).clone())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("definition", &self.definition).finish_non_exhaustive()
    }
}

/// The moves that a definition's solutions may make. Its positions are looks.
struct Chosen {
    moves: MoveSet,
    /// Whether the user has ruled the others out, so that not even given moves may have them.
    is_restricted: bool,
}

impl Judge for Chosen {
    type Puzzle = MoveSet;

    fn puzzle(&self) -> &MoveSet {
        &self.moves
    }

    fn moves(&self) -> &MoveSet {
        &self.moves
    }

    fn table_family(&self) -> String {
        family_name(&self.moves.model)
    }

    fn solves(&self, task: &Task<'_, Arrangement>, turns: &[Turn]) -> bool {
        let (colours, end) = (&self.moves.model.colours, self.moves.play(&task.position, turns));
        let suits = |held: &Arrangement| {
            end.iter().zip(colours.iter()).all(|(&shown, &own)| held.at(shown) == own)
        };
        end == *colours || task.orientations.iter().any(suits)
    }

    fn position_of(&self, effect: Arrangement) -> Option<Arrangement> {
        let model = &self.moves.model;
        (!model.has_lookalikes()).then(|| model.colours.then(&effect))
    }

    fn allows(&self, turns: &[Turn]) -> bool {
        !self.is_restricted || turns.iter().all(|&turn| self.moves.get(turn).is_some())
    }

    fn spelled(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.moves.spelled(&turns)
    }
}
