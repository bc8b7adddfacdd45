//! What a phase costs a plan, counted in moves: its length, its difficulty and its tables.

use std::iter::successors;

use super::forecast::{Forecast, Sizing, rounded};

/// The moves that stored sequences take for each digit of positions.
pub const STORED_COST: f64 = 7.0;
/// The moves lost at each junction, beyond what counting sequences says.
const PHASE_COST: f64 = 1.0;
/// What each digit of a result's work costs in any phase.
const WORK_COST: f64 = 0.1;
/// The work of a result in an easy phase, in digits. A harder one has fewer results to choose from,
/// which costs so many moves for each further digit.
const EASY: f64 = 3.0;
const HARDNESS_COST: f64 = 0.6;
/// Beyond this, a search is slow and its forecast may be far too low, so each digit costs much more.
const STRAINED: f64 = 4.8;
const STRAIN_COST: f64 = 5.0;
/// The most work for a result, in digits: some hundredths of a second.
const HARDEST: f64 = 6.5;

/// The last phase needs only one result, so it loses nothing by having few.
pub fn price(Forecast { length, hardness, is_last }: Forecast) -> f64 {
    let narrowness = if is_last { 0.0 } else { HARDNESS_COST * (hardness - EASY).max(0.0) };
    let strain = STRAIN_COST * (hardness - STRAINED).max(0.0);
    length + PHASE_COST + WORK_COST * hardness + narrowness + strain
}

pub fn is_feasible(forecast: Forecast) -> bool {
    rounded(forecast.hardness) <= rounded(HARDEST)
}

/// Ever higher prices for a byte, from nothing to where no table is worth having.
pub fn byte_prices(most_bytes: u64) -> impl Iterator<Item = f64> {
    let lowest = 0.02 / most_bytes.max(1) as f64;
    let rising = successors(Some(lowest), |price| Some(1.25 * price));
    [0.0].into_iter().chain(rising.take_while(|&price| price < 1.0))
}

/// The best tables for a phase at this price of a byte, and what the phase then costs with them.
pub fn cheapest_sizing(sizings: &[Sizing], byte_price: f64) -> (&Sizing, f64) {
    let priced = sizings.iter().map(|it| (it, price(it.forecast) + byte_price * it.bytes as f64));
    priced.min_by_key(|&(it, price)| (rounded(price), it.bytes)).expect("a phase has some sizing")
}
