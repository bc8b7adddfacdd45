//! What a phase costs a plan, counted in moves: its length, its difficulty and its tables.

use std::iter::successors;

use super::forecast::{Forecast, Sizing, rounded};

/// The moves that stored sequences take for each factor of ten in the number of positions.
pub const STORED_COST: f64 = 7.0;
/// Counting says too little of a phase that has only a few cosets.
const LEAST_LENGTH: f64 = 2.5;
/// What ten times the work for a result costs in any phase.
const WORK_COST: f64 = 0.1;
/// log₁₀ of the work for a result in an easy phase. A harder one has fewer results to choose from,
/// which costs so many moves for each further factor of ten.
const EASY: f64 = 2.6;
const HARDNESS_COST: f64 = 0.6;
/// Beyond this, a search is slow and its forecast may be far too low, so each factor costs much more.
const STRAINED: f64 = 4.8;
const STRAIN_COST: f64 = 5.0;
/// log₁₀ of the most work for a result: some hundredths of a second.
const HARDEST: f64 = 6.5;
/// Even where there is room, a table takes time to build: a gigabyte must save a tenth of a move.
const LEAST_BYTE_PRICE: f64 = 1e-10;

/// The last phase needs only one result, so it loses nothing by having few.
pub fn price(Forecast { length, hardness, is_last }: Forecast) -> f64 {
    let narrowness = if is_last { 0.0 } else { HARDNESS_COST * (hardness - EASY).max(0.0) };
    let strain = STRAIN_COST * (hardness - STRAINED).max(0.0);
    length.max(LEAST_LENGTH) + WORK_COST * hardness + narrowness + strain
}

pub fn is_feasible(forecast: Forecast) -> bool {
    rounded(forecast.hardness) <= rounded(HARDEST)
}

/// Ever higher prices for a byte, up to where no table is worth having.
pub fn byte_prices() -> impl Iterator<Item = f64> {
    successors(Some(LEAST_BYTE_PRICE), |price| Some(1.25 * price)).take_while(|&price| price < 1.0)
}

/// The best tables for a phase at this price of a byte, and what the phase then costs with them.
pub fn cheapest_sizing(sizings: &[Sizing], byte_price: f64) -> (&Sizing, f64) {
    let priced = sizings.iter().map(|it| (it, price(it.forecast) + byte_price * it.bytes as f64));
    priced.min_by_key(|&(it, price)| (rounded(price), it.bytes)).expect("a phase has some sizing")
}
