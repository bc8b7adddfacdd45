//! The typed solver of the megaminx and the cube, which is the library's main way in.
//!
//! It picks a plan for the options, and turns positions and queries into tasks. The [`Guard`] does the
//! rest: it opens the tables, runs the search and replays the answer. A puzzle from a definition has
//! [its own solver](super::puzzle::Solver) over the same guard.

use std::{fmt, marker::PhantomData, sync::OnceLock};

use rayon::prelude::*;

use super::{
    Options, Position, Puzzle, Query, Result, Solution,
    guard::{Guard, Judge},
    hints::hints,
    solid_moves::SolidMoves,
};
use crate::{
    base::random::Seed,
    model::{Arrangement, Form, Group, State},
    notation::InputError,
    search::{
        Effort, Plan, SearchOptions, Task, best_plan,
        general::{GeneralPlan, SolidPlan},
    },
    store::bytes_of,
};

/// A solver with its tables open. Open it once and share it: it is `Send` and `Sync`.
///
/// Every solution is replayed before it is returned, and a damaged table is rebuilt on the way.
///
/// ```
/// use twistable::{Effort, Options, megaminx::{Position, Solver}};
///
/// let solver = Solver::open(Options::default().effort(Effort::Instant))?;
/// assert_eq!(solver.solve(&Position::solved())?.turns(), 0);
/// # Ok::<(), twistable::Error>(())
/// ```
pub struct Solver<P: Puzzle> {
    pub(super) guard: Guard<SolidMoves>,
    /// The state that swaps each edge with its twin, for positions of six colours.
    pub(super) twins: State,
    /// The positions that its moves can make, worked out for the first scramble. `None` if they can make all.
    group: OnceLock<Option<Group>>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Solver<P> {
    /// Opens the tables that the options need, and builds those that are missing.
    pub fn open(options: Options) -> Result<Self> {
        let plan = Self::plan(&options)?;
        Ok(Self {
            guard: Guard::open(SolidMoves::new::<P>(&options.search)?, plan, options)?,
            twins: P::solid().twin_swaps(),
            group: OnceLock::new(),
            puzzle: PhantomData,
        })
    }

    /// The size of the tables that these options would open. It neither reads nor builds any.
    ///
    /// ```
    /// use twistable::{Options, cube::Solver};
    ///
    /// assert!(Solver::table_bytes(&Options::default().table_size(32_000_000))? <= 32_000_000);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn table_bytes(options: &Options) -> Result<u64> {
        let recipes = Self::plan(options)?.recipes();
        Ok(bytes_of(&recipes))
    }

    /// A plan for the puzzle's own searches if they support the options, and otherwise for the general engine.
    pub(super) fn plan(options: &Options) -> Result<Box<dyn Plan>> {
        let Options { search, store } = options;
        // A bad list of moves is reported by `best_plan`, or else by `open`.
        let Ok(chosen) = SolidMoves::new::<P>(search) else { return Ok(best_plan::<P>(search)?) };
        let keeps_to_moves = !chosen.is_chosen
            || (!chosen.has_single_amounts && P::searches_with(chosen.moves().faces()));
        let lacks_optimal = search.is_optimal && P::check(search).is_err();
        if keeps_to_moves && !lacks_optimal && search.plan.is_none() {
            return Ok(best_plan::<P>(search)?);
        }
        search.refuse_axial("a search with these options")?;
        // At `instant` the general engine uses stored sequences, whose answers are far longer than the
        // puzzle's own. So it gets `fast` at least.
        let search = SearchOptions { effort: search.effort.max(Effort::Fast), ..search.clone() };
        let hints = hints(P::solid().model(), search.plan.as_deref())?;
        let plan = GeneralPlan::new(chosen.moves(), &search, &hints, store)?;
        Ok(Box::new(SolidPlan { solid: P::solid(), moves: chosen.moves().clone(), plan }))
    }

    /// Loads all the tables into memory, unless that has been done. This pays off before a batch, but never
    /// for one position. If you do not call it, the solver does so itself after its first few positions.
    pub fn warm_up(&self) {
        self.guard.warm_up();
    }

    /// One solution.
    pub fn solve(&self, position: &Position<P>) -> Result<Solution<P>> {
        Ok(self.solve_with(position, &Query::default())?.swap_remove(0))
    }

    /// One solution for each position, in order, on all threads of the current rayon pool.
    /// [`batch::run`](crate::batch::run) does the same for a stream, or with a query.
    pub fn solve_many(&self, positions: &[Position<P>]) -> Result<Vec<Solution<P>>> {
        let query = Query::default().parallel(positions.len() == 1);
        let solve = |position| Ok(self.solve_with(position, &query)?.swap_remove(0));
        positions.par_iter().map(solve).collect()
    }

    /// At least one solution, and as many as the query asks for, shortest first.
    /// A position that needs no move gets the empty solution alone.
    pub fn solve_with(&self, position: &Position<P>, query: &Query<P>) -> Result<Vec<Solution<P>>> {
        let (guard, request) = (&self.guard, &query.request);
        query.check(&guard.options)?;
        let earlier = query.earlier.as_ref().map(|earlier| &earlier.turns[..]);
        let answer = match &query.goal {
            None => guard.answer(self.task(position, query), earlier, request)?,
            Some(_) if position.pattern.has_twins => {
                let refusal = "a goal with open stickers needs twelve colours, not six";
                return Err(InputError::new(refusal).into());
            }
            Some(goal) => {
                let solve = |whole: &Arrangement, request: &_| {
                    let task = guard.task(P::solid().form().state(whole), request);
                    guard.answer(task, earlier, request)
                };
                let answer =
                    guard.reach(&position.arrangement(), &goal.choice, earlier, request, solve)?;
                answer.ok_or_else(|| guard.out_of_reach())?
            }
        };
        guard.solutions(answer, request, Solution::found)
    }

    /// Moves with the same effect as these, and never longer in the solver's metric.
    ///
    /// It cancels what cancels, solves short runs of the moves afresh, and then solves the whole. The
    /// query's time, length limit and cancellation apply.
    ///
    /// ```
    /// use twistable::{Effort, Options, Query, cube::Solver};
    ///
    /// let solver = Solver::open(Options::default().effort(Effort::Instant))?;
    /// let shorter = solver.shorten(&"F (R U R' U')5".parse()?, &Query::default())?;
    /// assert_eq!(shorter.to_string(), "F U R U' R'");
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn shorten(&self, moves: &Solution<P>, query: &Query<P>) -> Result<Solution<P>> {
        let query =
            Query { target: None, goal: None, ..query.clone().solutions(1).improve(moves.clone()) };
        Ok(self.solve_with(&Position::solved().after(&moves.inverse()), &query)?.swap_remove(0))
    }

    /// Moves that make a uniformly random position: the one that [`Position::random`] gives for this seed.
    ///
    /// If the solver's [faces](crate::Options::faces) cannot make every position, it is drawn
    /// uniformly from those that they can. Other options change the moves, but never the position.
    /// A megaminx's scramble is a few moves longer than its solution, so that most of them can turn R, U or F.
    ///
    /// ```
    /// use twistable::{Effort, Options, cube::{Position, Solver}};
    ///
    /// let moves = Solver::open(Options::default().effort(Effort::Instant).faces("URFDL"))?.scramble(7)?;
    /// assert_eq!(Position::solved().after(&moves), Position::random(7));
    /// assert!(moves.moves().all(|each| each.face() != "B"));
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn scramble(&self, seed: impl Into<Seed>) -> Result<Solution<P>> {
        self.scramble_with(seed, &Query::default())
    }

    /// Like [`scramble`](Self::scramble), with a query's threads, cancellation and limits.
    pub fn scramble_with(&self, seed: impl Into<Seed>, query: &Query<P>) -> Result<Solution<P>> {
        let position = match self.group.get_or_init(|| self.guard.judge.subgroup()) {
            Some(group) => Position::arranged(&group.random(&mut seed.into().generator())),
            None => Position::random(seed),
        };
        self.scramble_for(&position, query)
    }

    /// Moves that take the solved puzzle to this position.
    pub(crate) fn scramble_for(
        &self,
        position: &Position<P>,
        query: &Query<P>,
    ) -> Result<Solution<P>> {
        let mut query = query.clone();
        query.request.keeps_grip = true;
        if self.guard.judge.has_single_amounts {
            // Undoing a solution might need amounts that were not chosen, so solve the inverse instead.
            let solution = self.solve_with(&position.inverse()?, &query)?.swap_remove(0);
            return Ok(Solution::new(solution.turns));
        }
        Ok(self.solve_with(position, &query)?[0].inverse())
    }

    /// What the search is to solve. If the query has a target, that is `target⁻¹ · position`, whose
    /// solutions take the position to the target.
    fn task<'a>(&'a self, position: &Position<P>, query: &'a Query<P>) -> Task<'a> {
        let solid = P::solid();
        let (position, target) = (position.pattern, query.target.map(|target| target.pattern));
        let six_colours = position.has_twins || target.is_some_and(|target| target.has_twins);
        let (mut position, mut twins) = (position.state, six_colours.then_some(self.twins));
        if let Some(target) = target {
            let undo = target.state.inverse(solid);
            position = undo.then(solid, &position);
            twins = twins.map(|twins| undo.then(solid, &twins).then(solid, &target.state));
        }
        Task { twins, ..self.guard.task(position, &query.request) }
    }
}

impl<P: Puzzle> fmt::Debug for Solver<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("options", &self.guard.options).finish_non_exhaustive()
    }
}
