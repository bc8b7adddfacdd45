//! What every search needs round its inner loop.

mod room;
mod rounds;
mod scale;
mod shortlist;
mod stop;
mod view;

pub use room::{Lease, Tenants, room};
pub use rounds::Workers;
pub use scale::growth;
pub use shortlist::Shortlist;
pub use stop::{Clock, Halt, Stop};
pub use view::View;

pub use crate::base::Seen;
