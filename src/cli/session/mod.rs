//! What every command shares: the global flags, and how a run ends.

pub mod flags;
pub mod input;
pub mod interrupt;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use twistable::{Error, Options, Result};

/// Flags that every command takes.
#[derive(clap::Args)]
pub struct Globals {
    /// The table folder [default: $TWISTABLE_TABLES, else your cache folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub tables: Option<PathBuf>,
}

/// How a command ended that did not fail as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered,
    /// Some input was refused or not solved within its limits.
    Refused,
    /// Some table or file failed, and the command has said which.
    Failed,
}

/// One run of the program.
pub struct Session {
    pub globals: Globals,
}

impl Session {
    pub fn run(globals: Globals, command: impl FnOnce(&Self) -> Result<Status>) -> ExitCode {
        ExitCode::from(match command(&Self { globals }) {
            Ok(Status::Answered) => 0,
            Ok(Status::Refused) => 1,
            Ok(Status::Failed) => 3,
            // Whoever read the output, `head` perhaps, has all that it wants.
            Err(Error::File { source, .. }) if source.kind() == io::ErrorKind::BrokenPipe => 0,
            Err(error) => {
                remark(format_args!("error: {error}"));
                match error {
                    Error::Options(_) => 2,
                    Error::Table(_) | Error::File { .. } => 3,
                    Error::Cancelled => interrupt::EXIT_STATUS,
                    _ => 1,
                }
            }
        })
    }

    /// Solver options with the table folder and the progress bar filled in.
    pub fn options(&self) -> Options {
        let options = Options::default().progress(crate::tables::progress());
        self.globals.tables.iter().fold(options, Options::tables)
    }
}

/// Writes to standard output, and flushes it.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    written.map_err(|source| Error::File { path: "standard output".into(), source })
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: impl Display) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}
