//! Scrambles for the WCA's events. Each event is a row of [`rules`], which a [`Scrambler`] follows.

mod drawn;
mod moves;
mod named;
mod rules;
mod scrambler;

pub use drawn::Scramble;
pub use named::Event;
pub use scrambler::Scrambler;
#[cfg(not(target_family = "wasm"))]
pub use scrambler::scramble;
