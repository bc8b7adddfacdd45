//! How the cube is written.

impl crate::notation::Written for super::Cube {}
