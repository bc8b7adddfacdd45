//! The `twistable` program: arguments and printing, over the library's public API.

mod bench;
mod board;
mod completions;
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
#[command(
    name = "twistable",
    version,
    after_help = "\
Examples:
  twistable megaminx solve \"R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\"
  twistable cube solve -i cubes.txt --json
  twistable board solve 58764123
  twistable serve"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Solve, scramble or show a megaminx, or answer the contest.
    #[command(
        subcommand,
        after_help = "\
Examples:
  twistable megaminx scramble -n 100 | twistable megaminx solve
  twistable megaminx show \"R U2 FL'\" --solve -o solve.html"
    )]
    Megaminx(MegaminxCommand),
    /// Solve, scramble or show a Rubik's cube, or track its stickers.
    #[command(
        subcommand,
        after_help = "\
Examples:
  twistable cube scramble -n 100 | twistable cube solve
  twistable cube show \"R U R' U'\""
    )]
    Cube(CubeCommand),
    /// Solve, scramble or show the 2×4 magic board, or answer a judge.
    #[command(
        subcommand,
        after_help = "\
Examples:
  twistable board solve 58764123
  echo 2 6 8 4 5 7 3 1 | twistable board judge --format usaco"
    )]
    Board(BoardCommand),
    Tables(tables::Args),
    Bench(bench::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Completions(completions::Args),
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
            Self::Completions(args) => args.run(),
        }
    }
}

fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse();
    Session::run(globals, |session| command.run(session))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    fn assert_has_examples(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(help.contains("Example") && help.contains("twistable "), "{}", command.get_name());
        command.get_subcommands().for_each(assert_has_examples);
    }

    #[test]
    fn every_command_shows_examples() {
        assert_has_examples(&super::Cli::command());
    }
}
