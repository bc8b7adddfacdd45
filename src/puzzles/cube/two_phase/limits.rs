//! What each effort asks of a search: how short an answer, and how much work for it.

use crate::{
    model::{Faces, Metric},
    search::{Effort, Task},
};

/// The nodes that [`Effort::Best`] visits: about a second's worth for one thread.
pub const BEST_WORK: u64 = 36_000_000;
/// The nodes after which a search gives up on a limit that may be out of reach.
const PATIENCE: u64 = 600_000_000;
/// For [`Limits::slow_length`]. More finds a first answer sooner, and a longer one.
const SLOW_ON_LARGE_TABLES: u64 = 8192;
const SLOW_ON_SMALL_TABLES: u64 = 1024;

/// A position within this many turns of solved gets an optimal answer.
const NEAR_TURNS: u8 = 10;

/// When a search stops. Lengths are in the solver's metric, and work is in nodes.
#[derive(Clone, Debug)]
pub struct Limits {
    pub solutions: usize,
    pub max_length: u8,
    /// If the position can be solved within this length, the answer is optimal.
    pub optimal_within: u8,
    /// The same for the [search on three axes](super::three_axes), which goes first. 0 leaves it out.
    pub proved_within: u8,
    /// Whether a search that has enough solutions looks for shorter ones of any length.
    pub keeps_shortening: bool,
    /// The work after which a search that has no solution stops.
    pub patience: u64,
    /// The work after which a search that has one stops.
    pub budget: u64,
    /// Each length of phase two costs several times the last. Past this much work for one, other ends
    /// of phase one are a better bet.
    pub slow_length: u64,
    /// Whether the search goes on past its deadline until it has a solution.
    pub outlasts_deadline: bool,
    /// Whether a solution within `max_length` is known to exist.
    pub is_reachable: bool,
}

impl Limits {
    /// Up to this bound a search misses nothing. Above it solutions are plentiful, and the search
    /// skips those whose phase two would be slow to find.
    pub fn exhaustive(metric: Metric) -> u8 {
        if metric.is_axial() { 11 } else { 19 }
    }

    pub fn new(
        effort: Effort,
        metric: Metric,
        faces: Faces,
        is_large: bool,
        task: &Task<'_>,
    ) -> Self {
        let timed = task.stop.deadline.is_some();
        let max_length = match task.max_length {
            Some(length) => length.try_into().unwrap_or(u8::MAX),
            // Against a deadline, the first answer should come at once.
            None if timed => default_length(effort.min(Effort::Fast), metric, faces),
            None => default_length(effort, metric, faces),
        };
        let optimal_within = match (effort, metric) {
            (Effort::Instant, Metric::Axial) => 5,
            (Effort::Instant, _) | (_, Metric::Axial) => 7,
            (_, Metric::AxialStep) => 9,
            (_, Metric::Turn) => NEAR_TURNS,
            (_, Metric::Step) => 12,
        };
        // Against a deadline, `best` too must have a first answer at once.
        let is_thorough = effort == Effort::Best && !timed;
        let proved_within = match (metric, is_thorough, is_large) {
            _ if effort < Effort::Normal || metric.is_axial() => 0,
            (Metric::Step, false, _) => 14,
            (Metric::Step, true, false) => 15,
            (Metric::Step, true, true) => 17,
            (_, false, _) => 12,
            (_, true, false) => 13,
            (_, true, true) => 15,
        };
        let limits = Self {
            proved_within: max_length.min(proved_within),
            solutions: task.solutions,
            max_length,
            optimal_within,
            keeps_shortening: timed || effort == Effort::Best,
            patience: if timed && task.max_length.is_some() { u64::MAX } else { PATIENCE },
            budget: match effort {
                _ if timed => u64::MAX,
                Effort::Best => BEST_WORK,
                _ => PATIENCE,
            },
            slow_length: if is_large { SLOW_ON_LARGE_TABLES } else { SLOW_ON_SMALL_TABLES },
            outlasts_deadline: task.max_length.is_none(),
            is_reachable: faces.count() == 6 && max_length >= diameter(metric),
        };
        match task.work {
            Some(work) => limits.within(work, default_length(Effort::Instant, metric, faces)),
            None => limits,
        }
    }

    /// For a search that shortens for so much work. It insists on an answer only if one of an `easy`
    /// length will do.
    fn within(self, work: u64, easy: u8) -> Self {
        let insists = self.max_length >= easy;
        Self {
            max_length: self.max_length.min(easy),
            proved_within: 0,
            keeps_shortening: true,
            patience: if insists { PATIENCE } else { work },
            budget: work,
            is_reachable: insists && self.is_reachable,
            ..self
        }
    }

    /// For a search in turns that tells whether a position is nearly solved.
    pub fn near_in_turns(&self) -> Self {
        Self { solutions: 1, max_length: NEAR_TURNS, keeps_shortening: true, ..self.clone() }
    }

    /// For a search in steps that follows it. Ten turns may be twenty steps, and to prove that
    /// many optimal would take hours, so it gets the budget of [`Effort::Best`].
    pub fn near_in_steps(&self) -> Self {
        let budget = if self.keeps_shortening { self.budget } else { BEST_WORK };
        Self { keeps_shortening: true, budget, ..self.clone() }
    }
}

/// No position needs more moves than this (Rokicki, Kociemba, Davidson and Dethridge).
fn diameter(metric: Metric) -> u8 {
    match metric {
        Metric::Turn | Metric::Axial => 20,
        Metric::Step | Metric::AxialStep => 26,
    }
}

/// The limit that applies when the caller sets none.
fn default_length(effort: Effort, metric: Metric, faces: Faces) -> u8 {
    let [normal, fast, instant] = match (metric, faces.count()) {
        (Metric::Turn, 6) => [20, 21, 22],
        (Metric::Step, 6) => [27, 29, 32],
        (Metric::Turn, 5) => [23, 24, 26],
        (Metric::Step, 5) => [34, 36, 40],
        (Metric::Axial, 6) => [16, 17, 19],
        (Metric::AxialStep, 6) => [22, 24, 27],
        (Metric::Axial, 5) => [19, 20, 22],
        (Metric::AxialStep, 5) => [26, 28, 32],
        (Metric::Turn | Metric::Axial, _) => [27, 28, 30],
        (Metric::Step | Metric::AxialStep, _) => [38, 40, 44],
    };
    match effort {
        Effort::Instant => instant,
        Effort::Fast => fast,
        Effort::Normal | Effort::Best => normal,
    }
}
