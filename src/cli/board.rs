//! The `board` command.

use twistable::{Error, Result};

use crate::session::{Session, Status};

#[derive(clap::Args)]
pub struct SolveArgs {}

impl SolveArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct JudgeArgs {}

impl JudgeArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}

#[derive(clap::Args)]
pub struct ScrambleArgs {}

impl ScrambleArgs {
    pub fn run(self, _: &Session) -> Result<Status> {
        Err(Error::Options("not built yet".into()))
    }
}
