//! The tree of commands. Each has a module, with its flags and what it does.

mod bench;
mod completions;
mod contest;
mod find;
mod info;
mod judge;
mod puzzle;
mod scramble;
#[cfg(feature = "serve")]
mod serve;
mod show;
mod solve;
mod tables;
mod track;

use clap::Subcommand;
pub use puzzle::Verb;
use twistable::Result;

use crate::{flags::Globals, status::Status};

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Puzzle(Box<puzzle::Args>),
    /// Solve, scramble or show the 2×4 magic board, or answer a judge.
    #[command(
        subcommand,
        after_help = "\
Examples:
  twistable board solve 58764123
  echo 2 6 8 4 5 7 3 1 | twistable board judge --format usaco"
    )]
    Board(BoardCommand),
    Scramble(scramble::EventArgs),
    Tables(tables::Args),
    Bench(bench::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Completions(completions::Args),
}

#[derive(Subcommand)]
pub enum BoardCommand {
    Solve(solve::BoardArgs),
    Judge(judge::Args),
    Scramble(scramble::BoardArgs),
    Show(show::BoardArgs),
}

impl Command {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        match self {
            Self::Board(BoardCommand::Solve(args)) => args.run(globals),
            Self::Board(BoardCommand::Judge(args)) => args.run(globals),
            Self::Board(BoardCommand::Scramble(args)) => args.run(),
            Self::Board(BoardCommand::Show(args)) => args.run(globals),
            Self::Puzzle(args) => args.run(globals),
            Self::Scramble(args) => args.run(globals),
            Self::Tables(args) => args.run(globals),
            Self::Bench(args) => args.run(globals),
            #[cfg(feature = "serve")]
            Self::Serve(args) => args.run(globals),
            Self::Completions(args) => args.run(),
        }
    }
}
