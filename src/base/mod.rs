//! What every layer may need, and what knows of no other.

mod cancel;
mod clock;
pub mod memory;
mod product;
pub mod random;
mod seen;
mod size;
mod words;

pub use cancel::{Cancel, Cancelled};
pub use clock::Instant;
pub use product::wide_product;
pub use seen::{ByHash, Seen};
pub use size::Size;
pub(crate) use words::words;
