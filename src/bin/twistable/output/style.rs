//! The form of a run's rows.

use std::{fmt, time::Instant};

use twistable::{
    Metric,
    any::{Puzzle, Solution},
    notation::InputError,
};

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub json: bool,
    /// CayleyPy's: unless they are JSON, rows are an id and a path, with no place for a refusal's reason.
    pub csv: bool,
    /// Several solutions were asked for.
    pub lists: bool,
    pub show: bool,
    /// Each row claims to be optimal.
    pub is_optimal: bool,
    pub metric: Metric,
}

impl Style {
    /// Starts timing a search, if its time is to be shown. The clock is not free.
    pub fn clock(self) -> Option<Instant> {
        self.json.then(Instant::now)
    }

    /// Moves as a row has them.
    pub fn spelled(self, moves: &Solution) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if self.csv {
                fmt::Display::fmt(&moves.cayleypy_path(), f)
            } else {
                fmt::Display::fmt(moves, f)
            }
        })
    }

    /// Reads them back.
    pub fn read(self, puzzle: &Puzzle, text: &str) -> Result<Solution, InputError> {
        if self.csv { puzzle.cayleypy_solution(text) } else { puzzle.solution(text) }
    }
}
