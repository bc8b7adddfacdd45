//! The `twistable` program: arguments and printing, over the library's public API.

mod bench;
mod board;
mod contest;
mod scramble;
#[cfg(feature = "serve")]
mod serve;
mod session;
mod show;
mod solve;
mod tables;
mod track;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use session::{Globals, Session, Status};
use twistable::Result;

/// Short solutions at look-up speed for the megaminx, the Rubik's cube and the magic board.
#[derive(Parser)]
#[command(name = "twistable", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Solve, scramble or show a megaminx, or answer the contest.
    #[command(subcommand)]
    Megaminx(MegaminxCommand),
    /// Solve, scramble or show a Rubik's cube, or track its stickers.
    #[command(subcommand)]
    Cube(CubeCommand),
    /// Solve, scramble or show the 2×4 magic board, or answer a judge.
    #[command(subcommand)]
    Board(BoardCommand),
    Tables(tables::Args),
    Bench(bench::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
}

#[derive(Subcommand)]
enum MegaminxCommand {
    Solve(solve::MegaminxArgs),
    Contest(contest::Args),
    Scramble(scramble::MegaminxArgs),
    Show(show::MegaminxArgs),
}

#[derive(Subcommand)]
enum CubeCommand {
    Solve(solve::CubeArgs),
    Track(track::Args),
    Scramble(scramble::CubeArgs),
    Show(show::CubeArgs),
}

#[derive(Subcommand)]
enum BoardCommand {
    Solve(board::SolveArgs),
    Judge(board::JudgeArgs),
    Scramble(board::ScrambleArgs),
    Show(show::BoardArgs),
}

impl Command {
    fn run(self, session: &Session) -> Result<Status> {
        match self {
            Self::Megaminx(MegaminxCommand::Solve(args)) => args.run(session),
            Self::Megaminx(MegaminxCommand::Contest(args)) => args.run(session),
            Self::Megaminx(MegaminxCommand::Scramble(args)) => args.run(session),
            Self::Megaminx(MegaminxCommand::Show(args)) => args.run(session),
            Self::Cube(CubeCommand::Solve(args)) => args.run(session),
            Self::Cube(CubeCommand::Track(args)) => args.run(session),
            Self::Cube(CubeCommand::Scramble(args)) => args.run(session),
            Self::Cube(CubeCommand::Show(args)) => args.run(session),
            Self::Board(BoardCommand::Solve(args)) => args.run(session),
            Self::Board(BoardCommand::Judge(args)) => args.run(session),
            Self::Board(BoardCommand::Scramble(args)) => args.run(session),
            Self::Board(BoardCommand::Show(args)) => args.run(session),
            Self::Tables(args) => args.run(session),
            Self::Bench(args) => args.run(session),
            #[cfg(feature = "serve")]
            Self::Serve(args) => args.run(session),
        }
    }
}

fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse();
    Session::run(globals, |session| command.run(session))
}
