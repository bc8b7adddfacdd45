//! Benchmarks that assert their results: `cargo bench`, or `cargo bench -- cube` for one group.

mod board;
mod cube;
mod instant;
mod megaminx;
#[cfg(feature = "cli")]
mod program;
mod tables;
mod text;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for group in [megaminx::run, instant::run, text::run, cube::run, board::run, tables::run] {
        group(&mut criterion);
    }
    #[cfg(feature = "cli")]
    program::run(&mut criterion);
    criterion.final_summary();
}
