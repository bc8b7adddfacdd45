//! Timing one solver, and how far its means can be trusted.

use std::time::Instant;

use serde::Serialize;
use twistable::{
    Error, Result,
    any::{Budget, Position, Query, Solver},
    batch,
};

/// Means over positions, each with its standard error. One position alone gives no error.
#[derive(Serialize)]
pub struct Figures {
    pub positions: u64,
    pub turns: f64,
    pub turns_error: Option<f64>,
    pub steps: f64,
    pub steps_error: Option<f64>,
    /// For one solve, on its own thread.
    pub micros: f64,
    pub micros_error: Option<f64>,
    /// On all the threads together.
    pub solves_a_second: f64,
}

/// Solves the positions as a batch does: one on each thread of the current pool.
pub fn measure(
    solver: &Solver,
    positions: &mut (dyn Iterator<Item = Position> + Send),
) -> Result<Figures> {
    let query = Query::new(solver.puzzle(), Budget::default()).parallel(false);
    solver.warm_up();
    // The first solve pays for what is only set up once.
    solver.solve_with(&solver.puzzle().random(u64::MAX.into()), &query)?;

    let solve = |position, _, solved: &mut Vec<[f64; 3]>| {
        let start = Instant::now();
        let solution = &solver.solve_with(&position, &query)?[0];
        let micros = start.elapsed().as_secs_f64() * 1e6;
        solved.push([solution.turns().into(), solution.steps().into(), micros]);
        Ok::<_, Error>(())
    };
    let ([mut turns, mut steps, mut micros], start) = ([Sample::default(); 3], Instant::now());
    batch::run(positions, solve, |solved| {
        for [its_turns, its_steps, its_micros] in solved.drain(..) {
            turns.add(its_turns);
            steps.add(its_steps);
            micros.add(its_micros);
        }
        Ok(())
    })?;
    Ok(Figures {
        positions: turns.count as u64,
        turns: turns.mean,
        turns_error: turns.standard_error(),
        steps: steps.mean,
        steps_error: steps.standard_error(),
        micros: micros.mean,
        micros_error: micros.standard_error(),
        solves_a_second: turns.count / start.elapsed().as_secs_f64(),
    })
}

/// A running mean and spread, by Welford's method.
#[derive(Clone, Copy, Default)]
struct Sample {
    count: f64,
    mean: f64,
    /// The sum of the squared distances from the mean.
    squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        let distance = value - self.mean;
        self.count += 1.0;
        self.mean += distance / self.count;
        self.squares += distance * (value - self.mean);
    }

    fn standard_error(&self) -> Option<f64> {
        (self.count > 1.0).then(|| (self.squares / (self.count - 1.0) / self.count).sqrt())
    }
}
