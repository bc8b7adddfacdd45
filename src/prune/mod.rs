//! The tables that tell a search which ways are worth trying, in two kinds.
//!
//! A [`hashed`] table knows a position by a hash of its colours, so it serves any puzzle and any
//! goal. An [`indexed`] table numbers every position by coordinates, which someone must write for the
//! puzzle, and is then exact and several times quicker to read. [`defined`] derives both kinds for a
//! puzzle that comes from a file.

pub mod complete;
pub mod defined;
pub mod hashed;
pub mod indexed;
pub mod stored;
