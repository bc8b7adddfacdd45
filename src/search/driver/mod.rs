//! What every search needs round its inner loop.

mod memory;
mod rounds;
mod shortlist;
mod stop;
mod view;
mod widening;

pub use memory::{Permit, Semaphore, free_bytes};
pub use rounds::Workers;
pub use shortlist::{Listener, Shortlist};
pub use stop::{Clock, Halt, Stop};
pub use view::View;
pub use widening::{Pass, widen};

pub use crate::base::Seen;
