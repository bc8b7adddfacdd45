//! How far an exhaustive search goes, and what can end it sooner.

use std::{sync::Arc, time::Duration};

use crate::{
    base::{Cancel, Instant},
    search::driver::{Halt, Stop},
    store::StoreError,
};

/// Which solutions are wanted, and how to look for them.
#[derive(Clone, Default)]
pub struct Bounds {
    /// How much dearer than the cheapest they may be. Without it, `most` alone decides, and without
    /// either, only the cheapest are wanted.
    pub slack: Option<u32>,
    pub most: Option<u32>,
    pub parallel: bool,
    pub cancels: [Cancel; 2],
    pub deadline: Option<Instant>,
    /// Hears each cost as the search for it begins.
    pub on_depth: Option<Arc<dyn Fn(u32) + Send + Sync>>,
}

impl Bounds {
    /// Whether solutions of this cost are wanted, given the cheapest so far.
    pub fn allow(&self, cost: u32, cheapest: Option<u32>) -> bool {
        let slack = self.slack.or(self.most).unwrap_or(0);
        self.most.is_none_or(|most| cost <= most)
            && cheapest.is_none_or(|cheapest| cost <= cheapest.saturating_add(slack))
    }

    pub fn stop(&self) -> Stop<'_> {
        Stop {
            cancels: self.cancels.each_ref().map(Some),
            deadline: self.deadline,
            has_answer: None,
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn announce(&self, cost: u32) {
        if let Some(listener) = &self.on_depth {
            listener(cost);
        }
    }
}

/// Why a search that builds its own tables ended before it had seen everything.
#[derive(Debug)]
pub enum Interrupted {
    Halt(Halt),
    Store(StoreError),
}

impl From<Halt> for Interrupted {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<StoreError> for Interrupted {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
