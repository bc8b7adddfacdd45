//! The `contest` command.

use twistable::{Error, Result};

use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}
