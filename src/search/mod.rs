//! Phase-wise IDA* from many starts at once. `docs/search.md` tells the whole story.
//!
//! A [`PhasePlan`] is data: the faces in play, those that stay, and how large its tables are. A
//! [`Beam`] carries the shortest results of each [`Phase`] into the next.

mod alphabet;
mod ball;
mod beam;
mod candidates;
mod endings;
mod fan;
mod frontier;
mod goal;
mod phase;
mod probe;
mod quota;
mod round;
mod starts;
mod twins;
mod views;
mod walk;
mod waves;

pub use alphabet::Alphabet;
pub use beam::{Beam, Limits};
pub use phase::{Phase, PhasePlan};
