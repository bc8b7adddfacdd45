//! When a search must stop: on request, at a deadline, or after so much work.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::base::{Cancel, Instant};

/// How many nodes pass between two looks at the deadline and the cancellation: under 0.1 ms.
const POLL_INTERVAL: u64 = 1024;

/// Why a search stops before it has seen everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfWork,
    OutOfTime,
    Cancelled,
    Damaged,
}

/// What can stop a search from outside. By default, nothing.
#[derive(Clone, Copy, Default)]
pub struct Stop<'a> {
    /// The solver's, and the query's.
    pub cancels: [Option<&'a Cancel>; 2],
    pub deadline: Option<Instant>,
    /// If given, the deadline counts only once this is set, by whichever thread finds an answer.
    pub has_answer: Option<&'a AtomicBool>,
}

impl Stop<'_> {
    pub fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn without_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.cancels.iter().flatten().any(|cancel| cancel.is_requested()) {
            Err(Halt::Cancelled)
        } else if self.has_answer.is_none_or(|flag| flag.load(Relaxed)) && self.is_overdue() {
            Err(Halt::OutOfTime)
        } else {
            Ok(())
        }
    }
}

/// Counts the nodes that one part of a search visits. Work is the same on every machine, so a
/// search that stops by it gives the same answer everywhere.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    stop: Stop<'a>,
    allowance: u64,
    work: u64,
    next_poll: u64,
}

impl<'a> Clock<'a> {
    pub fn new(stop: Stop<'a>, allowance: u64) -> Self {
        Self { stop, allowance, work: 0, next_poll: POLL_INTERVAL }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub fn tick(&mut self, nodes: usize) -> Result<(), Halt> {
        self.work += nodes as u64;
        if self.work < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.work + POLL_INTERVAL;
        self.poll()
    }

    pub fn poll(&self) -> Result<(), Halt> {
        self.stop.check()?;
        if self.work >= self.allowance { Err(Halt::OutOfWork) } else { Ok(()) }
    }
}
