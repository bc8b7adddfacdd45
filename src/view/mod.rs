//! Pictures of positions and solves.
