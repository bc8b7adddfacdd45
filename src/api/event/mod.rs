//! Scrambles for the WCA's events, by its regulation 4b3 and in the form of its official scrambler.
//!
//! A competition may use only that official program. These are for timers and for practice.
//!
//! ```
//! use twistable::{Options, event::Scrambler};
//!
//! let scrambler = Scrambler::open(Options::default(), "skewb".parse()?)?;
//! let scramble = scrambler.scramble(7)?;
//! assert_eq!(scramble.turns(), 11);
//! assert!(scramble.svg().starts_with("<svg"));
//! # Ok::<(), twistable::Error>(())
//! ```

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
