//! A finder's rules, and sets of cases, for any puzzle.

use super::{
    Goal, Position, Puzzle, Solution, Solver,
    dispatch::{ByPuzzle, each, map},
};
use crate::{
    api::{Result, find, puzzle},
    base::random::Seed,
    puzzles::{cube::Cube, megaminx::Megaminx},
};

/// What moves cost and where algorithms end, as in [`find::Rules`]. The moves themselves are the
/// [puzzle's](Puzzle::with_moves).
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// As in `R2=3,F=2`.
    pub costs: Option<String>,
    /// As in `F=3,regrip=0`.
    pub ease: Option<String>,
    /// The default is the solved puzzle, or a set's own goal.
    pub goal: Option<Goal>,
    /// The goals of [further steps](find::Rules::then).
    pub then: Vec<Goal>,
    /// Allows a free turn of `U` before each algorithm, and one after it.
    pub auf: bool,
}

type TypedRules = ByPuzzle<find::Rules<Megaminx>, find::Rules<Cube>, puzzle::Rules>;

impl Rules {
    pub(super) fn typed(&self, puzzle: &Puzzle) -> Result<TypedRules> {
        let mut rules = map!(
            &puzzle.reader,
            dialect => match &puzzle.moves {
                Some(moves) => find::Rules::default().dialect(*dialect).moves(&**moves),
                None => find::Rules::default().dialect(*dialect),
            },
            _ => puzzle::Rules::default(),
        );
        if let Some(goal) = &self.goal {
            rules = map!(
                rules.zip(&goal.0)?,
                (rules, goal) => rules.clone().goal(goal.clone()),
                (rules, goal) => rules.clone().goal(goal.to_string()),
            );
        }
        for goal in &self.then {
            rules = map!(
                rules.zip(&goal.0)?,
                (rules, goal) => rules.clone().then(goal.clone()),
                (rules, goal) => rules.clone().then(goal.to_string()),
            );
        }
        let [costs, ease] = [&self.costs, &self.ease].map(|text| text.clone().unwrap_or_default());
        Ok(map!(rules, it => it.costs(costs).ease(ease).auf(self.auf)))
    }
}

/// A position that wants an algorithm, under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Such as `pll-T`, `oll-27` or `case-3`.
    pub name: String,
    /// The position that its algorithms solve.
    pub position: Position,
}

/// A way to set up one of a set's cases.
#[derive(Clone, Debug)]
pub struct Scramble {
    /// The name of the case that it is.
    pub case: String,
    /// The moves.
    pub moves: Solution,
}

/// Cases that share a goal, as in [`find::Set`].
#[derive(Debug)]
pub struct Set {
    pub(super) typed: ByPuzzle<find::Set<Megaminx>, find::Set<Cube>, puzzle::Set>,
    goal: Goal,
}

impl Set {
    /// A named set such as `pll`, or the cases that some algorithms make, with commas between them.
    /// With a `case`, it keeps only the one of that name.
    pub fn new(text: &str, case: Option<&str>, puzzle: &Puzzle, rules: &Rules) -> Result<Self> {
        let typed = map!(
            rules.typed(puzzle)?,
            rules => find::Set::new(text, &rules)?,
            rules => puzzle.definition()?.set(text, &rules)?,
        );
        Self { goal: Goal(map!(&typed, set => set.goal().clone())), typed }.only(case)
    }

    pub(super) fn only(self, case: Option<&str>) -> Result<Self> {
        let Some(name) = case else { return Ok(self) };
        Ok(Self { typed: map!(self.typed, set => set.only(name)?), ..self })
    }

    /// In an order that is the same on every run.
    pub fn cases(&self) -> Vec<Case> {
        let case = |at: usize| Case {
            name: each!(&self.typed, it => it.cases()[at].name().into()),
            position: Position(map!(&self.typed, it => it.cases()[at].position())),
        };
        (0..each!(&self.typed, it => it.cases().len())).map(case).collect()
    }

    /// Where its algorithms end.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// A scramble for a uniformly random one of its positions, which does not give the algorithm away.
    pub fn scramble(&self, solver: &Solver, seed: Seed) -> Result<Scramble> {
        let drawn = map!(
            self.typed.zip(&solver.typed)?,
            (set, solver) => set.scramble(solver, seed)?,
        );
        let case = each!(&drawn, it => it.case.name().to_owned());
        let moves = map!(drawn, it => it.moves);
        Ok(Scramble { case, moves: Solution::new(moves, &solver.puzzle.reader) })
    }
}
