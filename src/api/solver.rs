//! The solver of a built-in puzzle.

use std::{fmt, marker::PhantomData, sync::OnceLock};

use rayon::prelude::*;

use super::{
    Error, Options, Position, Puzzle, Query, Result, Solution,
    guard::{Guard, Judge},
    hints::hints,
};
use crate::{
    base::random::Seed,
    model::{Arrangement, Form, Group, Metric, MoveSet, Playable, Solid, State, Turn},
    notation::{InputError, listed_turns, move_set},
    prune::solid_family,
    search::{
        Effort, Plan, SearchOptions, Task, best_plan,
        general::{GeneralPlan, SolidPlan},
    },
    store::file_bytes,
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
    pub(super) twins: State,
    /// What its moves can make, once a scramble has asked. `None` if that is every position.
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

    /// The size of the tables that these options would open. None of those is read or built.
    ///
    /// ```
    /// use twistable::{Options, cube::Solver};
    ///
    /// assert!(Solver::table_bytes(&Options::default().table_size(32_000_000))? <= 32_000_000);
    /// # Ok::<(), twistable::Error>(())
    /// ```
    pub fn table_bytes(options: &Options) -> Result<u64> {
        let recipes = Self::plan(options)?.recipes();
        Ok(file_bytes(&Vec::from_iter(recipes.iter().map(Box::as_ref))))
    }

    /// The puzzle's own searches if they can keep to the options, and else the general engine.
    pub(super) fn plan(options: &Options) -> Result<Box<dyn Plan>> {
        let Options { search, store } = options;
        let Ok(chosen) = SolidMoves::new::<P>(search) else { return Ok(best_plan::<P>(search)?) };
        let keeps_to_moves = !chosen.is_chosen
            || (!chosen.has_single_amounts && P::searches_with(chosen.moves().faces()));
        let lacks_optimal = search.is_optimal && P::check(search).is_err();
        if keeps_to_moves && !lacks_optimal && search.plan.is_none() {
            return Ok(best_plan::<P>(search)?);
        }
        search.refuse_axial("a search with these options")?;
        // Stored sequences are far longer than the puzzle's own instant answers.
        let search = SearchOptions { effort: search.effort.max(Effort::Fast), ..search.clone() };
        let hints = hints(P::solid().model(), search.plan.as_deref())?;
        let plan = GeneralPlan::new(chosen.moves(), &search, &hints, store)?;
        Ok(Box::new(SolidPlan { solid: P::solid(), moves: chosen.moves().clone(), plan }))
    }

    /// Loads all the tables, unless that has been done. It pays off before a batch and never for one
    /// position, so a solver left to itself does it after its first few.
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
                    guard.answer(
                        guard.task(P::solid().form().state(whole), request),
                        earlier,
                        request,
                    )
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
    /// It cancels what cancels, solves short runs of the moves afresh, and then solves the whole. Of
    /// the query, the time, the length limit and cancellation apply.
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

    /// Moves that make a uniformly random position: that of [`Position::random`], for this seed.
    ///
    /// If the solver's [faces](crate::Options::faces) cannot make every position, it is drawn
    /// uniformly from those that they can. Other options change the moves, but never the position.
    /// A megaminx's moves are a few more than its solution's, so that most are of R, U and F.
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

    /// The same, with a query's threads, cancellation and limits.
    pub fn scramble_with(&self, seed: impl Into<Seed>, query: &Query<P>) -> Result<Solution<P>> {
        let position = match self.group.get_or_init(|| self.guard.judge.subgroup()) {
            Some(group) => Position::arranged(&group.random(&mut seed.into().generator())),
            None => Position::random(seed),
        };
        self.scramble_for(&position, query)
    }

    /// Moves that make a position of the solved puzzle.
    pub(crate) fn scramble_for(
        &self,
        position: &Position<P>,
        query: &Query<P>,
    ) -> Result<Solution<P>> {
        let mut query = query.clone();
        query.request.keeps_grip = true;
        if self.guard.judge.has_single_amounts {
            // A solution, undone, might have amounts that were not chosen.
            return Ok(Solution::new(
                self.solve_with(&position.inverse()?, &query)?.swap_remove(0).turns,
            ));
        }
        Ok(self.solve_with(position, &query)?[0].inverse())
    }

    /// The moves that take a position to a target are those that solve `target⁻¹ · position`.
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

/// A solid, and the moves that its solutions may make.
pub(super) struct SolidMoves {
    solid: &'static Solid,
    metric: Metric,
    /// Whether the options chose them, and whether they then left out some amounts of a face.
    is_chosen: bool,
    has_single_amounts: bool,
    /// Most solvers never need these.
    moves: OnceLock<MoveSet>,
}

impl SolidMoves {
    fn new<P: Puzzle>(options: &SearchOptions) -> Result<Self> {
        let (solid, metric) = (P::solid(), options.metric);
        let mut all = Self {
            solid,
            metric,
            is_chosen: false,
            has_single_amounts: false,
            moves: OnceLock::new(),
        };
        if let Some(text) = &options.faces {
            let listed = listed_turns::<P>(Default::default(), text).map_err(Error::Options)?;
            let moves = move_set(solid.model(), &listed, |turn| solid.model().cost(turn, metric));
            let listed_turns = moves.moves().iter().filter(|each| each.is_listed()).count();
            all.has_single_amounts = listed_turns < solid.turns(moves.faces()).count();
            (all.is_chosen, all.moves) = (true, moves.into());
        }
        Ok(all)
    }

    /// What the moves can make, unless that is everything.
    fn subgroup(&self) -> Option<Group> {
        let group = self.is_chosen.then(|| self.solid.group(self.moves()))?;
        let everything = self.solid.states_that_reach(&self.solid.colouring(|_| 0));
        // The order divides the other count, so any difference is a factor of two or more.
        (group.digits() < (0.75 * everything).log10()).then_some(group)
    }
}

impl Playable for SolidMoves {
    type State = State;

    fn solved(&self) -> State {
        self.solid.solved()
    }

    fn play(&self, state: &State, turns: &[Turn]) -> State {
        self.solid.play(state, turns)
    }

    fn length(&self, turns: &[Turn], metric: Metric) -> u32 {
        match self.has_single_amounts {
            true => self.moves().length(turns, metric),
            false => self.solid.length(turns, metric),
        }
    }

    fn undo(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.solid.undo(turns)
    }

    fn merged(&self, turns: Vec<Turn>) -> Vec<Turn> {
        self.solid.merged(turns)
    }

    fn commute(&self, a: Turn, b: Turn) -> bool {
        self.solid.commute(a, b)
    }
}

impl Judge for SolidMoves {
    type Puzzle = Self;

    fn puzzle(&self) -> &Self {
        self
    }

    fn moves(&self) -> &MoveSet {
        self.moves.get_or_init(|| self.solid.moves(self.solid.faces(), self.metric))
    }

    fn table_family(&self) -> String {
        solid_family(self.solid, self.moves())
    }

    /// Whether these turns leave every place with its own piece, or that piece's twin.
    fn solves(&self, task: &Task<'_>, turns: &[Turn]) -> bool {
        let (reached, solved) = (self.solid.play(&task.position, turns), self.solid.solved());
        let fits = |twins: &State| {
            let allowed = solved.0.iter().zip(&twins.0);
            reached.0.iter().zip(allowed).all(|(found, (own, twin))| found == own || found == twin)
        };
        reached == solved || task.twins.as_ref().is_some_and(fits)
    }

    fn position_of(&self, effect: State) -> Option<State> {
        Some(effect)
    }

    fn allows(&self, turns: &[Turn]) -> bool {
        !self.is_chosen || turns.iter().all(|&turn| self.moves().get(turn).is_some())
    }

    fn spelled(&self, turns: Vec<Turn>) -> Vec<Turn> {
        if self.has_single_amounts { self.moves().spelled(&turns) } else { turns }
    }
}
