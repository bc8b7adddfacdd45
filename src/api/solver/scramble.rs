//! Scrambles: draw a position, solve it, and undo the solution.

use super::Solver;
use crate::{
    api::{Position, Puzzle, Query, Result, Solution},
    base::random::Seed,
    model::{Group, Pattern},
};

impl<P: Puzzle> Solver<P> {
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
        let position = match self.subgroup()? {
            Some(group) => Position::new(Pattern::new(group.random(&mut seed.into().generator()))),
            None => Position::random(seed),
        };
        Ok(self.solve_with(&position, &Query { keeps_grip: true, ..query.clone() })?[0].inverse())
    }

    /// What the solver's faces can make, unless that is everything.
    fn subgroup(&self) -> Result<Option<&Group<'static>>> {
        let (solid, faces) = (P::solid(), self.faces()?);
        if faces == solid.faces() {
            return Ok(None);
        }
        let group = self.group.get_or_init(|| Group::new(solid, faces));
        Ok(Some(group).filter(|group| !group.is_everything()))
    }
}
