//! What a puzzle's tables will be, and building them ahead of time.

use super::{
    Finder, Puzzle, Rules, Set,
    dispatch::{ByPuzzle, each},
};
use crate::{
    api::{Options, Result, Solver, Store, puzzle::Plan},
    puzzles::{cube::Cube, megaminx::Megaminx},
    search::Plan as _,
    store::TableFile,
};

impl Puzzle {
    /// The plan that is derived from its [definition](Self::definition), or made of its
    /// [chosen subgroups](Self::with_plan). Unless those are chosen, the megaminx and the cube are solved
    /// by tuned searches instead.
    pub fn plan(&self, options: Options) -> Result<Plan> {
        let definition = self.definition()?;
        match &self.subgroups {
            Some(subgroups) => Plan::with_subgroups(options, &definition, subgroups),
            None => Plan::new(options, &definition),
        }
    }

    /// The size of the tables that a solver with these options would open. None is built.
    pub fn table_bytes(&self, options: &Options) -> Result<u64> {
        let options = self.solver_options(options.clone())?;
        match self.reader {
            ByPuzzle::Megaminx(_) => Solver::<Megaminx>::table_bytes(&options),
            ByPuzzle::Cube(_) => Solver::<Cube>::table_bytes(&options),
            ByPuzzle::Definition(_) => Ok(self.plan(options)?.table_bytes()),
        }
    }

    /// Verifies those tables, and builds any that are missing or damaged. Returns them all.
    pub fn build_tables(&self, options: &Options) -> Result<Vec<TableFile>> {
        let store = Store::new(&self.solver_options(options.clone())?)?;
        match self.reader {
            ByPuzzle::Megaminx(_) => store.build::<Megaminx>(),
            ByPuzzle::Cube(_) => store.build::<Cube>(),
            ByPuzzle::Definition(_) => {
                store.provide(&self.plan(options.clone())?.plan.built(&options.store)?.recipes())
            }
        }
    }

    /// The same for the largest tables that a finder with these rules can use on single cases, or on
    /// a set.
    pub fn build_finder_tables(
        &self,
        options: &Options,
        rules: &Rules,
        set: Option<&Set>,
    ) -> Result<Vec<TableFile>> {
        let store = Store::new(options)?;
        let finder = Finder::open(options.clone(), self, rules)?.typed;
        store.provide(&match set {
            Some(set) => each!(finder.zip(&set.typed)?, (it, set) => it.recipes(Some(set))?),
            None => each!(finder, it => it.recipes(None)?),
        })
    }
}
