//! Puzzles from their definitions, against published counts and a plain breadth-first search.

mod built_in;
mod events;
mod files;
mod graphs;
mod holding;
mod known;
mod large;
mod listed;
mod masks;
mod named;
mod names;
mod plans;
#[cfg(feature = "cli")]
mod program;
mod promises;
mod reading;
mod solving;
mod subsets;

use twistable::{
    Options,
    puzzle::{Definition, Position, Solver},
};

fn small() -> Options {
    Options::default().table_size(8_000_000).tables_in_memory()
}

fn named(name: &str) -> Definition {
    Definition::open(name).unwrap()
}

/// Solves a position, replays the answer from its text, and gives its turns.
fn solve(solver: &Solver, definition: &Definition, position: &Position) -> u32 {
    let solution = solver.solve(position).unwrap();
    let read = definition.solution(&solution.to_string()).unwrap();
    assert!(position.after(&read).is_solved(), "{solution} does not solve {position}");
    solution.turns()
}
