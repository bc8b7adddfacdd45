//! What each effort asks of a search: how short an answer, and how much work for it.

use super::node::Path;
use crate::{Effort, Metric, engine::Task, puzzle::Faces};

/// The nodes that [`Effort::Best`] visits: about a second's worth for one thread.
const BEST_WORK: u64 = 100_000_000;
/// The nodes after which a search gives up on a limit that may be out of reach.
const PATIENCE: u64 = 500_000_000;

/// When a search stops. Lengths are in the solver's metric, and work is in nodes.
#[derive(Clone, Debug)]
pub struct Limits {
    pub solutions: usize,
    pub max_length: u8,
    /// With enough solutions in hand, the search still looks for shorter ones within this length.
    pub shorten_within: u8,
    /// The longest phase two that is tried.
    pub phase_two_length: u8,
    /// The work after which a search that has no solution stops.
    pub patience: u64,
    /// The work after which a search that has one stops.
    pub budget: u64,
    /// Whether the search goes on past its deadline until it has a solution.
    pub outlasts_deadline: bool,
    /// Whether a solution within `max_length` is known to exist.
    pub is_reachable: bool,
}

impl Limits {
    pub fn new(effort: Effort, metric: Metric, faces: Faces, task: &Task<'_>) -> Self {
        let timed = task.deadline.is_some();
        let usual = |effort| default_length(effort, metric, faces);
        // A limit looser than `instant`'s would only make phase two slower. Against a deadline,
        // the first answer should come at once.
        let max_length = match task.max_length {
            Some(length) => length.min(usual(Effort::Instant).into()) as u8,
            None if timed => usual(effort.min(Effort::Fast)),
            None => usual(effort),
        };
        let optimal_within = match (effort, metric) {
            (Effort::Instant, _) => 7,
            (_, Metric::Turn) => 10,
            (_, Metric::Step) => 12,
        };
        let keeps_shortening = timed || effort == Effort::Best;
        Self {
            solutions: task.solutions,
            max_length,
            shorten_within: if keeps_shortening { u8::MAX } else { optimal_within },
            phase_two_length: 23,
            patience: if timed && task.max_length.is_some() { u64::MAX } else { PATIENCE },
            budget: match effort {
                _ if timed => u64::MAX,
                Effort::Best => BEST_WORK,
                _ => PATIENCE,
            },
            outlasts_deadline: task.max_length.is_none(),
            is_reachable: faces.count() == 6 && max_length >= diameter(metric),
        }
    }

    pub fn longest_phase_two(&self, spent: u8) -> u8 {
        if spent < 7 { Path::CAPACITY - 1 } else { self.phase_two_length }
    }
}

/// No position needs more moves than this (Rokicki, Kociemba, Davidson and Dethridge).
fn diameter(metric: Metric) -> u8 {
    match metric {
        Metric::Turn => 20,
        Metric::Step => 26,
    }
}

/// The limit that applies when the caller sets none.
fn default_length(effort: Effort, metric: Metric, faces: Faces) -> u8 {
    let [normal, fast, instant] = match (metric, faces.count()) {
        (Metric::Turn, 6) => [20, 21, 22],
        (Metric::Step, 6) => [27, 29, 40],
        _ => [50, 50, 50],
    };
    match effort {
        Effort::Instant => instant,
        Effort::Fast => fast,
        Effort::Normal | Effort::Best => normal,
    }
}
