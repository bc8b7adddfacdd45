//! The `solve` command.

use twistable::{Error, Result};

use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct MegaminxArgs {}

impl MegaminxArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct CubeArgs {}

impl CubeArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}
