//! The 2×4 magic board.
