//! The arguments that say where a stream's positions come from, and where its rows go.

use std::path::PathBuf;

use twistable::Result;

use crate::{flags, input::Input, output::Destination};

#[derive(clap::Args)]
pub struct Source {
    /// A scramble, stickers, a KPattern's JSON, or a .txt, .csv, .in, .json or .scr file [default: standard input]
    #[arg(allow_hyphen_values = true, value_parser = flags::position, conflicts_with = "input")]
    position: Option<String>,
    /// Read positions from a file, one a line (`-` is standard input)
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    column: flags::Column,
}

impl Source {
    pub fn open(&self) -> Result<Input> {
        let mut input = Input::open(self.position.as_deref(), self.input.as_deref())?;
        input.column.clone_from(&self.column.name);
        Ok(input)
    }
}

/// A stream's input, and its output.
#[derive(clap::Args)]
pub struct InputOutput {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub destination: Destination,
    /// Print one JSON object for each position
    #[arg(long)]
    pub json: bool,
}
