//! Starting from given moves, which nothing else in a solver ever sees.

use std::time::Duration;

use super::Solver;
use crate::{
    api::{Error, Position, Puzzle, Query, Result, Solution},
    base::Instant,
    model::{Definition, Turn},
    notation::InputError,
    search::{Answer, Effort, Task, cancelled, driver::Shortlist, shorten_windows},
};

/// Windows are not tried on moves that are this many times as long as a quick solution of the whole.
pub const HOPELESS: u32 = 4;
/// The part of a given time that the windows may take. The whole gets the rest.
pub const WINDOWS_SHARE: f64 = 0.5;

impl<P: Puzzle> Solver<P> {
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

    pub(super) fn improve(
        &self,
        task: Task<'_>,
        earlier: &[Turn],
        time: Option<Duration>,
    ) -> Result<Answer> {
        if !self.solves(&task, earlier) {
            return Err(InputError::new("the earlier answer does not solve this position").into());
        }
        let (solid, metric, began) = (P::solid(), self.options.search.metric, Instant::now());
        let mut turns = cancelled::<Definition>(solid, earlier);
        let mut found = Shortlist::new(solid, [metric; 2], task.solutions);
        let mut solve = || {
            if self.options.search.is_optimal {
                return self.search(task, time);
            }
            let quick = Task {
                effort: task.effort.min(Effort::Fast),
                solutions: 1,
                max_length: None,
                ..task
            };
            let glance = self.search(quick, None)?;
            let length = solid.length(&glance.solutions[0], metric);
            found.extend(glance.solutions.iter().cloned());
            if glance.is_optimal && task.solutions == 1 {
                return Ok(glance);
            }
            if solid.length(&turns, metric) <= HOPELESS * length {
                let until = time.map(|time| began + time.mul_f64(WINDOWS_SHARE));
                self.shorten_windows(quick, until, &mut turns)?;
            }
            self.search(task, time.map(|time| time.saturating_sub(began.elapsed())))
        };
        let whole = match solve() {
            Ok(answer) => answer,
            Err(Error::Cancelled) => Answer { is_cut_short: true, ..Answer::default() },
            // The given moves may meet a limit that the search could not.
            Err(Error::Unsolved(_))
                if task.max_length.is_some_and(|most| solid.length(&turns, metric) <= most) =>
            {
                Answer::default()
            }
            Err(error) => return Err(error),
        };
        let least = whole.proof.map(|proof| proof.lower_bound);
        found.extend(whole.solutions.into_iter().chain([turns]));
        let (meets_bound, mut solutions) = (found.best_length() == least, found.into_solutions());
        if meets_bound {
            solutions.retain(|turns| Some(solid.length(turns, metric)) == least);
        }
        Ok(Answer { solutions, is_optimal: whole.is_optimal || meets_bound, ..whole })
    }

    /// There are a few windows for every turn, so each gets one effort less than the whole.
    fn shorten_windows(
        &self,
        quick: Task<'_>,
        until: Option<Instant>,
        turns: &mut Vec<Turn>,
    ) -> Result<()> {
        let is_best = self.options.search.effort == Effort::Best;
        let effort = if is_best { Effort::Normal } else { quick.effort };
        shorten_windows::<Definition, _>(
            P::solid(),
            self.options.search.metric,
            turns,
            |position| {
                if until.is_some_and(|until| Instant::now() >= until) {
                    return Ok(None);
                }
                match self.search(Task { position, twins: None, effort, ..quick }, None) {
                    Ok(answer) if answer.is_cut_short => Err(Error::Cancelled),
                    Ok(answer) => Ok(answer.solutions.into_iter().next()),
                    Err(Error::Unsolved(_)) => Ok(None),
                    Err(error) => Err(error),
                }
            },
        )
    }
}
