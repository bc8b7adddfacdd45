//! What `bench` asks of a puzzle, be it built in or from a definition.

use std::marker::PhantomData;

use twistable::{
    Options, Position, Puzzle, Query, Result, Solver,
    notation::{Dialect, Entries, Entry, InputError},
    puzzle::{self, Definition, Plan},
};

use crate::input::Input;

pub trait Subject: Sync {
    type Position: Clone + Send + Sync;
    type Solver: Sync;

    fn name(&self) -> &str;

    fn entries(&self, input: Input) -> Entries<'static>;

    /// Reads any of these entries' texts.
    fn reader(&self, entries: &[Entry]) -> impl Fn(&str) -> Result<Self::Position, InputError>;

    fn random(&self, seed: u64) -> Self::Position;

    /// A solver, and the bytes of its tables.
    fn open(&self, options: Options) -> Result<(Self::Solver, u64)>;

    /// The turns and the steps of a solution, which is found on one thread.
    fn solve(solver: &Self::Solver, position: &Self::Position) -> Result<[u32; 2]>;
}

pub struct BuiltIn<P>(pub PhantomData<fn() -> P>);

impl<P: Puzzle> Subject for BuiltIn<P> {
    type Position = Position<P>;
    type Solver = (Solver<P>, Query<P>);

    fn name(&self) -> &str {
        P::NAME
    }

    fn entries(&self, input: Input) -> Entries<'static> {
        input.entries::<P>()
    }

    fn reader(&self, entries: &[Entry]) -> impl Fn(&str) -> Result<Position<P>, InputError> {
        let texts = entries.iter().map(|entry| &*entry.text);
        let dialect = texts.fold(Dialect::default(), Dialect::detect);
        move |text| dialect.position(text)
    }

    fn random(&self, seed: u64) -> Position<P> {
        Position::random(seed)
    }

    fn open(&self, options: Options) -> Result<(Self::Solver, u64)> {
        let (bytes, solver) = (Solver::<P>::table_bytes(&options)?, Solver::open(options)?);
        solver.warm_up();
        Ok(((solver, Query::default().parallel(false)), bytes))
    }

    fn solve((solver, query): &Self::Solver, position: &Position<P>) -> Result<[u32; 2]> {
        let solution = &solver.solve_with(position, query)?[0];
        Ok([solution.turns(), solution.steps()])
    }
}

impl Subject for Definition {
    type Position = puzzle::Position;
    type Solver = puzzle::Solver;

    fn name(&self) -> &str {
        Definition::name(self)
    }

    fn entries(&self, input: Input) -> Entries<'static> {
        input.defined_entries()
    }

    fn reader(&self, _: &[Entry]) -> impl Fn(&str) -> Result<Self::Position, InputError> {
        |text| self.position(text)
    }

    fn random(&self, seed: u64) -> Self::Position {
        Definition::random(self, seed)
    }

    fn open(&self, options: Options) -> Result<(Self::Solver, u64)> {
        let plan = Plan::new(options, self)?;
        let bytes = plan.table_bytes();
        Ok((puzzle::Solver::with_plan(plan)?, bytes))
    }

    fn solve(solver: &Self::Solver, position: &Self::Position) -> Result<[u32; 2]> {
        let solution = &solver.solve_with(position, &puzzle::Query::default().parallel(false))?[0];
        Ok([solution.turns(), solution.steps()])
    }
}
