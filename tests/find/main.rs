//! The algorithm finder, against a plain enumeration and against published counts.

mod choices;
mod enumeration;
mod goals;
mod joined;
mod known;
#[cfg(feature = "cli")]
mod program;
mod sets;
mod solving;
mod steps;
mod tables;

use twistable::{
    Options, Puzzle,
    find::{Algorithm, Finder, Limits, Rules},
};

fn small() -> Options {
    Options::default().table_size(32_000_000)
}

fn find<P: Puzzle>(
    options: Options,
    rules: &Rules<P>,
    setup: &str,
    limits: &Limits,
) -> Vec<Algorithm> {
    let finder = Finder::open(options, rules).unwrap();
    finder.find(&setup.parse().unwrap(), limits).unwrap().map(Result::unwrap).collect()
}

fn texts(algorithms: &[Algorithm]) -> Vec<String> {
    algorithms.iter().map(Algorithm::to_string).collect()
}

/// Each cost that occurs, and how many algorithms have it.
fn counts(algorithms: &[Algorithm]) -> Vec<(u32, usize)> {
    algorithms.chunk_by(|a, b| a.cost() == b.cost()).map(|run| (run[0].cost(), run.len())).collect()
}
