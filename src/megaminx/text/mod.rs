//! How the megaminx is written.

impl crate::notation::Written for super::Megaminx {}
