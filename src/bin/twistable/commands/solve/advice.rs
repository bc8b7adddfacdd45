//! The note that points to `shorten`. A solver never sees how its position was spelled, so it can
//! miss the solution that undoing the scramble would be.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use twistable::{
    Metric,
    any::{Position, Puzzle, Solution},
};

use super::questions::Question;

/// A scramble with this many words for each move that it has to beat is not read again.
const HOPELESS: usize = 3;

pub struct Advice {
    metric: Metric,
    max_length: Option<u32>,
    /// One note is enough for a whole input.
    is_given: AtomicBool,
}

impl Advice {
    pub fn new(metric: Metric, max_length: Option<u32>) -> Self {
        Self { metric, max_length, is_given: false.into() }
    }

    /// The note, if undoing the typed moves beats the `answer` or, lacking one, meets the limit.
    pub fn on(
        &self,
        puzzle: &Puzzle,
        question: &Question<Position>,
        answer: Option<&Solution>,
    ) -> Option<String> {
        if self.is_given.load(Relaxed) || answer.is_some_and(Solution::is_optimal) {
            return None;
        }
        let length = |moves: &Solution| moves.length(self.metric);
        let most = answer.map(|answer| length(answer).saturating_sub(1)).or(self.max_length)?;
        let text = &question.entry.text;
        if memchr::memchr_iter(b' ', text.as_bytes()).count() > HOPELESS * (most as usize + 10) {
            return None;
        }
        let undone = puzzle.moves_as_held(text).ok()?.inverse();
        let (length, metric) = (length(&undone), self.metric);
        let is_better = length <= most && question.case.after(&undone).is_solved();
        (is_better && !self.is_given.swap(true, Relaxed)).then(|| {
            let name = Puzzle::names().find(|&name| name == puzzle.name());
            let plural = if length == 1 { "" } else { "s" };
            format!(
                "undoing these moves takes only {length} {metric}{plural}. `solve` sees the position alone; \
                 `twistable {} shorten` starts from given moves",
                name.unwrap_or("puzzle FILE")
            )
        })
    }
}
