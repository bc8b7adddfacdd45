//! Starting from given moves, which nothing else in a solver ever sees.

use std::time::Duration;

use super::{Guard, Judge, State};
use crate::{
    api::{Error, Result},
    base::Instant,
    model::Turn,
    notation::InputError,
    search::{Answer, Effort, Task, Unsolved, cancelled, driver::Shortlist, shorten_windows},
};

/// Windows are not tried on moves that are this many times as long as a quick solution of the whole.
const HOPELESS: u32 = 4;
/// The part of a given time that the windows may take. The whole gets the rest.
const WINDOWS_SHARE: f64 = 0.5;

impl<J: Judge> Guard<J> {
    /// Cancels what cancels, solves short runs of the earlier turns afresh, and then solves the whole.
    pub(super) fn improve(
        &self,
        task: &mut Task<'_, State<J>>,
        earlier: &[Turn],
        time: Option<Duration>,
    ) -> Result<Answer> {
        if !self.judge.solves(task, earlier) {
            return Err(InputError::new("the earlier answer does not solve this position").into());
        }
        let (puzzle, metric) = (self.judge.puzzle(), self.options.search.metric);
        let mut turns = cancelled(puzzle, earlier);
        let mut found = Shortlist::new(puzzle, [metric; 2], task.solutions);
        let outcome = self.afresh(task, time, &mut turns, &mut found);
        let is_allowed = self.judge.allows(&turns);
        let is_enough =
            is_allowed && task.max_length.is_none_or(|most| self.length(&turns) <= most);
        let whole = match outcome {
            Ok(answer) => answer,
            Err(Error::Cancelled) if is_allowed => {
                Answer { is_cut_short: true, ..Answer::default() }
            }
            // The given moves may meet a limit, or make a position, that the search could not.
            Err(Error::Unsolved(_)) if is_enough => Answer::default(),
            Err(error) => return Err(error),
        };
        let least = whole.proof.map(|proof| proof.lower_bound);
        found.extend(whole.solutions.into_iter().chain(is_allowed.then_some(turns)));
        let (meets_bound, mut solutions) = (found.best_length() == least, found.into_solutions());
        if meets_bound {
            solutions.retain(|turns| Some(self.length(turns)) == least);
        }
        Ok(Answer { solutions, is_optimal: whole.is_optimal || meets_bound, ..whole })
    }

    /// Solves the whole quickly, shortens the `turns` unless they are hopeless, and then solves it in earnest.
    fn afresh(
        &self,
        task: &mut Task<'_, State<J>>,
        time: Option<Duration>,
        turns: &mut Vec<Turn>,
        found: &mut Shortlist<'_, J::Puzzle>,
    ) -> Result<Answer> {
        if self.options.search.is_optimal {
            return self.search(task, time);
        }
        let (began, effort) = (Instant::now(), task.effort.min(Effort::Fast));
        let mut quick = Task { effort, solutions: 1, max_length: None, ..task.clone() };
        let is_hopeless = match self.search(&mut quick, None) {
            Ok(glance) if glance.is_optimal && task.solutions == 1 => return Ok(glance),
            Ok(glance) => {
                let length = self.length(&glance.solutions[0]);
                found.extend(glance.solutions);
                self.length(turns) > HOPELESS * length
            }
            Err(Error::Unsolved(Unsolved::Impossible(_))) => false,
            Err(error) => return Err(error),
        };
        if !is_hopeless && turns.len() <= self.first.newest().engine.most_windowed_turns() {
            let until = time.map(|time| began + time.mul_f64(WINDOWS_SHARE));
            self.shorten_windows(&quick, until, turns)?;
        }
        self.search(task, time.map(|time| time.saturating_sub(began.elapsed())))
    }

    /// There are a few windows for every turn, so each gets one effort less than the whole.
    fn shorten_windows(
        &self,
        quick: &Task<'_, State<J>>,
        until: Option<Instant>,
        turns: &mut Vec<Turn>,
    ) -> Result<()> {
        let is_best = self.options.search.effort == Effort::Best;
        let effort = if is_best { Effort::Normal } else { quick.effort };
        shorten_windows(self.judge.puzzle(), self.options.search.metric, turns, |effect| {
            let is_late = until.is_some_and(|until| Instant::now() >= until);
            let Some(position) = self.judge.position_of(effect).filter(|_| !is_late) else {
                return Ok(None);
            };
            let window = quick.with(position);
            let mut task =
                Task { orientations: &[], twins: None, on_shorter: None, effort, ..window };
            match self.search(&mut task, None) {
                Ok(answer) if answer.is_cut_short => Err(Error::Cancelled),
                Ok(answer) => Ok(answer.solutions.into_iter().next()),
                Err(Error::Unsolved(_)) => Ok(None),
                Err(error) => Err(error),
            }
        })
    }
}
