//! Scrambles for practising a set.

use super::{Case, Set};
use crate::{
    api::{Position, Puzzle, Query, Result, Solution, Solver},
    base::random::{Random, Seed},
    model::{Pattern, Turn},
};

/// The random turns at each end of a scramble, on the first try.
const LEAST_PADDING: usize = 3;
/// Turns of one face, or of faces that do not meet, merge into a few however many there are.
const MOST_PADDING: usize = 100;

/// A way to set up one of a set's cases.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scramble<P: Puzzle> {
    /// The case that it is.
    pub case: Case<P>,
    /// What the moves make of the solved puzzle.
    pub position: Position<P>,
    /// The moves.
    pub moves: Solution<P>,
}

impl<P: Puzzle> Set<P> {
    /// One of the set's positions, drawn uniformly, with its case. So each case comes up as often as
    /// in real solves, from any angle. A seed gives the same one on every machine.
    pub fn random(&self, seed: impl Into<Seed>) -> (&Case<P>, Position<P>) {
        let mut random = seed.into().generator();
        loop {
            let position = Position::new(Pattern::new(self.group.random(&mut random)));
            if let Some(case) = self.case_of(&position) {
                return (case, position);
            }
        }
    }

    /// A scramble for [`random`](Self::random)'s position that does not give its algorithm away.
    ///
    /// It begins and ends with random turns, and the solver finds the way between them. If that way
    /// just undoes them and leaves something as short as an algorithm, it tries more turns.
    pub fn scramble(&self, solver: &Solver<P>, seed: impl Into<Seed>) -> Result<Scramble<P>> {
        let seed = seed.into();
        let (solid, (case, position)) = (P::solid(), self.random(seed));
        // 18 turns on the cube and 22 on the megaminx: longer than any case of the last layer needs.
        let shortest = 4 * usize::from(solid.order()) + 2;
        let (turns, mut random) =
            (Vec::from_iter(solid.turns(solver.faces()?)), seed.padding_generator());
        let mut padding = LEAST_PADDING;
        loop {
            let mut draw = |_| turns[random.below(turns.len() as u32) as usize];
            let [first, last] =
                [(); 2].map(|()| Vec::<Turn>::from_iter((0..padding).map(&mut draw)));
            let from = Position::solved().after(&Solution::new(first.clone()));
            let to = position.after(&Solution::new(solid.undo(last.clone())));
            let between = solver.solve_with(&from, &Query::default().to(to).parallel(false))?;
            let moves = solid.merged([&first[..], &between[0].turns, &last].concat());
            if moves.len() >= shortest || padding == MOST_PADDING {
                return Ok(Scramble { case: case.clone(), position, moves: Solution::new(moves) });
            }
            padding += 1;
        }
    }
}
