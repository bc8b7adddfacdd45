//! Chooses the cube's tables and search for a set of options.

use super::Cube;
use crate::{
    Error, Options, Result,
    engine::{Engine, Solvable},
    table::{Recipe, Table},
};

impl Solvable for Cube {
    fn recipes(_: &Options) -> Result<Vec<Box<dyn Recipe>>> {
        Ok(Vec::new())
    }

    fn engine(_: &Options, _: Vec<Table>) -> Result<Box<dyn Engine>> {
        Err(Error::Options("the cube has no search yet".into()))
    }
}
