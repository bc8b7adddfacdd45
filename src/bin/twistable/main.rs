//! The `twistable` program: arguments and printing, over the library's public API.

mod allocator;
mod choices;
mod commands;
mod flags;
mod input;
mod interrupt;
mod output;
mod status;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::{commands::Command, flags::Globals};

/// Short solutions at look-up speed for the megaminx, the Rubik's cube and any other twisty puzzle.
#[derive(Parser)]
#[command(
    name = "twistable",
    version,
    after_help = "\
Examples:
  twistable megaminx solve \"R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\"
  twistable cube solve -i cubes.txt --json
  twistable board solve 58764123
  twistable scramble 333 -n 5
  twistable skewb scramble
  twistable puzzle my-puzzle.tws info
  twistable serve"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

fn main() -> ExitCode {
    allocator::share_heap_if_limited();
    let Cli { command, globals } =
        Cli::try_parse().unwrap_or_else(|error| usage::improved(error, Cli::command()).exit());
    status::exit_code(command.run(&globals))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    fn assert_has_examples(command: &clap::Command) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(help.contains("Example") && help.contains("twistable "), "{}", command.get_name());
        let others = command.get_subcommands().filter(|each| each.get_name() != "help");
        others.for_each(assert_has_examples);
    }

    #[test]
    fn every_command_shows_examples() {
        let mut command = super::Cli::command();
        command.build();
        assert_has_examples(&command);
    }
}
