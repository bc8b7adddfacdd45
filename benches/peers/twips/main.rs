//! Solves each line of standard input with twips, and prints a JSON line for it.

use std::{error::Error, io, time::Instant};

use cubing::alg::Alg;
use twips::scramble::{Puzzle, solve_known_puzzle};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let scramble: Alg = line?.parse()?;
        let start = Instant::now();
        let solved = solve_known_puzzle(Puzzle::Megaminx, &scramble);
        let micros = start.elapsed().as_micros();
        let solution = solved.map_err(|error| format!("{error:?}"))?.ok_or("no solution")?;
        println!(r#"{{"solution": "{solution}", "micros": {micros}}}"#);
    }
    Ok(())
}
