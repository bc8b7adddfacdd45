//! The tree of commands. Each has a module, with its flags and what it does.

mod bench;
mod completions;
mod contest;
mod find;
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
use twistable::Result;

use crate::{flags::Globals, status::Status};

#[derive(Subcommand)]
pub enum Command {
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
    Puzzle(puzzle::Args),
    Tables(tables::Args),
    Bench(bench::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Completions(completions::Args),
}

#[derive(Subcommand)]
pub enum MegaminxCommand {
    Solve(solve::MegaminxArgs),
    Shorten(solve::shorten::MegaminxArgs),
    Contest(contest::Args),
    Find(find::MegaminxArgs),
    Scramble(scramble::MegaminxArgs),
    Show(show::MegaminxArgs),
    Stickers(solve::stickers::MegaminxArgs),
}

#[derive(Subcommand)]
pub enum CubeCommand {
    Solve(solve::CubeArgs),
    Shorten(solve::shorten::CubeArgs),
    Track(track::Args),
    Find(find::CubeArgs),
    Scramble(scramble::CubeArgs),
    Show(show::CubeArgs),
    Stickers(solve::stickers::CubeArgs),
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
            Self::Megaminx(MegaminxCommand::Solve(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Shorten(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Contest(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Find(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Scramble(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Show(args)) => args.run(globals),
            Self::Megaminx(MegaminxCommand::Stickers(args)) => args.run(),
            Self::Cube(CubeCommand::Solve(args)) => args.run(globals),
            Self::Cube(CubeCommand::Shorten(args)) => args.run(globals),
            Self::Cube(CubeCommand::Track(args)) => args.run(),
            Self::Cube(CubeCommand::Find(args)) => args.run(globals),
            Self::Cube(CubeCommand::Scramble(args)) => args.run(globals),
            Self::Cube(CubeCommand::Show(args)) => args.run(globals),
            Self::Cube(CubeCommand::Stickers(args)) => args.run(),
            Self::Board(BoardCommand::Solve(args)) => args.run(globals),
            Self::Board(BoardCommand::Judge(args)) => args.run(globals),
            Self::Board(BoardCommand::Scramble(args)) => args.run(),
            Self::Board(BoardCommand::Show(args)) => args.run(globals),
            Self::Puzzle(args) => args.run(globals),
            Self::Tables(args) => args.run(globals),
            Self::Bench(args) => args.run(globals),
            #[cfg(feature = "serve")]
            Self::Serve(args) => args.run(globals),
            Self::Completions(args) => args.run(),
        }
    }
}
