//! Tables that are built once, kept in files and used in place.

mod mapped;
mod recipe;

pub(crate) use mapped::Table;
pub(crate) use recipe::{Meter, Recipe};

/// Why a table could not be built, stored or opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {}

/// A callback that hears about table building.
#[derive(Clone, Debug, Default)]
pub struct Progress {}
